#include "loaders/postgres/client/connection.h"

#include "loaders/values/sql_statement.h"

// What lets many statements share one round trip.
namespace ingot {

void Connection::enterPipeline()
{
    m_job->throwIfCancelled();
    open();
    if (PQenterPipelineMode(m_connection) == 0)
        throw lostConnection();
    if (m_requests.empty())
        m_sinceAsked.lap();
}

Later<Rows> Connection::ask(const QString &sql, const QStringList &parameters)
{
    // A pipeline takes one statement at a time.
    QStringList statements = parameters.isEmpty() && sql.contains(u';') ? statementsIn(sql) : QStringList{sql};
    if (statements.isEmpty())
        statements += sql;
    enterPipeline();
    for (const QString &statement : statements)
        sendOne(statement, parameters);
    return enqueue({.statements = statements.size()});
}

Later<Rows> Connection::askInBinary(const QString &sql, std::span<const BinaryParameter> parameters)
{
    std::vector<Oid> types;
    std::vector<const char *> values;
    std::vector<int> sizes;
    for (const BinaryParameter &parameter : parameters) {
        types.push_back(parameter.type);
        values.push_back(parameter.bytes.data());
        sizes.push_back(static_cast<int>(parameter.bytes.size()));
    }
    constexpr int binary = 1;
    const std::vector<int> formats(parameters.size(), binary);
    enterPipeline();
    if (PQsendQueryParams(m_connection, sql.toUtf8().constData(), static_cast<int>(values.size()), types.data(),
                          values.data(), sizes.data(), formats.data(), binary) == 0)
        throw lostConnection();
    Later<Rows> answer = enqueue({.statements = 1, .isBinary = true});
    m_sinceBlockerCheck.lap();
    flush();
    return answer;
}

Later<Rows> Connection::askInCase(const QString &sql, const QStringList &parameters)
{
    if (isFar())
        return ask(sql, parameters);
    return [this, sql, parameters, rows = std::make_shared<Rows>()] {
        return rows->handle() ? *rows : *rows = run(sql, parameters);
    };
}

Later<Rows> Connection::enqueue(Request request)
{
    // Or else the server would hold this answer back while the next statement waits for a lock.
    if (PQsendFlushRequest(m_connection) == 0)
        throw lostConnection();
    return [this, queued = m_requests.emplace_back(std::make_shared<Request>(std::move(request)))] {
        await(*queued);
        if (queued->failure)
            std::rethrow_exception(queued->failure);
        if (!queued->isAnswered)
            throw Failure(connectionError(m_database->label(), {}));
        return queued->rows;
    };
}

void Connection::awaitAll()
{
    if (!m_requests.empty())
        await(*std::shared_ptr(m_requests.back()));
}

void Connection::await(const Request &request)
{
    if (request.isAnswered || m_requests.empty())
        return;
    if (m_requests.back()->statements > 0) {
        if (PQpipelineSync(m_connection) == 0)
            throw lostConnection();
        m_requests.push_back(std::make_shared<Request>());
    }
    m_sinceBlockerCheck.lap();
    m_blockers.clear();
    const auto stopWaiting = qScopeGuard([this] {
        if (!m_blockers.isEmpty())
            m_job->setWaitingFor({});
    });
    // After a failure all is read, which leaves the connection ready for a ROLLBACK.
    std::exception_ptr failure;
    while (!m_requests.empty() && (!request.isAnswered || failure || m_requests.front()->statements == 0)) {
        const std::shared_ptr<Request> next = m_requests.front();
        receive(*next);
        m_requests.pop_front();
        next->failure = failure = failure ? failure : next->failure;
    }
    if (m_requests.empty() && PQexitPipelineMode(m_connection) == 0)
        throw lostConnection();
    if (failure)
        std::rethrow_exception(failure);
}

void Connection::receive(Request &request)
{
    // Each statement's results end with a null. The end of a round trip has none.
    for (qsizetype ended = 0; ended < std::max<qsizetype>(request.statements, 1);) {
        const Rows rows = nextResult();
        const ExecStatusType status = PQresultStatus(rows.handle());
        if (!isOpen())
            throw lostConnection();
        if (!rows.handle() || status == PGRES_PIPELINE_SYNC) {
            ended += static_cast<qsizetype>(rows.handle() || request.statements > 0);
        } else if (status == PGRES_FATAL_ERROR && !request.failure) {
            ServerFailure failure = serverFailure(rows.handle());
            failure.isOfBinaryStatement = request.isBinary;
            request.failure = std::make_exception_ptr(failure);
        } else {
            request.rows = rows;
        }
    }
    request.isAnswered = true;
    if (request.namesBackend)
        m_backend = request.rows.text();
}

} // namespace ingot
