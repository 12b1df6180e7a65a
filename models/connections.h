#pragma once

#include "loaders/postgres/client/database.h"
#include "loaders/postgres/client/saved_connections.h"
#include "models/notices.h"
#include "models/task.h"
#include "models/warehouse/connection_pool.h"

namespace ingot::models {

/// The database that the window works on, and the saved ones that it could switch to.
class Connections : public QObject
{
    Q_OBJECT

public:
    Connections(DatabasePointer database, Notices &notices);

    const DatabasePointer &database() const { return m_pool->database(); }
    /// Its open connections, for work that only reads.
    const PoolPointer &pool() const { return m_pool; }
    /// Empty unless the current connection is marked.
    const QString &colour() const { return m_colour; }
    const std::vector<SavedConnection> &saved() const { return m_saved; }

    void usePrivateServer();
    /// Emits tested(), and calls `reached` if the server answers. Without a password it tries the keychain's, and then
    /// whatever libpq finds.
    void test(const SavedConnection &connection, const QString &password,
              const std::function<void(const DatabasePointer &)> &reached = {});
    /// Tests it, and if it answers, saves it and switches to it.
    void use(const SavedConnection &connection, const QString &password);
    /// Call this before the window shows. It switches at once, so that no load can go elsewhere in the meantime.
    void resume(const QString &name);
    /// These work on the private database, and say how it went by tested() and a notice.
    void backUp(const QString &path);
    void restore(const QString &path);
    void abandonTest() { m_testing.cancel(); }
    void forget(const QString &name);

    /// Tells every reader that a load or a change has committed.
    void announceChange() { emit contentChanged(); }

signals:
    void databaseChanged();
    void contentChanged();
    void savedChanged();
    void tested(const ingot::Message &outcome);

private:
    void switchTo(DatabasePointer database, const QString &colour);
    void store();
    void archive(const std::function<QString(Job &)> &work, bool endsSessions);

    Notices &m_notices;
    /// Kept for the whole run, because letting go of it stops a server, which the window must not wait for.
    DatabasePointer m_private;
    PoolPointer m_pool;
    QString m_colour;
    std::vector<SavedConnection> m_saved;
    Task m_testing;
    TaskQueue m_storing;
    Task m_archiving;
};

} // namespace ingot::models
