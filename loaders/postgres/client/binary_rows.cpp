#include "loaders/postgres/client/binary_rows.h"

#include <QtEndian>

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
        const char *place = row.data();
        const auto count = qFromBigEndian<qint16>(place);
        // A negative count marks the end of the stream.
        if (count < 0)
            return;
        place += sizeof(qint16);
        values.resize(static_cast<size_t>(count));
        for (std::string_view &value : values) {
            const auto size = qFromBigEndian<qint32>(place);
            place += sizeof(qint32);
            value = size < 0 ? std::string_view() : std::string_view(place, static_cast<size_t>(size));
            place += value.size();
        }
        take(row, values);
    });
}

} // namespace ingot
