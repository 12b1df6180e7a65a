#pragma once

#include "loaders/base/host.h"
#include "loaders/plan/source_file.h"

namespace ingot {

class Failure;
class Job;

using host::FileStamp;

/// Throws Failure, with the cause and what to try, unless the path is a regular file. A remote file is fetched.
FileStamp stampOf(const QString &path);
void throwIfChanged(const SourceFile &file, const FileStamp &stamp);
Failure missingFile(const QString &path);
Failure notRegularFile(const QString &path);

/// SHA-256, in hex.
QString hashOf(const QString &path, const Job &job);

} // namespace ingot
