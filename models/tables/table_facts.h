#pragma once

#include "loaders/scan/column_summary.h"
#include "models/text_table_model.h"
#include "models/warehouse/catalog_table.h"

namespace ingot::models {

/// What the catalog and the ledger say about one table.
struct TableFacts {
    struct Advice {
        QString text;
        QString sql;
    };

    std::vector<std::pair<QString, QString>> overview;
    std::vector<TextTableModel::Line> columns; ///< Name, type, constraints, comment.
    std::vector<std::pair<QString, QString>> indexes;
    std::vector<LoadReport> loads; ///< The committed ones, the newest first.
    std::vector<Advice> advice;
};

struct TableProfile {
    std::vector<ColumnSummary> columns;
    QString scope; ///< Which rows it is of, in words.
};

/// Reads both for the table on show: the facts at once, and the profile when it is asked for.
class TableDetails : public QObject
{
    Q_OBJECT

public:
    explicit TableDetails(const Connections &connections) : m_reader(connections) {}

    void showTable(const std::optional<CatalogTable> &table);
    void setProfileWanted(bool wanted);

    const TableFacts &facts() const { return m_facts; }
    /// Absent while it is being read.
    const std::optional<Result<TableProfile>> &profile() const { return m_profile; }

signals:
    void factsChanged();
    void profileChanged();
    void failed(const ingot::Message &problem);

private:
    std::optional<CatalogTable> m_table;
    TableFacts m_facts;
    std::optional<Result<TableProfile>> m_profile;
    bool m_profileWanted = false;
    SqlReader m_reader;
    Task m_readingFacts{m_reader.pool()};
    Task m_profiling{m_reader.pool()};
};

} // namespace ingot::models
