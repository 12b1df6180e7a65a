#pragma once

#include "models/workbench.h"
#include "ui/prompts.h"
#include "ui/widgets/parts.h"

class QListWidget;

namespace ingot::ui {

class ListingPanel;
class SourceForm;

/// The saved remote sources, each to edit or to pick tables and files from. It deletes itself when closed.
class SourcesDialog : public QDialog
{
public:
    SourcesDialog(models::Workbench &workbench, Prompts &prompts, QWidget *parent);

    /// A web address has nothing to pick from, so it shows in the form, as does an empty one.
    void browse(const models::RemoteSource &source);
    void edit(const models::RemoteSource &source);

private:
    enum class Purpose { Import, Discover };

    void fillList();
    void showChosen();
    void followListing();
    void updateButtons();
    void proceed(Purpose purpose);
    void forget();

    models::Workbench &m_workbench;
    Prompts &m_prompts;
    models::RemoteSource m_current;
    QListWidget *m_list;
    ListingPanel *m_listing;
    SourceForm *m_form;
    QWidget *m_answers;
    QStackedWidget *m_pages;
    QLabel *m_summary;
    QPushButton *m_forget;
    QPushButton *m_discover;
    QPushButton *m_open;
};

} // namespace ingot::ui
