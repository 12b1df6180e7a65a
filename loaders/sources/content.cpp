#include "loaders/sources/content.h"

#include <QFileInfo>

namespace ingot {

qint64 Content::size() const
{
    if (!plainPath.isEmpty())
        return QFileInfo(plainPath).size();
    // Unpacked bytes lie in a spool, which is asked for its size again and again, so they are probed and not counted.
    const auto reaches = [this](qint64 size) { return !bytes(size - 1)->take(1).empty(); };
    qint64 step = 1;
    while (reaches(step))
        step *= 2;
    qint64 size = 0;
    while ((step /= 2) > 0)
        size += reaches(size + step) ? step : 0;
    return size;
}

} // namespace ingot
