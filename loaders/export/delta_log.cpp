#include "loaders/export/delta_log.h"

#include <QRegularExpression>
#include <QUrl>

namespace ingot {

namespace {

QString inDeltaLog(const QString &name)
{
    return QLatin1String("_delta_log/") + name;
}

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

    explicit LogListing(const QStringList &stored)
    {
        static const QRegularExpression step(R"(^(\d{20})(?:\.(\d{20})\.compacted)?\.json$)");
        static const QRegularExpression whole(
            R"(^(\d{20})\.checkpoint(?:\.\d{10}\.(\d{10})|\.[-0-9a-fA-F]{36})?\.(?:parquet|json)$)");
        std::map<std::pair<qint64, qint64>, QStringList> parts;
        for (const QString &name : stored) {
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

DeltaLog::DeltaLog(const QString &place, const Job &job) : m_store(lakeStoreAt(place, job)), m_job(job)
{
    const LogListing listing(m_store->logNames());
    for (const QString &name : listing.checkpoint)
        replay(name);
    for (m_version = listing.checkpointVersion; m_version < listing.newest;) {
        const LogListing::Step *step = listing.stepFor(m_version + 1);
        if (!step)
            throw refusal(
                Tr::tr("The log in %1 lacks version %2, so Ingot cannot tell what it holds. Export to an empty folder.")
                    .arg(m_store->place(), QString::number(m_version + 1)));
        replay(step->name);
        m_version = step->last;
    }
}

DeltaActions DeltaLog::actionsIn(const QString &name) const
{
    return readDeltaActions(m_store->readablePath(inDeltaLog(name)), m_job);
}

void DeltaLog::replay(const QString &name)
{
    for (const QJsonObject &action : actionsIn(name)) {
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

void DeltaLog::commit(const QString &operation, DeltaActions actions)
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    QJsonObject info{{"timestamp", now}, {"operation", operation}, {"engineInfo", "Ingot " INGOT_VERSION}};
    if (property("delta.enableInCommitTimestamps").toLower() == u"true") {
        const DeltaActions last = actionsIn(versionedName(m_version, ".json"));
        const qint64 before = last.empty() ? 0 : last.front()["commitInfo"]["inCommitTimestamp"].toInteger();
        info["inCommitTimestamp"] = std::max(now, before + 1);
    }
    actions.insert(actions.begin(), {{"commitInfo", info}});
    // The next name may be free again, because another writer has used it and then cleaned up the log.
    if (LogListing(m_store->logNames()).newest != m_version)
        throw m_store->overtaken();
    m_store->publish(inDeltaLog(versionedName(m_version + 1, ".json")), deltaCommitOf(actions));
    ++m_version;
    for (const QJsonObject &action : actions)
        apply(action);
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
    QSet<QString> inUse{"_delta_log", "_delta_log/_last_checkpoint"};
    for (const auto &[key, file] : m_files)
        inUse << deltaPathOf(file) << deltaPathOf(file).section(u'/', 0, 0);
    // The files are listed before the commit, so that none that another writer makes after it is deleted.
    const LakeStore::Listing stored = m_store->listAll(inUse);
    static const QRegularExpression ofAWriter(R"(^_|[.]parquet|[.]crc$|deletion_vector_[^/]*$)");
    for (const QString &path : stored.files) {
        if (!path.contains(ofAWriter))
            throw refusal(Tr::tr("The earlier versions in %1 hold values from before the mask or the scope. To let "
                                 "Ingot erase them, move %2 out of that folder, since it is no part of a Delta table.")
                              .arg(m_store->place(), path));
    }
    // The checkpoint's own commit has to stay, so it is an empty one: even the path of a removed file can hold a value.
    commit(QStringLiteral("ERASE HISTORY"), {});
    const DeltaActions state = snapshot();
    const QString checkpoint = inDeltaLog(versionedName(m_version, ".checkpoint.parquet"));
    m_store->publish(checkpoint, deltaCheckpointOf(state, m_store->pathOf(checkpoint)));
    m_store->replace(inDeltaLog(QStringLiteral("_last_checkpoint")),
                     deltaCommitOf({{{"version", m_version}, {"size", static_cast<qint64>(state.size())}}}));

    for (const QString &path : stored.files + stored.folders) {
        if (!inUse.contains(path) && !m_store->remove(path))
            throw Failure(Tr::tr("%1 may hold values from before the mask or the scope, and could not be deleted. "
                                 "Delete it, and export again.")
                              .arg(m_store->pathOf(path)));
    }
}

} // namespace ingot
