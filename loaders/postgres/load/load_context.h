#pragma once

#include "loaders/postgres/ledger/ledger.h"
#include "loaders/postgres/load/guards/cascade_guard.h"
#include "loaders/postgres/load/sending/table_writer.h"
#include "loaders/values/names.h"

namespace ingot {

/// What the steps of one table's transaction are given. None of them changes it: each returns what it did.
struct LoadContext {
    const TablePlan &plan;
    const Mapping &mapping;
    Ledger &ledger;
    Connection &connection;
    qint64 groupId = 0;
    QDateTime startedAt;
    std::vector<FileFill> files;
    /// Books the time since its last call on a phase.
    std::function<void(double PhaseSeconds::*)> bookTime;
    /// These two are asked as the table is locked, which spares the steps a round trip each.
    std::optional<CascadeGuard> cascades;
    Later<Rows> rowCount; ///< For a replace.

    QString target() const { return quotedName(plan.schema, plan.table); }
    QString sideTable(SideTable purpose) const { return ledger.sideTable(purpose, groupId); }
    qint64 records() const
    {
        return sumOf(files, [](const FileFill &file) { return file.scan->keptRecords(); });
    }
    bool isHypertable() const { return mapping.existing && mapping.existing->isHypertable; }
    /// SQL for a column's value in the table as it is before the load, in the type that it will have after.
    QString valueBeforeLoad(const MappedColumn &column) const;
    /// SQL that is true for the rows of `alias` that this transaction wrote, over its own connection.
    QString wasWrittenHere(const QString &alias) const;
    /// Whether rows are told apart by remembered keys, for want of `_load_id`.
    bool remembersKeys() const;
    /// Throws unless the two agree.
    void requireAllLanded(qint64 sent, qint64 found) const;
};

/// What became of one file's records.
struct FileOutcome {
    LoadCounts counts; ///< Without those that the scan takes: the records, and those out of scope.
    RescueTally rescues;
    std::optional<qint64> rowsReadBack;

    void noteInserted(const Encoded &sent)
    {
        counts.inserted += sent.rows;
        rescues.add(sent.rescues);
    }
};

/// What a mode did, or in a rehearsal would do.
struct LoadOutcome {
    std::vector<FileOutcome> files;
    TableChanges changes;
    std::vector<SampleRows> samples;
    std::optional<Comparison> comparison;
    QString writtenRows; ///< What follows FROM in a query for the rows `t` that were added, where they show.
    Messages messages;

    /// Keeps the rows as a sample, unless there are none, or there is one of that kind already.
    void addSample(SampleRows::Kind kind, const Rows &rows);
};

constexpr int sampleRowCount = 5;

} // namespace ingot
