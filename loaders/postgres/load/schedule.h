#pragma once

#include "loaders/plan/plan.h"

#include <set>

namespace ingot {

/// How many tables load at once.
size_t concurrentTables();

/// Says which loads may start: only so many at once, and those of one table in the order in which they were added.
/// It runs nothing itself, and is for one thread at a time.
class Schedule
{
public:
    /// Counts the added loads, from 0.
    using Ticket = size_t;

    explicit Schedule(size_t limit = concurrentTables()) : m_limit(limit) {}

    Ticket add(const TablePlan &plan);
    /// The earliest load that may start now, which from here on counts as running.
    std::optional<Ticket> startNext();
    /// The load stops running, but keeps the later ones of its table waiting.
    void pause(Ticket ticket) { m_running.erase(ticket); }
    /// A paused load may start again.
    void resume(Ticket ticket) { m_ready.insert(ticket); }
    /// The load stops running, and may start again once those tables have no load left. It does not wait for one that
    /// waits for it in turn.
    void putBack(Ticket ticket, const QStringList &tables);
    /// The other tables that still have a load.
    QSet<QString> unlandedBeside(Ticket ticket) const;
    /// Also for a load that never started.
    void finish(Ticket ticket);

    bool isRunning(Ticket ticket) const { return m_running.contains(ticket); }
    /// Whether an earlier load of its table has yet to finish.
    bool isHeldBack(Ticket ticket) const;
    /// Nothing runs, and nothing may start.
    bool isIdle() const { return m_running.empty() && m_ready.empty(); }

private:
    bool waitsFor(const QString &table, const QString &other) const;

    size_t m_limit;
    Ticket m_nextTicket = 0;
    std::map<Ticket, QString> m_tableOf;
    std::map<QString, std::set<Ticket>> m_lines; ///< The unfinished loads of each table.
    std::set<Ticket> m_ready;
    std::set<Ticket> m_running;
    std::map<Ticket, QSet<QString>> m_awaited;
};

} // namespace ingot
