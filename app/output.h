#pragma once

#include "loaders/message.h"

#include <QJsonObject>
#include <QStringList>

namespace ingot::app {

/// Results go to standard output.
void print(const QString &line);
void printBytes(std::string_view bytes);
void printJson(const QJsonObject &object);
/// Aligned columns; those named in `rightAligned` by index are numbers.
QStringList alignedLines(const std::vector<QStringList> &rows, const std::vector<int> &rightAligned = {});

/// Messages go to standard error.
void printMessage(const Message &message, const QString &indent = {});
/// For a command that could do nothing; with `json`, standard output still gets its one object.
void printFailure(const QString &text, bool json);

} // namespace ingot::app
