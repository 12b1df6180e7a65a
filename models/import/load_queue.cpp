#include "models/import/load_queue.h"

#include "loaders/formats/databases/source_snapshots.h"
#include "loaders/mapping/column_fill.h"
#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/reports/receipt.h"
#include "loaders/sources/fetched_files.h"
#include "models/paged_model.h"
#include "models/prices/price_columns.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

using Entry = LoadQueue::Entry;
using Stage = LoadQueue::Stage;

bool isActive(const Entry &entry)
{
    return entry.stage == Stage::Rehearsing || entry.stage == Stage::Loading;
}

Messages doubtsOf(const Entry &entry)
{
    Messages doubts;
    for (const LoadReport &load : entry.report.loads) {
        if (doubts.size() < 20)
            std::ranges::copy_if(load.doubts(), std::back_inserter(doubts),
                                 [](const Message &doubt) { return doubt.level != Message::Level::Note; });
    }
    return doubts;
}

bool landedWithDoubts(const Entry &entry)
{
    return entry.stage == Stage::Ended && entry.report.status() == Status::Committed && !doubtsOf(entry).empty();
}

QString stateOf(const Entry &entry)
{
    if (entry.stage == Stage::AwaitingConsent)
        return Tr::tr("Needs review");
    if (landedWithDoubts(entry))
        return Tr::tr("Landed, with doubts");
    if (entry.stage == Stage::Ended)
        return statusInWords(entry.report.status());
    if (entry.job->isCancelled())
        return Tr::tr("Cancelling");
    return entry.stage == Stage::Rehearsing && entry.job->phase() > Phase::Scanning ? Tr::tr("Checking impact")
                                                                                    : phaseInWords(entry.job->phase());
}

QString detailOf(const Entry &entry)
{
    if (isActive(entry))
        return entry.job->waitingFor();
    if (const Message *problem = entry.report.error())
        return problem->text;
    const LoadCounts counts = entry.report.counts();
    QStringList parts;
    const bool wasCounted = entry.report.status() == Status::Committed || entry.report.status() == Status::Planned;
    if (wasCounted && entry.request.plan.mode() != LoadMode::Append)
        parts += describeImpact(counts, entry.request.plan.mode());
    if (counts.rescued > 0)
        parts += Tr::tr("%Ln record(s) with rescued values", nullptr, pluralCount(counts.rescued));
    parts += textsOf(doubtsOf(entry),
                     [](const Message &doubt) { return doubt.text.chopped(doubt.text.endsWith(u'.') ? 1 : 0); });
    for (const LoadReport &load : entry.report.loads) {
        if (!load.messages.empty() && parts.isEmpty())
            parts += load.messages.front().text;
    }
    return parts.isEmpty() ? Tr::tr("Every record is accounted for.") : parts.join("; ");
}

QString actionOf(const Entry &entry)
{
    if (isActive(entry))
        return Tr::tr("Cancel");
    if (entry.stage == Stage::AwaitingConsent)
        return Tr::tr("Review…");
    if (entry.report.status() != Status::Committed)
        return Tr::tr("Details…");
    return landedPrices(entry.report) ? Tr::tr("Chart") : Tr::tr("View", "verb");
}

QString textOf(const Entry &entry, int column)
{
    const bool hasLanded = entry.stage == Stage::Ended && entry.report.status() == Status::Committed;
    const qint64 rows =
        isActive(entry) ? entry.job->rows()
        : hasLanded ? entry.report.counts().inserted + entry.report.counts().updated + entry.report.counts().unchanged
                    : 0;
    const double seconds = isActive(entry) ? (entry.running ? entry.running->seconds() : 0) : entry.report.seconds();
    switch (column) {
    case LoadQueue::Table:
        return entry.request.plan.qualifiedName();
    case LoadQueue::Progress:
        return stateOf(entry);
    case LoadQueue::Records:
        return rows > 0 || hasLanded ? formatCount(rows) : QString();
    case LoadQueue::Speed:
        return rows > 0 && seconds > 0 ? formatCount(qRound64(static_cast<double>(rows) / seconds)) : QString();
    case LoadQueue::Duration:
        return seconds > 0 ? formatSeconds(seconds) : QString();
    case LoadQueue::Detail:
        return detailOf(entry);
    default:
        return actionOf(entry);
    }
}

/// For a load that the engine gave no report of.
TableReport reportOf(const TablePlan &plan, Status status, const Message &cause)
{
    return {{{.schema = plan.schema, .table = plan.table, .mode = plan.mode(), .status = status, .error = cause}}};
}

TableReport cancelledReportOf(const TablePlan &plan)
{
    return reportOf(plan, Status::Cancelled, error(Tr::tr("Cancelled. Nothing was changed.")));
}

/// The last to leave ends the sources' transactions, which is no work for the window's thread.
void leaveSnapshots(Entry &entry, QThreadPool &pool)
{
    if (entry.request.snapshots)
        pool.start([held = std::exchange(entry.request.snapshots, nullptr)] {});
}

} // namespace

LoadQueue::LoadQueue(Connections &connections, ScanCache &cache)
    : ListModel({{Tr::tr("Table")},
                 {Tr::tr("Status")},
                 {Tr::tr("Rows"), true},
                 {Tr::tr("Rows/s"), true},
                 {Tr::tr("Time"), true},
                 {Tr::tr("Details")},
                 {}}),
      m_connections(connections), m_cache(cache)
{
    m_pool.setMaxThreadCount(static_cast<int>(concurrentTables()));
    m_repaint.setInterval(120);
    connect(&m_repaint, &QTimer::timeout, this, &LoadQueue::refresh);
    // Many small tables that end together cause one round of re-reading, not one each.
    m_announcement.setSingleShot(true);
    connect(&m_announcement, &QTimer::timeout, &connections, &Connections::announceChange);
    // What was reviewed for one database must not be approved while the window names another.
    connect(&connections, &Connections::databaseChanged, this, [this] {
        for (const EntryPointer &entry : m_entries) {
            if (entry->stage != Stage::Loading)
                stop(*entry);
        }
        advance();
        clearEnded();
    });
}

LoadQueue::~LoadQueue()
{
    for (const EntryPointer &entry : m_entries)
        entry->job->cancel();
    m_pool.waitForDone();
}

QVariant LoadQueue::cellData(const QModelIndex &index, int role) const
{
    const Entry &shown = entry(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole && column == Table && shown.database != m_connections.database())
        return Tr::tr("%1 in %2").arg(textOf(shown, column), shown.database->label());
    if (role == Qt::DisplayRole && column == Detail && m_schedule.isHeldBack(shown.ticket))
        return Tr::tr("Waits for the earlier load of this table.");
    if (role == Qt::DisplayRole)
        return textOf(shown, column);
    if (role == Qt::ToolTipRole && (column == Detail || column == Table))
        return plainToolTip(textOf(shown, column));
    if (role == ProgressRole && column == Progress && isActive(shown))
        return shown.job->fraction();
    if (role != ToneRole)
        return {};
    if (landedWithDoubts(shown) && (column == Progress || column == Detail))
        return static_cast<int>(Tone::Warning);
    if (column != Progress)
        return static_cast<int>(column == Detail ? Tone::Muted : Tone::Plain);
    return static_cast<int>(shown.stage == Stage::Ended ? toneOf(shown.report.status()) : Tone::Warning);
}

bool LoadQueue::isReadyForReview() const
{
    bool awaitsConsent = false;
    for (const auto &[ticket, entry] : m_unended) {
        if (entry->stage == Stage::Rehearsing && !m_schedule.isHeldBack(ticket))
            return false;
        awaitsConsent |= entry->stage == Stage::AwaitingConsent;
    }
    return awaitsConsent;
}

QString LoadQueue::summary() const
{
    std::map<Status, int> ended;
    int open = 0;
    qint64 rows = 0;
    for (const EntryPointer &entry : m_entries) {
        if (entry->stage != Stage::Ended) {
            ++open;
            continue;
        }
        ++ended[entry->report.status()];
        for (const LoadReport &load : entry->report.loads)
            rows += load.status == Status::Committed ? load.counts.landed() : 0;
    }
    QStringList parts;
    for (const auto &[status, count] : ended)
        parts += tablesInWords(status, count);
    if (open > 0)
        parts += Tr::tr("%1 to go").arg(open);
    else if (ended.contains(Status::Committed))
        parts += Tr::tr("%Ln row(s) in %1", nullptr, pluralCount(rows)).arg(formatSeconds(m_batchSeconds));
    return parts.join(QStringLiteral(" · "));
}

std::vector<TablePlan> LoadQueue::withoutThoseUnderWay(std::vector<TablePlan> tables) const
{
    // All of a table's loads are compared together, since a recipe may need each of them.
    std::map<QString, std::vector<TablePlan>> wanted;
    std::map<QString, std::vector<TablePlan>> underWay;
    for (const TablePlan &plan : tables)
        wanted[plan.qualifiedName()].push_back(plan);
    for (const auto &[ticket, entry] : m_unended) {
        if (!entry->job->isCancelled() && entry->database == m_connections.database())
            underWay[entry->request.plan.qualifiedName()].push_back(entry->request.plan);
    }
    std::erase_if(
        tables, [&](const TablePlan &plan) { return wanted[plan.qualifiedName()] == underWay[plan.qualifiedName()]; });
    return tables;
}

void LoadQueue::add(const std::vector<TablePlan> &tables, const std::vector<TablePlan> &neighbours)
{
    const bool wasBusy = isBusy();
    // A rehearsal that was left waiting is out of date once its table is queued again.
    for (const EntryPointer &entry : m_entries) {
        if (entry->stage == Stage::AwaitingConsent &&
            std::ranges::count(tables, entry->request.plan.qualifiedName(), &TablePlan::qualifiedName) > 0)
            stop(*entry);
    }
    if (!wasBusy)
        clearEnded();
    const QString batchId = newBatchId();
    const QStringList names =
        textsOf(tables, &TablePlan::qualifiedName) + textsOf(neighbours, &TablePlan::qualifiedName);
    const Company company{{names.begin(), names.end()}};
    const auto snapshots = std::make_shared<SourceSnapshots>();
    for (const TablePlan &plan : withoutThoseUnderWay(tables)) {
        const bool sharesMaskedFile =
            sharesFileWithMaskedTable(plan, tables) || sharesFileWithMaskedTable(plan, neighbours);
        const auto entry = std::make_shared<Entry>(
            Entry{{plan, batchId, false, sharesMaskedFile, {}, company}, m_connections.database()});
        entry->request.snapshots = snapshots;
        begin(entry);
        beginInsertRows({}, rowCount(), rowCount());
        m_entries.push_back(entry);
        endInsertRows();
    }
    emit batchStarted();
    advance();
}

void LoadQueue::begin(const EntryPointer &entry)
{
    if (!isBusy())
        m_batchWatch.lap();
    // A load takes a remote file as it is now, and not as its preview found it.
    for (const SourceFile &file : entry->request.plan.sources) {
        if (isRemoteFile(file.path))
            refreshRemoteFiles(folderOf(file.path));
    }
    entry->request.dryRun = entry->request.plan.mode() != LoadMode::Append;
    entry->request.reviewedHashes.clear();
    entry->request.mayWait = !entry->request.dryRun;
    entry->stage = entry->request.dryRun ? Stage::Rehearsing : Stage::Loading;
    entry->job = std::make_shared<Job>();
    entry->running.reset();
    entry->ticket = m_schedule.add(entry->request.plan);
    m_unended[entry->ticket] = entry;
}

void LoadQueue::proceedToLoad(Entry &entry)
{
    entry.request.dryRun = false;
    entry.request.mayWait = true;
    for (const LoadReport &rehearsed : entry.report.loads)
        entry.request.reviewedHashes += rehearsed.sha256;
    entry.stage = Stage::Loading;
    entry.job = std::make_shared<Job>();
    entry.running.reset();
    m_schedule.resume(entry.ticket);
}

void LoadQueue::stop(Entry &entry)
{
    if (entry.stage == Stage::Ended)
        return;
    for (const EntryPointer &other : m_entries) {
        const LoadRequest &request = other->request;
        if (other->stage == Stage::Ended || other->ticket < entry.ticket || request.batchId != entry.request.batchId ||
            request.plan.table != entry.request.plan.table || request.plan.schema != entry.request.plan.schema)
            continue;
        other->job->cancel();
        if (!m_schedule.isRunning(other->ticket)) {
            other->report = cancelledReportOf(request.plan);
            end(*other);
        }
    }
}

void LoadQueue::end(Entry &entry)
{
    entry.stage = Stage::Ended;
    leaveSnapshots(entry, m_pool);
    m_schedule.finish(entry.ticket);
    m_unended.erase(entry.ticket);
}

void LoadQueue::advance()
{
    while (const std::optional<Schedule::Ticket> next = m_schedule.startNext())
        start(m_unended.at(*next));
    refresh();
}

void LoadQueue::start(const EntryPointer &entry)
{
    entry->running.emplace();
    entry->request.company.unlanded = m_schedule.unlandedBeside(entry->ticket);
    m_pool.start([this, entry, request = entry->request, database = entry->database, job = entry->job] {
        Result<TableReport> result = attempt([&] {
            const JobScope scope(*job);
            Connection connection(database, *job);
            return loadTable(request, m_cache, connection);
        });
        TableReport report = result.index() == 0 ? std::get<TableReport>(std::move(result))
                                                 : reportOf(request.plan, Status::Failed, std::get<Message>(result));
        QMetaObject::invokeMethod(
            this, [this, entry, report = std::move(report)] { finish(entry, report); }, Qt::QueuedConnection);
    });
    m_repaint.start();
}

void LoadQueue::finish(const EntryPointer &entry, TableReport report)
{
    if (!report.awaitedTables.isEmpty()) {
        entry->request.mayWait = false;
        entry->running.reset();
        m_schedule.putBack(entry->ticket, report.awaitedTables);
        advance();
        return;
    }
    const bool wasRehearsal = entry->stage == Stage::Rehearsing;
    m_schedule.pause(entry->ticket);
    entry->report = std::move(report);
    const LoadCounts counts = entry->report.counts();
    if (entry->report.status() != Status::Planned) {
        end(*entry);
        if (std::ranges::all_of(entry->report.loads, &LoadReport::succeeded))
            emit landed(entry->request.plan);
        else if (entry->report.status() == Status::Refused)
            emit refused(entry->request.plan);
    } else if (entry->job->isCancelled()) {
        stop(*entry);
    } else if (counts.updated + counts.deleted + counts.excluded == 0) {
        proceedToLoad(*entry);
    } else {
        entry->stage = Stage::AwaitingConsent;
        leaveSnapshots(*entry, m_pool);
    }
    if (!wasRehearsal && (!m_announcement.isActive() || !isBusy()))
        m_announcement.start(isBusy() ? 1000 : 0);
    m_batchSeconds = m_batchWatch.seconds();
    advance();
    if (const Message *problem = entry->report.error(); problem && !problem->fixes.empty())
        emit refusedWithFixes(static_cast<int>(std::ranges::find(m_entries, entry) - m_entries.begin()));
    if (wasRehearsal && isReadyForReview())
        emit consentNeeded();
    if (!isBusy())
        emit batchEnded(m_batchSeconds);
}

void LoadQueue::confirm(int row)
{
    if (entry(row).stage != Stage::AwaitingConsent)
        return;
    if (!isBusy())
        m_batchWatch.lap();
    proceedToLoad(*m_entries[static_cast<size_t>(row)]);
    advance();
}

void LoadQueue::cancel(int row)
{
    stop(*m_entries[static_cast<size_t>(row)]);
    advance();
}

void LoadQueue::discardReviewsOf(const TablePlan &edited)
{
    for (int row = 0; row < rowCount(); ++row) {
        const TablePlan &queued = entry(row).request.plan;
        if (entry(row).stage == Stage::AwaitingConsent && queued.sources == edited.sources && queued != edited)
            cancel(row);
    }
}

void LoadQueue::cancelAll()
{
    for (const EntryPointer &entry : m_entries)
        stop(*entry);
    advance();
}

void LoadQueue::retry(int row, const Fix &fix)
{
    const EntryPointer &again = m_entries[static_cast<size_t>(row)];
    if (again->stage != Stage::Ended)
        return;
    emit fixApplied(again->request.plan, fix);
    applyFix(fix, again->request.plan);
    again->request.batchId = newBatchId();
    begin(again);
    advance();
}

void LoadQueue::clearEnded()
{
    beginResetModel();
    std::erase_if(m_entries, [](const EntryPointer &entry) { return entry->stage == Stage::Ended; });
    endResetModel();
    emit changed();
}

void LoadQueue::refresh()
{
    if (!isBusy())
        m_repaint.stop();
    announceCells();
    emit changed();
}

bool landedPrices(const TableReport &report)
{
    std::vector<NamedColumn> columns;
    for (const ColumnFill &fill : fillsFromRecord(report.loads.back().formats))
        columns.push_back({fill.name, fill.type.name});
    return recognisePrices(columns).isComplete();
}

Tone toneOf(Status status)
{
    if (status == Status::Committed)
        return Tone::Good;
    if (status == Status::Failed)
        return Tone::Bad;
    return status == Status::Refused || status == Status::Running ? Tone::Warning : Tone::Muted;
}

} // namespace ingot::models
