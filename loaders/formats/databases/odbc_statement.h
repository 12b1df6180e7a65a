#pragma once

#include "loaders/formats/databases/odbc_types.h"
#include "loaders/formats/databases/source_driver.h"

#include <sqlext.h>

namespace ingot {

class OdbcHandle
{
public:
    /// Throws Failure.
    OdbcHandle(SQLSMALLINT kind, SQLHANDLE parent);
    ~OdbcHandle() { SQLFreeHandle(m_kind, m_handle); }
    Q_DISABLE_COPY_MOVE(OdbcHandle)

    SQLHANDLE get() const { return m_handle; }
    /// The SQLSTATE and the words of the last call's failure.
    std::pair<QString, QString> diagnosis() const;
    /// Throws Failure unless the call has succeeded.
    void check(SQLRETURN result) const;

private:
    SQLSMALLINT m_kind;
    SQLHANDLE m_handle = nullptr;
};

/// ODBC takes its texts as if it could change them. An empty one is absent.
SQLWCHAR *odbcText(QString &text);

/// Everything throws Failure.
class OdbcStatement : public OdbcHandle
{
public:
    explicit OdbcStatement(const OdbcHandle &connection) : OdbcHandle(SQL_HANDLE_STMT, connection.get()) {}

    void execute(QString statement) const;
    std::vector<OdbcColumn> columns() const;
    void fetchAll(std::span<const SourceColumn> columns, const RowTaker &take);
    TextRows texts();

private:
    size_t width() const;
    /// These return false for NULL.
    bool readRaw(SQLUSMALLINT number, SQLSMALLINT type, std::string &bytes) const;
    bool read(SQLUSMALLINT number, SourceColumn::Shape shape, std::string &value);

    std::string m_wide;
};

} // namespace ingot
