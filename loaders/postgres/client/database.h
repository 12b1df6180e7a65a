#pragma once

#include "loaders/base/job.h"
#include "loaders/postgres/client/connection_settings.h"

#include <memory>

namespace ingot {

/// The database that loads go to. Any thread may call it. Destroying it may stop the private server, which blocks.
class Database
{
public:
    Database(ConnectionSettings settings, QString label) : m_settings(std::move(settings)), m_label(std::move(label)) {}
    virtual ~Database() = default;
    Q_DISABLE_COPY_MOVE(Database)

    /// With `ssh`, it is reached through a tunnel to that host.
    static std::shared_ptr<Database> server(const ConnectionSettings &settings, const QString &name = {},
                                            const QString &ssh = {});

    /// Starts the private server first, if it is not running. Throws Failure.
    virtual ConnectionSettings reach(const Job &job);
    /// Lays these over the settings, for all later connections.
    void amend(const ConnectionSettings &settings);

    virtual bool isPrivate() const { return false; }
    /// Whether what is sent goes through ssh, which compresses it.
    virtual bool isTunnelled() const { return false; }
    /// `[USER@]HOST[:PORT]`; empty without a tunnel.
    virtual QString sshDestination() const { return {}; }
    /// Whether connecting would have to create the private database.
    virtual bool isYetToBeCreated() const { return false; }
    /// Whether the disk is down to the room that is kept for starting and for dropping a table. Only the private
    /// database can know this.
    virtual bool isShortOfSpace() const { return false; }
    virtual QString adviceOnFullDisk() const;
    const QString &label() const { return m_label; }

private:
    std::mutex m_amending;
    ConnectionSettings m_settings;
    QString m_label;
};

using DatabasePointer = std::shared_ptr<Database>;

} // namespace ingot
