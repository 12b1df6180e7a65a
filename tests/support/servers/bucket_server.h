#pragma once

#include "support/cutting_relay.h"
#include "support/files.h"

#include <QProcess>

namespace ingot::test {

/// A real SeaweedFS on loopback, with the bucket `drop`. While it lives, the `AWS_*` variables lead to it through its
/// relay, and to no file of the user's. It takes seconds to start, so a test class should share one.
class BucketServer : public Files
{
public:
    /// Tests skip without it.
    static bool isInstalled();

    BucketServer();
    ~BucketServer();
    Q_DISABLE_COPY_MOVE(BucketServer)

    /// `s3://drop/` and the key.
    static QString address(const QString &key = {}) { return "s3://drop/" + key; }
    /// Returns the address.
    static QString put(const QString &key, const QByteArray &content);
    /// Sets the variables again, after a test has changed them.
    void setVariables() const;
    CuttingRelay &relay() { return m_relay; }

private:
    QString m_port;
    CuttingRelay m_relay;
    QProcess m_weed;
};

} // namespace ingot::test
