#include "loaders/base/host_open_file.h"

#include <QFileInfo>

namespace ingot::host {

QString pathOfOpenFile(int descriptor)
{
    return QFileInfo(QStringLiteral("/proc/self")).canonicalFilePath() + QStringLiteral("/fd/%1").arg(descriptor);
}

} // namespace ingot::host
