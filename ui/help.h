#pragma once

#include <QString>

class QDialog;
class QWidget;

// These dialogs block nothing, and delete themselves when closed.
namespace ingot::ui {

/// The manual, from within the program. `page` is a file's name in docs/.
QDialog *manualDialog(const QString &page, QWidget *parent);
QDialog *shortcutsDialog(QWidget *parent);
QDialog *aboutDialog(QWidget *parent);

} // namespace ingot::ui
