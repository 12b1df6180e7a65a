#pragma once

#include "loaders/postgres/load/load_context.h"

#include <future>

namespace ingot {

using SliceCounts = QHash<std::optional<std::string>, qint64>;

/// The rows that a replace or a slice load takes out of the table.
class Displacement
{
public:
    /// Counts them, and refuses a load that looks like a mistake. Writes nothing. Throws Failure.
    explicit Displacement(const LoadContext &load);

    /// An outcome for the load's files that has the count of those rows, and any warning.
    LoadOutcome outcome() const;
    Rows sample() const;
    /// How the files differ from those rows. Absent if there are none, or too many to fetch over a network.
    std::optional<Comparison> comparison() const;
    /// Deletes them, and unless `purges`, keeps a copy for Undo. The table must have its new columns by now.
    void apply(bool purges);
    /// Waits for both, and makes the copy part of the load's transaction.
    TableChanges finish();

private:
    void measureSlices();
    /// Sets what condition() needs. Returns a query for each slice's `value` and `size`.
    QString nameSlices(const SliceCounts &counts);
    QString condition(const QString &sliceValue) const;
    void guard(const QString &what, qint64 before, qint64 after) const;
    /// Many rows are copied over a second connection while the load goes on: that one still sees them, and the load's
    /// lock keeps them as they are. Returns false if the load has to copy them itself.
    bool startCopyOnHelper(const QString &query);

    const LoadContext &m_load;
    const MappedColumn *m_slice = nullptr;
    QString m_sliceValues; ///< An SQL array if they are listed, or else a query on a temporary table.
    bool m_slicesAreListed = true;
    bool m_hasNullSlice = false;
    qint64 m_rows = 0;
    bool m_purges = false;
    Later<Rows> m_deletion;
    Messages m_messages;
    Connection m_helper;
    std::future<void> m_copy;
};

} // namespace ingot
