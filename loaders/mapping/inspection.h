#pragma once

#include "loaders/mapping/table_rules.h"
#include "loaders/scan/column_summary.h"
#include "loaders/scan/scan_cache.h"

#include <QJsonArray>

namespace ingot {

/// How a table's sources read and meet the table. The window, `inspect`, Discover and a load all go by this. It reads
/// no database.
struct Inspection {
    /// `scanned` has a scan, made under the table's rules, or a problem for each of the sources in question.
    Inspection(const TablePlan &given, TableRules standing, std::vector<Result<ScanPointer>> scanned);

    /// Maps the sources that could be read, apart from any that `isLeftOut`.
    void mapOnto(std::optional<TableInfo> existing, const std::function<bool(size_t)> &isLeftOut = {});
    /// Throws Failure.
    void addProfiles(const Job &job);

    /// Null if it could not be read.
    const Scan *scanOf(size_t source) const;
    std::vector<ColumnSummary> profileOf(size_t source) const;
    /// Why it cannot be read, or else what was found about its records.
    Messages recordMessagesOf(size_t source) const;
    /// Those, and then what was found about its table's columns.
    Messages messagesOf(size_t source) const;
    bool hasErrors() const;
    /// Throws the first of them.
    void throwIfUnfit() const;

    TablePlan plan; ///< With the table's masks and scope.
    TableRules rules;
    Messages ruleNotes;
    std::optional<Message> ruleRefusal; ///< If there is one, no other message may be stored: those quote values.
    std::vector<Result<ScanPointer>> scans;
    std::vector<int> placeInMapping;                  ///< Of each of the scans; -1 if it is not mapped.
    std::optional<Mapping> mapping;                   ///< Absent until mapOnto() has had a source.
    QString ddl;                                      ///< From inspect().
    std::vector<std::vector<ColumnSummary>> profiles; ///< Of each that is mapped, once addProfiles() has run.

private:
    void guard(const std::function<void()> &check);
};

/// For a table that does not exist yet.
Inspection inspect(const TablePlan &plan, ScanCache &cache, Job &job);

/// An entry per source.
QJsonArray toJson(const Inspection &inspection);
/// The format, encoding, dialect and header that a scan settled on.
QJsonObject readingOf(const Scan &scan);
/// The same in words, such as "UTF-8, semicolons".
QString describeReading(const QJsonObject &reading);

} // namespace ingot
