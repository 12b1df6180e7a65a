#pragma once

#include "loaders/sources/content.h"

#include <QStringList>

namespace ingot {

/// The members of the archive at `path`, with each archive among them unfolded like a folder: `2026.zip/march.csv`.
/// Throws Failure where all layers together pass the limits of one archive.
QStringList membersThroughLayers(const QString &path);

/// Its path with only the real folders in it.
QString withoutInnerArchives(QString member);

/// Whether it is one of the files that an operating system adds to an archive.
bool isHiddenMember(const QString &member);

} // namespace ingot
