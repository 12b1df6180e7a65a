#include "loaders/schema/format_inference.h"

#include "loaders/schema/date_time.h"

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
    qint64 count = 0;
    for (const ClassTally &tally : profile.tallies)
        count += isWith(tally, traits, without) ? tally.count : 0;
    return count;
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

/// The first value that reads only one way, if there are so few beside `others` that they could be typos.
const ClassTally *loneProof(const ColumnProfile &profile, uint32_t reads, uint32_t without, qint64 others)
{
    const qint64 proofs = countWith(profile, reads, without);
    const auto first =
        std::ranges::find_if(profile.tallies, [&](const ClassTally &tally) { return isWith(tally, reads, without); });
    if (proofs == 0 || proofs >= 10 || proofs * 20 >= others)
        return nullptr;
    // No slip of the finger gives 1.234,5.
    const auto marks = std::ranges::count_if(first->example, [](char byte) { return byte == '.' || byte == ','; });
    return first->valueClass.family() == Family::Number && marks > 1 ? nullptr : &*first;
}

const ClassTally *loneProofOfMark(const ColumnProfile &profile, char mark)
{
    const qint64 open = countWith(profile, UsesMark | ReadsWithPoint | ReadsWithComma);
    return mark == '.' ? loneProof(profile, ReadsWithPoint, ReadsWithComma, open)
                       : loneProof(profile, ReadsWithComma, ReadsWithPoint, open);
}

std::optional<char> decimalMarkFromContext(const ColumnProfile &profile, const FormatContext &context)
{
    const bool onlyPoints = countWith(profile, FractionWithComma | ReadsWithPoint) == 0;
    for (const FormatEvidence &evidence : context.evidence) {
        const std::optional<char> mark = evidence.decimalMark();
        // Between commas, 1.234 is too likely a decimal for another column to make it a thousand.
        if (mark == ',' && onlyPoints && context.delimiter == ',')
            return std::nullopt;
        if (mark)
            return mark;
    }
    const bool isInDoubt =
        context.delimiter == ';' ||
        (context.delimiter != ',' && std::ranges::any_of(context.evidence, &FormatEvidence::doubtsPoint));
    return onlyPoints && !isInDoubt ? std::optional('.') : std::nullopt;
}

std::optional<char> inferDecimalMark(const ColumnProfile &profile, const FormatContext &context)
{
    if (countWith(profile, UsesMark) == 0)
        return std::nullopt;
    if (context.typing.decimalMark)
        return context.typing.decimalMark;
    const std::optional<char> own = ownDecimalMark(profile);
    const std::optional<char> suggested = decimalMarkFromContext(profile, context);
    if (own && suggested && own != suggested && loneProofOfMark(profile, *own))
        return std::nullopt;
    return own ? own : suggested;
}

std::optional<DateOrder> inferDateOrder(const ColumnProfile &profile, const FormatContext &context)
{
    const std::optional<DateOrder> own = ownDateOrder(profile);
    if (!hasSpelling(profile, DateTime::Spelling::Slashed)) {
        const bool open = hasSpelling(profile, DateTime::Spelling::Dotted) && own != DateOrder::DayFirst;
        return open ? context.typing.dateOrder : std::nullopt;
    }
    if (context.typing.dateOrder || own)
        return context.typing.dateOrder ? context.typing.dateOrder : own;
    for (const FormatEvidence &evidence : context.evidence) {
        if (evidence.dateOrder())
            return evidence.dateOrder();
    }
    return std::nullopt;
}

Notation notationOfDigits(size_t digits, TypeOrigin origin)
{
    if (digits == 8 || digits == 14)
        return Notation::CompactDate;
    if (origin == TypeOrigin::Table || digits < 9)
        return Notation::Plain;
    return digits == 12 || digits == 13 ? Notation::EpochMilliseconds : Notation::EpochSeconds;
}

} // namespace

FormatEvidence::FormatEvidence(const ColumnProfile &profile, char delimiter)
{
    const bool hasCommas = countWith(profile, ReadsWithComma, ReadsWithPoint) > 0;
    m_doubtsPoint = hasCommas && profile.count(Family::Number) >= profile.count(Family::Text);
    // A column that is partly text, such as lists or versions, proves nothing about its neighbours.
    if (profile.count(Family::Text) > 0)
        return;
    m_point = countWith(profile, ReadsWithPoint, ReadsWithComma) > 0 && !loneProofOfMark(profile, '.');
    // One 1,2 among whole numbers may be a list, unless semicolons suggest a country that writes decimals so.
    m_comma = hasCommas &&
              (delimiter == ';' || !loneProof(profile, ReadsWithComma, ReadsWithPoint, profile.count(Family::Number)));
    if (hasSpelling(profile, DateTime::Spelling::Slashed)) {
        m_dayFirst = countWith(profile, ReadsDayFirst, ReadsMonthFirst) > 0;
        m_monthFirst = countWith(profile, ReadsMonthFirst, ReadsDayFirst) > 0;
    }
}

FormatEvidence::FormatEvidence(const ValueFormat &recorded)
    : m_point(recorded.decimalMark == '.'), m_comma(recorded.decimalMark == ','),
      m_dayFirst(recorded.dateOrder == DateOrder::DayFirst), m_monthFirst(recorded.dateOrder == DateOrder::MonthFirst)
{
}

void FormatEvidence::add(const FormatEvidence &other)
{
    m_point = m_point || other.m_point;
    m_comma = m_comma || other.m_comma;
    m_doubtsPoint = m_doubtsPoint || other.m_doubtsPoint;
    m_dayFirst = m_dayFirst || other.m_dayFirst;
    m_monthFirst = m_monthFirst || other.m_monthFirst;
}

std::optional<char> FormatEvidence::decimalMark() const
{
    if (m_point == m_comma)
        return std::nullopt;
    return m_point ? '.' : ',';
}

std::optional<DateOrder> FormatEvidence::dateOrder() const
{
    if (m_dayFirst == m_monthFirst)
        return std::nullopt;
    return m_dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

ValueFormat inferFormat(const ColumnProfile &profile, const FormatContext &context)
{
    ValueFormat format{inferDecimalMark(profile, context), inferDateOrder(profile, context)};
    if (const ClassTally *marker = commonest(profile, Family::Marker))
        format.nullMarker = QByteArray::fromStdString(marker->example).toLower().toStdString();
    return format;
}

const ClassTally *loneProofOf(const ColumnProfile &profile, const ValueFormat &format)
{
    if (format.decimalMark)
        return loneProofOfMark(profile, *format.decimalMark);
    if (!format.dateOrder)
        return nullptr;
    const qint64 open = countWith(profile, OrderMatters | ReadsDayFirst | ReadsMonthFirst);
    return format.dateOrder == DateOrder::DayFirst ? loneProof(profile, ReadsDayFirst, ReadsMonthFirst, open)
                                                   : loneProof(profile, ReadsMonthFirst, ReadsDayFirst, open);
}

void adaptFormat(ValueFormat &format, const ColumnProfile &profile, const SqlType &type, TypeOrigin origin)
{
    const ClassTally *number = commonest(profile, Family::Number);
    if (type.isTemporal() && number && profile.count(Family::Number) >= profile.count(Family::Temporal)) {
        const size_t wholeDigits = number->example.find_first_of(".,");
        format.notation = notationOfDigits(wholeDigits == std::string::npos ? number->longest : wholeDigits, origin);
    }
    if (origin == TypeOrigin::Table)
        return;
    if (type.isNumber()) {
        format.dropsPadding = countWith(profile, Padded) > 0;
        if (countWith(profile, Percent) * 2 > profile.valueCount())
            format.notation = Notation::Percent;
        else if (countWith(profile, Currency) > 0 || profile.count(Family::Text) > profile.count(Family::Number))
            format.notation = Notation::Currency;
    }
    // The pivot of POSIX and PostgreSQL: 69 is 1969, and 68 is 2068.
    if (type.isTemporal() && countWith(profile, TwoDigitYear) > 0)
        format.firstYear = 1969;
}

} // namespace ingot
