#pragma once

#include <QString>

namespace ingot::dumps {

/// The usual name of what MySQL or PostgreSQL call so. Empty where that says nothing about the bytes.
QString encodingCalled(std::string_view name, bool byMySql);

/// Whether no part of a character looks like ASCII, so that a script can be split before it is decoded.
bool keepsAsciiApart(const QString &encoding);

} // namespace ingot::dumps
