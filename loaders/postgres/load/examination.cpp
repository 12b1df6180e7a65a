#include "loaders/postgres/load/examination.h"

namespace ingot {

std::vector<Examination> examine(Ledger &ledger, const Inspection &inspection, const Company &company,
                                 size_t mostRecords, const QString &standingRows)
{
    const Mapping &mapping = inspection.mapping.value();
    std::vector<Examination> files(mapping.scans.size());
    Messages unsaid;
    Checks wanted = checksOf(inspection.plan, rulesAfterLoad(inspection.plan, inspection.rules, mapping), unsaid);
    if (wanted.empty())
        return files;

    const Transaction transaction(ledger.connection());
    LoadContext load{inspection.plan, mapping, ledger, ledger.connection(), 0, QDateTime::currentDateTimeUtc()};
    for (size_t source = 0; source < files.size(); ++source)
        load.files.push_back(fillOf(inspection.plan, mapping, source, 0, load.startedAt));
    LoadChecks checks(load, std::move(wanted), inspection.rules.checks, company);
    checks.keepToRows(standingRows);
    for (size_t source = 0; CheckResults & results : checks.judgeRecords()) {
        for (const CheckResult &result : results)
            files[source].failingRecords.push_back(
                result.failed > 0 ? checks.failingRecords(result.check, source, mostRecords) : std::vector<qint64>());
        files[source++].results = std::move(results);
    }
    return files;
}

} // namespace ingot
