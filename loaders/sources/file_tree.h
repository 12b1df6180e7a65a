#pragma once

#include <QStringList>

/// Folders on this disk, on SFTP servers and in buckets, seen alike. Any thread may call these.
namespace ingot {

enum class PathKind { Missing, File, Folder, ClosedFolder, Other };

/// It is Missing also if the server cannot be asked. Reading the path then reports why.
PathKind kindOf(const QString &path);
bool isFolder(const QString &path);
/// With the hidden ones, in no order. The web has none. Throws Failure if a server does not list the folder.
QStringList namesIn(const QString &folder);

} // namespace ingot
