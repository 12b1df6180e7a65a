#include "loaders/scan/value_tally.h"

#include "loaders/base/message.h"
#include "loaders/base/tr.h"
#include "loaders/values/epoch_text.h"
#include "loaders/values/names.h"
#include "loaders/values/value_reader.h"

#include <array>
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
            remarks += Tr::tr("%1 may be spellings of one value.").arg(group.join(", "));
    }
    return remarks;
}

} // namespace

ValueTally::ValueTally(SqlType type, ValueFormat format, size_t columns)
    : m_type(std::move(type)), m_format(std::move(format)),
      m_histogram(m_type.isTemporal() || m_type.kind < SqlType::Kind::Numeric ? 0 : -9),
      m_hasPatterns(m_type.kind < SqlType::Kind::Numeric),
      m_counter(std::clamp<size_t>(1'200'000 / std::max<size_t>(columns, 1), 512, 100'000),
                [this](const Field &field, qint64 count) { take(field, count); })
{
}

void ValueTally::setFormat(const ValueFormat &format)
{
    if (format == m_format)
        return;
    flush();
    m_format = format;
}

void ValueTally::flush()
{
    m_counter.flush();
    // The extremes are rewritten as they would land, because the next file may have another format.
    for (const auto &[text, kind] : {std::tie(m_minText, m_minKind), std::tie(m_maxText, m_maxKind)}) {
        if (kind)
            text = landedValue({text, *std::exchange(kind, std::nullopt)}, m_type, m_format).text.value_or(text);
    }
}

bool ValueTally::landsAsNull(std::string_view value) const
{
    return m_type.kind != SqlType::Kind::Text &&
           (trimmed(value).empty() || equalsIgnoringCase(trimmed(value), m_format.nullMarker));
}

void ValueTally::take(const Field &field, qint64 count)
{
    const std::string_view text = trimmed(field.text);
    if (text.empty() || (!m_format.nullMarker.empty() && landsAsNull(text))) {
        (m_type.kind == SqlType::Kind::Text ? m_blank : m_empty) += count;
        return;
    }
    m_padded += text.size() < field.text.size() ? count : 0;
    if (m_hasPatterns)
        takePattern(text, count);
    if (m_type.isNumber()) {
        if (Decimal number; field.kind == Field::Kind::Number ? parseDecimal(text, '.', number)
                                                              : detail::readNumber(text, m_format, number))
            takeMeasure(static_cast<double>(number.approximately()), field, count);
    } else if (m_type.isTemporal()) {
        if (int64_t microseconds = 0; detail::readMoment(text, m_type, m_format, microseconds) != Fit::None)
            takeMeasure(static_cast<double>(microseconds) / microsecondsPerDay, field, count);
    } else if (m_type.kind <= SqlType::Kind::Boolean) {
        if (m_minText.empty() || text < m_minText)
            m_minText = text;
        if (text > m_maxText)
            m_maxText = text;
    }
}

inline void ValueTally::takeMeasure(double value, const Field &field, qint64 count)
{
    if (value < m_min) [[unlikely]]
        std::tie(m_min, m_minText, m_minKind) = std::tie(value, field.text, field.kind);
    if (value > m_max) [[unlikely]]
        std::tie(m_max, m_maxText, m_maxKind) = std::tie(value, field.text, field.kind);
    // A date is odd if it is before 1901 or after 2200, and a number if it is negative.
    if (m_type.isTemporal() ? value < -36'159 || value >= 73'414 : value < 0) {
        if (m_odd == 0)
            m_oddText = field.text;
        m_odd += count;
    }
    // Days such as 9999-12-31 stand for "never", however many records have them.
    if (m_type.isTemporal() && (value < -365'000 || value > 328'000))
        m_histogram.addOutlier(value, count);
    else
        m_histogram.add(value, count);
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
    // Numbers that come in many lengths are not codes, so their patterns are of no interest.
    if (m_type.isNumber() && pattern != m_patterns.begin() && pattern->count > 1000 &&
        pattern->count * 20 > m_patterns.front().count)
        m_hasPatterns = false;
    if (pattern != m_patterns.begin() && pattern->count > std::prev(pattern)->count)
        std::iter_swap(pattern, std::prev(pattern));
}

ColumnSummary ValueTally::finish(const QString &name)
{
    flush();
    ColumnSummary summary{name, m_type, m_rows, m_empty, m_padded, m_counter.distinct(), !m_counter.isExact()};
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
    if (m_blank > 0)
        summary.remarks += Tr::tr("%Ln value(s) hold only spaces.", nullptr, pluralCount(m_blank));
    if (m_type.kind == SqlType::Kind::Text && summary.distinct < 60)
        summary.remarks += spellingVariants(commonest);
    describeRange(summary);
    describePatterns(summary);
    return summary;
}

void ValueTally::describeRange(ColumnSummary &summary) const
{
    summary.min = shownValue(m_minText);
    summary.max = shownValue(m_maxText);
    for (const Histogram::Bin &bin : m_histogram.bins(mostBins)) {
        const bool isLong = std::abs(bin.from) > 1e12 && std::abs(bin.from) < 1e20;
        summary.histogram.push_back({m_type.isTemporal()
                                         ? QString::fromStdString(epochDayText(qRound64(bin.from) + daysFrom1970To2000))
                                         : QString::number(bin.from, isLong ? 'f' : 'g', isLong ? 0 : 12),
                                     bin.count});
    }
    if (m_odd > 0 && m_type.isTemporal())
        summary.remarks += Tr::tr("%Ln date(s) lie centuries away, such as %1.", nullptr, pluralCount(m_odd))
                               .arg(quotedValue(m_oddText));
    else if (m_odd > 0 && m_odd * 100 < m_rows)
        summary.remarks +=
            Tr::tr("Only %Ln value(s) are negative, down to %1.", nullptr, pluralCount(m_odd)).arg(summary.min);
}

void ValueTally::describePatterns(ColumnSummary &summary) const
{
    std::vector<Pattern> patterns = m_patterns;
    std::ranges::stable_sort(patterns, std::greater(), &Pattern::count);
    const qint64 filled = summary.rows - summary.empty;
    // Words and measurements have a shape for each length, so listing their shapes would tell the user nothing.
    if (!m_hasPatterns || patterns.empty() || patterns.front().shape.find('9') == std::string::npos ||
        patterns.front().count * 4 < filled ||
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
