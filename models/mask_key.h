#pragma once

#include <QObject>

#include <functional>

namespace ingot::models {

/// Gives the engine the key from the system's keychain, unless it has one. Calls `done` either way, from the event loop
/// or at once.
void fetchMaskKey(QObject *owner, const std::function<void()> &done);
/// Gives the engine the key for this run, and the keychain for later ones. `done` learns whether a keychain took it.
void storeMaskKey(const QString &key, QObject *owner, const std::function<void(bool)> &done);

} // namespace ingot::models
