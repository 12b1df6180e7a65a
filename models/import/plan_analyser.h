#pragma once

#include "models/connections.h"
#include "models/import/analysis.h"
#include "models/import/plan_document.h"

namespace ingot::models {

/// Follows a document's current table in the background. It looks the target up, scans the files, maps their columns,
/// and offers the document keys for an upsert.
class PlanAnalyser : public QObject
{
    Q_OBJECT

public:
    PlanAnalyser(PlanDocument &document, const Connections &connections, ScanCache &cache, Notices &notices);

    /// Null until the first result. It may lag behind the plan.
    const AnalysisPointer &analysis() const { return m_analysis; }
    /// From 0 to 1 while the current table's files are being scanned.
    std::optional<double> scanProgress() const { return m_scan.progress(); }
    /// The names of the columns that would land.
    QStringList columnNames() const;
    /// Whether the current table is an upsert whose key may yet be suggested.
    bool awaitsKey() const;

    /// Drops what is known of the files, because they may have changed.
    void forget();
    /// For when something outside the plan has changed, such as the mask key.
    void reread();

signals:
    void analysisChanged();
    void scanStarted();
    /// An analysis or a search for keys has ended, with or without a result.
    void stepEnded();

private:
    void followCurrent();
    void lookUp();
    void stopFetching();
    void analyse();
    void analyseWholeFiles();
    void publish(Result<AnalysisPointer> result);
    void suggestKeys();

    PlanDocument &m_document;
    const Connections &m_connections;
    ScanCache &m_cache;
    Notices &m_notices;
    TargetLookup m_target;
    AnalysisPointer m_analysis;
    Scans m_keyScans;
    TablePlan m_scanningFor;
    Task m_lookup;
    Task m_glance;
    Task m_scan;
    Task m_keys;
};

} // namespace ingot::models
