#include "loaders/mapping/format_inference.h"

#include "loaders/base/lists.h"
#include "loaders/values/currency.h"
#include "loaders/values/date_time.h"
#include "loaders/values/decimal.h"

#include <QByteArray>

namespace ingot {
namespace {

using enum ValueClass::Trait;

bool isWith(const ClassTally &tally, uint32_t traits, uint32_t without)
{
    return tally.valueClass.hasAll(traits) && !tally.valueClass.has(without);
}

qint64 countWith(const ColumnProfile &profile, uint32_t traits, uint32_t without = 0)
{
    const auto countOf = [&](const ClassTally &tally) { return isWith(tally, traits, without) ? tally.count : 0; };
    return sumOf(profile.tallies, countOf);
}

bool hasSpelling(const ColumnProfile &profile, DateTime::Spelling spelling)
{
    return std::ranges::any_of(profile.tallies, [&](const ClassTally &tally) {
        return tally.valueClass.family() == Family::Temporal &&
               tally.valueClass.variant() == static_cast<uint32_t>(spelling);
    });
}

const ClassTally *commonest(const ColumnProfile &profile, Family family)
{
    const ClassTally *best = nullptr;
    for (const ClassTally &tally : profile.tallies) {
        if (tally.valueClass.family() == family && (!best || tally.count > best->count))
            best = &tally;
    }
    return best;
}

std::optional<char> ownDecimalMark(const ColumnProfile &profile)
{
    const qint64 points = countWith(profile, ReadsWithPoint, ReadsWithComma);
    const qint64 commas = countWith(profile, ReadsWithComma, ReadsWithPoint);
    if (points + commas == 0)
        return std::nullopt;
    return points >= commas ? '.' : ',';
}

std::optional<DateOrder> ownDateOrder(const ColumnProfile &profile)
{
    const qint64 dayFirst = countWith(profile, ReadsDayFirst, ReadsMonthFirst);
    const qint64 monthFirst = countWith(profile, ReadsMonthFirst, ReadsDayFirst);
    if (dayFirst + monthFirst == 0)
        return std::nullopt;
    return dayFirst >= monthFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

/// The values of a column that read in only one way, beside those that read in two.
struct Proofs {
    const ClassTally *first = nullptr;
    qint64 count = 0;
    qint64 open = 0;

    /// They must not prevail against anything else.
    bool areWeak() const { return first && count < 10 && count <= open; }
    /// So few that they could be typos: one beside three, two beside twelve, and never one in twenty.
    bool areLoneAmong(qint64 others) const
    {
        return first && count < 10 && others >= count * std::min<qint64>(3 * count, 20);
    }
    bool areLone() const { return areLoneAmong(open); }
};

Proofs proofsIn(const ColumnProfile &profile, uint32_t reads, uint32_t without, uint32_t matters)
{
    const auto first =
        std::ranges::find_if(profile.tallies, [&](const ClassTally &tally) { return isWith(tally, reads, without); });
    return {first == profile.tallies.end() ? nullptr : &*first, countWith(profile, reads, without),
            countWith(profile, matters | reads | without)};
}

/// No slip of the finger gives `1.234,5` or `0.125`.
bool isBeyondTypo(const ClassTally &tally)
{
    const auto isMark = [](char byte) { return byte == '.' || byte == ','; };
    const std::string &text = tally.example;
    return std::ranges::count_if(text, isMark) > 1 || text.size() - text.find_last_of(".,") == 4;
}

/// Without a first if they are beyond doubt.
Proofs proofsIn(const ColumnProfile &profile, char mark)
{
    const auto [reads, without] =
        mark == '.' ? std::pair(ReadsWithPoint, ReadsWithComma) : std::pair(ReadsWithComma, ReadsWithPoint);
    Proofs proofs = proofsIn(profile, reads, without, UsesMark);
    const auto isSure = [&, reads = reads, without = without](const ClassTally &tally) {
        return isWith(tally, reads, without) && !tally.valueClass.has(Currency | Percent) && isBeyondTypo(tally);
    };
    if (std::ranges::any_of(profile.tallies, isSure))
        proofs.first = nullptr;
    return proofs;
}

Proofs proofsIn(const ColumnProfile &profile, DateOrder order)
{
    return order == DateOrder::DayFirst ? proofsIn(profile, ReadsDayFirst, ReadsMonthFirst, OrderMatters)
                                        : proofsIn(profile, ReadsMonthFirst, ReadsDayFirst, OrderMatters);
}

/// The mark of the countries that use the delimiter, where it tells.
bool suitsDelimiter(char mark, char delimiter)
{
    return delimiter == (mark == '.' ? ',' : ';');
}

bool hasProofWith(const ColumnProfile &profile, uint32_t anyOfTraits)
{
    return std::ranges::any_of(profile.tallies, [&](const ClassTally &tally) {
        return isWith(tally, ReadsWithComma, ReadsWithPoint) && tally.valueClass.has(anyOfTraits);
    });
}

/// A file of commas seldom has decimal commas, and lists often have just one item.
bool looksLikeLists(const ColumnProfile &profile, char delimiter)
{
    return delimiter == ',' && hasWholeNumbers(profile) && !hasProofWith(profile, NoList | Currency | Percent);
}

/// Whether the column shows the mark well enough to speak for other columns. One `1,2` among whole numbers may be a
/// list, and one `1.2` a version.
bool provesMark(const ColumnProfile &profile, char mark, char delimiter)
{
    const Proofs proofs = proofsIn(profile, mark);
    return proofs.count > 0 && !proofs.areLone() && (mark == '.' || !looksLikeLists(profile, delimiter)) &&
           (suitsDelimiter(mark, delimiter) || !proofs.areLoneAmong(profile.count(Family::Number) - proofs.count));
}

/// That of the first amount with a point or a comma which states one, or 0.
uint8_t currencyOfMarkedAmounts(const ColumnProfile &profile)
{
    const auto amount = std::ranges::find_if(profile.tallies, [](const ClassTally &tally) {
        return tally.valueClass.hasAll(Currency | UsesMark) && tally.valueClass.variant() != 0;
    });
    return amount == profile.tallies.end() ? 0 : static_cast<uint8_t>(amount->valueClass.variant());
}

std::optional<char> decimalMarkFromContext(const ColumnProfile &profile, const FormatContext &context)
{
    const bool onlyPoints = countWith(profile, FractionWithComma | ReadsWithPoint) == 0;
    const std::array evidence = context.nearestFirst();
    // Decimals that always have three places would not be mixed with whole numbers, but thousands are.
    const bool mayBeThousands =
        context.delimiter != ',' && ((context.delimiter == ';' && context.hasWholeNumbers) ||
                                     std::ranges::any_of(evidence, &FormatEvidence::groupsWithPoint));
    for (const FormatEvidence &part : evidence) {
        // A `2,50` elsewhere is not enough to make 52.520 a thousand times larger.
        if (const std::optional<char> mark = part.decimalMark())
            return mark == ',' && onlyPoints && !mayBeThousands ? std::nullopt : mark;
    }
    // Money seldom has three decimals, so `1.200 €` is no decimal by custom, and `$1,200` is more than a thousand.
    if (const uint8_t currency = currencyOfMarkedAmounts(profile)) {
        if (!groupsWithCommas(currency))
            return std::nullopt;
        if (context.delimiter != ';' && countWith(profile, GroupsWithPoint) == 0 &&
            countWith(profile, ReadsWithComma, ReadsWithPoint) == 0)
            return '.';
    }
    const bool isInDoubt = context.delimiter == ';' ||
                           (context.delimiter != ',' &&
                            (context.hasWholeNumbers || std::ranges::any_of(evidence, &FormatEvidence::doubtsPoint)));
    return onlyPoints && !isInDoubt ? std::optional('.') : std::nullopt;
}

/// Whether the commas of a column that reads only with that mark may separate items instead.
bool mayBeLists(const ColumnProfile &profile, char mark, const FormatContext &context)
{
    if (context.earlierLoads.decimalMark() == mark)
        return false;
    // Amounts that range from `104` to `101,102,103` would not all start with three digits.
    if (mark == '.') {
        const auto isItems = [](const ClassTally &tally) {
            return !tally.valueClass.has(NoList | FractionWithPoint | Currency | Percent);
        };
        return countWith(profile, ReadsWithPoint | ReadsWithComma) > 0 && std::ranges::all_of(profile.tallies, isItems);
    }
    if (hasProofWith(profile, NoList | Currency | Percent))
        return false;
    const FormatEvidence &others = context.otherColumns;
    if (context.delimiter == ';')
        return others.proofsOf('.') > others.proofsOf(',');
    return others.proofsOf('.') > 0 || (others.doubtsComma() && !others.groupsWithPoint()) ||
           (looksLikeLists(profile, context.delimiter) && others.proofsOf(',') == 0);
}

std::optional<char> inferDecimalMark(const ColumnProfile &profile, const FormatContext &context)
{
    if (countWith(profile, UsesMark) == 0)
        return std::nullopt;
    if (context.typing.decimalMark)
        return context.typing.decimalMark;
    const std::optional<char> own = ownDecimalMark(profile);
    const std::optional<char> suggested = decimalMarkFromContext(profile, context);
    if (own && mayBeLists(profile, *own, context))
        return std::nullopt;
    if (!own || own == suggested)
        return suggested;
    const Proofs proofs = proofsIn(profile, *own);
    const bool isOpposed = suggested || (own == ',' ? context.delimiter != ';' : context.delimiter == ';');
    return proofs.areLone() || (proofs.areWeak() && isOpposed) ? std::nullopt : own;
}

/// Whether only other columns make thousands of the values, or only custom makes decimals of them.
bool isAssumed(char mark, const ColumnProfile &profile, const FormatContext &context)
{
    if (context.typing.decimalMark || ownDecimalMark(profile) || context.otherFiles.decimalMark() == mark ||
        context.earlierLoads.decimalMark() == mark)
        return false;
    const bool makesThousands = countWith(profile, UsesMark, mark == '.' ? FractionWithPoint : FractionWithComma) > 0;
    return makesThousands || (context.delimiter != ',' && !context.otherColumns.decimalMark());
}

/// `26-01-15` may start with its year, unless more values speak against that than could be typos.
bool mayStartWithYear(const ColumnProfile &profile)
{
    const qint64 open = countWith(profile, ReadsYearFirst);
    const Proofs against{commonest(profile, Family::Temporal), profile.count(Family::Temporal) - open, open};
    return open > 0 && against.areLone();
}

DateOrder opposite(DateOrder order)
{
    return order == DateOrder::DayFirst ? DateOrder::MonthFirst : DateOrder::DayFirst;
}

/// `03/25/2026` after `01/03/2026`: both are in March if the odd one alone was typed the other way round.
bool looksSwapped(const ColumnProfile &profile, const ClassTally &proof, DateOrder order)
{
    const auto open = std::ranges::find_if(profile.tallies, [](const ClassTally &tally) {
        return tally.valueClass.hasAll(OrderMatters | ReadsDayFirst | ReadsMonthFirst);
    });
    DateTime odd;
    DateTime usual;
    if (open == profile.tallies.end() || !parseDateTime(proof.example, odd) || !parseDateTime(open->example, usual))
        return false;
    return order == DateOrder::DayFirst ? odd.month == usual.day : odd.day == usual.month;
}

bool speaksFor(const FormatContext &context, DateOrder order)
{
    return std::ranges::any_of(context.nearestFirst(),
                               [&](const FormatEvidence &part) { return part.proofsOf(order) > 0; });
}

std::optional<DateOrder> inferDateOrder(const ColumnProfile &profile, const FormatContext &context)
{
    const std::optional<DateOrder> own = ownDateOrder(profile);
    std::optional<DateOrder> suggested;
    for (const FormatEvidence &evidence : context.nearestFirst())
        suggested = suggested ? suggested : evidence.dateOrder();
    if (context.earlierLoads.dateOrder() == DateOrder::YearFirst)
        return context.typing.dateOrder.value_or(DateOrder::YearFirst);
    if (!context.knowsYearsPlace && mayStartWithYear(profile))
        return context.typing.dateOrder || (own && own != suggested) ? context.typing.dateOrder : suggested;
    const bool slashed = hasSpelling(profile, DateTime::Spelling::Slashed);
    if (!slashed && (!hasSpelling(profile, DateTime::Spelling::Dotted) ||
                     (own == DateOrder::DayFirst && countWith(profile, ReadsMonthFirst, ReadsDayFirst) == 0)))
        return std::nullopt;
    if (context.typing.dateOrder && (slashed || own != DateOrder::DayFirst))
        return context.typing.dateOrder;
    if (!own || own == suggested)
        return own || slashed ? suggested : std::nullopt;
    const Proofs proofs = proofsIn(profile, *own);
    const bool isOpposed = speaksFor(context, opposite(*own)) || (!slashed && own == DateOrder::MonthFirst);
    const bool isTypo =
        (proofs.areWeak() && isOpposed) || (proofs.areLone() && looksSwapped(profile, *proofs.first, *own));
    return isTypo ? std::nullopt : own;
}

/// Dotted dates are day first until something says otherwise.
bool doubtsDateOrder(const ColumnProfile &profile, const FormatContext &context)
{
    if (!context.knowsYearsPlace && mayStartWithYear(profile))
        return true;
    const std::optional<DateOrder> own = ownDateOrder(profile);
    return hasSpelling(profile, DateTime::Spelling::Dotted) &&
           (own ? own == DateOrder::MonthFirst : speaksFor(context, DateOrder::MonthFirst));
}

/// As for inference: without fractions around it, nothing shows that `12E3` is a measure.
bool hasFractions(const ColumnProfile &profile, const ValueFormat &format)
{
    return countWith(profile, format.decimalMark == ',' ? FractionWithComma : FractionWithPoint) > 0;
}

/// 0 if it states none. Amounts that may be codes, such as `EUR5`, are tallied as text, so their first values stand for
/// them.
uint32_t currencyIn(const ClassTally &tally, const ColumnProfile &profile)
{
    if (tally.valueClass.family() != Family::Text)
        return tally.valueClass.has(Currency) ? tally.valueClass.variant() : 0;
    std::vector texts{tally.example};
    std::ranges::copy(profile.samples, std::back_inserter(texts));
    for (const std::string &text : texts) {
        if (Decimal amount; (parseAmount(trimmed(text), '.', amount) || parseAmount(trimmed(text), ',', amount)) &&
                            classify(text).family() == Family::Text)
            return amount.currency;
    }
    return 0;
}

Notation notationOfDigits(const ClassTally &number, TypeOrigin origin)
{
    const size_t digits = std::min(number.example.find_first_of(".,"), number.longest);
    if (digits == 8 || digits == 14)
        return Notation::CompactDate;
    // 202604071030 is a date with its minute, and no moment in 1976.
    DateTime value;
    const bool isCutDate =
        (digits == 10 || digits == 12) && (number.example.starts_with("19") || number.example.starts_with("20")) &&
        parseCompactDateTime(number.example + std::string(14 - digits, '0'), value) && value.days({}, {});
    if (origin == TypeOrigin::Table || digits < 9 || isCutDate)
        return Notation::Plain;
    return digits == 12 || digits == 13 ? Notation::EpochMilliseconds : Notation::EpochSeconds;
}

} // namespace

FormatEvidence::FormatEvidence(const ColumnProfile &profile, char delimiter)
{
    const bool hasCommas = countWith(profile, ReadsWithComma, ReadsWithPoint) > 0;
    m_doubtsOfPoint = (hasCommas && profile.count(Family::Number) >= profile.count(Family::Text)) ||
                              hasSpelling(profile, DateTime::Spelling::Dotted)
                          ? 1
                          : 0;
    m_doubtsOfComma = !hasCommas && countWith(profile, GroupsWithPoint) > 0 && profile.count(Family::Text) == 0 ? 1 : 0;
    // A column that is partly text, such as lists or versions, proves nothing about its neighbours.
    if (profile.count(Family::Text) > 0)
        return;
    m_points = provesMark(profile, '.', delimiter) ? 1 : 0;
    m_commas = provesMark(profile, ',', delimiter) ? 1 : 0;
    m_pointGroups = hasProofWith(profile, GroupsWithPoint) ? 1 : 0;
    if (mayStartWithYear(profile))
        return;
    const auto proves = [&](DateOrder order) {
        const Proofs proofs = proofsIn(profile, order);
        return proofs.first && !(proofs.areLone() && looksSwapped(profile, *proofs.first, order)) ? 1 : 0;
    };
    // Dotted dates are day first even where slashed ones are not.
    m_orders = {hasSpelling(profile, DateTime::Spelling::Slashed) ? proves(DateOrder::DayFirst) : 0,
                proves(DateOrder::MonthFirst), 0};
}

FormatEvidence::FormatEvidence(const ValueFormat &recorded)
    : m_points(recorded.decimalMark == '.' ? 1 : 0), m_commas(recorded.decimalMark == ',' ? 1 : 0),
      m_pointGroups(m_commas)
{
    if (recorded.dateOrder)
        m_orders.at(static_cast<size_t>(*recorded.dateOrder)) = 1;
}

void FormatEvidence::add(const FormatEvidence &other, int times)
{
    m_points += other.m_points * times;
    m_commas += other.m_commas * times;
    m_doubtsOfPoint += other.m_doubtsOfPoint * times;
    m_doubtsOfComma += other.m_doubtsOfComma * times;
    m_pointGroups += other.m_pointGroups * times;
    for (size_t order = 0; order < m_orders.size(); ++order)
        m_orders.at(order) += other.m_orders.at(order) * times;
}

FormatEvidence FormatEvidence::without(const FormatEvidence &part) const
{
    FormatEvidence rest = *this;
    rest.add(part, -1);
    return rest;
}

std::optional<char> FormatEvidence::decimalMark() const
{
    if ((m_points > 0) == (m_commas > 0))
        return std::nullopt;
    return m_points > 0 ? '.' : ',';
}

std::optional<DateOrder> FormatEvidence::dateOrder() const
{
    if (std::ranges::count(m_orders, 0) != std::ssize(m_orders) - 1)
        return std::nullopt;
    return static_cast<DateOrder>(std::ranges::max_element(m_orders) - m_orders.begin());
}

bool hasWholeNumbers(const ColumnProfile &profile)
{
    return std::ranges::any_of(profile.tallies, [](const ClassTally &tally) {
        return tally.valueClass.family() == Family::Number &&
               !tally.valueClass.has(UsesMark | Exponent | FractionWithPoint);
    });
}

ValueFormat inferFormat(const ColumnProfile &profile, const FormatContext &context)
{
    ValueFormat format{inferDecimalMark(profile, context), inferDateOrder(profile, context)};
    format.refusesBareExponents = countWith(profile, BareExponent) > 0 && !hasFractions(profile, format);
    format.doubtsDateOrder = !format.dateOrder && doubtsDateOrder(profile, context);
    format.markIsAssumed = format.decimalMark && isAssumed(*format.decimalMark, profile, context);
    if (const ClassTally *marker = commonest(profile, Family::Marker))
        format.nullMarker = QByteArray::fromStdString(marker->example).toLower().toStdString();
    return format;
}

const ClassTally *loneProofOf(const ColumnReading &reading)
{
    const ColumnProfile &profile = *reading.profile;
    const std::optional<char> mark = ownDecimalMark(profile);
    const std::optional<DateOrder> order = ownDateOrder(profile);
    const Proofs proofs = mark ? proofsIn(profile, *mark) : order ? proofsIn(profile, *order) : Proofs();
    const std::optional<DateOrder> used = reading.format.dateOrder;
    const bool yearMayLead = used ? used == DateOrder::YearFirst : mayStartWithYear(profile);
    return proofs.areLone() && !yearMayLead ? proofs.first : nullptr;
}

std::string commonestCurrency(std::span<const ColumnReading> readings)
{
    std::map<uint32_t, qint64> counts;
    uint32_t best = 0;
    for (const ColumnReading &reading : readings) {
        for (const ClassTally &tally :
             reading.profile ? std::span(reading.profile->tallies) : std::span<const ClassTally>()) {
            const uint32_t currency = currencyIn(tally, *reading.profile);
            counts[currency] += currency != 0 ? tally.count : 0;
            if (counts[currency] > counts[best])
                best = currency;
        }
    }
    return std::string(currencySign(static_cast<uint8_t>(best)));
}

void adaptFormat(ValueFormat &format, const ColumnProfile &profile, const SqlType &type, TypeOrigin origin)
{
    const ClassTally *number = commonest(profile, Family::Number);
    if (type.isTemporal() && number && profile.count(Family::Number) >= profile.count(Family::Temporal))
        format.notation = notationOfDigits(*number, origin);
    if (type.isInteger() && countWith(profile, BareExponent) > 0)
        format.refusesBareExponents = true;
    if (origin == TypeOrigin::Table)
        return;
    if (type.isNumber()) {
        // `+1.5` and `007.50` are measures, whereas `01` and `+49` may be codes.
        const qint64 padded = countWith(profile, Padded);
        const qint64 codes = countWith(profile, Padded, FractionWithPoint | FractionWithComma | Currency | Percent);
        format.dropsPadding = format.dropsPadding || (padded > 0 && codes * 2 <= padded);
    }
    // A column keeps the unit that it has.
    if (type.isNumber() && format.notation == Notation::Plain) {
        if (countWith(profile, Percent) * 2 > profile.valueCount())
            format.notation = Notation::Percent;
        else if (countWith(profile, Currency) > 0 || profile.count(Family::Text) > profile.count(Family::Number))
            format.notation = Notation::Currency;
    }
    // The pivot of POSIX and PostgreSQL: 69 is 1969, and 68 is 2068.
    if (type.isTemporal() && countWith(profile, TwoDigitYear) > 0)
        format.firstYear = format.firstYear.value_or(1969);
}

} // namespace ingot
