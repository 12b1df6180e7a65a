#include "loaders/sources/file_stamp.h"

#include "loaders/base/current_job.h"
#include "loaders/plan/address.h"
#include "loaders/plan/file_pattern.h"
#include "loaders/sources/byte_stream.h"
#include "loaders/sources/fetched_files.h"
#include "loaders/sources/lake_tables.h"
#include "loaders/sources/sha256.h"

#include <QFileInfo>

namespace ingot {

FileStamp stampOf(const QString &path)
{
    if (isAddress(path))
        return isRemoteFile(path) ? fetchedFile(path)->stamp : FileStamp{.kind = FileStamp::Kind::Regular};
    const std::optional<FileStamp> stamp = host::fileStamp(path);
    if (!stamp) {
        if (errno != ENOENT)
            throw unreadable(path, qt_error_string());
        throw missingFile(path);
    }
    if (stamp->kind == FileStamp::Kind::Folder && QFileInfo(path).isReadable())
        refuseLakeLog(path);
    if (stamp->kind == FileStamp::Kind::Folder)
        throw unreadable(path, qt_error_string(EACCES));
    if (stamp->kind != FileStamp::Kind::Regular)
        throw notRegularFile(path);
    return *stamp;
}

void throwIfChanged(const SourceFile &file, const FileStamp &stamp)
{
    // A database is read from one snapshot, and a remote file from one copy.
    if (placeOf(file.path) == Place::Database)
        return;
    if (isRemoteFile(file.path) ? !heldCopyOf(file.path, stamp) : stampOf(file.path) != stamp)
        throw Failure(
            Tr::tr("%1 changed while it was being read. Load it again once it is complete.").arg(file.name()));
}

Failure missingFile(const QString &path)
{
    return Failure(isFilePattern(leafNameOf(path))
                       ? Tr::tr("No file matches %1. Check the folder and the pattern.").arg(path)
                       : Tr::tr("%1 does not exist. Check the path.").arg(path));
}

Failure notRegularFile(const QString &path)
{
    return Failure(Tr::tr("%1 is not a regular file. Save its content to a file, and load that.").arg(path));
}

QString hashOf(const QString &path, const Job &job)
{
    if (isRemoteFile(path)) {
        const JobScope scope(job);
        return fetchedFile(path)->sha256;
    }
    Sha256 digest;
    fileBytes(path)(0)->forEachBlock([&](std::string_view block) {
        job.throwIfCancelled();
        digest.add(block);
    });
    return digest.inHex();
}

} // namespace ingot
