#pragma once

#include "loaders/postgres/load/schedule.h"
#include "loaders/postgres/load/table_load.h"
#include "models/connections.h"
#include "models/list_model.h"

#include <QThreadPool>
#include <QTimer>

namespace ingot::models {

/// Tables that load in the background, as a Schedule allows. A load that would change or remove rows is rehearsed
/// first, and then waits for confirm(), as do the later loads of its table.
class LoadQueue : public ListModel
{
    Q_OBJECT

public:
    enum Column { Table, Progress, Records, Speed, Duration, Detail, Action };
    enum class Stage { Rehearsing, AwaitingConsent, Loading, Ended };

    struct Entry {
        LoadRequest request;
        DatabasePointer database;
        Stage stage = Stage::Loading;
        std::shared_ptr<Job> job;
        std::optional<Stopwatch> running;
        TableReport report;
        Schedule::Ticket ticket = 0;
    };

    LoadQueue(Connections &connections, ScanCache &cache);
    ~LoadQueue() override;
    Q_DISABLE_COPY_MOVE(LoadQueue)

    const Entry &entry(int row) const { return *m_entries[static_cast<size_t>(row)]; }
    /// False while all that is left waits for consent.
    bool isBusy() const { return !m_schedule.isIdle(); }
    bool hasUnended() const { return !m_unended.empty(); }
    QString summary() const;

    /// Starts a batch. Ended entries make way for it.
    /// `neighbours` are the other open tables, whose masks may cover parts of the same files.
    void add(const std::vector<TablePlan> &tables, const std::vector<TablePlan> &neighbours = {});
    void confirm(int row);
    /// The batch's later loads of that table go with it, since they build on it.
    void cancel(int row);
    void cancelAll();
    /// Cancels what awaits consent for the same files under another plan.
    void discardReviewsOf(const TablePlan &edited);
    /// Runs an ended entry again, changed by the fix.
    void retry(int row, const Fix &fix);
    void clearEnded();
    /// Keeps files, such as restored originals, until the queue goes.
    void keepAlive(std::shared_ptr<const void> files) { m_keptAlive.push_back(std::move(files)); }

signals:
    void changed();
    void batchStarted();
    /// Nothing is running any more.
    void batchEnded(double seconds);
    /// Every rehearsal has ended, and some entries await consent.
    void consentNeeded();
    /// A guard stopped the entry, and offers ways to go on.
    void refusedWithFixes(int row);
    void landed(const ingot::TablePlan &plan);
    void refused(const ingot::TablePlan &plan);
    void fixApplied(const ingot::TablePlan &before, const ingot::Fix &fix);

private:
    size_t size() const override { return m_entries.size(); }
    QVariant cellData(const QModelIndex &index, int role) const override;

    using EntryPointer = std::shared_ptr<Entry>;

    std::vector<TablePlan> withoutThoseUnderWay(std::vector<TablePlan> tables) const;
    void begin(const EntryPointer &entry);
    void proceedToLoad(Entry &entry);
    void stop(Entry &entry);
    void end(Entry &entry);
    void advance();
    void start(const EntryPointer &entry);
    void finish(const EntryPointer &entry, TableReport report);
    void refresh();
    bool isReadyForReview() const;

    Connections &m_connections;
    ScanCache &m_cache;
    std::vector<EntryPointer> m_entries;
    Schedule m_schedule;
    std::map<Schedule::Ticket, EntryPointer> m_unended;
    std::vector<std::shared_ptr<const void>> m_keptAlive;
    Stopwatch m_batchWatch;
    double m_batchSeconds = 0;
    QTimer m_repaint;
    QTimer m_announcement;
    QThreadPool m_pool;
};

/// Whether the table has the columns of a price history, by what the load recorded.
bool landedPrices(const TableReport &report);
Tone toneOf(Status status);

} // namespace ingot::models
