#pragma once

#include "loaders/sources/content.h"

namespace ingot::dbase {

/// By the number of a language driver, or by its name in dBase 7. Empty if they tell none.
QString encodingOfDriver(quint8 number, std::string_view name);

/// What a .cpg file beside the table says. Empty if there is none.
QString encodingBeside(const Content &content);

} // namespace ingot::dbase
