#include "loaders/postgres/load/load_context.h"

#include "loaders/postgres/ledger/group_rows.h"

namespace ingot {

QString LoadContext::valueBeforeLoad(const MappedColumn &column) const
{
    if (column.change == MappedColumn::Change::None)
        return quotedName(column.name);
    return (column.change == MappedColumn::Change::Added ? QStringLiteral("NULL") : quotedName(column.name)) +
           QLatin1String("::") + column.type.name;
}

QString LoadContext::wasWrittenHere(const QString &alias) const
{
    // A hypertable's compressed chunks have no xmin.
    if (isHypertable() && remembersKeys()) {
        return QStringLiteral("EXISTS (SELECT FROM %1 k WHERE %2)")
            .arg(sideTable(SideTable::Keys), sameKey(mapping.key, "k", alias));
    }
    // In someone else's table, `_load_id` may hold numbers of their own. In Ingot's, changing a column's type writes
    // every row again, so there the transaction's number does not tell.
    const bool rewritesAllRows = std::ranges::any_of(mapping.columns, [](const MappedColumn &column) {
        return column.included && column.change == MappedColumn::Change::Retyped;
    });
    if (!isHypertable() && (!mapping.mayAlterTable() || !rewritesAllRows))
        return alias + QLatin1String(".xmin = pg_current_xact_id()::xid");
    return alias + u'.' + hasLoadIdOf(files);
}

bool LoadContext::remembersKeys() const
{
    return mapping.existing && mapping.existing->readable && !mapping.existing->column("_load_id") &&
           !(mapping.existing->primaryKey.isEmpty() && mapping.key.isEmpty());
}

void LoadContext::requireAllLanded(qint64 sent, qint64 found) const
{
    if (sent != found) {
        throw Failure(
            Tr::tr("%1 rows were sent, but %2 holds %3 of them, so the load was taken back. Look for a trigger or "
                   "rule on the table.")
                .arg(formatCount(sent), plan.qualifiedName(), formatCount(found)));
    }
}

void LoadOutcome::addSample(SampleRows::Kind kind, const Rows &rows)
{
    SampleRows sample{kind};
    for (int column = 0; column < rows.columnCount(); ++column)
        sample.columns += rows.columnName(column);
    for (int row = 0; row < rows.size(); ++row) {
        auto &values = sample.rows.emplace_back();
        for (int column = 0; column < rows.columnCount(); ++column)
            values.push_back(rows.isNull(row, column) ? std::nullopt : std::optional(rows.text(row, column).left(400)));
    }
    if (!sample.rows.empty() && std::ranges::find(samples, kind, &SampleRows::kind) == samples.end())
        samples.push_back(std::move(sample));
}

} // namespace ingot
