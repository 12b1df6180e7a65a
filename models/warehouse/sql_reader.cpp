#include "models/warehouse/sql_reader.h"

#include "models/tr.h"

#include <QSql>
#include <QSqlDriver>
#include <QSqlError>

#include <array>
#include <condition_variable>
#include <thread>

namespace ingot::models {
namespace {

PGconn *handleOf(const QSqlDatabase &database)
{
    return *static_cast<PGconn *const *>(database.driver()->handle().constData());
}

/// Qt's driver cannot cancel, so this watches the job and asks libpq.
std::jthread cancelWith(const Job &job, const QSqlDatabase &database)
{
    const std::shared_ptr<PGcancel> request(PQgetCancel(handleOf(database)), PQfreeCancel);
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

/// What reading needs beyond the engine's settings. Rows without an ORDER BY must start at the table's first page.
constexpr auto readerSettings =
    "SET LOCAL bytea_output = 'hex'; SET LOCAL synchronize_seqscans = off; SET LOCAL work_mem = '64MB'; ";

Failure failureOf(const QSqlError &problem)
{
    Message message = error(problem.databaseText().section(u'\n', 0, 0).remove(QLatin1String("ERROR:  ")));
    message.sqlState = problem.nativeErrorCode();
    if (message.sqlState.isEmpty() || message.sqlState.startsWith(u"08") || message.sqlState.startsWith(u"57P"))
        message.text = Tr::tr("The connection was lost: %1").arg(message.text.remove(QLatin1String("FATAL:  ")));
    return Failure(message);
}

} // namespace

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
    m_streaming.reset();
    if (QSqlDatabase::contains(m_name))
        QSqlDatabase::removeDatabase(m_name);
}

void SqlConnection::begin(const DatabasePointer &database, const QString &settings, const Job &job)
{
    const auto tryToBegin = [&] {
        QSqlQuery query(QSqlDatabase::database(m_name, false));
        query.exec(beginStatements(QStringLiteral("READ ONLY")) + readerSettings + settings);
        return query.lastError();
    };
    // The server may have been restarted since the last read.
    if (m_database.lock() == database && !tryToBegin().isValid())
        return;
    open(database, job);
    if (const QSqlError problem = tryToBegin(); problem.isValid())
        throw failureOf(problem);
}

void Sql::read(const QString &sql, const Job &job, const RowTaker &take) const
{
    job.throwIfCancelled();
    m_connection.begin(m_database, m_settings, job);
    const auto opened = [this] { return QSqlDatabase::database(m_connection.m_name, false); };
    const auto end = qScopeGuard([&] {
        const PGTransactionStatusType status = PQtransactionStatus(handleOf(opened()));
        if (status == PQTRANS_INTRANS || status == PQTRANS_INERROR)
            QSqlQuery(opened()).exec(QStringLiteral("ROLLBACK"));
        else
            m_connection.close();
    });
    const std::jthread watcher = cancelWith(job, opened());
    QSqlQuery query(opened());
    query.setForwardOnly(true);
    for (query.exec(sql); query.isActive() && !job.isCancelled() && query.next();)
        take(query);
    job.throwIfCancelled();
    // With streamed rows, an error can follow a successful start.
    if (query.lastError().isValid())
        throw failureOf(query.lastError());
}

void Sql::stream(const QString &sql, Job &job, const BinaryRowTaker &take) const
{
    std::optional<Connection> &streaming = m_connection.m_streaming;
    std::optional<Transaction> transaction;
    const auto beginReading = [&] {
        streaming->watch(job);
        return transaction.emplace(*streaming, QStringLiteral("READ ONLY")), true;
    };
    // The server may have been restarted since the last read.
    if (!streaming || streaming->database() != m_database || attempt(beginReading).index() != 0) {
        streaming.emplace(m_database, job);
        beginReading();
    }
    streaming->run(readerSettings + m_settings);
    readBinaryRows(*streaming, sql, take);
}

QStringList Sql::texts(const QString &sql, const Job &job) const
{
    QStringList values;
    read(sql, job, [&](const QSqlQuery &row) { values += row.value(0).toString(); });
    return values;
}

Sql Sql::inStoredOrder() const
{
    Sql ordered = *this;
    ordered.m_settings = QStringLiteral("SET LOCAL max_parallel_workers_per_gather = 0");
    return ordered;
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
