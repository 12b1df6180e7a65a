#include "app/option_groups.h"

#include "loaders/postgres/client/ssh_tunnel.h"

namespace ingot::app {

void OptionGroup::add(const OptionInfo &info, const char *help)
{
    const std::string name = std::string("--") + info.name;
    const auto take = [&arguments = m_arguments, &info](const QString &given) {
        if (std::ranges::count(
                std::array{Option::Rename, Option::Exclude, Option::Type, Option::Format, Option::Mask, Option::Keep},
                info.option) > 0)
            return info.apply(arguments.columnRules, given);
        if (info.option == Option::From)
            return !arguments.sourceTables.emplace_back(given).isEmpty();
        arguments.planChanges.emplace_back([&info, given](TablePlan &plan) { info.apply(plan, given); });
        TablePlan trial;
        return info.apply(trial, given);
    };
    if (info.value == OptionInfo::Value::Flag)
        m_command
            .add_flag_callback(
                name, [take] { take({}); }, info.help)
            ->group(m_heading);
    else
        value(name, info.form, help ? help : info.help, take);
}

void addDatabaseOptions(CLI::App &command, Arguments &arguments)
{
    OptionGroup group(command, arguments, "Database");
    group.text("--db", "CONNINFO",
               "A connection string or URI. Without it and without PG* variables: the private server",
               arguments.connectionString);
    group.text("--connection", "NAME", "A connection that was saved in the window", arguments.connectionName);
    group.value("--ssh", "[USER@]HOST[:PORT]", "Reach the server through a tunnel to this host, or alias of ssh's",
                [&arguments](const QString &given) { return isSshDestination(arguments.ssh.emplace(given)); });
    group.text("--env-file", "FILE", "Read PG* variables from this file", arguments.envFile);
    group.value("--schema", "NAME", "The target schema, which also holds the ledger (bronze)",
                [&arguments](const QString &name) {
                    arguments.schema = name;
                    arguments.planChanges.emplace_back([name](TablePlan &plan) { plan.schema = name; });
                    return !name.isEmpty();
                });
}

void addPlanOptions(CLI::App &command, Arguments &arguments, std::initializer_list<OptionInfo::Group> groups)
{
    constexpr std::array headings{"Target", "Mode", "Reading (guessed unless given)", "Typing", "Privacy", "Checks"};
    for (const OptionInfo::Group wanted : groups) {
        const char *heading = headings.at(static_cast<size_t>(wanted));
        OptionGroup group(command, arguments, heading);
        if (wanted == OptionInfo::Group::Target)
            group.value("--system", "NAME", "The source system, which leads the table's name",
                        [&arguments](const QString &name) { return arguments.system = name, true; });
        for (const OptionInfo &info : planOptions()) {
            if (info.group == wanted)
                group.add(info);
        }
        if (wanted == OptionInfo::Group::Mode)
            command.add_flag("--dry-run", arguments.dryRun, "Show what would change, and write nothing")
                ->group(heading);
        if (wanted == OptionInfo::Group::Reading)
            group.text("--sheet", "NAME", "Only this sheet of a workbook", arguments.sheet);
    }
}

} // namespace ingot::app
