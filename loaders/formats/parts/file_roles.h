#pragma once

#include "loaders/plan/source_file.h"

#include <QStringList>

#include <optional>

/// What a file that was found in a folder or an archive is there for. A path may be that of a member.
namespace ingot {

/// By its name; and by its content, where that suffix is also given to what is no data. Reads such a file.
bool looksLikeData(const SourceFile &file);
/// Whether the name is that of a marker or a working folder, which programs such as Spark leave among their output.
bool isWritersMark(const QString &name);
/// The paths without those that are read as part of another among them, such as the memos of a dBase table.
QStringList withoutCompanions(QStringList paths);

/// Whether the name says only that the file is one of the pieces that Spark or Hadoop wrote.
bool isNumberedPiece(const QString &name);
/// The folder whose table a member is a piece of: empty for the top of the archive, and absent if there is none.
std::optional<QString> datasetOfMember(const QString &member);
/// Whether the names of the files in a folder's partitions show one table, and not several feeds side by side.
bool isOneTable(const QString &dataset, const QStringList &paths);

} // namespace ingot
