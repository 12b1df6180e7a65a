#pragma once

#include "models/remote/keyring.h"
#include "models/remote/remote_source.h"

namespace ingot::models {

/// The remote sources that have a name, as the settings hold them.
class SavedSources : public QObject
{
    Q_OBJECT

public:
    SavedSources(Preferences &preferences, Keyring &keyring);

    const std::vector<RemoteSource> &all() const { return m_sources; }
    /// The saved one that has this address, whatever its password; or else null.
    const RemoteSource *at(const QString &address) const;

    /// Saves what was typed in place of the source called `formerName`, with a variable for each secret. An empty
    /// password leaves the address's own.
    Result<RemoteSource> save(const RemoteSource &typed, const QString &password, Keyring::Keeping keeping,
                              const QString &formerName);
    void forget(const QString &name);

signals:
    void changed();

private:
    RemoteSource withoutSecrets(const RemoteSource &typed, const QString &password, const QString &formerName) const;
    bool isUsed(const VariableUse &use) const;
    void dropUnused(const Keyring::Uses &uses);
    void store();

    Preferences &m_preferences;
    Keyring &m_keyring;
    std::vector<RemoteSource> m_sources;
};

} // namespace ingot::models
