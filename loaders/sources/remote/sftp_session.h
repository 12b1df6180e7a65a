#pragma once

#include "loaders/sources/remote/remote_store.h"
#include "loaders/sources/remote/ssh_settings.h"

namespace ingot {

class Transfer;

/// Requests to the SFTP server of an address, which must be in known_hosts. Everything throws Failure.
class SftpSession
{
public:
    enum class Ask { Facts, Content, Names, Details };

    struct Answer {
        enum class Outcome { Done, Missing, Denied };

        Outcome outcome = Outcome::Done;
        RemoteEntry entry;
    };

    SftpSession(QString address, const Job &job);

    /// Names and Details list a folder: its bare names, or the lines of `ls -l`.
    Answer ask(Ask what, const QByteArray &path, const ByteSink &sink = {});

private:
    void prepare(Transfer &transfer, const QString &knownHosts) const;
    Failure failureOf(int code, const Transfer &transfer) const;
    Failure changedHostKey() const;

    QString m_address;
    const Job &m_job;
    QString m_server; ///< The address without its path.
    QByteArray m_password;
    SshSettings m_settings;
};

} // namespace ingot
