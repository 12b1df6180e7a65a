#pragma once

#include "models/checks/diff_session.h"
#include "ui/prompts.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace ingot::ui {

/// Compares any two of a file, a table and a load. It deletes itself when closed.
class DiffDialog : public QDialog
{
public:
    /// The first two of `sides` are compared at once, unless the second is empty. The others are offered.
    DiffDialog(models::Workbench &workbench, Prompts &prompts, const QString &schema, const QStringList &sides,
               const QStringList &key, QWidget *parent);

private:
    QLayout *sideRow(size_t side, const QStringList &choices, const QString &chosen);
    void compare();
    void follow();

    Prompts &m_prompts;
    models::DiffSession m_session;
    std::array<QComboBox *, 2> m_sides{};
    QLineEdit *m_key;
    QPushButton *m_compare;
    QPushButton *m_save;
    QWidget *m_result;
};

} // namespace ingot::ui
