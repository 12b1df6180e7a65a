#include "loaders/schema/value_tally.h"

#include "loaders/message.h"
#include "loaders/schema/epoch_text.h"
#include "loaders/schema/names.h"
#include "loaders/schema/value_class.h"
#include "loaders/schema/value_reader.h"
#include "loaders/tr.h"

#include <ranges>

namespace ingot {

namespace {

constexpr size_t mostPatterns = 48;
constexpr size_t longestPattern = 32;
constexpr int mostBins = 24;

QString shownValue(std::string_view text)
{
    return toQString(storableText(text));
}

double approximately(const Decimal &number)
{
    static constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    const int scale = number.scale();
    if (number.digitCount > Decimal::maxExactDigits || scale < 0 || scale >= std::ssize(powers))
        return std::clamp(QByteArray::fromStdString(number.toString()).toDouble(), -1e300, 1e300);
    return (number.negative ? -1 : 1) * static_cast<double>(number.mantissa) / powers[static_cast<size_t>(scale)];
}

/// Whether one is the other in another case, or its initials, or its start.
bool spellTheSame(const QString &left, const QString &right)
{
    const auto abbreviates = [](const QString &brief, const QString &full) {
        QString initials;
        for (const QString &word : normalisedName(full).split(u'_', Qt::SkipEmptyParts))
            initials += word.front();
        const QString key = matchKey(brief);
        const bool isCode = key.size() <= 3 && brief == brief.toUpper() &&
                            std::ranges::all_of(key, [](QChar letter) { return letter.isLetter(); });
        return !key.isEmpty() && isCode &&
               ((initials.size() > 1 && key.startsWith(initials)) ||
                (full != full.toUpper() && matchKey(full).startsWith(key)));
    };
    const bool hasLetters = left.toUpper() != left.toLower();
    return hasLetters && (matchKey(left) == matchKey(right) || abbreviates(left, right) || abbreviates(right, left));
}

QStringList spellingVariants(const std::vector<std::pair<std::string_view, qint64>> &values)
{
    std::vector<QStringList> groups;
    for (const auto &[value, count] : values) {
        const QString text = shownValue(trimmed(value));
        const auto alike = [&](const QString &other) { return spellTheSame(text, other); };
        QStringList joined;
        std::erase_if(groups, [&](const QStringList &group) {
            const bool joins = std::ranges::any_of(group, alike);
            joined += joins ? group : QStringList();
            return joins;
        });
        groups.push_back(joined << text);
    }
    QStringList remarks;
    for (QStringList &group : groups) {
        group.removeDuplicates();
        std::ranges::transform(group, group.begin(), [](const QString &text) { return quotedValue(text); });
        if (group.size() > 1 && remarks.size() < 4)
            remarks += Tr::tr("%1 may be spellings of one value.").arg(group.join(QLatin1String(", ")));
    }
    return remarks;
}

} // namespace

void ValueTally::Extent::add(double value, std::string_view text, qint64 count)
{
    if (value < min)
        std::tie(min, minText) = std::pair(value, text);
    if (value > max)
        std::tie(max, maxText) = std::pair(value, text);
    negative += value < 0 ? count : 0;
    histogram.add(value, count);
}

void ValueTally::Extent::add(const Extent &other)
{
    if (other.min < min)
        std::tie(min, minText) = std::tie(other.min, other.minText);
    if (other.max > max)
        std::tie(max, maxText) = std::tie(other.max, other.maxText);
    negative += other.negative;
    histogram.add(other.histogram);
}

ValueTally::ValueTally(size_t columns)
    : m_counter(std::clamp<size_t>(1'200'000 / std::max<size_t>(columns, 1), 512, 100'000),
                [this](std::string_view value, Field::Kind kind, qint64 count) { take(value, kind, count); })
{
}

void ValueTally::take(std::string_view value, Field::Kind kind, qint64 count)
{
    const std::string_view text = trimmed(value);
    m_padded += text.size() < value.size() && !text.empty() ? count : 0;
    if (text.empty()) {
        m_markers[{}] += count;
        return;
    }
    if (m_firstText.empty() || text < m_firstText)
        m_firstText = text;
    if (text > m_lastText)
        m_lastText = text;
    if (takeNumber(text, kind, count))
        return;
    takeMoment(text, count);
    takePattern(text, count);
    if (text.size() <= 4 && classify(text).family() == Family::Marker)
        m_markers[QByteArray(text.data(), std::ssize(text)).toLower().toStdString()] += count;
}

bool ValueTally::takeNumber(std::string_view text, Field::Kind kind, qint64 count)
{
    if (isAsciiLetter(text.front()))
        return false;
    Decimal number;
    const bool readsWithPoint = parseDecimal(text, '.', number);
    if (readsWithPoint && (!number.usesMark || kind == Field::Kind::Number)) {
        m_numbers[0].add(approximately(number), text, count);
        if (!number.usesMark)
            takePattern(text, count);
        return true;
    }
    if (readsWithPoint)
        m_numbers[1].add(approximately(number), text, count);
    // A point can set off a group only before three digits.
    if ((readsWithPoint && number.fractionDigits % 3 != 0) || !parseDecimal(text, ',', number))
        return readsWithPoint;
    m_numbers[2].add(approximately(number), text, count);
    return true;
}

void ValueTally::takeMoment(std::string_view text, qint64 count)
{
    DateTime moment;
    if (text.size() < 6 || text.find_first_of("0123456789") == std::string_view::npos || !parseDateTime(text, moment))
        return;
    const auto add = [&](Extent &extent, DateOrder order) {
        if (const std::optional<int32_t> days = moment.days(order, 1969))
            extent.add(*days + static_cast<double>(moment.microsecondOfDay) / microsecondsPerDay, text, count);
    };
    add(m_days[moment.orderIsOpen() ? 1 : 0], DateOrder::DayFirst);
    if (moment.orderIsOpen())
        add(m_days[2], DateOrder::MonthFirst);
    if (!moment.twoDigitYear && (moment.year <= 1900 || moment.year > 2200)) {
        m_oddDate = m_oddDates == 0 ? text : m_oddDate;
        m_oddDates += count;
    }
}

void ValueTally::takePattern(std::string_view text, qint64 count)
{
    if (text.size() > longestPattern)
        return;
    std::array<char, longestPattern> letters{};
    std::ranges::transform(text, letters.begin(), [](char byte) {
        return isDigit(byte) ? '9' : isAsciiLetter(byte) || byte < 0 ? 'X' : byte;
    });
    const std::string_view shape(letters.data(), text.size());
    auto pattern = std::ranges::find(m_patterns, shape, &Pattern::shape);
    if (pattern == m_patterns.end()) {
        if (m_patterns.size() == mostPatterns)
            return;
        pattern = m_patterns.insert(pattern, {std::string(shape), std::string(text), std::string(text)});
    }
    pattern->count += count;
    for (size_t place = 0; place < text.size(); ++place) {
        if (pattern->shown[place] != text[place] || !isAsciiLetter(text[place]))
            pattern->shown[place] = shape[place];
    }
    if (pattern != m_patterns.begin() && pattern->count > std::prev(pattern)->count)
        std::iter_swap(pattern, std::prev(pattern));
}

ColumnSummary ValueTally::summary(const QString &name, const SqlType &type, const ValueFormat &format) const
{
    ColumnSummary summary{name, type, m_rows, m_empty, m_padded, m_counter.distinct(), !m_counter.isExact()};
    const bool isText = type.kind == SqlType::Kind::Text;
    const auto landsAsNull = [&](std::string_view value) {
        return !isText && (trimmed(value).empty() || equalsIgnoringCase(trimmed(value), format.nullMarker));
    };
    for (const auto &[marker, count] : m_markers)
        summary.empty += landsAsNull(marker) ? count : 0;
    auto commonest = m_counter.commonest(60);
    summary.distinct -= std::ssize(commonest) -
                        std::ranges::count_if(commonest, [&](const auto &value) { return !landsAsNull(value.first); });
    std::erase_if(commonest, [&](const auto &value) {
        return landsAsNull(value.first) || (summary.isEstimate && value.second < 2);
    });
    summary.distinct = std::min(summary.distinct, summary.rows - summary.empty);
    for (const auto &[value, count] : commonest | std::views::take(12))
        summary.topValues.push_back({shownValue(value), count});
    if (m_padded > 0)
        summary.remarks += Tr::tr("%Ln value(s) have spaces around them.", nullptr, pluralCount(m_padded));
    if (const auto blank = m_markers.find({}); isText && blank != m_markers.end())
        summary.remarks += Tr::tr("%Ln value(s) hold only spaces.", nullptr, pluralCount(blank->second));
    if (isText && summary.distinct < 60)
        summary.remarks += spellingVariants(commonest);
    describeRange(summary, format);
    describePatterns(summary);
    return summary;
}

void ValueTally::describeRange(ColumnSummary &summary, const ValueFormat &format) const
{
    if (summary.type.kind == SqlType::Kind::Other || summary.type.kind == SqlType::Kind::Jsonb)
        return;
    summary.min = shownValue(m_firstText);
    summary.max = shownValue(m_lastText);
    const bool isTemporal = summary.type.isTemporal();
    const Readings &readings = isTemporal ? m_days : m_numbers;
    Extent extent = readings[0];
    extent.add(readings[(isTemporal ? format.dateOrder == DateOrder::MonthFirst : format.decimalMark == ',') ? 2 : 1]);
    if ((!isTemporal && !summary.type.isNumber()) || extent.min > extent.max)
        return;
    const auto landed = [&](const std::string &text) {
        return shownValue(landedValue({text}, summary.type, format).text.value_or(text));
    };
    summary.min = landed(extent.minText);
    summary.max = landed(extent.maxText);
    for (const Histogram::Bin &bin : extent.histogram.bins(mostBins))
        summary.histogram.push_back(
            {isTemporal ? QString::fromStdString(epochDayText(qRound64(bin.from) + daysFrom1970To2000))
                        : QString::number(bin.from, std::abs(bin.from) > 1e12 && std::abs(bin.from) < 1e20 ? 'f' : 'g',
                                          std::abs(bin.from) > 1e12 && std::abs(bin.from) < 1e20 ? 0 : 12),
             bin.count});
    if (isTemporal && m_oddDates > 0)
        summary.remarks += Tr::tr("%Ln date(s) lie centuries away, such as %1.", nullptr, pluralCount(m_oddDates))
                               .arg(quotedValue(m_oddDate));
    if (!isTemporal && extent.negative > 0 && extent.negative * 100 < m_rows)
        summary.remarks += Tr::tr("Only %Ln value(s) are negative, down to %1.", nullptr, pluralCount(extent.negative))
                               .arg(summary.min);
}

void ValueTally::describePatterns(ColumnSummary &summary) const
{
    std::vector<Pattern> patterns = m_patterns;
    std::ranges::stable_sort(patterns, std::greater(), &Pattern::count);
    const qint64 filled = summary.rows - summary.empty;
    // Words and measures have as many shapes as lengths, which says nothing.
    if (patterns.empty() || patterns.front().shape.find('9') == std::string::npos || summary.type.isTemporal() ||
        (summary.type.isNumber() && (patterns.front().shape.size() < 5 || patterns.front().count * 10 < filled * 9)))
        return;
    for (const Pattern &pattern : patterns | std::views::take(5))
        summary.patterns.push_back({shownValue(pattern.shown), pattern.count});
    if (const qint64 others = filled - patterns.front().count;
        patterns.size() > 1 && others > 0 && others * 50 < filled) {
        summary.remarks += Tr::tr("%Ln value(s) break the pattern %1, such as %2.", nullptr, pluralCount(others))
                               .arg(summary.patterns.front().label, quotedValue(patterns[1].example));
    }
}

} // namespace ingot
