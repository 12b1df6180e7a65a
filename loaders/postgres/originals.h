#pragma once

#include "loaders/postgres/ledger.h"
#include "loaders/schema/scan.h"

#include <QTemporaryDir>

#include <deque>

namespace ingot {

/// Stores the source's bytes, compressed, unless they are stored already. Call within the load's transaction.
void keepOriginal(Ledger &ledger, const Scan &scan);
/// Drops those that no load of a standing table refers to any more.
void dropOriginalsOf(Ledger &ledger, const QString &table);

/// The file and the plan of a past load: the file itself if it is unchanged, or else the kept original.
class PastSource
{
public:
    /// Throws Failure if there is neither.
    PastSource(Ledger &ledger, const LoadReport &load);

    /// The load's plan, for this one file.
    const TablePlan &plan() const { return m_plan; }

private:
    bool restore(Ledger &ledger, const LoadReport &load);

    TablePlan m_plan;
    std::optional<QTemporaryDir> m_folder;
};

/// All the files that were published together with a load, for a replay: a replace of only one of them would
/// drop the rows of the others.
class PastGroup
{
public:
    PastGroup(Ledger &ledger, qint64 loadId);

    /// Its files last for as long as this does.
    TablePlan plan() const;

private:
    std::deque<PastSource> m_sources;
};

} // namespace ingot
