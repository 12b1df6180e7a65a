#include "app/arguments.h"

#include "app/output.h"
#include "loaders/option_words.h"
#include "loaders/schema/names.h"
#include "loaders/schema/sql_type.h"
#include "models/prices/price_columns.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <CLI/CLI.hpp>
#include <span>

namespace ingot::app {
namespace {

/// Declares one command's options under one heading of its help.
class OptionGroup
{
public:
    OptionGroup(CLI::App &command, Arguments &arguments, std::string heading)
        : m_command(command), m_arguments(arguments), m_heading(std::move(heading))
    {
    }

    /// `take` returns whether the value is acceptable. The option may be repeated.
    void value(const std::string &name, const std::string &form, const std::string &help,
               std::function<bool(const QString &)> take)
    {
        const auto takeAll = [name, form, take = std::move(take)](const std::vector<std::string> &values) {
            for (const std::string &given : values) {
                if (!take(QString::fromStdString(given)))
                    throw CLI::ValidationError(
                        name, std::string("expected ").append(form).append(", not '").append(given).append("'"));
            }
        };
        m_command.add_option_function<std::vector<std::string>>(name, takeAll, help)
            ->allow_extra_args(false)
            ->delimiter('\0')
            ->option_text(form)
            ->group(m_heading);
    }

    /// `suffix` keeps a slip from writing over a source file.
    void text(const std::string &name, const std::string &form, const std::string &help, std::optional<QString> &target,
              const QString &suffix = {})
    {
        value(name, form, help, [&target, suffix](const QString &given) {
            return !target.emplace(given).isEmpty() && given.endsWith(suffix, Qt::CaseInsensitive);
        });
    }

    /// `parse` gives an optional, whose value `apply` puts into each plan.
    template<typename Parse, typename Apply>
    void plan(const std::string &name, const std::string &form, const std::string &help, Parse parse, Apply apply)
    {
        value(name, form, help, [&arguments = m_arguments, parse, apply](const QString &given) {
            const auto parsed = parse(given);
            if (parsed)
                arguments.planChanges.emplace_back([apply, value = *parsed](TablePlan &plan) { apply(plan, value); });
            return parsed.has_value();
        });
    }

    void planFlag(const std::string &name, const std::string &help, const std::function<void(TablePlan &)> &apply)
    {
        m_command
            .add_flag_callback(
                name, [&arguments = m_arguments, apply] { arguments.planChanges.push_back(apply); }, help)
            ->group(m_heading);
    }

    /// `COLUMN=VALUE`; `apply` returns whether the value is acceptable.
    void column(const std::string &name, const std::string &form, const std::string &help,
                const std::function<bool(ColumnChoice &, const QString &)> &apply)
    {
        value(name, form, help, [&arguments = m_arguments, apply](const QString &given) {
            const qsizetype equals = given.lastIndexOf(u'=');
            return equals > 0 && apply(arguments.columnChoices[given.left(equals)], given.mid(equals + 1));
        });
    }

    void flag(const std::string &name, const std::string &help, bool &target)
    {
        m_command.add_flag(name, target, help)->group(m_heading);
    }

private:
    CLI::App &m_command;
    Arguments &m_arguments;
    std::string m_heading;
};

std::optional<QString> anyText(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

std::optional<int> anyCount(const QString &text)
{
    bool isNumber = false;
    const int count = text.toInt(&isNumber);
    return isNumber && count >= 0 ? std::optional(count) : std::nullopt;
}

std::optional<QStringList> nameList(const QString &text)
{
    const QStringList names = splitNames(text);
    return names.isEmpty() ? std::nullopt : std::optional(names);
}

std::optional<std::vector<int>> breakList(const QString &text)
{
    std::vector<int> breaks;
    for (const QString &word : text == u"auto" ? QStringList() : text.split(u',')) {
        if (word.toInt() <= (breaks.empty() ? 0 : breaks.back()))
            return std::nullopt;
        breaks.push_back(word.toInt());
    }
    return breaks;
}

std::optional<Constant> assignment(const QString &text)
{
    const qsizetype equals = text.indexOf(u'=');
    return equals > 0 ? std::optional(Constant{text.left(equals), text.mid(equals + 1)}) : std::nullopt;
}

void addDatabaseOptions(CLI::App &command, Arguments &arguments)
{
    OptionGroup group(command, arguments, "Database");
    group.text("--db", "CONNINFO",
               "A connection string or URI. Without it and without PG* variables: the private server",
               arguments.connectionString);
    group.text("--connection", "NAME", "A connection that was saved in the window", arguments.connectionName);
    group.text("--env-file", "FILE", "Read PG* variables from this file", arguments.envFile);
    group.value("--schema", "NAME", "The target schema, which also holds the ledger (bronze)",
                [&arguments](const QString &name) {
                    arguments.schema = name;
                    arguments.planChanges.emplace_back([name](TablePlan &plan) { plan.schema = name; });
                    return !name.isEmpty();
                });
}

void addTargetOptions(CLI::App &command, Arguments &arguments)
{
    OptionGroup group(command, arguments, "Target");
    group.value("--system", "NAME", "The source system, which leads the table's name",
                [&arguments](const QString &name) {
                    arguments.system = name;
                    return true;
                });
    group.plan("--table", "[SCHEMA.]NAME", "Send every file to this table", anyText,
               [](TablePlan &plan, const QString &name) {
                   std::tie(plan.schema, plan.table) = splitTableName(name, plan.schema);
                   plan.tableChosen = true;
               });
    group.plan(
        "--set", "COLUMN=VALUE", "Add a constant column", assignment, [](TablePlan &plan, const Constant &constant) {
            std::erase_if(plan.constants, [&](const Constant &earlier) { return earlier.column == constant.column; });
            plan.constants.push_back(constant);
        });
    group.column("--rename", "COLUMN=NAME", "Land a column under another name",
                 [](ColumnChoice &choice, const QString &name) { return !choice.name.emplace(name).isEmpty(); });
    group.value("--exclude", "COLUMN", "Leave a column out", [&arguments](const QString &name) {
        arguments.columnChoices[name].included = false;
        return true;
    });
    group.plan("--index", "COLUMN", "Index a column", anyText,
               [](TablePlan &plan, const QString &name) { plan.extras.indexed += name; });
    group.planFlag("--surrogate-id", "Give a new table an id column",
                   [](TablePlan &plan) { plan.extras.surrogateId = true; });
    group.planFlag("--extracted-at", "Add _extracted_at: the date in the file's name, or else its modified time",
                   [](TablePlan &plan) { plan.extras.extractedAt = true; });
    group.plan("--source-updated-at", "COLUMN", "Add _source_updated_at, from this column", anyText,
               [](TablePlan &plan, const QString &name) { plan.extras.sourceUpdatedFrom = name; });
    group.planFlag("--partition", "Partition a new table by ingestion date",
                   [](TablePlan &plan) { plan.extras.partitionByIngestionDate = true; });
}

void addModeOptions(CLI::App &command, Arguments &arguments)
{
    OptionGroup group(command, arguments, "Mode");
    group.plan("--mode", "append|replace|slice|upsert", "How the files meet the table's rows (append)", modeFromName,
               [](TablePlan &plan, LoadMode mode) { plan.chosenMode = mode; });
    group.plan("--slice", "COLUMN[=VALUE]", "The slice to replace; without a value, each slice in the file", anyText,
               [](TablePlan &plan, const QString &slice) {
                   const std::optional<Constant> given = assignment(slice);
                   plan.sliceColumn = given ? given->column : slice;
                   plan.sliceValue = given ? std::optional(given->value) : std::nullopt;
                   plan.chosenMode = plan.chosenMode.value_or(LoadMode::Slice);
               });
    group.plan("--key", "A,B", "The columns that identify a row, for an upsert", nameList,
               [](TablePlan &plan, const QStringList &key) {
                   plan.key = key;
                   plan.chosenMode = plan.chosenMode.value_or(LoadMode::Upsert);
               });
    group.planFlag("--again", "Land a file whose rows already stand in the table",
                   [](TablePlan &plan) { plan.again = true; });
    group.planFlag("--force", "Override the guard of replace, slice or upsert",
                   [](TablePlan &plan) { plan.force = true; });
    group.planFlag("--keep-original", "Store the file's bytes, for verify and replay",
                   [](TablePlan &plan) { plan.keepOriginal = true; });
    group.flag("--dry-run", "Show what would change, and write nothing", arguments.dryRun);
}

void addReadingOptions(CLI::App &command, Arguments &arguments)
{
    OptionGroup group(command, arguments, "Reading (guessed unless given)");
    group.plan("--delimiter", "CHAR|tab|space|none", "What separates fields", characterFromWord,
               [](TablePlan &plan, char given) { plan.read.delimiter = given; });
    group.plan("--quote", "CHAR|none", "What encloses a field", characterFromWord,
               [](TablePlan &plan, char given) { plan.read.quote = given; });
    group.plan("--escape", "doubled|backslash", "How a quote is written inside quotes", escapeFromWord,
               [](TablePlan &plan, Escape given) { plan.read.escape = given; });
    group.plan("--breaks", "auto|N,N…", "Fixed-width text: how many characters stand before each later column",
               breakList, [](TablePlan &plan, const std::vector<int> &given) { plan.read.breaks = given; });
    group.plan("--encoding", "NAME", "Such as windows-1252", anyText,
               [](TablePlan &plan, const QString &given) { plan.read.encoding = given; });
    group.plan("--skip", "N", "Lines above the header", anyCount,
               [](TablePlan &plan, int given) { plan.read.skipLines = given; });
    group.plan("--skip-last", "N", "Records to leave out at the end", anyCount,
               [](TablePlan &plan, int given) { plan.read.skipLastRecords = given; });
    group.plan("--header-rows", "N", "Rows of header; 0 for none", anyCount,
               [](TablePlan &plan, int given) { plan.read.headerRows = given; });
    group.planFlag("--raw", "Land each record whole, in raw_payload", [](TablePlan &plan) { plan.read.raw = true; });
    group.text("--sheet", "NAME", "Only this sheet of a workbook", arguments.sheet);
    group.planFlag("--keep-notes", "Land the notes below a sheet's table as records",
                   [](TablePlan &plan) { plan.read.keepNotes = true; });
    group.plan("--records", "PATH", "Where the records of JSON, XML or YAML are, such as data.items", anyText,
               [](TablePlan &plan, const QString &given) { plan.read.recordPath = given; });
    group.planFlag("--flatten", "Give each field of a nested object a column",
                   [](TablePlan &plan) { plan.read.flatten = true; });
    group.planFlag("--files", "Land each file as one row, with its bytes",
                   [](TablePlan &plan) { plan.read.wholeFiles = true; });
}

void addTypeOption(OptionGroup &group, const std::string &help)
{
    group.column("--type", "COLUMN=TYPE", help,
                 [](ColumnChoice &choice, const QString &type) { return isChoosableType(choice.type.emplace(type)); });
}

void addTypingOptions(CLI::App &command, Arguments &arguments)
{
    OptionGroup group(command, arguments, "Typing");
    group.plan("--types", "auto|text", "text turns typing off", allTextFromWord,
               [](TablePlan &plan, bool given) { plan.typing.allText = given; });
    addTypeOption(group, "Choose a type, such as text, numeric(10,2) or date; what does not fit is rescued");
    group.column("--format", "COLUMN=FORMAT", "A time zone, or " + valueFormatNames().join(", ").toStdString(),
                 [](ColumnChoice &choice, const QString &name) {
                     ValueFormat scratch;
                     return applyNamedFormat(scratch, choice.format.emplace(name));
                 });
    group.plan("--date-order", "dmy|mdy", "How to read 03/04/2026", dateOrderFromWord,
               [](TablePlan &plan, DateOrder given) { plan.typing.dateOrder = given; });
    group.plan("--decimal", ".|,", "How to read 1,234", decimalMarkFromWord,
               [](TablePlan &plan, char given) { plan.typing.decimalMark = given; });
}

void addPrivacyOptions(CLI::App &command, Arguments &arguments)
{
    OptionGroup group(command, arguments, "Privacy");
    group.value("--mask", "COLUMN=drop|hash|redact",
                "Keep a column's values on this machine. A hash takes its key from INGOT_MASK_KEY or the keychain",
                [&arguments](const QString &given) {
                    const std::optional<Mask> mask = maskFromName(given.section(u'=', -1));
                    arguments.privacy.setMask(given.section(u'=', 0, -2), mask.value_or(Mask::None));
                    return mask && given.lastIndexOf(u'=') > 0;
                });
    group.value("--keep", "COLUMN=VALUE", "Land only such records, and count the rest as excluded",
                [&arguments](const QString &given) {
                    const std::optional<Constant> kept = assignment(given);
                    if (kept)
                        arguments.privacy.scope[normalisedName(kept->column)] += kept->value;
                    return kept.has_value();
                });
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

        addSourceCommand("inspect", "Show how files read, and their DDL; touches no database")
            .add_flag("--profile", m_arguments.profile, "Also nulls, distinct values, min, max and top values");
        OptionGroup(addSourceCommand("discover", "Find the feeds, keys, joins and personal data in a folder"),
                    m_arguments, "Options")
            .text("--out", "FILE.html", "Save the report", m_arguments.out, ".html");
        addSourceCommand("load", "Land files or folders, or run a recipe");
        CLI::App &query = add("query", "Run a read-only query, and print CSV");
        operands(query, "SQL", "One statement")->required()->expected(1);
        query.add_flag("--spreadsheet", m_arguments.forSpreadsheet,
                       "Keep text that starts with =, +, - or @ from running as a formula");
        OptionGroup(add("history", "List the ledger's loads"), m_arguments, "Options")
            .text("--table", "NAME", "Only this table's", m_arguments.table);
        OptionGroup(addLoadCommand("receipt", "Show a load's receipt"), m_arguments, "Options")
            .text("--out", "FILE.html", "Save it as a page", m_arguments.out, ".html");
        addLoadCommand("verify", "Compare a load with its source");
        addLoadCommand("undo", "Put the table back as it was before a load")
            .add_flag("--force", m_arguments.confirmed, "Also where its rows were edited since, which loses the edits");
        CLI::App &replay = addLoadCommand("replay", "Run a load again, from its kept original if the file is gone");
        addTargetOptions(replay, m_arguments);
        addModeOptions(replay, m_arguments);
        addPrivacyOptions(replay, m_arguments);

        CLI::App &table = add("table", "Change a table that Ingot made");
        operands(table, "ACTION", "drop TABLE, rename TABLE NAME, rebuild TABLE, protect TABLE or unprotect TABLE")
            ->required()
            ->expected(2, 3);
        OptionGroup tableOptions(table, m_arguments, "Options");
        addTypeOption(tableOptions, "For rebuild, which is refused if any value would change");
        tableOptions.flag("--yes", "Confirm a drop", m_arguments.confirmed);
        addCheckCommand();
        addExportCommands();
        operands(add("save-files", "Write out the files that --files landed"), "TABLE FOLDER",
                 "No file is written over")
            ->required()
            ->expected(2);
        operands(add("server", "Keep the private server running for other programs, or back it up"), "ACTION",
                 "start, stop, url, backup FILE.dump or restore FILE.dump")
            ->required()
            ->expected(1, 2);
    }

    std::variant<Arguments, ExitStatus> parse(int count, char **words)
    {
        try {
            m_root.parse(count, words);
            for (const CLI::App *command = &m_root; !command->get_subcommands().empty();) {
                command = command->get_subcommands().front();
                m_arguments.verb = QString::fromStdString(command->get_name());
            }
            if (m_arguments.verb != u"query" &&
                !m_arguments.operands.filter(QRegularExpression(QStringLiteral("^(ssl)?password="))).isEmpty())
                throw CLI::ValidationError("A connection string that has spaces needs quotes around it");
            for (const QString &path : m_arguments.verb.isEmpty() ? m_arguments.operands : QStringList()) {
                if (!QFileInfo::exists(path) && !path.contains(u'{'))
                    throw CLI::ValidationError("'" + path.toStdString() + "' is neither a command nor a file");
            }
        } catch (const CLI::ParseError &problem) {
            if (problem.get_exit_code() == 0)
                return m_root.exit(problem) == 0 ? Success : Failed;
            const bool json = std::ranges::any_of(std::span(words, static_cast<size_t>(count)),
                                                  [](std::string_view word) { return word == "--json"; });
            // An unquoted connection string spills into stray arguments, which are repeated here.
            static const QRegularExpression password(QStringLiteral(R"(password\s*=\s*\S+|://\S+@)"));
            printFailure(QString::fromUtf8(problem.what()).replace(password, QStringLiteral("…")) +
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

    CLI::App &add(const std::string &verb, const std::string &help, CLI::App *parent = nullptr)
    {
        CLI::App &command = *(parent ? *parent : m_root).add_subcommand(verb, help);
        command.add_flag("--json", m_arguments.json, "Print one JSON object");
        addDatabaseOptions(command, m_arguments);
        return command;
    }

    CLI::App &addSourceCommand(const std::string &verb, const std::string &help)
    {
        CLI::App &command = add(verb, help);
        operands(command, "PATH",
                 "Files, folders, archives, patterns such as '{symbol}.csv', RECIPE.toml, or - for standard input")
            ->required();
        OptionGroup(command, m_arguments, "Options")
            .text("--save-recipe", "FILE.toml", "Save the plan, to run it again", m_arguments.saveRecipe, ".toml");
        addTargetOptions(command, m_arguments);
        addModeOptions(command, m_arguments);
        addReadingOptions(command, m_arguments);
        addTypingOptions(command, m_arguments);
        addPrivacyOptions(command, m_arguments);
        return command;
    }

    void addExportCommands()
    {
        CLI::App &group =
            *m_root.add_subcommand("export", "Hand the work on, as scripts or as a Delta lake")->require_subcommand(1);
        CLI::App &scripts = add("scripts", "Write DDL, a load script and audit queries for a recipe", &group);
        operands(scripts, "RECIPE", "A recipe, as --save-recipe writes it")->required();
        OptionGroup(scripts, m_arguments, "Options")
            .value("--dialect", "postgres|sqlserver|databricks|spark", "The engine that runs them (postgres)",
                   [this](const QString &given) {
                       const auto *found = std::ranges::find_if(
                           scriptDialects, [&](const auto &known) { return given == known.first; });
                       m_arguments.dialect = found == scriptDialects.end() ? m_arguments.dialect : found->second;
                       return found != scriptDialects.end();
                   });
        CLI::App &lake = add("lake", "Write tables as Delta tables; a second run writes what changed", &group);
        operands(lake, "TABLE", "As [SCHEMA.]NAME")->required();
        for (CLI::App *command : {&scripts, &lake}) {
            OptionGroup(*command, m_arguments, "Options").text("--out", "FOLDER", "Where to write", m_arguments.out);
            command->get_option("--out")->required();
        }
    }

    void addCheckCommand()
    {
        CLI::App &command = add("check", "List the defects in a table of prices");
        operands(command, "TABLE", "As [SCHEMA.]NAME")->required()->expected(1);
        OptionGroup options(command, m_arguments, "Options");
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

    CLI::App &addLoadCommand(const std::string &verb, const std::string &help)
    {
        CLI::App &command = add(verb, help);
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
