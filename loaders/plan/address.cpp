#include "loaders/plan/address.h"

#include "loaders/base/message.h"
#include "loaders/base/tr.h"
#include "loaders/plan/secrets.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace ingot {
namespace {

constexpr QLatin1String odbcPrefix("odbc:");

bool isOdbcAddress(const QString &path)
{
    return path.startsWith(odbcPrefix, Qt::CaseInsensitive);
}

/// Empty unless the path starts as a URL does.
QString schemeOfUrl(const QString &path)
{
    static const QRegularExpression scheme(R"(^([A-Za-z][\w+.:-]*)://)");
    return path.startsWith(u'/') ? QString() : scheme.match(path).captured(1).toLower();
}

Place placeOfScheme(const QString &scheme)
{
    if (scheme.isEmpty())
        return Place::Disk;
    if (scheme == u"http" || scheme == u"https")
        return Place::Web;
    if (scheme == u"sftp" || scheme == u"s3")
        return scheme == u"s3" ? Place::Bucket : Place::Sftp;
    return QStringList{"postgresql", "postgres", "mysql", "mariadb", "odbc"}.contains(scheme) ? Place::Database
                                                                                              : Place::Disk;
}

/// Where the user and the password end, or -1. People type passwords with signs that a URL wants escaped.
qsizetype endOfLogin(const QString &rest, Place place)
{
    static const QRegularExpression pathStart("[/?#]");
    static const QRegularExpression hosts(R"(^(?:(?:\[[^\]]*\]|[^:,@]*)(?::\d*)?(?:,|$))+$)");
    const qsizetype authorityEnd = rest.indexOf(pathStart);
    const QString authority = rest.left(authorityEnd);
    const qsizetype at = authority.lastIndexOf(u'@');
    if (place == Place::Database && authority.contains(u':')) {
        // A database's name has no such sign, though a setting may.
        static const QRegularExpression settings(R"(\?\w+=)");
        if (const qsizetype last = rest.left(rest.indexOf(settings)).lastIndexOf(u'@'); last >= 0)
            return last;
    }
    return authority.mid(at + 1).contains(hosts) || authorityEnd < 0 ? at
                                                                     : std::max(at, rest.indexOf(u'@', authorityEnd));
}

QString withoutBraces(const QString &value)
{
    const QString bare = value.trimmed();
    return bare.startsWith(u'{') && bare.endsWith(u'}') ? bare.mid(1).chopped(1).replace("}}", "}") : bare;
}

/// The values of the settings that have one of these names.
QStringList valuesNamed(const AddressParts &parts, const QStringList &names)
{
    QStringList values;
    for (const AddressSetting &setting : settingsOf(parts)) {
        if (names.contains(QUrl::fromPercentEncoding(setting.name.trimmed().toUtf8()), Qt::CaseInsensitive))
            values += withoutBraces(setting.value);
    }
    return values;
}

AddressParts partsOfOdbc(const QString &address)
{
    AddressParts parts{.scheme = QStringLiteral("odbc"), .path = address.mid(odbcPrefix.size())};
    parts.host = valuesNamed(parts, {"server", "servername", "host", "hostname", "address", "addr"}).join(u',');
    if (parts.host.isEmpty())
        parts.host = parts.path.contains(u'=') ? valuesNamed(parts, {"dsn", "filedsn"}).join(u',') : parts.path;
    if (parts.host.isEmpty())
        parts.host = valuesNamed(parts, {"driver"}).join(u',').section(u'/', -1);
    parts.port = valuesNamed(parts, {"port"}).join(u',');
    return parts;
}

} // namespace

Place placeOf(const QString &path)
{
    return isOdbcAddress(path) ? Place::Database : placeOfScheme(schemeOfUrl(path));
}

bool isRemoteFile(const QString &path)
{
    const Place place = placeOf(path);
    return place != Place::Disk && place != Place::Database;
}

QString AddressParts::joined() const
{
    if (scheme == u"odbc")
        return odbcPrefix + path;
    const QString login = password.isEmpty() ? user : QString(user + u':' + password);
    return scheme + QLatin1String("://") + (login.isEmpty() ? QString() : login + u'@') + host +
           (port.isEmpty() ? QString() : u':' + port) + path + (query.isEmpty() ? QString() : u'?' + query);
}

AddressParts partsOf(const QString &address)
{
    if (isOdbcAddress(address))
        return partsOfOdbc(address);
    AddressParts parts{.scheme = schemeOfUrl(address)};
    if (parts.scheme.isEmpty())
        return {.path = address};
    const Place place = placeOfScheme(parts.scheme);
    QString rest = address.mid(parts.scheme.size() + 3);
    if (const qsizetype end = endOfLogin(rest, place); end >= 0) {
        parts.user = rest.left(end).section(u':', 0, 0);
        parts.password = rest.left(end).section(u':', 1);
        rest.remove(0, end + 1);
    }
    if (place == Place::Web)
        rest = rest.section(u'#', 0, 0);
    if (place != Place::Sftp && place != Place::Bucket) {
        parts.query = rest.section(u'?', 1);
        rest = rest.section(u'?', 0, 0);
    }
    parts.host = rest.section(u'/', 0, 0);
    parts.path = rest.mid(parts.host.size());
    static const QRegularExpression port(R"(:(\d+)$)");
    if (const QRegularExpressionMatch found = port.match(parts.host); found.hasMatch()) {
        parts.port = found.captured(1);
        parts.host.truncate(found.capturedStart());
    }
    return parts;
}

std::vector<AddressSetting> settingsOf(const AddressParts &parts)
{
    static const QRegularExpression ofOdbc(R"(([^;=]+)=\s*(\{(?:[^}]|\}\})*+(?:\}[^;]*|$)|[^;]*))");
    static const QRegularExpression ofQuery(R"((?=[^&])(?:([^&=]*)=)?([^&]*))");
    std::vector<AddressSetting> settings;
    for (const QRegularExpressionMatch &found :
         parts.scheme == u"odbc" ? ofOdbc.globalMatch(parts.path) : ofQuery.globalMatch(parts.query))
        settings.push_back({found.captured(1), found.captured(2), found.capturedStart(2)});
    return settings;
}

QString hostOf(const QString &address)
{
    if (!isAddress(address))
        return {};
    const AddressParts parts = partsOf(address);
    QStringList hosts{parts.host};
    QStringList ports{parts.port};
    // A database's settings can send its login elsewhere.
    if (placeOf(address) == Place::Database && parts.scheme != u"odbc") {
        hosts += valuesNamed(parts, {"host", "hostaddr", "service", "socket"});
        ports += valuesNamed(parts, {"port"});
    }
    hosts.removeAll(QString());
    ports.removeAll(QString());
    const QString host = (parts.scheme == u"http" ? QStringLiteral("http://") : QString()) +
                         (hosts.isEmpty() ? QStringLiteral("localhost") : hosts.join(u',').toLower());
    return ports.isEmpty() ? host : host + u':' + ports.join(u',');
}

QString leafNameOf(const QString &path)
{
    const Place place = placeOf(path);
    if (place == Place::Disk)
        return path.section(u'/', -1);
    const AddressParts parts = partsOf(path);
    QStringList names = parts.scheme == u"odbc" ? valuesNamed(parts, {"dsn"}) : parts.path.split(u'/');
    if (place == Place::Database)
        names += valuesNamed(parts, {"database", "dbname", "db", "dbq"});
    names.removeIf([](const QString &name) { return name.isEmpty() || name.contains(u"${"); });
    if (names.isEmpty())
        return parts.host.isEmpty() ? parts.scheme : parts.host;
    return place == Place::Sftp || place == Place::Bucket
               ? names.last()
               : QUrl::fromPercentEncoding(names.last().toUtf8()).section(u'/', -1);
}

QString folderOf(const QString &path)
{
    if (!isAddress(path))
        return QFileInfo(path).path();
    if (placeOf(path) == Place::Database)
        return path;
    AddressParts parts = partsOf(path);
    parts.path.truncate(std::max<qsizetype>(0, parts.path.lastIndexOf(u'/')));
    parts.query.clear();
    return parts.joined();
}

QString pathIn(const QString &folder, const QString &name)
{
    return folder.endsWith(u'/') ? folder + name : QString(folder + u'/' + name);
}

QString identityOf(const QString &path)
{
    if (!isAddress(path))
        return path;
    static const QRegularExpression password(R"((^|[;&])\s*(password|pwd)=\s*\$\{\w+\})",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression leadingSign("^[;&]");
    AddressParts parts = partsOf(path);
    parts.password.clear();
    (parts.scheme == u"odbc" ? parts.path : parts.query).remove(password).remove(leadingSign);
    return parts.joined();
}

QString sourcePathOf(const QString &typed, const QString &relativeTo)
{
    const Place place = placeOf(typed);
    if (place == Place::Disk) {
        if (const QString scheme = schemeOfUrl(typed); !scheme.isEmpty())
            throw Failure(
                Tr::tr("Ingot does not read addresses that start with %1. It reads %2.")
                    .arg(scheme + "://", "https://, http://, sftp://, s3://, postgresql://, mysql://, odbc:"));
        return QDir::cleanPath(relativeTo.isEmpty() ? QFileInfo(typed).absoluteFilePath()
                                                    : QDir(relativeTo).absoluteFilePath(typed));
    }
    AddressParts parts = partsOf(storableAddress(typed));
    while ((place == Place::Sftp || place == Place::Bucket) && parts.path.endsWith(u'/'))
        parts.path.chop(1);
    return parts.joined();
}

} // namespace ingot
