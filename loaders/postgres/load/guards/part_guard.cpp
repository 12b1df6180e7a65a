#include "loaders/postgres/load/guards/part_guard.h"

#include "loaders/formats/tables/table_file.h"
#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

QString withoutPartName(const QString &table, const QString &part)
{
    const QString ending = u'_' + normalisedName(part);
    return !part.isEmpty() && table.endsWith(ending) ? table.chopped(ending.size()) : QString();
}

/// Empty unless the load read one table of a database file or a dump.
QString tableReadBy(const LoadReport &load)
{
    const bool hasTables = QStringList{"sqlite", "access", "sql"}.contains(load.reading["format"].toString());
    return hasTables ? load.reading["part"].toString() : QString();
}

} // namespace

QString nameOfWholeFile(const TablePlan &plan)
{
    const SourceFile file = plan.sources.empty() ? SourceFile() : plan.sources.front();
    if (plan.tableChosen || file.part == labelsPartName || placeOf(file.path) == Place::Database)
        return {};
    return withoutPartName(plan.table, file.part.isEmpty() ? file.sheet : file.part);
}

void guardAgainstOtherTable(Ledger &ledger, const TablePlan &plan, const std::vector<LoadReport> &loads)
{
    QString expected;
    for (size_t index = 0; index < loads.size() && !plan.force; ++index) {
        const QString taken = tableReadBy(loads[index]);
        if (taken.isEmpty() || !plan.sources[index].part.isEmpty())
            continue;
        if (expected.isEmpty() && ledger.exists()) {
            for (const LoadReport &last :
                 ledger.select(loads::committedTo(plan.schema, plan.table, loads::Since::Creation, 1)))
                expected = tableReadBy(last);
        }
        if (expected.isEmpty())
            expected = taken;
        if (matchKey(taken) != matchKey(expected)) {
            throw refusal(
                Tr::tr("The table that would be taken from %1 is %2, but %3 has the rows of %4. Choose the part.")
                    .arg(loads[index].source, quotedValue(taken), plan.qualifiedName(), quotedValue(expected)),
                {Fix(Tr::tr("Land it all the same"), Option::Force)});
        }
    }
}

void skipLabelsOfMaskedData(Ledger &ledger, const TablePlan &plan, bool isKnownToBeMasked,
                            std::vector<LoadReport> &loads)
{
    if (plan.again || std::ranges::count(plan.sources, labelsPartName, &SourceFile::part) == 0)
        return;
    const QString dataTable = withoutPartName(plan.table, labelsPartName);
    if (!isKnownToBeMasked && (dataTable.isEmpty() || !readTableRules(ledger, dataTable).privacy.isOn()))
        return;
    for (LoadReport &load : loads) {
        load.status = Status::Skipped;
        load.messages = {warning(Tr::tr("%1 does not land, since it may show values that the masks or the scope of its "
                                        "data leave out.")
                                     .arg(load.source),
                                 {{Tr::tr("Land it anyway"), Option::Again}})};
    }
}

} // namespace ingot
