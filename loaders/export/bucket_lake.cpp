#include "loaders/export/bucket_lake.h"

#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/base/host.h"
#include "loaders/base/lists.h"
#include "loaders/sources/remote/bucket.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace ingot {
namespace {

/// A temporary folder that the next export clears away if this one is killed.
class LakeWorkFolder
{
public:
    LakeWorkFolder() : m_folder(pattern())
    {
        if (!m_folder.isValid())
            throw unwritable(homeFolder(), m_folder.errorString());
        m_lock.emplace(m_folder.filePath(QStringLiteral("lock"))).lockShared();
        for (const QFileInfo &other : QDir(homeFolder()).entryInfoList({"lake-upload-*"}, QDir::Dirs)) {
            // One that has only just been made may not be locked yet.
            succeeds([&] {
                if (other.lastModified().secsTo(QDateTime::currentDateTime()) > 10 &&
                    host::FileLock(other.filePath() + "/lock").tryLockExclusive())
                    QDir(other.filePath()).removeRecursively();
            });
        }
    }

    QString path(const QString &name) const { return m_folder.filePath(name); }

private:
    static QString pattern()
    {
        makeFolder(homeFolder());
        return homeFolder() + QLatin1String("/lake-upload-XXXXXX");
    }

    QTemporaryDir m_folder;
    std::optional<host::FileLock> m_lock;
};

class BucketLake : public LakeStore
{
public:
    BucketLake(const QString &address, const Job &job) : LakeStore(address), m_bucket(address, job) {}

    QStringList logNames() override
    {
        std::vector<RemoteEntry> entries = m_bucket.list(keyOf("_delta_log"), Bucket::Depth::Folder);
        std::erase_if(entries, std::mem_fn(&RemoteEntry::isFolder));
        return textsOf(entries, &RemoteEntry::name);
    }

    Listing listAll(const QSet<QString> & /*inUse*/) override
    {
        m_sizes.emplace();
        for (const RemoteEntry &file : m_bucket.list(keyOf({}), Bucket::Depth::All))
            m_sizes->insert(file.name, file.size.value_or(0));
        return {m_sizes->keys()};
    }

    qint64 sizeOf(const QString &name) override
    {
        if (!m_sizes)
            listAll({});
        return m_sizes->value(name);
    }

    QString readablePath(const QString &name) override
    {
        QString path = m_work.path(name.section(u'/', -1));
        QFile::remove(path);
        appendInPieces(path, [&](const ByteSink &write) { m_bucket.read(keyOf(name), write); });
        return path;
    }

    QString workFolder() override { return m_work.path(QStringLiteral("data")); }

    void take(const QString &name) override
    {
        QFile file(workFolder() + u'/' + name);
        if (!file.open(QIODevice::ReadOnly))
            throw unreadable(file.fileName(), file.errorString());
        m_bucket.put(keyOf(name), file, Bucket::Overwrite::Allowed);
        file.remove();
    }

    void publish(const QString &name, const QByteArray &content) override
    {
        // A put that is tried again may find its own first try.
        if (!put(name, content, Bucket::Overwrite::Never) && !holds(name, content))
            throw overtaken();
    }

    void replace(const QString &name, const QByteArray &content) override
    {
        put(name, content, Bucket::Overwrite::Allowed);
    }

    bool remove(const QString &name) override
    {
        m_keepsRemovedFiles = !m_bucket.remove(keyOf(name)) || m_keepsRemovedFiles;
        return true;
    }

private:
    QString keyOf(const QString &name) const { return keyInBucket(pathOf(name)); }

    bool put(const QString &name, QByteArray content, Bucket::Overwrite overwrite)
    {
        QBuffer buffer(&content);
        buffer.open(QIODevice::ReadOnly);
        return m_bucket.put(keyOf(name), buffer, overwrite);
    }

    bool holds(const QString &name, const QByteArray &content)
    {
        return m_bucket.describe(keyOf(name)) && readWholeFile(readablePath(name)) == content;
    }

    Bucket m_bucket;
    LakeWorkFolder m_work;
    std::optional<QMap<QString, qint64>> m_sizes;
};

} // namespace

std::unique_ptr<LakeStore> bucketLakeAt(const QString &address, const Job &job)
{
    return std::make_unique<BucketLake>(address, job);
}

} // namespace ingot
