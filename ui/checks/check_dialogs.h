#pragma once

#include "models/checks/reviewer.h"

class QDialog;
class QMenu;

namespace ingot::ui {

/// The two distributions side by side, and the rows if there are any. It deletes itself when closed, as does the next.
QDialog *driftDialog(const Drift &drift, const SampleRows &rows, QWidget *parent);

/// The checks and the proposals of the open tables.
QDialog *checksDialog(models::Reviewer &reviewer, QWidget *parent);

/// Offers titled rules, and calls `add` with the one that is chosen.
void addCheckMenu(QMenu &menu, const std::vector<std::pair<QString, QString>> &checks,
                  const std::function<void(const QString &)> &add);

} // namespace ingot::ui
