#pragma once

#include "loaders/postgres/ledger/extractions.h"

namespace ingot {

/// Where each source of a load that takes only new rows goes on. For any other load it does nothing. Everything throws
/// Failure.
class IncrementGuard
{
public:
    /// Before the sources are read. Refuses a plan that would lose or double rows.
    void findMarks(Ledger &ledger, const TablePlan &plan);
    std::vector<std::optional<QString>> marks() const;
    /// The load whose mark that source goes on from; 0 if it starts at the beginning.
    qint64 loadBefore(size_t source) const;
    bool goesOn() const;

    /// With the table locked. Refuses if another load has moved a mark since, and skips the sources without new rows.
    void guard(Ledger &ledger, const TablePlan &plan, std::vector<LoadReport> &loads) const;

private:
    std::vector<PastExtraction> m_last; ///< Without a mark where the source starts at the beginning.
};

} // namespace ingot
