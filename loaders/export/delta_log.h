#pragma once

#include <QJsonObject>
#include <QString>

#include <map>
#include <vector>

namespace ingot {

/// The transaction log of one Delta table. Everything throws Failure.
class DeltaLog
{
public:
    /// Replays it. A folder without one is a table that does not exist yet.
    explicit DeltaLog(QString folder);

    /// -1 before the first commit.
    qint64 version() const { return m_version; }
    /// The `add` action of each file that stands, by its path.
    const std::map<QString, QJsonObject> &files() const { return m_files; }
    const QJsonObject &metaData() const { return m_metaData; }
    const QJsonObject &protocol() const { return m_protocol; }
    const QJsonObject &lastCommit() const { return m_lastCommit; }

    /// All of the actions or none. Fails if someone else has committed since the replay.
    void commit(const std::vector<QJsonObject> &actions);

private:
    QString pathOf(qint64 version) const;
    void apply(const QJsonObject &action);

    QString m_folder;
    qint64 m_version = -1;
    std::map<QString, QJsonObject> m_files;
    QJsonObject m_metaData;
    QJsonObject m_protocol;
    QJsonObject m_lastCommit;
};

} // namespace ingot
