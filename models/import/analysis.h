#pragma once

#include "loaders/mapping/mapping.h"
#include "loaders/mapping/table_rules.h"
#include "loaders/plan/address.h"
#include "loaders/scan/scan_cache.h"
#include "models/warehouse/connection_pool.h"

namespace ingot::models {

/// Everything that the Import page shows about one table's plan. It does not change once made.
struct Analysis {
    TablePlan plan;                 ///< With the table's masks and scope.
    size_t source = 0;              ///< The file on show, among the plan's.
    size_t mappedSource = 0;        ///< The same, among the mapping's scans.
    std::optional<Mapping> mapping; ///< Absent if that file cannot be read.
    bool complete = false;          ///< False while the types come from the first records only.
    QString ddl;
    Messages findings;
    qint64 lines = 0;                                   ///< Of the whole text or sheet, as far as it is known.
    std::vector<std::pair<QString, QString>> encodings; ///< Each with how one of the values reads in it.

    const Scan *scan() const { return mapping ? mapping->scans[mappedSource].get() : nullptr; }
    Place place() const { return placeOf(plan.sources[source].path); }
    bool awaitsMaskKey() const { return !mapping && plan.read.privacy.hashes() && maskKey().isEmpty(); }
    /// The file that a finding is about, among the plan's.
    size_t sourceOf(const Message &finding) const
    {
        const SourceFile &file = mapping.value().scans[static_cast<size_t>(finding.source)]->file;
        return static_cast<size_t>(std::ranges::find(plan.sources, file) - plan.sources.begin());
    }
};

/// Whether it is of the first rows of a table in a database.
bool isSample(const Scan &scan);
bool isRemote(const TablePlan &plan);

using AnalysisPointer = std::shared_ptr<const Analysis>;

/// What the database knows about the target.
struct TargetLookup {
    QString table; ///< Its qualified name; empty before the first lookup.
    std::optional<TableInfo> existing;
    std::optional<Message> problem;
    TableRules rules;

    /// None for the plan of another table.
    TableRules rulesFor(const TablePlan &plan) const { return table == plan.qualifiedName() ? rules : TableRules(); }
};

/// Does not create the private database just to find it empty.
TargetLookup lookUpTarget(ConnectionPool &connections, const TablePlan &plan, Job &job);

/// From the first records of one file, unless the whole of it has been scanned already.
AnalysisPointer analyseQuickly(const TablePlan &plan, size_t source, const TargetLookup &target, ScanCache &cache);
AnalysisPointer analyseFully(const TablePlan &plan, size_t source, const TargetLookup &target, ScanCache &cache,
                             Job &job);

} // namespace ingot::models
