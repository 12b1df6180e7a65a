#include "loaders/formats/layout/part_reader.h"

#include "loaders/formats/layout/open_table.h"

namespace ingot {

PartReader::PartReader(const Grid &grid, const Part &part, const Position &from)
    : m_grid(grid), m_part(part), m_roles(*part.roles),
      m_lines(grid.read(from, m_roles.band.isWhole() ? part.width + part.emptyTail : 0)),
      m_isRearranged(grid.isSheet || !m_roles.band.isWhole() || part.orders.size() > 1), m_fields(part.headers.size()),
      m_row(from.row)
{
    for (const std::optional<QString> &header : part.headers)
        m_names.push_back(comparableName(header.value_or(QString()).toStdString()));
}

/// The next that is a record of the part, or blank.
[[gnu::always_inline]] inline bool PartReader::nextLine(Record &line)
{
    while (m_lines->next(line)) {
        if (line.position.byteOffset >= m_runEnd) [[unlikely]] {
            if (line.position.byteOffset >= m_part.endByte)
                return false;
            m_run = &m_roles.of(line);
            const std::vector<Run> &runs = m_roles.runs;
            const bool isLast = !runs.empty() && m_run == &runs.back();
            const bool isListed = !runs.empty() && line.position.byteOffset >= runs.front().start.byteOffset;
            m_runEnd = isLast ? m_part.endByte : isListed ? m_run[1].start.byteOffset : 0;
        }
        if (m_run->role == LineRole::Record && m_run->part == m_part.number) [[likely]]
            return true;
        m_blankRows += isBlank(m_roles.band.of(line.fields)) ? 1 : 0;
    }
    return false;
}

bool PartReader::next(Record &record)
{
    if (m_fields.size() == 1) {
        if (!nextOfOneColumn(record))
            return false;
    } else {

        for (;; ++m_blankRows) {
            if (!nextLine(record))
                return false;
            if (!isBlank(m_roles.band.of(record.fields)) || statesEmptyValues(record, m_part.width))
                break;
        }
        if (m_isRearranged || record.fields.size() != m_fields.size())
            arrange(record);
        record.mayBeHeader = mayBeHeader(record);
    }
    record.position.row = m_row++;
    return true;
}

bool PartReader::mayBeHeader(const Record &record) const
{
    const std::string_view last = trimmed(record.fields.back().text);
    if (last.empty() || (isDigit(last.front()) && !isDigit(m_names.back()[0])))
        return false;
    return std::ranges::any_of(m_names, [&](const std::string &name) { return equalsIgnoringCase(last, name); });
}

bool PartReader::nextOfOneColumn(Record &record)
{
    while (!m_heldValue) {
        if (!nextLine(record)) {
            m_blankRows += std::exchange(m_heldBlanks, 0);
            return false;
        }
        if (m_isRearranged ? isBlank(m_roles.band.of(record.fields)) : record.raw.empty()) {
            ++(m_row == 1 ? m_blankRows : m_heldBlanks);
            continue;
        }
        if (m_isRearranged || record.fields.size() != 1)
            arrange(record);
        m_heldValue = record;
    }
    record = *m_heldValue;
    if (m_heldBlanks == 0) {
        m_heldValue.reset();
        return true;
    }
    static constexpr Field null;
    record = {{&null, 1}, {}, {record.position.byteOffset, record.position.line - m_heldBlanks--}};
    return true;
}

void PartReader::arrange(Record &record)
{
    const std::span<const Field> fields = m_roles.band.of(record.fields);
    const bool isShort = fields.size() < m_part.leastFields;
    const bool isLong = fields.size() > m_part.width &&
                        (fields.size() > m_part.width + m_part.emptyTail || !isBlank(fields.subspan(m_part.width)));
    if ((isShort || isLong) && !m_grid.isSheet && m_roles.band.isWhole()) {
        if (record.flaw == Flaw::None)
            record.flaw = isShort ? Flaw::TooFewFields : Flaw::TooManyFields;
        if (m_run->order == 0)
            return;
    }
    const std::vector<size_t> &order = m_part.orders[m_run->order];
    for (size_t column = 0; column < order.size(); ++column)
        m_fields[column] = order[column] < fields.size() ? fields[order[column]] : Field();
    record.fields = m_fields;
}

} // namespace ingot
