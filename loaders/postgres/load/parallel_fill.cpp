#include "loaders/postgres/load/parallel_fill.h"

#include "loaders/base/parallel.h"
#include "loaders/mapping/ddl.h"
#include "loaders/postgres/load/sending/table_writer.h"

#include <ranges>

namespace ingot {
namespace {

constexpr qint64 leastParallelBytes = 6 << 20;
// A second connection costs ten round trips, and helps only if the link outruns one server process.
constexpr qint64 leastParallelBytesIfFar = 200 << 20;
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
    if (bytes < (load.connection.isFar() ? leastParallelBytesIfFar : leastParallelBytes))
        return 1;
    // Another machine's cores are unknown, and others use them too.
    return load.connection.isOnThisMachine() ? std::min<size_t>(coreCount(), 4) : 2;
}

bool foreseesRescues(const LoadContext &load)
{
    // A time's zone offset is rescued too, and counts as no misfit.
    const auto mayBeRescued = [](const MappedColumn &column) {
        return column.included && column.origin == Origin::Source &&
               (column.misfits.count > 0 || column.type.kind == SqlType::Kind::TimestampTz);
    };
    return std::ranges::any_of(load.mapping.columns, mayBeRescued) ||
           std::ranges::any_of(load.mapping.scans, [](const ScanPointer &scan) { return scan->flawedRecords() > 0; });
}

/// The audit columns that are the same in every row are not sent. The last ones are added after the rows, with a
/// default that the server keeps once for all of them. The others have a default while the table is filled.
class SharedColumns
{
public:
    SharedColumns(const LoadContext &load, bool mayAddLater) : m_files(load.files)
    {
        bool isAtTheEnd = mayAddLater && !load.files.front().isPlain && !foreseesRescues(load);
        for (const AuditColumn &column : auditColumns | std::views::reverse) {
            const ColumnFill &fill = *load.files.front().find(column.name);
            const auto agrees = [&](const FileFill &file) { return file.find(fill.name)->fixedText == fill.fixedText; };
            const bool isRescued = column.origin == Origin::Rescued;
            const bool isShared = isRescued ? isAtTheEnd : fill.isFixed() && std::ranges::all_of(load.files, agrees);
            isAtTheEnd = isAtTheEnd && isShared;
            if (!isShared)
                continue;
            const QString name = quotedName(fill.name);
            const QString value = fill.fixedText ? quotedLiteral(toQString(*fill.fixedText)) : QStringLiteral("NULL");
            if (isAtTheEnd) {
                m_addedLater += fill.name;
                m_adding.prepend(QStringLiteral("ADD %1 %2 DEFAULT %3").arg(name, column.type, value));
            } else {
                m_setting += QStringLiteral("ALTER %1 SET DEFAULT %2").arg(name, value);
            }
            m_dropping += QStringLiteral("ALTER %1 DROP DEFAULT").arg(name);
            for (FileFill &file : m_files) {
                std::erase_if(file.fills, [&](const ColumnFill &other) { return other.name == fill.name; });
                file.expectsNoRescue = file.expectsNoRescue || isRescued;
            }
        }
    }

    const FileFill &restOf(size_t file) const { return m_files[file]; }
    const QStringList &addedLater() const { return m_addedLater; }
    QString sqlBefore(const QString &table) const { return altering(table, m_setting); }
    QString sqlAfter(const QString &table) const { return altering(table, m_adding) + altering(table, m_dropping); }

private:
    static QString altering(const QString &table, const QStringList &changes)
    {
        return changes.isEmpty() ? QString() : QStringLiteral("ALTER TABLE %1 %2;").arg(table, changes.join(u','));
    }

    std::vector<FileFill> m_files;
    QStringList m_addedLater;
    QStringList m_setting;
    QStringList m_adding;
    QStringList m_dropping;
};

} // namespace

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
    Connection &creator = *helpers.front();
    // Logical replication would not see the values of a column that is added later.
    const SharedColumns shared(load, creator.run("SELECT current_setting('wal_level') <> 'logical'").flag());
    creator.post(createTableSql(load.plan, load.mapping, staging, shared.addedLater()) + u';' +
                 shared.sqlBefore(staging));
    Ledger(creator, load.plan.schema).noteStagingTable(load.groupId);
    creator.commit();
    if (!creator.tryBegin())
        helpers.erase(helpers.begin());

    std::vector<TableWriter> writers{TableWriter(load.connection, staging)};
    for (const auto &helper : helpers) {
        outcome.changes.transactions +=
            helper->run("SET LOCAL statement_timeout = 0; SELECT pg_current_xact_id()::xid").text();
        writers.emplace_back(*helper, staging);
    }

    const std::vector<Piece> pieces = piecesOf(load);
    std::mutex tallies;
    forEachInParallel(pieces.size(), writers.size(), [&](size_t index, size_t worker) {
        const Piece &piece = pieces[index];
        const Encoded sent = writers[worker].write(shared.restOf(piece.file), piece.firstRow, piece.count);
        const std::scoped_lock lock(tallies);
        outcome.files[piece.file].noteInserted(sent);
    });
    forEachInParallel(writers.size(), writers.size(),
                      [&](size_t index, size_t /*worker*/) { writers[index].finish()(); });
    for (const auto &helper : helpers)
        helper->commit();
    load.connection.post(shared.sqlAfter(staging));
    return true;
}

} // namespace ingot
