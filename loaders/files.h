#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace ingot {

/// For small files such as recipes. Throws Failure.
QByteArray readWholeFile(const QString &path);
/// A failed save leaves the old file whole. Throws Failure.
void saveFile(const QString &path, const QByteArray &content);
/// The same for content that `fill` writes piece by piece.
void saveInPieces(const QString &path,
                  const std::function<void(const std::function<void(std::string_view)> &write)> &fill);

} // namespace ingot
