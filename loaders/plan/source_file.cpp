#include "loaders/plan/source_file.h"

#include <QStringList>

namespace ingot {

QString SourceFile::name() const
{
    QStringList parts{path.section(u'/', -1), member, sheet, part};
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
