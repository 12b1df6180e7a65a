#include "loaders/formats/databases/odbc_statement.h"
#include "loaders/plan/secrets.h"

namespace ingot {
namespace {

/// ODBC passes a number in the place of a pointer.
SQLPOINTER odbcNumber(SQLULEN number)
{
    return std::bit_cast<SQLPOINTER>(number);
}

class OdbcDriver : public SourceDriver
{
public:
    OdbcDriver(const QString &address, QString settings)
    {
        SQLSetEnvAttr(m_environment.get(), SQL_ATTR_ODBC_VERSION, odbcNumber(SQL_OV_ODBC3), 0);
        m_connection = std::make_unique<OdbcHandle>(SQL_HANDLE_DBC, m_environment.get());
        set(SQL_ATTR_LOGIN_TIMEOUT, connectSeconds);
        if (!SQL_SUCCEEDED(SQLDriverConnectW(handle(), nullptr, odbcText(settings), SQL_NTS, nullptr, 0, nullptr,
                                             SQL_DRIVER_NOPROMPT))) {
            const auto [state, words] = m_connection->diagnosis();
            throw unreachableSource(address, words, state == u"28000");
        }
        using enum SqlDialect::Family;
        const QString product = info(SQL_DBMS_NAME).toLower();
        m_dialect = SqlDialect::of(product.contains(u"mariadb") || product.contains(u"mysql") ? MySql
                                   : product.contains(u"sql server")                          ? SqlServer
                                                                                              : Other);
        if (const QString quote = info(SQL_IDENTIFIER_QUOTE_CHAR).trimmed();
            m_dialect.family == Other && quote.size() == 1)
            m_dialect.quotes = quote;
        // After an error, the driver of MariaDB lets no other thread use the connection.
        m_dialect.recovery.clear();
    }

    ~OdbcDriver() override
    {
        SQLEndTran(SQL_HANDLE_DBC, handle(), SQL_ROLLBACK);
        SQLDisconnect(handle());
    }
    Q_DISABLE_COPY_MOVE(OdbcDriver)

    const SqlDialect &dialect() const override { return m_dialect; }

    bool begin() override
    {
        if (!m_dialect.beginning.isEmpty())
            return SourceDriver::begin();
        // SQL Server's other levels would lock its writers out.
        const bool hasSnapshots =
            m_dialect.family == SqlDialect::Family::SqlServer &&
            ask("SELECT snapshot_isolation_state FROM sys.databases WHERE name = DB_NAME()") == TextRows{{"1"}};
        if (hasSnapshots)
            execute(QStringLiteral("SET TRANSACTION ISOLATION LEVEL SNAPSHOT"));
        // A driver may ignore the first of these. The transaction is never committed.
        set(SQL_ATTR_ACCESS_MODE, SQL_MODE_READ_ONLY);
        set(SQL_ATTR_AUTOCOMMIT, SQL_AUTOCOMMIT_OFF);
        return hasSnapshots;
    }

    void execute(const QString &statement) override
    {
        withStatement([&](OdbcStatement &running) { running.execute(statement); });
    }

    std::vector<SourceColumn> describe(const QString &select) override
    {
        std::vector<SourceColumn> columns;
        withStatement([&](OdbcStatement &running) {
            running.execute(select);
            for (const OdbcColumn &column : running.columns())
                columns.push_back(sourceColumnOf(column, m_dialect.family));
        });
        return columns;
    }

    void stream(const QString &select, std::span<const SourceColumn> columns, const RowTaker &take) override
    {
        withStatement([&](OdbcStatement &running) {
            running.execute(select);
            running.fetchAll(columns, take);
        });
    }

    void interrupt() override
    {
        const std::scoped_lock lock(m_mutex);
        if (m_running)
            SQLCancel(m_running);
    }

    TextRows tableRows() override
    {
        if (!m_dialect.tablesSql.isEmpty())
            return SourceDriver::tableRows();
        QString kinds = QStringLiteral("TABLE,VIEW");
        TextRows rows;
        for (const QStringList &row : catalog([&](SQLHSTMT statement) {
                 return SQLTablesW(statement, nullptr, 0, nullptr, 0, nullptr, 0, odbcText(kinds), SQL_NTS);
             })) {
            const bool isDefault = row.value(1).isEmpty() || row.value(1) == u"public";
            rows.push_back({row.value(1),
                            row.value(2),
                            {},
                            {},
                            row.value(4),
                            row.value(3) == u"VIEW" ? "1" : "0",
                            isDefault ? "1" : "0"});
        }
        return rows;
    }

    TextRows keyRows(const DatabaseTable &table) override
    {
        if (!m_dialect.keysSql.isEmpty())
            return SourceDriver::keyRows(table);
        QString schema = table.schema;
        QString name = table.name;
        const auto size = [](const QString &text) { return static_cast<SQLSMALLINT>(text.size()); };
        TextRows primary = catalog([&](SQLHSTMT statement) {
            return SQLPrimaryKeysW(statement, nullptr, 0, odbcText(schema), size(schema), odbcText(name), size(name));
        });
        std::ranges::stable_sort(primary, {}, [](const QStringList &row) { return row.value(4).toInt(); });
        TextRows rows;
        for (const QStringList &row : primary)
            rows.push_back({{}, "P", row.value(3)});
        for (const QStringList &row : catalog([&](SQLHSTMT statement) {
                 return SQLForeignKeysW(statement, nullptr, 0, nullptr, 0, nullptr, 0, nullptr, 0, odbcText(schema),
                                        size(schema), odbcText(name), size(name));
             }))
            rows.push_back({row.value(11), "F", row.value(7), row.value(1), row.value(2), row.value(3)});
        return rows;
    }

private:
    SQLHDBC handle() const { return m_connection->get(); }
    void set(SQLINTEGER attribute, SQLULEN value) const
    {
        SQLSetConnectAttr(handle(), attribute, odbcNumber(value), 0);
    }

    QString info(SQLUSMALLINT topic) const
    {
        std::array<char, 256> text{};
        SQLSMALLINT size = 0;
        SQLGetInfo(handle(), topic, text.data(), text.size() - 1, &size);
        return QString::fromLatin1(text.data());
    }

    void withStatement(const std::function<void(OdbcStatement &)> &work)
    {
        OdbcStatement statement(*m_connection);
        const auto announce = [this](SQLHSTMT running) {
            const std::scoped_lock lock(m_mutex);
            m_running = running;
        };
        announce(statement.get());
        const auto withdraw = qScopeGuard([&] { announce(nullptr); });
        work(statement);
    }

    /// Empty where the driver lacks the function.
    TextRows catalog(const std::function<SQLRETURN(SQLHSTMT)> &call)
    {
        TextRows rows;
        withStatement([&](OdbcStatement &running) {
            const SQLRETURN result = call(running.get());
            if (!SQL_SUCCEEDED(result) && QStringList{"IM001", "HYC00"}.contains(running.diagnosis().first))
                return;
            running.check(result);
            rows = running.texts();
        });
        return rows;
    }

    OdbcHandle m_environment{SQL_HANDLE_ENV, nullptr};
    std::unique_ptr<OdbcHandle> m_connection;
    SqlDialect m_dialect;
    std::mutex m_mutex;
    SQLHSTMT m_running = nullptr;
};

} // namespace

Connector odbcConnector(const QString &address)
{
    return [address, settings = expandedAddress(address).section(u':', 1)] {
        return std::make_unique<OdbcDriver>(address, settings);
    };
}

} // namespace ingot
