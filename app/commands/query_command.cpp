#include "app/commands/session.h"
#include "app/output.h"
#include "app/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/export/row_export.h"
#include "loaders/postgres/client/read_only_query.h"
#include <QJsonArray>

namespace ingot::app {
namespace {

std::string rowAsJson(const Rows &rows, int row)
{
    std::string text = "[";
    for (int column = 0; column < rows.columnCount(); ++column) {
        text += column == 0 ? "" : ",";
        if (rows.isNull(row, column))
            text += "null";
        else
            appendJsonString(text, rows.bytes(row, column));
    }
    return text + ']';
}

/// Written as the rows arrive, so that a large result needs no memory.
ExitStatus printRowsAsJson(Connection &connection, const Arguments &arguments)
{
    std::string columns;
    const char *separator = "\n";
    printBytes(R"({"rows": [)");
    const Result<bool> outcome = attempt([&] {
        runReadOnly(connection, arguments.operands.front(), [&](const Rows &rows) {
            const bool isFirst = columns.empty();
            for (int column = 0; isFirst && column < rows.columnCount(); ++column)
                appendJsonString(columns += column == 0 ? "" : ",", rows.columnName(column).toStdString());
            for (int row = 0; row < rows.size(); ++row)
                printBytes(std::exchange(separator, ",\n") + rowAsJson(rows, row));
        });
        return true;
    });
    std::string messages;
    if (const auto *problem = std::get_if<Message>(&outcome)) {
        printMessage(*problem);
        appendJsonString(messages, problem->text.toStdString());
    }
    printBytes("],\n\"columns\": [" + columns + "], \"messages\": [" + messages + "]}\n");
    return messages.empty() ? Success : Failed;
}

} // namespace

ExitStatus queryCommand(const Arguments &arguments)
{
    Session session(arguments);
    if (arguments.out) {
        const qint64 rows = saveResult(session.connection, arguments.operands.front(), *arguments.out);
        return succeed(arguments, Tr::tr("Saved %Ln row(s) in %1.", nullptr, pluralCount(rows)).arg(*arguments.out),
                       {{"saved_rows", rows}, {"messages", QJsonArray()}});
    }
    if (arguments.json)
        return printRowsAsJson(session.connection, arguments);
    writeCsv(session.connection, arguments.operands.front(),
             arguments.forSpreadsheet ? CsvUse::Spreadsheet : CsvUse::Exact, printBytes);
    return Success;
}

} // namespace ingot::app
