#include "loaders/formats/parts/folder_listing.h"

#include "loaders/base/lists.h"
#include "loaders/formats/parts/file_roles.h"
#include "loaders/plan/partitions.h"
#include "loaders/sources/lake_tables.h"

#include <QCollator>
#include <QDir>
#include <QSet>

namespace ingot {
namespace {

void listSourcesBelow(const QString &path, QSet<QString> &entered, QStringList &paths)
{
    const QFileInfo info(path);
    if (!info.isDir() || !info.isReadable()) {
        paths += path;
    } else if (const std::optional<QString> log = lakeLogIn(path)) {
        paths += *log;
    } else if (!entered.contains(info.canonicalFilePath())) {
        entered.insert(info.canonicalFilePath());
        for (const QString &entry : sourcesIn(path))
            listSourcesBelow(entry, entered, paths);
    }
}

} // namespace

QStringList entriesOf(const QString &folder)
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    const QDir directory(folder);
    QStringList names = directory.entryList(QDir::Files | QDir::Dirs | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
    names.removeAll(u"__MACOSX");
    std::ranges::stable_sort(names, collator);
    return textsOf(names, [&](const QString &name) { return directory.filePath(name); });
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
        partitions = sourcesIn(QFileInfo(pattern).path());
        partitions.removeIf(
            [&](const QString &path) { return !path.startsWith(pattern.chopped(1)) || !QFileInfo(path).isDir(); });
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
    return !log && dataset.endsWith(u"/data") ? lakeLogIn(QFileInfo(dataset).path()) : log;
}

} // namespace ingot
