#pragma once

#include "loaders/base/job.h"
#include "loaders/plan/read_options.h"

#include <QDateTime>

#include <functional>

/// Files on the web, on SFTP servers and in buckets. Any thread may call these, and they throw Failure.
///
/// An address is given as it is stored, with `${NAME}` in the place of each secret. The path of an `sftp://` or `s3://`
/// address is literal, with no percent escapes, so an entry's address is its folder's, a slash and its name.
/// While bytes move, the job's `waitingFor()` says how many have.
namespace ingot {

struct RemoteEntry {
    QString name; ///< Within its folder. It is set only in a listing.
    bool isFolder = false;
    std::optional<qint64> size;
    QDateTime modified;
    /// Differs whenever the content does, as far as the server tells. Empty where only a fetch can tell.
    QString version;
    Messages messages; ///< What the user should know about a fetch.
};

using ByteSink = std::function<void(std::string_view)>;

/// Absent if nothing is there. The web is not asked: each of its addresses is a file without a size or a version.
std::optional<RemoteEntry> describeRemote(const QString &address, const Job &job);

/// The version that a fetch would give, by one HEAD request. Empty if that does not tell, or fails.
QString versionOfWebFile(const QString &address, const ReadOptions &options, const Job &job);

/// What lies directly in a folder, by name. Over SFTP, only `name` and `isFolder` are set.
std::vector<RemoteEntry> listRemote(const QString &address, const Job &job);

/// Hands over the whole file, and describes what it handed over. The pages of a web API come as one file that holds all
/// their records. If it throws, whatever the sink has got must be discarded.
RemoteEntry fetchRemote(const QString &address, const ReadOptions &options, const ByteSink &sink, const Job &job);

} // namespace ingot
