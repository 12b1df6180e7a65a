#pragma once

#include "loaders/sources/remote/remote_store.h"

namespace ingot {

/// One answer to S3's ListObjectsV2.
struct BucketListing {
    std::vector<RemoteEntry> entries; ///< Each name is a whole key. That of a folder ends in a slash.
    QByteArray continuation;          ///< Empty on the last page.
};

/// Absent unless it is a whole listing, which says how to go on if there is more.
std::optional<BucketListing> parseBucketListing(const QByteArray &xml);
/// The code and the message of an error that S3 has answered with.
QString bucketErrorIn(const QByteArray &xml);

} // namespace ingot
