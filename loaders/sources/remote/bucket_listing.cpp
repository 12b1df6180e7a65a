#include "loaders/sources/remote/bucket_listing.h"

#include <QMap>
#include <QUrl>
#include <QXmlStreamReader>

namespace ingot {
namespace {

QMap<QString, QString> childTextsOf(QXmlStreamReader &reader)
{
    QMap<QString, QString> texts;
    while (reader.readNextStartElement()) {
        const QString name = reader.name().toString();
        texts[name] = reader.readElementText(QXmlStreamReader::SkipChildElements);
    }
    return texts;
}

RemoteEntry entryInListing(const QMap<QString, QString> &texts)
{
    if (!texts.contains("Key"))
        return {.name = texts["Prefix"], .isFolder = true};
    // A listing has milliseconds, which the file's own headers lack.
    const QDateTime modified = QDateTime::fromString(texts["LastModified"], Qt::ISODateWithMs).toUTC();
    return {.name = texts["Key"],
            .size = texts["Size"].toLongLong(),
            .modified = modified.addMSecs(-modified.time().msec()),
            .version = QString(texts["ETag"]).remove(u'"')};
}

} // namespace

std::optional<BucketListing> parseBucketListing(const QByteArray &xml)
{
    QXmlStreamReader reader(xml);
    if (!reader.readNextStartElement() || reader.name() != u"ListBucketResult")
        return std::nullopt;
    BucketListing listing;
    QMap<QString, QString> facts;
    while (reader.readNextStartElement()) {
        const QString name = reader.name().toString();
        if (name == u"Contents" || name == u"CommonPrefixes")
            listing.entries.push_back(entryInListing(childTextsOf(reader)));
        else
            facts[name] = reader.readElementText(QXmlStreamReader::SkipChildElements);
    }
    const bool hasMore = facts["IsTruncated"] == u"true";
    listing.continuation = hasMore ? facts["NextContinuationToken"].toUtf8() : QByteArray();
    if (reader.hasError() || (hasMore && listing.continuation.isEmpty()))
        return std::nullopt;
    if (facts["EncodingType"] == u"url") {
        for (RemoteEntry &entry : listing.entries)
            entry.name = QUrl::fromPercentEncoding(entry.name.toUtf8().replace('+', ' '));
    }
    return listing;
}

QString bucketErrorIn(const QByteArray &xml)
{
    QXmlStreamReader reader(xml);
    if (!reader.readNextStartElement() || reader.name() != u"Error")
        return {};
    const QMap<QString, QString> texts = childTextsOf(reader);
    return texts["Code"] + QLatin1String(": ") + texts["Message"];
}

} // namespace ingot
