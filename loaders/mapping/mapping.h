#pragma once

#include "loaders/mapping/table_info.h"
#include "loaders/mapping/type_inference.h"
#include "loaders/plan/plan.h"
#include "loaders/scan/scan.h"
#include "loaders/values/audit_columns.h"

namespace ingot {

/// One column of the target, and what fills it.
struct MappedColumn {
    enum class Change { None, Added, Retyped };

    Origin origin = Origin::Source;
    QString key; ///< Its entry in TablePlan::columns.
    std::optional<QString> header;
    QString name;
    SqlType type;
    bool included = true;
    bool typeChosen = false;
    Change change = Change::Added;
    QString constant;
    std::vector<ColumnReading> readings; ///< One per source.
    TypeGuess guess;
    Misfits misfits; ///< Against `type`.

    qint64 count(Family family) const;
    qint64 valueCount() const;
    QStringList samples() const;
    /// What its numbers are in; empty if they state nothing.
    QString unit() const;
};

/// How a plan's sources meet their table. It keeps the scans that it points into alive.
struct Mapping {
    Scans scans;
    std::optional<TableInfo> existing;
    std::vector<MappedColumn> columns; ///< In the table's order; the audit columns are not among them.
    QStringList missing;               ///< Columns of the table that no source fills.
    QString sliceColumn;               ///< The plan's, by its name in the table.
    QStringList key;                   ///< The same.
    QStringList indexed;               ///< The same.
    Messages messages;                 ///< An error among them stops the load.

    bool mayAlterTable() const { return !existing || existing->madeByIngot; }
    /// By name or header, ignoring case and punctuation; only columns that land.
    const MappedColumn *find(const QString &name) const;
    Mask maskOf(const MappedColumn &column) const;
    const Message *firstError() const { return itemWith(messages, &Message::level, Message::Level::Error); }
    qint64 records() const { return sumOf(scans, &Scan::records); }
};

/// It reads no file and no database. Besides its arguments, only the current year counts, for two-digit years.
Mapping mapColumns(const TablePlan &plan, const Scans &scans, std::optional<TableInfo> existing = std::nullopt);

/// Calls `visit(source, record)` for each record of the files that is in scope and has no flaw.
template<typename Visit>
void forSoundRecords(const Scans &scans, const Job &job, Visit &&visit)
{
    for (size_t source = 0; source < scans.size(); ++source) {
        scans[source]->forRecords(1, scans[source]->records, [&](const Record &record) {
            job.throwIfCancelled();
            if (record.flaw == Flaw::None || record.flaw == Flaw::RepeatedKey)
                visit(source, record);
        });
    }
}

inline Field fieldOf(const MappedColumn &column, size_t source, const Record &record)
{
    return record.field(static_cast<size_t>(column.readings[source].field));
}

ColumnChoice choiceFor(const TablePlan &plan, const MappedColumn &column);

} // namespace ingot
