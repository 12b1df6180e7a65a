#pragma once

#include "loaders/postgres/client/binary_rows.h"
#include "models/connections.h"

#include <QSqlQuery>
#include <QThreadPool>

namespace ingot::models {

using RowTaker = std::function<void(const QSqlQuery &)>;

/// What background work uses to read one database, on any thread. Each read is a read-only transaction, and takes one
/// round trip. Everything throws Failure.
class Sql
{
public:
    explicit Sql(PoolPointer pool) : m_pool(std::move(pool)) {}
    explicit Sql(DatabasePointer database) : Sql(std::make_shared<ConnectionPool>(std::move(database))) {}

    /// Calls `take` for each row as it arrives.
    void read(const QString &sql, const Job &job, const RowTaker &take) const;
    /// The first column of every row.
    QStringList texts(const QString &sql, const Job &job) const;
    /// For millions of rows, where a QVariant for each value would take several times as long as the server does.
    void stream(const QString &sql, Job &job, const BinaryRowTaker &take) const;
    /// The same, where rows without an ORDER BY come in the same order each time.
    Sql inStoredOrder() const;
    ConnectionPool &connections() const { return *m_pool; }
    const DatabasePointer &database() const { return m_pool->database(); }
    /// There is nothing to read in a private database that has not been made, and reading should not make it.
    bool isYetToBeCreated() const { return database()->isYetToBeCreated(); }

private:
    QString inTransaction(const QString &sql) const;

    PoolPointer m_pool;
    QString m_settings; ///< SET LOCAL statements.
};

/// A thread on which reads keep their order. Give pool() to a Task that is destroyed before this, and sql() to its
/// work.
class SqlReader
{
public:
    explicit SqlReader(const Connections &connections) : m_connections(connections) { m_thread.setMaxThreadCount(1); }

    QThreadPool *pool() { return &m_thread; }
    Sql sql() const { return Sql(m_connections.pool()); }

private:
    const Connections &m_connections;
    QThreadPool m_thread;
};

} // namespace ingot::models
