#pragma once

#include "loaders/formats/databases/source_driver.h"

namespace ingot {

using Catalog = std::shared_ptr<const std::vector<DatabaseTable>>;

// All of these throw Failure. `address` is the driver's.
Catalog readCatalog(SourceDriver &driver, const QString &address);
/// The one that was read last, or null.
Catalog lastCatalog(const QString &address);
/// Asks the database only if the last catalog has no such part.
DatabaseTable tableCalled(SourceDriver &driver, const QString &address, const QString &typed);

DeclaredKeys declaredKeysOf(SourceDriver &driver, const QString &address, const DatabaseTable &table);
QStringList primaryKeyOf(SourceDriver &driver, const DatabaseTable &table);

} // namespace ingot
