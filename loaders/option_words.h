#pragma once

#include "loaders/formats/read_options.h"
#include "loaders/schema/value_format.h"

/// How options are spelt in commands and recipes.
namespace ingot {

QString characterWord(char character);
std::optional<char> characterFromWord(const QString &word);
QString escapeWord(Escape escape);
std::optional<Escape> escapeFromWord(const QString &word);
QString dateOrderWord(DateOrder order);
std::optional<DateOrder> dateOrderFromWord(const QString &word);
std::optional<char> decimalMarkFromWord(const QString &word);
std::optional<bool> allTextFromWord(const QString &word);

} // namespace ingot
