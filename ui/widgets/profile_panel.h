#pragma once

#include "models/profile_models.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

/// Each column's profile in a line, and the chosen one's in full.
class ProfilePanel : public QWidget
{
    Q_OBJECT

public:
    ProfilePanel();

    void showColumns(std::vector<ColumnSummary> columns);

signals:
    void rowsWanted(const ingot::ValueRange &range);

private:
    models::ProfileModels m_models;
    QTableView *m_overview;
    QLabel *m_title;
    QLabel *m_remarks;
};

} // namespace ingot::ui
