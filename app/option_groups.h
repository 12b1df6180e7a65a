#pragma once

#include "app/arguments.h"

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

// The groups that several commands share.
void addDatabaseOptions(CLI::App &command, Arguments &arguments);
void addTargetOptions(CLI::App &command, Arguments &arguments);
void addModeOptions(CLI::App &command, Arguments &arguments);
void addReadingOptions(CLI::App &command, Arguments &arguments);
void addTypeOption(OptionGroup &group, const std::string &help);
void addTypingOptions(CLI::App &command, Arguments &arguments);
void addPrivacyOptions(CLI::App &command, Arguments &arguments);

} // namespace ingot::app
