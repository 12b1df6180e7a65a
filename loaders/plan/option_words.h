#pragma once

#include "loaders/plan/plan.h"

/// How options are spelt in commands and recipes.
namespace ingot {

QString characterWord(char character);
QString delimiterWord(char first, const std::string &tail);
std::optional<char> characterFromWord(const QString &word);
QString escapeWord(Escape escape);
std::optional<Escape> escapeFromWord(const QString &word);
/// `auto`, or rising positions with commas between them.
QString breaksWord(const std::vector<int> &breaks);
std::optional<std::vector<int>> breaksFromWord(const QString &word);
/// `B:E`, as a spreadsheet names its columns.
QString columnsWord(const std::pair<size_t, size_t> &columns);
std::optional<std::pair<size_t, size_t>> columnsFromWord(const QString &word);
QString columnLetters(size_t column);

QString dateOrderWord(DateOrder order);
std::optional<DateOrder> dateOrderFromWord(const QString &word);
std::optional<char> decimalMarkFromWord(const QString &word);
std::optional<bool> allTextFromWord(const QString &word);
/// `[schema.]table`, each part as it is or in SQL's double quotes.
std::pair<QString, QString> splitTableName(const QString &text, const QString &defaultSchema);
/// `a, b` is two names.
QStringList splitNames(const QString &text);
/// `column=value`, one a line.
QString constantLines(const std::vector<Constant> &constants);
std::vector<Constant> constantsFromLines(const QString &text);
QString scopeLines(const Privacy &privacy);
std::map<QString, QStringList> scopeFromLines(const QString &text);

} // namespace ingot
