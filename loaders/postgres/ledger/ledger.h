#pragma once

#include "loaders/postgres/client/array_parameter.h"
#include "loaders/postgres/client/connection.h"
#include "loaders/postgres/ledger/load_query.h"

#include <span>

namespace ingot {

/// One schema's `_ingot_loads`, over a connection that outlives this. Everything throws Failure.
class Ledger
{
public:
    Ledger(Connection &connection, QString schema) : m_connection(connection), m_schema(std::move(schema)) {}

    /// Throws if a later Ingot made it.
    bool exists() { return askIfExists()(); }
    Later<bool> askIfExists();
    /// Makes the schema and the ledger if need be, and clears up after loads that were killed.
    void prepare();

    /// Asks now what prepare() will have to know, unless there is no ledger yet.
    void askAboutAbandoned();

    /// Does what prepare() does. Then numbers the loads, and commits them as running, so that even a kill leaves a
    /// trace. They have their numbers once the result is called.
    Later<void> open(std::vector<LoadReport> &loads);
    /// Shows, for the rest of the transaction, that the group is alive. It waits for whoever else holds it. Group 0 is
    /// the one that open() is numbering in the same round trip.
    void holdGroup(qint64 groupId);
    /// Keeps every other Ingot away from the table for the rest of the transaction.
    void holdTable(const QString &table);
    /// Within a transaction.
    void write(const std::vector<LoadReport> &loads);
    /// Notes that rows of the table which bear this transaction's number were written by Ingot, and not by hand.
    void noteTransaction(const QString &table, const QString &number = QStringLiteral("pg_current_xact_id()::xid"));
    /// Notes the group's staging table, which clean-up may drop if the group's load never ends.
    void noteStagingTable(qint64 groupId);
    void dropStagingTable(qint64 groupId);

    /// Whether one of Ingot's shared tables, such as `_ingot_originals`, exists in the schema.
    bool hasTable(const char *table);
    /// Makes it first, if need be, from SQL in which %1 is its name. Returns that quoted name.
    QString requireTable(const char *table, const QString &definition);
    /// The text, with each character that the database's encoding lacks written as `escape` and four hex digits.
    QString storable(const QString &text, QStringView escape = u"\\u");

    /// Oldest first.
    std::vector<LoadReport> select(const LoadQuery &query);
    LoadReport find(qint64 loadId);
    /// The group that made the table as it stands.
    qint64 creatingGroupOf(const QString &table);
    /// Names the last load that purged the table or brought a new mask or scope; empty if there is none.
    QString lastPurgeOf(const QString &table);
    /// SQL for the numbers, as text, of the transactions by which Ingot wrote to the table.
    QString transactionsSql(const QString &table) const;

    void markUndone(qint64 groupId);
    void renameTable(const QString &table, const QString &newName);
    /// Drops the kept rows, keys and former values of all the table's loads but one group's. Returns false if some
    /// belong to other roles.
    bool dropSideTables(const QString &table, qint64 exceptGroup = 0);
    /// For a load that is about to keep rows. Calling the result, before write(), drops those kept from all but the
    /// table's last two earlier loads that kept any.
    Later<void> askForOldKeptRows(const QString &table);
    /// The quoted names of the tables that all loads write to.
    QStringList sharedTables() const;

    const QString &schema() const { return m_schema; }
    /// Only for this folder, which alone knows the columns.
    QString name() const;
    /// Quoted.
    QString sideTable(SideTable purpose, qint64 groupId) const;
    Connection &connection() const { return m_connection; }

private:
    void create();
    Later<bool> askToDropOwned(const QString &groups, const QString &table, bool withKeys);
    void clearAbandoned();
    /// For a new table that all roles share, and in which policies keep their rows apart.
    void bindOwnerToPolicies(const QString &quotedTable);
    QString asJson(std::span<const LoadReport> loads);
    QString groupLockKey(const QString &groupId) const;

    Connection &m_connection;
    QString m_schema;
    bool m_wasFound = false;
    Later<Rows> m_abandoned;
    QString m_encoding; ///< Known once exists() has been asked.
};

} // namespace ingot
