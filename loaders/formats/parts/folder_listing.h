#pragma once

#include <QStringList>

#include <optional>

namespace ingot {

/// The same for all the links that lead to it. A server does not tell those, so this throws Failure in a loop of them.
QString realFolderOf(const QString &folder);
/// The paths of the files and folders in it: by name, with part2 before part10, whatever the user's locale.
QStringList entriesOf(const QString &folder);
/// The same without companions and the marks of writers.
QStringList sourcesIn(const QString &folder);
/// The sources at any depth of one partition, or of all for `key=*`. A folder that cannot be read is among them, so
/// that reading it reports why.
QStringList sourcesInPartitions(const QString &pattern);
/// The log of the lake table that the folder is, or is a part of.
std::optional<QString> lakeLogOver(const QString &folder);

} // namespace ingot
