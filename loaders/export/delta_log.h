#pragma once

#include "loaders/export/delta_files.h"
#include "loaders/export/lake_store.h"

#include <map>
#include <ranges>

namespace ingot {

/// The transaction log of one Delta table, which other programs write to as well. Everything throws Failure.
class DeltaLog
{
public:
    /// Replays it from its newest checkpoint. A folder without one is a table that does not exist yet.
    DeltaLog(const QString &place, const Job &job);

    LakeStore &store() const { return *m_store; }

    /// It is -1 before the first commit.
    qint64 version() const { return m_version; }
    /// The `add` action of each file that is part of the table now.
    auto files() const { return std::views::values(m_files); }
    const QJsonObject &metaData() const { return m_metaData; }
    const QJsonObject &protocol() const { return m_protocol; }
    QString property(const QString &name) const { return m_metaData["configuration"][name].toString(); }
    /// The relative path of every file under the table's folder, whether the log knows it or not.
    QStringList storedFiles() const { return m_store->listAll({}).files; }

    /// Commits all of the actions or none. Fails if someone else has committed since the replay.
    void commit(const QString &operation, DeltaActions actions);
    /// Starts the log again from a checkpoint, and deletes all else in the folder but the current files, which
    /// must be Ingot's own. Refuses a folder with a file that no Delta writer makes. The table can be read at every
    /// step.
    void eraseHistory();

private:
    DeltaActions actionsIn(const QString &name) const;
    void replay(const QString &name);
    void apply(const QJsonObject &action);
    DeltaActions snapshot() const;

    std::unique_ptr<LakeStore> m_store;
    const Job &m_job;
    qint64 m_version = -1;
    std::map<QStringList, QJsonObject> m_files;  ///< By path and deletion vector.
    std::map<QString, QJsonObject> m_otherState; ///< Other writers' transactions and domains.
    QJsonObject m_metaData;
    QJsonObject m_protocol;
};

/// The file of an `add` or `remove` action, whose path is a URI.
QString deltaPathOf(const QJsonObject &file);
/// The action that takes a file out, given its `add`.
QJsonObject deltaRemovalOf(const QJsonObject &file);

} // namespace ingot
