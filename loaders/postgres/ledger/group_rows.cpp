#include "loaders/postgres/ledger/group_rows.h"

namespace ingot {

QString rowsOfLoads(Ledger &ledger, const TableInfo &table, std::span<const LoadReport> loads)
{
    const QStringList remembered = loads.front().changes.rememberedKey;
    if (remembered.isEmpty())
        return table.column("_load_id") ? "t." + hasLoadIdOf(loads) : QString();
    const QString keys = ledger.sideTable(SideTable::Keys, loads.front().groupId);
    if (!canReadSideTable(ledger.connection(), keys))
        return {};
    return QStringLiteral("EXISTS (SELECT FROM %1 k WHERE %2)").arg(keys, sameKey(remembered, "k", "t"));
}

void planForManyRows(Connection &connection)
{
    connection.post("SET LOCAL enable_nestloop = off; SET LOCAL work_mem = '128MB'");
}

bool canReadSideTable(Connection &connection, const QString &quotedTable)
{
    constexpr auto isOwned = "SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = to_regclass($1)";
    return connection.run(isOwned, {quotedTable}).flag();
}

} // namespace ingot
