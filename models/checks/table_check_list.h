#pragma once

#include "loaders/reports/check_result.h"
#include "models/tables/row_query.h"
#include "models/tables/table_facts.h"
#include "models/workbench.h"

namespace ingot {
class TableChecks;
}

namespace ingot::models {

/// The checks of a landed table: how its rows fare under each now, and how its loads did.
class TableCheckList : public TextTableModel
{
    Q_OBJECT

public:
    enum Column { Now, OverLoads, Required, RuleText };

    TableCheckList(Workbench &workbench, const TableDetails &details);

    void showTable(const std::optional<CatalogTable> &table);
    /// The checks read all rows, so they run only while they are on show.
    void setWanted(bool wanted);
    /// What to say in place of the list, or beside it.
    QString state() const;
    bool hasFailingRows(int row) const;

    void add(const QString &rule);
    void remove(int row);
    /// Fills `history`.
    void select(int row);
    void findFailingRows(int row);

    TextTableModel history;

signals:
    void stateChanged();
    void added();
    void refused(const ingot::Message &cause);
    void failingRowsFound(const ingot::models::RowCondition &condition);

private:
    void read();
    void present();
    void change(const TablePlan &changes, const std::function<void()> &done);
    /// Gives work for a Task.
    template<typename Work>
    auto withChecks(Work work) const;

    Workbench &m_workbench;
    const TableDetails &m_details;
    std::optional<CatalogTable> m_table;
    std::optional<Result<CheckResults>> m_read;
    CheckResults m_results;
    bool m_isWanted = false;
    Task m_reading;
    Task m_finding;
    TaskQueue m_changing;
};

} // namespace ingot::models
