#pragma once

#include "app/arguments.h"
#include "loaders/plan/options.h"

#include <CLI/CLI.hpp>

namespace ingot::app {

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

    void rowFile(const std::string &help)
    {
        value("--out", "FILE.xlsx|FILE.csv", help, [&target = m_arguments.out](const QString &given) {
            return target.emplace(given).endsWith(u".xlsx", Qt::CaseInsensitive) ||
                   given.endsWith(u".csv", Qt::CaseInsensitive);
        });
    }

    /// Choices of columns, masks and scopes are collected apart, since they go only to the tables that have the column.
    void add(const OptionInfo &info, const char *help = nullptr);

private:
    CLI::App &m_command;
    Arguments &m_arguments;
    std::string m_heading;
};

// The groups that several commands share.
void addDatabaseOptions(CLI::App &command, Arguments &arguments);
void addPlanOptions(CLI::App &command, Arguments &arguments, std::initializer_list<OptionInfo::Group> groups);

} // namespace ingot::app
