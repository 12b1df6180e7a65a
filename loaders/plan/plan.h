#pragma once

#include "loaders/plan/read_options.h"
#include "loaders/plan/source_file.h"
#include "loaders/values/value_format.h"

#include <QStringList>

#include "loaders/plan/check.h"
#include <map>
#include <optional>
#include <vector>

namespace ingot {

enum class LoadMode { Append, Replace, Slice, Upsert };

QString modeName(LoadMode mode);
std::optional<LoadMode> modeFromName(const QString &name);

/// What the user decided about one source column. Whatever is absent is guessed.
struct ColumnChoice {
    bool included = true;
    std::optional<QString> name;
    std::optional<QString> type;
    std::optional<QString> format; ///< One of valueFormatNames(), or a time zone.

    bool operator==(const ColumnChoice &) const = default;
};

struct TypingOptions {
    bool allText = false;
    std::optional<DateOrder> dateOrder;
    std::optional<char> decimalMark;

    bool operator==(const TypingOptions &) const = default;
};

/// A column that holds one value in every row of a load.
struct Constant {
    QString column;
    QString value;

    bool operator==(const Constant &) const = default;
};

/// Columns and indexes beyond the source's and the audit columns.
struct TableExtras {
    bool surrogateId = false;
    bool extractedAt = false;
    QString sourceUpdatedFrom; ///< The source column that fills `_source_updated_at`.
    bool partitionByIngestionDate = false;
    QStringList indexed;

    bool operator==(const TableExtras &) const = default;
};

/// The table's rules that one load lifts. Like `force`, they are never saved.
struct Waivers {
    QStringList unmask; ///< A column that has no mask is hereby known to be safe in the clear.
    QStringList unkeep;
    QStringList uncheck; ///< The rules of the checks that the table loses.
    QStringList despite; ///< The rules of the required checks that only warn this once.

    bool operator==(const Waivers &) const = default;
};

/// Everything that decides what a batch does to one table. An optional that is set was chosen; no guess overwrites it.
struct TablePlan {
    std::vector<SourceFile> sources;
    QString schema = QStringLiteral("bronze");
    QString table;
    bool tableChosen = false;

    ReadOptions read;
    TypingOptions typing;
    std::map<QString, ColumnChoice> columns; ///< By the name that the column's header gives it.
    std::vector<Constant> constants;
    TableExtras extras;
    Checks checks; ///< They are added to those that the table has.

    std::optional<LoadMode> chosenMode;
    QString sliceColumn;
    std::optional<QString> sliceValue; ///< Absent: each slice that the files hold.
    QStringList key;
    bool again = false;
    bool force = false;
    bool keepOriginal = false;
    Waivers waivers;
    std::optional<bool> takesLaterFiles; ///< In a recipe: a file with a date in its name also stands for later ones.

    LoadMode mode() const { return chosenMode.value_or(LoadMode::Append); }
    /// For people, not for SQL.
    QString qualifiedName() const { return schema + u'.' + table; }
    void liftMask(const QString &column);
    void liftScope(const QString &column);
    /// Throws a refusal if the plan itself names a value of a masked column: in the scope, as the slice or as a
    /// constant.
    void refuseMaskedValues() const;
    /// Whether the check holds a value, and is about a column that is masked, or is one of `alsoMasked`.
    bool quotesMaskedValue(const Check &check, const QStringList &alsoMasked = {}) const;
    /// For writing the plan down.
    TablePlan withoutMaskedValues() const;

    bool operator==(const TablePlan &) const = default;
};

/// Whether one of the other tables masks a part of a file that the table reads too.
bool sharesFileWithMaskedTable(const TablePlan &table, const std::vector<TablePlan> &others);

/// What is known of a source system, by question.
using Interview = std::map<QString, QString>;

/// The server that a recipe was saved against. Both are empty for the private database.
struct Destination {
    QString connection; ///< The name of a saved connection.
    QString server;     ///< Or else a description, for messages. It holds no secret.

    QString name() const { return connection.isEmpty() ? server : connection; }
    bool operator==(const Destination &) const = default;
};

struct Plan {
    std::vector<TablePlan> tables;
    std::vector<SourceFile> passedOver;      ///< Files in the given folders and archives that do not look like data.
    std::map<QString, Interview> interviews; ///< By system.

    Destination destination;

    /// Takes over the tables, files and answers of another. Throws Failure if that is meant for another server.
    void add(Plan other);
};

} // namespace ingot
