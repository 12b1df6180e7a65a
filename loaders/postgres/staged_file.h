#pragma once

#include "loaders/postgres/connection.h"
#include "loaders/postgres/row_encoder.h"

namespace ingot {

/// One file's records in the temporary table `ingot_stage`, for whatever COPY cannot do by itself. The table has the
/// columns that vary by record, and `_row`. One at a time per connection, within a transaction.
class StagedFile
{
public:
    /// Copies the file in, and has the server check the values that only it can read. Throws Failure.
    StagedFile(Connection &connection, const FileFeeds &file);

    static QString table() { return QStringLiteral("pg_temp.ingot_stage"); }
    /// SQL for a feed's value in its column's type, given an alias of the table.
    static QString valueOf(const Feed &feed, const QString &alias);
    /// valueOf() for each of the file's feeds.
    QString allValues(const QString &alias) const;

    const RescueTally &rescues() const { return m_rescues; }
    void drop();

private:
    void checkServerValues(const Feed &feed);
    bool castFails(const Feed &feed, qint64 firstRow, qint64 lastRow);

    Connection &m_connection;
    const FileFeeds &m_file;
    RescueTally m_rescues;
};

/// Whether binary COPY can fill the columns directly.
bool canCopyDirectly(const FileFeeds &file);

/// SQL that is true where two values of the feed's type differ. It works for types without `=` too.
QString differ(const Feed &feed, const QString &left, const QString &right);

} // namespace ingot
