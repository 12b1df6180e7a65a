#include "loaders/sources/file_tree.h"

#include "loaders/base/lists.h"
#include "loaders/plan/address.h"
#include "loaders/sources/fetched_files.h"

#include <QDir>

namespace ingot {
namespace {

bool hasRemoteFolders(const QString &path)
{
    return placeOf(path) == Place::Sftp || placeOf(path) == Place::Bucket;
}

} // namespace

PathKind kindOf(const QString &path)
{
    if (!isAddress(path)) {
        const QFileInfo info(path);
        if (info.isDir())
            return info.isReadable() ? PathKind::Folder : PathKind::ClosedFolder;
        return info.isFile() ? PathKind::File : info.exists() ? PathKind::Other : PathKind::Missing;
    }
    if (!hasRemoteFolders(path))
        return PathKind::File;
    std::optional<RemoteEntry> entry;
    if (!succeeds([&] { entry = remoteEntryAt(path); }) || !entry)
        return PathKind::Missing;
    if (!entry->isFolder)
        return PathKind::File;
    return succeeds([&] { remoteEntriesIn(path); }) ? PathKind::Folder : PathKind::ClosedFolder;
}

bool isFolder(const QString &path)
{
    const PathKind kind = kindOf(path);
    return kind == PathKind::Folder || kind == PathKind::ClosedFolder;
}

QStringList namesIn(const QString &folder)
{
    if (isAddress(folder))
        return hasRemoteFolders(folder) ? textsOf(remoteEntriesIn(folder), &RemoteEntry::name) : QStringList();
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

} // namespace ingot
