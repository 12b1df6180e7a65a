#include "loaders/files.h"

#include "loaders/formats/byte_stream.h"
#include "loaders/tr.h"

#include <QFile>
#include <QSaveFile>

namespace ingot {

QByteArray readWholeFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw unreadable(path, file.errorString());
    return file.readAll();
}

void saveFile(const QString &path, const QByteArray &content)
{
    saveInPieces(path, [&](const auto &write) { write({content.constData(), static_cast<size_t>(content.size())}); });
}

void saveInPieces(const QString &path, const std::function<void(const std::function<void(std::string_view)> &)> &fill)
{
    QSaveFile file(path);
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw Failure(Tr::tr("%1 could not be saved: %2. Try another folder.").arg(path, file.errorString()));
    };
    require(file.open(QIODevice::WriteOnly));
    fill([&](std::string_view piece) { require(file.write(piece.data(), std::ssize(piece)) == std::ssize(piece)); });
    require(file.commit());
}

} // namespace ingot
