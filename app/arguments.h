#pragma once

#include "loaders/export/script_dialects.h"
#include "loaders/plan/plan.h"

#include <functional>
#include <variant>

namespace ingot::app {

enum ExitStatus { Success = 0, Failed = 1, WrongCall = 2, Interrupted = 130 };

/// What the command line asks for.
struct Arguments {
    using Command = ExitStatus (*)(const Arguments &);

    Command command = nullptr; ///< Null: open the window.
    QStringList operands;
    qint64 loadId = 0;
    bool json = false;

    std::optional<QString> connectionString;
    std::optional<QString> connectionName;
    std::optional<QString> ssh;
    std::optional<QString> envFile;
    QString schema = QStringLiteral("bronze");

    /// The options that were given, as changes to each table's plan.
    std::vector<std::function<void(TablePlan &)>> planChanges;
    /// The choices of columns, by their names as the user typed them, and the masks and the scope.
    TablePlan columnRules;
    std::optional<QString> system;
    std::optional<QString> sheet;
    QStringList sourceTables;
    std::optional<QString> saveRecipe;
    std::optional<QString> out;
    std::optional<QString> table;
    std::map<QString, QString> priceColumns; ///< By the part that each plays.
    std::optional<DateOrder> dateOrder;

    ScriptDialect dialect = ScriptDialect::Postgres;
    bool profile = false;
    bool dryRun = false;
    bool forSpreadsheet = false;
    bool confirmed = false;
    bool isStrict = false;
    bool rescues = false;
    bool acceptsChecks = false;
    QStringList diffKey;
};

/// The arguments, or else the exit status after printing the help or what is wrong with the call.
std::variant<Arguments, ExitStatus> parseArguments(int count, char **words);

} // namespace ingot::app
