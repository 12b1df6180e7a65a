#pragma once

#include "loaders/reports/load_report.h"

namespace ingot {

/// A choice among the rows of a ledger. The window runs it through Qt Sql, and the engine through Ledger::select().
struct LoadQuery {
    QString condition; ///< On the ledger's columns. Within it, the ledger itself is called `loads`.

    /// A row of JSON per load, oldest first, for fromLedgerRow().
    QString sql(const QString &schema) const;
};

/// Every question that is asked about past loads.
namespace loads {

/// Where a table's history starts.
enum class Since { Creation, LastReplace };

LoadQuery withId(qint64 loadId);
LoadQuery ofGroup(qint64 groupId);
LoadQuery committedInGroup(qint64 groupId);
LoadQuery latest(int count);
/// The next few after that one, of the table or, without a name, of all.
LoadQuery pageAfter(qint64 loadId, const QString &table);
/// The latest committed loads of a table that still exists.
LoadQuery committedTo(const QString &schema, const QString &table, Since since, int count);
LoadQuery committedFrom(const QString &table, const QStringList &sources);
/// For each path and content of those sources, the latest load that was committed, and the latest that was skipped.
LoadQuery latestFrom(const QString &table, const QStringList &sources);
/// Of those slices, the latest `count` that have a profile, and as many of each of those feeds.
LoadQuery deliveriesLike(const QString &table, const QStringList &feeds, const QStringList &slices, size_t count);
/// Of each table that still exists, the latest committed load of its few latest feeds.
LoadQuery latestOfEachFeed(const QString &schema);
/// Of the same table, and committed.
LoadQuery publishedAfter(const LoadReport &load);
/// The latest load with each set of masks, scope and mask key. Since the creation, undone loads count too.
LoadQuery oneOfEachPrivacy(const QString &table, Since since);
/// Those that have ended, however, without one of these rules, and are not scrubbed yet.
LoadQuery lackingRules(const QString &table, const QStringList &rules, qint64 exceptGroup);

} // namespace loads

/// A table that one group of loads keeps beside its target.
enum class SideTable { KeptRows, Keys, Staging, FormerValues };
/// Such as `_ingot_kept_7`.
QString sideTableName(SideTable purpose, qint64 groupId);

/// SQL for the schemas whose ledger the role can read.
QString ledgerSchemasSql();
/// SQL for the address of each remote file that has landed, and for what its load noted of it.
QString remoteNotesSql(const QString &schema);
/// SQL for the table, the system, the source and the records of what still feeds each table of the schema.
QString standingSourcesSql(const QString &schema);

} // namespace ingot
