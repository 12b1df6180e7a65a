#pragma once

#include "models/connections.h"
#include "ui/prompts.h"
#include "ui/widgets/parts.h"

#include <QDialog>

class QListWidget;

namespace ingot::ui {

/// Chooses the database: the private one, a saved connection, or a new one. It deletes itself when closed.
class ConnectDialog : public QDialog
{
public:
    ConnectDialog(models::Connections &connections, Prompts &prompts, QWidget *parent);

private:
    QWidget *form();
    void backUp();
    void restore();
    void fillList();
    void showChosen();
    void showOutcome(const Message &outcome);
    SavedConnection typed() const;

    models::Connections &m_connections;
    Prompts &m_prompts;
    QListWidget *m_list;
    QStackedWidget *m_details;
    QLineEdit *m_name;
    std::map<QString, QLineEdit *> m_fields; ///< By libpq's keyword.
    QLineEdit *m_ssh;
    QLineEdit *m_password;
    QCheckBox *m_remember;
    QComboBox *m_tls;
    QComboBox *m_colour;
    QPushButton *m_test;
    QPushButton *m_forget;
    QBoxLayout *m_outcomeSlot;
    QWidget *m_outcome = nullptr;
};

} // namespace ingot::ui
