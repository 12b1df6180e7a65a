#pragma once

#include "loaders/base/message.h"

#include <optional>

/// Delta, Iceberg and Hudi keep the files of earlier versions beside the current ones, and only a log tells which is
/// which. So the log's folder stands for such a table in a plan, and reading it is refused.
namespace ingot {

/// The folder of the log that this path lies in, if it is a file of one.
std::optional<QString> lakeLogAround(const QString &path);
/// The log's folder, if the folder on disk is such a table.
std::optional<QString> lakeLogIn(const QString &folder);
/// Throws Failure if the path has the name of a log's folder.
void refuseLakeLog(const QString &path);

} // namespace ingot
