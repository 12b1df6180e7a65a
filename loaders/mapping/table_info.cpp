#include "loaders/mapping/table_info.h"

namespace ingot {
namespace {

constexpr QLatin1String unitMark(" [unit: ");
constexpr QLatin1String labelMark(" [label: ");

} // namespace

ColumnComment ColumnComment::of(const QString &comment)
{
    ColumnComment parts{comment};
    const auto takeFrom = [&](qsizetype start, QLatin1String mark) {
        if (start < 0 || !parts.header.endsWith(u']'))
            return QString();
        const QString whole = std::exchange(parts.header, parts.header.left(start));
        return whole.mid(start + mark.size()).chopped(1);
    };
    parts.unit = takeFrom(comment.lastIndexOf(unitMark), unitMark);
    parts.label = takeFrom(parts.header.indexOf(labelMark), labelMark);
    return parts;
}

QString ColumnComment::text() const
{
    // A label must not pass for a unit.
    const QString safeLabel = QString(label).replace(unitMark, QLatin1String(" [unit "));
    return header + (label.isEmpty() ? QString() : labelMark + safeLabel + u']') +
           (unit.isEmpty() ? QString() : unitMark + unit + u']');
}

} // namespace ingot
