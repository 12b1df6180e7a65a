#include "loaders/postgres/client/database.h"

#include "loaders/postgres/client/tunnelled_database.h"

namespace ingot {

DatabasePointer Database::server(const ConnectionSettings &settings, const QString &name, const QString &ssh)
{
    const QString label = name.isEmpty() ? describeServer(settings, ssh) : name;
    if (ssh.isEmpty())
        return std::make_shared<Database>(settings, label);
    return std::make_shared<TunnelledDatabase>(settings, label, ssh);
}

ConnectionSettings Database::reach(const Job & /*job*/)
{
    const std::scoped_lock lock(m_amending);
    return withDefaults(m_settings);
}

void Database::amend(const ConnectionSettings &settings)
{
    const std::scoped_lock lock(m_amending);
    for (const auto &[keyword, value] : settings)
        m_settings[keyword] = value;
}

QString Database::adviceOnFullDisk() const
{
    return Tr::tr("Free some space on the server's disk, then load again.");
}

} // namespace ingot
