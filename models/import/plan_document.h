#pragma once

#include "loaders/plan/options.h"

#include <QObject>
#include <QSet>

#include <span>

namespace ingot::models {

/// Names an open table for as long as it is open, whatever is edited, opened or closed meanwhile. None is used twice.
enum class TableId : quint64 {};

/// Where a file is in a plan.
struct FilePlace {
    size_t table = 0;
    size_t source = 0;

    bool operator==(const FilePlace &) const = default;
};

QSet<QString> sourceIdsOf(std::span<const TablePlan> tables);

/// The plan that the Import page edits, with the file on show and the history of edits. It reads no file and no
/// database, and belongs to the window's thread.
class PlanDocument : public QObject
{
    Q_OBJECT

public:
    const Plan &plan() const { return m_now.plan; }
    const std::vector<TableId> &tableIds() const { return m_now.ids; }
    /// The plans of those tables that are still open, in the plan's order.
    std::vector<TablePlan> plansOf(const std::vector<TableId> &tables) const;
    FilePlace current() const { return m_now.current; }
    /// Null while nothing is open.
    const TablePlan *currentPlan() const;
    const std::vector<QStringList> &suggestedKeys() const { return m_suggestedKeys; }

    /// Files that are open already keep their edits, and new files for an open table join it.
    void addFiles(Plan found);
    /// The same. A source that is open with another login, other headers or another query takes over those.
    void addRemote(Plan found);
    /// The recipe's tables stay as it states them, even where it names one twice.
    void addRecipe(Plan recipe);
    /// Gives the open files that are not tabular a table, in which each file is a row.
    void planDocuments(const QString &schema);
    /// Adds tables whose choices stand as they are, whatever their last load chose.
    void recover(Plan recovered);
    /// The same, in place of all that is open.
    void show(Plan shown);
    void close(const QStringList &files);
    void select(FilePlace place);
    void setSelectedTables(std::vector<TableId> tables) { m_selected = std::move(tables); }

    /// Changes the current table's plan.
    void edit(const std::function<void(TablePlan &)> &change);
    /// The same for all tables in one step. `change` also gets each one's place.
    void editAll(const std::function<void(size_t, TablePlan &)> &change);
    /// Append and Replace need no column, so they also go to the other selected tables. Returns whether they did.
    bool chooseMode(LoadMode mode);
    /// Sends the current table's files to another table, together with any that go there already.
    void setTarget(const QString &schema, const QString &table);
    /// The four edits above can be undone until the open files change.
    bool canUndo() const { return !m_earlier.empty(); }
    bool canRedo() const { return !m_later.empty(); }
    void undo() { step(m_earlier, m_later); }
    void redo() { step(m_later, m_earlier); }

    /// Sets a column's mask wherever these files are open, or get opened later.
    void maskFiles(const std::vector<SourceFile> &files, const QString &column, Mask mask);
    /// Each table that still equals the first plan of a pair becomes the second.
    void adoptChoices(const std::vector<std::pair<TablePlan, TablePlan>> &replacements);
    /// If the current table has no key, it takes the first of these.
    void offerKeys(std::vector<QStringList> keys);
    /// Repeats on the open plan a fix that was applied to a queued copy of it.
    void applyFixFor(const TablePlan &queued, const Fix &fix);
    /// From now on, a new file for that table replaces these instead of joining them.
    void noteLoaded(const TablePlan &plan);
    void dropWaivers();

signals:
    void sourcesChanged();
    void currentChanged();
    void planEdited();
    void suggestedKeysChanged();
    /// These tables are new to the plan, or have a new target.
    void targetsChosen(const std::vector<ingot::TablePlan> &tables);

private:
    /// What Undo and Redo restore. The vectors have an entry for each table of the plan.
    struct State {
        Plan plan;
        std::vector<TableId> ids;
        std::vector<std::shared_ptr<const TablePlan>> asOpened;
        FilePlace current;
    };

    std::vector<TablePlan> &tables() { return m_now.plan.tables; }
    std::optional<FilePlace> placeOf(const SourceFile &file) const;
    bool hasOpened(const TablePlan &table) const;
    void addTables(Plan added);
    void removeTables(const std::function<bool(const TablePlan &)> &isUnwanted);
    void removeTable(size_t place);
    void removeFiles(const QSet<QString> &files);
    void regroup(TablePlan &table);
    void makeWayFor(const TablePlan &table);
    void showOpened(const std::optional<SourceFile> &first, const std::vector<TablePlan> &fresh);
    void addMasksOfFiles();
    void noteEdit(State before);
    void forgetHistory();
    void step(std::vector<State> &from, std::vector<State> &to);

    State m_now;
    std::vector<State> m_earlier;
    std::vector<State> m_later;
    std::vector<TableId> m_selected;
    std::vector<QStringList> m_suggestedKeys;
    QSet<QString> m_loaded;
    std::map<QString, Privacy> m_masksByFile;
};

} // namespace ingot::models
