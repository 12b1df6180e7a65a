#pragma once

#include "loaders/postgres/load/sending/table_writer.h"

#include <array>
#include <stop_token>

namespace ingot {

/// Finds which of a file's records a table holds already, value for value, by fetching a digest of each row. Those need
/// not be sent. Values that are equal but are written differently merely count as different. Throws Failure.
class RowDigests
{
public:
    /// Whether the table can be read in pieces, and the file is large enough for digests to pay.
    static bool suit(Connection &connection, const TableInfo &table, const FileFill &file);
    /// For comparing with a whole table. One that is much larger than the file has more digests than the file has
    /// bytes.
    static qint64 mostPagesWorthDigesting(const FileFill &file);

    /// Compares the records with the rows `t` of `target` that meet `condition`, in the columns that the fills name.
    /// Encoding meets whatever a load would meet. It keeps a reference to the file.
    RowDigests(Connection &connection, const TableInfo &table, QString target, const QString &condition,
               const FileFill &file);
    ~RowDigests();
    Q_DISABLE_COPY_MOVE(RowDigests)

    const Encoded &encoded() const { return m_encoded; }
    /// Whether so few records are left that sending only those is worth the trouble.
    bool leavesFew() const;
    /// A record has its match only if the table holds as many such rows as the file has such records.
    const RecordSet &unmatchedRecords() const { return m_unmatched; }
    qint64 unmatchedRecordCount() const { return m_unmatchedCount; }
    /// SQL that is true for the rows `t` without a match. Absent if there are too many to name.
    std::optional<QString> unmatchedRows() const;
    /// The matched records that equal one of the rows `t` that meet `condition`. Absent if there are none.
    std::optional<RecordSet> matchedRecordsLike(const QString &condition) const;

private:
    using Digest = std::array<char, 12>;
    class Entries;

    void digestRecords(const std::stop_token &stop);
    void fetchRowDigests(const TableInfo &table, const QString &condition, Entries &rows) const;
    Later<Rows> askForDigests(const QString &condition) const;
    void match(const Entries &rows);
    QString digestSql() const;

    Connection &m_connection;
    QString m_target;
    const FileFill &m_file;
    std::unique_ptr<Entries> m_records;
    Encoded m_encoded;
    RecordSet m_unmatched;
    qint64 m_unmatchedCount = 0;
    std::vector<Digest> m_unmatchedRows;
};

} // namespace ingot
