#include "loaders/export/send_back.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/export/row_export.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/originals.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "loaders/postgres/load/examination.h"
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
        // Columns that are left out of the table still help the sender to find the record.
        for (const MappedColumn &column : mapping.columns) {
            if (column.origin == Origin::Source && mapping.maskOf(column) != Mask::Drop &&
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
            if (column->included &&
                fitOf(fieldOf(*column, source, record), column->type, column->readings[source].format) == Fit::None) {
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

} // namespace

QString SentBack::summary() const
{
    return records == 0
               ? Tr::tr("No record fails a check or is rescued, so %1 has only the header.").arg(path)
               : Tr::tr("Saved %Ln record(s) for their sender in %1.", nullptr, pluralCount(records)).arg(path);
}

SentBack sendBack(Ledger &ledger, const TablePlan &plan, ScanCache &cache, const QString &path)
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
    // The sender gets the values as they were sent, and so in their columns.
    TablePlan split = plan;
    split.read.raw = false;
    Inspection found(split, rules, cache.scanAll(withTableRules(split, rules), connection.job()));
    connection.job().throwIfCancelled();
    found.mapOnto(plan.read.raw ? std::nullopt : std::move(table));
    found.throwIfUnfit();

    SentBack sent{path};
    const std::vector<Examination> files = examine(ledger, found, {}, mostRecordsSentBack + 1);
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
    return sent;
}

SentBack sendBack(Ledger &ledger, qint64 loadId, const QString &path)
{
    const PastGroup past(ledger, loadId);
    TablePlan plan = past.plan();
    // A check that refused its first load has not become the table's.
    for (const CheckResult &result : ledger.find(loadId).checks)
        addCheck(plan.checks, {result.check.rule});
    ScanCache cache;
    return sendBack(ledger, plan, cache, path);
}

} // namespace ingot
