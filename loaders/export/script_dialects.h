#pragma once

#include "loaders/export/script_plan.h"

namespace ingot {

enum class ScriptDialect { Postgres, SqlServer, Databricks, Spark };

constexpr std::array<std::pair<const char *, ScriptDialect>, 4> scriptDialects{
    {{"postgres", ScriptDialect::Postgres},
     {"sqlserver", ScriptDialect::SqlServer},
     {"databricks", ScriptDialect::Databricks},
     {"spark", ScriptDialect::Spark}}};

/// Writes the files into the folder once all of them are known, and returns their names. Throws Failure.
QStringList exportScripts(const Plan &plan, ScriptDialect dialect, const QString &folder, Job &job);

// Each is a pure function, and throws a refusal for what its engine cannot do.
ScriptFiles postgresScripts(const ScriptPlan &plan);
ScriptFiles sqlServerScripts(const ScriptPlan &plan);
ScriptFiles databricksScripts(const ScriptPlan &plan);
ScriptFiles sparkScripts(const ScriptPlan &plan);

/// What the dialects spell differently in an audit query.
struct AuditSpelling {
    std::function<QString(const ScriptTable &)> table;
    std::function<QString(const QString &)> name;
    std::function<QString(const QString &)> literal;
};

/// Rows by file beside the records that each had at the export, empty values by column, and repeated keys.
QString auditQueries(const ScriptPlan &plan, const AuditSpelling &spelling, const QString &usage);

} // namespace ingot
