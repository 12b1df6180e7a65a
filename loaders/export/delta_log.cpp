#include "loaders/export/delta_log.h"

#include "loaders/base/files.h"
#include "loaders/base/host.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryFile>
#include <QUrl>

#include <filesystem>

namespace ingot {

namespace {

constexpr QDir::Filters everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

QString versionedName(qint64 version, const char *ending)
{
    return QStringLiteral("%1").arg(version, 20, 10, QChar(u'0')) + QLatin1String(ending);
}

/// What the names in `_delta_log` say.
struct LogListing {
    struct Step {
        qint64 last = 0;
        QString name;
    };

    explicit LogListing(const QString &folder)
    {
        static const QRegularExpression step(R"(^(\d{20})(?:\.(\d{20})\.compacted)?\.json$)");
        static const QRegularExpression whole(
            R"(^(\d{20})\.checkpoint(?:\.\d{10}\.(\d{10})|\.[-0-9a-fA-F]{36})?\.(?:parquet|json)$)");
        if (QFileInfo::exists(folder) && !QDir(folder).isReadable())
            throw Failure(Tr::tr("%1 cannot be listed. Check its permissions.").arg(folder));
        std::map<std::pair<qint64, qint64>, QStringList> parts;
        for (const QString &name : QDir(folder).entryList(QDir::Files, QDir::Name)) {
            if (const auto found = step.match(name); found.hasMatch()) {
                const qint64 first = found.captured(1).toLongLong();
                const qint64 last = std::max(first, found.captured(2).toLongLong());
                steps.emplace(first, Step{last, name});
                newest = std::max(newest, last);
            } else if (const auto part = whole.match(name); part.hasMatch()) {
                const qint64 version = part.captured(1).toLongLong();
                const qint64 count = part.captured(2).toLongLong();
                const QStringList names = count == 0 ? QStringList{name} : parts[{version, count}] += name;
                // A checkpoint that lacks a part was never finished.
                if (names.size() >= count) {
                    checkpointVersion = version;
                    checkpoint = names;
                }
                newest = std::max(newest, version);
            }
        }
    }

    /// The version's commit, or else a compaction that holds it.
    const Step *stepFor(qint64 version) const
    {
        const auto step = std::find_if(std::reverse_iterator(steps.upper_bound(version)), steps.rend(),
                                       [version](const auto &known) { return known.second.last >= version; });
        return step == steps.rend() ? nullptr : &step->second;
    }

    std::multimap<qint64, Step> steps; ///< By the first version that each holds.
    qint64 newest = -1;
    qint64 checkpointVersion = -1;
    QStringList checkpoint;
};

QStringList logicalFileOf(const QJsonObject &file)
{
    const QJsonValue vector = file["deletionVector"];
    return {deltaPathOf(file), vector["storageType"].toString(), vector["pathOrInlineDv"].toString(),
            QString::number(vector["offset"].toInteger())};
}

/// A link is listed and not followed, unless it is one of the folders that the table uses.
void listStored(const QDir &table, const QString &prefix, const QSet<QString> &inUse, QStringList &files,
                QStringList &folders)
{
    const QDir folder(table.filePath(prefix));
    const QFileInfoList entries = folder.entryInfoList(everyEntry);
    // A folder that cannot be searched is listed as a file. Deleting it then fails, so it cannot be overlooked.
    if (!prefix.isEmpty() && !folder.isReadable())
        files += prefix;
    for (const QFileInfo &entry : entries) {
        const QString path = prefix + entry.fileName();
        if (entry.isDir() && (!entry.isSymLink() || inUse.contains(path))) {
            listStored(table, path + u'/', inUse, files, folders);
            folders += path;
        } else {
            files += path;
        }
    }
}

/// A path that cannot be examined may still exist, so it does not count as missing.
bool isMissing(const QString &path)
{
    std::error_code problem;
    return std::filesystem::symlink_status(QFile::encodeName(path).toStdString(), problem).type() ==
           std::filesystem::file_type::not_found;
}

} // namespace

QString deltaPathOf(const QJsonObject &file)
{
    return QUrl::fromPercentEncoding(file["path"].toString().toUtf8());
}

QJsonObject deltaRemovalOf(const QJsonObject &file)
{
    QJsonObject removal{{"deletionTimestamp", QDateTime::currentMSecsSinceEpoch()},
                        {"dataChange", true},
                        {"extendedFileMetadata", true}};
    // Without its deletion vector, the action would name another logical file, and this one would stay.
    for (const char *field : {"path", "deletionVector", "partitionValues", "size", "tags"}) {
        if (const QJsonValue value = file[field]; !value.isNull() && !value.isUndefined())
            removal[field] = value;
    }
    return {{"remove", removal}};
}

DeltaLog::DeltaLog(QString folder, const Job &job) : m_folder(std::move(folder)), m_job(job)
{
    const LogListing listing(logPath({}));
    for (const QString &name : listing.checkpoint)
        replay(name);
    for (m_version = listing.checkpointVersion; m_version < listing.newest;) {
        const LogListing::Step *step = listing.stepFor(m_version + 1);
        if (!step)
            throw refusal(
                Tr::tr("The log in %1 lacks version %2, so Ingot cannot tell what it holds. Export to an empty folder.")
                    .arg(m_folder, QString::number(m_version + 1)));
        replay(step->name);
        m_version = step->last;
    }
}

void DeltaLog::replay(const QString &name)
{
    for (const QJsonObject &action : readDeltaActions(logPath(name), m_job)) {
        if (action["sidecar"].isObject())
            replay(QLatin1String("_sidecars/") + deltaPathOf(action["sidecar"].toObject()).section(u'/', -1));
        apply(action);
    }
}

void DeltaLog::apply(const QJsonObject &action)
{
    if (action["add"].isObject())
        m_files[logicalFileOf(action["add"].toObject())] = action["add"].toObject();
    if (action["remove"].isObject())
        m_files.erase(logicalFileOf(action["remove"].toObject()));
    if (action["txn"].isObject())
        m_otherState[QLatin1String("txn ") + action["txn"]["appId"].toString()] = action;
    if (const QJsonValue domain = action["domainMetadata"]; domain.isObject())
        m_otherState[QLatin1String("domain ") + domain["domain"].toString()] = action;
    m_metaData = action["metaData"].toObject(m_metaData);
    m_protocol = action["protocol"].toObject(m_protocol);
}

QStringList DeltaLog::storedFiles() const
{
    QStringList files;
    QStringList folders;
    listStored(m_folder, {}, {}, files, folders);
    return files;
}

void DeltaLog::commit(const QString &operation, DeltaActions actions)
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    QJsonObject info{{"timestamp", now}, {"operation", operation}, {"engineInfo", "Ingot " INGOT_VERSION}};
    if (property("delta.enableInCommitTimestamps").toLower() == u"true") {
        const DeltaActions last = readDeltaActions(logPath(versionedName(m_version, ".json")), m_job);
        const qint64 before = last.empty() ? 0 : last.front()["commitInfo"]["inCommitTimestamp"].toInteger();
        info["inCommitTimestamp"] = std::max(now, before + 1);
    }
    actions.insert(actions.begin(), {{"commitInfo", info}});
    // The next name may be free again, because another writer has used it and then cleaned up the log.
    if (LogListing(logPath({})).newest != m_version)
        throw Failure(Tr::tr("Another program has just written to %1. Export again.").arg(m_folder));
    publish(versionedName(m_version + 1, ".json"), deltaCommitOf(actions));
    ++m_version;
    for (const QJsonObject &action : actions)
        apply(action);
}

void DeltaLog::publish(const QString &name, const QByteArray &content) const
{
    makeFolder(logPath({}));
    QTemporaryFile file(logPath(QStringLiteral(".commit-XXXXXX")));
    // This rename is atomic, and fails where the name is taken.
    if (!file.open() || file.write(content) != content.size() || !file.flush() || !host::syncFile(file.handle()) ||
        !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther) ||
        !file.rename(logPath(name)))
        throw unwritable(logPath(name), file.errorString());
    file.setAutoRemove(false);
    host::syncFolder(logPath({}));
}

DeltaActions DeltaLog::snapshot() const
{
    DeltaActions actions{{{"protocol", m_protocol}}, {{"metaData", m_metaData}}};
    for (const auto &[key, action] : m_otherState) {
        if (!action["domainMetadata"]["removed"].toBool())
            actions.push_back(action);
    }
    for (const auto &[key, file] : m_files)
        actions.push_back({{"add", file}});
    return actions;
}

void DeltaLog::eraseHistory()
{
    const QDir table(m_folder);
    QSet<QString> inUse{"_delta_log", "_delta_log/_last_checkpoint"};
    for (const auto &[key, file] : m_files)
        inUse << deltaPathOf(file) << deltaPathOf(file).section(u'/', 0, 0);
    QStringList stored;
    QStringList folders;
    // The files are listed before the commit, so that none that another writer makes after it is deleted.
    listStored(table, {}, inUse, stored, folders);
    static const QRegularExpression ofAWriter(R"(^_|[.]parquet|[.]crc$|deletion_vector_[^/]*$)");
    for (const QString &path : stored) {
        if (!path.contains(ofAWriter))
            throw refusal(Tr::tr("The earlier versions in %1 hold values from before the mask or the scope. To let "
                                 "Ingot erase them, move %2 out of that folder, since it is no part of a Delta table.")
                              .arg(m_folder, path));
    }
    // The checkpoint's own commit has to stay, so it is an empty one: even the path of a removed file can hold a value.
    commit(QStringLiteral("ERASE HISTORY"), {});
    const DeltaActions state = snapshot();
    const QString checkpoint = versionedName(m_version, ".checkpoint.parquet");
    publish(checkpoint, deltaCheckpointOf(state, logPath(checkpoint)));
    saveFile(logPath(QStringLiteral("_last_checkpoint")),
             deltaCommitOf({{{"version", m_version}, {"size", static_cast<qint64>(state.size())}}}));

    const auto require = [&](bool isGone, const QString &path) {
        if (!isGone)
            throw Failure(Tr::tr("%1 may hold values from before the mask or the scope, and could not be deleted. "
                                 "Delete it, and export again.")
                              .arg(table.filePath(path)));
    };
    for (const QString &path : stored) {
        if (!inUse.contains(path))
            require(QFile::remove(table.filePath(path)) || isMissing(table.filePath(path)), path);
    }
    for (const QString &path : folders) {
        if (!inUse.contains(path))
            require(table.rmdir(path), path);
    }
}

} // namespace ingot
