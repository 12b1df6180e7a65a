#pragma once

#include "loaders/plan/source_file.h"

/// Folders named `key=value`, which give that value to every record below them. The pattern of a file in such folders
/// is the folder through which it was found: `sales/year=*`, or `sales/year=2026` where only that one was named.
namespace ingot {

bool isPartitionFolder(const QString &name);
/// The folder that holds the partitions, given a partition or a pattern for some. Any other path stays as it is.
QString datasetFolderOf(QString path);
/// Its path from the outermost partition on, if it was found through one; or else its name.
QString pathInDataset(const SourceFile &file);
/// Adds what the folders above the file and above its member say to its `patternValues`. NULL is a null string.
void takePartitionValues(SourceFile &file);

} // namespace ingot
