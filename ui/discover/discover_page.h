#pragma once

#include "models/discover/discovery_session.h"
#include "ui/prompts.h"
#include "ui/widgets/message_view.h"

namespace ingot::ui {

/// What a folder holds: its feeds and their profiles, keys and joins, personal data, and the interview.
class DiscoverPage : public QWidget
{
public:
    DiscoverPage(models::Workbench &workbench, Prompts &prompts);

    void open(const QStringList &paths) { m_session.open(paths); }
    void open(const models::RemoteChoice &choice) { m_session.open(choice); }

protected:
    void showEvent(QShowEvent * /*event*/) override { follow(); }

private:
    QWidget *inventoryView();
    QWidget *joinsView();
    QWidget *personalView();
    QWidget *checksView();
    QWidget *actions();
    void pickFolder();
    void follow();

    models::Workbench &m_workbench;
    Prompts &m_prompts;
    models::DiscoverySession m_session;
    QTimer m_ticker;
    QLabel *m_title;
    QLabel *m_summary;
    EmptyState *m_empty;
    QPushButton *m_pick;
    QPushButton *m_remote;
    QPushButton *m_useImports;
    QPushButton *m_cancel;
    QStackedWidget *m_content;
};

} // namespace ingot::ui
