#include "loaders/sources/remote/remote_store.h"

#include "loaders/plan/address.h"
#include "loaders/sources/remote/bucket.h"
#include "loaders/sources/remote/sftp.h"
#include "loaders/sources/remote/web_file.h"

namespace ingot {

std::optional<RemoteEntry> describeRemote(const QString &address, const Job &job)
{
    if (placeOf(address) == Place::Web)
        return RemoteEntry();
    return placeOf(address) == Place::Sftp ? describeOverSftp(address, job)
                                           : Bucket(address, job).describe(keyInBucket(address));
}

std::vector<RemoteEntry> listRemote(const QString &address, const Job &job)
{
    if (placeOf(address) == Place::Web)
        throw Failure(Tr::tr("%1 cannot be listed, since the web has no folders. Name each file.").arg(address));
    std::vector<RemoteEntry> entries = placeOf(address) == Place::Sftp
                                           ? listOverSftp(address, job)
                                           : Bucket(address, job).list(keyInBucket(address), Bucket::Depth::Folder);
    std::ranges::sort(entries, {}, &RemoteEntry::name);
    return entries;
}

RemoteEntry fetchRemote(const QString &address, const ReadOptions &options, const ByteSink &sink, const Job &job)
{
    if (placeOf(address) == Place::Web)
        return fetchFromWeb(address, options, sink, job);
    return placeOf(address) == Place::Sftp ? fetchOverSftp(address, sink, job)
                                           : Bucket(address, job).fetch(keyInBucket(address), sink);
}

} // namespace ingot
