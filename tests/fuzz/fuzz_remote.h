#pragma once

#include <string_view>

/// As an address, a source's query, and each thing that a remote server or its settings may say.
void readAsRemoteText(std::string_view bytes);
