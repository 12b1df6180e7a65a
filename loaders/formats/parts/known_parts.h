#pragma once

#include "loaders/base/host.h"
#include "loaders/formats/parts/found_file.h"
#include "loaders/formats/parts/plan_builder.h"

#include <QJsonObject>

/// Only a file's content tells which members, sheets and tables it has. So each load of a remote file notes its place
/// among them, and a later plan for the same version needs no fetch.
namespace ingot {

/// Gives what loads of the address have noted.
using NotesOfAddress = std::function<std::vector<QJsonObject>(const QString &address)>;
/// For the plans that this thread makes. Returns the one before.
NotesOfAddress setNotesOfAddress(NotesOfAddress notes);

/// All the parts that the file has under these options, or none unless all are known for its present version.
std::vector<FoundFile> recalledPartsOf(const FoundFile &whole, const BatchOptions &options);
void rememberPartsOf(const FoundFile &whole, const BatchOptions &options, const std::vector<FoundFile> &parts);
/// What a load of that version of the source notes. Its `version` tells whether the file has to be fetched again.
QJsonObject noteOfRemoteSource(const SourceFile &file, const QString &version);

} // namespace ingot
