#include "models/tables/table_rows_model.h"

#include "loaders/values/names.h"
#include "loaders/values/sql_type.h"
#include "models/tr.h"

#include <ranges>

namespace ingot::models {

namespace {

constexpr qint64 pagesPerStretch = 512;

/// A value that did not fit its column shows in its place, so that it cannot be taken for a missing one.
void showRescued(const QString &json, const CatalogTable &table, int longestValue, PageRow &row)
{
    const QJsonObject rescued = QJsonDocument::fromJson(json.toUtf8()).object();
    for (size_t column = 0; column < row.cells.size(); ++column) {
        const QJsonValue value = rescued[table.columns[column].name];
        if (value.isString() && row.cells[column].state == CellState::Null)
            row.cells[column] = {shortened(value.toString(), longestValue), CellState::Misfit,
                                 Tr::tr("This did not fit, so it is kept in _rescued, and the column is NULL.")};
    }
}

Page readRows(const Sql &sql, const CatalogTable &table, const QString &clauses, int longestValue, const Job &job)
{
    QStringList values;
    // As text, because Qt would turn timestamps into local time and drop their microseconds.
    for (const NamedColumn &column : table.columns) {
        const QString name = quotedName(column.name);
        values += QStringLiteral("left(%1::text, %2)")
                      .arg(column.type == u"bytea"
                               ? QStringLiteral("substr(%1, 1, %2)").arg(name, QString::number(longestValue))
                               : name,
                           QString::number(longestValue + 1));
    }
    const QString rescued = table.typeOf("_rescued") == u"jsonb"
                                ? QStringLiteral("CASE WHEN pg_column_size(_rescued) < 100000 THEN _rescued::text END")
                                : QStringLiteral("NULL");
    Page rows;
    sql.read(QStringLiteral("SELECT %1, %2 FROM (SELECT * FROM %3 %4) page")
                 .arg(values.join(u','), rescued, table.sqlName(), clauses),
             job, [&](const QSqlQuery &found) {
                 PageRow &row = rows.emplace_back();
                 for (int column = 0; column < values.size(); ++column)
                     row.cells.push_back({shortened(found.value(column).toString(), longestValue),
                                          found.isNull(column) ? CellState::Null : CellState::Value});
                 if (!found.isNull(static_cast<int>(values.size())))
                     showRescued(found.value(static_cast<int>(values.size())).toString(), table, longestValue, row);
             });
    return rows;
}

} // namespace

/// What counting has found out, and the rows around the last page. Shared by the two readers' threads.
struct TableRowsModel::Extent {
    std::mutex mutex;
    std::optional<qint64> rows;
    std::vector<qint64> rowsBeforeStretch;
    qint64 blockStart = 0;
    Page block;
};

TableRowsModel::TableRowsModel(SqlReader &pages, SqlReader &counts)
    : PagedModel(pages.pool()), m_pages(pages), m_counts(counts), m_counting(counts.pool())
{
    connect(this, &PagedModel::failed, this, [this](const Message &problem) {
        m_problem = problem;
        if (std::ranges::any_of(m_query.conditions, [this](const RowCondition &condition) {
                return m_table && condition.isExpression(*m_table);
            }))
            m_problem->text += u'\n' + Tr::tr("In a condition, text goes in 'single quotes'. To look for the filter "
                                              "itself as text, start it with ~.");
        emit extentChanged();
    });
    // A first page that is not full is all there is, whatever the count is still doing.
    connect(this, &PagedModel::firstRowsArrived, this, [this] {
        int rows = 0;
        while (rows < std::min(rowCount(), pageRows) && rowAt(rows))
            ++rows;
        if (m_counting.isRunning() && windowStart() == 0 && rows < std::min(rowCount(), pageRows))
            setTotalRows(rows);
    });
}

void TableRowsModel::showTable(const std::optional<CatalogTable> &table)
{
    const bool isSame =
        table && m_table && table->sqlName() == m_table->sqlName() && table->columns == m_table->columns;
    m_table = table;
    if (!isSame)
        m_query = {};
    read(isSame && !m_problem);
}

void TableRowsModel::changeQuery(const std::function<void(RowQuery &)> &change)
{
    const RowQuery before = m_query;
    change(m_query);
    if (m_query != before)
        read(false);
}

void TableRowsModel::cycleSort(int column)
{
    changeQuery([name = m_table.value().columnNames().value(column)](RowQuery &query) {
        const bool again = query.sortColumn == name;
        query.sortColumn = again && query.sortOrder == Qt::DescendingOrder ? QString() : name;
        query.sortOrder = again && query.sortOrder == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder;
    });
}

QString TableRowsModel::summary() const
{
    if (!m_table || m_problem)
        return {};
    const QString rows = m_query.isFiltered() ? Tr::tr("%Ln matching row(s)", nullptr, pluralCount(totalRows()))
                                              : Tr::tr("%Ln row(s)", nullptr, pluralCount(totalRows()));
    QStringList parts{m_counting.isRunning() ? Tr::tr("Counting…") : rows,
                      Tr::tr("%Ln column(s)", nullptr, columnCount())};
    if (m_table->isProtected)
        parts += Tr::tr("history protected");
    return parts.join(QStringLiteral(" · "));
}

QString TableRowsModel::valueAt(int row, const QString &column) const
{
    return data(index(row, static_cast<int>(m_table.value().columnNames().indexOf(column))), Qt::DisplayRole)
        .toString();
}

PagedModel::PageReader TableRowsModel::readerOf(const std::shared_ptr<Extent> &extent)
{
    return [sql = m_pages.sql(), table = m_table.value(), query = m_query, extent](const PageRequest &request,
                                                                                   Job &job) {
        std::unique_lock lock(extent->mutex);
        const std::optional<qint64> total = extent->rows;
        const std::vector<qint64> stretches = extent->rowsBeforeStretch;
        lock.unlock();

        const QString where = whereSql(table, query);
        const bool isSorted = !orderSql(table, query).isEmpty();
        const auto read = [&](qint64 first, qint64 count) {
            QString clauses = QLatin1String("WHERE ") + where;
            // The server sorts only as many rows as it skips, so the second half is read from the end.
            const bool backwards = isSorted && total && first > *total / 2;
            if (backwards) {
                count = std::clamp<qint64>(*total - first, 0, count);
                first = std::max<qint64>(*total - first - count, 0);
            } else if (!isSorted && !stretches.empty()) {
                const auto stretch = std::prev(std::ranges::upper_bound(stretches, first));
                clauses += QStringLiteral(" AND ctid >= '(%1,0)'").arg((stretch - stretches.begin()) * pagesPerStretch);
                first -= *stretch;
            }
            Page rows = readRows(
                isSorted && table.hasRowAddresses ? sql : sql.inStoredOrder(), table,
                QStringLiteral("%1 %2 OFFSET %3 LIMIT %4")
                    .arg(clauses, orderSql(table, query, backwards), QString::number(first), QString::number(count)),
                request.longestValue, job);
            if (backwards)
                std::ranges::reverse(rows);
            return rows;
        };

        // Where finding the place is what takes the time, the pages around it come along.
        const bool isCostly = isSorted || (stretches.empty() && request.first > 0);
        const qint64 blockRows = pageRows * std::clamp<qint64>(150 / std::ssize(table.columns), 1, 10);
        Page page;
        if (!isCostly || request.count != pageRows || request.longestValue == wholeValues) {
            page = read(request.first, request.count);
        } else {
            if (const qint64 start = request.first / blockRows * blockRows;
                extent->block.empty() || extent->blockStart != start) {
                extent->block = read(start, blockRows);
                extent->blockStart = start;
            }
            std::ranges::copy(extent->block | std::views::drop(request.first - extent->blockStart) |
                                  std::views::take(pageRows),
                              std::back_inserter(page));
        }
        for (qint64 number = request.first; PageRow & row : page)
            row.number = ++number;
        return page;
    };
}

void TableRowsModel::read(bool keepsPosition)
{
    m_counting.cancel();
    m_problem.reset();
    const bool hasColumns = m_table && !m_table->columns.empty();
    const Result<QString> where = attempt([&] { return hasColumns ? whereSql(*m_table, m_query) : QString(); });
    if (const auto *problem = std::get_if<Message>(&where); problem || !hasColumns) {
        showRows({}, 0, {});
        if (problem)
            emit failed(*problem);
        emit queryChanged();
        return;
    }
    std::vector<Heading> headings;
    for (const NamedColumn &column : m_table->columns) {
        const QString arrow = column.name != m_query.sortColumn         ? QString()
                              : m_query.sortOrder == Qt::AscendingOrder ? QStringLiteral(" ↑")
                                                                        : QStringLiteral(" ↓");
        headings.push_back({column.name + arrow,
                            column.type,
                            SqlType::named(column.type).isNumber(),
                            {},
                            Tr::tr("Click to sort by %1").arg(column.name)});
    }
    const auto extent = std::make_shared<Extent>();
    m_counting.start(
        [sql = m_counts.sql(), table = *m_table, query = m_query, extent](Job &job) {
            // Counting stretch by stretch also tells where each row lies, so that no page has to skip millions.
            const bool byStretch = table.hasRowAddresses && table.pages > 4 * pagesPerStretch && !query.isFiltered() &&
                                   orderSql(table, query).isEmpty() &&
                                   sql.texts(QStringLiteral("SHOW server_version_num"), job).value(0).toInt() >= 140000;
            const QString count =
                QStringLiteral("SELECT count(*) FROM %1 WHERE %2").arg(table.sqlName(), whereSql(table, query));
            const QStringList counts = sql.texts(
                !byStretch ? count
                           : QStringLiteral("SELECT (%1 AND ctid >= format('(%s,0)', _ingot_page)::tid AND ctid < "
                                            "format('(%s,0)', _ingot_page + %2)::tid) "
                                            "FROM generate_series(0, pg_relation_size(%3) / "
                                            "current_setting('block_size')::int, %2) _ingot_page")
                                 .arg(count, QString::number(pagesPerStretch), quotedLiteral(table.sqlName())),
                job);
            const std::scoped_lock lock(extent->mutex);
            qint64 rows = 0;
            for (const QString &counted : counts) {
                if (byStretch)
                    extent->rowsBeforeStretch.push_back(rows);
                rows += counted.toLongLong();
            }
            return extent->rows.emplace(rows);
        },
        [this](qint64 rows) { setTotalRows(rows); }, [this](const Message &problem) { emit failed(problem); });
    // Until the count is in, there is room to scroll.
    const qint64 expected =
        m_query.isFiltered() ? pageRows
        : m_table->isView    ? windowRows
                             : std::max<qint64>(m_table->estimatedRows, m_table->pages > 5000 ? windowRows : pageRows);
    if (keepsPosition)
        refreshRows(std::move(headings), totalRows(), readerOf(extent));
    else
        showRows(std::move(headings), expected, readerOf(extent));
    emit queryChanged();
}

} // namespace ingot::models
