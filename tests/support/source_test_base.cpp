#include "support/source_test_base.h"

#include "loaders/postgres/client/connection_settings.h"

namespace ingot::test {

QString SourceTestBase::port()
{
    const ConnectionSettings server = resolvedSettings(m_database->reach(m_job));
    if (!m_link)
        m_link = std::make_unique<SlowLink>(server.at("host") + "/.s.PGSQL." + server.at("port"),
                                            std::chrono::milliseconds(0), 1e5);
    return m_link->port();
}

QString SourceTestBase::address(const QString &otherPort)
{
    return addressFor(sql("SELECT user"), otherPort);
}

QString SourceTestBase::addressFor(const QString &login, const QString &otherPort)
{
    return QString("postgresql://%1@127.0.0.1:%2/%3")
        .arg(login, otherPort.isEmpty() ? port() : otherPort, sql("SELECT current_database()"));
}

TablePlan SourceTestBase::from(const QString &address, const QString &part, const Tweak &tweak)
{
    TablePlan plan{.sources = {{.path = address, .part = part}}, .table = "t", .tableChosen = true};
    if (tweak)
        tweak(plan);
    return plan;
}

TablePlan SourceTestBase::fromQuery(const QString &address, const QString &query)
{
    return from(address, {}, [&](TablePlan &plan) { plan.read.remote.query = query; });
}

QString SourceTestBase::types()
{
    return sql("SELECT attname || ' ' || format_type(atttypid, atttypmod) FROM pg_attribute WHERE attrelid = "
               "'bronze.t'::regclass AND attnum > 0 AND attname !~ '^_' ORDER BY attnum");
}

Tweak since(const QString &column, const Tweak &more)
{
    return [=](TablePlan &plan) {
        plan.read.remote.since = column;
        if (more)
            more(plan);
    };
}

} // namespace ingot::test
