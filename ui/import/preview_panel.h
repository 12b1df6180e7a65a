#pragma once

#include "models/import/import_session.h"
#include "models/import/lines_model.h"
#include "models/import/preview_model.h"
#include "ui/widgets/parts.h"

#include "models/import/mapping_model.h"
#include "models/workbench.h"
#include "ui/prompts.h"
#include <QTimer>

namespace ingot::ui {

class DataGrid;
class EmptyState;
class RawView;

/// The current file's records beside its raw text, with the read options, a search and a filter.
class PreviewPanel : public QFrame
{
public:
    /// `tools` go into its bar.
    PreviewPanel(models::Workbench &workbench, Prompts &prompts, QWidget *tools);

    /// Shows the records that a finding is about.
    void showRecordsOf(const Message &finding, models::FilePlace place);

private:
    void follow();
    void showSummary();
    void applyFilter();
    void offerColumnMenu(int column, const QPoint &at);

    models::Workbench &m_workbench;
    Prompts &m_prompts;
    models::ImportSession &m_session;
    models::MappingModel m_mapping;
    models::PreviewModel m_model;
    models::LinesModel m_lines;
    QLabel *m_title;
    QLabel *m_summary;
    QLineEdit *m_search;
    QToolButton *m_onlyFindings;
    QToolButton *m_showRaw;
    DataGrid *m_grid;
    RawView *m_raw;
    EmptyState *m_unreadable;
    QStackedWidget *m_content;
    std::optional<Message> m_pendingFinding;

    QTimer m_scanTicker;
};

} // namespace ingot::ui
