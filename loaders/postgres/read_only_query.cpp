#include "loaders/postgres/read_only_query.h"

#include "loaders/schema/value_class.h"

namespace ingot {

void runReadOnly(Connection &connection, const QString &sql, const std::function<void(const Rows &)> &take)
{
    // Starting it runs a query, after which the server no longer lets a transaction turn writable.
    const Transaction transaction(connection, QStringLiteral("READ ONLY"));
    connection.stream(sql, take);
}

std::string csvField(std::string_view text, char delimiter)
{
    if (!text.empty() && text.find_first_of(std::string{delimiter, '"', '\r', '\n'}) == std::string_view::npos)
        return std::string(text);
    std::string quoted = "\"";
    for (const char character : text)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

std::string forSpreadsheet(std::string_view text)
{
    const ValueClass value = classify(text);
    const bool isNumber = value.family() == Family::Number && !value.has(ValueClass::Padded);
    return (text.find_first_of("=+-@\t\r") == 0 && !isNumber ? "'" : "") + std::string(text);
}

} // namespace ingot
