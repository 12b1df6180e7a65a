#include "loaders/postgres/read_only_query.h"

#include "loaders/schema/value_class.h"

namespace ingot {

void runReadOnly(Connection &connection, const QString &sql, const std::function<void(const Rows &)> &take)
{
    // Starting it runs a query, after which the server no longer lets a transaction turn writable.
    const Transaction transaction(connection, QStringLiteral("READ ONLY"));
    connection.stream(sql, take);
}

std::string csvField(std::string_view text)
{
    if (!text.empty() && text.find_first_of(",\"\r\n") == std::string_view::npos)
        return std::string(text);
    std::string quoted = "\"";
    for (const char character : text)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

std::string csvField(const Rows &rows, int row, int column, bool forSpreadsheet)
{
    if (rows.isNull(row, column))
        return {};
    const std::string_view text = rows.bytes(row, column);
    const bool isFormula =
        forSpreadsheet && text.find_first_of("=+-@\t\r") == 0 && classify(text).family() != Family::Number;
    return isFormula ? csvField('\'' + std::string(text)) : csvField(text);
}

} // namespace ingot
