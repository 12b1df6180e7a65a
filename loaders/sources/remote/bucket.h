#pragma once

#include "loaders/sources/remote/aws_settings.h"
#include "loaders/sources/remote/bucket_listing.h"
#include "loaders/sources/remote/http.h"

namespace ingot {

/// A bucket of S3 or of a store that speaks its protocol, for one thread. Everything throws Failure.
class Bucket
{
public:
    enum class Depth { Folder, All };
    enum class Overwrite { Allowed, Never };

    /// Any address in it will do.
    Bucket(const QString &address, const Job &job);

    std::optional<RemoteEntry> describe(const QString &key);
    /// The names are relative to the folder. With Depth::All, there are only files.
    std::vector<RemoteEntry> list(const QString &folderKey, Depth depth);
    RemoteEntry fetch(const QString &key, const ByteSink &sink);
    /// The same without a second look at whether it has changed, for files that are written once.
    RemoteEntry read(const QString &key, const ByteSink &sink);

    /// Returns false if the key is taken and may not be overwritten.
    bool put(const QString &key, QIODevice &content, Overwrite overwrite);
    /// Returns false if the bucket only hides the file, because it keeps versions.
    bool remove(const QString &key);

private:
    struct Request {
        QString key;
        QMap<QByteArray, QByteArray> query;
        QByteArrayList headers;
        std::function<void(Transfer &)> prepare;
        QByteArray contentHash; ///< In hex. Empty if there is no content.
    };

    HttpAnswer send(const Request &request, const ByteSink &sink = {});
    QByteArray urlOf(const Request &request) const;
    QString addressOf(const QString &key) const { return "s3://" + m_name + u'/' + key; }
    Failure refusalOf(const QString &key, const HttpAnswer &answer) const;
    HttpAnswer head(const QString &key);
    BucketListing listOnce(const QString &prefix, QMap<QByteArray, QByteArray> query);

    QString m_name;
    AwsSettings m_settings;
    const Job &m_job;
};

QString keyInBucket(const QString &address);

} // namespace ingot
