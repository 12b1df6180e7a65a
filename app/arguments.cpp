#include "app/arguments.h"

#include "app/option_groups.h"

#include "app/commands/commands.h"
#include "app/output.h"
#include "loaders/plan/address.h"
#include "loaders/plan/option_words.h"
#include "loaders/plan/options.h"
#include "loaders/plan/secrets.h"
#include "models/prices/price_columns.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <CLI/CLI.hpp>

namespace ingot::app {
namespace {

using Group = OptionInfo::Group;

QString storableOperand(const QString &typed)
{
    const Result<QString> path = attempt([&] { return sourcePathOf(typed); });
    if (const Message *problem = std::get_if<Message>(&path))
        throw CLI::ValidationError(problem->text.chopped(1).toStdString());
    return isAddress(typed) ? std::get<QString>(path) : typed;
}

/// The parser repeats the words that it cannot place.
QString withoutTypedSecrets(const QString &text, std::span<char *> words)
{
    for (QString before; const QString word : words) {
        storableAddress(word);
        if (before == u"--header" || word.startsWith(u"--header="))
            treatAsSecret(word.mid(word.indexOf(u':') + 1).trimmed());
        before = word;
    }
    return scrubbed(text);
}

class CommandLine
{
public:
    CommandLine()
    {
        m_root.set_version_flag("--version", "ingot " INGOT_VERSION);
        m_root.require_subcommand(0, 1);
        operands(m_root, "PATH", "Files, folders or a recipe to open in the window");
        addDatabaseOptions(m_root, m_arguments);

        addSourceCommand("inspect", inspectCommand, "Show how files read, and their DDL; touches no database")
            .add_flag("--profile", m_arguments.profile, "Also nulls, distinct values, min, max and top values");
        CLI::App &discover = addSourceCommand("discover", discoverCommand,
                                              "Find the feeds, keys, joins, checks and personal data in a folder");
        OptionGroup(discover, m_arguments, "Options")
            .text("--out", "FILE.html", "Save the report", m_arguments.out, ".html");
        discover
            .add_flag("--accept-checks", m_arguments.acceptsChecks, "Put the proposed checks into the saved recipe")
            ->needs("--save-recipe");
        addSourceCommand("load", loadCommand, "Land files or folders, or run a recipe");
        CLI::App &query = add("query", queryCommand, "Run a read-only query, and print CSV");
        operands(query, "SQL", "One statement")->required()->expected(1);
        query.add_flag("--spreadsheet", m_arguments.forSpreadsheet,
                       "Keep text that starts with =, +, - or @ from running as a formula");
        OptionGroup(query, m_arguments, "Options").rowFile("Save the rows for a spreadsheet instead");
        OptionGroup(add("history", historyCommand, "List the ledger's loads"), m_arguments, "Options")
            .text("--table", "NAME", "Only this table's", m_arguments.table);
        OptionGroup(addLoadCommand("receipt", receiptCommand, "Show a load's receipt"), m_arguments, "Options")
            .text("--out", "FILE.html", "Save it as a page", m_arguments.out, ".html");
        addLoadCommand("verify", verifyCommand, "Compare a load with its source");
        addLoadCommand("undo", undoCommand, "Put the table back as it was before a load")
            .add_flag("--force", m_arguments.confirmed, "Also where its rows were edited since, which loses the edits");
        CLI::App &replay =
            addLoadCommand("replay", replayCommand, "Run a load again, from its kept original if the file is gone");
        addPlanOptions(replay, m_arguments, {Group::Target, Group::Mode, Group::Privacy, Group::Checking});

        CLI::App &table = add("table", tableCommand, "Change a table that Ingot made");
        operands(table, "ACTION",
                 "drop TABLE, rename TABLE NAME, rebuild TABLE, undo-rebuild TABLE, protect TABLE or unprotect TABLE")
            ->required()
            ->expected(2, 3);
        OptionGroup(table, m_arguments, "Options")
            .add(*std::ranges::find(planOptions(), Option::Type, &OptionInfo::option),
                 "For rebuild, which is refused if any value would change");
        table.add_flag("--force", m_arguments.rescues, "For rebuild: move the few values that do not fit to _rescued");
        table.add_flag("--yes", m_arguments.confirmed, "Confirm a drop");
        addCheckCommand();
        addDiffCommand();
        CLI::App &sendBack =
            addLoadCommand("send-back", sendBackCommand, "Write a load's failing and rescued records for their sender");
        OptionGroup(sendBack, m_arguments, "Options").rowFile("Where to write");
        sendBack.get_option("--out")->required();
        addExportCommands();
        operands(add("save-files", saveFilesCommand, "Write out the files that --files landed"), "TABLE FOLDER",
                 "No file is written over")
            ->required()
            ->expected(2);
        operands(add("server", serverCommand, "Keep the private server running for other programs, or back it up"),
                 "ACTION", "start, stop, url, backup FILE.dump or restore FILE.dump")
            ->required()
            ->expected(1, 2);
    }

    std::variant<Arguments, ExitStatus> parse(int count, char **words)
    {
        try {
            m_root.parse(count, words);
            if (m_arguments.command != queryCommand &&
                !m_arguments.operands.filter(QRegularExpression("^(ssl)?password=")).isEmpty())
                throw CLI::ValidationError("A connection string that has spaces needs quotes around it");
            if (m_arguments.command != queryCommand)
                std::ranges::transform(m_arguments.operands, m_arguments.operands.begin(), storableOperand);
            for (const QString &path : m_arguments.command ? QStringList() : m_arguments.operands) {
                if (!isAddress(path) && !QFileInfo::exists(path) && !path.contains(u'{'))
                    throw CLI::ValidationError("'" + path.toStdString() + "' is neither a command nor a file");
            }
        } catch (const CLI::ParseError &problem) {
            if (problem.get_exit_code() == 0)
                return m_root.exit(problem) == 0 ? Success : Failed;
            const bool json = std::ranges::any_of(std::span(words, static_cast<size_t>(count)),
                                                  [](std::string_view word) { return word == "--json"; });
            // An unquoted connection string spills into stray arguments, which are repeated here.
            static const QRegularExpression password(R"(password\s*=\s*\S+|://\S+@)");
            printFailure(withoutTypedSecrets(QString::fromUtf8(problem.what()), {words, static_cast<size_t>(count)})
                                 .replace(password, QStringLiteral("…")) +
                             QLatin1String(". See ingot --help."),
                         json);
            return WrongCall;
        }
        return m_arguments;
    }

private:
    CLI::Option *operands(CLI::App &command, const std::string &name, const std::string &help)
    {
        return command
            .add_option_function<std::vector<std::string>>(
                name,
                [this](const std::vector<std::string> &given) {
                    std::ranges::transform(given, std::back_inserter(m_arguments.operands), QString::fromStdString);
                },
                help)
            ->type_name("");
    }

    CLI::App &add(const std::string &verb, Arguments::Command run, const std::string &help, CLI::App *parent = nullptr)
    {
        CLI::App &command = *(parent ? *parent : m_root).add_subcommand(verb, help);
        command.callback([this, run] { m_arguments.command = run; });
        command.add_flag("--json", m_arguments.json, "Print one JSON object");
        addDatabaseOptions(command, m_arguments);
        return command;
    }

    CLI::App &addSourceCommand(const std::string &verb, Arguments::Command run, const std::string &help)
    {
        CLI::App &command = add(verb, run, help);
        operands(command, "PATH",
                 "Files, folders, archives, patterns such as '{symbol}.csv', RECIPE.toml, - for standard input, or an "
                 "address: https://, sftp://, s3://, postgresql://, mysql://, odbc:")
            ->required();
        OptionGroup(command, m_arguments, "Options")
            .text("--save-recipe", "FILE.toml", "Save the plan, to run it again", m_arguments.saveRecipe, ".toml");
        addPlanOptions(command, m_arguments,
                       {Group::Target, Group::Mode, Group::Reading, Group::Typing, Group::Privacy, Group::Checking});
        return command;
    }

    void addExportCommands()
    {
        CLI::App &group =
            *m_root.add_subcommand("export", "Hand the work on, as scripts or as a Delta lake")->require_subcommand(1);
        CLI::App &scripts =
            add("scripts", exportScriptsCommand, "Write DDL, a load script and audit queries for a recipe", &group);
        operands(scripts, "RECIPE", "A recipe, as --save-recipe writes it")->required();
        OptionGroup(scripts, m_arguments, "Options")
            .value("--dialect", "postgres|sqlserver|databricks|spark", "The engine that runs them (postgres)",
                   [this](const QString &given) {
                       const auto *found = std::ranges::find_if(
                           scriptDialects, [&](const auto &known) { return given == known.first; });
                       m_arguments.dialect = found == scriptDialects.end() ? m_arguments.dialect : found->second;
                       return found != scriptDialects.end();
                   });
        CLI::App &lake =
            add("lake", exportLakeCommand, "Write tables as Delta tables; a second run writes what changed", &group);
        operands(lake, "TABLE", "As [SCHEMA.]NAME")->required();
        for (CLI::App *command : {&scripts, &lake}) {
            OptionGroup(*command, m_arguments, "Options").text("--out", "FOLDER", "Where to write", m_arguments.out);
            command->get_option("--out")->required();
        }
    }

    void addCheckCommand()
    {
        CLI::App &command =
            add("check", checkCommand, "Run a table's checks on all its rows, and list the defects of its prices");
        operands(command, "TABLE", "As [SCHEMA.]NAME")->required()->expected(1);
        command.add_flag("--strict", m_arguments.isStrict, "Exit with 1 if a check fails, or a price has a defect");
        OptionGroup options(command, m_arguments, "Options");
        for (const Option option : {Option::Check, Option::Require, Option::Uncheck})
            options.add(infoOf(option));
        options.value("--column", "PART=NAME", "The column for time, clock, open, high, low, close, volume or symbol",
                      [this](const QString &given) {
                          const QString part = given.section(u'=', 0, 0);
                          m_arguments.priceColumns[part] = given.section(u'=', 1);
                          return given.contains(u'=') &&
                                 std::ranges::any_of(models::priceParts,
                                                     [&](const auto &known) { return part == known.first; });
                      });
        options.value(
            "--date-order", "dmy|mdy", "How to read 03/04/2026 in a column of text",
            [this](const QString &given) { return (m_arguments.dateOrder = dateOrderFromWord(given)).has_value(); });
    }

    void addDiffCommand()
    {
        CLI::App &command = add("diff", diffCommand, "Compare any two of a file, a table and a load");
        operands(command, "A B", "Each is a file or its address, a table as [SCHEMA.]NAME, or a load as load:ID")
            ->required()
            ->expected(2);
        OptionGroup options(command, m_arguments, "Options");
        options.value("--key", "A,B", "The columns that identify a row; without them, whole rows are compared",
                      [this](const QString &names) { return !(m_arguments.diffKey = splitNames(names)).isEmpty(); });
        options.rowFile("Save every row that differs");
        addPlanOptions(command, m_arguments, {Group::Reading, Group::Typing});
    }

    CLI::App &addLoadCommand(const std::string &verb, Arguments::Command run, const std::string &help)
    {
        CLI::App &command = add(verb, run, help);
        command.add_option("LOAD_ID", m_arguments.loadId, "As the history lists it")->required()->type_name("");
        return command;
    }

    Arguments m_arguments;
    CLI::App m_root{"Ingot lands source files in PostgreSQL, and accounts for every record.\nWithout a command, it "
                    "opens its window.",
                    "ingot"};
};

} // namespace

std::variant<Arguments, ExitStatus> parseArguments(int count, char **words)
{
    return CommandLine().parse(count, words);
}

} // namespace ingot::app
