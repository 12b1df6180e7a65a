#pragma once

#include "models/warehouse/catalog_model.h"

class QWidget;

namespace ingot::ui {

/// Lets the user say which table to chart, and which of its columns hold what. `chosen` gets the table.
void openPriceColumnsDialog(models::CatalogModel &catalog, const QString &table, QWidget *parent,
                            const std::function<void(const QString &)> &chosen);

} // namespace ingot::ui
