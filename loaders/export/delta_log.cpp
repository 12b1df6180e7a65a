#include "loaders/export/delta_log.h"

#include "loaders/files.h"
#include "loaders/message.h"
#include "loaders/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTemporaryFile>

#include <unistd.h>

namespace ingot {

DeltaLog::DeltaLog(QString folder) : m_folder(std::move(folder))
{
    for (; QFileInfo::exists(pathOf(m_version + 1)); ++m_version) {
        for (const QByteArray &line : readWholeFile(pathOf(m_version + 1)).split('\n'))
            apply(QJsonDocument::fromJson(line).object());
    }
    if (QDir(m_folder + QLatin1String("/_delta_log")).entryList({"*.json"}, QDir::Files).size() > m_version + 1)
        throw refusal(
            Tr::tr("The log in %1 has been shortened, so Ingot cannot tell what it holds. Export to an empty folder.")
                .arg(m_folder));
}

QString DeltaLog::pathOf(qint64 version) const
{
    return m_folder + QStringLiteral("/_delta_log/%1.json").arg(version, 20, 10, QChar(u'0'));
}

void DeltaLog::apply(const QJsonObject &action)
{
    if (action.contains("add"))
        m_files[action["add"]["path"].toString()] = action["add"].toObject();
    m_files.erase(action["remove"]["path"].toString());
    m_metaData = action["metaData"].toObject(m_metaData);
    m_protocol = action["protocol"].toObject(m_protocol);
    m_lastCommit = action["commitInfo"].toObject(m_lastCommit);
}

void DeltaLog::commit(const std::vector<QJsonObject> &actions)
{
    QByteArray text;
    for (const QJsonObject &action : actions)
        text += QJsonDocument(action).toJson(QJsonDocument::Compact) + '\n';
    QDir().mkpath(m_folder + QLatin1String("/_delta_log"));
    QTemporaryFile file(m_folder + QLatin1String("/_delta_log/.commit-XXXXXX"));
    // This rename is atomic, and fails where the name is taken.
    if (!file.open() || file.write(text) != text.size() || !file.flush() || fsync(file.handle()) != 0 ||
        !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther) ||
        !file.rename(pathOf(m_version + 1)))
        throw Failure(
            Tr::tr("%1 could not be saved: %2. Try another folder.").arg(pathOf(m_version + 1), file.errorString()));
    file.setAutoRemove(false);
    ++m_version;
    for (const QJsonObject &action : actions)
        apply(action);
}

} // namespace ingot
