#include "loaders/mapping/record_search.h"

#include "loaders/values/value_reader.h"

namespace ingot {
namespace {

bool isKeptText(const MappedColumn &column)
{
    return column.type == SqlType() && !column.typeChosen && column.change == MappedColumn::Change::Added &&
           column.guess.misfits.obstacle == Obstacle::Misfits;
}

class TextMatcher
{
public:
    explicit TextMatcher(const QString &text)
        : m_text(text), m_lowerCase(text.toLower().toStdString()), m_isAscii(isAscii(m_lowerCase))
    {
    }

    bool isIn(std::string_view raw) const
    {
        if (!m_isAscii)
            return !isAscii(raw) && toQString(raw).contains(m_text, Qt::CaseInsensitive);
        const auto same = [](char given, char wanted) {
            return (isAsciiLetter(given) ? given | 0x20 : given) == wanted;
        };
        return m_lowerCase.empty() || !std::ranges::search(raw, m_lowerCase, same).empty();
    }

private:
    QString m_text;
    std::string m_lowerCase;
    bool m_isAscii;
};

} // namespace

const Misfits &valuesInTheWay(const MappedColumn &column)
{
    return isKeptText(column) ? column.guess.misfits : column.misfits;
}

bool isInTheWay(const MappedColumn &column, size_t source, const Field &field)
{
    if (isKeptText(column))
        return std::ranges::count(column.guess.misfits.classes, classify(field)) > 0;
    return fitOf(field, column.type, column.readings[source].format) == Fit::None;
}

std::vector<qint64> findRecords(const Mapping &mapping, size_t source, const RecordFilter &filter, Job &job)
{
    std::vector<const MappedColumn *> suspects;
    for (const MappedColumn &column : mapping.columns) {
        if (column.readings[source].field >= 0 &&
            (filter.column.isEmpty() ? column.included && valuesInTheWay(column).first : column.key == filter.column))
            suspects.push_back(&column);
    }
    const auto hasFinding = [&](const Record &record) {
        if (filter.records)
            return std::ranges::binary_search(*filter.records, record.position.row);
        if (filter.flaw != Flaw::None)
            return record.flaw == filter.flaw;
        if (record.flaw != Flaw::None)
            return filter.column.isEmpty();
        return std::ranges::any_of(suspects, [&](const MappedColumn *column) {
            const Field field = record.field(static_cast<size_t>(column->readings[source].field));
            return filter.column.isEmpty() || column->type != SqlType()
                       ? isInTheWay(*column, source, field)
                       : std::ranges::count(column->guess.misfits.classes, classify(field)) > 0;
        });
    };

    const Scan &scan = *mapping.scans[source];
    const TextMatcher text(filter.text);
    std::vector<qint64> rows;
    job.begin(Phase::Scanning, scan.records);
    constexpr qint64 step = 100'000;
    for (qint64 first = 1; first <= scan.records && rows.size() < maxFoundRecords; first += step) {
        scan.forRecords(first, step, [&](const Record &record) {
            job.throwIfCancelled();
            if (rows.size() < maxFoundRecords && (!filter.onlyFindings || hasFinding(record)) && text.isIn(record.raw))
                rows.push_back(record.position.row);
        });
        job.advance(step, step);
    }
    return rows;
}

} // namespace ingot
