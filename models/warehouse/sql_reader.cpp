#include "models/warehouse/sql_reader.h"

#include "loaders/postgres/connection.h"

#include <QSqlDriver>
#include <QSqlError>
#include <QUuid>

#include <condition_variable>
#include <thread>

namespace ingot::models {
namespace {

/// Qt's driver cannot cancel, so this watches the job and asks libpq.
std::jthread cancelWith(const Job &job, const QSqlDatabase &database)
{
    const std::shared_ptr<PGcancel> request(
        PQgetCancel(*static_cast<PGconn *const *>(database.driver()->handle().constData())), PQfreeCancel);
    return std::jthread([&job, request](const std::stop_token &stop) {
        std::mutex mutex;
        std::condition_variable_any never;
        std::unique_lock lock(mutex);
        std::array<char, 256> problem{};
        while (!never.wait_for(lock, stop, std::chrono::milliseconds(50), [&] { return stop.stop_requested(); })) {
            if (job.isCancelled() && request)
                PQcancel(request.get(), problem.data(), problem.size());
        }
    });
}

Failure failureOf(const QSqlError &problem)
{
    Message message = error(problem.databaseText().section(u'\n', 0, 0).remove(QLatin1String("ERROR:  ")));
    message.sqlState = problem.nativeErrorCode();
    return Failure(message);
}

} // namespace

SqlConnection::SqlConnection() : m_name(QUuid::createUuid().toString()) {}

void SqlConnection::open(const DatabasePointer &database, const Job &job)
{
    close();
    ConnectionSettings settings = database->reach(job);
    QSqlDatabase sql = QSqlDatabase::addDatabase(QStringLiteral("QPSQL"), m_name);
    // Qt turns semicolons among the options into spaces, so what may hold one goes by its own setter.
    const auto take = [&](const char *keyword) {
        const auto entry = settings.extract(keyword);
        return entry ? entry.mapped() : QString();
    };
    sql.setPassword(take("password"));
    sql.setUserName(take("user"));
    sql.setDatabaseName(take("dbname"));
    sql.setConnectOptions(toConnectionString(settings));
    sql.setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!sql.open())
        throw Failure(connectionError(database->label(), sql.lastError().databaseText()));
    m_database = database;
}

void SqlConnection::close()
{
    m_database.reset();
    if (QSqlDatabase::contains(m_name))
        QSqlDatabase::removeDatabase(m_name);
}

void SqlConnection::begin(const DatabasePointer &database, const Job &job)
{
    const auto tryToBegin = [this] {
        QSqlQuery query(QSqlDatabase::database(m_name, false));
        query.exec(QStringLiteral("BEGIN READ ONLY; SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; "
                                  "SET LOCAL synchronize_seqscans = off; SET LOCAL jit = off"));
        return query.lastError();
    };
    // The server may have been restarted since the last read.
    if (m_database.lock() == database && !tryToBegin().isValid())
        return;
    open(database, job);
    if (const QSqlError problem = tryToBegin(); problem.isValid())
        throw failureOf(problem);
}

void SqlConnection::read(const DatabasePointer &database, const QString &sql, const Job &job,
                         const std::function<void(const QSqlQuery &)> &take)
{
    job.throwIfCancelled();
    begin(database, job);
    const QSqlDatabase connection = QSqlDatabase::database(m_name, false);
    const auto end = qScopeGuard([&] { QSqlQuery(connection).exec(QStringLiteral("ROLLBACK")); });
    const std::jthread watcher = cancelWith(job, connection);
    QSqlQuery query(connection);
    query.setForwardOnly(true);
    for (query.exec(sql); query.isActive() && !job.isCancelled() && query.next();)
        take(query);
    job.throwIfCancelled();
    // With streamed rows, an error can follow a successful start.
    if (query.lastError().isValid())
        throw failureOf(query.lastError());
}

SqlReader::SqlReader(const Connections &connections) : m_connections(connections)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
}

SqlReader::~SqlReader()
{
    m_thread.start([this] { m_connection.close(); });
    m_thread.waitForDone();
}

} // namespace ingot::models
