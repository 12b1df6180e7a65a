#include "loaders/mapping/type_inference.h"

#include "loaders/values/currency.h"
#include "loaders/values/value_reader.h"

#include <map>
#include <set>

namespace ingot {
namespace {

using enum ValueClass::Trait;

/// Whether the column's strings are all decimals with a fraction. Whole numbers in quotes are mostly identifiers.
bool holdsQuotedDecimals(std::span<const ColumnReading> readings)
{
    bool some = false;
    bool all = true;
    forTallies(readings, [&](const ClassTally &tally, const ValueFormat & /*format*/, int source) {
        const ValueClass value = tally.valueClass;
        if (value.kind() != Field::Kind::String || !value.isValue())
            return;
        some = true;
        all = all && readings[static_cast<size_t>(source)].mayQuoteNumbers && value.has(FractionWithPoint) &&
              !value.has(Currency | Percent | LikeAPhoneNumber);
    });
    return some && all;
}

/// Gives the class with which a value has its say in the column's type.
class Voting
{
public:
    explicit Voting(std::span<const ColumnReading> readings) : m_unquotes(holdsQuotedDecimals(readings)) {}

    /// A declared string is text whatever it looks like, unless it is an ISO date, a mark or one of such decimals.
    ValueClass operator()(const ClassTally &tally) const
    {
        const ValueClass value = tally.valueClass;
        if (value.kind() != Field::Kind::String || value.has(IsoString | NoWord))
            return value;
        return m_unquotes ? value.declaredAs(Field::Kind::Number) : ValueClass(Family::Text).declaredAs(value.kind());
    }

private:
    bool m_unquotes;
};

/// For a column of nested or binary values, or of values that their format declares to be of different kinds.
std::optional<SqlType> structuralType(std::span<const ColumnReading> readings, const Voting &votingClass)
{
    using Kind = Field::Kind;
    std::set<Kind> kinds;
    std::set<Family> families;
    forTallies(readings, [&](const ClassTally &tally, const ValueFormat & /*format*/, int /*source*/) {
        if (votingClass(tally).isValue()) {
            kinds.insert(votingClass(tally).kind());
            families.insert(tally.valueClass.family());
        }
    });
    if (families.contains(Family::Binary))
        return kinds.size() == 1 ? SqlType::named(QStringLiteral("bytea")) : SqlType();
    const bool mixed = kinds.count(Kind::String) + kinds.count(Kind::Number) + kinds.count(Kind::Json) > 1;
    if ((mixed || families.contains(Family::Nested)) && !kinds.contains(Kind::Plain))
        return SqlType::of(SqlType::Kind::Jsonb);
    return std::nullopt;
}

bool hasOtherUnit(ValueClass value, const ValueFormat &format)
{
    if (value.has(Percent) != (format.notation == Notation::Percent))
        return true;
    return value.has(Currency) && value.variant() != 0 && format.currency &&
           format.currency != currencySign(static_cast<uint8_t>(value.variant()));
}

Obstacle obstacleOfNumber(ValueClass value, const ValueFormat &format)
{
    if (value.has(Currency | Percent) && format.notation == Notation::Plain)
        return Obstacle::Signs;
    if (hasOtherUnit(value, format))
        return Obstacle::OtherUnit;
    if ((value.has(Padded) && !format.dropsPadding) || (value.has(BareExponent) && format.refusesBareExponents))
        return Obstacle::Codes;
    if (!value.has(UsesMark) || format.decimalMark)
        return Obstacle::Misfits;
    if (value.hasAll(ReadsWithPoint | ReadsWithComma))
        return Obstacle::DecimalMark;
    return value.has(ReadsWithComma) || !value.has(FractionWithPoint | NoList) ? Obstacle::Lists : Obstacle::Misfits;
}

Obstacle obstacleOf(ValueClass value, const SqlType &type, const ValueFormat &format)
{
    if (type.isNumber() && value.family() == Family::Number)
        return obstacleOfNumber(value, format);
    if (type.isTemporal() && value.family() == Family::Temporal) {
        if (value.hasAll(OrderMatters | ReadsDayFirst | ReadsMonthFirst) && !format.dateOrder &&
            (format.doubtsDateOrder || value.variant() == static_cast<uint32_t>(DateTime::Spelling::Slashed)))
            return Obstacle::DateOrder;
        if (value.has(ReadsYearFirst) && !format.dateOrder && format.doubtsDateOrder)
            return Obstacle::DateOrder;
        if (value.has(TwoDigitYear) && !format.firstYear)
            return Obstacle::Century;
        if (value.has(FinerThanMicroseconds))
            return Obstacle::Nanoseconds;
        if (value.has(Offset) && type.kind == SqlType::Kind::TimestampTz)
            return Obstacle::Offsets;
        if (!value.has(Utc | Offset) && type.kind == SqlType::Kind::TimestampTz && !format.zone)
            return Obstacle::NoZone;
    }
    return Obstacle::Misfits;
}

/// `isMisfit(tally, format, source)` decides. A cause that an option can settle is reported ahead of stray values.
template<typename Judge>
Misfits collectMisfits(std::span<const ColumnReading> readings, const SqlType &type, const Judge &isMisfit)
{
    Misfits misfits;
    forTallies(readings, [&](const ClassTally &tally, const ValueFormat &format, int source) {
        if (!isMisfit(tally, format, source))
            return;
        misfits.count += tally.count;
        const Obstacle obstacle = obstacleOf(tally.valueClass, type, format);
        const auto settles = [](Obstacle cause) {
            return cause == Obstacle::DecimalMark || cause == Obstacle::DateOrder;
        };
        const bool outweighs =
            misfits.first &&
            (settles(obstacle) ? !settles(misfits.obstacle)
                               : misfits.obstacle == Obstacle::Misfits &&
                                     (obstacle == Obstacle::Lists ||
                                      (obstacle == Obstacle::Codes && tally.count > misfits.first->count)));
        if (!misfits.first || outweighs)
            std::tie(misfits.obstacle, misfits.source, misfits.first) = std::tuple(obstacle, source, &tally);
        if (std::ranges::count(misfits.classes, tally.valueClass) == 0)
            misfits.classes.push_back(tally.valueClass);
    });
    return misfits;
}

/// The traits of a column's commonest family of values.
struct Majority {
    Family family = Family::Text;
    qint64 count = 0;
    qint64 values = 0;
    qint64 zoned = 0;
    bool hasTime = false;
    bool hasFractions = false;
    bool beyondBigint = false;
    std::map<int, uint32_t> spellingBySource;
};

Majority majorityOf(std::span<const ColumnReading> readings, const Voting &votingClass)
{
    Majority majority;
    std::map<Family, qint64> families;
    std::map<std::pair<int, uint32_t>, qint64> spellings;
    forTallies(readings, [&](const ClassTally &tally, const ValueFormat &format, int source) {
        const ValueClass value = votingClass(tally);
        majority.values += value.isValue() ? tally.count : 0;
        if (value.isTyped())
            families[value.family()] += tally.count;
        if (value.family() == Family::Temporal)
            spellings[{source, value.variant()}] += tally.count;
        const bool fraction = value.has(format.decimalMark == ',' ? FractionWithComma : FractionWithPoint);
        majority.zoned += value.has(Utc | Offset) ? tally.count : 0;
        majority.hasTime = majority.hasTime || value.has(HasTime);
        majority.hasFractions = majority.hasFractions || fraction;
        majority.beyondBigint = majority.beyondBigint || fraction || value.has(Beyond64Bits | Percent | Exponent) ||
                                (value.has(UsesMark) && !format.decimalMark);
    });
    for (const auto &[family, count] : families) {
        if (count > majority.count)
            std::tie(majority.family, majority.count) = std::pair(family, count);
    }
    for (const auto &[key, count] : spellings) {
        uint32_t &best = majority.spellingBySource.try_emplace(key.first, key.second).first->second;
        best = count > spellings.at({key.first, best}) ? key.second : best;
    }
    return majority;
}

SqlType::Kind kindFor(const Majority &majority)
{
    if (majority.family == Family::Boolean)
        return SqlType::Kind::Boolean;
    if (majority.family == Family::Number)
        return majority.beyondBigint ? SqlType::Kind::Numeric : SqlType::Kind::BigInt;
    if (majority.zoned * 2 > majority.count)
        return SqlType::Kind::TimestampTz;
    return majority.hasTime ? SqlType::Kind::Timestamp : SqlType::Kind::Date;
}

} // namespace

TypeGuess inferType(std::span<const ColumnReading> readings)
{
    const Voting votingClass(readings);
    if (const std::optional<SqlType> structural = structuralType(readings, votingClass))
        return {*structural, *structural};
    const Majority majority = majorityOf(readings, votingClass);
    if (majority.count == 0 || majority.count * 2 < majority.values)
        return {};
    const SqlType nearest = SqlType::of(kindFor(majority));
    Misfits misfits =
        collectMisfits(readings, nearest, [&](const ClassTally &tally, const ValueFormat &format, int source) {
            const ValueClass value = votingClass(tally);
            if (value.isValue() && value.family() != majority.family)
                return true;
            if (value.has(BareExponent) && !majority.hasFractions && format.notation != Notation::Scientific)
                return true;
            if (value.family() == Family::Temporal && value.variant() != majority.spellingBySource.at(source))
                return true;
            return fitOf(tally.field(), nearest, format) != Fit::Exact;
        });
    if (misfits.first && misfits.first->valueClass.has(BareExponent) && !majority.hasFractions)
        misfits.obstacle = Obstacle::Codes;
    return {misfits.count == 0 ? nearest : SqlType(), nearest, misfits};
}

Misfits misfitsOf(std::span<const ColumnReading> readings, const SqlType &type)
{
    if (type.kind == SqlType::Kind::Text || type.kind == SqlType::Kind::Jsonb || type.kind == SqlType::Kind::Other)
        return {};
    return collectMisfits(readings, type, [&](const ClassTally &tally, const ValueFormat &format, int /*source*/) {
        return fitOf(tally.field(), type, format) == Fit::None;
    });
}

} // namespace ingot
