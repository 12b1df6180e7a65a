#pragma once

#include "models/import/plan_analyser.h"
#include "models/remote/remote_source.h"

namespace ingot::models {

/// Joins the Import page's document to the world. It finds files for it, and recalls what their last loads chose.
class ImportSession : public QObject
{
    Q_OBJECT

public:
    ImportSession(const Connections &connections, ScanCache &cache, Notices &notices, QString schema);

    const QString &schema() const { return m_schema; }

    /// Adds files, folders, file patterns, addresses or recipes to what is open.
    void open(const QStringList &paths);
    /// What is open of it already takes over its login, its headers and its query.
    void openRemote(const RemoteChoice &choice);
    void openSampleData();
    /// Cells as a spreadsheet copies them. They are kept as a file, so that their load can be verified.
    void openCells(const QString &text);
    /// Replaces the open files that match with one table, whose columns are filled from their names.
    void usePattern(const QString &pattern);
    /// Says in a notice if the mode went to several tables.
    void chooseMode(LoadMode mode);
    /// Calls `action` once earlier choices and the suggested key are known, so that a quick click loads what a slow
    /// one would.
    void whenSettled(std::function<void()> action);

    PlanDocument document;
    PlanAnalyser analyser;

signals:
    void openingStarted();
    /// The path holds no secret.
    void opened(const QString &path);

private:
    void openPlan(std::function<Plan()> find, void (PlanDocument::*take)(Plan) = &PlanDocument::addFiles);
    void recallChoices(const std::vector<TablePlan> &tables);
    void runWaiting();

    const Connections &m_connections;
    Notices &m_notices;
    QString m_schema;
    std::vector<TablePlan> m_recalling;
    std::vector<std::function<void()>> m_waiting;
    std::list<Task> m_openings;
    Task m_recall;
};

} // namespace ingot::models
