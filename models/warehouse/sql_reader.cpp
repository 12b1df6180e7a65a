#include "models/warehouse/sql_reader.h"

#include "loaders/postgres/client/cancel_request.h"
#include "models/tr.h"

#include <QSqlError>

#include <array>
#include <condition_variable>
#include <thread>

namespace ingot::models {
namespace {

/// Qt's driver cannot cancel, so this watches the job and asks libpq.
std::jthread cancelWith(const Job &job, const QSqlDatabase &database)
{
    return std::jthread([&job, request = CancelRequest(handleOf(database))](const std::stop_token &stop) {
        std::mutex mutex;
        std::condition_variable_any never;
        std::unique_lock lock(mutex);
        while (!never.wait_for(lock, stop, std::chrono::milliseconds(50), [&] { return stop.stop_requested(); })) {
            if (job.isCancelled())
                request.send();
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

QString Sql::inTransaction(const QString &sql) const
{
    // The line break ends any comment in a user's condition.
    return beginStatements(QStringLiteral("READ ONLY")) + readerSettings + m_settings + sql +
           QLatin1String("\n; ROLLBACK");
}

void Sql::read(const QString &sql, const Job &job, const RowTaker &take) const
{
    bool hasBegun = false;
    const auto readOn = [&](const QSqlDatabase &database) {
        const auto end = qScopeGuard([&] {
            if (PQtransactionStatus(handleOf(database)) == PQTRANS_INERROR)
                QSqlQuery(database).exec(QStringLiteral("ROLLBACK"));
        });
        const std::jthread watcher = cancelWith(job, database);
        QSqlQuery query(database);
        query.setForwardOnly(true);
        // Each statement has its result, and only the query's has rows. An error can follow the first of those.
        for (bool hasResult = query.exec(inTransaction(sql)); hasResult && !job.isCancelled();
             hasResult = !query.lastError().isValid() && query.nextResult()) {
            hasBegun = true;
            while (query.isSelect() && !job.isCancelled() && query.next())
                take(query);
        }
        job.throwIfCancelled();
        if (query.lastError().isValid())
            throw failureOf(query.lastError());
    };
    m_pool->lendQt(job, readOn, hasBegun);
}

void Sql::stream(const QString &sql, Job &job, const BinaryRowTaker &take) const
{
    bool hasBegun = false;
    const auto streamOn = [&](Connection &connection) {
        const auto end = qScopeGuard([&] { connection.rollBack(); });
        readBinaryCopy(connection, inTransaction(binaryCopyOf(sql)), [&](std::span<const std::string_view> values) {
            hasBegun = true;
            take(values);
        });
    };
    m_pool->lend(job, streamOn, hasBegun);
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
    ordered.m_settings = QStringLiteral("SET LOCAL max_parallel_workers_per_gather = 0; ");
    return ordered;
}

} // namespace ingot::models
