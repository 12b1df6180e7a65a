#pragma once

#include "models/paged_model.h"
#include "models/tables/row_query.h"

namespace ingot::models {

/// The rows of one landed table, as the server prints them. The server filters and sorts.
class TableRowsModel : public PagedModel
{
    Q_OBJECT

public:
    /// The readers outlive this. Counting has its own, so that pages need not wait for it.
    TableRowsModel(SqlReader &pages, SqlReader &counts);

    /// The same table keeps its query and its position.
    void showTable(const std::optional<CatalogTable> &table);
    void changeQuery(const std::function<void(RowQuery &)> &change);
    /// Ascending, then descending, then not at all.
    void cycleSort(int column);

    const std::optional<CatalogTable> &table() const { return m_table; }
    const RowQuery &query() const { return m_query; }
    const std::optional<Message> &problem() const { return m_problem; }
    QString summary() const;
    /// Of a row in the window; empty while it is unread, and for NULL.
    QString valueAt(int row, const QString &column) const;

signals:
    void queryChanged();

private:
    struct Extent;

    void read(bool keepsPosition);
    PageReader readerOf(const std::shared_ptr<Extent> &extent);

    SqlReader &m_pages;
    SqlReader &m_counts;
    std::optional<CatalogTable> m_table;
    RowQuery m_query;
    std::optional<Message> m_problem;
    Task m_counting;
};

} // namespace ingot::models
