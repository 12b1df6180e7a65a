#pragma once

#include "loaders/base/host.h"
#include "loaders/sources/byte_stream.h"
#include "loaders/sources/remote/remote_store.h"

/// What this process knows of remote files. Each is described, listed and fetched once, under the currentJob(), until
/// it is refreshed. Any thread may call these, and those that ask a server throw Failure.
namespace ingot {

/// A private copy, which has no name on the disk.
struct FetchedFile {
    ByteSource bytes;
    host::FileStamp stamp; ///< It follows from the content, so a second fetch of the same bytes has the same.
    QString sha256;
    QString version; ///< As versionNowOf() gave it for these bytes.
    Messages messages;
};
using FetchedPointer = std::shared_ptr<const FetchedFile>;

/// While it lives, this thread asks for web files with these options. Outside any, it does so as was last done.
class FetchScope
{
public:
    explicit FetchScope(const ReadOptions &options);
    ~FetchScope();
    Q_DISABLE_COPY_MOVE(FetchScope)

private:
    const ReadOptions *m_outer;
};

FetchedPointer fetchedFile(const QString &address);
/// Asks no server. Null for any other kind of path, and if the file has since been fetched with other content.
FetchedPointer heldCopyOf(const QString &path, const host::FileStamp &stamp);
/// Without a fetch. It is the same only if the content is, and empty where the server does not tell.
QString versionNowOf(const QString &address);
/// Over SFTP, a file's entry may lack its size and version.
std::optional<RemoteEntry> remoteEntryAt(const QString &address);
std::vector<RemoteEntry> remoteEntriesIn(const QString &folder);
/// Of a file on the disk, or of a remote one that has been listed or fetched. Asks no server.
std::optional<qint64> knownSizeOf(const QString &path);

/// The servers are asked anew for the addresses that start with this. A copy whose version still holds is kept.
void refreshRemoteFiles(const QString &start = {});
/// Also frees the copies, as far as nothing reads them any more.
void forgetRemoteFiles();

} // namespace ingot
