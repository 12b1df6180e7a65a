#pragma once

#include "models/workbench.h"

#include <QDialog>

namespace ingot::ui {

// Neither dialog blocks anything, and each deletes itself when closed.

/// What the entries that await consent would change, with sample rows.
QDialog *impactDialog(models::LoadQueue &queue, QWidget *parent);
/// Why an entry did not land, with a button for each way to go on.
QDialog *outcomeDialog(models::Workbench &workbench, int row, QWidget *parent);

} // namespace ingot::ui
