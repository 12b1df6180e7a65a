#include "loaders/formats/databases/source_driver.h"
#include "loaders/plan/address.h"
#include "loaders/plan/secrets.h"

#include <QUrl>

#include <mariadb/mysql.h>
#include <mariadb/mysqld_error.h>

namespace ingot {
namespace {

struct MariaDbLogin {
    QString address;
    QByteArray host;
    unsigned port = 0;
    QByteArray user;
    QByteArray password;
    QByteArray database;
    QByteArray socket;
    QByteArray authority;
    QByteArray tls = "preferred";
};

MariaDbLogin mariaDbLoginOf(const QString &address)
{
    const AddressParts parts = partsOf(address);
    const auto plain = [&](const QString &text) {
        return expandedText(QUrl::fromPercentEncoding(text.toUtf8()), address).toUtf8();
    };
    const auto [user, password] = loginOf(address);
    MariaDbLogin login{address,
                       plain(QString(parts.host).remove(u'[').remove(u']')),
                       plain(parts.port).toUShort(),
                       user.toUtf8(),
                       password.toUtf8(),
                       plain(parts.path.mid(1))};
    static const std::map<QString, QByteArray MariaDbLogin::*> settings{
        {"socket", &MariaDbLogin::socket}, {"ssl-ca", &MariaDbLogin::authority}, {"ssl-mode", &MariaDbLogin::tls}};
    bool isKnown = parts.port.isEmpty() || login.port > 0;
    for (const QString &pair : parts.query.split(u'&', Qt::SkipEmptyParts)) {
        const auto setting = settings.find(pair.section(u'=', 0, 0));
        isKnown = isKnown && setting != settings.end();
        if (isKnown)
            login.*setting->second = plain(pair.section(u'=', 1));
    }
    login.tls = login.tls.toLower();
    if (!isKnown || !QByteArrayList{"disabled", "preferred", "verify_identity"}.contains(login.tls)) {
        throw Failure(Tr::tr("A MySQL address has the form mysql://USER@HOST:PORT/DATABASE, and may end in socket=, "
                             "ssl-ca=, and ssl-mode= with disabled, preferred or verify_identity."));
    }
    return login;
}

bool hasFieldAttribute(const MYSQL_FIELD &field, mariadb_field_attr_t attribute, std::string_view value)
{
    MARIADB_CONST_STRING found{};
    mariadb_field_attr(&found, &field, attribute);
    return std::string_view(found.str, found.length) == value;
}

SourceColumn mariaDbColumn(const MYSQL_FIELD &field)
{
    using enum SourceColumn::Shape;
    constexpr unsigned binaryCharset = 63;
    const QString name = QString::fromUtf8(field.name);
    const bool isUnsigned = (field.flags & UNSIGNED_FLAG) != 0;
    switch (field.type) {
    case MYSQL_TYPE_TINY:
    case MYSQL_TYPE_YEAR:
        return {name, Number, "smallint"};
    case MYSQL_TYPE_SHORT:
        return {name, Number, isUnsigned ? "integer" : "smallint"};
    case MYSQL_TYPE_INT24:
    case MYSQL_TYPE_LONG:
        return {name, Number, isUnsigned ? "bigint" : "integer"};
    case MYSQL_TYPE_LONGLONG:
        return {name, Number, isUnsigned ? "numeric(20,0)" : "bigint"};
    case MYSQL_TYPE_BIT:
        return {name, Number, field.length < 64 ? "bigint" : "numeric(20,0)", "CAST(%1 AS UNSIGNED)"};
    case MYSQL_TYPE_DECIMAL:
    case MYSQL_TYPE_NEWDECIMAL:
        // The length counts the sign and the point.
        return {name, Number,
                decimalTypeName(static_cast<qint64>(field.length) - (isUnsigned ? 0 : 1) - (field.decimals > 0 ? 1 : 0),
                                field.decimals)};
    case MYSQL_TYPE_FLOAT:
        // The server prints only six digits of it.
        return {name, Real, "real", "(%1 * 1e0)"};
    case MYSQL_TYPE_DOUBLE:
        return {name, Double, "double precision"};
    case MYSQL_TYPE_DATE:
        return {name, Moment, "date"};
    case MYSQL_TYPE_DATETIME:
        return {name, Moment, "timestamp"};
    case MYSQL_TYPE_TIMESTAMP:
        return {name, UtcMoment, "timestamptz"};
    case MYSQL_TYPE_TIME:
        return {name, Text, "time"};
    default:
        break;
    }
    if (field.type == MYSQL_TYPE_JSON || hasFieldAttribute(field, MARIADB_FIELD_ATTR_FORMAT_NAME, "json"))
        return {name, Json, "json"};
    if (hasFieldAttribute(field, MARIADB_FIELD_ATTR_DATA_TYPE_NAME, "uuid"))
        return {name, Text, "uuid"};
    return field.charsetnr == binaryCharset && field.type != MYSQL_TYPE_NULL ? SourceColumn{name, Bytes, "bytea"}
                                                                             : SourceColumn{name};
}

class MariaDbDriver : public SourceDriver
{
public:
    explicit MariaDbDriver(const MariaDbLogin &login)
    {
        const unsigned seconds = connectSeconds;
        // With LOCAL INFILE, a server could ask for any of the user's files.
        const unsigned allowsLocalFiles = 0;
        const unsigned protocol = login.socket.isEmpty() ? MYSQL_PROTOCOL_TCP : MYSQL_PROTOCOL_SOCKET;
        const auto usesTls = static_cast<my_bool>(login.tls != "disabled");
        const auto checksTls = static_cast<my_bool>(login.tls == "verify_identity" || !login.authority.isEmpty());
        const auto given = [](const QByteArray &text) { return text.isEmpty() ? nullptr : text.constData(); };
        mysql_options(handle(), MYSQL_OPT_CONNECT_TIMEOUT, &seconds);
        mysql_options(handle(), MYSQL_OPT_LOCAL_INFILE, &allowsLocalFiles);
        mysql_options(handle(), MYSQL_OPT_PROTOCOL, &protocol);
        mysql_options(handle(), MYSQL_SET_CHARSET_NAME, "utf8mb4");
        mysql_options(handle(), MYSQL_OPT_SSL_ENFORCE, &usesTls);
        mysql_options(handle(), MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &checksTls);
        mysql_options(handle(), MYSQL_OPT_SSL_CA, given(login.authority));
        if (!mysql_real_connect(handle(), given(login.host), given(login.user), given(login.password),
                                given(login.database), login.port, given(login.socket), 0)) {
            throw unreachableSource(login.address, QString::fromUtf8(mysql_error(handle())),
                                    mysql_errno(handle()) == ER_ACCESS_DENIED_ERROR);
        }
        // A server may be set to ignore the character set that a client asks for.
        run(QStringLiteral("SET NAMES utf8mb4"));
    }

    const SqlDialect &dialect() const override { return m_dialect; }
    void execute(const QString &statement) override { run(statement); }

    std::vector<SourceColumn> describe(const QString &select) override
    {
        const Answer answer = resultOf(select);
        std::vector<SourceColumn> columns;
        while (const MYSQL_FIELD *field = mysql_fetch_field(answer.get()))
            columns.push_back(mariaDbColumn(*field));
        return columns;
    }

    void stream(const QString &select, std::span<const SourceColumn> /*columns*/, const RowTaker &take) override
    {
        const Answer answer = resultOf(select);
        // Freeing the result would first read all the rest of it.
        auto breakOff = qScopeGuard([this] { mariadb_cancel(handle()); });
        std::vector<std::string_view> values(mysql_num_fields(answer.get()));
        while (const char *const *row = mysql_fetch_row(answer.get())) {
            const unsigned long *sizes = mysql_fetch_lengths(answer.get());
            for (size_t column = 0; column < values.size(); ++column)
                values[column] = row[column] ? std::string_view(row[column], sizes[column]) : std::string_view();
            take(values);
        }
        breakOff.dismiss();
        // A stream that was cut off ends like a finished one.
        if (mysql_errno(handle()) != 0)
            throw failure();
    }

    void interrupt() override { mariadb_cancel(handle()); }

private:
    using Answer = std::unique_ptr<MYSQL_RES, decltype(&mysql_free_result)>;

    MYSQL *handle() const { return m_connection.get(); }
    Failure failure() const { return sourceFailure(QString::fromUtf8(mysql_error(handle()))); }

    void run(const QString &statement) const
    {
        const QByteArray bytes = statement.toUtf8();
        if (mysql_real_query(handle(), bytes.constData(), static_cast<unsigned long>(bytes.size())) != 0)
            throw failure();
    }

    Answer resultOf(const QString &select) const
    {
        run(select);
        Answer answer(mysql_use_result(handle()), mysql_free_result);
        if (!answer)
            throw failure();
        return answer;
    }

    SqlDialect m_dialect = SqlDialect::of(SqlDialect::Family::MySql);
    std::unique_ptr<MYSQL, decltype(&mysql_close)> m_connection{mysql_init(nullptr), mysql_close};
};

} // namespace

Connector mariaDbConnector(const QString &address)
{
    return [login = mariaDbLoginOf(address)] { return std::make_unique<MariaDbDriver>(login); };
}

} // namespace ingot
