#include "loaders/postgres/load/guards/repeat_guard.h"

#include "loaders/formats/parts/dated_files.h"
#include "loaders/formats/parts/file_roles.h"
#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/plan/partitions.h"
#include "loaders/postgres/ledger/group_rows.h"
#include "loaders/sources/file_tree.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

enum class RowsLeft { None, Some, All };

/// How much of what earlier loads wrote is still in the table.
class RemainingRows
{
public:
    RemainingRows(Ledger &ledger, const TablePlan &plan, const TableInfo &table, const std::vector<LoadReport> &earlier)
        : m_ledger(ledger), m_table(table), m_target(quotedName(plan.schema, plan.table))
    {
        if (!table.readable || !table.column("_load_id"))
            return;
        const Rows counts =
            ledger.connection().run(QStringLiteral("SELECT _load_id, count(*) FROM %1 WHERE %2 GROUP BY 1")
                                        .arg(m_target, hasLoadIdOf(earlier)));
        for (int row = 0; row < counts.size(); ++row)
            m_rowsByLoad[counts.number(row, 0)] = counts.number(row, 1);
    }

    RowsLeft of(const LoadReport &load)
    {
        if (!m_table.readable)
            return RowsLeft::All;
        if (m_table.column("_load_id"))
            return judge(m_rowsByLoad[load.loadId], load.counts.landed());
        if (!m_byGroup.contains(load.groupId))
            m_byGroup[load.groupId] = ofGroup(load);
        return m_byGroup[load.groupId];
    }

private:
    static RowsLeft judge(qint64 standing, qint64 written)
    {
        return standing == 0 ? RowsLeft::None : standing < written ? RowsLeft::Some : RowsLeft::All;
    }

    RowsLeft ofGroup(const LoadReport &load)
    {
        if (std::ranges::count(m_ledger.select(loads::publishedAfter(load)), LoadMode::Replace, &LoadReport::mode) > 0)
            return RowsLeft::None;
        // With nothing to tell its rows by, a table that holds enough rows is taken to hold them.
        const QString rows = rowsOfLoads(m_ledger, m_table, {&load, 1});
        const qint64 written = load.changes.writtenRows.value_or(load.counts.landed());
        const QString found = QStringLiteral("(SELECT FROM %1 t WHERE %2 LIMIT %3) s")
                                  .arg(m_target, rows.isEmpty() ? "true" : rows, QString::number(written));
        return judge(m_ledger.connection().count(found), written);
    }

    Ledger &m_ledger;
    const TableInfo &m_table;
    QString m_target;
    std::map<qint64, qint64> m_rowsByLoad;
    std::map<qint64, RowsLeft> m_byGroup;
};

/// The hash of an earlier release took the recipe's wording into account, so it is worked out anew.
bool readsTheSame(const LoadReport &before, const LoadReport &load)
{
    if (before.sha256 != load.sha256 || before.reading["companions"] != load.reading["companions"])
        return false;
    if (before.planHash == load.planHash)
        return true;
    const TablePlan plan = planOf(before);
    return planHashOf(plan, plan.sources.front()) == load.planHash;
}

const QStringList packedEndings{"", ".gz", ".zst", ".bz2", ".xz"};

/// A file is still the same delivery once it is compressed.
QString unpackedName(const QString &source)
{
    return packedEndings.contains(u'.' + source.section(u'.', -1)) ? source.section(u'.', 0, -2) : source;
}

/// The same table of a file lands whether it is named, or taken as the largest.
QString nameWithoutPart(const LoadReport &load)
{
    const QString ending = u':' + load.reading["part"].toString();
    return unpackedName(load.source.chopped(ending.size() > 1 && load.source.endsWith(ending) ? ending.size() : 0));
}

bool areOtherParts(const LoadReport &left, const LoadReport &right)
{
    return left.reading.contains("part") && right.reading.contains("part") &&
           left.reading["part"] != right.reading["part"];
}

void markSkipped(LoadReport &load, const LoadReport &earlier)
{
    load.status = Status::Skipped;
    load.counts.excluded = 0;
    load.messages = {
        note(Tr::tr("%1 already stands in the table, from load %2.").arg(load.source, QString::number(earlier.loadId)),
             {{Tr::tr("Land it again"), Option::Again}})};
}

Failure doubling(const QString &text, const Setting &appendAnyway)
{
    return refusal(text, {Fix(Tr::tr("Replace the table"), Option::Mode, "replace"),
                          Fix(Tr::tr("Append anyway"), appendAnyway.option, appendAnyway.value)});
}

/// For a file that has landed before, and of which some rows are left.
void skipOrRefuse(const TablePlan &plan, bool changesRules, LoadReport &load, const LoadReport &same, RowsLeft left)
{
    const bool hadOtherRules = changesRules || same.counts.excluded != load.counts.excluded;
    if (hadOtherRules || left != RowsLeft::All) {
        const QString text =
            hadOtherRules
                ? Tr::tr("%1 stands in %2 under other masks or another scope, from load %3, and appending it would "
                         "double its rows.")
                : Tr::tr("Some rows of %1 still stand in %2, from load %3, and appending it would double them.");
        throw doubling(text.arg(load.source, plan.qualifiedName(), QString::number(same.loadId)), {Option::Again});
    }
    markSkipped(load, same);
}

/// Spark and its like give a folder's pieces new names each time that they write it.
void guardAgainstRewrittenPieces(Ledger &ledger, const TablePlan &plan, const TableInfo &table,
                                 const std::vector<LoadReport> &loads)
{
    QSet<QString> folders;
    for (const LoadReport &load : loads) {
        const QString folder = folderOf(load.sourcePath);
        if (isNumberedPiece(leafNameOf(load.sourcePath)) || isPartitionFolder(leafNameOf(folder)))
            folders.insert(folder);
    }
    if (folders.isEmpty() || plan.again || plan.chosenMode)
        return;
    std::vector<LoadReport> gone = ledger.select(
        loads::committedTo(plan.schema, plan.table, loads::Since::LastReplace, std::numeric_limits<int>::max()));
    std::erase_if(gone, [&](const LoadReport &before) {
        return !folders.contains(folderOf(before.sourcePath)) || kindOf(before.sourcePath) != PathKind::Missing;
    });
    if (gone.empty())
        return;
    RemainingRows rows(ledger, plan, table, gone);
    for (const LoadReport &before : gone) {
        if (rows.of(before) != RowsLeft::None) {
            throw doubling(
                Tr::tr("%1 holds the rows of %2 (load %3), which is gone from its folder. If that was written "
                       "anew, appending would double them.")
                    .arg(plan.qualifiedName(), before.source, QString::number(before.loadId)),
                {Option::Mode, "append"});
        }
    }
}

} // namespace

void guardAgainstRepeats(Ledger &ledger, const TablePlan &plan, bool changesRules, const TableInfo &table,
                         std::vector<LoadReport> &loads)
{
    guardAgainstRewrittenPieces(ledger, plan, table, loads);
    QStringList names;
    for (const LoadReport &load : loads) {
        for (const QString &ending : packedEndings) {
            names += nameWithoutPart(load) + ending;
            if (load.reading.contains("part"))
                names += nameWithoutPart(load) + ending + u':' + load.reading["part"].toString();
        }
    }
    const std::vector<LoadReport> earlier =
        plan.again ? std::vector<LoadReport>() : ledger.select(loads::committedFrom(plan.table, names));
    if (earlier.empty())
        return;
    std::multimap<QString, const LoadReport *> byName;
    for (const LoadReport &load : earlier)
        byName.emplace(nameWithoutPart(load), &load);
    RemainingRows rows(ledger, plan, table, earlier);

    for (LoadReport &load : loads) {
        const LoadReport *same = nullptr;
        const LoadReport *other = nullptr;
        for (auto [entry, end] = byName.equal_range(nameWithoutPart(load)); entry != end; ++entry) {
            const LoadReport &before = *entry->second;
            const bool identical = readsTheSame(before, load);
            // In a folder for each day, every delivery has the same name.
            const bool isOtherDay = isLaterDelivery(load.sourcePath, before.sourcePath) ||
                                    isLaterDelivery(before.sourcePath, load.sourcePath);
            if ((!identical && isOtherDay) || areOtherParts(before, load))
                continue;
            if (rows.of(before) != RowsLeft::None && !(identical && same && rows.of(*same) == RowsLeft::All))
                (identical ? same : other) = &before;
        }
        if (same)
            skipOrRefuse(plan, changesRules, load, *same, rows.of(*same));
        else if (other && !plan.chosenMode)
            throw doubling(Tr::tr("%1 already holds rows from an earlier %2 (load %3), which had other content or "
                                  "settings. Appending this one could double them.")
                               .arg(plan.qualifiedName(), load.source, QString::number(other->loadId)),
                           {Option::Mode, "append"});
    }
}

void guardAgainstGoingBack(Ledger &ledger, const TablePlan &plan, std::vector<LoadReport> &loads)
{
    const QString anyRow = QStringLiteral("SELECT FROM %1 LIMIT 1").arg(quotedName(plan.schema, plan.table));
    if (!plan.takesLaterFiles.value_or(false) || plan.again || !ledger.connection().findsRows(anyRow))
        return;
    const std::vector<LoadReport> earlier = ledger.select(
        loads::committedTo(plan.schema, plan.table, loads::Since::LastReplace, std::numeric_limits<int>::max()));
    const auto applicationOf = [&](const LoadReport &load) {
        return std::ranges::find_if(earlier, [&](const LoadReport &before) {
            return before.source == load.source && readsTheSame(before, load);
        });
    };
    // The files after one that comes late are applied again, so that the newest has the last word.
    const auto firstNew = std::ranges::find(loads, earlier.end(), applicationOf);
    if (plan.mode() == LoadMode::Upsert || (plan.mode() == LoadMode::Slice && firstNew == loads.end()))
        std::for_each(loads.begin(), firstNew, [&](LoadReport &load) { markSkipped(load, *applicationOf(load)); });
    if (loads.back().status == Status::Skipped || (plan.mode() == LoadMode::Slice && !plan.sliceValue))
        return;
    for (const LoadReport &before : earlier) {
        const auto isEarlier = [&](const LoadReport &load) {
            return isLaterDelivery(before.sourcePath, load.sourcePath);
        };
        if ((plan.mode() != LoadMode::Slice || before.planHash == loads.front().planHash) &&
            std::ranges::all_of(loads, isEarlier)) {
            throw refusal(
                Tr::tr("%1 holds the rows of %2, from load %3, and %4 is older.")
                    .arg(plan.qualifiedName(), before.source, QString::number(before.loadId), loads.back().source),
                {{Tr::tr("Land it anyway"), Option::Again}});
        }
    }
}

} // namespace ingot
