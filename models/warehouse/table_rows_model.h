#pragma once

#include "models/paged_model.h"
#include "models/warehouse/catalog_model.h"

namespace ingot::models {

/// The rows of one landed table, as the server prints them.
class TableRowsModel : public PagedModel
{
    Q_OBJECT

public:
    /// The readers outlive this. Counting has its own, so that pages need not wait for it.
    TableRowsModel(SqlReader &pages, SqlReader &counts);

    void showTable(const std::optional<CatalogTable> &table);
    /// Absent while the rows are being counted.
    std::optional<qint64> countedRows() const
    {
        return m_counting.isRunning() ? std::nullopt : std::optional(totalRows());
    }

private:
    SqlReader &m_pages;
    SqlReader &m_counts;
    QString m_shown;
    Task m_counting;
};

} // namespace ingot::models
