#pragma once

#include "loaders/base/job.h"
#include "loaders/base/utf8.h"
#include "loaders/postgres/client/database.h"

#include <libpq-fe.h>

#include <deque>
#include <span>

namespace ingot {

/// A statement's result.
class Rows
{
public:
    explicit Rows(PGresult *result = nullptr) : m_result(result, PQclear) {}

    int size() const { return PQntuples(m_result.get()); }
    int columnCount() const { return PQnfields(m_result.get()); }
    bool isEmpty() const { return size() == 0; }
    bool isNull(int row = 0, int column = 0) const { return PQgetisnull(m_result.get(), row, column) != 0; }
    std::string_view bytes(int row, int column) const;
    QString text(int row = 0, int column = 0) const { return toQString(bytes(row, column)); }
    qint64 number(int row = 0, int column = 0) const { return text(row, column).toLongLong(); }
    bool flag(int row = 0, int column = 0) const { return bytes(row, column) == "t"; }
    QString columnName(int column) const { return QString::fromUtf8(PQfname(m_result.get(), column)); }
    bool holdsNumbers(int column) const;
    /// The first column of every row.
    QStringList texts() const;
    qint64 affected() const { return QByteArrayView(PQcmdTuples(m_result.get())).toLongLong(); }
    PGresult *handle() const { return m_result.get(); }

private:
    std::shared_ptr<PGresult> m_result;
};

/// An error from the server.
class ServerFailure : public Failure
{
public:
    using Failure::Failure;

    QString detail;
    QString context;
    qsizetype place = -1; ///< In the statement, from 0.
    bool isOfBinaryStatement = false;
};

/// Something that the server has been asked for. Calling it waits for it, on the connection's thread.
template<typename Value>
using Later = std::function<Value()>;

struct BinaryParameter {
    Oid type;
    std::string bytes;
};

/// One libpq connection, opened on first use, for one thread at a time. Every wait ends soon after the job is
/// cancelled. Everything throws Failure. It keeps no session state, so it also works through a transaction pooler.
class Connection
{
public:
    Connection(DatabasePointer database, Job &job) : m_database(std::move(database)), m_job(&job) {}
    ~Connection() { close(); }
    Q_DISABLE_COPY_MOVE(Connection)

    /// Without parameters, `sql` may hold several statements; the result is the last one's.
    Rows run(const QString &sql, const QStringList &parameters = {});
    bool findsRows(const QString &sql, const QStringList &parameters = {}) { return !run(sql, parameters).isEmpty(); }
    /// `rows` is what follows FROM.
    qint64 count(const QString &rows) { return run("SELECT count(*) FROM " + rows).number(); }

    /// Queues `sql`, which leaves with whatever else is asked before the next wait, in one round trip. If it fails, so
    /// does all that follows it, and the first wait that reaches it throws. Outside a transaction, ask only questions.
    [[nodiscard]] Later<Rows> ask(const QString &sql, const QStringList &parameters = {});
    /// The same for one statement, whose result is binary too.
    [[nodiscard]] Later<Rows> askInBinary(const QString &sql, std::span<const BinaryParameter> parameters = {});
    /// The same for statements whose result is not needed.
    void post(const QString &sql, const QStringList &parameters = {}) { std::ignore = ask(sql, parameters); }
    /// For a question that may turn out to be needless. A distant server gets it now, and a near one when it is called.
    [[nodiscard]] Later<Rows> askInCase(const QString &sql, const QStringList &parameters = {});
    /// Waits for all that was asked.
    void awaitAll();

    /// For the rest of the transaction. Readers go on.
    void lockOutWriters(const QString &table) { post("LOCK TABLE " + table + " IN SHARE ROW EXCLUSIVE MODE"); }
    /// One statement, whose rows come in pieces as they arrive.
    void stream(const QString &sql, const std::function<void(const Rows &)> &take);

    /// Runs a COPY TO STDOUT, and gives the bytes of each row as they arrive.
    void streamCopy(const QString &sql, const std::function<void(std::string_view)> &take);

    /// For the COPY FROM STDIN that run() has started.
    void putCopyData(std::string_view bytes);
    /// The number of rows that the server took.
    qint64 endCopy();

    /// Posts the start of a transaction in which dates, zones and numbers read the same on every server.
    void begin(const QString &characteristics = {});
    /// For a connection that work can do without, while it holds another: false if the server, or a pooler whose
    /// connections are all taken, does not answer at once. Waiting for one could take for ever.
    bool tryBegin();
    /// Cannot be cancelled. If it throws, the outcome is not known.
    void commit();
    /// Ends whatever is under way, by closing the connection if need be. Never throws.
    void rollBack();

    void open();
    bool isOpen() const { return PQstatus(m_connection) == CONNECTION_OK; }
    void close();
    void watch(Job &job) { m_job = &job; }
    Job &job() const { return *m_job; }
    const DatabasePointer &database() const { return m_database; }
    int serverVersion();
    bool isOnThisMachine();
    /// Whether round trips and bytes are dear, by what has been measured so far, unless `INGOT_LINK` says so.
    bool isFar();
    /// Whether a transfer has yet to show if the link is slow.
    bool needsMeasuring();
    void noteTransfer(size_t bytes, double seconds);

private:
    /// Statements in libpq's pipeline. One without any is the end of a round trip.
    struct Request {
        qsizetype statements = 0;
        bool isBinary = false;
        bool namesBackend = false;
        bool isAnswered = false;
        Rows rows = Rows();
        std::exception_ptr failure;
    };

    void enterPipeline();
    void sendOne(const QString &statement, const QStringList &parameters);
    Later<Rows> enqueue(Request request);
    void await(const Request &request);
    void receive(Request &request);
    bool isOverNetwork();
    void send(const QString &sql, const QStringList &parameters, bool oneStatement);
    void flush();
    Rows nextResult();
    Rows finalResult();
    void waitForSocket(bool alsoForWriting);
    void reportBlockers();
    void cancelStatement();
    Failure lostConnection();
    ServerFailure serverFailure(const PGresult *result) const;

    DatabasePointer m_database;
    Job *m_job;
    PGconn *m_connection = nullptr;
    Stopwatch m_sinceBlockerCheck;
    QString m_backend; ///< The server process of the open transaction; a pooler hides it from libpq.
    QString m_blockers;
    bool m_cancellable = true;
    bool m_isImpatient = false;
    std::deque<std::shared_ptr<Request>> m_requests;
    Stopwatch m_sinceAsked;
    std::optional<double> m_quickestAnswerSeconds;
    std::optional<double> m_bytesPerSecond;
};

/// Rolls back unless it was committed.
class Transaction
{
public:
    explicit Transaction(Connection &connection, const QString &characteristics = {}) : m_connection(connection)
    {
        connection.begin(characteristics);
    }
    ~Transaction() { m_connection.rollBack(); }
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit() { m_connection.commit(); }

private:
    Connection &m_connection;
};

/// `INGOT_LINK`, which is `slow` or `fast`, and also makes small files take the paths of a slow link.
std::optional<bool> isLinkForcedSlow();

/// The statements that start a transaction as Connection::begin() does, for a client that is no Connection.
QString beginStatements(const QString &characteristics);

/// What went wrong with connecting, and what to try.
Message connectionError(const QString &label, const QString &cause);

} // namespace ingot
