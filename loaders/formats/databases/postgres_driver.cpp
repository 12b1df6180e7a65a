#include "loaders/base/parallel.h"
#include "loaders/formats/databases/copy_line.h"
#include "loaders/formats/databases/source_driver.h"
#include "loaders/plan/secrets.h"

#include <libpq-fe.h>

#include <QDeadlineTimer>

namespace ingot {
namespace {

struct BuiltInType {
    Oid oid;
    Oid arrayOid; ///< 0 where an array of it lands as text.
    SourceColumn::Shape shape;
    const char *name;
};

SourceColumn postgresColumn(const PGresult *result, int place)
{
    using enum SourceColumn::Shape;
    constexpr Oid money = 790;
    constexpr Oid numeric = 1700;
    constexpr auto types = std::to_array<BuiltInType>({
        {16, 1000, Boolean, "boolean"},
        {17, 0, Bytes, "bytea"},
        {20, 1016, Number, "bigint"},
        {21, 1005, Number, "smallint"},
        {23, 1007, Number, "integer"},
        {25, 1009, Text, "text"},
        {26, 0, Number, "bigint"},
        {114, 0, Json, "json"},
        {650, 0, Text, "cidr"},
        {700, 1021, Real, "real"},
        {701, 1022, Double, "double precision"},
        {money, 0, Number, "numeric"},
        {869, 0, Text, "inet"},
        {1043, 1015, Text, "text"},
        {1082, 1182, Moment, "date"},
        {1083, 0, Text, "time"},
        {1114, 1115, Moment, "timestamp"},
        {1184, 1185, Moment, "timestamptz"},
        {1186, 0, Text, "interval"},
        {1266, 0, Text, "timetz"},
        {1560, 0, Text, "bit varying"},
        {1562, 0, Text, "bit varying"},
        {numeric, 1231, Number, "numeric"},
        {2950, 2951, Text, "uuid"},
        {3802, 0, Jsonb, "jsonb"},
    });
    SourceColumn column{QString::fromUtf8(PQfname(result, place))};
    const Oid oid = PQftype(result, place);
    for (const BuiltInType &type : types) {
        if (type.oid == oid)
            std::tie(column.shape, column.type) = std::pair(type.shape, QString::fromLatin1(type.name));
        else if (type.arrayOid == oid)
            column.type = QString::fromLatin1(type.name) + QLatin1String("[]");
    }
    if (const int modifier = PQfmod(result, place) - 4; oid == numeric && modifier >= 0)
        column.type = decimalTypeName(modifier >> 16, modifier & 0xFFFF);
    if (oid == money)
        column.reading = QStringLiteral("(%1)::numeric");
    return column;
}

// PostgreSQL reads a range of pages by itself only from version 14 on, and only in a plain table. A policy may ask for
// the time, which would differ between two connections.
const QString pagesToCutSql = QStringLiteral(R"(
SELECT pg_relation_size(c.oid) / current_setting('block_size')::int FROM pg_class c JOIN pg_am ON pg_am.oid = relam
WHERE c.oid = %1::regclass AND amname = 'heap' AND NOT relhassubclass AND current_setting('enable_tidscan')::bool
    AND NOT row_security_active(c.oid) AND has_table_privilege(c.oid, 'SELECT')
    AND has_function_privilege('pg_export_snapshot()', 'EXECUTE'))");
constexpr int firstVersionToCut = 140'000;
constexpr qint64 leastPagesToCut = 4096;

class PostgresDriver : public SourceDriver
{
public:
    PostgresDriver(const QString &address, const QByteArray &url) : m_address(address), m_url(url)
    {
        // What the address says overrides what stands before it.
        const std::string seconds = std::to_string(connectSeconds);
        const std::array<const char *, 6> keys{"connect_timeout", "fallback_application_name", "keepalives_idle",
                                               "dbname",          "client_encoding",           nullptr};
        const std::array<const char *, 6> values{seconds.c_str(), "ingot", "60", url.constData(), "UTF8", nullptr};
        m_connection.reset(PQconnectdbParams(keys.data(), values.data(), 1));
        if (PQstatus(handle()) != CONNECTION_OK) {
            const QString cause = QString::fromUtf8(PQerrorMessage(handle()));
            throw unreachableSource(
                address, cause,
                PQconnectionNeedsPassword(handle()) != 0 ||
                    (PQconnectionUsedPassword(handle()) != 0 && cause.contains(u"passw", Qt::CaseInsensitive)));
        }
        PQsetNoticeProcessor(
            handle(), [](void *, const char *) {}, nullptr);
        m_cancel.reset(PQgetCancel(handle()));
    }

    const SqlDialect &dialect() const override { return m_dialect; }

    void execute(const QString &statement) override
    {
        // libpq would first read all the rest of a COPY that was broken off.
        if (m_isCopying)
            throw sourceFailure(QString::fromUtf8(PQerrorMessage(handle())));
        checked(PQexec(handle(), statement.toUtf8().constData()));
    }

    std::vector<SourceColumn> describe(const QString &select) override
    {
        const Answer answer = runOne(select);
        std::vector<SourceColumn> columns(static_cast<size_t>(PQnfields(answer.get())));
        std::ranges::generate(columns, [&, place = 0]() mutable { return postgresColumn(answer.get(), place++); });
        return columns;
    }

    void stream(const QString &select, std::span<const SourceColumn> columns, const RowTaker &take) override
    {
        const auto width =
            static_cast<size_t>(PQnfields(runOne(QStringLiteral("COPY (%1) TO STDOUT").arg(select)).get()));
        m_isCopying = true;
        CopyLine splitter(columns, width);
        char *bytes = nullptr;
        int size = 0;
        while ((size = PQgetCopyData(handle(), &bytes, 0)) > 0) {
            const std::unique_ptr<char, decltype(&PQfreemem)> line(bytes, PQfreemem);
            take(splitter.valuesOf({bytes, static_cast<size_t>(size)}));
        }
        if (size != -1)
            throw sourceFailure(QString::fromUtf8(PQerrorMessage(handle())));
        m_isCopying = false;
        checked(PQgetResult(handle()));
    }

    TableCut cut(const QString &quotedTable) override
    {
        const TextRows size = PQserverVersion(handle()) < firstVersionToCut
                                  ? TextRows()
                                  : ask(pagesToCutSql.arg(m_dialect.literal(quotedTable)));
        const qint64 pages = size.empty() ? 0 : size.front().front().toLongLong();
        if (pages < (forcedConnections() > 1 ? 1 : leastPagesToCut))
            return {};
        TableCut made{.twin = m_wasRefusedTwin ? nullptr : twinFor(quotedTable)};
        m_wasRefusedTwin = !made.twin;
        // The pieces grow smaller, so that both connections end at about the same time.
        for (qint64 page = 0; page < pages;) {
            const QString condition = QStringLiteral("ctid >= '(%1,0)'").arg(page);
            page += std::max((pages - page) / 4, pages / 100 + 1);
            made.conditions += page < pages ? condition + QStringLiteral(" AND ctid < '(%1,0)'").arg(page) : condition;
        }
        return made;
    }

    void interrupt() override
    {
        if (const std::shared_ptr<PostgresDriver> twin = m_twin.load().lock())
            twin->interrupt();
        std::array<char, 256> problem{};
        PQcancel(m_cancel.get(), problem.data(), problem.size());
    }

private:
    using Answer = std::unique_ptr<PGresult, decltype(&PQclear)>;

    PGconn *handle() const { return m_connection.get(); }

    /// A source that has no connection to spare is no reason to fail.
    std::shared_ptr<PostgresDriver> twinFor(const QString &quotedTable)
    {
        std::shared_ptr<PostgresDriver> twin;
        if (!succeeds([&] { twin = std::make_shared<PostgresDriver>(m_address, m_url); }))
            return nullptr;
        const QString lockTable = "SELECT FROM " + quotedTable + " LIMIT 0";
        if (m_snapshot.isEmpty()) {
            // No savepoint may be open for this, and the table's lock must not outlast its reading.
            execute(m_dialect.recovery + QLatin1String("; RELEASE ingot"));
            m_snapshot = ask(QStringLiteral("SELECT pg_export_snapshot()")).at(0).at(0);
            execute(QLatin1String("SAVEPOINT ingot; ") + lockTable);
        }
        QStringList statements = m_dialect.beginning;
        statements.insert(1, QLatin1String("SET TRANSACTION SNAPSHOT ") + m_dialect.literal(m_snapshot));
        // Whoever waits to alter the table waits for this connection, and the twin would wait behind them for ever.
        statements << "SET LOCAL lock_timeout = 500" << lockTable << "RESET lock_timeout";
        if (!twin->doesAtOnce(statements.join(u';')))
            return nullptr;
        m_twin = twin;
        return twin;
    }

    /// A pooler lets a client in, and may then keep it waiting for a server.
    bool doesAtOnce(const QString &statements)
    {
        const QDeadlineTimer deadline(std::chrono::seconds(2));
        for (bool isWell = PQsendQuery(handle(), statements.toUtf8().constData()) == 1; isWell;) {
            if (PQisBusy(handle()) != 0) {
                host::waitForSocket(PQsocket(handle()), false, 50);
                isWell = PQconsumeInput(handle()) == 1 && !deadline.hasExpired();
            } else if (PGresult *result = PQgetResult(handle())) {
                isWell = succeeds([&] { checked(result); });
            } else {
                return true;
            }
        }
        return false;
    }

    /// The server takes only one statement in this way.
    Answer runOne(const QString &statement) const
    {
        return checked(
            PQexecParams(handle(), statement.toUtf8().constData(), 0, nullptr, nullptr, nullptr, nullptr, 0));
    }

    Answer checked(PGresult *result) const
    {
        Answer answer(result, PQclear);
        const ExecStatusType status = PQresultStatus(result);
        if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_COPY_OUT)
            return answer;
        const char *cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
        throw sourceFailure(QString::fromUtf8(cause ? cause : PQerrorMessage(handle())));
    }

    QString m_address;
    QByteArray m_url;
    SqlDialect m_dialect = SqlDialect::of(SqlDialect::Family::Postgres);
    std::unique_ptr<PGconn, decltype(&PQfinish)> m_connection{nullptr, PQfinish};
    std::unique_ptr<PGcancel, decltype(&PQfreeCancel)> m_cancel{nullptr, PQfreeCancel};
    bool m_isCopying = false;
    bool m_wasRefusedTwin = false; ///< Asking again could cost seconds for each table.
    QString m_snapshot;
    std::atomic<std::weak_ptr<PostgresDriver>> m_twin;
};

} // namespace

Connector postgresConnector(const QString &address)
{
    return
        [address, url = expandedAddress(address).toUtf8()] { return std::make_unique<PostgresDriver>(address, url); };
}

} // namespace ingot
