#pragma once

#include "loaders/discovery/discovery.h"
#include "loaders/discovery/evidence.h"
#include "models/checks/check_list.h"
#include "models/text_table_model.h"
#include "models/workbench.h"

namespace ingot::models {

/// The folder that the Discover page shows, and the masks and answers that the user adds.
class DiscoverySession : public QObject
{
    Q_OBJECT

public:
    enum PersonalColumn { PersonalFeed, PersonalName, PersonalKind, PersonalMask, MaskHash, MaskRedact, MaskDrop };

    explicit DiscoverySession(Workbench &workbench);

    /// A whole database is met here first. It goes by the names, and reads nothing.
    static bool namesDatabases(const QStringList &paths);
    /// Folders, files, archives or recipes.
    void open(const QStringList &paths);
    void open(const RemoteChoice &choice);
    /// The files that the Import page has open.
    void openImports();
    void cancel();

    /// From 0 to 1 while it is reading.
    std::optional<double> progress() const { return m_reading.progress(); }
    const Discovery &discovery() const { return m_discovery; }
    const std::optional<Message> &problem() const { return m_problem; }

    /// Sets the mask that a cell of `personal` stands for, or takes it off again.
    void toggleMask(const QModelIndex &index);
    /// These look for the records behind a count, and emit evidenceFound(). The rows are those of `keys` and `joins`.
    void findValues(int feed, const ValueRange &range);
    void findRepeats(int row);
    void findOrphans(int row);

    void acceptAllChecks();
    /// Every column of every feed, as `table.column`.
    QStringList columnNames() const;
    /// The two count among columnNames(). Says in a notice how well they join.
    void addJoin(int from, int to);
    void answer(const QString &system, const QString &question, const QString &text);
    /// A sentence for each of the system's feeds; none until the answers allow it.
    std::vector<std::pair<QString, QString>> modeAdvice(const QString &system) const;
    void saveReport(const QString &path);

    TextTableModel inventory;
    TextTableModel keys;
    TextTableModel joins;
    TextTableModel personal;
    CheckList checks;

signals:
    void changed();
    void evidenceFound(const QString &title, const ingot::Evidence &evidence);

private:
    void read(const QString &title, std::function<Plan()> find);
    void show(Discovery discovery);
    void showJoins();
    void showChecks();
    void findEvidence(const QString &title, const std::function<Evidence(const Discovery &, Job &)> &find);
    std::vector<ColumnPlace> columnPlaces() const;
    TextTableModel::Line personalLine(ColumnPlace place) const;

    Workbench &m_workbench;
    Discovery m_discovery;
    std::vector<ColumnPlace> m_personal;
    std::optional<Message> m_problem;
    Task m_reading;
    Task m_joining;
    Task m_finding;
};

} // namespace ingot::models
