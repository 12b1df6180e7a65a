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
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        throw Failure(Tr::tr("%1 could not be saved: %2. Try another folder.").arg(path, file.errorString()));
}

} // namespace ingot
