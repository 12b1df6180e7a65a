#pragma once

#include "models/warehouse/catalog_table.h"

namespace ingot::models {

/// The tables, and the columns of those that the text names, each spelt as SQL needs it.
QStringList namesToComplete(const std::vector<CatalogTable> &tables, const QString &text);

/// Whether it could hold a password or a key, and so must not be written down.
bool mayHoldSecret(const QString &sql);

} // namespace ingot::models
