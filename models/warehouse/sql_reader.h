#pragma once

#include "loaders/postgres/client/binary_rows.h"
#include "models/connections.h"
#include <QUuid>

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QThreadPool>

namespace ingot::models {

using RowTaker = std::function<void(const QSqlQuery &)>;

/// A Qt Sql connection, and one of the engine's for streaming. Each opens on first use, and serves the one thread of
/// its SqlReader. Everything throws Failure.
class SqlConnection
{
public:
    void close();

private:
    friend class Sql;

    void open(const DatabasePointer &database, const Job &job);
    void begin(const DatabasePointer &database, const QString &settings, const Job &job);

    QString m_name = QUuid::createUuid().toString();
    std::weak_ptr<Database> m_database;
    std::optional<Connection> m_streaming;
};

/// What background work uses to read: one database, over one connection. Each read is a read-only transaction.
class Sql
{
public:
    Sql(SqlConnection &connection, DatabasePointer database) : m_connection(connection), m_database(std::move(database))
    {
    }

    /// Calls `take` for each row as it arrives.
    void read(const QString &sql, const Job &job, const RowTaker &take) const;
    /// The first column of every row.
    QStringList texts(const QString &sql, const Job &job) const;
    /// For millions of rows, where a QVariant for each value would take several times as long as the server does.
    void stream(const QString &sql, Job &job, const BinaryRowTaker &take) const;
    /// The same connection, on which rows without an ORDER BY come in the same order each time.
    Sql inStoredOrder() const;
    const DatabasePointer &database() const { return m_database; }
    /// There is nothing to read in a private database that has not been made, and reading should not make it.
    bool isYetToBeCreated() const { return m_database->isYetToBeCreated(); }

private:
    SqlConnection &m_connection;
    DatabasePointer m_database;
    QString m_settings; ///< SET LOCAL statements.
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
