#pragma once

#include "loaders/postgres/client/connection.h"

#include <QSqlDatabase>

namespace ingot::models {

/// The connections to one database that are open and idle, since opening one takes up to a dozen round trips. Any
/// thread may borrow one, for work that leaves no transaction open. Everything throws Failure.
class ConnectionPool
{
public:
    explicit ConnectionPool(DatabasePointer database) : m_database(std::move(database)) {}

    const DatabasePointer &database() const { return m_database; }

    /// If the server has dropped the connection meanwhile, the work runs again on a new one, unless it `hasBegun`.
    void lend(Job &job, const std::function<void(Connection &)> &work, const bool &hasBegun = false);
    void lendQt(const Job &job, const std::function<void(const QSqlDatabase &)> &work, const bool &hasBegun);
    /// Opens as many as a page uses at once.
    void fill(Job &job);

private:
    template<typename Open>
    using Idle = std::vector<std::unique_ptr<Open>>;

    template<typename Open>
    void lendFrom(Idle<Open> &idle, const auto &open, const auto &work, const bool &hasBegun, const Job &job);
    template<typename Open>
    void keep(Idle<Open> &idle, std::unique_ptr<Open> connection);

    DatabasePointer m_database;
    std::mutex m_mutex;
    Idle<Connection> m_idle;
    Idle<QSqlDatabase> m_idleQt;
};

using PoolPointer = std::shared_ptr<ConnectionPool>;

PGconn *handleOf(const QSqlDatabase &database);

} // namespace ingot::models
