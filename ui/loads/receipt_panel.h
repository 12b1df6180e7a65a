#pragma once

#include "models/warehouse/maintenance.h"
#include "ui/prompts.h"
#include "ui/widgets/message_view.h"

namespace ingot::ui {

/// One load's receipt, with Verify, Undo and Replay.
class ReceiptPanel : public QFrame
{
public:
    ReceiptPanel(models::Workbench &workbench, Prompts &prompts);

    /// `oddity` says how it stands out among its table's loads, if it does.
    void showLoad(const LoadReport &load, const QString &oddity);

private:
    void showReceipt();
    void undo();
    void sendBack();
    void save(const QString &suffix, const QString &content);

    models::Workbench &m_workbench;
    Prompts &m_prompts;
    models::Maintenance m_maintenance;
    LoadReport m_load;
    QString m_oddity;
    qint64 m_actedOn = 0;
    std::optional<Message> m_outcome;
    QLabel *m_title;
    QPushButton *m_verify;
    QPushButton *m_undo;
    QPushButton *m_replay;
    ScrollingColumn *m_lines;
};

} // namespace ingot::ui
