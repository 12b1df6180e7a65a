#pragma once

#include "loaders/base/job.h"
#include "loaders/base/polymorphic.h"

#include <QSet>
#include <QStringList>

namespace ingot {

/// Where one Delta table's files lie: in a folder, or in a bucket. Names are relative to the table. Throws Failure.
class LakeStore : public Polymorphic
{
public:
    struct Listing {
        QStringList files;
        QStringList folders; ///< The inner ones first.
    };

    explicit LakeStore(QString place) : m_place(std::move(place)) {}

    const QString &place() const { return m_place; }
    QString pathOf(const QString &name) const { return m_place + u'/' + name; }

    /// The files that lie directly in `_delta_log`, in order.
    virtual QStringList logNames() = 0;
    /// Everything. A link is listed and not followed, unless it is one of the folders in use.
    virtual Listing listAll(const QSet<QString> &inUse) = 0;
    /// 0 for a file that is missing.
    virtual qint64 sizeOf(const QString &name) = 0;
    /// A path on this disk at which the file can be read.
    virtual QString readablePath(const QString &name) = 0;

    /// The folder on this disk in which data files are written, under their names.
    virtual QString workFolder() = 0;
    /// Takes a finished file from there.
    virtual void take(const QString &name) = 0;
    /// Writes a file of the log whole or not at all, and fails where the name is taken.
    virtual void publish(const QString &name, const QByteArray &content) = 0;
    virtual void replace(const QString &name, const QByteArray &content) = 0;
    /// Returns whether the file or the empty folder is gone.
    virtual bool remove(const QString &name) = 0;

    /// Whether something that was removed lives on as an earlier version.
    bool keepsRemovedFiles() const { return m_keepsRemovedFiles; }
    Failure overtaken() const;

protected:
    bool m_keepsRemovedFiles = false;

private:
    QString m_place;
};

/// `place` is a folder or an `s3://` address.
std::unique_ptr<LakeStore> lakeStoreAt(const QString &place, const Job &job);

} // namespace ingot
