#pragma once

#include "support/database_test_base.h"
#include "support/slow_link.h"

namespace ingot::test {

/// A test class whose PostgreSQL server is also a source, with its tables in `public`.
class SourceTestBase : public DatabaseTestBase
{
    Q_OBJECT

protected:
    /// A loopback port that leads to the server.
    QString port();
    QString address(const QString &otherPort = {});
    QString addressFor(const QString &login, const QString &otherPort = {});

    /// From that table into `bronze.t`.
    static TablePlan from(const QString &address, const QString &part, const Tweak &tweak = {});
    static TablePlan fromQuery(const QString &address, const QString &query);
    /// `id bigint/name text`, without the audit columns.
    QString types();

private:
    std::unique_ptr<SlowLink> m_link;
};

Tweak since(const QString &column, const Tweak &more = {});

} // namespace ingot::test
