#include "models/checks/reviewer.h"

#include "loaders/base/host.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

/// Beyond this, checks are proposed only when the user asks, since that reads every record several times.
constexpr qint64 mostBytesDiscovered = 64 << 20;

/// Only what decides how the files read and which columns they have.
TablePlan planToDiscover(const TableReview &review)
{
    const TablePlan plan = withTableRules(review.plan, review.rules);
    return {.sources = plan.sources,
            .schema = plan.schema,
            .table = plan.table,
            .read = plan.read,
            .typing = plan.typing,
            .columns = plan.columns};
}

/// The window must stay quick while this reads.
auto atLowPriority(const auto &work)
{
    decltype(work()) result;
    host::runAtLowPriority([&] { result = work(); });
    return result;
}

} // namespace

Reviewer::Reviewer(ImportSession &session, const Connections &connections, ScanCache &cache, const LoadQueue &queue)
    : m_session(session), m_connections(connections), m_cache(cache), m_queue(queue)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    const auto stop = [this] {
        m_pause.stop();
        m_reviewing.cancel();
        m_discovering.cancel();
    };
    const auto forget = [this, stop] {
        stop();
        m_reviews.clear();
        m_pause.start();
        publish();
    };
    connect(&m_pause, &QTimer::timeout, this, [this] { start(Effort::Modest); });
    connect(&session.analyser, &PlanAnalyser::analysisChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&session.document, &PlanDocument::planEdited, this, [this] {
        m_pause.start();
        publish();
    });
    connect(&session.document, &PlanDocument::sourcesChanged, this, [this, forget] {
        m_discovery = std::make_shared<Discovery>();
        forget();
    });
    connect(&connections, &Connections::contentChanged, this, forget);
    connect(&connections, &Connections::databaseChanged, this, forget);
    connect(&queue, &LoadQueue::batchStarted, this, stop);
    connect(&queue, &LoadQueue::batchEnded, &m_pause, qOverload<>(&QTimer::start));
    connect(&checks, &CheckList::chosen, this, &Reviewer::choose);
}

void Reviewer::reviewThoroughly()
{
    start(Effort::Thorough);
}

void Reviewer::start(Effort effort)
{
    m_pause.stop();
    const AnalysisPointer &analysis = m_session.analyser.analysis();
    // Starting over would throw away the round trips that have been made for the same plans.
    m_startsAgain =
        effort == Effort::Modest && m_reviewing.isRunning() && m_underReview == m_session.document.plan().tables;
    // The analysis of the file on show comes first, and its end starts this again. A transfer that failed or was
    // cancelled is not tried again here.
    if (!m_startsAgain && analysis && (analysis->mapping ? analysis->complete : !isRemote(analysis->plan)) &&
        !m_queue.isBusy()) {
        m_underReview = m_session.document.plan().tables;
        m_discovering.cancel();
        m_reviewing.start(
            [this, plans = m_underReview, current = m_session.document.current().table, known = m_reviews, effort,
             pool = m_connections.pool()](Job &job) {
                return atLowPriority([&] { return reviewTables(plans, current, known, effort, *pool, m_cache, job); });
            },
            [this, effort](std::vector<TableReview> reviews) {
                m_reviews = std::move(reviews);
                discover(effort);
                if (m_startsAgain && effort == Effort::Modest)
                    m_pause.start();
                publish();
            },
            [this](const Message & /*cancelled*/) { publish(); });
    }
    publish();
}

void Reviewer::discover(Effort effort)
{
    Plan plan;
    qint64 bytes = 0;
    for (const TableReview &review : m_reviews) {
        if (!review.types.empty()) {
            plan.tables.push_back(planToDiscover(review));
            bytes += review.bytes;
        }
    }
    const bool isKnown = plan.tables == m_discovery->plan.tables;
    m_hasSkippedDiscovery = !isKnown && effort == Effort::Modest && bytes > mostBytesDiscovered;
    if (isKnown || m_hasSkippedDiscovery)
        return;
    m_discovering.start(
        [this, plan](Job &job) {
            return atLowPriority(
                [&] { return std::make_shared<const Discovery>(discoverTables(plan, &m_cache, job)); });
        },
        [this](const Result<std::shared_ptr<const Discovery>> &found) {
            // A file that cannot be read any more is a finding of its analysis.
            m_discovery = found.index() == 0 ? std::get<0>(found) : std::make_shared<Discovery>();
            publish();
        });
}

const TableReview *Reviewer::reviewOf(size_t table) const
{
    const std::vector<TablePlan> &plans = m_session.document.plan().tables;
    return table < std::min(plans.size(), m_reviews.size()) && m_reviews[table].plan == plans[table] ? &m_reviews[table]
                                                                                                     : nullptr;
}

bool Reviewer::isPartial() const
{
    return !isBusy() && std::ranges::any_of(m_reviews, [this](const TableReview &review) {
        return review.isPartial || (m_hasSkippedDiscovery && review.checks.empty());
    });
}

std::optional<size_t> Reviewer::feedOf(size_t table) const
{
    if (table >= m_reviews.size())
        return std::nullopt;
    const std::vector<TablePlan> &discovered = m_discovery->plan.tables;
    const TablePlan wanted = planToDiscover({m_session.document.plan().tables[table], m_reviews[table].rules});
    const auto found = std::ranges::find(discovered, wanted);
    return found == discovered.end() ? std::nullopt : std::optional(static_cast<size_t>(found - discovered.begin()));
}

Messages Reviewer::notesOn(size_t table) const
{
    const std::optional<size_t> feed = feedOf(table);
    return feed ? models::notesOn(*m_discovery, *feed) : Messages();
}

Proposals Reviewer::proposalsFor(size_t table) const
{
    const std::optional<size_t> feed = feedOf(table);
    if (!feed)
        return {};
    const std::vector<DiscoveredColumn> &columns = m_discovery->feeds[*feed].columns;
    const QStringList names = textsOf(columns, [](const DiscoveredColumn &column) { return column.summary.name; });
    // A table that exists may have other names and types than a new one would get.
    const auto landsAlike = [&](const QString &name) {
        const auto landing = m_reviews[table].types.find(name);
        const SqlType &found = columns.at(static_cast<size_t>(names.indexOf(name))).summary.type;
        return landing != m_reviews[table].types.end() && landing->second.isNumber() == found.isNumber() &&
               landing->second.isTemporal() == found.isTemporal();
    };
    Proposals proposals = m_discovery->feeds[*feed].proposals;
    std::erase_if(proposals, [&](const Proposal &proposal) {
        return !std::ranges::all_of(Rule(proposal.rule, names).columns(), landsAlike);
    });
    return proposals;
}

Proposals Reviewer::openProposals() const
{
    Proposals all;
    for (size_t table = 0; table < m_reviews.size(); ++table) {
        if (const TableReview *review = reviewOf(table); review && review->checks.empty())
            std::ranges::move(proposalsFor(table), std::back_inserter(all));
    }
    return all;
}

void Reviewer::acceptProposals()
{
    std::vector<Proposals> accepted;
    for (size_t table = 0; table < m_session.document.plan().tables.size(); ++table)
        accepted.push_back(reviewOf(table) && reviewOf(table)->checks.empty() ? proposalsFor(table) : Proposals());
    m_session.document.editAll([&](size_t table, TablePlan &plan) {
        for (const Proposal &proposal : accepted[table])
            ingot::addCheck(plan.checks, {proposal.rule});
    });
}

std::optional<Message> Reviewer::addCheck(const QString &rule)
{
    const Result<Rule> parsed = attempt([&] { return Rule(rule.trimmed()); });
    if (const auto *mistake = std::get_if<Message>(&parsed))
        return *mistake;
    m_session.document.edit([&](TablePlan &plan) { ingot::addCheck(plan.checks, {rule.trimmed()}); });
    return std::nullopt;
}

std::vector<std::pair<QString, QString>> Reviewer::commonChecksFor(const QString &key) const
{
    const AnalysisPointer &analysis = m_session.analyser.analysis();
    const MappedColumn *column =
        analysis && analysis->mapping ? itemWith(analysis->mapping->columns, &MappedColumn::key, key) : nullptr;
    if (!column || !column->included)
        return {};
    return commonChecks(column->name, column->type,
                        analysis->complete ? codesOf(*analysis->mapping, *column) : QStringList());
}

void Reviewer::choose(const CheckList::Entry &entry)
{
    const Checks &standing = m_reviews[entry.table].rules.checks;
    const QString &rule = entry.check.rule;
    m_session.document.editAll([&](size_t table, TablePlan &plan) {
        if (table != entry.table)
            return;
        removeCheck(plan.checks, rule);
        plan.waivers.uncheck.removeAll(rule);
        const bool standsSo = entry.isAccepted && std::ranges::count(standing, entry.check) > 0;
        if (hasRule(standing, rule) && !standsSo)
            plan.waivers.uncheck += rule;
        if (entry.isAccepted && !standsSo)
            plan.checks.push_back(entry.check);
    });
}

void Reviewer::publish()
{
    std::vector<CheckList::Entry> entries;
    const std::vector<TablePlan> &plans = m_session.document.plan().tables;
    for (size_t table = 0; table < std::min(plans.size(), m_reviews.size()); ++table) {
        Checks wanted = m_reviews[table].rules.checks;
        for (const QString &rule : plans[table].waivers.uncheck)
            removeCheck(wanted, rule);
        const Proposals proposals = proposalsFor(table);
        Checks listed = m_reviews[table].rules.checks;
        for (const Proposal &proposal : proposals)
            ingot::addCheck(listed, {proposal.rule});
        for (const Check &check : plans[table].checks) {
            ingot::addCheck(wanted, check);
            ingot::addCheck(listed, check);
        }
        for (const Check &check : listed) {
            const auto isIt = [&](const Check &other) { return isSameRule(other.rule, check.rule); };
            const auto accepted = std::ranges::find_if(wanted, isIt);
            const CheckResults &results = m_reviews[table].results;
            const auto result = std::ranges::find_if(results, isIt, &CheckResult::check);
            const Proposal *proposal = itemWith(proposals, &Proposal::rule, check.rule);
            entries.push_back({table, plans[table].table, accepted == wanted.end() ? Check{check.rule} : *accepted,
                               accepted != wanted.end(),
                               result != results.end() && !(result->isPutOff && proposal) ? outcomeCell(*result)
                               : proposal                                                 ? outcomeCell(*proposal)
                                                                                          : TextCell()});
        }
    }
    checks.showEntries(std::move(entries));
    emit changed();
}

} // namespace ingot::models
