#include "models/import/preview_model.h"

#include "loaders/postgres/client/connection.h"
#include "loaders/scan/record_findings.h"
#include "loaders/values/names.h"
#include "loaders/values/value_reader.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

QString displayed(std::string_view text, int longest)
{
    return shortened(toQString(storableText(text.substr(0, static_cast<size_t>(longest + 1) * 4))), longest);
}

/// The file's own columns, in its order. If records land whole there are none, and the fields show as text.
std::vector<const MappedColumn *> shownColumns(const Analysis &analysis)
{
    std::vector<const MappedColumn *> columns(std::min<size_t>(analysis.scan()->columns.size(), 2000));
    for (const MappedColumn &column : analysis.mapping.value().columns) {
        const auto field = static_cast<size_t>(column.readings[analysis.mappedSource].field);
        if (field < columns.size() && !columns[field])
            columns[field] = &column;
    }
    return columns;
}

Cell cellOf(const MappedColumn *column, size_t source, const Field &field, int longest)
{
    if (!column || !column->included)
        return {displayed(field.text, longest), column           ? CellState::Excluded
                                                : field.isNull() ? CellState::Null
                                                                 : CellState::Value};
    if (field.kind == Field::Kind::Bytes && column->type.name == u"bytea")
        return {toQString(hexText(field.text.substr(0, 12))) +
                    (field.text.size() > 12 ? QStringLiteral("…") : QString()),
                CellState::Value, formatBytes(std::ssize(field.text))};
    const LandedValue value = isStorable(field.text) ? landedValue(field, column->type, column->readings[source].format)
                                                     : LandedValue{Fit::None};
    if (value.fit == Fit::None)
        return {displayed(field.text, longest), CellState::Misfit,
                Tr::tr("This does not fit %1.").arg(column->type.name)};
    if (isInTheWay(*column, source, field))
        return {displayed(field.text, longest), CellState::Misfit,
                Tr::tr("This keeps the column from being %1.").arg(column->guess.nearest.name)};
    const bool rewritten = value.text.value_or("") != field.text && column->type.kind != SqlType::Kind::Jsonb;
    return {displayed(value.text.value_or(""), longest), value.text ? CellState::Value : CellState::Null,
            rewritten ? Tr::tr("In the file: %1").arg(quotedValue(field.text)) : QString()};
}

PageRow rowOf(const Analysis &analysis, const std::vector<const MappedColumn *> &columns, const Record &record,
              int longest)
{
    PageRow row{
        record.position.row, {}, displayed(record.raw, 20'000) + toQString(record.ending), record.position.line};
    for (size_t field = 0; field < columns.size(); ++field)
        row.cells.push_back(record.isExcluded
                                ? Cell{field == 0 ? Tr::tr("out of scope") : QString(), CellState::Excluded}
                                : cellOf(columns[field], analysis.mappedSource, record.field(field), longest));
    if (record.flaw != Flaw::None) {
        std::vector<std::string> fields;
        for (const Field &field : record.fields)
            fields.emplace_back(field.text.substr(0, 1024));
        row.flaw =
            (Tr::tr("This record %1.").arg(describeFlaw(record.flaw)) + u' ' + explainShift(*analysis.scan(), fields))
                .trimmed();
    }
    return row;
}

} // namespace

PreviewModel::PreviewModel(PlanAnalyser &analyser) : m_analyser(analyser)
{
    connect(&analyser, &PlanAnalyser::analysisChanged, this, &PreviewModel::follow);
    follow();
}

void PreviewModel::follow()
{
    const AnalysisPointer before = std::exchange(m_analysis, m_analyser.analysis());
    const Scan *old = before ? before->scan() : nullptr;
    const Scan *scan = m_analysis ? m_analysis->scan() : nullptr;
    const bool sameFile = old && scan && old->file == scan->file;
    if (!sameFile && std::exchange(m_filter, {}) != RecordFilter())
        emit filterChanged();
    // Masked values need other column widths.
    applyFilter(sameFile && old->layout().headers == scan->layout().headers &&
                old->options.privacy == scan->options.privacy);
}

void PreviewModel::setFilter(const RecordFilter &filter)
{
    if (std::exchange(m_filter, filter) == filter)
        return;
    emit filterChanged();
    applyFilter(false);
}

void PreviewModel::applyFilter(bool sameRows)
{
    m_search.cancel();
    if (!m_analysis || !m_analysis->scan()) {
        showRows({}, 0, {});
    } else if (!m_filter.isActive()) {
        present(nullptr, sameRows);
    } else {
        m_search.start(
            [analysis = m_analysis, filter = m_filter](Job &job) {
                return findRecords(analysis->mapping.value(), analysis->mappedSource, filter, job);
            },
            [this](std::vector<qint64> rows) {
                present(std::make_shared<const std::vector<qint64>>(std::move(rows)), false);
                emit summaryChanged();
            },
            [this](const Message &problem) { emit failed(problem); });
    }
    emit summaryChanged();
}

void PreviewModel::present(const Rows &rows, bool sameRows)
{
    PageReader reader = [analysis = m_analysis, rows](const PageRequest &request, Job &job) {
        const Scan &scan = *analysis->scan();
        throwIfChanged(scan.file, scan.stamp);
        const std::vector<const MappedColumn *> columns = shownColumns(*analysis);
        Page page;
        const auto add = [&](const Record &record) {
            job.throwIfCancelled();
            page.push_back(rowOf(*analysis, columns, record, request.longestValue));
        };
        if (!rows)
            scan.forRecordsInAndOutOfScope(request.first + 1, request.count, add);
        for (qint64 place = request.first;
             rows && place < std::min<qint64>(request.first + request.count, std::ssize(*rows)); ++place)
            scan.forRecords((*rows)[static_cast<size_t>(place)], 1, add);
        return page;
    };
    const qint64 total = rows ? std::ssize(*rows) : m_analysis->scan()->records;
    if (sameRows)
        refreshRows(headings(), total, std::move(reader));
    else
        showRows(headings(), total, std::move(reader));
}

std::vector<PagedModel::Heading> PreviewModel::headings() const
{
    std::vector<Heading> result;
    for (const MappedColumn *column : shownColumns(*m_analysis)) {
        if (!column) {
            result.push_back(
                {m_analysis->scan()->layout().headers[result.size()].value_or(QString::number(result.size() + 1))});
            continue;
        }
        const qint64 misfits = valuesInTheWay(*column).count;
        const qint64 all = column->valueCount() + column->count(Family::Empty) + column->count(Family::Marker);
        const qint64 empty =
            std::min(all - misfits,
                     column->count(Family::Empty) + (column->type == SqlType() ? 0 : column->count(Family::Marker)));
        const qint64 fitting = all - empty - misfits;
        const auto share = [&](qint64 count) {
            return static_cast<double>(count) / static_cast<double>(std::max<qint64>(all, 1));
        };
        result.push_back({column->name, column->included ? column->type.name : Tr::tr("left out"),
                          column->included && column->type.isNumber(),
                          m_analysis->complete ? QList{share(fitting), share(empty), share(misfits)} : QList<double>(),
                          Tr::tr("%1\n%2 fit, %3 are empty, %4 do not fit")
                              .arg(column->header.value_or(column->name), formatCount(fitting), formatCount(empty),
                                   formatCount(misfits))});
    }
    return result;
}

QString PreviewModel::keyOf(int column) const
{
    return columnNames(m_analysis->scan()->layout().headers).at(static_cast<size_t>(column));
}

QString PreviewModel::summary() const
{
    const Scan *scan = m_analysis ? m_analysis->scan() : nullptr;
    if (!scan)
        return {};
    // The stamp of a member or a sheet is that of the file around it.
    const bool hasSize = scan->file.id() == scan->file.path && m_analysis->place() != Place::Database;
    const QString size = hasSize ? formatBytes(scan->stamp.size) : QString();
    if (!m_analysis->complete) {
        const QString percent = QString::number(qRound(m_analyser.scanProgress().value_or(1) * 100));
        return size.isEmpty() ? Tr::tr("Scanning, %1%").arg(percent) : Tr::tr("%1 · scanning, %2%").arg(size, percent);
    }
    if (m_search.isRunning())
        return Tr::tr("Searching…");
    const QString records = isSample(*scan) ? Tr::tr("a sample of %Ln record(s)", nullptr, pluralCount(scan->records))
                                            : Tr::tr("%Ln record(s)", nullptr, pluralCount(scan->records));
    if (!m_filter.isActive())
        return size.isEmpty() ? records : records + QStringLiteral(" · ") + size;
    return (totalRows() == maxFoundRecords ? Tr::tr("The first %1 found, of %2") : Tr::tr("%1 of %2"))
        .arg(formatCount(totalRows()), records);
}

} // namespace ingot::models
