#include "loaders/postgres/load/guards/cascade_guard.h"

namespace ingot {
namespace {

// A row per foreign key. The last two tell whether a delete, and an update, cascades, sets NULL or sets a default.
constexpr auto referencesQuery = R"(
SELECT conname, conrelid::regclass, has_table_privilege(conrelid, 'SELECT') AND NOT row_security_active(conrelid),
       conrelid = to_regclass($1), pairs.matches, pairs.columns,
       confdeltype IN ('c', 'n', 'd'), confupdtype IN ('c', 'n', 'd')
FROM pg_constraint, LATERAL (
    SELECT string_agg(format('child.%I = gone.%I', c.attname, p.attname), ' AND '), string_agg(p.attname, chr(1))
    FROM unnest(conkey, confkey) k (c, p)
    JOIN pg_attribute c ON c.attrelid = conrelid AND c.attnum = k.c
    JOIN pg_attribute p ON p.attrelid = confrelid AND p.attnum = k.p) pairs (matches, columns)
WHERE contype = 'f' AND (confrelid = to_regclass($1) OR confrelid IN (SELECT relid FROM pg_partition_tree(to_regclass($1)))))";

} // namespace

CascadeGuard::CascadeGuard(Connection &connection, QString quotedTable)
    : m_connection(connection), m_table(std::move(quotedTable)),
      m_references(connection.askInCase(referencesQuery, {m_table}))
{
}

void CascadeGuard::check(Action action, const std::function<QString(const QStringList &)> &affected) const
{
    const Rows references = m_references();
    for (int row = 0; row < references.size(); ++row) {
        if (!references.flag(row, action == Action::Delete ? 6 : 7))
            continue;
        const QString condition = affected(references.text(row, 5).split(QChar(1)));
        // Rows that refer to their own table are safe where they are deleted, and so kept, themselves.
        const QString children =
            references.flag(row, 3) && action == Action::Delete
                ? QStringLiteral("(SELECT * FROM %1 t WHERE (%2) IS NOT TRUE)").arg(m_table, condition)
                : references.text(row, 1);
        // Children that this role cannot see have to be assumed.
        const QString hasChildren =
            references.flag(row, 2)
                ? QStringLiteral("EXISTS (SELECT FROM %1 child WHERE %2)").arg(children, references.text(row, 4))
                : QStringLiteral("true");
        const QString rows = QStringLiteral("SELECT * FROM %1 t WHERE %2").arg(m_table, condition);
        if (m_connection.findsRows(QStringLiteral("SELECT FROM (%1) gone WHERE %2 LIMIT 1").arg(rows, hasChildren))) {
            throw refusal(Tr::tr("This would also change rows of %1, through the constraint %2. Deal with the rows "
                                 "that refer to this table first.")
                              .arg(references.text(row, 1), references.text(row, 0)));
        }
    }
}

void CascadeGuard::checkDelete(const QString &condition) const
{
    check(Action::Delete, [&](const QStringList & /*columns*/) { return condition; });
}

void CascadeGuard::checkUpdate(const std::function<QString(const QStringList &)> &changes) const
{
    check(Action::Update, changes);
}

} // namespace ingot
