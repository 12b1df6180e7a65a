#pragma once

#include "loaders/postgres/client/connection.h"
#include "loaders/postgres/load/sending/row_digests.h"

namespace ingot {

/// One file's records at a time in the temporary table `ingot_stage`, for whatever COPY cannot do by itself. The table
/// has the columns that vary by record, and `_row`. All files share it, because a transaction can lock only so many
/// tables.
class StagedFile
{
public:
    /// Makes the table, with room for each of the files. Once per transaction.
    StagedFile(Connection &connection, std::span<const FileFill> files);

    /// Copies the file in, in place of the last, and has the server check the values that only it can read. Returns the
    /// server's count of the rows. Throws Failure.
    Encoded hold(const FileFill &file);
    /// The same for only the records that have no match. With a `key`, all records that share theirs come too, since
    /// one of those may overrule or contradict them. The table must be unique in it. Returns how many are held.
    qint64 holdUnmatched(const FileFill &file, const RowDigests &digests, const QStringList &key = {});

    static QString table() { return QStringLiteral("pg_temp.ingot_stage"); }
    /// SQL for a fill's value in its column's type, given an alias of the table.
    static QString valueOf(const ColumnFill &fill, const QString &alias);
    /// SQL that is true where the record lacks the key of a field, for a file that may lack keys.
    static QString isAbsent(const QString &fieldNumber, const QString &alias);
    /// valueOf() for each of the file's fills.
    static QString allValues(const FileFill &file, const QString &alias);

private:
    void clear();
    Encoded add(const FileFill &file, const RecordSet *only);
    void checkServerValues(const FileFill &file, const ColumnFill &fill);
    bool castFails(const ColumnFill &fill, qint64 firstRow, qint64 lastRow);

    Connection &m_connection;
    bool m_isEmpty = true;
};

/// Whether binary COPY can fill the columns directly.
bool canCopyDirectly(const FileFill &file);

/// SQL that is true where two values of the fill's type differ. It works for types without `=` too.
QString differ(const ColumnFill &fill, const QString &left, const QString &right);

} // namespace ingot
