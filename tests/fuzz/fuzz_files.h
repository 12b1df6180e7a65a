#pragma once

#include <string_view>

/// Reads the bytes as a whole file of the kind that `choice` picks.
void readAsFile(std::string_view bytes, unsigned choice);
