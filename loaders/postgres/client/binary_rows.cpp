#include "loaders/postgres/client/binary_rows.h"

#include "loaders/postgres/client/binary_values.h"

namespace ingot {

void readBinaryRows(Connection &connection, const QString &query, const BinaryRowTaker &take)
{
    readBinaryCopy(connection, binaryCopyOf(query), take);
}

QString binaryCopyOf(const QString &query)
{
    return QStringLiteral("COPY (%1) TO STDOUT (FORMAT binary)").arg(query);
}

void readBinaryCopy(Connection &connection, const QString &statements, const BinaryRowTaker &take)
{
    readWholeBinaryRows(connection, statements,
                        [&](std::string_view /*row*/, std::span<const std::string_view> values) { take(values); });
}

void readWholeBinaryRows(Connection &connection, const QString &statements, const WholeRowTaker &take)
{
    std::vector<std::string_view> values;
    // The server sends the stream's header together with its first row.
    size_t headerBytes = 19;
    connection.streamCopy(statements, [&](std::string_view row) {
        row.remove_prefix(std::exchange(headerBytes, 0));
        // A negative count marks the end of the stream.
        if (qFromBigEndian<qint16>(row.data()) < 0)
            return;
        values.clear();
        std::string_view rest = row;
        takeBinaryRow(rest, values);
        take(row, values);
    });
}

} // namespace ingot
