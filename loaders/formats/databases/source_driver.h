#pragma once

#include "loaders/formats/databases/source_database.h"
#include "loaders/formats/databases/sql_dialect.h"

namespace ingot {

/// A row as a driver gives it: UTF-8, or the bytes of a binary column. A view without data is NULL.
using SourceRow = std::span<const std::string_view>;
using RowTaker = std::function<void(SourceRow)>;
/// A small result, in which NULL is the null string.
using TextRows = std::vector<QStringList>;

class SourceDriver;

/// A large table as pieces that can be read side by side.
struct TableCut {
    QStringList conditions; ///< Each row meets one of them. Their rows follow each other in the table's order.
    /// A second connection to the same snapshot, which is interrupted with the first. Null if none could be had.
    std::shared_ptr<SourceDriver> twin;
};

/// One connection to a source. Its calls block, and throw Failure.
class SourceDriver : public Polymorphic
{
public:
    virtual const SqlDialect &dialect() const = 0;
    /// Starts the read-only transaction. Returns whether all that it reads is of one moment.
    virtual bool begin();
    virtual void execute(const QString &statement) = 0;
    /// `select` must find no rows.
    virtual std::vector<SourceColumn> describe(const QString &select) = 0;
    /// Any columns beyond those given are text. It returns only if the server has ended the result properly.
    virtual void stream(const QString &select, std::span<const SourceColumn> columns, const RowTaker &take) = 0;
    /// Without conditions where the table is small, or cannot be cut.
    virtual TableCut cut(const QString & /*quotedTable*/) { return {}; }
    /// Another thread may call this, to make a call that blocks fail.
    virtual void interrupt() = 0;

    /// As SqlDialect describes them.
    virtual TextRows tableRows() { return ask(dialect().tablesSql); }
    virtual TextRows keyRows(const DatabaseTable &table) { return askAbout(table, dialect().keysSql); }

    TextRows ask(const QString &select);
    TextRows askAbout(const DatabaseTable &table, const QString &select);
};

/// Connects when it is called. Making one fills in the address's secrets.
using Connector = std::function<std::unique_ptr<SourceDriver>()>;

Connector postgresConnector(const QString &address);
Connector mariaDbConnector(const QString &address);
Connector odbcConnector(const QString &address);

constexpr int connectSeconds = 15;

Failure unreachableSource(const QString &address, const QString &cause, bool refusesLogin);
Failure sourceFailure(const QString &cause);

} // namespace ingot
