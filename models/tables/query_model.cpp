#include "models/tables/query_model.h"

#include "loaders/base/files.h"
#include "loaders/export/row_export.h"
#include "loaders/postgres/client/read_only_query.h"
#include "models/tr.h"

#include <ranges>

namespace ingot::models {

namespace {

constexpr size_t mostResultRows = 50'000;
constexpr size_t mostResultBytes = 100 << 20;

struct ResultIsFull : std::exception {
};

struct QueryResult {
    std::vector<PagedModel::Heading> headings;
    std::shared_ptr<Page> rows = std::make_shared<Page>();
    bool isCut = false;
    double seconds = 0;
};

QueryResult runQuery(const DatabasePointer &database, const QString &sql, Job &job)
{
    Connection connection(database, job);
    connection.open();
    const Stopwatch watch;
    QueryResult found;
    size_t bytes = 0;
    try {
        runReadOnly(connection, sql, [&](const Rows &rows) {
            for (auto column = static_cast<int>(found.headings.size()); column < rows.columnCount(); ++column)
                found.headings.push_back(
                    {rows.columnName(column), {}, rows.holdsNumbers(column), {}, rows.columnName(column)});
            for (int row = 0; row < rows.size(); ++row) {
                if (found.rows->size() == mostResultRows || bytes > mostResultBytes)
                    throw ResultIsFull();
                PageRow &kept = found.rows->emplace_back(PageRow{std::ssize(*found.rows) + 1});
                for (int column = 0; column < rows.columnCount(); ++column) {
                    kept.cells.push_back(
                        {rows.text(row, column), rows.isNull(row, column) ? CellState::Null : CellState::Value});
                    bytes += sizeof(Cell) + 32 + 2 * rows.bytes(row, column).size();
                }
            }
        });
    } catch (const ResultIsFull &) {
        found.isCut = true;
    }
    found.seconds = watch.seconds();
    return found;
}

} // namespace

QueryModel::QueryModel(const Connections &connections) : m_connections(connections)
{
    connect(&connections, &Connections::databaseChanged, this, [this] { end({}); });
}

void QueryModel::run(const QString &sql)
{
    m_task.start(
        [database = m_connections.database(), sql](Job &job) { return runQuery(database, sql, job); },
        [this, sql](const QueryResult &found) {
            const int count = static_cast<int>(found.rows->size());
            showRows(found.headings, count, [rows = found.rows](const PageRequest &request, Job &) {
                Page page;
                for (const PageRow &row : *rows | std::views::drop(request.first) | std::views::take(request.count)) {
                    for (Cell &cell : page.emplace_back(row).cells)
                        cell.text = shortened(cell.text, request.longestValue);
                }
                return page;
            });
            m_sql = sql;
            m_outcome =
                note((found.isCut ? Tr::tr("The first %Ln row(s), in %1. An export has them all.", nullptr, count)
                                  : Tr::tr("%Ln row(s) in %1", nullptr, count))
                         .arg(formatSeconds(found.seconds)));
            emit stateChanged();
        },
        [this](const Message &problem) { end(problem); });
    m_outcome = note(Tr::tr("Running…"));
    emit stateChanged();
}

void QueryModel::cancel()
{
    end(note(Tr::tr("Cancelled.")));
}

void QueryModel::end(const Message &outcome)
{
    m_task.cancel();
    showRows({}, 0, {});
    m_sql.clear();
    m_outcome = outcome;
    emit stateChanged();
}

void RowExport::start(const QString &sql, const QString &path)
{
    m_task.start(
        [database = m_workbench.connections.database(), sql, path](Job &job) {
            Connection connection(database, job);
            const qint64 rows = saveResult(connection, sql, path);
            return Tr::tr("Saved %Ln row(s) in %1.", nullptr, pluralCount(rows)).arg(path);
        },
        [this](const Result<QString> &outcome) {
            m_workbench.notices.post(outcome.index() == 0 ? note(std::get<QString>(outcome))
                                                          : std::get<Message>(outcome));
            emit stateChanged();
        });
    emit stateChanged();
}

void RowExport::cancel()
{
    m_task.cancel();
    emit stateChanged();
}

} // namespace ingot::models
