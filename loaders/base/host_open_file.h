#pragma once

#include <QString>

namespace ingot::host {

/// A path by which a program that this one starts can open the descriptor's file, even if that has no name.
QString pathOfOpenFile(int descriptor);

} // namespace ingot::host
