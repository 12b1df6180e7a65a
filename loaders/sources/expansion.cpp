#include "loaders/sources/expansion.h"

#include "loaders/base/tr.h"

namespace ingot {
namespace {

constexpr qint64 alwaysAllowedBytes = qint64{1} << 30;
constexpr qint64 mostExpansion = 1100;

class ScoutedStream : public ByteStream
{
public:
    explicit ScoutedStream(std::function<std::unique_ptr<UnpackingStream>()> open)
        : m_open(std::move(open)), m_stream(m_open())
    {
    }

    size_t read(std::span<char> buffer) override
    {
        constexpr qint64 suspiciousBytesPerBlock = 8 << 20;
        const qint64 unpacked = m_stream->unpackedBytes();
        if (m_stream->packedBytes() != m_packed)
            std::tie(m_packed, m_blockStart) = std::pair(m_stream->packedBytes(), unpacked);
        if (unpacked - m_blockStart > suspiciousBytesPerBlock && unpacked > m_nextScouting)
            scout(unpacked);
        return m_stream->read(buffer);
    }

private:
    /// Reads on for as long as the stretch ahead grows faster than the limit allows.
    void scout(qint64 from)
    {
        const std::unique_ptr<UnpackingStream> ahead = m_open();
        std::string block(256 << 10, '\0');
        const auto isSuspicious = [&] {
            return ahead->unpackedBytes() < from ||
                   ahead->unpackedBytes() - from >=
                       (ahead->packedBytes() - m_packed - packedBlockBytes) * mostExpansion;
        };
        while (ahead->read(block) > 0 && isSuspicious()) {
        }
        // Each scout starts from the front, so all of them together must not cost more than two passes.
        m_nextScouting = 2 * ahead->unpackedBytes();
    }

    std::function<std::unique_ptr<UnpackingStream>()> m_open;
    std::unique_ptr<UnpackingStream> m_stream;
    qint64 m_packed = 0;
    qint64 m_blockStart = 0; ///< How much had been unpacked when the last packed block was taken.
    qint64 m_nextScouting = 0;
};

} // namespace

size_t UnpackingStream::read(std::span<char> buffer)
{
    const size_t size = unpack(buffer);
    m_unpackedBytes += static_cast<qint64>(size);
    refuseExpansion(m_content.name, packedBytes(), m_unpackedBytes);
    return size;
}

void refuseExpansion(const QString &name, qint64 packedBytes, qint64 unpackedBytes)
{
    if (unpackedBytes > alwaysAllowedBytes && unpackedBytes > packedBytes * mostExpansion) {
        throw Failure(Tr::tr("%1 expands to over 1 GB and over %2 times its size, which no real data does. If it is "
                             "genuine, unpack it first.")
                          .arg(name, formatCount(mostExpansion)));
    }
}

std::unique_ptr<ByteStream> scouted(std::function<std::unique_ptr<UnpackingStream>()> open)
{
    return std::make_unique<ScoutedStream>(std::move(open));
}

} // namespace ingot
