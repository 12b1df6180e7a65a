#include "loaders/sources/fetched_files.h"

#include "loaders/base/lists.h"
#include "loaders/plan/address.h"
#include "loaders/plan/file_pattern.h"
#include "loaders/plan/secrets.h"
#include "loaders/sources/asked_once.h"
#include "loaders/sources/file_stamp.h"
#include "loaders/sources/lake_tables.h"
#include "loaders/sources/sha256.h"
#include "loaders/sources/spool.h"

#include <QFileInfo>

#include <ranges>

namespace ingot {
namespace {

thread_local const ReadOptions *optionsOfThread = nullptr;

struct RemoteKnowledge {
    AskedOnce<std::optional<RemoteEntry>> descriptions;
    AskedOnce<std::vector<RemoteEntry>> listings;
    AskedOnce<QString> webVersions;
    AskedOnce<FetchedPointer> fetches;

    std::mutex mutex; ///< Guards the rest, which goes by address.
    QHash<QString, RemoteEntry> listed;
    QHash<QString, ReadOptions> lastOptions;
    QHash<QString, std::map<QString, FetchedPointer>> copies; ///< The latest for each way of asking.
};

RemoteKnowledge &remoteKnowledge()
{
    // It is never destroyed, so that the program ends at once.
    static auto *const known = new RemoteKnowledge;
    return *known;
}

/// Those that decide what a fetch gives.
ReadOptions fetchOptionsFor(const QString &address)
{
    if (placeOf(address) != Place::Web)
        return {};
    const std::scoped_lock lock(remoteKnowledge().mutex);
    ReadOptions &last = remoteKnowledge().lastOptions[address];
    if (const ReadOptions *given = optionsOfThread)
        last = {.skipLines = given->skipLines,
                .headerRows = given->headerRows,
                .recordPath = given->recordPath,
                .remote = {.headers = given->remote.headers, .nextPage = given->remote.nextPage}};
    return last;
}

QString questionOf(const QString &address, const ReadOptions &options)
{
    return (QStringList{address, options.remote.nextPage, options.recordPath.value_or(QStringLiteral("-")),
                        QString::number(options.skipLines.value_or(0)),
                        QString::number(options.headerRows.value_or(1))} +
            options.remote.headers)
        .join(u'\n');
}

/// A server's version holds for one address and one set of headers.
QString versionFrom(const QString &address, const ReadOptions &options, const RemoteEntry &entry)
{
    const AddressParts parts = partsOf(address);
    const bool isWeb = placeOf(address) == Place::Web;
    // A variable may name another file tomorrow.
    if (entry.version.isEmpty() || (isWeb && QString(parts.path + parts.query).contains(u"${")))
        return {};
    Sha256 digest;
    digest.add(
        (options.remote.headers + QStringList{entry.version, QString::number(isWeb ? 0 : entry.size.value_or(0))})
            .join(u'\n')
            .toStdString());
    return digest.inHex().left(32);
}

template<typename Ask>
auto scrubbingFailure(const Ask &ask)
{
    try {
        return ask();
    } catch (Failure &failure) {
        failure.message.text = scrubbed(failure.message.text);
        throw;
    }
}

std::optional<RemoteEntry> fullEntryAt(const QString &address)
{
    return remoteKnowledge().descriptions.get(
        address, [&] { return scrubbingFailure([&] { return describeRemote(address, currentJob()); }); });
}

void requireRemoteFile(const QString &address)
{
    const std::optional<RemoteEntry> entry = remoteEntryAt(address);
    if (!entry) {
        // A folder that cannot be listed is the better reason why nothing in it matches.
        if (isFilePattern(leafNameOf(address)) && remoteEntryAt(folderOf(address)))
            remoteEntriesIn(folderOf(address));
        throw missingFile(address);
    }
    if (entry->isFolder) {
        refuseLakeLog(address);
        remoteEntriesIn(address);
        throw notRegularFile(address);
    }
}

std::map<QString, FetchedPointer> copiesOf(const QString &address)
{
    const std::scoped_lock lock(remoteKnowledge().mutex);
    return remoteKnowledge().copies.value(address);
}

FetchedPointer currentCopyOf(const QString &address, const ReadOptions &options)
{
    const std::map<QString, FetchedPointer> copies = copiesOf(address);
    for (const FetchedPointer &copy : copies | std::views::values) {
        if (!copy->version.isEmpty() && copy->version == versionNowOf(address))
            return copy;
    }
    const auto spool = std::make_shared<Spool>();
    Sha256 digest;
    const auto keep = [&](std::string_view bytes) {
        spool->append(bytes);
        digest.add(bytes);
    };
    const RemoteEntry entry = scrubbingFailure([&] { return fetchRemote(address, options, keep, currentJob()); });
    const QDateTime modified = entry.modified.isValid() ? entry.modified : QDateTime::currentDateTimeUtc();
    FetchedFile fetched{spoolBytes(spool), {}, digest.inHex(), versionFrom(address, options, entry), entry.messages};
    fetched.stamp = {.kind = FileStamp::Kind::Regular,
                     .size = spool->size(),
                     .modifiedNanoseconds = modified.toMSecsSinceEpoch() * 1'000'000,
                     .inode = fetched.sha256.left(16).toULongLong(nullptr, 16)};
    for (const FetchedPointer &copy : copies | std::views::values)
        fetched.stamp = copy->sha256 == fetched.sha256 ? copy->stamp : fetched.stamp;
    for (Message &message : fetched.messages)
        message.text = scrubbed(message.text);
    return std::make_shared<const FetchedFile>(std::move(fetched));
}

} // namespace

FetchScope::FetchScope(const ReadOptions &options) : m_outer(std::exchange(optionsOfThread, &options)) {}

FetchScope::~FetchScope()
{
    optionsOfThread = m_outer;
}

FetchedPointer fetchedFile(const QString &address)
{
    const ReadOptions options = fetchOptionsFor(address);
    const QString question = questionOf(address, options);
    return remoteKnowledge().fetches.get(question, [&] {
        const FetchScope scope(options);
        requireRemoteFile(address);
        FetchedPointer copy = currentCopyOf(address, options);
        const std::scoped_lock lock(remoteKnowledge().mutex);
        remoteKnowledge().copies[address][question] = copy;
        return copy;
    });
}

FetchedPointer heldCopyOf(const QString &path, const FileStamp &stamp)
{
    for (const auto &[question, copy] : copiesOf(path)) {
        if (copy->stamp == stamp)
            return copy;
    }
    return nullptr;
}

QString versionNowOf(const QString &address)
{
    const ReadOptions options = fetchOptionsFor(address);
    if (placeOf(address) == Place::Web)
        return remoteKnowledge().webVersions.get(questionOf(address, options), [&] {
            return versionFrom(address, options, {.version = versionOfWebFile(address, options, currentJob())});
        });
    std::optional<RemoteEntry> entry = remoteEntryAt(address);
    if (entry && entry->version.isEmpty())
        entry = fullEntryAt(address);
    return entry ? versionFrom(address, options, *entry) : QString();
}

std::optional<RemoteEntry> remoteEntryAt(const QString &address)
{
    {
        const std::scoped_lock lock(remoteKnowledge().mutex);
        if (remoteKnowledge().listed.contains(address))
            return remoteKnowledge().listed.value(address);
    }
    return fullEntryAt(address);
}

std::vector<RemoteEntry> remoteEntriesIn(const QString &folder)
{
    return remoteKnowledge().listings.get(folder, [&] {
        std::vector<RemoteEntry> entries = scrubbingFailure([&] { return listRemote(folder, currentJob()); });
        std::erase_if(entries, [](const RemoteEntry &entry) { return entry.name.isEmpty(); });
        const std::scoped_lock lock(remoteKnowledge().mutex);
        for (const RemoteEntry &entry : entries)
            remoteKnowledge().listed.insert(pathIn(folder, entry.name), entry);
        return entries;
    });
}

std::optional<qint64> knownSizeOf(const QString &path)
{
    if (!isAddress(path))
        return QFileInfo(path).size();
    if (const std::map<QString, FetchedPointer> copies = copiesOf(path); !copies.empty())
        return copies.begin()->second->stamp.size;
    const std::scoped_lock lock(remoteKnowledge().mutex);
    return remoteKnowledge().listed.value(path).size;
}

void refreshRemoteFiles(const QString &start)
{
    RemoteKnowledge &known = remoteKnowledge();
    known.descriptions.forget(start);
    known.listings.forget(start);
    known.webVersions.forget(start);
    known.fetches.forget(start);
    const std::scoped_lock lock(known.mutex);
    known.listed.removeIf([&](const auto &entry) { return entry.key().startsWith(start); });
}

void forgetRemoteFiles()
{
    refreshRemoteFiles();
    const std::scoped_lock lock(remoteKnowledge().mutex);
    remoteKnowledge().copies.clear();
    remoteKnowledge().lastOptions.clear();
}

} // namespace ingot
