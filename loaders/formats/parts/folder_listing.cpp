#include "loaders/formats/parts/folder_listing.h"

#include "loaders/base/lists.h"
#include "loaders/base/message.h"
#include "loaders/base/tr.h"
#include "loaders/formats/parts/file_roles.h"
#include "loaders/plan/address.h"
#include "loaders/plan/partitions.h"
#include "loaders/sources/file_tree.h"
#include "loaders/sources/lake_tables.h"

#include <QCollator>
#include <QFileInfo>
#include <QSet>

namespace ingot {
namespace {

void listSourcesBelow(const QString &path, QSet<QString> &entered, QStringList &paths)
{
    if (kindOf(path) != PathKind::Folder) {
        paths += path;
    } else if (const std::optional<QString> log = lakeLogIn(path)) {
        paths += *log;
    } else if (!entered.contains(realFolderOf(path))) {
        entered.insert(realFolderOf(path));
        for (const QString &entry : sourcesIn(path))
            listSourcesBelow(entry, entered, paths);
    }
}

} // namespace

QString realFolderOf(const QString &folder)
{
    constexpr qsizetype deepest = 32;
    if (isAddress(folder) && folder.count(u'/') > deepest)
        throw Failure(Tr::tr("%1 lies too deep. Does a link lead back to a folder above it?").arg(folder));
    return isAddress(folder) ? folder : QFileInfo(folder).canonicalFilePath();
}

QStringList entriesOf(const QString &folder)
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    QStringList names = kindOf(folder) == PathKind::Folder ? namesIn(folder) : QStringList();
    names.removeIf([](const QString &name) { return name.startsWith(u'.') || name == u"__MACOSX"; });
    std::ranges::stable_sort(names, collator);
    return textsOf(names, [&](const QString &name) { return pathIn(folder, name); });
}

QStringList sourcesIn(const QString &folder)
{
    QStringList paths = withoutCompanions(entriesOf(folder));
    paths.removeIf([](const QString &path) { return isWritersMark(path.section(u'/', -1)); });
    return paths;
}

QStringList sourcesInPartitions(const QString &pattern)
{
    QStringList partitions{pattern};
    if (pattern.endsWith(u"=*")) {
        partitions = sourcesIn(folderOf(pattern));
        partitions.removeIf(
            [&](const QString &path) { return !path.startsWith(pattern.chopped(1)) || !isFolder(path); });
    }
    QStringList paths;
    QSet<QString> entered;
    for (const QString &partition : partitions)
        listSourcesBelow(partition, entered, paths);
    return paths;
}

std::optional<QString> lakeLogOver(const QString &folder)
{
    const QString dataset = datasetFolderOf(folder);
    const std::optional<QString> log = lakeLogIn(dataset);
    return !log && dataset.endsWith(u"/data") ? lakeLogIn(folderOf(dataset)) : log;
}

} // namespace ingot
