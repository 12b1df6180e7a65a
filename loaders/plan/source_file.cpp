#include "loaders/plan/source_file.h"

#include "loaders/plan/partitions.h"

#include <QStringList>

namespace ingot {

QString SourceFile::name() const
{
    QStringList parts{pathInDataset(*this), member, sheet, part};
    parts.removeAll(QString());
    return parts.join(u':');
}

QString SourceFile::id() const
{
    QStringList parts{path, member, sheet, part};
    parts.removeAll(QString());
    return parts.join(u'/');
}

} // namespace ingot
