#include "loaders/postgres/load/space.h"

#include "loaders/postgres/ledger/catalog.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

constexpr qint64 fewestBytesVacuumed = 128 << 10;
// A rewrite shuts readers out, so it must be over in a moment.
constexpr double mostBytesRewritten = 64 << 20;
// A replace holds its rows twice. With a fifth of dead rows on top of this, a table stays within three times its rows.
constexpr double mostSizePerLiveByte = 2.5;
constexpr qint64 mostLogBytesKept = 256 << 20;

// Lasts for the statements that follow it in the same string.
const QString withoutWaiting = QStringLiteral("SET LOCAL lock_timeout = '100ms'; ");

const QString hasManyDeadRows = "pg_stat_get_dead_tuples(c.oid) * 5 > pg_stat_get_live_tuples(c.oid)";

// Of the table, its partitions and what loads change beside them: the name, whether someone is using it, and whether
// it holds the table's rows.
constexpr auto dueTablesQuery = R"(
SELECT c.oid::regclass, EXISTS (SELECT FROM pg_locks WHERE relation = c.oid AND pid <> pg_backend_pid()), is_target
FROM (SELECT to_regclass(%1) AS id, true AS is_target UNION SELECT relid, true FROM pg_partition_tree(to_regclass(%1))
      UNION SELECT to_regclass(name), false FROM unnest(%2::text[]) name) given,
LATERAL (SELECT oid FROM pg_class WHERE oid = id AND relkind = 'r' AND pg_has_role(relowner, 'USAGE') OFFSET 0) c
WHERE CASE WHEN %3 THEN pg_table_size(c.oid) > %4 END)";

// Whether the table may be too large for its rows. It samples 8 MB of scattered pages, since a scan from the start
// would go through all the dead rows, as a vacuum does. That cannot judge partitions, or a table that is mostly long
// values.
constexpr auto oversizeQuery = R"(
SELECT CASE WHEN relkind <> 'r' OR pg_table_size(c.oid) > 2 * pg_relation_size(c.oid) THEN true WHEN %3 THEN
    least(pg_table_size(c.oid), 8e6) > %4 * (SELECT coalesce(sum(pg_column_size(t.*) + 4), 0) FROM ONLY %1 t
                                             TABLESAMPLE SYSTEM (8e8 / greatest(pg_table_size(%2), 8e6))) END
FROM pg_class c WHERE c.oid = %2::regclass)";

bool mayBeOversized(Connection &connection, const QString &name)
{
    return connection
        .run(withoutWaiting +
             QString(oversizeQuery)
                 .arg(name, quotedLiteral(name), hasManyDeadRows, QString::number(mostSizePerLiveByte)))
        .flag();
}

Rows tablesToVacuum(Ledger &ledger, const QString &table, Vacuum due)
{
    QStringList others = ledger.sharedTables();
    QString isDue = hasManyDeadRows;
    if (ledger.connection().database()->isPrivate()) {
        others += QStringList{"pg_class", "pg_attribute", "pg_type", "pg_depend", "pg_statistic"};
        if (due == Vacuum::AlsoIfUncounted)
            isDue += QLatin1String(" OR pg_stat_get_tuples_inserted(c.oid) + pg_stat_get_vacuum_count(c.oid) = 0");
    }
    return ledger.connection().run(withoutWaiting + QString(dueTablesQuery)
                                                        .arg(quotedLiteral(quotedName(ledger.schema(), table)),
                                                             quotedLiteral(arrayParameter(others)), isDue,
                                                             QString::number(fewestBytesVacuumed)));
}

/// A vacuum gives back only the empty end of a table, so one that has lost most of its rows may stay as large as it
/// was.
bool isWorthRewriting(Connection &connection, const QString &name)
{
    // Dead rows that outlived the vacuum would be copied too, and a policy would hide rows from the measuring.
    const Rows stored = connection.run(
        withoutWaiting + QStringLiteral("SELECT pg_table_size(c.oid), reltuples::bigint FROM pg_class c WHERE c.oid = "
                                        "%1::regclass AND NOT (%2) AND NOT row_security_active(c.oid)")
                             .arg(quotedLiteral(name), hasManyDeadRows));
    const qint64 size = stored.number(0, 0);
    const qint64 rows = stored.number(0, 1);
    const auto looksSparse = [&](const QString &liveBytes, const QString &limit) {
        const QString query =
            "SELECT %1 FROM (SELECT pg_column_size(t.*) + 4 AS width FROM ONLY %2 t LIMIT %3) measured";
        const double live = connection.run(withoutWaiting + query.arg(liveBytes, name, limit)).text().toDouble();
        return live <= mostBytesRewritten && static_cast<double>(size) > mostSizePerLiveByte * live;
    };
    if (size <= fewestBytesVacuumed)
        return false;
    // About a megabyte of rows tells whether it is worth measuring them all.
    const qint64 sample = std::max<qint64>(1, (rows << 20) / size);
    return looksSparse(QStringLiteral("avg(width) * %1").arg(rows), QString::number(sample)) &&
           looksSparse(QStringLiteral("sum(width)"), QStringLiteral("ALL"));
}

bool isOwnTable(Ledger &ledger, const QString &table)
{
    const Transaction transaction(ledger.connection());
    ledger.connection().run(withoutWaiting);
    const std::optional<TableInfo> info = readTableInfo(ledger, table);
    return info && info->madeByIngot;
}

void vacuumTables(Ledger &ledger, const QString &table, Vacuum due)
{
    Connection &connection = ledger.connection();
    if (due == Vacuum::IfOversized && !connection.database()->isShortOfSpace() &&
        !mayBeOversized(connection, quotedName(ledger.schema(), table)))
        return;
    const Rows tables = tablesToVacuum(ledger, table, due);
    for (int row = 0; row < tables.size(); ++row) {
        const QString name = tables.text(row, 0);
        const bool isInUse = tables.flag(row, 1);
        // To cut off the empty end, the server would wait five seconds for the readers to leave.
        connection.run(QStringLiteral("VACUUM (SKIP_LOCKED%1) %2").arg(isInUse ? ", TRUNCATE false" : "", name));
        if (!isInUse && tables.flag(row, 2) && isWorthRewriting(connection, name) && isOwnTable(ledger, table))
            connection.run("VACUUM (FULL, SKIP_LOCKED) " + name);
    }
}

/// Only a checkpoint lets the write-ahead log go.
void trimPrivateLog(Connection &connection)
{
    if (connection.database()->isShortOfSpace()) {
        connection.run("CHECKPOINT");
    } else if (connection.run("SELECT pg_current_wal_lsn() - redo_lsn FROM pg_control_checkpoint()").number() >
               mostLogBytesKept) {
        // The timeout ends only the wait, and the checkpoint goes on in the background.
        connection.run("SET LOCAL statement_timeout = '50ms'; CHECKPOINT");
    }
}

} // namespace

void reclaimSpace(Ledger &ledger, const QString &table, Vacuum due)
{
    Connection &connection = ledger.connection();
    if (connection.isOpen())
        succeeds([&] { vacuumTables(ledger, table, due); });
    if (connection.isOpen() && connection.database()->isPrivate())
        succeeds([&] { trimPrivateLog(connection); });
}

void makeRoomForLoad(Ledger &ledger, const QString &table)
{
    // A killed load may have left its staging table.
    if (ledger.connection().database()->isShortOfSpace())
        ledger.prepare();
    reclaimSpace(ledger, table, Vacuum::AlsoIfUncounted);
    if (const DatabasePointer &database = ledger.connection().database(); database->isShortOfSpace())
        throw Failure(stateError("53100", database->adviceOnFullDisk()));
}

} // namespace ingot
