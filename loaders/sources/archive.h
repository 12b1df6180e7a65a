#pragma once

#include "loaders/sources/archive_handle.h"
#include "loaders/sources/zip_directory.h"

#include <QHash>

#include <mutex>

namespace ingot {

constexpr qsizetype mostArchiveMembers = 200'000;
Failure tooManyMembers(const QString &name);

/// A zip, 7z or tar file's members. Any thread may call it. Throws Failure.
class Archive
{
public:
    Archive(Content content, ArchiveHandle::Kind kind);

    /// The files and the links to them, in the archive's order. A name that repeats gets a number.
    const QStringList &members() const { return m_names; }
    bool has(const QString &member) const { return m_indexes.contains(member); }
    /// What it says that its members come to.
    qint64 unpackedBytes() const { return m_unpackedBytes; }
    ByteSource bytesOf(const QString &member);
    /// A member that is read only once can be streamed, and then needs no spool.
    std::unique_ptr<ByteStream> streamOf(const QString &member) const;

private:
    void add(QString name, qsizetype index);
    qsizetype indexOf(const QString &member) const;
    std::function<std::unique_ptr<ByteStream>()> opener(qsizetype index) const;
    std::optional<qint64> deflate64EntryOf(qsizetype index) const;
    ByteSource solidBytesOf(qsizetype index) const;

    Content m_content;
    ArchiveHandle::Kind m_kind;
    QStringList m_names;
    QHash<QString, qsizetype> m_indexes; ///< For each member, which entry holds its bytes.
    std::vector<qint64> m_sizes;
    std::vector<qint64> m_dataOffsets; ///< In a 7z file, these are places in `m_solid`.
    qint64 m_unpackedBytes = 0;
    std::optional<ZipDirectory> m_directory;
    /// A member of a 7z file can be reached only through those before it, so all are unpacked once, end to end.
    ByteSource m_solid;

    // Small members are read in one shared pass, or else a thousand of them would take a thousand passes.
    std::mutex m_mutex;
    std::unique_ptr<ArchiveHandle> m_pass;
    qsizetype m_passIndex = 0;
    std::map<qsizetype, Result<std::string>> m_recent;
};

} // namespace ingot
