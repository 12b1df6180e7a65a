#pragma once

#include "loaders/plan/plan.h"
#include "loaders/postgres/client/connection_settings.h"
#include "loaders/postgres/client/database.h"

#include <vector>

namespace ingot {

/// A named server. Its password is never part of it.
struct SavedConnection {
    QString name;
    ConnectionSettings settings;
    QString colour; ///< Marks production and the like; empty for none.
    bool passwordInKeychain = false;
    QString ssh; ///< The host to tunnel through; empty for none.
};

/// From `connections.json` in Ingot's home. These throw Failure.
std::vector<SavedConnection> readSavedConnections();
void writeSavedConnections(const std::vector<SavedConnection> &connections);
SavedConnection savedConnectionNamed(const QString &name);

/// What a recipe says about the database that it is saved against. Throws Failure.
Destination destinationOf(const Database &database);
/// Throws a refusal if the recipe was saved for another database.
void requireDestination(const Destination &wanted, const Database &database);

} // namespace ingot
