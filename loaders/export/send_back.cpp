#include "loaders/export/send_back.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/export/row_export.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/originals.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "loaders/postgres/load/examination.h"
#include "loaders/scan/database_scan.h"
#include "loaders/scan/record_findings.h"
#include "loaders/values/value_reader.h"

#include <QFileInfo>

namespace ingot {
namespace {

/// More than a sheet holds, and far more than a sender would go through.
constexpr size_t mostRecordsSentBack = 2'000'000;

QString misfitInWords(const MappedColumn &column, const QString &header)
{
    const QString text = column.type.isInteger()    ? Tr::tr("%1 is not a whole number")
                         : column.type.isNumber()   ? Tr::tr("%1 is not a number like the others")
                         : column.type.isTemporal() ? Tr::tr("%1 is not a date like the others")
                                                    : QString();
    return text.isEmpty() ? Tr::tr("%1 does not fit %2").arg(header, column.type.name) : text.arg(header);
}

/// Writes the faulty records of a table's files.
class FaultWriter
{
public:
    FaultWriter(const Mapping &mapping, const RowWriting &write) : m_mapping(mapping), m_write(write)
    {

        for (const MappedColumn &column : mapping.columns) {
            if (column.origin == Origin::Source && column.included && mapping.maskOf(column) != Mask::Drop &&
                !column.key.startsWith(u"_source_updated"))
                m_columns.push_back(&column);
        }
        std::vector<ExportCell> header{{Tr::tr("File").toStdString()},
                                       {Tr::tr("Line").toStdString()},
                                       {.text = Tr::tr("Problem").toStdString(), .isMarked = true}};
        for (const MappedColumn *column : m_columns)
            header.push_back({headerOf(*column).toStdString()});
        write(header);
    }

    void addFile(size_t source, const Examination &examined, const Job &job)
    {
        const Scan &scan = *m_mapping.scans[source];
        const QStringList names = textsOf(m_columns, &MappedColumn::name);
        std::vector<std::pair<QString, QStringList>> faults;
        for (const CheckResult &result : examined.results) {
            const bool fails = result.failed > 0;
            faults.emplace_back(fails ? faultInWords(result.check.rule, names) : QString(),
                                fails ? Rule(result.check.rule, names).columns() : QStringList());
        }
        scan.forRecords(1, scan.records, [&](const Record &record) {
            job.throwIfCancelled();
            QStringList reasons;
            QStringList marked;
            findMisfits(source, record, reasons, marked);
            for (size_t check = 0; check < faults.size(); ++check) {
                if (std::ranges::binary_search(examined.failingRecords[check], record.position.row)) {
                    reasons += faults[check].first;
                    marked += faults[check].second;
                }
            }
            if (!reasons.isEmpty())
                write(source, record, reasons, marked);
        });
    }

private:
    static QString headerOf(const MappedColumn &column)
    {
        return column.header.value_or(QString()).isEmpty() ? column.name : *column.header;
    }

    void findMisfits(size_t source, const Record &record, QStringList &reasons, QStringList &marked) const
    {
        if (record.flaw != Flaw::None) {
            reasons += Tr::tr("the record %1: %2")
                           .arg(describeFlaw(record.flaw), toQString(storableText(startOf(record.raw, 2000))));
            return;
        }
        for (const MappedColumn *column : m_columns) {
            if (fitOf(fieldOf(*column, source, record), column->type, column->readings[source].format) == Fit::None) {
                reasons += misfitInWords(*column, headerOf(*column));
                marked += column->name;
            }
        }
    }

    void write(size_t source, const Record &record, const QStringList &reasons, const QStringList &marked) const
    {
        std::vector<ExportCell> cells{{m_mapping.scans[source]->file.name().toStdString()},
                                      {std::to_string(record.position.line), ExportCell::Kind::Number},
                                      {reasons.join("; ").toStdString()}};
        for (const MappedColumn *column : m_columns) {
            const std::string_view text = fieldOf(*column, source, record).text;
            cells.push_back({.text = text.empty() ? std::nullopt : std::optional(storableText(text)),
                             .isMarked = marked.contains(column->name)});
        }
        m_write(cells);
    }

    const Mapping &m_mapping;
    const RowWriting &m_write;
    std::vector<const MappedColumn *> m_columns;
};

/// The table may have changed since the loads, so what they found decides. Returns what no longer agrees with that.
Messages reconcile(std::vector<Examination> &files, const std::vector<LoadReport> &past)
{
    Messages warnings;
    for (size_t file = 0; file < files.size() && past.size() == files.size(); ++file) {
        for (size_t check = 0; check < files[file].results.size(); ++check) {
            CheckResult &now = files[file].results[check];
            const CheckResult *then = itemWith(
                past[file].checks, [](const CheckResult &result) { return result.check.rule; }, now.check.rule);
            if (then && then->passes()) {
                now = *then;
                files[file].failingRecords[check].clear();
            } else if (then && then->failed && then->failed != now.failed) {
                warnings.push_back(warning(
                    Tr::tr("In load %1, %2 failed for %Ln row(s). As the tables are now, it fails for %3.", nullptr,
                           pluralCount(*then->failed))
                        .arg(QString::number(past[file].loadId), now.check.rule, formatCount(now.failed.value_or(0)))));
            }
        }
    }
    return warnings;
}

/// `past` are the files' loads, if they have had any.
SentBack writeFaults(Ledger &ledger, const TablePlan &plan, ScanCache &cache, const QString &path,
                     const std::vector<LoadReport> &past)
{
    Connection &connection = ledger.connection();
    if (std::ranges::any_of(plan.sources,
                            [&](const SourceFile &file) { return QFileInfo(file.path) == QFileInfo(path); }))
        throw Failure(Tr::tr("%1 is the source itself. Choose another name.").arg(path));
    TableRules rules;
    std::optional<TableInfo> table;
    if (!connection.database()->isYetToBeCreated()) {
        const Transaction transaction(connection, QStringLiteral("READ ONLY"));
        rules = readTableRules(ledger, plan.table);
        table = readTableInfo(ledger, plan.table);
    }
    QString standingRows = QStringLiteral("true");
    if (!past.empty() && table && table->column("_load_id"))
        standingRows = QStringLiteral("t._load_id < '%1'").arg(past.front().groupId);
    else if (!past.empty() && past.front().status == Status::Committed)
        standingRows = QStringLiteral("false");
    // The sender gets the values as they were sent, and so in their columns.
    TablePlan split = plan;
    split.read.raw = false;
    Inspection found(split, rules, scanAllWhole(withTableRules(split, rules), cache, connection.job()));
    connection.job().throwIfCancelled();
    found.mapOnto(plan.read.raw ? std::nullopt : std::move(table));
    found.throwIfUnfit();

    SentBack sent{path};
    std::vector<Examination> files = examine(ledger, found, {}, mostRecordsSentBack + 1, standingRows);
    sent.warnings = reconcile(files, past);
    for (const Examination &file : files) {
        if (std::ranges::any_of(file.failingRecords,
                                [](const auto &records) { return records.size() > mostRecordsSentBack; }))
            throw Failure(Tr::tr("Over %1 records fail one check, which is too many to send back one by one.")
                              .arg(formatCount(mostRecordsSentBack)));
    }
    for (const CheckResult &result : files.front().results) {
        if (!result.failed)
            sent.warnings.push_back(warning(result.message().text));
    }
    sent.records = saveRows(path, connection.job(), [&](const RowWriting &write) {
        FaultWriter writer(found.mapping.value(), write);
        for (size_t source = 0; source < files.size(); ++source)
            writer.addFile(source, files[source], connection.job());
    });
    if (sent.records == 0 && !past.empty() && past.front().error)
        sent.warnings.push_back(
            warning(Tr::tr("No record shows why load %1 did not land. %2")
                        .arg(QString::number(past.front().loadId), past.front().error.value().text)));
    return sent;
}

} // namespace

QString SentBack::summary() const
{
    return records == 0 && !warnings.empty()
               ? Tr::tr("No faulty record could be found, so %1 has only the header.").arg(path)
           : records == 0
               ? Tr::tr("No record fails a check or is rescued, so %1 has only the header.").arg(path)
               : Tr::tr("Saved %Ln record(s) for their sender in %1.", nullptr, pluralCount(records)).arg(path);
}

SentBack sendBack(Ledger &ledger, const TablePlan &plan, ScanCache &cache, const QString &path)
{
    return writeFaults(ledger, plan, cache, path, {});
}

SentBack sendBack(Ledger &ledger, qint64 loadId, const QString &path)
{
    const LoadReport load = ledger.find(loadId);
    if (load.sha256.isEmpty())
        throw Failure(Tr::tr("Load %1 did not get as far as reading its file.").arg(loadId));
    const PastGroup past(ledger, loadId);
    TablePlan plan = past.plan();
    // A check that refused its first load has not become the table's.
    for (const CheckResult &result : load.checks)
        addCheck(plan.checks, {result.check.rule});
    ScanCache cache;
    return writeFaults(ledger, plan, cache, path, ledger.select(loads::ofGroup(load.groupId)));
}

} // namespace ingot
