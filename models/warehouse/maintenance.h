#pragma once

#include "loaders/postgres/upkeep/table_admin.h"
#include "loaders/postgres/upkeep/undo.h"
#include "models/warehouse/catalog_table.h"
#include "models/workbench.h"

namespace ingot::models {

/// Verifies, undoes and replays loads, and changes Ingot's tables, in the background and one at a time.
class Maintenance : public QObject
{
    Q_OBJECT

public:
    explicit Maintenance(Workbench &workbench) : m_workbench(workbench) {}

    bool isBusy() const { return m_task.isRunning(); }

    void verify(const LoadReport &load);
    void undo(const LoadReport &load, LaterEdits edits);
    /// Queues it like any other load.
    void replay(const LoadReport &load);

    /// Calls `described` with what a drop would take, in words.
    void describeDrop(const QString &schema, const QString &table,
                      const std::function<void(const QString &)> &described);
    /// `outcome` is what to say once `change` has committed.
    void changeTable(const QString &schema, const QString &table, const std::function<void(TableAdmin &)> &change,
                     const QString &outcome);

    /// If a few values do not fit, `mayRescue` is asked, with the reason in words.
    void rebuild(const CatalogTable &table, const std::map<QString, QString> &types,
                 const std::function<bool(const QString &)> &mayRescue, Unfit unfit = Unfit::Refuse);
    void undoRebuild(const CatalogTable &table);
    void saveFiles(const QString &schema, const QString &table, const QString &folder);

    void exportToLake(const QString &schema, const QString &table, const QString &folder);

signals:
    void busyChanged();
    void finished(const ingot::Message &outcome);

private:
    template<typename Work, typename Done>
    void run(const QString &schema, Work work, Done done);
    void announce(const QString &outcome);

    Workbench &m_workbench;
    Task m_task;
};

} // namespace ingot::models
