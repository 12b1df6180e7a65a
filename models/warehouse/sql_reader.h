#pragma once

#include "models/connections.h"

#include <QSqlQuery>

namespace ingot::models {

/// A Qt Sql connection, for the one thread of its SqlReader. Everything throws Failure.
class SqlConnection
{
public:
    SqlConnection();

    /// Runs a statement in a read-only transaction, and calls `take` for each row as it arrives.
    void read(const DatabasePointer &database, const QString &sql, const Job &job,
              const std::function<void(const QSqlQuery &)> &take);
    void close();

private:
    void open(const DatabasePointer &database, const Job &job);
    void begin(const DatabasePointer &database, const Job &job);

    QString m_name;
    std::weak_ptr<Database> m_database;
};

/// What background work uses to read: one database, over one connection.
class Sql
{
public:
    Sql(SqlConnection &connection, DatabasePointer database) : m_connection(connection), m_database(std::move(database))
    {
    }

    void read(const QString &sql, const Job &job, const std::function<void(const QSqlQuery &)> &take) const
    {
        m_connection.read(m_database, sql, job, take);
    }
    /// There is nothing to read in a private database that has not been made, and reading should not make it.
    bool isUnborn() const { return m_database->isUnborn(); }

private:
    SqlConnection &m_connection;
    DatabasePointer m_database;
};

/// A thread with a Qt Sql connection. Give pool() to a Task that is destroyed before this, and sql() to its work.
class SqlReader
{
public:
    explicit SqlReader(const Connections &connections);
    ~SqlReader();
    Q_DISABLE_COPY_MOVE(SqlReader)

    QThreadPool *pool() { return &m_thread; }
    Sql sql() { return {m_connection, m_connections.database()}; }

private:
    const Connections &m_connections;
    SqlConnection m_connection;
    QThreadPool m_thread;
};

} // namespace ingot::models
