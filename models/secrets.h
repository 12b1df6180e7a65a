#pragma once

#include <QObject>

#include <functional>

namespace ingot::models {

/// These use the system's keychain, and answer from the event loop. A secret that it lacks is empty.
void readSecret(const QString &name, QObject *owner, const std::function<void(const QString &)> &done);
void writeSecret(const QString &name, const QString &secret, QObject *owner, const std::function<void(bool)> &done);
void deleteSecret(const QString &name, QObject *owner);

/// Gives the engine the mask key from the keychain, unless it has one. Calls `done` either way, from the event loop
/// or at once.
void fetchMaskKey(QObject *owner, const std::function<void()> &done);
/// Gives the engine the key for this run, and the keychain for later ones. `done` learns whether a keychain took it.
void storeMaskKey(const QString &key, QObject *owner, const std::function<void(bool)> &done);

} // namespace ingot::models
