#pragma once

namespace ingot::host {

/// Keeps the programs that Ingot starts from inheriting a socket that a library has made.
void keepFromChildren(int socket);

} // namespace ingot::host
