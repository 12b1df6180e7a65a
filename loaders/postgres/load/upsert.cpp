#include "loaders/postgres/load/upsert.h"

#include "loaders/mapping/ddl.h"
#include "loaders/postgres/load/file_upsert.h"
#include "loaders/postgres/load/table_structure.h"

namespace ingot {
namespace {

/// A query for the table as the load would find it after its DDL, in the columns that the files fill.
QString tableAsFound(const LoadContext &load)
{
    QStringList columns;
    for (const MappedColumn &column : load.mapping.columns) {
        if (column.included)
            columns += load.valueBeforeLoad(column) + QLatin1String(" AS ") + quotedName(column.name);
    }
    for (const QString &name : load.plan.read.flatten ? load.mapping.missing : QStringList())
        columns += quotedName(name);
    for (const ColumnFill &fill : load.files.front().fills) {
        if (isAuditColumn(fill.name))
            columns += (load.mapping.existing ? QString() : QStringLiteral("NULL::%1 AS ").arg(fill.type.name)) +
                       quotedName(fill.name);
    }
    return "SELECT " + columns.join(u',') + (load.mapping.existing ? " FROM " + load.target() : " WHERE false");
}

QString makeStandIn(const LoadContext &load, bool takesRows)
{
    // The dry run's transaction is rolled back, which takes either away.
    load.connection.run(
        QStringLiteral("CREATE TEMP %1 ingot_rehearsal AS %2").arg(takesRows ? "TABLE" : "VIEW", tableAsFound(load)));
    if (!neededIndexes(load.plan, load.mapping).empty()) {
        const Rows twice =
            load.connection.run(QStringLiteral("SELECT concat_ws(', ', %1) FROM ingot_rehearsal WHERE (%1) IS NOT NULL "
                                               "GROUP BY %1 HAVING count(*) > 1 LIMIT 1")
                                    .arg(quotedNames(load.mapping.key)));
        if (!twice.isEmpty())
            throw keyNotUnique(load, quotedValue(twice.text()));
    }
    if (load.files.size() > 1)
        load.connection.run(
            QStringLiteral("CREATE UNIQUE INDEX ON pg_temp.ingot_rehearsal (%1)").arg(quotedNames(load.mapping.key)));
    return QStringLiteral("pg_temp.ingot_rehearsal");
}

/// A later file may change a row again, so the samples of several files compare the table with the finished stand-in.
void addNetSamples(const LoadContext &load, LoadOutcome &outcome)
{
    QStringList names;
    for (const MappedColumn &column : load.mapping.columns) {
        if (column.included && column.origin != Origin::ExtractedAt)
            names += column.name;
    }
    const QString before = columnsOf("t", names);
    const QString after = columnsOf("r", names);
    const QString pairs =
        "ingot_rehearsal r LEFT JOIN (" + tableAsFound(load) + ") t ON " + sameKey(load.mapping.key, "t", "r");
    const QString oldKey = columnsOf("t", load.mapping.key);
    const QString added =
        QStringLiteral("SELECT %1 FROM %2 WHERE (%3) IS NULL AND (%4) IS NOT NULL LIMIT %5")
            .arg(after, pairs, oldKey, columnsOf("r", load.mapping.key), QString::number(sampleRowCount));
    const QString changed =
        QStringLiteral("SELECT pair.* FROM %1, LATERAL (SELECT %2 UNION ALL SELECT %3 OFFSET 0) pair "
                       "WHERE (%4) IS NOT NULL AND ROW(%2)::text <> ROW(%3)::text LIMIT %5")
            .arg(pairs, before, after, oldKey, QString::number(2 * sampleRowCount));
    outcome.addSample(SampleRows::Kind::New, load.connection.run(added));
    outcome.addSample(SampleRows::Kind::Changed, load.connection.run(changed));
}

/// Into a new table, a file whose keys are distinct is a plain copy, and building the index proves that they are.
bool copiedAsItIs(const LoadContext &load, LoadOutcome &outcome)
{
    const FileFill &file = load.files.front();
    const auto hasValue = [&](const QString &name) {
        return file.find(name) && (!file.find(name)->isFixed() || file.find(name)->fixedText);
    };
    if (!canCopyDirectly(file) || !std::ranges::all_of(load.mapping.key, hasValue) || repeatsKeysEarly(file))
        return false;
    TableWriter writer(load.connection, load.target());
    const RescueTally rescues = writer.write(file).rescues;
    writer.finish()();
    load.connection.post("SAVEPOINT distinct_keys");
    try {
        outcome.changes.add(createIndexes(load));
    } catch (const Failure &failure) {
        if (failure.status != Status::Refused)
            throw;
        load.connection.run("ROLLBACK TO distinct_keys; RELEASE distinct_keys; TRUNCATE " + load.target());
        return false;
    }
    const qint64 found = load.connection.run("RELEASE distinct_keys; SELECT count(*) FROM " + load.target()).number();
    load.requireAllLanded(file.scan->keptRecords(), found);
    outcome.files.push_back({{.inserted = found}, rescues, found});
    load.connection.job().advance((stepsPerRecord - 1) * file.scan->records, 0);
    return true;
}

StagedFile makeStage(const LoadContext &load)
{
    StagedFile staged(load.connection, load.files);
    load.connection.post(
        QStringLiteral("CREATE TEMP TABLE ingot_delta (LIKE %1, _ingot_new boolean, _ingot_place tid) ON COMMIT DROP; "
                       "CREATE TEMP TABLE ingot_repeats (LIKE %1) ON COMMIT DROP; "
                       "SET LOCAL work_mem = '128MB'; SET LOCAL random_page_cost = 1.1")
            .arg(StagedFile::table()));
    return staged;
}

/// For the files that have no outcome yet.
void upsertThroughStage(const LoadContext &load, LoadOutcome &outcome)
{
    StagedFile staged = makeStage(load);
    for (const FileFill &file : std::span(load.files).subspan(outcome.files.size())) {
        FileUpsert upsert(load, file, load.target());
        upsert.compare(staged);
        Later<Rows> kept;
        if (upsert.outcome().counts.updated > 0) {
            if (!outcome.changes.keptRows)
                makePrivateTable(load, SideTable::KeptRows, "TABLE " + load.target() + " WITH NO DATA");
            kept = upsert.keepOldRows();
        }
        upsert.write(!load.isHypertable());
        if (kept)
            outcome.changes.add({.keptRows = kept().affected()});
        if (load.remembersKeys())
            upsert.rememberKeys();
        // An index is built faster over the first file's rows than it grows with them.
        if (!load.mapping.existing && outcome.files.empty())
            outcome.changes.add(createIndexes(load));
        outcome.files.push_back(upsert.outcome());
    }
}

} // namespace

LoadOutcome upsertFiles(const LoadContext &load)
{
    const Later<TableChanges> prepared = prepareTable(load);
    LoadOutcome outcome;
    outcome.changes.upsertKey = load.mapping.key;
    load.bookTime(&PhaseSeconds::prepare);
    if (load.remembersKeys()) {
        const QString keys = "SELECT " + quotedNames(load.mapping.key) + " FROM " + load.target();
        makePrivateTable(load, SideTable::Keys, keys + " WITH NO DATA");
        outcome.changes.rememberedKey = load.mapping.key;
    }
    if (load.mapping.existing)
        outcome.changes.add(createIndexes(load));

    Job &job = load.connection.job();
    job.begin(Phase::Copying, stepsPerRecord * load.records());
    // A copy that was taken back is no progress.
    if (!load.mapping.existing && !copiedAsItIs(load, outcome))
        job.begin(Phase::Copying, stepsPerRecord * load.records());
    if (outcome.files.size() < load.files.size())
        upsertThroughStage(load, outcome);
    outcome.changes.add(prepared());
    outcome.changes.writtenRows = outcome.changes.keptRows.value_or(0);
    for (const FileOutcome &file : outcome.files)
        outcome.changes.add({.writtenRows = file.counts.inserted});
    load.bookTime(&PhaseSeconds::copy);
    return outcome;
}

LoadOutcome rehearseUpsert(const LoadContext &load)
{
    // A later file has to meet the rows of an earlier one, and only writing a value runs the checks of a domain.
    const bool writes = load.files.size() > 1 ||
                        std::ranges::any_of(load.files.front().fills,
                                            [](const ColumnFill &fill) { return fill.declaredType != fill.type.name; });
    StagedFile staged = makeStage(load);
    const QString table = makeStandIn(load, writes);
    load.connection.job().begin(Phase::Copying, (writes ? stepsPerRecord : stepsPerRecord - 1) * load.records());
    LoadOutcome outcome;
    for (const FileFill &file : load.files) {
        FileUpsert upsert(load, file, table);
        upsert.compare(staged);
        if (load.files.size() == 1)
            upsert.addSamplesTo(outcome);
        if (writes)
            upsert.write(false);
        outcome.files.push_back(upsert.outcome());
    }
    if (load.files.size() > 1)
        addNetSamples(load, outcome);
    return outcome;
}

} // namespace ingot
