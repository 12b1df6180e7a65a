#include "loaders/postgres/client/connection.h"

#include "loaders/base/host.h"
#include "loaders/postgres/client/cancel_request.h"
#include "loaders/postgres/client/tunnelled_database.h"

#include <array>
#include <future>
#include <thread>

namespace ingot {
namespace {

constexpr int pollMilliseconds = 50;

QString adviceFor(const QString &sqlState, const Database &database)
{
    if (sqlState == QLatin1String("42501"))
        return Tr::tr("Ask the database's owner for that privilege, or load into a schema of your own.");
    if (sqlState == QLatin1String("53100"))
        return database.adviceOnFullDisk();
    if (sqlState == QLatin1String("55P03"))
        return Tr::tr("Try again when that has finished.");
    if (sqlState == QLatin1String("2BP01"))
        return Tr::tr("Remove what depends on it first.");
    if (sqlState == QLatin1String("23505"))
        return Tr::tr("Correct the source, or choose a mode that replaces or updates rows.");
    return sqlState.startsWith(QLatin1String("23"))
               ? Tr::tr("Correct the source, or the rows that the constraint is about.")
               : QString();
}

QString sentence(const QString &text)
{
    const QString result = text.simplified();
    return result.isEmpty() || result.endsWith(u'.') || result.endsWith(u'?') ? result : result + u'.';
}

/// Only libpq's blocking call gives each host and address its own timeout, and then goes on to the next. It cannot be
/// interrupted, so a cancelled job leaves it to finish on its thread.
PGconn *connectUnlessCancelled(const ConnectionSettings &settings, const Job &job)
{
    using Handle = std::unique_ptr<PGconn, decltype(&PQfinish)>;
    std::packaged_task<Handle()> connect(
        [text = toConnectionString(settings).toStdString()] { return Handle(PQconnectdb(text.c_str()), PQfinish); });
    std::future<Handle> connected = connect.get_future();
    std::jthread thread(std::move(connect));
    while (connected.wait_for(std::chrono::milliseconds(pollMilliseconds)) != std::future_status::ready) {
        if (job.isCancelled()) {
            thread.detach();
            job.throwIfCancelled();
        }
    }
    return connected.get().release();
}

} // namespace

std::string_view Rows::bytes(int row, int column) const
{
    if (row >= size())
        return {};
    return {PQgetvalue(m_result.get(), row, column), static_cast<size_t>(PQgetlength(m_result.get(), row, column))};
}

bool Rows::holdsNumbers(int column) const
{
    // bigint, smallint, integer, real, double precision and numeric.
    constexpr std::array<Oid, 6> types{20, 21, 23, 700, 701, 1700};
    return std::ranges::count(types, PQftype(m_result.get(), column)) > 0;
}

QStringList Rows::texts() const
{
    QStringList values;
    for (int row = 0; row < size(); ++row)
        values += text(row);
    return values;
}

Message connectionError(const QString &label, const QString &cause)
{
    Message message =
        stateError("08001", Tr::tr("Could not connect to %1: %2 Check the host, port, database, user and password.")
                                .arg(label, sentence(cause)));
    // libpq never translates this one.
    if (cause.contains(QLatin1String(PQnoPasswordSupplied).trimmed()))
        message.kind = Message::Kind::NeedsPassword;
    return message;
}

QString beginStatements(const QString &characteristics)
{
    return QStringLiteral("BEGIN ISOLATION LEVEL READ COMMITTED %1; SET LOCAL DateStyle = 'ISO, YMD'; "
                          "SET LOCAL TimeZone = 'UTC'; SET LOCAL extra_float_digits = 1; SET LOCAL jit = off; ")
        .arg(characteristics);
}

void Connection::close()
{
    PQfinish(std::exchange(m_connection, nullptr));
    m_backend.clear();
    m_requests.clear();
}

void Connection::open()
{
    if (m_connection)
        return;
    m_connection = connectUnlessCancelled(m_database->reach(*m_job), *m_job);
    if (!isOpen()) {
        const QString cause = QString::fromUtf8(PQerrorMessage(m_connection));
        close();
        throw Failure(connectionError(m_database->label(), causeForUser(*m_database, cause)));
    }
    // A load's other connections must reach the same server, and need not wait for a dead one again.
    m_database->amend(withServerFirst(settingsOf(m_connection), QString::fromUtf8(PQhost(m_connection)),
                                      QString::fromUtf8(PQport(m_connection))));
    PQsetnonblocking(m_connection, 1);
    PQsetNoticeProcessor(
        m_connection, [](void *, const char *) {}, nullptr);
    if (PQserverVersion(m_connection) < 130000) {
        close();
        throw Failure(Tr::tr("%1 is older than PostgreSQL 13, the oldest version that Ingot works with.")
                          .arg(m_database->label()));
    }
}

int Connection::serverVersion()
{
    open();
    return PQserverVersion(m_connection);
}

void Connection::sendOne(const QString &statement, const QStringList &parameters)
{
    std::vector<QByteArray> bytes;
    std::vector<const char *> values;
    for (const QString &parameter : parameters)
        values.push_back(bytes.emplace_back(parameter.toUtf8()).constData());
    if (PQsendQueryParams(m_connection, statement.toUtf8().constData(), static_cast<int>(values.size()), nullptr,
                          values.data(), nullptr, nullptr, 0) == 0)
        throw lostConnection();
}

void Connection::send(const QString &sql, const QStringList &parameters, bool oneStatement)
{
    m_job->throwIfCancelled();
    open();
    awaitAll();
    if (oneStatement)
        sendOne(sql, parameters);
    else if (PQsendQuery(m_connection, sql.toUtf8().constData()) == 0)
        throw lostConnection();
    m_sinceAsked.lap();
    m_sinceBlockerCheck.lap();
    m_blockers.clear();
}

Rows Connection::run(const QString &sql, const QStringList &parameters)
{
    // A pipeline has no place for a COPY.
    if (!m_requests.empty() && !sql.startsWith(u"COPY"))
        return ask(sql, parameters)();
    send(sql, parameters, !parameters.isEmpty());
    return finalResult();
}

void Connection::stream(const QString &sql, const std::function<void(const Rows &)> &take)
{
    send(sql, {}, true);
    PQsetSingleRowMode(m_connection);
    for (Rows rows = nextResult(); rows.handle(); rows = nextResult()) {
        const ExecStatusType status = PQresultStatus(rows.handle());
        if (status == PGRES_FATAL_ERROR)
            throw serverFailure(rows.handle());
        if (status == PGRES_COPY_IN || status == PGRES_COPY_OUT)
            throw Failure(Tr::tr("COPY cannot be used here. Write a SELECT."));
        m_job->throwIfCancelled();
        take(rows);
    }
}

void Connection::streamCopy(const QString &sql, const std::function<void(std::string_view)> &take)
{
    awaitAll();
    run(sql);
    char *bytes = nullptr;
    for (int size = 0; (size = PQgetCopyData(m_connection, &bytes, 1)) >= 0;) {
        const auto release = qScopeGuard([bytes] { PQfreemem(bytes); });
        m_job->throwIfCancelled();
        if (size == 0)
            waitForSocket(false);
        else
            take({bytes, static_cast<size_t>(size)});
    }
    finalResult();
}

void Connection::putCopyData(std::string_view bytes)
{
    if (PQputCopyData(m_connection, bytes.data(), static_cast<int>(bytes.size())) != 1)
        throw lostConnection();
    m_sinceBlockerCheck.lap();
    flush();
}

qint64 Connection::endCopy()
{
    if (PQputCopyEnd(m_connection, nullptr) != 1)
        throw lostConnection();
    return finalResult().affected();
}

void Connection::begin(const QString &characteristics)
{
    post(beginStatements(characteristics) + QLatin1String("SELECT pg_backend_pid()"));
    m_requests.back()->namesBackend = true;
}

bool Connection::tryBegin()
{
    m_isImpatient = true;
    const bool hasBegun = succeeds([this] { begin(), awaitAll(); });
    m_isImpatient = false;
    return hasBegun;
}

void Connection::commit()
{
    m_job->throwIfCancelled();
    m_cancellable = false;
    const auto restore = qScopeGuard([this] { m_cancellable = true; });
    // A transaction that has failed answers COMMIT with success, tagged ROLLBACK.
    if (QByteArrayView(PQcmdStatus(run(QStringLiteral("COMMIT")).handle())) != "COMMIT")
        throw Failure(Tr::tr("The server rolled the transaction back."));
    m_backend.clear();
}

void Connection::rollBack()
{
    succeeds([this] { awaitAll(); });
    m_backend.clear();
    const PGTransactionStatusType status = PQtransactionStatus(m_connection);
    if (status == PQTRANS_IDLE)
        return;
    if (status == PQTRANS_ACTIVE)
        cancelStatement();
    const bool between = status == PQTRANS_INTRANS || status == PQTRANS_INERROR;
    if (!between || !succeeds([this] { run("ROLLBACK"); }))
        close();
}

void Connection::flush()
{
    for (int pending = PQflush(m_connection); pending != 0; pending = PQflush(m_connection)) {
        if (pending < 0)
            throw lostConnection();
        waitForSocket(true);
    }
}

Rows Connection::nextResult()
{
    flush();
    while (PQisBusy(m_connection) != 0)
        waitForSocket(false);
    if (const double seconds = m_sinceAsked.seconds(); seconds < m_quickestAnswerSeconds.value_or(seconds + 1))
        m_quickestAnswerSeconds = seconds;
    return Rows(PQgetResult(m_connection));
}

Rows Connection::finalResult()
{
    const auto stopWaiting = qScopeGuard([this] {
        if (!m_blockers.isEmpty())
            m_job->setWaitingFor({});
    });
    Rows last;
    std::optional<ServerFailure> failure;
    for (Rows rows = nextResult(); rows.handle(); rows = nextResult()) {
        const ExecStatusType status = PQresultStatus(rows.handle());
        if (status == PGRES_COPY_IN || status == PGRES_COPY_OUT)
            return rows;
        if (status == PGRES_FATAL_ERROR && !failure)
            failure = serverFailure(rows.handle());
        last = rows;
    }
    if (failure)
        throw ServerFailure(*failure);
    return last;
}

void Connection::waitForSocket(bool alsoForWriting)
{
    const int socket = PQsocket(m_connection);
    const bool hasInput = socket >= 0 && host::waitForSocket(socket, alsoForWriting, pollMilliseconds);
    if (socket < 0 || (hasInput && PQconsumeInput(m_connection) == 0))
        throw lostConnection();
    if (m_cancellable && m_job->isCancelled()) {
        cancelStatement();
        close();
        m_job->throwIfCancelled();
    }
    if (!hasInput && m_isImpatient && m_sinceBlockerCheck.seconds() > 1) {
        close();
        throw Failure(connectionError(m_database->label(), {}));
    }
    if (!hasInput && !m_backend.isEmpty() && m_sinceBlockerCheck.seconds() > (m_blockers.isEmpty() ? 0.7 : 2))
        reportBlockers();
}

void Connection::reportBlockers()
{
    const Result<Rows> found = attempt([this] {
        Connection asking(m_database, *m_job);
        asking.m_isImpatient = true;
        return asking.run("SELECT format('%s (process %s%s)', usename, pid, ', ' || nullif(application_name, '')) "
                          "FROM pg_stat_activity WHERE pid = ANY (pg_blocking_pids($1))",
                          {m_backend});
    });
    if (const Rows *rows = std::get_if<Rows>(&found)) {
        m_blockers = rows->texts().join(", ");
        m_job->setWaitingFor(m_blockers.isEmpty() ? QString()
                                                  : Tr::tr("Waiting for a lock held by %1").arg(m_blockers));
    }
    m_sinceBlockerCheck.lap();
}

void Connection::cancelStatement()
{
    CancelRequest(m_connection).send();
}

Failure Connection::lostConnection()
{
    // A server that goes down says why first, and that beats libpq's account of the broken socket.
    const Rows farewell(PQisBusy(m_connection) == 0 ? PQgetResult(m_connection) : nullptr);
    const char *stated = PQresultErrorField(farewell.handle(), PG_DIAG_MESSAGE_PRIMARY);
    const char *state = PQresultErrorField(farewell.handle(), PG_DIAG_SQLSTATE);
    const QString cause = QString::fromUtf8(stated ? stated : PQerrorMessage(m_connection)).section(u'\n', 0, 0);
    Message message = error(Tr::tr("The connection to %1 was lost: %2").arg(m_database->label(), sentence(cause)));
    message.sqlState = QString::fromLatin1(state ? state : "08006");
    // A server that cannot write its log goes down, often without a word.
    if (message.sqlState == u"53100" || m_database->isShortOfSpace())
        message.text += u' ' + m_database->adviceOnFullDisk();
    close();
    return Failure(message);
}

ServerFailure Connection::serverFailure(const PGresult *result) const
{
    const auto field = [&](int code) {
        return toQString(storableText(PQresultErrorField(result, code) ? PQresultErrorField(result, code) : ""));
    };
    const QString sqlState = field(PG_DIAG_SQLSTATE);
    const QString primary =
        sqlState.isEmpty() ? QString::fromUtf8(PQresultErrorMessage(result)) : field(PG_DIAG_MESSAGE_PRIMARY);
    QStringList parts{sentence(primary.left(600)), sentence(field(PG_DIAG_MESSAGE_DETAIL).left(600))};
    if (sqlState == QLatin1String("55P03") && !m_blockers.isEmpty())
        parts += Tr::tr("The lock is held by %1.").arg(m_blockers);
    const QString advice = adviceFor(sqlState, *m_database);
    parts += advice.isEmpty() ? sentence(field(PG_DIAG_MESSAGE_HINT)) : advice;
    parts.removeAll(QString());
    ServerFailure failure(stateError(sqlState, parts.join(u' ')));
    failure.detail = field(PG_DIAG_MESSAGE_DETAIL).left(600);
    failure.context = field(PG_DIAG_CONTEXT);
    failure.place = field(PG_DIAG_STATEMENT_POSITION).toInt() - 1;
    return failure;
}

} // namespace ingot
