#include "loaders/sources/file_stamp.h"

#include "loaders/base/job.h"
#include "loaders/plan/file_pattern.h"
#include "loaders/sources/byte_stream.h"
#include "loaders/sources/lake_tables.h"

#include <QFileInfo>

#include <openssl/evp.h>

namespace ingot {

FileStamp stampOf(const QString &path)
{
    const std::optional<FileStamp> stamp = host::fileStamp(path);
    if (!stamp) {
        if (errno != ENOENT)
            throw unreadable(path, qt_error_string());
        if (isFilePattern(QFileInfo(path).fileName()))
            throw Failure(Tr::tr("No file matches %1. Check the folder and the pattern.").arg(path));
        throw Failure(Tr::tr("%1 does not exist. Check the path.").arg(path));
    }
    if (stamp->kind == FileStamp::Kind::Folder && QFileInfo(path).isReadable())
        refuseLakeLog(path);
    if (stamp->kind == FileStamp::Kind::Folder)
        throw unreadable(path, qt_error_string(EACCES));
    if (stamp->kind != FileStamp::Kind::Regular)
        throw Failure(Tr::tr("%1 is not a regular file. Save its content to a file, and load that.").arg(path));
    return *stamp;
}

void throwIfChanged(const SourceFile &file, const FileStamp &stamp)
{
    if (stampOf(file.path) != stamp)
        throw Failure(
            Tr::tr("%1 changed while it was being read. Load it again once it is complete.").arg(file.name()));
}

QString hashOf(const QString &path, const Job &job)
{
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    EVP_DigestInit_ex(context.get(), EVP_sha256(), nullptr);
    fileBytes(path)(0)->forEachBlock([&](std::string_view block) {
        job.throwIfCancelled();
        EVP_DigestUpdate(context.get(), block.data(), block.size());
    });
    QByteArray digest(EVP_MD_CTX_get_size(context.get()), '\0');
    EVP_DigestFinal_ex(context.get(), reinterpret_cast<unsigned char *>(digest.data()), nullptr);
    return QString::fromLatin1(digest.toHex());
}

} // namespace ingot
