#include "loaders/postgres/load/table_load.h"

#include "loaders/checks/feed_history.h"
#include "loaders/checks/table_checks.h"
#include "loaders/formats/parts/dated_files.h"
#include "loaders/mapping/inspection.h"
#include "loaders/plan/options.h"
#include "loaders/plan/recipe.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/landed_files.h"
#include "loaders/postgres/ledger/originals.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "loaders/postgres/load/guards/fetch_guard.h"
#include "loaders/postgres/load/guards/increment_guard.h"
#include "loaders/postgres/load/guards/part_guard.h"
#include "loaders/postgres/load/guards/privacy_guard.h"
#include "loaders/postgres/load/guards/repeat_guard.h"
#include "loaders/postgres/load/insertion.h"
#include "loaders/postgres/load/space.h"
#include "loaders/postgres/load/table_structure.h"
#include "loaders/postgres/load/upsert.h"
#include "loaders/reports/receipt.h"
#include "loaders/scan/database_scan.h"

#include <QSysInfo>
#include <QUuid>

#include <thread>

namespace ingot {
namespace {

constexpr qint64 mostBytesLeftToServer = 1 << 20;

/// Most files of a table are read alike, so thousands of them can hold one copy.
template<typename Json>
Json sharedIfEqual(const Json &value, const Json &earlier)
{
    return value == earlier ? earlier : value;
}

class TableLoad
{
public:
    TableLoad(const LoadRequest &request, ScanCache &cache, Connection &connection)
        : m_request(request), m_plan(request.plan), m_cache(cache), m_connection(connection), m_job(connection.job()),
          m_ledger(connection, request.plan.schema),
          m_rulesReader(m_ledger, request.plan.table, nameOfWholeFile(request.plan)), m_loads(m_report.loads)
    {
    }

    TableReport rehearse()
    {
        try {
            adoptTableRules();
            readSources();
            withPlainRetry([this] { predict(); });
            bookTime(&PhaseSeconds::copy);
        } catch (...) {
            markFailed(caughtFailure());
        }
        return std::move(m_report);
    }

    TableReport land()
    {
        try {
            adoptTableRules();
            if (QStringList awaited = tablesToAwait(); !awaited.isEmpty())
                return {.awaitedTables = std::move(awaited)};
            readSources();
            if ((m_plan.mode() != LoadMode::Append && !leavesSpaceToServer()) ||
                m_connection.database()->isShortOfSpace())
                makeRoomForLoad(m_ledger, m_plan.table);
            openInLedger();
            withPlainRetry([this] { publish(); });
        } catch (...) {
            fail(caughtFailure());
        }
        // The dead rows that a purge leaves hold what is now masked, so they must not wait.
        const bool purged = !m_loads.empty() && m_loads.back().changes.purged;
        const Vacuum afterCommit = purged ? Vacuum::IfManyDead : Vacuum::IfOversized;
        // An append that has landed leaves no dead rows.
        if ((m_plan.mode() != LoadMode::Append || m_report.error()) && m_connection.isOpen() &&
            (purged || !leavesSpaceToServer()))
            reclaimSpace(m_ledger, m_plan.table,
                         m_report.status() == Status::Committed ? afterCommit : Vacuum::AlsoIfUncounted);
        return std::move(m_report);
    }

private:
    /// Looking after dead rows would take more round trips than the load, and autovacuum keeps up with so few.
    bool leavesSpaceToServer() const
    {
        return sumOf(m_loads, &LoadReport::bytes) < mostBytesLeftToServer && m_connection.isFar();
    }

    void withPlainRetry(const std::function<void()> &work)
    {
        std::vector<Messages> messages;
        std::ranges::transform(m_loads, std::back_inserter(messages), &LoadReport::messages);
        try {
            return work();
        } catch (const Failure &failure) {
            if (!needsPlainCopy(failure))
                throw;
        }
        for (size_t index = 0; index < m_loads.size(); ++index)
            m_loads[index].messages = messages[index];
        m_landing.clear();
        if (!m_request.dryRun)
            m_ledger.dropStagingTable(m_loads.front().groupId);
        m_isPlain = true;
        work();
    }

    void predict()
    {
        refuseOwnName();
        const Transaction transaction(m_connection);
        const std::optional<LoadContext> load = meetTable(readTableInfo(m_ledger, m_plan.table));
        if (!load)
            return;
        LoadChecks checks(*load, settleChecks(*load), m_rules.checks, m_request.company);
        LoadOutcome outcome = m_plan.mode() == LoadMode::Upsert ? rehearseUpsert(*load) : rehearseInsertion(*load);
        takeResults(checks.judgeRecords());
        std::ranges::move(warningsOf(*load, ruleChangeOf(*load)), std::back_inserter(outcome.messages));
        report(*load, std::move(outcome), Status::Planned);
    }

    /// A reference is judged against the other table as the batch leaves it.
    QStringList tablesToAwait() const
    {
        Messages unsaid;
        QStringList tables =
            m_request.mayWait ? tablesReferredTo(checksOf(m_plan, m_rules, unsaid), m_plan.schema) : QStringList();
        tables.removeIf([this](const QString &table) { return !m_request.company.unlanded.contains(table); });
        return tables;
    }

    void readSources()
    {
        scan();
        m_job.begin(Phase::Connecting);
        if (m_connection.database()->isYetToBeCreated())
            startServer();
    }

    /// The table's masks apply as the files are read, so they are asked for first.
    void adoptTableRules()
    {
        const auto describe = qScopeGuard([this] { describeSources(); });
        if (!m_connection.database()->isYetToBeCreated()) {
            startServer();
            const Later<TableRules> rules = m_rulesReader.ask();
            m_ledger.askAboutAbandoned();
            m_rules = rules();
        }
        m_knowsRules = true;
        m_plan = withTableRules(m_request.plan, m_rules);
        guardTableRules(m_request.plan, m_rules);
        if (m_plan.mode() == LoadMode::Upsert)
            sortByDate(m_plan.sources, m_plan.typing.dateOrder);
    }

    void describeSources()
    {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        static const QString client = host::currentUserName() + u'@' + QSysInfo::machineHostName();
        TablePlan single = m_plan.withoutMaskedValues();
        single.takesLaterFiles.reset();
        // They are the table's, and the receipt has them with their results.
        single.checks.clear();
        for (const SourceFile &file : m_plan.sources) {
            single.sources = {file};
            m_loads.push_back({.batchId = m_request.batchId,
                               .startedAt = now,
                               .schema = m_plan.schema,
                               .table = m_plan.table,
                               .mode = m_plan.mode(),
                               .client = client,
                               .source = file.name(),
                               .sourcePath = file.path,
                               .system = file.system,
                               .plan = recipeText({{single}}, QStringLiteral("/")),
                               .planHash = planHashOf(single, file)});
        }
    }

    void scan()
    {
        m_increment.findMarks(m_ledger, m_plan);
        const WholeScanning how{m_request.snapshots, m_increment.marks(),
                                m_request.dryRun && m_plan.mode() != LoadMode::Append, m_request.reviewedHashes};
        m_fetches.findSpared(m_ledger, m_plan, m_loads, std::bind_front(&TableLoad::guardTable, this));
        const auto scanWhole = [&](const TablePlan &plan) { return scanAllWhole(plan, m_cache, m_job, how); };
        const Inspection &found =
            m_inspection.emplace(m_request.plan, m_rules, m_fetches.scanOthers(m_plan, scanWhole));
        m_job.throwIfCancelled();
        if (found.ruleRefusal)
            throw Failure(*found.ruleRefusal, Status::Refused);
        for (size_t index = 0; index < m_loads.size(); ++index) {
            if (m_fetches.spares(index))
                continue;
            LoadReport &load = m_loads[index];
            load.messages = found.recordMessagesOf(index);
            if (load.messages.size() == 1 && load.messages.front().level == Message::Level::Error) {
                load.error = std::exchange(load.messages, {}).front();
                continue;
            }
            const Scan &scan = *found.scanOf(index);
            load.bytes = scan.stamp.size;
            load.sha256 = scan.sha256;
            load.modifiedAt = scan.stamp.modified();
            load.extractedAt = extractionTime(scan);
            load.reading = sharedIfEqual(readingOf(scan), m_loads.front().reading);
            noteVersion(load, scan);
            noteExtraction(load, scan, m_increment.loadBefore(index));
            load.counts = {.records = scan.records, .excluded = scan.excluded};
            load.linesNotRecords = scan.linesNotRecords();
        }
        bookTime(&PhaseSeconds::scan);
        if (const Message *problem = m_report.error())
            throw Failure(
                Tr::tr("Not loaded, because a table's files land together or not at all: %1").arg(problem->text));
        const QStringList &reviewed = m_request.reviewedHashes;
        if (!reviewed.isEmpty() && !std::ranges::equal(reviewed, m_loads, {}, {}, &LoadReport::sha256))
            throw refusal(
                Tr::tr("The source has changed since its impact was shown. Try again, to see the new impact."));
    }

    /// Starting the private server is no part of any table's time.
    void startServer()
    {
        m_connection.database()->reach(m_job);
        m_watch.lap();
    }

    void openInLedger()
    {
        for (const QString &name : {m_plan.schema, m_plan.table}) {
            if (name.isEmpty() || name.toUtf8().size() > maxNameBytes)
                throw refusal(Tr::tr("%1 cannot be a name: PostgreSQL allows 1 to 63 bytes.").arg(quotedValue(name)));
        }
        m_ledgerTried = true;
        m_opened = m_ledger.open(m_loads);
    }

    /// The one transaction that holds the DDL, the rows and the ledger's update.
    void publish()
    {
        Transaction transaction(m_connection);
        m_ledger.holdGroup(m_loads.front().groupId);
        m_ledger.holdTable(m_plan.table);
        const Later<TableRules> rules = m_rulesReader.ask();
        const Later<std::optional<TableInfo>> table = askForTableInfo(m_ledger, m_plan.table);
        const Later<void> dropOldKeptRows = m_ledger.askForOldKeptRows(m_plan.table);
        m_opened();
        const TableRules present = rules();
        m_rules.checks = present.checks;
        if (present.privacy != m_rules.privacy)
            refuseInSilence(error(Tr::tr("Another load has changed the masks or the scope of %1 meanwhile. Try again.")
                                      .arg(m_plan.qualifiedName())));
        refuseOwnName();
        if (const std::optional<LoadContext> load = meetTable(table())) {
            report(*load, write(*load), Status::Committed);
        } else {
            keepChecksWithoutLoad();
            bookTime(&PhaseSeconds::prepare);
        }
        m_job.begin(Phase::Publishing);
        bookTime(&PhaseSeconds::publish);
        if (!m_landing.empty() && m_landing.front()->changes.keptRows)
            dropOldKeptRows();
        m_ledger.write(m_loads);
        transaction.commit();
    }

    /// The findings may quote values that should have been masked, so they go.
    [[noreturn]] void refuseInSilence(const Message &reason)
    {
        for (LoadReport &load : m_loads)
            load.messages.clear();
        throw Failure(reason, Status::Refused);
    }

    /// Asked beforehand, so that a dry run fails as the load would.
    void requirePrivileges(const TableInfo &table) const
    {
        QStringList needed{"INSERT"};
        if (m_plan.mode() != LoadMode::Append)
            needed << "SELECT" << (m_plan.mode() == LoadMode::Upsert ? "UPDATE" : "DELETE");
        needed.removeIf([&](const QString &privilege) { return table.privileges.contains(privilege); });
        if (needed.isEmpty())
            return;
        const QString text =
            Tr::tr("Permission denied: this mode needs the privilege %1 on the table. Ask its owner for that.");
        throw Failure(stateError("42501", text.arg(needed.join(", "))));
    }

    void guardTable(const TableInfo &table, std::vector<LoadReport> &loads)
    {
        requirePrivileges(table);
        if (m_plan.mode() == LoadMode::Append) {
            const bool changesRules =
                rulesAfterLoad(m_plan, m_rules, Mapping()).privacy.rules() != m_rules.privacy.rules();
            if (!m_increment.goesOn())
                guardAgainstRepeats(m_ledger, m_plan, changesRules, table, loads);
        } else if (table.protectedHistory) {
            throw refusal(Tr::tr("The history of %1 is protected, so rows can only be appended to it.")
                              .arg(m_plan.qualifiedName()));
        } else if (table.hasChildren) {
            throw refusal(
                Tr::tr(
                    "Other tables inherit from %1, and their rows would be changed too. Only an append is safe here.")
                    .arg(m_plan.qualifiedName()));
        } else if (!m_increment.goesOn()) {
            guardAgainstGoingBack(m_ledger, m_plan, loads);
        }
    }

    void refuseOwnName() const
    {
        if (m_plan.table.startsWith(ownTablePrefix))
            throw refusal(Tr::tr("Names that start with _ingot_ are kept for Ingot's own tables. Choose another."));
    }

    /// Passes every guard, and maps the files onto the table. Absent if all of them are skipped.
    std::optional<LoadContext> meetTable(std::optional<TableInfo> existing)
    {
        m_increment.guard(m_ledger, m_plan, m_loads);
        if (existing)
            guardTable(*existing, m_loads);
        m_fetches.requireSkipped(m_loads);
        guardAgainstOtherTable(m_ledger, m_plan, m_loads);
        skipLabelsOfMaskedData(m_ledger, m_plan, m_request.sharesMaskedFile, m_loads);
        for (LoadReport &load : m_loads) {
            if (load.status != Status::Skipped)
                m_landing.push_back(&load);
        }
        if (m_landing.empty())
            return std::nullopt;

        Inspection &found = m_inspection.value();
        found.mapOnto(std::move(existing), [this](size_t source) { return m_loads[source].status == Status::Skipped; });
        if (found.ruleRefusal)
            refuseInSilence(*found.ruleRefusal);
        const Mapping &mapping = found.mapping.value();
        std::ranges::copy(found.ruleNotes, std::back_inserter(m_landing.front()->messages));
        LoadContext load{m_plan, mapping, m_ledger, m_connection, m_loads.front().groupId, m_loads.front().startedAt};
        if (!mapping.firstError() && m_plan.mode() != LoadMode::Append)
            prepareToChangeRows(load);
        noteDrift(mapping);
        for (const Message &message : mapping.messages) {
            if (!message.forecast && &message != mapping.firstError())
                m_landing[static_cast<size_t>(message.source)]->messages.push_back(message);
        }
        if (const Message *problem = mapping.firstError())
            throw Failure(*problem, Status::Refused);

        load.bookTime = std::bind_front(&TableLoad::bookTime, this);
        for (size_t index = 0; index < m_landing.size(); ++index) {
            load.files.push_back(fillOf(m_plan, mapping, index, m_landing[index]->loadId, load.startedAt));
            load.files.back().isPlain = m_isPlain || (mapping.existing && mapping.existing->hasRules);
        }
        guardMaskedMatches(load);
        return load;
    }

    void prepareToChangeRows(LoadContext &load)
    {
        // No other writer may slip rows in between counting, deleting and inserting.
        if (load.mapping.existing && !m_request.dryRun)
            m_connection.lockOutWriters(load.target());
        load.cascades.emplace(m_connection, load.target());
        if (load.mapping.existing && m_plan.mode() == LoadMode::Replace)
            load.rowCount = m_connection.ask("SELECT count(*) FROM " + load.target());
    }

    void noteDrift(const Mapping &mapping)
    {
        for (size_t index = 0; ComparedDelivery & file : compareWithFeed(m_ledger, m_plan, mapping)) {
            LoadReport &load = *m_landing[index++];
            load.profile = toJson(file.delivery);
            load.drift = std::move(file.drift);
            std::ranges::transform(load.drift, std::back_inserter(load.messages), &Drift::message);
        }
    }

    /// Only the mapping knows every name under which a masked column lands.
    Checks settleChecks(const LoadContext &load)
    {
        return checksOf(m_plan, rulesAfterLoad(m_plan, m_rules, load.mapping), m_landing.front()->messages);
    }

    /// Puts them into the reports, and throws if they refuse the load.
    void takeResults(std::vector<CheckResults> results)
    {
        for (size_t index = 0; index < results.size(); ++index) {
            LoadReport &load = *m_landing[index];
            load.checks = std::move(results[index]);
            for (CheckResult &result : load.checks) {
                // No later step would judge it.
                result.isPutOff = result.isPutOff && m_request.dryRun;
                if (!result.passes())
                    load.messages.push_back(result.message());
            }
        }
        for (const LoadReport *load : m_landing)
            requirePassed(m_plan, load->checks, load->source);
    }

    /// A check that comes with a file which has landed already is the table's all the same.
    void keepChecksWithoutLoad()
    {
        Messages &messages = m_loads.front().messages;
        if (TableChecks(m_ledger, m_plan.table).store(m_plan, m_rules, m_request.company.tables, messages))
            messages.push_back(note(Tr::tr("The table's checks were changed, and hold from its next load on.")));
    }

    LoadOutcome write(const LoadContext &load)
    {
        const RuleChange ruleChange = ruleChangeOf(load);
        const bool purges = ruleChange == RuleChange::Purges;
        const Checks wanted = settleChecks(load);
        LoadChecks checks(load, wanted, m_rules.checks, m_request.company);
        if (!checks.canJudgeRows())
            takeResults(checks.judgeRecords());
        LoadOutcome outcome = m_plan.mode() == LoadMode::Upsert ? upsertFiles(load) : insertFiles(load, purges);
        if (checks.canJudgeRows())
            takeResults(checks.judgeRows(outcome.writtenRows));
        outcome.changes.purged = purges;
        std::ranges::move(clearUnmaskedHistory(load, ruleChange), std::back_inserter(outcome.messages));

        const bool isMasked = m_plan.read.privacy.isOn();
        if (isMasked || m_rules.privacy.isOn() || wanted != m_rules.checks) {
            TableRules after = rulesAfterLoad(m_plan, m_rules, load.mapping);
            after.checks = wanted;
            writeTableRules(m_ledger, m_plan.table, after);
            if (!(m_plan.waivers.unmask + m_plan.waivers.unkeep).isEmpty() && !purges)
                outcome.changes.liftedRules = toJson(rulesToRestore(m_plan, m_rules));
        }
        if (isMasked)
            dropOriginalsSharedWith(m_ledger, load.mapping.scans);
        if (m_plan.keepOriginal)
            std::ranges::move(keepOriginals(m_ledger, load.mapping.scans, isMasked || m_request.sharesMaskedFile),
                              std::back_inserter(outcome.messages));
        advanceSequences(load);
        // Only kept rows have to find their columns again.
        if (!outcome.changes.keptRows) {
            outcome.changes.tableOid = 0;
            outcome.changes.columnNumbers.clear();
        }
        return outcome;
    }

    /// Puts the outcome into the reports, and throws unless each of them balances.
    void report(const LoadContext &load, LoadOutcome outcome, Status status)
    {
        std::ranges::move(outcome.messages, std::back_inserter(m_landing.front()->messages));
        for (size_t index = 0; index < m_landing.size(); ++index) {
            const FileOutcome &file = outcome.files[index];
            const Scan &scan = *load.files[index].scan;
            throwIfChanged(scan.file, scan.stamp);
            LoadReport &landed = *m_landing[index];
            landed.counts += file.counts;
            if (!landed.counts.balances())
                throw Failure(Tr::tr("The counts of %1 do not add up, so the load was taken back: %2.")
                                  .arg(landed.source, balanceOf(landed.counts, m_plan.mode())));
            landed.counts.rescued = file.rescues.records;
            landed.rowsReadBack = file.rowsReadBack;
            landed.formats = sharedIfEqual(recordOf(load.files[index]), m_landing.front()->formats);
            landed.changes = outcome.changes;
            std::ranges::move(file.rescues.messages(m_plan.mode()), std::back_inserter(landed.messages));
        }
        for (LoadReport *landed : m_landing)
            landed->status = status;
        m_report.samples = std::move(outcome.samples);
        m_report.comparison = std::move(outcome.comparison);
    }

    /// Books the time since the last call on the files, by their size.
    void bookTime(double PhaseSeconds::*phase)
    {
        const double seconds = m_watch.lap();
        const double weights =
            sumOf(m_loads, [](const LoadReport &load) { return static_cast<double>(load.bytes + 1); });
        for (LoadReport &load : m_loads)
            load.seconds.*phase += seconds * static_cast<double>(load.bytes + 1) / weights;
    }

    void markFailed(const Failure &failure)
    {
        bookTime(m_job.phase() == Phase::Copying ? &PhaseSeconds::copy : &PhaseSeconds::prepare);
        Message cause = failure.message;
        if (!cause.sqlState.isEmpty())
            cause.text = Tr::tr("%1 was not loaded. %2").arg(m_plan.qualifiedName(), cause.text);
        for (LoadReport &load : m_loads) {
            if (load.status == Status::Skipped && load.loadId > 0 && m_loads.size() > 1)
                continue;
            load.status = failure.status;
            load.error = load.error.value_or(cause);
            load.counts = {.records = load.counts.records};
            load.rowsReadBack.reset();
            load.changes = {};
            load.profile = {};
        }
    }

    void fail(const Failure &failure)
    {
        m_connection.rollBack();
        if (m_opened)
            succeeds(m_opened);
        const bool wasCommitting = m_report.status() == Status::Committed;
        const std::vector<LoadReport> ifCommitted = wasCommitting ? m_loads : std::vector<LoadReport>();
        markFailed(failure);
        // Without the rules, nobody knows which of the plan's values may be written down.
        if (!m_knowsRules || (m_ledgerTried && m_loads.front().loadId == 0))
            return;
        const std::optional<bool> committed = recordFailure(failure);
        if (committed.value_or(false)) {
            m_loads = ifCommitted;
        } else if (!committed && wasCommitting) {
            for (LoadReport &load : m_loads) {
                load.error =
                    error(Tr::tr("%1 It broke off during the commit, so the load is either wholly in %2 or not at all. "
                                 "The history will tell, once the server answers.")
                              .arg(failure.message.text, m_plan.qualifiedName()));
            }
        }
    }

    /// Returns whether the load turns out to have committed after all; absent if the server cannot be asked.
    std::optional<bool> recordFailure(const Failure &failure)
    {
        // Cancelling the load must not cancel its record. A cancelled load that never reached the server leaves it be.
        if (failure.status == Status::Cancelled && m_connection.database()->isYetToBeCreated())
            return false;
        Job recording;
        m_connection.watch(recording);
        const auto restore = qScopeGuard([this] { m_connection.watch(m_job); });
        for (const Stopwatch watch;; std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
            const Result<bool> result = attempt([this] { return writeFailure(); });
            if (const bool *committed = std::get_if<bool>(&result))
                return *committed;
            const bool mayComeBack = m_loads.front().loadId > 0 && std::get<Message>(result).sqlState.startsWith(u"08");
            if (!mayComeBack || watch.seconds() > 10 || m_job.isCancelled())
                return std::nullopt;
        }
    }

    bool writeFailure()
    {
        if (m_loads.front().loadId == 0) {
            openInLedger();
            m_opened();
        }
        const qint64 group = m_loads.front().groupId;
        Transaction transaction(m_connection);
        // The load's own transaction holds this lock, so once it is granted, that transaction has ended one way or the
        // other.
        m_connection.post("SET LOCAL lock_timeout = '60s'");
        m_ledger.holdGroup(group);
        if (!m_ledger.select(loads::committedInGroup(group)).empty())
            return true;
        m_ledger.dropStagingTable(group);
        m_ledger.write(m_loads);
        transaction.commit();
        return false;
    }

    const LoadRequest &m_request;
    TablePlan m_plan; ///< The request's, with the table's rules.
    ScanCache &m_cache;
    Connection &m_connection;
    Job &m_job;
    Ledger m_ledger;
    RulesReader m_rulesReader;
    TableReport m_report;
    std::vector<LoadReport> &m_loads;
    std::vector<LoadReport *> m_landing; ///< Those of the loads that are not skipped.
    std::optional<Inspection> m_inspection;
    IncrementGuard m_increment;
    FetchGuard m_fetches;
    Stopwatch m_watch;
    TableRules m_rules;
    bool m_knowsRules = false;
    bool m_ledgerTried = false;
    Later<void> m_opened;
    bool m_isPlain = false;
};

} // namespace

TableReport loadTable(const LoadRequest &request, ScanCache &cache, Connection &connection)
{
    TableLoad load(request, cache, connection);
    TableReport report = request.dryRun ? load.rehearse() : load.land();
    connection.job().begin(report.awaitedTables.isEmpty() ? Phase::Finished : Phase::Queued);
    return report;
}

QString newBatchId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace ingot
