#include "loaders/postgres/load/sending/table_writer.h"

#include "loaders/plan/options.h"
#include "loaders/postgres/client/packed_rows.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

namespace ingot {
namespace {

// Small enough for the socket's buffer, so that the server works on one piece while the next is encoded.
constexpr size_t pieceBytes = 64 << 10;
// The server reports a bad row only when its COPY ends, so no COPY goes on for long.
constexpr size_t copyBytes = 32 << 20;
// Enough to show the link's speed, and little to lose if it is slow.
constexpr size_t measuredBytes = 2 << 20;
// Each column adds to the statement's text, which must stay small beside its rows.
constexpr size_t packedBytes = 512 << 10;
constexpr size_t packedBytesPerColumn = 8 << 10;
constexpr size_t mostInsertionsUnderWay = 128;

} // namespace

TableWriter::TableWriter(Connection &connection, QString table) : m_connection(connection), m_table(std::move(table)) {}

Encoded TableWriter::write(const FileFill &file, qint64 firstRow, qint64 count, const RecordSet *only)
{
    if (const QStringList columns = file.names(); columns != m_columns) {
        finish();
        m_columns = columns;
    }
    RowEncoder encoder(file);
    qint64 rows = 0;
    qint64 nextRow = 0;
    file.scan->forRecords(firstRow, count, [&](const Record &record) {
        const qint64 row = record.position.row;
        if (only && !(*only)[static_cast<size_t>(row)])
            return;
        if (m_runs.empty())
            begin(file);
        if (std::exchange(nextRow, row + 1) != row || m_runs.empty())
            m_runs.push_back({&file, row, m_rows});
        encoder.encode(record, m_buffer);
        ++rows;
        ++m_rows;
        if (m_buffer.bytes().size() < pieceBytes)
            return;
        if (m_isPacking) {
            if (m_buffer.bytes().size() >= packedBytes + file.fills.size() * packedBytesPerColumn)
                sendPacked();
            return;
        }
        sendCopyData();
        if (m_bytesSent >= copyBytes || (m_bytesSent >= measuredBytes && m_connection.needsMeasuring()))
            endCopy();
    });
    return {rows, encoder.tally()};
}

void TableWriter::begin(const FileFill &file)
{
    m_rows = m_rowsSent = 0;
    m_bytesSent = 0;
    m_isPacking = !file.isPlain && m_connection.isFar();
    if (m_isPacking)
        return;
    m_connection.run(QStringLiteral("COPY %1 (%2) FROM STDIN (FORMAT binary)").arg(m_table, quotedNames(m_columns)));
    m_sinceBegin.lap();
    m_buffer.beginStream();
}

void TableWriter::reportProgress()
{
    m_connection.job().advance(m_rows - m_rowsSent, m_rows - m_rowsSent);
    m_rowsSent = m_rows;
}

void TableWriter::sendCopyData()
{
    m_connection.job().throwIfCancelled();
    for (std::string_view rest = m_buffer.bytes(); !rest.empty();
         rest.remove_prefix(std::min(rest.size(), pieceBytes * 2)))
        m_connection.putCopyData(rest.substr(0, pieceBytes * 2));
    m_bytesSent += m_buffer.bytes().size();
    m_buffer.clear();
    reportProgress();
}

void TableWriter::endCopy()
{
    m_buffer.endStream();
    sendCopyData();
    try {
        m_rowsTaken += m_connection.endCopy();
    } catch (const ServerFailure &failure) {
        throw located(failure);
    }
    if (m_bytesSent >= measuredBytes && m_connection.needsMeasuring())
        m_connection.noteTransfer(m_bytesSent, m_sinceBegin.seconds());
    m_runs.clear();
}

void TableWriter::sendPacked()
{
    const std::vector<ColumnFill> &fills = m_runs.front().file->fills;
    std::vector<SqlType::Kind> kinds;
    for (const ColumnFill &fill : fills)
        kinds.push_back(fill.type.kind);
    PackedRows packed = packRows(m_buffer.bytes(), kinds);
    // An enum is the one type that no assignment reaches from what travels.
    for (qsizetype place = 0; const ColumnFill &fill : fills)
        packed.values[place++] += fill.enumLabels.isEmpty() ? QString() : "::" + fill.declaredType;
    m_insertions.push_back(
        m_connection.askInBinary(QStringLiteral("INSERT INTO %1 (%2) OVERRIDING SYSTEM VALUE SELECT %3 FROM %4")
                                     .arg(m_table, quotedNames(m_columns), packed.values.join(u','), packed.source),
                                 packed.parameters));
    m_buffer.clear();
    m_runs.clear();
    reportProgress();
    awaitInsertions(mostInsertionsUnderWay);
}

void TableWriter::awaitInsertions(size_t leaving)
{
    for (; m_insertions.size() > leaving; m_insertions.pop_front())
        m_rowsTaken += m_insertions.front()().affected();
}

Later<qint64> TableWriter::finish()
{
    if (!m_runs.empty())
        m_isPacking ? sendPacked() : endCopy();
    return [this] {
        awaitInsertions(0);
        return m_rowsTaken;
    };
}

bool needsPlainCopy(const Failure &failure)
{
    if (dynamic_cast<const UnforeseenRescue *>(&failure))
        return true;
    // These are about the connection, locks and resources, and not about a row.
    static const QStringList otherCauses{"", "08", "40", "53", "55", "57", "58"};
    const auto *ofServer = dynamic_cast<const ServerFailure *>(&failure);
    return ofServer && ofServer->isOfBinaryStatement && !otherCauses.contains(failure.message.sqlState.left(2));
}

Failure TableWriter::located(const ServerFailure &failure) const
{
    Message message = failure.message;
    if (message.sqlState == QLatin1String("54000")) {
        message.text += u' ' + Tr::tr("A row of PostgreSQL holds 8 kB, not counting long values.");
        message.fixes.push_back(fixes::landRaw());
    }
    // The server words this in its own language: "COPY t, line 7".
    static const QRegularExpression place(R"(COPY .*?, \p{L}+ (\d+))");
    const qint64 line = place.match(failure.context).captured(1).toLongLong();
    if (line == 0)
        return Failure(message);
    const Run &run = *std::prev(std::ranges::upper_bound(m_runs, line - 1, {}, &Run::rowsBefore));
    const qint64 row = run.firstRow + line - 1 - run.rowsBefore;
    run.file->scan->forRecords(row, 1, [&](const Record &record) { message = placedAt(*run.file, record, message); });
    return Failure(message);
}

Encoded checkValues(const FileFill &file, Job &job)
{
    RowEncoder encoder(file);
    qint64 rows = 0;
    CopyBuffer buffer;
    qint64 unreported = 0;
    file.scan->forRecords(1, file.scan->records, [&](const Record &record) {
        encoder.encode(record, buffer);
        ++rows;
        ++unreported;
        if (buffer.bytes().size() < pieceBytes)
            return;
        job.throwIfCancelled();
        job.advance(unreported, unreported);
        unreported = 0;
        buffer.clear();
    });
    return {rows, encoder.tally()};
}

} // namespace ingot
