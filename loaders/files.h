#pragma once

#include <QByteArray>
#include <QString>

namespace ingot {

/// For small files such as recipes. Throws Failure.
QByteArray readWholeFile(const QString &path);
/// A failed save leaves the old file whole. Throws Failure.
void saveFile(const QString &path, const QByteArray &content);

} // namespace ingot
