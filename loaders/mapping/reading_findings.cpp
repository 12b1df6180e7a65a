#include "loaders/base/lists.h"
#include "loaders/mapping/column_findings.h"
#include "loaders/plan/options.h"
#include "loaders/values/value_reader.h"

namespace ingot {
namespace {

/// Words the notes on how one file's values of a column are read.
class ReadingNotes
{
public:
    ReadingNotes(const Mapping &mapping, const MappedColumn &column, int source)
        : m_mapping(mapping), m_column(column), m_reading(column.readings[static_cast<size_t>(source)]),
          m_source(source)
    {
    }

    void addTo(Messages &messages) const
    {
        for (const auto word : {&ReadingNotes::missingMark, &ReadingNotes::century, &ReadingNotes::percentages,
                                &ReadingNotes::otherUnit}) {
            if (std::optional<Message> message = (this->*word)())
                messages.push_back(std::move(*message));
        }
    }

private:
    const ClassTally *firstWhere(const auto &test) const
    {
        const auto found = std::ranges::find_if(m_reading.profile->tallies, test);
        return found == m_reading.profile->tallies.end() ? nullptr : &*found;
    }

    const ClassTally *firstWith(uint32_t trait) const
    {
        return firstWhere([&](const ClassTally &tally) {
            return tally.valueClass.has(trait) && fitOf(tally.field(), m_column.type, m_reading.format) != Fit::None;
        });
    }

    /// The text has a place each for the column, the value and its line.
    Message about(const ClassTally &tally, Message message) const
    {
        message.text = message.text.arg(m_column.name, quotedValue(tally.example),
                                        placeOf(m_mapping, m_source, tally.position.line));
        message.column = m_column.key;
        message.source = m_source;
        message.row = tally.position.row;
        return message;
    }

    std::optional<Message> missingMark() const
    {
        const auto isTheMark = [&](const ClassTally &tally) {
            return tally.valueClass.has(ValueClass::NoWord) && !m_reading.format.nullMarker.empty() &&
                   equalsIgnoringCase(tally.example, m_reading.format.nullMarker);
        };
        const ClassTally *mark = firstWhere(isTheMark);
        if (!mark || landedValue(mark->field(), m_column.type, m_reading.format).text)
            return std::nullopt;
        const qint64 count = sumOf(m_reading.profile->tallies,
                                   [&](const ClassTally &tally) { return isTheMark(tally) ? tally.count : 0; });
        return about(*mark,
                     note(Tr::tr("%1: %2 (%3) marks a missing value, and lands as NULL in %Ln record(s).", nullptr,
                                 pluralCount(count)),
                          m_mapping.mayAlterTable() ? std::vector{fixes::makeText(m_column.key)} : std::vector<Fix>()));
    }

    std::optional<Message> century() const
    {
        const ClassTally *date = m_reading.format.lastYear && m_column.change == MappedColumn::Change::Added
                                     ? firstWith(ValueClass::TwoDigitYear)
                                     : nullptr;
        if (!date)
            return std::nullopt;
        return about(*date, note(Tr::tr("%1: the two-digit years, as in %2 (%3), are read as 2000 or later."),
                                 {Fix(Tr::tr("1900 to 1999"), Option::Format, m_column.key + "=19xx")}));
    }

    std::optional<Message> percentages() const
    {
        if (m_reading.format.notation != Notation::Percent || !m_column.type.isNumber())
            return std::nullopt;
        if (const ClassTally *number = firstWhere([](const ClassTally &tally) {
                return tally.valueClass.kind() == Field::Kind::Number && tally.valueClass.isValue();
            }))
            return about(*number, warning(Tr::tr("%1 holds percentages as fractions, and %2 (%3) lands as it is. Check "
                                                 "that it is a fraction too.")));
        const ClassTally *share = m_column.change == MappedColumn::Change::Added && !m_column.typeChosen
                                      ? firstWith(ValueClass::Percent)
                                      : nullptr;
        if (!share)
            return std::nullopt;
        return about(*share, note(Tr::tr("%1: percentages, such as %2 (%3), land as fractions of 1."),
                                  {fixes::makeText(m_column.key)}));
    }

    /// The load counts what it rescues. This says why values that look like numbers are among it.
    std::optional<Message> otherUnit() const
    {
        const Misfits &misfits = m_column.misfits;
        const bool isOfUnits = misfits.obstacle == Obstacle::OtherUnit || misfits.obstacle == Obstacle::Signs;
        if (!misfits.first || misfits.source != m_source || !isOfUnits)
            return std::nullopt;
        return about(*misfits.first,
                     note(Tr::tr("%1: %2 (%3) does not state the same unit as the column's other numbers.")));
    }

    const Mapping &m_mapping;
    const MappedColumn &m_column;
    const ColumnReading &m_reading;
    int m_source;
};

} // namespace

Messages readingFindings(const Mapping &mapping, const MappedColumn &column)
{
    Messages messages;
    for (int source = 0; source < std::ssize(column.readings) && column.type.kind != SqlType::Kind::Text; ++source) {
        if (column.readings[static_cast<size_t>(source)].profile)
            ReadingNotes(mapping, column, source).addTo(messages);
    }
    return messages;
}

} // namespace ingot
