#pragma once

#include "loaders/mapping/table_info.h"
#include "loaders/postgres/ledger/ledger.h"
#include "loaders/scan/scan.h"

namespace ingot {

/// Spares a load the remote files that have landed in their present version, if its guards would skip them.
class FetchGuard
{
public:
    using TableGuards = std::function<void(const TableInfo &, std::vector<LoadReport> &)>;
    using Scanning = std::function<std::vector<Result<ScanPointer>>(const TablePlan &)>;

    /// Gives the loads of such files what a scan would. The guards run on copies, and judge again in the transaction.
    void findSpared(Ledger &ledger, const TablePlan &plan, std::vector<LoadReport> &loads, const TableGuards &guards);
    bool spares(size_t source) const { return m_spared.contains(source); }
    /// A scan for each source, which is null for those that are spared.
    std::vector<Result<ScanPointer>> scanOthers(const TablePlan &plan, const Scanning &scan) const;
    /// Throws a refusal unless the guards have indeed skipped them.
    void requireSkipped(const std::vector<LoadReport> &loads) const;

private:
    std::set<size_t> m_spared;
};

} // namespace ingot
