#include "loaders/mapping/notation_inference.h"

#include "loaders/values/currency.h"
#include "loaders/values/date_time.h"

#include <set>

namespace ingot {
namespace {

using enum ValueClass::Trait;

/// How a column's numbers are written, apart from their digits.
struct Decorations {
    qint64 numbers = 0;
    qint64 percentages = 0;
    qint64 withCurrency = 0;
    qint64 negations = 0; ///< In brackets or with a trailing minus, and without a currency.
    std::set<uint32_t> currencies;
    bool hasDeclaredNumbers = false;
    bool hasMarks = false;
    bool hasLooseMinus = false;

    /// Whole numbers that are all in brackets number notes, and `- 500` may be an item of a list.
    bool showsNegations() const { return negations > 0 && (hasMarks || (negations < numbers && !hasLooseMinus)); }
};

Decorations decorationsOf(std::span<const ColumnReading> readings)
{
    Decorations found;
    forTallies(readings, [&](const ClassTally &tally, const ValueFormat & /*format*/, int /*source*/) {
        const ValueClass value = tally.valueClass;
        if (value.family() != Family::Number)
            return;
        found.numbers += tally.count;
        found.hasDeclaredNumbers = found.hasDeclaredNumbers || value.kind() == Field::Kind::Number;
        found.hasMarks = found.hasMarks || value.has(UsesMark | FractionWithPoint);
        if (value.has(Percent)) {
            found.percentages += tally.count;
        } else if (value.has(Currency) && value.variant() != 0) {
            found.withCurrency += tally.count;
            found.currencies.insert(value.variant());
        } else if (value.has(Currency)) {
            found.negations += tally.count;
            found.hasLooseMinus = found.hasLooseMinus || tally.example.starts_with("- ");
        }
    });
    return found;
}

template<typename Test>
bool anyTally(std::span<const ColumnReading> readings, const Test &test)
{
    bool found = false;
    forTallies(readings, [&](const ClassTally &tally, const ValueFormat & /*format*/, int /*source*/) {
        found = found || test(tally, tally.valueClass);
    });
    return found;
}

bool hasSignedMeasures(std::span<const ColumnReading> readings)
{
    constexpr uint32_t fraction = FractionWithPoint | FractionWithComma;
    // `+0100` is an offset from UTC, and `007` a code, whatever stands beside them.
    if (anyTally(readings, [](const ClassTally &, ValueClass value) {
            return value.has(LeadingZero) && !value.has(fraction | Percent);
        }))
        return false;
    const bool hasNegatives =
        anyTally(readings, [](const ClassTally &, ValueClass value) { return value.has(Negative); });
    // A `-1` for "unknown" makes no measures of phone numbers.
    const bool hasLongNegatives = anyTally(readings, [](const ClassTally &tally, ValueClass value) {
        return value.has(Negative) && (value.has(UsesMark) || tally.longest > 5);
    });
    return anyTally(readings, [&](const ClassTally &, ValueClass value) {
        if (!value.has(Padded))
            return false;
        if (value.has(Percent) || (value.has(Currency) && value.variant() != 0))
            return true;
        if (value.has(LikeAPhoneNumber))
            return hasLongNegatives;
        return hasNegatives || (value.has(Plus) && value.has(fraction));
    });
}

ShortYears shortYearsIn(std::span<const ColumnReading> readings)
{
    ShortYears years;
    forTallies(readings, [&](const ClassTally &tally, const ValueFormat & /*format*/, int /*source*/) {
        years.add(tally.years);
    });
    return years;
}

bool isRecent(const YearSpan &years, int thisYear)
{
    constexpr int widestSpan = 10;
    return years.width() >= 0 && years.width() <= widestSpan && 2000 + years.greatest <= thisYear + 1;
}

} // namespace

void inferNotation(std::span<ColumnReading> readings, NewUnit unit)
{
    const Decorations found = decorationsOf(readings);
    const bool takesUnit = unit == NewUnit::Allowed;
    // A number that its format declares would land beside the fractions in whatever scale it has.
    const bool arePercentages =
        takesUnit && found.percentages * 2 > found.numbers && found.currencies.empty() && !found.hasDeclaredNumbers;
    // A few amounts that state a currency may do so because the others are in another.
    const bool haveOneCurrency =
        takesUnit && found.currencies.size() == 1 && found.withCurrency * 2 > found.numbers && found.percentages == 0;
    const bool areNegated =
        found.showsNegations() && (!takesUnit || (found.currencies.empty() && found.percentages == 0));

    for (ColumnReading &reading : readings) {
        ValueFormat &format = reading.format;
        if (format.notation != Notation::Plain)
            continue;
        if (format.currency) {
            // The column has its currency already, from the cells of a workbook.
            format.notation = found.withCurrency + found.negations > 0 ? Notation::Currency : Notation::Plain;
        } else if (arePercentages) {
            format.notation = Notation::Percent;
        } else if (haveOneCurrency || areNegated) {
            format.notation = Notation::Currency;
            format.currency = currencySign(haveOneCurrency ? static_cast<uint8_t>(*found.currencies.begin()) : 0);
        }
    }
}

void inferPadding(std::span<ColumnReading> readings)
{
    if (!hasSignedMeasures(readings))
        return;
    for (ColumnReading &reading : readings)
        reading.format.dropsPadding = true;
}

bool endsInShortYears(std::span<const ColumnReading> readings, int thisYear)
{
    const auto needsYearFirst = [](const ClassTally &, ValueClass value) {
        return value.has(ReadsYearFirst) && !value.has(ReadsDayFirst | ReadsMonthFirst);
    };
    const auto isNotDotted = [](const ClassTally &, ValueClass value) {
        return value.has(TwoDigitYear) && value.variant() != static_cast<uint32_t>(DateTime::Spelling::Dotted);
    };
    // A column that always ends in 01 is likelier to hold the first of each month than days of 2001.
    const ShortYears years = shortYearsIn(readings);
    if (!isRecent(years.last, thisYear) || years.last.greatest <= 1 || anyTally(readings, needsYearFirst))
        return false;
    // Dotted dates start with the day by custom, so it is enough that their first number varies more than their last.
    return !isRecent(years.first, thisYear) ||
           (years.first.width() > years.last.width() && !anyTally(readings, isNotDotted));
}

void inferCentury(std::span<ColumnReading> readings, int thisYear)
{
    const bool areRecent = isRecent(shortYearsIn(readings).last, thisYear);
    for (ColumnReading &reading : readings) {
        ValueFormat &format = reading.format;
        if (format.lastYear || (areRecent && !format.firstYear && !format.doubtsDateOrder)) {
            format.firstYear = 2000;
            format.lastYear = thisYear + 1;
        }
    }
}

} // namespace ingot
