#include "loaders/export/lake_store.h"

#include "loaders/base/files.h"
#include "loaders/base/host.h"
#include "loaders/export/bucket_lake.h"
#include "loaders/plan/address.h"

#include <QDir>
#include <QTemporaryFile>

#include <filesystem>

namespace ingot {
namespace {

class FolderLake : public LakeStore
{
public:
    using LakeStore::LakeStore;

    QStringList logNames() override
    {
        const QString folder = pathOf(QStringLiteral("_delta_log/"));
        if (QFileInfo::exists(folder) && !QDir(folder).isReadable())
            throw Failure(Tr::tr("%1 cannot be listed. Check its permissions.").arg(folder));
        return QDir(folder).entryList(QDir::Files, QDir::Name);
    }

    Listing listAll(const QSet<QString> &inUse) override
    {
        Listing listing;
        listBelow({}, inUse, listing);
        return listing;
    }

    qint64 sizeOf(const QString &name) override { return QFileInfo(pathOf(name)).size(); }
    QString readablePath(const QString &name) override { return pathOf(name); }
    QString workFolder() override { return place(); }
    void take(const QString & /*name*/) override {}

    void publish(const QString &name, const QByteArray &content) override
    {
        const QString folder = pathOf(QStringLiteral("_delta_log/"));
        makeFolder(folder);
        QTemporaryFile file(folder + QLatin1String(".commit-XXXXXX"));
        // This rename is atomic, and fails where the name is taken.
        if (!file.open() || file.write(content) != content.size() || !file.flush() || !host::syncFile(file.handle()) ||
            !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther) ||
            !file.rename(pathOf(name)))
            throw unwritable(pathOf(name), file.errorString());
        file.setAutoRemove(false);
        host::syncFolder(folder);
    }

    void replace(const QString &name, const QByteArray &content) override { saveFile(pathOf(name), content); }

    bool remove(const QString &name) override
    {
        std::error_code problem;
        std::filesystem::remove(QFile::encodeName(pathOf(name)).toStdString(), problem);
        return !problem;
    }

private:
    void listBelow(const QString &prefix, const QSet<QString> &inUse, Listing &listing) const
    {
        const QDir folder(pathOf(prefix));
        const QFileInfoList entries =
            folder.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
        // A folder that cannot be searched is listed as a file. Deleting it then fails, so it cannot be overlooked.
        if (!prefix.isEmpty() && !folder.isReadable())
            listing.files += prefix;
        for (const QFileInfo &entry : entries) {
            const QString path = prefix + entry.fileName();
            if (entry.isDir() && (!entry.isSymLink() || inUse.contains(path))) {
                listBelow(path + u'/', inUse, listing);
                listing.folders += path;
            } else {
                listing.files += path;
            }
        }
    }
};

} // namespace

Failure LakeStore::overtaken() const
{
    return Failure(Tr::tr("Another program has just written to %1. Export again.").arg(m_place));
}

std::unique_ptr<LakeStore> lakeStoreAt(const QString &place, const Job &job)
{
    return placeOf(place) == Place::Bucket ? bucketLakeAt(place, job) : std::make_unique<FolderLake>(place);
}

} // namespace ingot
