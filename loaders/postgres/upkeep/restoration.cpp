#include "loaders/postgres/upkeep/restoration.h"

#include "loaders/mapping/column_fill.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

Rows columnsOfTable(Connection &connection, const QString &quotedTable)
{
    return connection.run("SELECT attname, format_type(atttypid, atttypmod), attnum FROM pg_attribute "
                          "WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
                          {quotedTable});
}

bool anyFills(const std::vector<LoadReport> &loads, const QString &column)
{
    return std::ranges::any_of(loads, [&](const LoadReport &load) {
        return std::ranges::count(fillsFromRecord(load.formats), column, &ColumnFill::name) > 0;
    });
}

} // namespace

Restoration::Restoration(Ledger &ledger, const TableInfo &table, const std::vector<LoadReport> &loads)
    : m_connection(ledger.connection()), m_target(quotedName(ledger.schema(), loads.front().table)),
      m_kept(ledger.sideTable(SideTable::KeptRows, loads.front().groupId))
{
    const TableChanges &changes = loads.front().changes;
    const Rows kept = columnsOfTable(m_connection, m_kept);
    // A column keeps its number through a rename, but not through a dump, which also gives the table another oid.
    const QStringList numbers = changes.columnNumbers.split(u' ');
    const bool hasSameNumbers = changes.tableOid == table.oid && numbers.size() == kept.size();
    const Rows present = hasSameNumbers ? columnsOfTable(m_connection, m_target) : Rows();
    QHash<QString, const ColumnInfo *> byNumber;
    for (int index = 0; index < present.size(); ++index)
        byNumber.insert(present.text(index, 2), table.column(present.text(index, 0)));
    for (int index = 0; index < kept.size(); ++index) {
        const QString name = kept.text(index, 0);
        const ColumnInfo *named = table.column(name);
        if (!hasSameNumbers && (!named || named - table.columns.data() != index))
            throw refusal(Tr::tr("the column %1 was renamed or dropped since. Give it its name back first.").arg(name));
        const ColumnInfo *target = hasSameNumbers ? byNumber.value(numbers[index]) : named;
        if (!target && named)
            throw refusal(Tr::tr("the column %1 was dropped and added again since, so it may not be the one that "
                                 "the displaced rows had.")
                              .arg(name));
        m_columns.push_back({name, kept.text(index, 1), target});
    }

    const QStringList &key = changes.upsertKey;
    for (const KeptColumn &column : m_columns) {
        if (!column.target) {
            if (m_connection.findsRows(
                    QStringLiteral("SELECT FROM %1 WHERE %2 IS NOT NULL LIMIT 1").arg(m_kept, quotedName(column.name))))
                throw refusal(
                    Tr::tr("the displaced rows have values in %1, which the table no longer has.").arg(column.name));
            continue;
        }
        requireUnchangedValues(column);
        // An identity column refuses an UPDATE, and needs none unless the load changed it.
        const bool keepsItsValue =
            !key.isEmpty() && !column.target->sequence.isEmpty() && !anyFills(loads, column.name);
        if (key.contains(column.name))
            m_key += column.target->name;
        else if (!column.target->generated && !keepsItsValue)
            m_restored += column.target->name;
    }
}

void Restoration::requireUnchangedValues(const KeptColumn &column) const
{
    if (column.typeName == column.target->typeName || column.target->generated)
        return;
    const QString name = quotedName(column.name);
    const QString advice = Tr::tr("Give the column the type %1 again first.").arg(column.typeName);
    Rows changed;
    try {
        changed = m_connection.run(
            QStringLiteral("SELECT %1::text FROM %2 WHERE %1::%3::%4::text IS DISTINCT FROM %1::text LIMIT 1")
                .arg(name, m_kept, column.target->typeName, column.typeName));
    } catch (const ServerFailure &failure) {
        throw refusal(Tr::tr("%1 is now %2, which the displaced rows do not fit: %3")
                          .arg(column.target->name, column.target->typeName, failure.message.text) +
                      u' ' + advice);
    }
    if (!changed.isEmpty())
        throw refusal(Tr::tr("%1 is now %2, which would change the displaced value %3.")
                          .arg(column.target->name, column.target->typeName, quotedValue(changed.text())) +
                      u' ' + advice);
}

QString Restoration::rowsAsTheTableHasThem() const
{
    QStringList values;
    for (const KeptColumn &column : m_columns) {
        if (column.target && !column.target->generated)
            values += QStringLiteral("%1::%2 AS %3")
                          .arg(quotedName(column.name), column.target->typeName, quotedName(column.target->name));
    }
    return QStringLiteral("(SELECT %1 FROM %2) old").arg(values.join(u','), m_kept);
}

QString Restoration::correctsInPlace() const
{
    return m_key.isEmpty() ? QStringLiteral("false")
                           : QStringLiteral("EXISTS (SELECT FROM %1 WHERE %2)")
                                 .arg(rowsAsTheTableHasThem(), sameKey(m_key, "old", "t"));
}

qint64 Restoration::apply() const
{
    // Corrected rows go back in place, so that rows which refer to them stay valid.
    const QString statement = m_key.isEmpty()
                                  ? QStringLiteral("INSERT INTO %1 (%2) OVERRIDING SYSTEM VALUE SELECT %3 FROM %4%5")
                                  : QStringLiteral("UPDATE %1 t SET (%2) = ROW(%3) FROM %4 WHERE %5");
    return m_connection
        .run(statement.arg(m_target, quotedNames(m_restored), columnsOf("old", m_restored), rowsAsTheTableHasThem(),
                           sameKey(m_key, "old", "t")))
        .affected();
}

} // namespace ingot
