#include "loaders/postgres/load/insertion.h"

#include "loaders/postgres/load/displacement.h"
#include "loaders/postgres/load/parallel_fill.h"
#include "loaders/postgres/load/sending/staged_file.h"
#include "loaders/postgres/load/sending/table_writer.h"
#include "loaders/postgres/load/table_structure.h"

namespace ingot {
namespace {

/// Whether the keys of the new rows have to come from the INSERT, because no query could tell those rows from others.
bool returnsKeys(const LoadContext &load)
{
    return load.remembersKeys() && load.isHypertable();
}

bool copiesDirectly(const LoadContext &load)
{
    // Row security refuses COPY.
    return !returnsKeys(load) && !(load.mapping.existing && load.mapping.existing->rowSecurity) &&
           std::ranges::all_of(load.files, canCopyDirectly);
}

SampleRows firstRowsOf(const FileFill &file)
{
    std::vector<ColumnFill> fills = file.fills;
    std::erase_if(fills, std::mem_fn(&ColumnFill::isAudit));
    SampleRows sample{.columns = textsOf(fills, &ColumnFill::name)};
    file.scan->forRecords(1, sampleRowCount, [&](const Record &record) {
        auto &values = sample.rows.emplace_back();
        for (const ColumnFill &fill : fills) {
            const Field field = fill.field >= 0 ? record.field(static_cast<size_t>(fill.field)) : fill.fixedField();
            const std::optional<std::string> text = fill.origin == Origin::RawPayload
                                                        ? storableText(record.raw)
                                                        : landedValue(field, fill.type, fill.format).text;
            values.push_back(text ? std::optional(QString::fromStdString(*text).left(400)) : std::nullopt);
        }
    });
    return sample;
}

bool canFillInParallel(const LoadContext &load)
{
    // A surrogate id follows the order of the file, which only one connection keeps.
    const TableExtras &extras = load.plan.extras;
    return !load.mapping.existing && !extras.surrogateId && !extras.partitionByIngestionDate && copiesDirectly(load);
}

/// Adds every record to the table, in order. Gives how many rows the server says that it took.
Later<qint64> insertRecords(const LoadContext &load, TableWriter &writer, LoadOutcome &outcome)
{
    if (copiesDirectly(load)) {
        for (size_t index = 0; index < load.files.size(); ++index)
            outcome.files[index].noteInserted(writer.write(load.files[index]));
        return writer.finish();
    }
    StagedFile staged(load.connection, load.files);
    const QString key = returnsKeys(load) ? quotedNames(load.mapping.existing.value().primaryKey) : QString();
    if (!key.isEmpty())
        makePrivateTable(load, SideTable::Keys, "SELECT " + key + " FROM " + load.target() + " WITH NO DATA");
    qint64 taken = 0;
    for (size_t index = 0; index < load.files.size(); ++index) {
        const FileFill &file = load.files[index];
        outcome.files[index].noteInserted(staged.hold(file));
        QString insertion =
            QStringLiteral("INSERT INTO %1 (%2) OVERRIDING SYSTEM VALUE SELECT %3 FROM %4 s")
                .arg(load.target(), quotedNames(file.names()), StagedFile::allValues(file, "s"), StagedFile::table());
        if (!key.isEmpty())
            insertion = QStringLiteral("WITH added AS (%1 RETURNING %2) INSERT INTO %3 TABLE added")
                            .arg(insertion, key, load.sideTable(SideTable::Keys));
        taken += load.connection.run(insertion).affected();
    }
    return [taken] { return taken; };
}

/// Finds the rows that the transaction added, throws unless all are there, and remembers their keys if need be.
Later<QString> askToReadBack(const LoadContext &load)
{
    const std::optional<TableInfo> &existing = load.mapping.existing;
    // A count that needs no column does not take the rows apart.
    const QString anywhere =
        QStringLiteral("%1 t WHERE %2").arg(load.target(), existing ? load.wasWrittenHere("t") : "true");
    // New rows usually lie at the end, which spares a large table the full scan.
    const bool looksAtTheEnd = existing && existing->pages > 256 && load.connection.serverVersion() >= 140000;
    const QString likely =
        looksAtTheEnd ? anywhere + QStringLiteral(" AND t.ctid >= '(%1,0)'").arg(existing->pages - 64) : anywhere;
    return [&load, anywhere, likely, count = load.connection.askInCase("SELECT count(*) FROM " + likely)] {
        const qint64 found = count().number();
        QString written = found == load.records() ? likely : anywhere;
        load.requireAllLanded(load.records(), written == likely ? found : load.connection.count(written));
        if (load.remembersKeys()) {
            makePrivateTable(load, SideTable::Keys,
                             "SELECT " + quotedNames(load.mapping.existing.value().primaryKey) + " FROM " + written);
        }
        return written;
    };
}

} // namespace

LoadOutcome insertFiles(const LoadContext &load, bool purges)
{
    Displacement displacement(load);
    LoadOutcome outcome = displacement.outcome();
    Job &job = load.connection.job();
    load.bookTime(&PhaseSeconds::prepare);
    job.begin(Phase::Copying, load.records());
    const bool isFilled = canFillInParallel(load) && fillInParallel(load, outcome);
    load.bookTime(&PhaseSeconds::copy);

    const Later<TableChanges> prepared = prepareTable(load, isFilled ? load.sideTable(SideTable::Staging) : QString());
    displacement.apply(purges);
    // Near the server, waiting costs nothing, and books the time where it belongs.
    if (!load.connection.isFar())
        load.connection.awaitAll();
    load.bookTime(&PhaseSeconds::prepare);
    TableWriter writer(load.connection, load.target());
    const Later<qint64> inserted = isFilled ? writer.finish() : insertRecords(load, writer, outcome);
    const std::optional<TableInfo> &existing = load.mapping.existing;
    const Later<QString> written = !existing || existing->showsNewRows() ? askToReadBack(load) : Later<QString>();
    const qint64 taken = inserted();
    load.bookTime(&PhaseSeconds::copy);

    job.begin(Phase::Publishing);
    outcome.changes.add(prepared());
    outcome.changes.add(displacement.finish());
    outcome.changes.add(createIndexes(load));
    if (written) {
        outcome.writtenRows = written();
        outcome.changes.writtenRows = load.records();
        for (FileOutcome &file : outcome.files)
            file.rowsReadBack = file.counts.inserted;
    } else {
        load.requireAllLanded(load.records(), taken);
        outcome.changes.writtenRows = existing->isHypertable ? std::optional(taken) : std::nullopt;
    }
    if (existing && outcome.changes.writtenRows && load.remembersKeys())
        outcome.changes.rememberedKey = existing->primaryKey;
    return outcome;
}

LoadOutcome rehearseInsertion(const LoadContext &load)
{
    const Displacement displacement(load);
    LoadOutcome outcome = displacement.outcome();
    load.connection.job().begin(Phase::Copying, load.records());
    std::optional<StagedFile> staged;
    if (!std::ranges::all_of(load.files, canCopyDirectly))
        staged.emplace(load.connection, load.files);
    for (size_t index = 0; index < load.files.size(); ++index) {
        const FileFill &file = load.files[index];
        outcome.files[index].noteInserted(staged ? staged->hold(file) : checkValues(file, load.connection.job()));
    }
    if (SampleRows sample = firstRowsOf(load.files.front()); !sample.rows.empty())
        outcome.samples.push_back(std::move(sample));
    outcome.addSample(SampleRows::Kind::Removed, displacement.sample());
    outcome.comparison = displacement.comparison();
    return outcome;
}

} // namespace ingot
