#include "models/warehouse/table_rows_model.h"

#include "loaders/schema/names.h"
#include "loaders/schema/sql_type.h"

namespace ingot::models {
namespace {

/// Sorting a larger table for each page would take longer than reading it in stored order.
constexpr qint64 maxSortedBytes = 40 << 20;

QString selectionOf(const CatalogTable &table, int longestValue)
{
    QStringList values;
    // As text, because Qt would turn timestamps into local time and drop their microseconds.
    for (const NamedColumn &column : table.columns)
        values += QStringLiteral("left(%1::text, %2)").arg(quotedName(column.name), QString::number(longestValue + 1));
    const bool sorted =
        table.bytes <= maxSortedBytes && !table.isView && table.hasColumn("_load_id") && table.hasColumn("_row");
    return QStringLiteral("SELECT %1 FROM (SELECT * FROM %2 %3")
        .arg(values.join(u','), table.sqlName(), sorted ? "ORDER BY _load_id, _row" : "");
}

} // namespace

TableRowsModel::TableRowsModel(SqlReader &pages, SqlReader &counts)
    : PagedModel(pages.pool()), m_pages(pages), m_counts(counts), m_counting(counts.pool())
{
}

void TableRowsModel::showTable(const std::optional<CatalogTable> &table)
{
    m_counting.cancel();
    const QString name = table ? table->sqlName() : QString();
    const bool sameTable = std::exchange(m_shown, name) == name;
    if (!table) {
        showRows({}, 0, {});
        return;
    }
    std::vector<Heading> headings;
    for (const NamedColumn &column : table->columns)
        headings.push_back({column.name, column.type, SqlType::named(column.type).isNumber(), {}, column.name});
    PageReader reader = [sql = m_pages.sql(), table = *table,
                         width = static_cast<int>(headings.size())](const PageRequest &request, Job &job) {
        Page page;
        sql.read(selectionOf(table, request.longestValue) +
                     QStringLiteral(" OFFSET %1 LIMIT %2) page").arg(request.first).arg(request.count),
                 job, [&](const QSqlQuery &values) {
                     PageRow &row = page.emplace_back(PageRow{request.first + std::ssize(page) + 1});
                     for (int column = 0; column < width; ++column)
                         row.cells.push_back({shortened(values.value(column).toString(), request.longestValue),
                                              values.isNull(column) ? CellState::Null : CellState::Value});
                 });
        return page;
    };
    m_counting.start(
        [sql = m_counts.sql(), name](Job &job) {
            qint64 rows = 0;
            sql.read(QLatin1String("SELECT count(*) FROM ") + name, job,
                     [&](const QSqlQuery &row) { rows = row.value(0).toLongLong(); });
            return rows;
        },
        [this](qint64 rows) { setTotalRows(rows); }, [this](const Message &problem) { emit failed(problem); });
    if (sameTable)
        refreshRows(std::move(headings), totalRows(), std::move(reader));
    else
        showRows(std::move(headings), pageRows, std::move(reader));
}

} // namespace ingot::models
