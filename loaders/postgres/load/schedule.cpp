#include "loaders/postgres/load/schedule.h"

#include "loaders/base/parallel.h"

namespace ingot {

size_t concurrentTables()
{
    // One more than the cores, because a small load mostly waits for its commits.
    return std::min<size_t>(coreCount() + 1, 4);
}

Schedule::Ticket Schedule::add(const TablePlan &plan)
{
    const Ticket ticket = m_nextTicket++;
    m_tableOf[ticket] = plan.qualifiedName();
    m_lines[plan.qualifiedName()].insert(ticket);
    if (!isHeldBack(ticket))
        m_ready.insert(ticket);
    return ticket;
}

std::optional<Schedule::Ticket> Schedule::startNext()
{
    if (m_ready.empty() || m_running.size() >= m_limit)
        return std::nullopt;
    return *m_running.insert(m_ready.extract(m_ready.begin())).position;
}

void Schedule::finish(Ticket ticket)
{
    const bool hadItsTurn = !isHeldBack(ticket);
    const auto table = m_tableOf.extract(ticket);
    if (!table)
        return;
    m_ready.erase(ticket);
    m_running.erase(ticket);
    m_awaited.erase(ticket);
    std::set<Ticket> &line = m_lines[table.mapped()];
    line.erase(ticket);
    if (!line.empty()) {
        if (hadItsTurn)
            m_ready.insert(*line.begin());
        return;
    }
    m_lines.erase(table.mapped());
    for (auto &[waiting, tables] : m_awaited) {
        if (tables.remove(table.mapped()) && tables.isEmpty())
            m_ready.insert(waiting);
    }
}

void Schedule::putBack(Ticket ticket, const QStringList &tables)
{
    pause(ticket);
    for (const QString &table : tables) {
        if (m_lines.contains(table) && !waitsFor(table, m_tableOf.at(ticket)))
            m_awaited[ticket] += table;
    }
    if (m_awaited[ticket].isEmpty())
        resume(ticket);
}

bool Schedule::waitsFor(const QString &table, const QString &other) const
{
    QStringList reached{table};
    for (qsizetype place = 0; place < reached.size(); ++place) {
        if (const auto awaited = m_awaited.find(*m_lines.at(reached[place]).begin()); awaited != m_awaited.end())
            (reached += awaited->second.values()).removeDuplicates();
    }
    return reached.contains(other);
}

QSet<QString> Schedule::unlandedBeside(Ticket ticket) const
{
    QSet<QString> tables;
    for (const auto &[table, line] : m_lines)
        tables += table;
    tables -= m_tableOf.at(ticket);
    return tables;
}

bool Schedule::isHeldBack(Ticket ticket) const
{
    const auto table = m_tableOf.find(ticket);
    return table != m_tableOf.end() && *m_lines.at(table->second).begin() != ticket;
}

} // namespace ingot
