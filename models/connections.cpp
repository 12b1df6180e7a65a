#include "models/connections.h"

#include "loaders/base/lists.h"
#include "loaders/postgres/client/connection.h"
#include "loaders/postgres/server/backup.h"
#include "loaders/postgres/server/private_server.h"
#include "models/secrets.h"
#include "models/tr.h"

namespace ingot::models {
Connections::Connections(DatabasePointer database, Notices &notices)
    : m_notices(notices), m_private(database->isPrivate() ? database : privateDatabase()),
      m_pool(std::make_shared<ConnectionPool>(std::move(database)))
{
    m_storing.add([](Job &) { return readSavedConnections(); },
                  [this](std::vector<SavedConnection> saved) {
                      m_saved = std::move(saved);
                      if (const auto *current = itemWith(m_saved, &SavedConnection::name, m_pool->database()->label()))
                          m_colour = current->colour;
                      emit savedChanged();
                  },
                  notices.poster());
}

void Connections::usePrivateServer()
{
    m_testing.cancel();
    switchTo(m_private, {});
}

void Connections::switchTo(DatabasePointer database, const QString &colour)
{
    m_pool = std::make_shared<ConnectionPool>(std::move(database));
    m_colour = colour;
    emit databaseChanged();
}

void Connections::test(const SavedConnection &connection, const QString &password,
                       const std::function<void(const DatabasePointer &)> &reached)
{
    if (password.isEmpty() && connection.passwordInKeychain) {
        // The secret is named after the server, so that editing a connection never sends its password to another.
        readSecret(describeServer(connection.settings, connection.ssh), this,
                   [this, connection, reached](const QString &kept) {
                       test({.name = connection.name, .settings = connection.settings, .ssh = connection.ssh}, kept,
                            reached);
                   });
        return;
    }
    ConnectionSettings settings = connection.settings;
    if (!password.isEmpty())
        settings["password"] = password;
    const DatabasePointer database = Database::server(settings, connection.name, connection.ssh);
    m_testing.start(
        [database](Job &job) {
            return Connection(database, job)
                .run("SELECT current_user, current_database(), current_setting('server_version')");
        },
        [this, database, reached](const Rows &found) {
            emit tested(note(Tr::tr("Connected as %1 to %2, on PostgreSQL %3.")
                                 .arg(found.text(0, 0), found.text(0, 1), found.text(0, 2).section(u' ', 0, 0))));
            if (reached)
                reached(database);
        },
        [this](const Message &problem) { emit tested(problem); });
}

void Connections::use(const SavedConnection &connection, const QString &password)
{
    test(connection, password, [this, connection, password](const DatabasePointer &database) {
        if (connection.passwordInKeychain && !password.isEmpty()) {
            writeSecret(describeServer(connection.settings, connection.ssh), password, this, [this](bool isKept) {
                if (!isKept)
                    m_notices.post(
                        warning(Tr::tr("No keychain took the password, so you will be asked for it next time.")));
            });
        }
        SavedConnection named = connection;
        named.name = database->label();
        std::erase_if(m_saved, [&](const SavedConnection &other) { return other.name == named.name; });
        m_saved.push_back(named);
        store();
        switchTo(database, connection.colour);
    });
}

void Connections::resume(const QString &name)
{
    const Result<SavedConnection> found = attempt([&] { return savedConnectionNamed(name); });
    if (const auto *saved = std::get_if<SavedConnection>(&found)) {
        switchTo(Database::server(saved->settings, name, saved->ssh), saved->colour);
        if (saved->passwordInKeychain)
            test(*saved, {},
                 [this, colour = saved->colour](const DatabasePointer &database) { switchTo(database, colour); });
    }
}

void Connections::backUp(const QString &path)
{
    archive([database = m_private,
             path](Job &job) { return backUpPrivateDatabase(database, path, job), Tr::tr("Saved %1.").arg(path); },
            false);
}

void Connections::restore(const QString &path)
{
    archive([database = m_private, path](Job &job) { return restorePrivateDatabase(database, path, job); }, true);
}

void Connections::archive(const std::function<QString(Job &)> &work, bool endsSessions)
{
    if (m_archiving.isRunning())
        return;
    m_archiving.start(work, [this, endsSessions](const Result<QString> &result) {
        if (result.index() == 0 && endsSessions && database() == m_private)
            emit databaseChanged();
        const Message outcome = result.index() == 0 ? note(std::get<QString>(result)) : std::get<Message>(result);
        emit tested(outcome);
        m_notices.post(outcome);
    });
}

void Connections::forget(const QString &name)
{
    const auto found = std::ranges::find(m_saved, name, &SavedConnection::name);
    if (found == m_saved.end())
        return;
    if (found->passwordInKeychain)
        deleteSecret(describeServer(found->settings, found->ssh), this);
    m_saved.erase(found);
    store();
}

void Connections::store()
{
    m_storing.add([saved = m_saved](Job &) { return writeSavedConnections(saved), true; }, [](bool) {},
                  m_notices.poster());
    emit savedChanged();
}

} // namespace ingot::models
