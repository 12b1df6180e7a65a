#include "models/import/plan_analyser.h"

#include "loaders/mapping/key_suggestion.h"
#include "models/tr.h"
#include "models/transfers.h"

namespace ingot::models {
namespace {

bool readsSameFiles(const TablePlan &left, const TablePlan &right)
{
    return left.sources == right.sources && left.read == right.read;
}

} // namespace

PlanAnalyser::PlanAnalyser(PlanDocument &document, const Connections &connections, ScanCache &cache, Notices &notices)
    : m_document(document), m_connections(connections), m_cache(cache), m_notices(notices)
{
    connect(&document, &PlanDocument::currentChanged, this, &PlanAnalyser::followCurrent);
    connect(&document, &PlanDocument::planEdited, this, &PlanAnalyser::analyse);
    connect(&transfers(), &Transfers::cancelled, this, &PlanAnalyser::stopFetching);
    connect(&connections, &Connections::contentChanged, this, &PlanAnalyser::lookUp);
    connect(&connections, &Connections::databaseChanged, this, [this] {
        m_target = {};
        lookUp();
    });
}

QStringList PlanAnalyser::columnNames() const
{
    QStringList names;
    if (!m_analysis || !m_analysis->mapping)
        return names;
    for (const MappedColumn &column : m_analysis->mapping->columns) {
        if (column.included)
            names += column.name;
    }
    return names;
}

bool PlanAnalyser::awaitsKey() const
{
    const TablePlan *plan = m_document.currentPlan();
    return plan && plan->mode() == LoadMode::Upsert && plan->key.isEmpty() &&
           (m_glance.isRunning() || m_scan.isRunning() || m_keys.isRunning());
}

void PlanAnalyser::forget()
{
    m_analysis = nullptr;
    m_scan.cancel();
}

void PlanAnalyser::reread()
{
    forget();
    analyse();
}

void PlanAnalyser::followCurrent()
{
    m_keyScans.clear();
    m_keys.cancel();
    if (!m_document.currentPlan()) {
        m_glance.cancel();
        m_scan.cancel();
        publish(AnalysisPointer());
        return;
    }
    if (m_target.table != m_document.currentPlan()->qualifiedName())
        lookUp();
    analyse();
}

void PlanAnalyser::lookUp()
{
    if (!m_document.currentPlan())
        return;
    m_lookup.start([pool = m_connections.pool(),
                    plan = *m_document.currentPlan()](Job &job) { return lookUpTarget(*pool, plan, job); },
                   [this](TargetLookup target) {
                       m_target = std::move(target);
                       analyse();
                   },
                   m_notices.poster());
}

/// Each of its steps would start the transfer again.
void PlanAnalyser::stopFetching()
{
    const TablePlan *plan = m_document.currentPlan();
    if (!plan || !isRemote(*plan) || !(m_glance.isRunning() || m_scan.isRunning()))
        return;
    for (Task *task : {&m_lookup, &m_glance, &m_scan})
        task->cancel();
    publish(std::make_shared<const Analysis>(Analysis{.plan = *plan,
                                                      .source = m_document.current().source,
                                                      .findings = {error(Tr::tr("Cancelled. Nothing was changed."))}}));
}

void PlanAnalyser::analyse()
{
    if (!m_document.currentPlan())
        return;
    const TablePlan plan = withTableRules(*m_document.currentPlan(), m_target.rulesFor(*m_document.currentPlan()));
    if (m_analysis && m_analysis->complete && readsSameFiles(m_analysis->plan, plan)) {
        m_scan.cancel();
        analyseWholeFiles();
        return;
    }
    m_glance.start([this, plan = *m_document.currentPlan(), source = m_document.current().source,
                    target = m_target](Job &) { return analyseQuickly(plan, source, target, m_cache); },
                   std::bind_front(&PlanAnalyser::publish, this));
    // An edit that does not change how the files read must not restart their scan.
    if (m_scan.isRunning() && readsSameFiles(m_scanningFor, plan))
        return;
    m_scanningFor = plan;
    m_scan.start(
        [this, plan](Job &job) {
            // The scan takes every core, so it yields to the window, which paints the first rows meanwhile.
            host::runAtLowPriority([&] { m_cache.scanAll(plan, job); });
            return true;
        },
        [this](const Result<bool> & /*scanned*/) { analyseWholeFiles(); });
    emit scanStarted();
}

void PlanAnalyser::analyseWholeFiles()
{
    m_glance.start([this, plan = *m_document.currentPlan(), source = m_document.current().source,
                    target = m_target](Job &job) { return analyseFully(plan, source, target, m_cache, job); },
                   std::bind_front(&PlanAnalyser::publish, this));
}

void PlanAnalyser::publish(Result<AnalysisPointer> result)
{
    if (const auto *problem = std::get_if<Message>(&result)) {
        m_notices.post(*problem);
    } else {
        m_analysis = std::get<AnalysisPointer>(std::move(result));
        emit analysisChanged();
        suggestKeys();
    }
    emit stepEnded();
}

void PlanAnalyser::suggestKeys()
{
    const bool wanted =
        m_analysis && m_analysis->complete && m_analysis->mapping && m_analysis->plan.mode() == LoadMode::Upsert;
    if (!wanted || m_analysis->mapping->scans == m_keyScans)
        return;
    m_keyScans = m_analysis->mapping->scans;
    m_keys.start([analysis = m_analysis](Job &job) { return ingot::suggestKeys(analysis->mapping.value(), job); },
                 [this](const Result<std::vector<QStringList>> &keys) {
                     if (const auto *problem = std::get_if<Message>(&keys))
                         m_notices.post(*problem);
                     else
                         m_document.offerKeys(std::get<0>(keys));
                     emit stepEnded();
                 });
}

} // namespace ingot::models
