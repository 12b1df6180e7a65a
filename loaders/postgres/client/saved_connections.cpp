#include "loaders/postgres/client/saved_connections.h"

#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/base/lists.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ingot {
namespace {

constexpr int connectionsFormat = 1;

QString connectionsPath()
{
    return homeFolder() + QLatin1String("/connections.json");
}

} // namespace

std::vector<SavedConnection> readSavedConnections()
{
    if (!QFileInfo::exists(connectionsPath()))
        return {};
    const QJsonDocument document = QJsonDocument::fromJson(readWholeFile(connectionsPath()));
    if (document["format"].toInt() != connectionsFormat)
        throw Failure(Tr::tr("%1 is damaged, or was saved by a later version of Ingot.").arg(connectionsPath()));
    std::vector<SavedConnection> connections;
    for (const auto &value : document["connections"].toArray()) {
        const QJsonObject entry = value.toObject();
        SavedConnection connection{entry["name"].toString(),
                                   {},
                                   entry["colour"].toString(),
                                   entry["password_in_keychain"].toBool(),
                                   entry["ssh"].toString()};
        const QJsonObject settings = entry["settings"].toObject();
        for (const QString &keyword : settings.keys())
            connection.settings[keyword] = settings[keyword].toString();
        connections.push_back(std::move(connection));
    }
    return connections;
}

void writeSavedConnections(const std::vector<SavedConnection> &connections)
{
    QJsonArray entries;
    for (const SavedConnection &connection : connections) {
        QJsonObject settings;
        for (const auto &[keyword, value] : connection.settings) {
            if (!keyword.endsWith(QLatin1String("password")))
                settings[keyword] = value;
        }
        QJsonObject entry{{"name", connection.name},
                          {"settings", settings},
                          {"colour", connection.colour},
                          {"password_in_keychain", connection.passwordInKeychain}};
        if (!connection.ssh.isEmpty())
            entry["ssh"] = connection.ssh;
        entries += entry;
    }
    makeFolder(homeFolder());
    saveFile(connectionsPath(),
             QJsonDocument(QJsonObject{{"format", connectionsFormat}, {"connections", entries}}).toJson());
}

Destination destinationOf(const Database &database)
{
    if (database.isPrivate())
        return {};
    const bool isSaved = std::ranges::count(readSavedConnections(), database.label(), &SavedConnection::name) > 0;
    return isSaved ? Destination{.connection = database.label()} : Destination{.server = database.label()};
}

void requireDestination(const Destination &wanted, const Database &database)
{
    if (wanted == Destination() || (!database.isPrivate() && wanted.name() == database.label()))
        return;
    throw refusal(Tr::tr("The recipe was saved for %1, and would land in %2. Choose that server, or take its line out "
                         "of the recipe.")
                      .arg(wanted.name(), database.label()));
}

SavedConnection savedConnectionNamed(const QString &name)
{
    const std::vector<SavedConnection> saved = readSavedConnections();
    if (const SavedConnection *found = itemWith(saved, &SavedConnection::name, name))
        return *found;
    throw Failure(
        Tr::tr("No connection is called %1. Save one in the window's Connect dialog.").arg(quotedValue(name)));
}

} // namespace ingot
