#pragma once

#include "models/checks/changed_rows_model.h"

class QTableView;

namespace ingot::ui {

/// A large number with its caption. It has the colour unless it is zero.
QWidget *figure(qint64 count, const QString &caption, const QColor &colour);

/// The view owns the model.
QTableView *changedRowsView(models::ChangedRowsModel *model, const char *name);

enum class Figures { AsTiles, InWords };

/// The counts, the rows that differ with their changed cells marked, and the counts and sums by column.
QWidget *comparisonView(const Comparison &comparison, Figures figures);

} // namespace ingot::ui
