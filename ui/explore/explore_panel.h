#pragma once

#include "models/explore/explorer.h"
#include "models/workbench.h"
#include "ui/prompts.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace ingot::ui {

class DistributionView;
class EmptyState;

/// A chart of the explorer's rows, the rows themselves, and beside them the distribution of each column.
class ExplorePanel : public QWidget
{
    Q_OBJECT

public:
    ExplorePanel(models::Workbench &workbench, Prompts &prompts, models::Explorer &explorer);

signals:
    /// With their source lines, on the Rows tab.
    void rowsWanted(const ingot::models::RowQuery &query);
    void tableWantedBack();

protected:
    void showEvent(QShowEvent * /*event*/) override { m_explorer.setActive(true); }
    void hideEvent(QHideEvent * /*event*/) override { m_explorer.setActive(false); }

private:
    QWidget *rowsView();
    QWidget *distributionsView();
    void ask();
    void followQuestion();
    void followChart();

    models::Explorer &m_explorer;
    QComboBox *m_measure;
    QComboBox *m_by;
    QComboBox *m_period;
    QComboBox *m_split;
    QLabel *m_holes;
    EmptyState *m_empty;
    QStackedWidget *m_content;
    std::vector<DistributionView *> m_distributions;
};

} // namespace ingot::ui
