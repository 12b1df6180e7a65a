#include "loaders/postgres/load/guards/fetch_guard.h"

#include "loaders/plan/address.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/landed_files.h"

namespace ingot {

void FetchGuard::findSpared(Ledger &ledger, const TablePlan &plan, std::vector<LoadReport> &loads,
                            const TableGuards &guards)
{
    const auto isInDatabase = [](const QString &path) { return placeOf(path) == Place::Database; };
    if (plan.again || std::ranges::none_of(plan.sources, isRemoteFile, &SourceFile::path) ||
        std::ranges::any_of(plan.sources, isInDatabase, &SourceFile::path))
        return;
    std::vector<LoadReport> recalled = loads;
    if (!recallLandedContent(ledger, plan, recalled))
        return;
    // An append judges each file by itself, and would take one that has no hash yet for changed.
    std::vector<size_t> places;
    std::vector<LoadReport> trial;
    for (size_t source = 0; source < recalled.size(); ++source) {
        if (plan.mode() != LoadMode::Append || !recalled[source].sha256.isEmpty()) {
            places.push_back(source);
            trial.push_back(recalled[source]);
        }
    }
    const Transaction transaction(ledger.connection());
    const std::optional<TableInfo> table = readTableInfo(ledger, plan.table);
    if (!table || !succeeds([&] { guards(*table, trial); }))
        return;
    for (size_t index = 0; index < trial.size(); ++index) {
        if (trial[index].status == Status::Skipped) {
            m_spared.insert(places[index]);
            loads[places[index]] = recalled[places[index]];
        }
    }
}

std::vector<Result<ScanPointer>> FetchGuard::scanOthers(const TablePlan &plan, const Scanning &scan) const
{
    if (m_spared.empty())
        return scan(plan);
    TablePlan others = plan;
    others.sources.clear();
    for (size_t source = 0; source < plan.sources.size(); ++source) {
        if (!spares(source))
            others.sources.push_back(plan.sources[source]);
    }
    std::vector<Result<ScanPointer>> scanned = scan(others);
    std::vector<Result<ScanPointer>> scans(plan.sources.size());
    for (size_t source = 0, next = 0; source < scans.size(); ++source) {
        if (!spares(source))
            scans[source] = std::move(scanned[next++]);
    }
    return scans;
}

void FetchGuard::requireSkipped(const std::vector<LoadReport> &loads) const
{
    for (const size_t source : m_spared) {
        if (loads[source].status != Status::Skipped)
            throw refusal(Tr::tr("%1 has changed meanwhile. Try again.").arg(loads[source].qualifiedName()));
    }
}

} // namespace ingot
