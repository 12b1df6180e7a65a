#include "models/warehouse/connection_pool.h"

#include "loaders/postgres/client/tunnelled_database.h"

#include <QSqlDriver>
#include <QSqlError>
#include <QVariant>

#include <future>

namespace ingot::models {
namespace {

constexpr size_t mostIdle = 4;
constexpr size_t usualQtConnections = 3;

/// It is in no list of Qt's, so it closes with its last copy.
struct UnlistedDatabase : QSqlDatabase {
    UnlistedDatabase() : QSqlDatabase(QStringLiteral("QPSQL")) {}
};

std::unique_ptr<QSqlDatabase> openQtConnection(Database &database, const Job &job)
{
    ConnectionSettings settings = database.reach(job);
    auto sql = std::make_unique<QSqlDatabase>(UnlistedDatabase());
    // It passes from thread to thread, and belongs to none.
    if (sql->isValid())
        sql->driver()->moveToThread(nullptr);
    // Qt turns semicolons among the options into spaces, so what may hold one goes by its own setter.
    const auto take = [&](const char *keyword) {
        const auto entry = settings.extract(keyword);
        return entry ? entry.mapped() : QString();
    };
    sql->setPassword(take("password"));
    sql->setUserName(take("user"));
    sql->setDatabaseName(take("dbname"));
    sql->setConnectOptions(toConnectionString(settings));
    sql->setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!sql->open())
        throw Failure(connectionError(database.label(), causeForUser(database, sql->lastError().databaseText())));
    return sql;
}

bool isUsable(const Connection &connection)
{
    return connection.isOpen();
}

bool isUsable(const QSqlDatabase &connection)
{
    return PQtransactionStatus(handleOf(connection)) == PQTRANS_IDLE;
}

} // namespace

PGconn *handleOf(const QSqlDatabase &database)
{
    return *static_cast<PGconn *const *>(database.driver()->handle().constData());
}

template<typename Open>
void ConnectionPool::keep(Idle<Open> &idle, std::unique_ptr<Open> connection)
{
    const std::scoped_lock lock(m_mutex);
    if (idle.size() < mostIdle && isUsable(*connection))
        idle.push_back(std::move(connection));
}

template<typename Open>
void ConnectionPool::lendFrom(Idle<Open> &idle, const auto &open, const auto &work, const bool &hasBegun,
                              const Job &job)
{
    job.throwIfCancelled();
    std::unique_ptr<Open> connection;
    if (const std::scoped_lock lock(m_mutex); !idle.empty()) {
        connection = std::move(idle.back());
        idle.pop_back();
    }
    const auto giveBack = qScopeGuard([&] {
        if (connection)
            keep(idle, std::move(connection));
    });
    if (connection) {
        try {
            work(*connection);
            return;
        } catch (const Failure &) {
            if (hasBegun || isUsable(*connection) || job.isCancelled())
                throw;
        }
    }
    connection = open();
    work(*connection);
}

void ConnectionPool::lend(Job &job, const std::function<void(Connection &)> &work, const bool &hasBegun)
{
    const auto watched = [&](Connection &connection) {
        connection.watch(job);
        work(connection);
    };
    lendFrom(
        m_idle, [&] { return std::make_unique<Connection>(m_database, job); }, watched, hasBegun, job);
}

void ConnectionPool::lendQt(const Job &job, const std::function<void(const QSqlDatabase &)> &work, const bool &hasBegun)
{
    lendFrom(
        m_idleQt, [&] { return openQtConnection(*m_database, job); }, work, hasBegun, job);
}

void ConnectionPool::fill(Job &job)
{
    std::vector<std::future<void>> opening;
    std::unique_lock lock(m_mutex);
    for (size_t count = m_idleQt.size(); count < usualQtConnections; ++count)
        opening.push_back(std::async(std::launch::async, [&] { keep(m_idleQt, openQtConnection(*m_database, job)); }));
    lock.unlock();
    lend(job, &Connection::open);
}

} // namespace ingot::models
