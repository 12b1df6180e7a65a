#include "models/import/analysis.h"

#include "loaders/formats/databases/source_database.h"
#include "loaders/formats/layout/report.h"
#include "loaders/formats/text/text_content.h"
#include "loaders/mapping/ddl.h"
#include "loaders/mapping/inspection.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

qint64 lineCountOf(const Scan &scan)
{
    const Report *report = scan.layout().report.get();
    qint64 lines = report ? report->outline.lastLine : 0;
    if (report && !report->outline.isComplete)
        succeeds([&] {
            scan.forRecords(scan.records, 1, [&](const Record &last) { lines = std::max(lines, last.position.line); });
        });
    return lines;
}

AnalysisPointer analyse(const TablePlan &given, size_t source, const TargetLookup &target,
                        const std::vector<Result<ScanPointer>> &scans, size_t shown, bool complete)
{
    const bool known = target.table == given.qualifiedName();
    Inspection found(given, target.rulesFor(given), scans);
    if (found.scanOf(shown))
        found.mapOnto(known ? target.existing : std::nullopt);
    Analysis analysis{found.plan, source, static_cast<size_t>(std::max(found.placeInMapping[shown], 0)), {}, complete};
    Messages &findings = analysis.findings;
    for (Message &message : found.recordMessagesOf(shown))
        findings.emplace_back(std::move(message)).source = static_cast<int>(analysis.mappedSource);
    for (size_t other = 0; other < scans.size(); ++other) {
        if (other != shown && !found.scanOf(other))
            findings.push_back(std::get<Message>(scans[other]));
    }
    for (const std::optional<Message> &message :
         {found.ruleRefusal, known && found.mapping ? target.problem : std::nullopt}) {
        if (message)
            findings.push_back(*message);
    }
    std::ranges::copy(found.ruleNotes, std::back_inserter(findings));
    if (found.mapping) {
        analysis.ddl = ddlScript(found.plan, *found.mapping);
        if (analysis.ddl.isEmpty())
            analysis.ddl = QLatin1String("-- ") + Tr::tr("The table needs no change.");
        // What the first records suggest about the columns would only be taken back a moment later.
        if (complete)
            std::ranges::copy(found.mapping->messages, std::back_inserter(findings));
        analysis.mapping = std::move(found.mapping);
    }
    analysis.lines = analysis.scan() ? lineCountOf(*analysis.scan()) : 0;
    analysis.encodings =
        valueInEachEncoding(analysis.scan() ? analysis.scan()->layout().undecodedValue : std::string());
    std::ranges::stable_sort(analysis.findings, std::greater(), &Message::level);
    return std::make_shared<const Analysis>(std::move(analysis));
}

} // namespace

bool isSample(const Scan &scan)
{
    return placeOf(scan.file.path) == Place::Database && scan.records >= sampledRows;
}

bool isRemote(const TablePlan &plan)
{
    return std::ranges::any_of(plan.sources, isAddress, &SourceFile::path);
}

TargetLookup lookUpTarget(ConnectionPool &connections, const TablePlan &plan, Job &job)
{
    TargetLookup target{plan.qualifiedName()};
    if (connections.database()->isYetToBeCreated())
        return target;
    try {
        connections.lend(job, [&](Connection &connection) {
            const Transaction transaction(connection, QStringLiteral("READ ONLY"));
            connection.run("SET LOCAL statement_timeout = '10s'");
            Ledger ledger(connection, plan.schema);
            target.rules = readTableRules(ledger, plan.table);
            target.existing = readTableInfo(ledger, plan.table);
        });
    } catch (const Failure &failure) {
        target.problem = failure.message;
        target.problem->level = failure.status == Status::Refused ? Message::Level::Error : Message::Level::Warning;
    }
    return target;
}

AnalysisPointer analyseQuickly(const TablePlan &plan, size_t source, const TargetLookup &target, ScanCache &cache)
{
    const Result<ScanPointer> scan = attempt([&] {
        const ReadOptions read = withTableRules(plan, target.rulesFor(plan)).read;
        const ScanPointer whole = cache.find(plan.sources[source], read);
        return whole ? whole : glanceAt(plan.sources[source], read);
    });
    const bool complete =
        plan.sources.size() == 1 && std::holds_alternative<ScanPointer>(scan) && std::get<ScanPointer>(scan)->complete;
    return analyse(plan, source, target, {scan}, 0, complete);
}

AnalysisPointer analyseFully(const TablePlan &plan, size_t source, const TargetLookup &target, ScanCache &cache,
                             Job &job)
{
    const std::vector<Result<ScanPointer>> scans = cache.scanAll(withTableRules(plan, target.rulesFor(plan)), job);
    job.throwIfCancelled();
    return analyse(plan, source, target, scans, source, true);
}

} // namespace ingot::models
