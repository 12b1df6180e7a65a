#include "loaders/sources/lake_tables.h"

#include "loaders/base/tr.h"
#include "loaders/plan/address.h"
#include "loaders/sources/file_tree.h"

#include <QRegularExpression>

namespace ingot {
namespace {

struct LakeFormat {
    const char *name;
    const char *logFolder;
};

constexpr std::array<LakeFormat, 3> lakeFormats{
    {{"Delta Lake", "_delta_log"}, {"Apache Iceberg", "metadata"}, {"Apache Hudi", ".hoodie"}}};

} // namespace

std::optional<QString> lakeLogAround(const QString &path)
{
    static const QRegularExpression log(
        R"((?<![^/])(_delta_log(?=/.)|\.hoodie(?=/.)|metadata(?=/v?\d[^/]*\.metadata\.json(\.gz)?$)))");
    const QRegularExpressionMatch found = log.match(path);
    return found.hasMatch() ? std::optional(path.left(found.capturedEnd())) : std::nullopt;
}

std::optional<QString> lakeLogIn(const QString &folder)
{
    for (const LakeFormat &format : lakeFormats) {
        const QString log = folder + u'/' + format.logFolder;
        // A listing that is at hand saves asking a server about each name.
        if ((isAddress(folder) &&
             (kindOf(folder) != PathKind::Folder || !namesIn(folder).contains(format.logFolder))) ||
            kindOf(log) != PathKind::Folder)
            continue;
        for (const QString &name : namesIn(log)) {
            if (lakeLogAround(format.logFolder + (u'/' + name)))
                return log;
        }
    }
    return std::nullopt;
}

void refuseLakeLog(const QString &path)
{
    for (const LakeFormat &format : lakeFormats) {
        if (path.section(u'/', -1) == format.logFolder)
            throw Failure(Tr::tr("%1 is a table of %2, whose files also hold rows that were deleted or replaced. "
                                 "Export its current rows as Parquet, and load those.")
                              .arg(path.section(u'/', -2, -2), format.name));
    }
}

} // namespace ingot
