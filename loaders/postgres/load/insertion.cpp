#include "loaders/postgres/load/insertion.h"

#include "loaders/base/parallel.h"
#include "loaders/mapping/ddl.h"
#include "loaders/postgres/load/copy_writer.h"
#include "loaders/postgres/load/displacement.h"
#include "loaders/postgres/load/staged_file.h"
#include "loaders/postgres/load/table_structure.h"

namespace ingot {
namespace {

constexpr qint64 leastParallelBytes = 6 << 20;
constexpr size_t indexStepsPerPiece = 4;

struct Piece {
    size_t file;
    qint64 firstRow;
    qint64 count;
};

std::vector<Piece> piecesOf(const LoadContext &load)
{
    std::vector<Piece> pieces;
    for (size_t file = 0; file < load.files.size(); ++file) {
        const Scan &scan = *load.files[file].scan;
        for (size_t step = 0; step < scan.index.size(); step += indexStepsPerPiece) {
            const size_t next = step + indexStepsPerPiece;
            const qint64 end = next < scan.index.size() ? scan.index[next].row : scan.records + 1;
            pieces.push_back({file, scan.index[step].row, end - scan.index[step].row});
        }
    }
    return pieces;
}

size_t connectionCount(const LoadContext &load)
{
    if (const int given = forcedConnections(); given > 0)
        return static_cast<size_t>(given);
    const qint64 bytes = sumOf(load.files, [](const FileFill &file) { return file.scan->index.back().byteOffset; });
    if (bytes < leastParallelBytes)
        return 1;
    // Another machine's cores are unknown, and others use them too.
    return load.connection.isLocal() ? std::min<size_t>(coreCount(), 4) : 2;
}

/// The server fills a column from its default faster than it reads one. So while a staging table is filled, the audit
/// columns that are the same in every row are defaults.
struct SharedDefaults {
    explicit SharedDefaults(const LoadContext &load) : remaining(load.files)
    {
        for (const ColumnFill &fill : load.files.front().fills) {
            const auto agrees = [&](const FileFill &file) { return file.find(fill.name)->fixedText == fill.fixedText; };
            if (!fill.isFixed() || !isAuditColumn(fill.name) || !std::ranges::all_of(load.files, agrees))
                continue;
            const QString value = fill.fixedText ? quotedLiteral(toQString(*fill.fixedText)) : QStringLiteral("NULL");
            setting += QStringLiteral("ALTER %1 SET DEFAULT %2").arg(quotedName(fill.name), value);
            dropping += QStringLiteral("ALTER %1 DROP DEFAULT").arg(quotedName(fill.name));
            for (FileFill &file : remaining)
                std::erase_if(file.fills, [&](const ColumnFill &other) { return other.name == fill.name; });
        }
    }

    static QString sql(const QString &table, const QStringList &changes)
    {
        return changes.isEmpty() ? QString() : QStringLiteral("ALTER TABLE %1 %2").arg(table, changes.join(u','));
    }

    std::vector<FileFill> remaining;
    QStringList setting;
    QStringList dropping;
};

/// Whether the keys of the new rows have to come from the INSERT, because no query could tell those rows from others.
bool returnsKeys(const LoadContext &load)
{
    return load.remembersKeys() && load.isHypertable();
}

void noteSent(FileOutcome &file, const Encoded &sent)
{
    file.counts.inserted += sent.rows;
    file.rescues.add(sent.rescues);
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

bool shouldFillInParallel(const LoadContext &load)
{
    // A surrogate id follows the order of the file, which only one connection keeps.
    const TableExtras &extras = load.plan.extras;
    return !load.mapping.existing && !extras.surrogateId && !extras.partitionByIngestionDate && copiesDirectly(load) &&
           connectionCount(load) > 1;
}

/// Fills the staging table over several connections, unless there is no second one. The transaction then renames that
/// table, which is the one way for them to publish together without writing every row twice.
bool fillInParallel(const LoadContext &load, LoadOutcome &outcome)
{
    std::vector<std::unique_ptr<Connection>> helpers;
    for (size_t count = connectionCount(load); count > 1; --count) {
        auto helper = std::make_unique<Connection>(load.connection.database(), load.connection.job());
        // A server that has no connection to spare is no reason to fail.
        if (!helper->tryBegin())
            break;
        helpers.push_back(std::move(helper));
    }
    if (helpers.empty())
        return false;

    const QString staging = load.sideTable(SideTable::Staging);
    const SharedDefaults defaults(load);
    Connection &creator = *helpers.front();
    creator.run(createTableSql(load.plan, load.mapping, staging) + u';' +
                SharedDefaults::sql(staging, defaults.setting));
    Ledger(creator, load.plan.schema).noteStagingTable(load.groupId);
    creator.commit();
    if (!creator.tryBegin())
        helpers.erase(helpers.begin());

    std::vector<CopyWriter> writers{CopyWriter(load.connection, staging)};
    for (const auto &helper : helpers) {
        outcome.changes.transactions +=
            helper->run("SET LOCAL statement_timeout = 0; SELECT pg_current_xact_id()::xid").text();
        writers.emplace_back(*helper, staging);
    }

    const std::vector<Piece> pieces = piecesOf(load);
    std::mutex tallies;
    forEachInParallel(pieces.size(), writers.size(), [&](size_t index, size_t worker) {
        const Piece &piece = pieces[index];
        const Encoded sent = writers[worker].write(defaults.remaining[piece.file], piece.firstRow, piece.count);
        const std::scoped_lock lock(tallies);
        noteSent(outcome.files[piece.file], sent);
    });
    for (CopyWriter &writer : writers)
        writer.finish();
    for (const auto &helper : helpers)
        helper->commit();
    load.connection.run(SharedDefaults::sql(staging, defaults.dropping));
    return true;
}

/// Adds every record to the table, in order. Returns how many rows the server says that it took.
qint64 insertRecords(const LoadContext &load, LoadOutcome &outcome)
{
    if (copiesDirectly(load)) {
        CopyWriter writer(load.connection, load.target());
        for (size_t index = 0; index < load.files.size(); ++index)
            noteSent(outcome.files[index], writer.write(load.files[index]));
        return writer.finish();
    }
    StagedFile staged(load.connection, load.files);
    const QString key = returnsKeys(load) ? quotedNames(load.mapping.existing.value().primaryKey) : QString();
    if (!key.isEmpty())
        makePrivateTable(load, SideTable::Keys, "SELECT " + key + " FROM " + load.target() + " WITH NO DATA");
    qint64 taken = 0;
    for (size_t index = 0; index < load.files.size(); ++index) {
        const FileFill &file = load.files[index];
        noteSent(outcome.files[index], staged.hold(file));
        QString insertion =
            QStringLiteral("INSERT INTO %1 (%2) OVERRIDING SYSTEM VALUE SELECT %3 FROM %4 s")
                .arg(load.target(), quotedNames(file.names()), StagedFile::allValues(file, "s"), StagedFile::table());
        if (!key.isEmpty())
            insertion = QStringLiteral("WITH added AS (%1 RETURNING %2) INSERT INTO %3 TABLE added")
                            .arg(insertion, key, load.sideTable(SideTable::Keys));
        taken += load.connection.run(insertion).affected();
    }
    return taken;
}

/// Finds the rows that the transaction added, throws unless all are there, and remembers their keys if need be.
QString readBack(const LoadContext &load)
{
    const std::optional<TableInfo> &existing = load.mapping.existing;
    // A count that needs no column does not take the rows apart.
    QString written = QStringLiteral("%1 t WHERE %2").arg(load.target(), existing ? load.wasWrittenHere("t") : "true");
    qint64 found = -1;
    // New rows usually lie at the end, which spares a large table the full scan.
    if (existing && existing->pages > 64 && load.connection.serverVersion() >= 140000) {
        const QString atTheEnd = written + QStringLiteral(" AND t.ctid >= '(%1,0)'").arg(existing->pages - 64);
        if (found = load.connection.count(atTheEnd); found == load.records())
            written = atTheEnd;
    }
    if (found != load.records())
        found = load.connection.count(written);
    load.requireAllLanded(load.records(), found);
    if (existing && load.remembersKeys())
        makePrivateTable(load, SideTable::Keys, "SELECT " + quotedNames(existing->primaryKey) + " FROM " + written);
    return written;
}

} // namespace

LoadOutcome insertFiles(const LoadContext &load, bool purges)
{
    Displacement displacement(load);
    LoadOutcome outcome = displacement.outcome();
    Job &job = load.connection.job();
    load.bookTime(&PhaseSeconds::prepare);
    job.begin(Phase::Copying, load.records());
    const bool isFilled = shouldFillInParallel(load) && fillInParallel(load, outcome);
    load.bookTime(&PhaseSeconds::copy);

    outcome.changes.add(prepareTable(load, isFilled ? load.sideTable(SideTable::Staging) : QString()));
    outcome.changes.add(displacement.apply(purges));
    load.bookTime(&PhaseSeconds::prepare);
    const qint64 taken = isFilled ? 0 : insertRecords(load, outcome);
    load.bookTime(&PhaseSeconds::copy);

    job.begin(Phase::Publishing);
    displacement.finish();
    outcome.changes.add(createIndexes(load));
    const std::optional<TableInfo> &existing = load.mapping.existing;
    if (!existing || existing->showsNewRows()) {
        outcome.writtenRows = readBack(load);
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
        noteSent(outcome.files[index], staged ? staged->hold(file) : checkValues(file, load.connection.job()));
    }
    if (SampleRows sample = firstRowsOf(load.files.front()); !sample.rows.empty())
        outcome.samples.push_back(std::move(sample));
    outcome.addSample(SampleRows::Kind::Removed, displacement.sample());
    outcome.comparison = displacement.comparison();
    return outcome;
}

} // namespace ingot
