#include "loaders/mapping/column_findings.h"

#include "loaders/mapping/format_inference.h"
#include "loaders/plan/options.h"
#include "loaders/values/value_reader.h"

namespace ingot {
namespace {

QString kindInWords(const SqlType &type)
{
    if (type.isNumber())
        return Tr::tr("a number");
    if (type.kind == SqlType::Kind::Boolean)
        return Tr::tr("true or false");
    return type.kind == SqlType::Kind::Date ? Tr::tr("a date") : Tr::tr("a date and time");
}

/// The number that the value is with that decimal mark.
QString numberWith(char mark, const ClassTally &tally, ValueFormat format)
{
    format.decimalMark = mark;
    format.currency.reset();
    const LandedValue value = landedValue(tally.field(), SqlType::of(SqlType::Kind::Numeric), format);
    return QString::fromStdString(value.text.value_or(tally.example));
}

/// The day that the value is in that order and century; empty if there is no such day.
QString dayWith(std::optional<DateOrder> order, int firstYear, const ClassTally &tally)
{
    DateTime value;
    const std::optional<int32_t> days =
        parseDateTime(tally.example, value) ? value.days(order, firstYear) : std::nullopt;
    return days ? QString::fromStdString(dateText(*days)) : QString();
}

Fix markFix(char mark, const MappedColumn &column)
{
    return mark == '.' ? Fix(Tr::tr("Decimal point"), Option::Format, column.key + "=decimal-point")
                       : Fix(Tr::tr("Decimal comma"), Option::Format, column.key + "=decimal-comma");
}

/// Words one obstacle, for a column that either stays text because of it or has its type regardless.
class Wording
{
public:
    Wording(const Mapping &mapping, const MappedColumn &column, bool staysText)
        : m_mapping(mapping), m_column(column), m_staysText(staysText),
          m_misfits(staysText ? column.guess.misfits : column.misfits),
          m_type(staysText ? column.guess.nearest : column.type), m_value(quotedValue(m_misfits.first->example)),
          m_place(placeOf(mapping, m_misfits.source, m_misfits.first->position.line))
    {
    }

    std::optional<Message> message() const
    {
        std::optional<Message> message = m_staysText ? whyText() : whatDoesNotFit();
        if (message) {
            message->column = m_column.key;
            message->count = m_misfits.count;
            message->source = m_misfits.source;
            message->row = m_misfits.first->position.row;
        }
        return message;
    }

private:
    const ValueFormat &format() const { return m_column.readings[static_cast<size_t>(m_misfits.source)].format; }

    Message twoReadings(const QString &first, const QString &second, std::vector<Fix> fixes) const
    {
        const ClassTally *proof = loneProofOf(m_column.readings[static_cast<size_t>(m_misfits.source)]);
        const QString readings =
            proof && m_misfits.obstacle != Obstacle::Century
                ? Tr::tr("%1: %2 (%3) could be %4 or %5. Too few values, such as %6, settle which: they may be typos.")
                      .arg(m_column.name, m_value, m_place, first, second, quotedValue(proof->example))
                : Tr::tr("%1: %2 (%3) could be %4 or %5, and nothing in the file settles which.")
                      .arg(m_column.name, m_value, m_place, first, second);
        return m_staysText ? warning(readings + u' ' + Tr::tr("It stays text."), std::move(fixes))
                           : error(readings, std::move(fixes));
    }

    Message openDateOrder() const
    {
        std::vector<Fix> choices = fixes::chooseDateOrder();
        choices.emplace_back(Tr::tr("Year first"), Option::Format, m_column.key + "=ymd");
        QStringList days;
        std::vector<Fix> possible;
        for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst}) {
            if (const QString day = dayWith(order, format().firstYear.value_or(1969), *m_misfits.first);
                !day.isEmpty()) {
                days += day;
                possible.push_back(choices[static_cast<size_t>(order)]);
            }
        }
        days.removeDuplicates();
        const QString last = days.size() > 1 ? days.takeLast() : Tr::tr("a code");
        return twoReadings(days.join(", "), last, std::move(possible));
    }

    std::optional<Message> ambiguity() const
    {
        const ClassTally &value = *m_misfits.first;
        const bool hasLongLists =
            m_misfits.obstacle == Obstacle::DecimalMark && std::ranges::any_of(m_misfits.classes, [](ValueClass other) {
                return other.hasAll(ValueClass::UsesMark | ValueClass::ReadsWithPoint) &&
                       !other.has(ValueClass::ReadsWithComma | ValueClass::FractionWithPoint | ValueClass::NoList);
            });
        if (m_misfits.obstacle == Obstacle::Lists || hasLongLists) {
            const char mark = value.valueClass.has(ValueClass::ReadsWithPoint) ? '.' : ',';
            return twoReadings(numberWith(mark, value, format()), Tr::tr("a list"), {markFix(mark, m_column)});
        }
        if (m_misfits.obstacle == Obstacle::DecimalMark) {
            return twoReadings(
                numberWith('.', value, format()), numberWith(',', value, format()),
                {{Tr::tr("Decimal point"), Option::Decimal, "."}, {Tr::tr("Decimal comma"), Option::Decimal, ","}});
        }
        if (m_misfits.obstacle == Obstacle::DateOrder)
            return openDateOrder();
        if (m_misfits.obstacle != Obstacle::Century || dayWith(format().dateOrder, 2000, value).isEmpty())
            return std::nullopt;
        const auto reading = [&](int firstYear) { return dayWith(format().dateOrder, firstYear, value); };
        return twoReadings(reading(1900), reading(2000),
                           {Fix(Tr::tr("2000 to 2099"), Option::Format, m_column.key + "=20xx"),
                            Fix(Tr::tr("1900 to 1999"), Option::Format, m_column.key + "=19xx"),
                            typeFix(Tr::tr("1969 to 2068"))});
    }

    Fix typeFix(const QString &label) const { return {label, Option::Type, m_column.key + u'=' + m_type.name}; }

    /// Not where the column holds codes, or several units: a number would make them look alike.
    std::vector<Fix> numberFix() const
    {
        QSet<uint32_t> units;
        for (const ValueClass value : m_misfits.classes) {
            if (value.has(ValueClass::BareExponent) ||
                (value.has(ValueClass::Padded) && !value.has(ValueClass::Currency | ValueClass::Percent)))
                return {};
            if (value.has(ValueClass::Percent) || (value.has(ValueClass::Currency) && value.variant() != 0))
                units += value.variant();
        }
        return units.size() > 1 ? std::vector<Fix>() : std::vector{typeFix(Tr::tr("Make it a number"))};
    }

    std::optional<Message> whyText() const
    {
        const auto because = [this](const QString &text, std::vector<Fix> fixes = {}) {
            return note(text.arg(m_column.name, m_value, m_place), std::move(fixes));
        };
        if (m_misfits.obstacle == Obstacle::Codes)
            return because(Tr::tr("%1 stays text, because %2 (%3) may be a code that a number would not keep."),
                           numberFix());
        if (m_misfits.obstacle == Obstacle::Signs)
            return because(Tr::tr("%1 stays text, because a number would lose the sign in %2 (%3)."), numberFix());
        if (m_misfits.obstacle == Obstacle::Offsets)
            return because(Tr::tr("%1 stays text, because a timestamp would lose the offset in %2 (%3)."),
                           {typeFix(Tr::tr("Land the instants"))});
        if (m_misfits.obstacle == Obstacle::Nanoseconds)
            return because(Tr::tr("%1 stays text, because a timestamp would lose digits of %2 (%3)."));
        if (std::optional<Message> open = ambiguity())
            return open;
        if (m_misfits.count == m_column.valueCount()) {
            const QString reading = describe(format());
            const QString kind = kindInWords(m_type) + (reading.isEmpty() ? "" : " (" + reading + u')');
            // Beside a stray word, the other values may only need the type to be chosen.
            return warning(Tr::tr("%1 stays text, because none of its values reads as %2. The first is %3 (%4).")
                               .arg(m_column.name, kind, m_value, m_place),
                           m_misfits.first->valueClass.isTyped()
                               ? std::vector<Fix>()
                               : std::vector{typeFix(Tr::tr("Make it %1 and rescue those").arg(kindInWords(m_type)))});
        }
        return warning(
            Tr::tr("%1 is %2 in all but %3 of %4 records: %5, %6. It stays text.")
                .arg(m_column.name, kindInWords(m_type), formatCount(m_misfits.count), formatCount(m_mapping.records()),
                     m_value, m_place),
            {typeFix(m_misfits.count == 1 ? Tr::tr("Make it %1 and rescue that one").arg(kindInWords(m_type))
                                          : Tr::tr("Make it %1 and rescue those").arg(kindInWords(m_type)))});
    }

    std::optional<Message> whatDoesNotFit() const
    {
        if (std::optional<Message> open = ambiguity())
            return open;
        if (m_misfits.obstacle == Obstacle::NoZone && m_misfits.count == m_column.valueCount()) {
            return error(
                Tr::tr("%1 is timestamptz, but %2 (%3) states no time zone, and Ingot invents none. Name the zone "
                       "as the column's format.")
                    .arg(m_column.name, m_value, m_place),
                {Fix(Tr::tr("They are UTC"), Option::Format, m_column.key + "=UTC")});
        }
        // The load checks every value and reports exact counts. This is the forecast for the preview.
        Message forecast =
            warning(Tr::tr("%1 of the values of %2 do not fit %3, the first being %4 (%5).")
                        .arg(formatCount(m_misfits.count), m_column.name, m_type.name, m_value, m_place));
        forecast.forecast = true;
        if (m_mapping.mayAlterTable())
            forecast.fixes.push_back(fixes::makeText(m_column.key));
        else
            forecast.text += u' ' + Tr::tr("That stops a load into someone else's table.");
        return forecast;
    }

    const Mapping &m_mapping;
    const MappedColumn &m_column;
    bool m_staysText;
    const Misfits &m_misfits;
    const SqlType &m_type;
    QString m_value;
    QString m_place;
};

std::optional<Message> loneProofFinding(const Mapping &mapping, const MappedColumn &column)
{
    for (int source = 0; const ColumnReading &reading : column.readings) {
        if (const ClassTally *proof = reading.profile && reading.format.dateOrder ? loneProofOf(reading) : nullptr) {
            Message message = warning(
                Tr::tr("Most values of %1 could be read in two ways. They are read like %2 (%3), so check that this is "
                       "no typo.")
                    .arg(column.name, quotedValue(proof->example), placeOf(mapping, source, proof->position.line)));
            message.source = source;
            message.row = proof->position.row;
            return message;
        }
        ++source;
    }
    return std::nullopt;
}

std::optional<Message> assumedMarkFinding(const Mapping &mapping, const MappedColumn &column)
{
    const auto reading = std::ranges::find_if(
        column.readings, [](const ColumnReading &candidate) { return candidate.format.markIsAssumed; });
    if (reading == column.readings.end())
        return std::nullopt;
    const ClassTally &value = *std::ranges::find_if(
        reading->profile->tallies, [](const ClassTally &tally) { return tally.valueClass.has(ValueClass::UsesMark); });
    const char mark = reading->format.decimalMark.value_or('.');
    const char other = mark == '.' ? ',' : '.';
    const auto source = static_cast<int>(reading - column.readings.begin());
    Message message =
        warning(Tr::tr("%1: %2 (%3) is read as %4, but no value of the column rules out %5.")
                    .arg(column.name, quotedValue(value.example), placeOf(mapping, source, value.position.line),
                         numberWith(mark, value, reading->format), numberWith(other, value, reading->format)),
                {markFix(other, column)});
    // Most files have decimal points, so assuming one is no cause for alarm.
    message.level = mark == '.' ? Message::Level::Note : Message::Level::Warning;
    message.column = column.key;
    message.source = source;
    message.row = value.position.row;
    return message;
}

} // namespace

std::optional<Message> columnFinding(const TablePlan &plan, const Mapping &mapping, const MappedColumn &column)
{
    if (column.misfits.first)
        return Wording(mapping, column, false).message();
    const bool guessed = !column.typeChosen && !plan.typing.allText && column.change == MappedColumn::Change::Added;
    if (guessed && column.guess.misfits.first)
        return Wording(mapping, column, true).message();
    if (column.type.isNumber())
        return assumedMarkFinding(mapping, column);
    const bool isSettled = choiceFor(plan, column).format || plan.typing.dateOrder;
    return !isSettled && column.type.isTemporal() ? loneProofFinding(mapping, column) : std::nullopt;
}

QString placeOf(const Mapping &mapping, int source, qint64 line)
{
    if (mapping.scans.size() == 1)
        return Tr::tr("line %1").arg(formatCount(line));
    return Tr::tr("line %1 of %2").arg(formatCount(line), mapping.scans[static_cast<size_t>(source)]->file.name());
}

} // namespace ingot
