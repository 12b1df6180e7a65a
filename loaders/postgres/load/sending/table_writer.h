#pragma once

#include "loaders/postgres/client/connection.h"
#include "loaders/postgres/load/sending/row_encoder.h"

namespace ingot {

/// What a pass over some of a file's records gave.
struct Encoded {
    qint64 rows = 0;
    RescueTally rescues;
};

/// Whether each record, by its number, is meant.
using RecordSet = std::vector<bool>;

/// Streams records into one table over one connection: by binary COPY, or packed into INSERTs where the link is slow.
/// Throws Failure. Only COPY can name the record that the server rejected: see needsPlainCopy().
class TableWriter
{
public:
    /// `table` is quoted.
    TableWriter(Connection &connection, QString table);

    /// The file must outlive finish(). Advances the job by rows.
    Encoded write(const FileFill &file, qint64 firstRow, qint64 count, const RecordSet *only = nullptr);
    Encoded write(const FileFill &file) { return write(file, 1, file.scan->records); }
    /// Gives how many rows the server says that it took, from the first write() on. The writer must outlive that.
    Later<qint64> finish();

private:
    /// Consecutive records within the open statement.
    struct Run {
        const FileFill *file;
        qint64 firstRow;
        qint64 rowsBefore;
    };

    void begin(const FileFill &file);
    void reportProgress();
    void sendCopyData();
    void endCopy();
    void sendPacked();
    void awaitInsertions(size_t leaving);
    Failure located(const ServerFailure &failure) const;

    Connection &m_connection;
    QString m_table;
    QStringList m_columns;
    CopyBuffer m_buffer;
    std::vector<Run> m_runs; ///< Empty while no statement is open.
    bool m_isPacking = false;
    std::deque<Later<Rows>> m_insertions;
    Stopwatch m_sinceBegin;
    qint64 m_rows = 0;
    qint64 m_rowsSent = 0;
    qint64 m_rowsTaken = 0;
    size_t m_bytesSent = 0;
};

/// Whether a failure came from a shortcut, so that the work should be done again with `FileFill::isPlain`. It will then
/// land, or fail with the record's place.
bool needsPlainCopy(const Failure &failure);

/// Encodes the file and sends nothing, to meet what a load would meet.
Encoded checkValues(const FileFill &file, Job &job);

} // namespace ingot
