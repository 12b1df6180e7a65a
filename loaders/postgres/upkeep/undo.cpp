#include "loaders/postgres/upkeep/undo.h"

#include "loaders/plan/options.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/extractions.h"
#include "loaders/postgres/ledger/group_rows.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "loaders/postgres/load/guards/cascade_guard.h"
#include "loaders/postgres/load/space.h"
#include "loaders/postgres/upkeep/restoration.h"
#include "loaders/postgres/upkeep/retyping.h"
#include "loaders/values/names.h"

#include <ranges>

namespace ingot {
namespace {

class Undo
{
public:
    Undo(Ledger &ledger, LoadReport load)
        : m_ledger(ledger), m_connection(ledger.connection()), m_load(std::move(load)),
          m_target(quotedName(m_load.schema, m_load.table)),
          m_kept(ledger.sideTable(SideTable::KeptRows, m_load.groupId))
    {
    }

    UndoReport run(LaterEdits edits)
    {
        Transaction transaction(m_connection);
        m_ledger.holdTable(m_load.table);
        m_load = m_ledger.find(m_load.loadId);
        if (m_load.status != Status::Committed)
            throw cannot(
                Tr::tr("its status is %1, so nothing of it stands in the table.").arg(statusName(m_load.status)));
        if (m_load.changes.purged || m_load.changes.scrubbed)
            throw cannot(Tr::tr("what it displaced was dropped when the table got a mask or a scope."));
        UndoReport report{m_ledger.select(loads::committedInGroup(m_load.groupId))};
        const TableInfo table = lockTable();
        planForManyRows(m_connection);
        const bool isLatest = checkLaterLoads(report.loads);
        const QString rows = rowsOfLoads(m_ledger, table, report.loads);
        const qint64 edited = checkRows(table, rows);
        if (edits == LaterEdits::Refuse)
            checkEdits(table, edited);
        m_ledger.noteTransaction(m_load.table);
        report.summary = restoreRows(table, report.loads, rows);
        restoreRules();
        m_connection.run(QStringLiteral("DROP TABLE IF EXISTS %1, %2")
                             .arg(m_kept, m_ledger.sideTable(SideTable::Keys, m_load.groupId)));
        if (isLatest)
            report.summary += restoreStructure(table);
        m_ledger.markUndone(m_load.groupId);
        transaction.commit();
        reclaimSpace(m_ledger, m_load.table, Vacuum::IfOversized);
        for (LoadReport &load : report.loads)
            load.status = Status::Undone;
        return report;
    }

private:
    Failure cannot(const QString &why, Message::Kind kind = Message::Kind::Other) const
    {
        return refusal(Tr::tr("Load %1 cannot be undone: %2").arg(QString::number(m_load.loadId), why),
                       kind == Message::Kind::WouldLoseEdits
                           ? std::vector<Fix>{{Tr::tr("Undo it anyway"), Option::Force}}
                           : std::vector<Fix>(),
                       kind);
    }

    TableInfo lockTable() const
    {
        std::optional<TableInfo> table = readTableInfo(m_ledger, m_load.table);
        if (!table)
            throw cannot(Tr::tr("%1 no longer exists.").arg(m_load.qualifiedName()));
        if (table->protectedHistory)
            throw cannot(
                Tr::tr("the history of %1 is protected. Lift the protection first.").arg(m_load.qualifiedName()));
        m_connection.lockOutWriters(m_target);
        return std::move(*table);
    }

    /// Appends do not stand in each other's way. Returns whether there is no later load at all.
    bool checkLaterLoads(const std::vector<LoadReport> &group) const
    {
        const std::vector<LoadReport> later = m_ledger.select(loads::publishedAfter(m_load));
        for (const LoadReport &other : later | std::views::reverse) {
            // Its mark would keep this load's rows from ever being taken again.
            const bool isContinued = itemWith(group, &LoadReport::loadId, loadContinuedBy(other)) != nullptr;
            if (other.mode != LoadMode::Append || m_load.mode != LoadMode::Append || other.changes.created ||
                isContinued) {
                throw cannot(Tr::tr("the later load %1 (%2, %3) builds on it. Undo that first.")
                                 .arg(QString::number(other.loadId), modeName(other.mode), other.source));
            }
        }
        return later.empty();
    }

    /// Returns how many of them none of Ingot's transactions wrote last. Someone else has edited those.
    qint64 checkRows(const TableInfo &table, const QString &rows) const
    {
        if (rows.isEmpty() || !m_load.changes.writtenRows) {
            throw cannot(
                !m_load.changes.rememberedKey.isEmpty()
                    ? Tr::tr("the keys that it wrote are known only to %1, who loaded it.").arg(m_load.loadedBy)
                    : Tr::tr("%1 has neither _load_id nor a primary key to tell its rows by.")
                          .arg(m_load.qualifiedName()));
        }
        const qint64 written = m_load.changes.writtenRows.value_or(0);
        const Rows found = m_connection.run(
            QStringLiteral("SELECT sum(size), sum(size) FILTER (WHERE writer::text NOT IN (%1)) "
                           "FROM (SELECT %2 AS writer, count(*) AS size FROM %3 t WHERE %4 GROUP BY 1) writers")
                .arg(m_ledger.transactionsSql(m_load.table), table.isHypertable ? "0::int" : "t.xmin", m_target, rows));
        if (const qint64 standing = found.number(); standing != written) {
            throw cannot(Tr::tr("it wrote %1 rows, and %2 now has %3 of it, so the table was changed since.")
                             .arg(formatCount(written), m_load.qualifiedName(), formatCount(standing)));
        }
        if (m_load.changes.keptRows && !canReadSideTable(m_connection, m_kept))
            throw cannot(
                Tr::tr(
                    "the rows that it displaced are kept only for the table's last three such loads, and only for %1.")
                    .arg(m_load.loadedBy));
        return found.number(0, 1);
    }

    void checkEdits(const TableInfo &table, qint64 edited) const
    {
        if (table.isHypertable) {
            throw cannot(
                Tr::tr("a hypertable does not show whether its rows were edited since. Any edits would be lost."),
                Message::Kind::WouldLoseEdits);
        }
        if (edited == 0)
            return;
        throw cannot(Tr::tr("%Ln row(s) of it were written again outside Ingot, or restored from a backup. Any edits "
                            "would be lost.",
                            nullptr, pluralCount(edited)),
                     Message::Kind::WouldLoseEdits);
    }

    /// A mask or a scope that the load lifted binds again. One that it added stays.
    void restoreRules() const
    {
        if (!m_load.changes.liftedRules)
            return;
        TableRules rules = tableRulesFromJson(*m_load.changes.liftedRules);
        const TableRules present = readTableRules(m_ledger, m_load.table);
        rules.tighten({.privacy = present.privacy, .checks = present.checks});
        writeTableRules(m_ledger, m_load.table, rules);
    }

    QString restoreRows(const TableInfo &table, const std::vector<LoadReport> &loads, QString rows) const
    {
        std::optional<Restoration> restoration;
        try {
            if (m_load.changes.keptRows)
                restoration.emplace(m_ledger, table, loads);
        } catch (const Failure &failure) {
            if (failure.status != Status::Refused)
                throw;
            throw cannot(failure.message.text);
        }
        if (restoration)
            rows += QLatin1String(" AND NOT ") + restoration->correctsInPlace();
        CascadeGuard(m_connection, m_target).checkDelete(rows);
        const qint64 removed =
            m_connection.run(QStringLiteral("DELETE FROM %1 t WHERE %2").arg(m_target, rows)).affected();
        const qint64 added = m_load.changes.writtenRows.value_or(0) -
                             (m_load.mode == LoadMode::Upsert ? m_load.changes.keptRows.value_or(0) : 0);
        if (removed != added)
            throw cannot(Tr::tr("it added %1 rows, but %2 would be removed. Look for a trigger or rule on the table.")
                             .arg(formatCount(added), formatCount(removed)));
        const qint64 restored = restoration ? restoration->apply() : 0;
        if (const qint64 kept = m_load.changes.keptRows.value_or(0); restored != kept)
            throw cannot(Tr::tr("only %1 of its %2 displaced rows could be put back.")
                             .arg(formatCount(restored), formatCount(kept)));
        return Tr::tr("%1: %Ln row(s) removed, %2 restored.", nullptr, pluralCount(removed))
            .arg(m_load.qualifiedName(), formatCount(restored));
    }

    /// Structure that others have come to rely on stays, since the rows are back either way.
    QString restoreStructure(const TableInfo &table) const
    {
        const TableChanges &changes = m_load.changes;
        if (changes.created && table.madeByIngot) {
            if (m_connection.findsRows("SELECT FROM " + m_target + " LIMIT 1"))
                return {};
            return u' ' +
                   tryToAlter({"DROP TABLE " + m_target,
                               "DROP TABLE IF EXISTS " + m_ledger.sideTable(SideTable::FormerValues, m_load.groupId)})
                       .value_or(Tr::tr("The load made the table, so it is gone too."));
        }
        QStringList statements;
        QStringList staying;
        // The name may belong to an index of another table.
        const Rows indexes = m_connection.run("SELECT indexrelid::regclass FROM pg_index JOIN pg_class c ON c.oid = "
                                              "indexrelid WHERE indrelid = $1 AND relname = ANY ($2)",
                                              {QString::number(table.oid), arrayParameter(changes.addedIndexes)});
        for (const QString &index : indexes.texts())
            statements += QLatin1String("DROP INDEX ") + index;
        for (const QString &name : table.madeByIngot ? changes.addedColumns : QStringList()) {
            if (table.column(name) && m_connection.count(m_target + " WHERE " + quotedName(name) + " IS NOT NULL") == 0)
                statements += QStringLiteral("ALTER TABLE %1 DROP COLUMN %2").arg(m_target, quotedName(name));
            else if (table.column(name))
                staying += name;
        }

        for (const QString &name : changes.formerComments.keys()) {
            if (table.column(name))
                statements +=
                    QStringLiteral("COMMENT ON COLUMN %1.%2 IS %3")
                        .arg(m_target, quotedName(name), quotedLiteral(changes.formerComments[name].toString()));
        }

        const qsizetype beforeTypes = statements.size();
        for (const QString &name : table.madeByIngot ? changes.formerTypes.keys() : QStringList()) {
            const ColumnInfo *column = table.column(name);
            const QString type = changes.formerTypes[name].toString();
            if (column && isChoosableType(type) &&
                !firstValueChangedBy(m_connection, m_target, *column, SqlType::named(type)))
                statements += QStringLiteral("ALTER TABLE %1 ALTER COLUMN %2 TYPE %3 USING %2::%3")
                                  .arg(m_target, quotedName(name), SqlType::named(type).name);
            else if (column)
                staying += name;
        }
        if (const std::optional<QString> obstacle = statements.isEmpty() ? std::nullopt : tryToAlter(statements))
            return u' ' + *obstacle;
        // Changing a type back writes every row again, under the savepoint's own transaction number.
        if (statements.size() > beforeTypes)
            m_ledger.noteTransaction(m_load.table, QStringLiteral("(SELECT xmin FROM %1 LIMIT 1)").arg(m_target));
        if (staying.isEmpty())
            return {};
        return u' ' + Tr::tr("Other rows have come to need %1, which stays as it is.").arg(staying.join(", "));
    }

    /// Runs all of the statements or none. Returns why none, if so.
    std::optional<QString> tryToAlter(const QStringList &statements) const
    {
        m_connection.run("SAVEPOINT structure");
        try {
            m_connection.run(statements.join(u';'));
        } catch (const ServerFailure &failure) {
            m_connection.run("ROLLBACK TO structure");
            return Tr::tr("The table keeps its present structure: %1").arg(failure.message.text);
        }
        return std::nullopt;
    }

    Ledger &m_ledger;
    Connection &m_connection;
    LoadReport m_load;
    QString m_target;
    QString m_kept;
};

} // namespace

UndoReport undoLoad(Ledger &ledger, qint64 loadId, LaterEdits edits)
{
    return Undo(ledger, ledger.find(loadId)).run(edits);
}

} // namespace ingot
