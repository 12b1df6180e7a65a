#include "loaders/sources/spool.h"

#include "loaders/base/home.h"
#include "loaders/base/host.h"
#include "loaders/sources/scratch_file.h"

#include <array>
#include <atomic>
#include <mutex>

namespace ingot {
namespace {

constexpr size_t spoolBlockBytes = 256 << 10;
// A few small sources need no file, but thousands must not add up in memory.
constexpr size_t mostBytesKept = 16 << 20;

std::atomic<size_t> bytesInMemory = 0;

class GrowingSpool
{
public:
    explicit GrowingSpool(std::function<std::unique_ptr<ByteStream>()> open) : m_open(std::move(open)) {}

    size_t read(qint64 byteOffset, std::span<char> buffer)
    {
        const std::scoped_lock lock(m_mutex);
        while (m_spool.size() <= byteOffset && m_open)
            pull();
        return m_spool.read(byteOffset, buffer);
    }

private:
    void pull()
    {
        // A stream that has failed must not look as if it had ended.
        if (m_failure)
            throw Failure(*m_failure);
        try {
            if (!m_stream)
                m_stream = m_open();
            const std::string block = m_stream->take(spoolBlockBytes);
            m_spool.append(block);
            if (block.size() < spoolBlockBytes) {
                m_spool.seal();
                m_stream.reset();
                m_open = {};
            }
        } catch (const Failure &failure) {
            m_failure = failure.message;
            throw;
        }
    }

    std::mutex m_mutex;
    std::function<std::unique_ptr<ByteStream>()> m_open; ///< Empty once the stream has ended.
    std::unique_ptr<ByteStream> m_stream;
    std::optional<Message> m_failure;
    Spool m_spool;
};

} // namespace

/// Closing a file is much quicker than freeing parts of it, so spools share one only where there are many.
struct Spool::SharedFile {
    ScratchFile file;
    std::atomic<qint64> end = 0;

    static std::shared_ptr<SharedFile> next()
    {
        static std::mutex mutex;
        static std::array<std::weak_ptr<SharedFile>, 64> files;
        static size_t turn = 0;
        const std::scoped_lock lock(mutex);
        std::weak_ptr<SharedFile> &place = files.at(turn++ % files.size());
        std::shared_ptr<SharedFile> taken = place.lock();
        if (!taken)
            place = taken = std::make_shared<SharedFile>();
        return taken;
    }
};

Spool::~Spool()
{
    bytesInMemory -= m_bytesKept;
    if (m_shared.use_count() == 1)
        return;
    for (const qint64 block : m_blocks)
        host::discardRange(m_shared->file.handle(), block, spoolBlockBytes);
}

void Spool::append(std::string_view bytes)
{
    m_size += static_cast<qint64>(bytes.size());
    while (!bytes.empty()) {
        const std::string_view part = bytes.substr(0, spoolBlockBytes - m_tail.size());
        m_tail += part;
        bytes.remove_prefix(part.size());
        if (m_tail.size() == spoolBlockBytes)
            writeTail();
    }
}

void Spool::writeTail()
{
    if (!m_shared)
        m_shared = SharedFile::next();
    const qint64 block = m_shared->end.fetch_add(spoolBlockBytes);
    if (!host::writeAll(m_shared->file.handle(), m_tail, block))
        throw unwritable(homeFolder());
    m_blocks.push_back(block);
    m_tail.clear();
}

void Spool::seal()
{
    if (!m_tail.empty() && bytesInMemory + m_tail.size() > mostBytesKept)
        writeTail();
    m_tail.shrink_to_fit();
    m_bytesKept = m_tail.size();
    bytesInMemory += m_bytesKept;
}

size_t Spool::read(qint64 byteOffset, std::span<char> buffer) const
{
    if (byteOffset >= m_size)
        return 0;
    const size_t block = static_cast<size_t>(byteOffset) / spoolBlockBytes;
    const size_t within = static_cast<size_t>(byteOffset) % spoolBlockBytes;
    if (block == m_blocks.size())
        return m_tail.copy(buffer.data(), buffer.size(), within);
    const size_t wanted = std::min({buffer.size(), spoolBlockBytes - within, static_cast<size_t>(m_size - byteOffset)});
    const qint64 size =
        host::readAt(m_shared->file.handle(), buffer.first(wanted), m_blocks[block] + static_cast<qint64>(within));
    if (size <= 0)
        throw unreadable(homeFolder(), qt_error_string());
    return static_cast<size_t>(size);
}

ByteSource spoolBytes(std::shared_ptr<Spool> spool)
{
    spool->seal();
    return bytesReadBy(std::bind_front(&Spool::read, std::move(spool)));
}

ByteSource spooled(std::function<std::unique_ptr<ByteStream>()> open)
{
    return bytesReadBy(std::bind_front(&GrowingSpool::read, std::make_shared<GrowingSpool>(std::move(open))));
}

} // namespace ingot
