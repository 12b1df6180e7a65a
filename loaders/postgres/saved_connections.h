#pragma once

#include "loaders/postgres/connection_settings.h"

#include <vector>

namespace ingot {

/// A named server. Its password is never part of it.
struct SavedConnection {
    QString name;
    ConnectionSettings settings;
    QString colour; ///< Marks production and the like; empty for none.
    bool passwordInKeychain = false;
};

/// From `connections.json` in Ingot's home. These throw Failure.
std::vector<SavedConnection> readSavedConnections();
void writeSavedConnections(const std::vector<SavedConnection> &connections);
SavedConnection savedConnectionNamed(const QString &name);

} // namespace ingot
