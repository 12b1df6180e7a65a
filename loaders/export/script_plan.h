#pragma once

#include "loaders/mapping/column_fill.h"

namespace ingot {

/// How a script turns one field's text into its column's value.
struct Conversion {
    ColumnFill fill;
    QString groupMarks; ///< To be removed from a number.
    QString dateMarks;  ///< What stands between the parts of the dates that end in their year.
    int wholeDigits = 1;
    int scale = 0;
    QString pattern; ///< What each of its values must match, if anything.

    bool hasYearLast() const { return !dateMarks.isEmpty(); }
    bool readsMonthFirst() const { return fill.format.dateOrder == DateOrder::MonthFirst; }
};

struct ScriptSource {
    ScanPointer scan;
    QString path; ///< From the folder that holds all sources.
    std::vector<Conversion> columns;
    bool endsLinesWithReturn = false;
    bool spansLines = false;
    bool hasEmptyStrings = false;

    bool isJsonLines() const { return !scan->layout().isText(); }
    bool hasHeader() const { return !isJsonLines() && scan->layout().headerRows > 0; }
    size_t width() const { return scan->layout().headers.size(); }
};

struct ScriptColumn {
    QString name;
    SqlType type;
    QString header;
    int scale = 0; ///< For engines whose decimals need one.
};

struct ScriptTable {
    TablePlan plan;
    Mapping mapping;
    std::vector<ScriptColumn> columns; ///< With the audit columns.
    std::vector<ScriptSource> sources;
    QString heading; ///< Names the source system in the log. Only the first table of each system has one.

    const ScriptColumn &column(const QString &name) const
    {
        return *std::ranges::find(columns, name, &ScriptColumn::name);
    }
};

/// A recipe, read far enough to know that other engines can do as Ingot does.
struct ScriptPlan {
    QString sourceFolder;
    std::vector<ScriptTable> tables; ///< Grouped by system.

    QString schema() const { return tables.front().plan.schema; }
    QStringList schemas() const;
};

using ScriptFiles = std::map<QString, QString>;

/// The spellings that an engine's casts are known to read.
struct CastSpellings {
    const char *boolean = nullptr; ///< A pattern.
    const char *time =
        nullptr; ///< A pattern for what may follow a date, if the engine reads less than the type can hold.
    bool mixesDateOrders = true; ///< One column may have both dates that start and dates that end with the year.
    bool readsDecimalExponents = true;
};

/// Reads every file. Throws a refusal, with the reason, for what only Ingot can load.
ScriptPlan planScripts(const Plan &plan, const CastSpellings &engine, Job &job);
Failure cannotScript(const ScriptTable &table, const QString &reason);
/// The refusal for a format or an encoding that the dialect does not read.
Failure cannotRead(const ScriptTable &table, const ScriptSource &source, const QString &what);
/// Refuses what only PostgreSQL has here: upserts, slices, surrogate ids and decimals of more than 38 digits.
void requirePlainTable(const ScriptTable &table);

/// Returns the text without the characters that would end a comment or a line of a log.
QString oneLine(QString text);

// What a script lets through. The export holds today's files to these patterns, and the script holds later files to
// them, so they use only the syntax that Qt, PostgreSQL and Java have in common.
/// Matches a trimmed value that the script reads as Ingot would. It is empty where any value will do.
QString spellingPattern(const Conversion &conversion, const CastSpellings &engine);
/// One pattern for each field of the header. There are none if the file has no header.
QStringList headerPatterns(const ScriptSource &source);

} // namespace ingot
