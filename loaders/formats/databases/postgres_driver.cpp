#include "loaders/formats/databases/source_driver.h"
#include "loaders/plan/secrets.h"

#include <libpq-fe.h>

#include <cstring>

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

/// Undoes the escapes of COPY in place.
std::string_view withoutCopyEscapes(char *start, const char *end)
{
    if (std::string_view(start, end) == "\\N")
        return {};
    char *to = start;
    for (const char *from = start; from < end; ++from) {
        const bool isEscape = *from == '\\' && from + 1 < end;
        from += isEscape ? 1 : 0;
        const size_t control = isEscape ? std::string_view("btnvfr").find(*from) : std::string_view::npos;
        *to++ = control == std::string_view::npos ? *from : static_cast<char>('\b' + control);
    }
    return {start, to};
}

/// Turns `\x…` into its bytes, in place.
std::string_view bytesOfCopyHex(char *start, size_t size)
{
    const auto nibble = [](char digit) { return (digit & 0xF) + (digit >> 6) * 9; };
    size_t count = 0;
    for (size_t place = 2; place + 1 < size; place += 2)
        start[count++] = static_cast<char>(nibble(start[place]) << 4 | nibble(start[place + 1]));
    return {start, count};
}

void splitCopyLine(std::span<char> line, std::span<const SourceColumn> columns, std::vector<std::string_view> &values)
{
    values.clear();
    char *const end = &line.back();
    const bool hasEscapes = std::memchr(line.data(), '\\', line.size()) != nullptr;
    for (char *start = line.data(); start <= end;) {
        auto *tab = static_cast<char *>(std::memchr(start, '\t', static_cast<size_t>(end - start)));
        char *const stop = tab ? tab : end;
        const bool isBinary =
            values.size() < columns.size() && columns[values.size()].shape == SourceColumn::Shape::Bytes;
        const std::string_view value = hasEscapes ? withoutCopyEscapes(start, stop) : std::string_view(start, stop);
        values.push_back(isBinary && value.data() ? bytesOfCopyHex(start, value.size()) : value);
        start = stop + 1;
    }
}

class PostgresDriver : public SourceDriver
{
public:
    PostgresDriver(const QString &address, const QByteArray &url)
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
        std::vector<std::string_view> values;
        char *bytes = nullptr;
        int size = 0;
        while ((size = PQgetCopyData(handle(), &bytes, 0)) > 0) {
            const std::unique_ptr<char, decltype(&PQfreemem)> line(bytes, PQfreemem);
            splitCopyLine({bytes, static_cast<size_t>(size)}, columns, values);
            if (values.size() != width)
                throw sourceFailure(Tr::tr("A row has the wrong number of values."));
            take(values);
        }
        if (size != -1)
            throw sourceFailure(QString::fromUtf8(PQerrorMessage(handle())));
        m_isCopying = false;
        checked(PQgetResult(handle()));
    }

    void interrupt() override
    {
        std::array<char, 256> problem{};
        PQcancel(m_cancel.get(), problem.data(), problem.size());
    }

private:
    using Answer = std::unique_ptr<PGresult, decltype(&PQclear)>;

    PGconn *handle() const { return m_connection.get(); }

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

    SqlDialect m_dialect = SqlDialect::of(SqlDialect::Family::Postgres);
    std::unique_ptr<PGconn, decltype(&PQfinish)> m_connection{nullptr, PQfinish};
    std::unique_ptr<PGcancel, decltype(&PQfreeCancel)> m_cancel{nullptr, PQfreeCancel};
    bool m_isCopying = false;
};

} // namespace

Connector postgresConnector(const QString &address)
{
    return
        [address, url = expandedAddress(address).toUtf8()] { return std::make_unique<PostgresDriver>(address, url); };
}

} // namespace ingot
