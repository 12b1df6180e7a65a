#include "loaders/postgres/load/guards/increment_guard.h"

#include "loaders/formats/databases/mark.h"
#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

bool isEmptied(Ledger &ledger, const TablePlan &plan)
{
    const QString target = quotedName(plan.schema, plan.table);
    return ledger.connection().run("SELECT has_table_privilege($1::text, 'SELECT')", {target}).flag(0, 0) &&
           !ledger.connection().findsRows(QStringLiteral("SELECT FROM %1 LIMIT 1").arg(target));
}

} // namespace

void IncrementGuard::findMarks(Ledger &ledger, const TablePlan &plan)
{
    const QString &column = plan.read.remote.since;
    if (column.isEmpty())
        return;
    const auto isFile = [](const SourceFile &file) { return placeOf(file.path) != Place::Database; };
    if (std::ranges::any_of(plan.sources, isFile))
        throw refusal(Tr::tr("Only a database can be asked for its new rows alone."));
    if (plan.mode() != LoadMode::Append && plan.mode() != LoadMode::Upsert) {
        throw refusal(Tr::tr("A load of only the new rows would replace all the others. Append or upsert them."),
                      {{Tr::tr("Append"), Option::Mode, "append"}});
    }
    m_last.assign(plan.sources.size(), {});
    if (ledger.connection().database()->isYetToBeCreated() || !ledger.exists())
        return;
    for (size_t index = 0; index < m_last.size(); ++index) {
        PastExtraction &last = m_last[index] =
            lastExtraction(ledger, plan.table, plan.sources[index], plan.read.remote);
        if (last.loadId == 0)
            continue;
        const bool startsOver = plan.again || isEmptied(ledger, plan);
        if (!startsOver && last.mark && matchKey(Mark::fromText(*last.mark).column) == matchKey(column))
            continue;
        last.mark.reset();
        if (!startsOver && plan.mode() == LoadMode::Append) {
            throw refusal(
                Tr::tr("%1 holds rows of %2 from load %3, which kept no mark in %4 for this address and query, so "
                       "appending would double "
                       "them. Undo that load, or upsert by a key once.")
                    .arg(plan.qualifiedName(), plan.sources[index].name(), QString::number(last.loadId), column),
                {{Tr::tr("Append anyway"), Option::Again}});
        }
    }
}

std::vector<std::optional<QString>> IncrementGuard::marks() const
{
    std::vector<std::optional<QString>> found;
    std::ranges::transform(m_last, std::back_inserter(found), &PastExtraction::mark);
    return found;
}

qint64 IncrementGuard::loadBefore(size_t source) const
{
    return source < m_last.size() && m_last[source].mark ? m_last[source].loadId : 0;
}

bool IncrementGuard::goesOn() const
{
    return std::ranges::any_of(m_last, [](const PastExtraction &last) { return last.mark.has_value(); });
}

void IncrementGuard::guard(Ledger &ledger, const TablePlan &plan, std::vector<LoadReport> &loads) const
{
    if (m_last.empty() || !ledger.exists())
        return;
    for (size_t index = 0; index < m_last.size(); ++index) {
        if (lastExtraction(ledger, plan.table, plan.sources[index], plan.read.remote).loadId != m_last[index].loadId) {
            throw refusal(Tr::tr("The loads of %1 into %2 have changed while it was read. Try again.")
                              .arg(loads[index].source, plan.qualifiedName()));
        }
    }
    for (size_t index = 0; index < m_last.size(); ++index) {
        if (LoadReport &load = loads[index]; loadBefore(index) > 0 && load.counts.records == 0) {
            load.status = Status::Skipped;
            load.messages.push_back(
                note(Tr::tr("%1 has no new rows since load %2.").arg(load.source, QString::number(loadBefore(index)))));
        }
    }
}

} // namespace ingot
