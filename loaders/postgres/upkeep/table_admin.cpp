#include "loaders/postgres/upkeep/table_admin.h"

#include "loaders/mapping/ddl.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/originals.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "loaders/postgres/load/space.h"
#include "loaders/values/audit_columns.h"
#include "loaders/values/names.h"

namespace ingot {
TableAdmin::TableAdmin(Ledger &ledger, QString table)
    : m_ledger(ledger), m_connection(ledger.connection()), m_table(std::move(table)),
      m_target(quotedName(ledger.schema(), m_table))
{
}

TableInfo TableAdmin::takeOwnTable()
{
    m_ledger.holdTable(m_table);
    std::optional<TableInfo> table = readTableInfo(m_ledger, m_table);
    const QString name = m_ledger.schema() + u'.' + m_table;
    if (!table)
        throw Failure(Tr::tr("%1 does not exist.").arg(name));
    if (!table->madeByIngot)
        throw refusal(Tr::tr("Ingot did not make %1, and changes only its own tables.").arg(name));
    return std::move(*table);
}

TableInfo TableAdmin::takeUnprotectedTable()
{
    TableInfo table = takeOwnTable();
    if (table.protectedHistory)
        throw refusal(
            Tr::tr("The history of %1.%2 is protected. Lift the protection first.").arg(m_ledger.schema(), m_table));
    return table;
}

QString TableAdmin::describeDrop()
{
    const Transaction transaction(m_connection);
    takeUnprotectedTable();
    const qint64 rows = m_connection.count(m_target);
    return Tr::tr("%1.%2 goes, with its %Ln row(s), its indexes, the rows kept for Undo and any kept originals. Its "
                  "loads stay in the ledger, and any masks and scope stay with its name. This cannot be undone.",
                  nullptr, pluralCount(rows))
        .arg(m_ledger.schema(), m_table);
}

void TableAdmin::drop()
{
    Transaction transaction(m_connection);
    takeUnprotectedTable();
    m_connection.run("DROP TABLE " + m_target);
    m_ledger.dropSideTables(m_table);
    // Deleting originals writes as much log as they are large, so on a full disk the table must make room first.
    if (m_connection.database()->isShortOfSpace()) {
        transaction.commit();
        m_connection.begin();
        m_ledger.holdTable(m_table);
    }
    dropOriginalsOf(m_ledger, m_table);
    transaction.commit();
    reclaimSpace(m_ledger, m_table);
}

void TableAdmin::rename(const QString &newName)
{
    if (newName.isEmpty() || newName.toUtf8().size() > maxNameBytes || newName.startsWith(ownTablePrefix))
        throw refusal(Tr::tr("%1 cannot be a table's name. Use 1 to 63 bytes, not starting with _ingot_.")
                          .arg(quotedValue(newName)));
    Transaction transaction(m_connection);
    takeOwnTable();
    m_ledger.holdTable(newName);
    // The loads move to the new name, and the rules that only they record must stay with the old one too.
    if (const TableRules rules = readTableRules(m_ledger, m_table); rules.privacy.isOn())
        writeTableRules(m_ledger, m_table, rules);
    m_connection.run(QStringLiteral("ALTER TABLE %1 RENAME TO %2").arg(m_target, quotedName(newName)));
    m_ledger.renameTable(m_table, newName);
    redirectChecks(m_ledger, m_table, newName);
    transaction.commit();
}

qint64 TableAdmin::rebuild(const std::map<QString, QString> &typeByColumn, Unfit unfit)
{
    Transaction transaction(m_connection);
    const TableInfo table = takeUnprotectedTable();
    m_connection.lockOutWriters(m_target);
    const qint64 rescued = Retyping(m_ledger, m_table, table).apply(typeByColumn, unfit);
    m_ledger.noteTransaction(m_table);
    transaction.commit();
    return rescued;
}

QString TableAdmin::undoRebuild()
{
    Transaction transaction(m_connection);
    const TableInfo table = takeUnprotectedTable();
    m_connection.lockOutWriters(m_target);
    QString outcome = Retyping(m_ledger, m_table, table).undo();
    m_ledger.noteTransaction(m_table);
    transaction.commit();
    return outcome;
}

void TableAdmin::setProtected(bool isProtected)
{
    Transaction transaction(m_connection);
    takeOwnTable();
    const QString function = refusingFunction(m_ledger.schema());
    if (isProtected && m_connection.run("SELECT to_regproc($1)", {function}).isNull()) {
        m_connection.run(
            QStringLiteral(
                "CREATE FUNCTION %1() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE EXCEPTION USING MESSAGE = "
                "TG_OP || ' refused: the history of ' || TG_TABLE_NAME || ' is protected'; END$$")
                .arg(function));
    }
    // A statement on one partition does not fire its parent's trigger.
    const Rows tables =
        m_connection.run("SELECT $1::regclass UNION SELECT relid FROM pg_partition_tree($1::regclass)", {m_target});
    for (const QString &table : tables.texts()) {
        m_connection.run("DROP TRIGGER IF EXISTS _ingot_protect ON " + table);
        if (isProtected)
            m_connection.run(protectionSql(m_ledger.schema(), table));
    }
    transaction.commit();
}

} // namespace ingot
