#include "loaders/postgres/client/connection_settings.h"

#include "loaders/base/files.h"
#include "loaders/base/tr.h"

#include <QRegularExpression>

#include <libpq-fe.h>

namespace ingot {
namespace {

/// Copies the options, which may be null, and frees them.
ConnectionSettings takeOptions(PQconninfoOption *options)
{
    ConnectionSettings settings;
    for (const PQconninfoOption *option = options; option && option->keyword; ++option) {
        if (option->val)
            settings[option->keyword] = QString::fromUtf8(option->val);
    }
    PQconninfoFree(options);
    return settings;
}

} // namespace

ConnectionSettings parseConnectionString(const QString &text)
{
    if (!text.contains(u'=') && !text.contains(u':') && !text.contains(u'@'))
        return text.isEmpty() ? ConnectionSettings() : ConnectionSettings{{"dbname", text}};
    // libpq's own error quotes the text, which may hold a password.
    PQconninfoOption *options = PQconninfoParse(text.toUtf8().constData(), nullptr);
    const bool isParsed = options != nullptr;
    ConnectionSettings settings = takeOptions(options);
    // In a URI, a bare @ or / in the password spills the rest of it into these, and from there into messages.
    static const QRegularExpression ports("^[\\d,]*$");
    const auto valueOf = [&](const char *keyword) { return settings.contains(keyword) ? settings.at(keyword) : ""; };
    if (!isParsed || valueOf("host").indexOf(u'@') > 0 || !ports.match(valueOf("port")).hasMatch() ||
        (text.contains(u"://") && valueOf("dbname").contains(u'@') && !text.contains(u"%40")))
        throw Failure(Tr::tr("The connection string is not valid. Write it as \"host=… dbname=… user=…\" or as "
                             "postgresql://user@host/dbname, with any @, / or % in a password percent-encoded."));
    return settings;
}

QString toConnectionString(const ConnectionSettings &settings)
{
    QStringList parts;
    for (auto [keyword, value] : settings)
        parts += QStringLiteral("%1='%2'").arg(keyword, value.replace(u'\\', "\\\\").replace(u'\'', "\\'"));
    return parts.join(u' ');
}

ConnectionSettings settingsOf(PGconn *connection)
{
    return takeOptions(PQconninfo(connection));
}

ConnectionSettings resolvedSettings(ConnectionSettings settings)
{
    // libpq has no call for this. It does all its looking up first, and then stops at the value that is not valid.
    settings["channel_binding"] = QStringLiteral("only-look-up");
    const std::unique_ptr<PGconn, decltype(&PQfinish)> stopped(
        PQconnectStart(toConnectionString(settings).toUtf8().constData()), PQfinish);
    ConnectionSettings resolved = settingsOf(stopped.get());
    if (resolved.erase("channel_binding") == 0)
        throw Failure(QString::fromUtf8(PQerrorMessage(stopped.get())).simplified());
    resolved["password"] = QString::fromUtf8(PQpass(stopped.get()));
    return resolved;
}

ConnectionSettings withServerFirst(const ConnectionSettings &settings, const QString &host, const QString &port)
{
    std::map<QString, QStringList> lists;
    for (const char *keyword : {"host", "hostaddr", "port"})
        lists[keyword] = (settings.contains(keyword) ? settings.at(keyword) : QString()).split(u',');
    const auto isThatServer = [&](qsizetype index) {
        const QString name = lists["host"].value(index);
        return (name.isEmpty() ? lists["hostaddr"].value(index) : name) == host &&
               (lists["port"].size() == 1 || lists["port"].value(index) == port);
    };
    const qsizetype count = std::max(lists["host"].size(), lists["hostaddr"].size());
    qsizetype index = 0;
    while (index < count && !isThatServer(index))
        ++index;
    ConnectionSettings reordered;
    for (auto &[keyword, list] : lists) {
        if (index > 0 && index < list.size()) {
            list.move(index, 0);
            reordered[keyword] = list.join(u',');
        }
    }
    return reordered;
}

ConnectionSettings withDefaults(ConnectionSettings settings)
{
    settings["client_encoding"] = QStringLiteral("UTF8");
    settings.try_emplace("fallback_application_name", "Ingot");
    if (qEnvironmentVariableIsEmpty("PGCONNECT_TIMEOUT"))
        settings.try_emplace("connect_timeout", "10");
    // A peer that vanishes without a word is noticed in about a minute, not in two hours.
    settings.try_emplace("keepalives_idle", "30");
    settings.try_emplace("keepalives_interval", "10");
    settings.try_emplace("keepalives_count", "3");
    return settings;
}

QString describeServer(const ConnectionSettings &settings, const QString &ssh)
{
    // Recipes and the keychain go by this, so it is the same in every language.
    if (!ssh.isEmpty())
        return QStringLiteral("%1 (ssh %2)").arg(describeServer(settings), ssh);
    const auto valueOf = [&](const char *keyword, const char *variable) {
        return settings.contains(keyword) ? settings.at(keyword) : qEnvironmentVariable(variable);
    };
    if (const QString service = valueOf("service", "PGSERVICE"); !service.isEmpty())
        return Tr::tr("service %1").arg(service);
    const QString user = valueOf("user", "PGUSER");
    const QString port = valueOf("port", "PGPORT");
    const QString database = valueOf("dbname", "PGDATABASE");
    QString host = valueOf("host", "PGHOST");
    host = host.isEmpty() ? valueOf("hostaddr", "PGHOSTADDR") : host;
    return (user.isEmpty() ? QString() : user + u'@') + (host.isEmpty() ? QStringLiteral("localhost") : host) +
           (port.isEmpty() ? QString() : u':' + port) + (database.isEmpty() ? QString() : u'/' + database);
}

bool environmentNamesServer()
{
    return std::ranges::any_of(std::array{"PGHOST", "PGHOSTADDR", "PGPORT", "PGDATABASE", "PGUSER", "PGSERVICE"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

void applyEnvFile(const QString &path)
{
    static const QRegularExpression assignment(
        R"re(^(?:export\s+)?((?:PG|INGOT_)\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|(.*?))(?:\s+#.*)?$)re");
    static const QRegularExpression escaped(R"(\\(["\\$]))");
    bool found = false;
    const QStringList lines = QString::fromUtf8(readWholeFile(path)).split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QRegularExpressionMatch match = assignment.match(lines[index].trimmed());
        if (!match.hasMatch() && lines[index].startsWith(u"PG"))
            throw Failure(Tr::tr("%1, line %2: write it as NAME=value.").arg(path, QString::number(index + 1)));
        if (!match.hasMatch())
            continue;
        const QString value =
            match.captured(2).replace(escaped, QStringLiteral("\\1")) + match.captured(3) + match.captured(4);
        qputenv(match.captured(1).toLatin1().constData(), value.toUtf8());
        found = true;
    }
    // Going on would load into the private server, which is not what the file was given for.
    if (!found)
        throw Failure(Tr::tr("%1 sets no PG variable. Write lines such as PGHOST=… and PGDATABASE=….").arg(path));
}

} // namespace ingot
