#include "support/servers/sftp_server.h"

#include "loaders/base/files.h"

namespace ingot::test {

SftpServer::SftpServer() : m_relay(destination().section(u':', -1))
{
    makeFolder(path("drop"));
}

QString SftpServer::address(const QString &name, const QString &host) const
{
    return "sftp://" + host + u':' + m_relay.port() + path("drop") + (name.isEmpty() ? name : u'/' + name);
}

QString SftpServer::put(const QString &name, const QByteArray &content) const
{
    write("drop/" + name, content);
    return address(name);
}

} // namespace ingot::test
