#include "loaders/sources/remote/bucket.h"

#include "loaders/plan/address.h"
#include "loaders/sources/byte_stream.h"
#include "loaders/sources/remote/transfer.h"

#include <QCryptographicHash>
#include <QIODevice>
#include <QRegularExpression>
#include <QSet>

namespace ingot {
namespace {

constexpr qint64 largestPutBytes = qint64{5} << 30;

bool isBucketWord(const QString &text)
{
    static const QRegularExpression form(R"(\A\w[\w.-]*\z)");
    return text.contains(form);
}

QString asPrefix(const QString &key)
{
    return key.isEmpty() || key.endsWith(u'/') ? key : key + u'/';
}

RemoteEntry entryOfObject(const HttpAnswer &answer)
{
    return {.size = answer.headers.value("content-length").toLongLong(),
            .modified = answer.time("last-modified"),
            .version = QString::fromLatin1(answer.headers.value("etag")).remove(u'"')};
}

} // namespace

QString keyInBucket(const QString &address)
{
    return partsOf(address).path.mid(1);
}

Bucket::Bucket(const QString &address, const Job &job)
    : m_name(partsOf(address).host), m_settings(awsSettings()), m_job(job)
{
    // Both become part of a host's name.
    for (const QString &word : {m_name, QString::fromUtf8(m_settings.region)}) {
        if (!isBucketWord(word))
            throw Failure(Tr::tr("%1 is not the name of a bucket or of a region.").arg(quotedValue(word)));
    }
    while (m_settings.endpoint.endsWith('/'))
        m_settings.endpoint.chop(1);
    if (!m_settings.endpoint.isEmpty() && !m_settings.endpoint.contains("://"))
        m_settings.endpoint.prepend("https://");
}

QByteArray Bucket::urlOf(const Request &request) const
{
    const QByteArray name = m_name.toUtf8();
    const QByteArray amazon =
        "s3." + m_settings.region + (m_settings.region.startsWith("cn-") ? ".amazonaws.com.cn" : ".amazonaws.com");
    // No certificate covers a host name that is made of a bucket's with dots.
    QByteArray url = !m_settings.endpoint.isEmpty() ? m_settings.endpoint + '/' + name
                     : name.contains('.')           ? "https://" + amazon + '/' + name
                                                    : "https://" + name + '.' + amazon;
    // libcurl signs the address as it is given, so that must be S3's canonical form: sorted, and escaped in capitals.
    url += '/' + request.key.toUtf8().toPercentEncoding("/");
    for (auto setting = request.query.begin(); setting != request.query.end(); ++setting)
        url += (setting == request.query.begin() ? '?' : '&') + setting.key() + '=' + setting->toPercentEncoding();
    return url;
}

HttpAnswer Bucket::send(const Request &request, const ByteSink &sink)
{
    HttpCall call{.name = addressOf(request.query.contains("prefix") ? request.query["prefix"] : request.key),
                  .headers = request.headers};
    const QByteArray hashOfNothing = QCryptographicHash::hash({}, QCryptographicHash::Sha256).toHex();
    call.headers += "x-amz-content-sha256: " + (request.contentHash.isEmpty() ? hashOfNothing : request.contentHash);
    if (!m_settings.sessionToken.isEmpty())
        call.headers += "x-amz-security-token: " + m_settings.sessionToken;
    call.prepare = [&](Transfer &transfer) {
        transfer.set(CURLOPT_AWS_SIGV4, "aws:amz:" + m_settings.region + ":s3");
        transfer.set(CURLOPT_USERNAME, m_settings.accessKey);
        transfer.set(CURLOPT_PASSWORD, m_settings.secretKey);
        transfer.set(CURLOPT_PATH_AS_IS, 1);
        if (!m_settings.authorities.isEmpty())
            transfer.set(CURLOPT_CAINFO, m_settings.authorities);
        if (request.prepare)
            request.prepare(transfer);
    };
    const auto exchange = [&] {
        call.url = urlOf(request);
        const auto body = [&](const HttpAnswer &, std::string_view bytes) {
            if (sink)
                sink(bytes);
        };
        return exchangeHttp(call, body, m_job);
    };
    HttpAnswer answer = exchange();
    const QByteArray region = answer.headers.value("x-amz-bucket-region");
    if (answer.isSuccess() || region == m_settings.region || !isBucketWord(QString::fromLatin1(region)))
        return answer;
    m_settings.region = region;
    return exchange();
}

Failure Bucket::refusalOf(const QString &key, const HttpAnswer &answer) const
{
    return Failure(refusedByServer(addressOf(key), answer.status, bucketErrorIn(answer.complaint)).message.text);
}

HttpAnswer Bucket::head(const QString &key)
{
    return send({.key = key, .prepare = [](Transfer &transfer) { transfer.set(CURLOPT_NOBODY, 1); }});
}

BucketListing Bucket::listOnce(const QString &prefix, QMap<QByteArray, QByteArray> query)
{
    constexpr qsizetype largestListingBytes = 64 << 20;
    query.insert({{"list-type", "2"}, {"encoding-type", "url"}, {"prefix", prefix.toUtf8()}});
    const auto notAListing = [&] { return damaged(addressOf(prefix), Tr::tr("it is not a bucket's listing")); };
    QByteArray xml;
    const HttpAnswer answer = send({.query = query}, [&](std::string_view bytes) {
        if (xml.append(bytes.data(), std::ssize(bytes)).size() > largestListingBytes)
            throw notAListing();
    });
    if (!answer.isSuccess())
        throw refusalOf(prefix, answer);
    const std::optional<BucketListing> listing = parseBucketListing(xml);
    if (!listing)
        throw notAListing();
    return *listing;
}

std::optional<RemoteEntry> Bucket::describe(const QString &key)
{
    const HttpAnswer answer = key == asPrefix(key) ? HttpAnswer{.status = 404} : head(key);
    // Stores that have real folders answer for those too.
    if (answer.isSuccess() && !answer.headers.value("content-type").endsWith("directory"))
        return entryOfObject(answer);
    // The answer to a HEAD cannot say what is wrong, but a listing can.
    if (!listOnce(asPrefix(key), {{"max-keys", "1"}}).entries.empty() || key.isEmpty())
        return RemoteEntry{.isFolder = true};
    if (answer.status != 404 && !answer.isSuccess())
        throw refusalOf(key, answer);
    return std::nullopt;
}

std::vector<RemoteEntry> Bucket::list(const QString &folderKey, Depth depth)
{
    const QString prefix = asPrefix(folderKey);
    QMap<QByteArray, QByteArray> query;
    if (depth == Depth::Folder)
        query["delimiter"] = "/";
    std::map<std::pair<QString, bool>, RemoteEntry> entries;
    for (QSet<QByteArray> tokens; !tokens.contains(QByteArray());) {
        BucketListing page = listOnce(prefix, query);
        for (RemoteEntry &entry : page.entries) {
            // A key that ends in a slash only marks a folder.
            if (!entry.name.startsWith(prefix) || entry.name == prefix ||
                (!entry.isFolder && entry.name.endsWith(u'/')))
                continue;
            entry.name = entry.name.mid(prefix.size()).chopped(entry.isFolder ? 1 : 0);
            if (!entry.name.isEmpty()) {
                entries[{entry.name, entry.isFolder}] = entry;
                continue;
            }
            // Two slashes in a row make a folder without a name, whose entries count as this one's.
            for (RemoteEntry &inner : list(prefix + u'/', depth))
                entries[{inner.name.prepend(u'/'), inner.isFolder}] = inner;
        }
        if (tokens.contains(page.continuation))
            throw damaged(addressOf(prefix), Tr::tr("it is not a bucket's listing"));
        tokens += query["continuation-token"] = page.continuation;
    }
    std::vector<RemoteEntry> sorted;
    for (auto &[key, entry] : entries)
        sorted.push_back(std::move(entry));
    return sorted;
}

RemoteEntry Bucket::read(const QString &key, const ByteSink &sink)
{
    qint64 size = 0;
    const HttpAnswer answer = send({.key = key}, [&](std::string_view bytes) {
        size += std::ssize(bytes);
        sink(bytes);
    });
    if (answer.status != 200)
        throw refusalOf(key, answer);
    RemoteEntry entry = entryOfObject(answer);
    entry.size = size;
    return entry;
}

RemoteEntry Bucket::fetch(const QString &key, const ByteSink &sink)
{
    RemoteEntry fetched = read(key, sink);
    const HttpAnswer answer = head(key);
    if (!answer.isSuccess() && answer.status != 404)
        throw refusalOf(key, answer);
    if (const RemoteEntry now = entryOfObject(answer);
        !answer.isSuccess() || now.version != fetched.version ||
        (answer.headers.contains("content-length") && now.size != fetched.size))
        throw changedWhileFetched(addressOf(key));
    return fetched;
}

bool Bucket::put(const QString &key, QIODevice &content, Overwrite overwrite)
{
    if (content.size() > largestPutBytes)
        throw unwritable(addressOf(key), Tr::tr("a file in a bucket can have at most 5 GB"));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (content.seek(0); !content.atEnd(); m_job.throwIfCancelled()) {
        const QByteArray block = content.read(1 << 20);
        if (block.isEmpty())
            throw unwritable(addressOf(key), content.errorString());
        hash.addData(block);
    }
    const HttpAnswer answer =
        send({.key = key,
              .headers = overwrite == Overwrite::Never ? QByteArrayList{"If-None-Match: *"} : QByteArrayList(),
              .prepare = [&](Transfer &transfer) { transfer.upload(content); },
              .contentHash = hash.result().toHex()});
    const bool isTaken = overwrite == Overwrite::Never && (answer.status == 412 || answer.status == 409);
    if (!isTaken && !answer.isSuccess())
        throw refusalOf(key, answer);
    return !isTaken;
}

bool Bucket::remove(const QString &key)
{
    const HttpAnswer answer =
        send({.key = key, .prepare = [](Transfer &transfer) { transfer.set(CURLOPT_CUSTOMREQUEST, "DELETE"); }});
    if (!answer.isSuccess() && answer.status != 404)
        throw refusalOf(key, answer);
    return answer.headers.value("x-amz-delete-marker") != "true";
}

} // namespace ingot
