#include "loaders/sources/archive.h"

#include "loaders/base/tr.h"
#include "loaders/sources/deflate64.h"
#include "loaders/sources/spool.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

constexpr qint64 smallMemberBytes = 256 << 10;
constexpr qsizetype recentMembers = 32;
/// Up to here, walking to a member costs less than cutting it out.
constexpr qsizetype walkedMembers = 16;
/// Far past any disk, and small enough to be added up.
constexpr qint64 mostMemberBytes = qint64{1} << 44;
constexpr qsizetype missingEntry = -1;

std::unique_ptr<ArchiveHandle> handleAt(const Content &content, ArchiveHandle::Kind kind, qsizetype index)
{
    auto handle = std::make_unique<ArchiveHandle>(content, kind);
    for (qsizetype passed = 0; passed <= index; ++passed)
        handle->nextMember();
    return handle;
}

/// Returns nothing for a symbolic link that leads to a folder, out of the archive, or in a circle.
std::optional<qsizetype> followLinks(qsizetype index, const std::vector<ArchiveHandle::Member> &entries,
                                     const QHash<QString, qsizetype> &byName)
{
    constexpr int maxLinks = 40;
    for (int link = 0; index != missingEntry && entries[static_cast<size_t>(index)].isSymbolic; ++link) {
        const auto target = byName.find(entries[static_cast<size_t>(index)].linksTo);
        if (target == byName.end() || link == maxLinks)
            return std::nullopt;
        index = *target;
    }
    return index;
}

} // namespace

Failure tooManyMembers(const QString &name)
{
    return Failure(Tr::tr("%1 has over %2 members. Split it.").arg(name, formatCount(mostArchiveMembers)));
}

Archive::Archive(Content content, ArchiveHandle::Kind kind) : m_content(std::move(content)), m_kind(kind)
{
    using enum ArchiveHandle::Kind;
    ArchiveHandle handle(m_content, m_kind);
    std::vector<ArchiveHandle::Member> entries;
    std::vector<qsizetype> holders;
    QHash<QString, qsizetype> latest;
    while (const std::optional<ArchiveHandle::Member> member = handle.nextMember()) {
        if (std::ssize(entries) == mostArchiveMembers)
            throw tooManyMembers(m_content.name);
        // A hard link refers to the last member of that name before it.
        const bool isHardLink = !member->linksTo.isEmpty() && !member->isSymbolic;
        holders.push_back(isHardLink ? latest.value(member->linksTo, missingEntry) : std::ssize(entries));
        latest.insert(member->name, holders.back());
        entries.push_back(*member);
        m_sizes.push_back(member->bytes);
        m_dataOffsets.push_back(kind == SevenZip ? m_unpackedBytes : handle.position());
        m_unpackedBytes += std::clamp<qint64>(member->bytes, 0, mostMemberBytes);
    }
    if (kind == Zip)
        m_directory.emplace(m_content);
    if (kind == SevenZip) {
        refuseExpansion(m_content.name, m_content.fileBytes.value_or(m_content.size()), m_unpackedBytes);
        m_solid = spooled([packed = m_content] { return std::make_unique<ArchiveHandle>(packed, SevenZip); });
    }
    // What was packed from a pipe may have no name.
    const QString nameOfNameless = fileStem(m_content.name.section(u':', -1).section(u'/', -1));
    for (size_t index = 0; index < entries.size(); ++index) {
        const ArchiveHandle::Member &entry = entries[index];
        // A file that was packed twice in one go is a link to itself.
        if (entry.linksTo == entry.name && !entry.name.isEmpty())
            continue;
        if (const std::optional<qsizetype> holder = followLinks(holders[index], entries, latest))
            add(entry.name.isEmpty() ? nameOfNameless : entry.name, *holder);
    }
    // The checksum of a compressed tar file lies behind the tar's own end.
    const qint64 size = m_content.size();
    // A tar file that is cut between two members lacks only its closing block.
    if (kind == Tar && m_content.bytes(std::max<qint64>(0, size - 512))->take(512) != std::string(512, '\0'))
        throw damaged(m_content.name, Tr::tr("it ends early"));
}

void Archive::add(QString name, qsizetype index)
{
    while (m_indexes.contains(name))
        name.insert(name.lastIndexOf(u'/') + 1, QStringLiteral("(%1) ").arg(m_names.size() + 1));
    m_indexes.insert(name, index);
    m_names += name;
}

qsizetype Archive::indexOf(const QString &member) const
{
    if (!m_indexes.contains(member))
        throw Failure(Tr::tr("%1 has no member %2.").arg(m_content.name, member));
    if (m_indexes.value(member) == missingEntry)
        throw damaged(m_content.name, Tr::tr("%1 is a link to a member that is missing").arg(member));
    return m_indexes.value(member);
}

std::optional<qint64> Archive::deflate64EntryOf(qsizetype index) const
{
    return m_directory ? m_directory->deflate64EntryOf(m_dataOffsets[static_cast<size_t>(index)]) : std::nullopt;
}

ByteSource Archive::solidBytesOf(qsizetype index) const
{
    const auto place = static_cast<size_t>(index);
    return bytesReadBy(
        [all = m_solid, start = m_dataOffsets[place], size = m_sizes[place]](qint64 offset, std::span<char> buffer) {
            const auto wanted = static_cast<size_t>(std::min<qint64>(size - offset, std::ssize(buffer)));
            return offset >= size ? 0 : all(start + offset)->read(buffer.first(wanted));
        });
}

std::function<std::unique_ptr<ByteStream>()> Archive::opener(qsizetype index) const
{
    if (m_solid)
        return std::bind_front(solidBytesOf(index), 0);
    const qint64 dataOffset = m_dataOffsets[static_cast<size_t>(index)];
    const std::optional<qint64> entry = deflate64EntryOf(index);
    const bool isCutOut = entry ? m_content.plainPath.isEmpty() : index >= walkedMembers;
    const std::optional<Content> alone = m_directory && isCutOut ? m_directory->memberAlone(dataOffset) : std::nullopt;
    if (entry && alone)
        return std::bind_front(scouted, std::bind_front(deflate64Member, *alone, 0, 0));
    if (entry)
        return std::bind_front(scouted, std::bind_front(deflate64Member, m_content, *entry, dataOffset));
    return std::bind_front(scouted, [content = alone.value_or(m_content), kind = m_kind, place = alone ? 0 : index] {
        return handleAt(content, kind, place);
    });
}

std::unique_ptr<ByteStream> Archive::streamOf(const QString &member) const
{
    return opener(indexOf(member))();
}

ByteSource Archive::bytesOf(const QString &member)
{
    const qsizetype index = indexOf(member);
    if (m_solid)
        return solidBytesOf(index);
    const auto isSmall = [this](qsizetype place) {
        return m_sizes[static_cast<size_t>(place)] <= smallMemberBytes && !deflate64EntryOf(place);
    };
    if (!isSmall(index))
        return spooled(opener(index));

    const std::scoped_lock lock(m_mutex);
    if (!m_recent.contains(index) && (!m_pass || m_passIndex > index)) {
        m_pass = handleAt(m_content, m_kind, -1);
        m_passIndex = 0;
        m_recent.clear();
    }
    for (; !m_recent.contains(index); ++m_passIndex) {
        m_pass->nextMember();
        if (m_passIndex + recentMembers / 2 > index && isSmall(m_passIndex))
            m_recent[m_passIndex] = attempt([this] { return m_pass->take(smallMemberBytes + 1); });
        if (std::ssize(m_recent) > recentMembers)
            m_recent.erase(m_recent.begin());
    }
    if (const auto *problem = std::get_if<Message>(&m_recent.at(index))) {
        m_pass.reset();
        throw Failure(*problem);
    }
    const std::string &bytes = std::get<std::string>(m_recent.at(index));
    if (std::ssize(bytes) > smallMemberBytes)
        return spooled(opener(index));
    auto spool = std::make_shared<Spool>();
    spool->append(bytes);
    return spoolBytes(std::move(spool));
}

} // namespace ingot
