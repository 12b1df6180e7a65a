#include "app/commands/commands.h"
#include "app/output.h"
#include "app/supervisor.h"
#include "app/tr.h"
#include "loaders/checks/diff.h"
#include "loaders/export/difference_export.h"

#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include <QFileInfo>

namespace ingot::app {
namespace {

constexpr qint64 rowsPrinted = 10;
constexpr size_t columnsPrinted = 10;

QString printable(const std::optional<QString> &value)
{
    return value ? quotedValue(*value) : QStringLiteral("NULL");
}

QString describeRow(const Comparison &comparison, const Comparison::Row &row)
{
    const size_t side = row.values[1].empty() ? 0 : 1;
    const bool isChanged = row.kind == Comparison::Row::Kind::Changed;
    QStringList parts;
    for (size_t column = 0; column < comparison.columns.size() && static_cast<size_t>(parts.size()) < columnsPrinted;
         ++column) {
        const QString &name = comparison.columns[column].name;
        if (!isChanged || comparison.key.contains(name))
            parts += name + u'=' + printable(row.values.at(side)[column]);
        else if (row.values[0][column] != row.values[1][column])
            parts += QStringLiteral("%1: %2 → %3")
                         .arg(name, printable(row.values[0][column]), printable(row.values[1][column]));
    }
    return (row.lines.at(side) > 0 ? Tr::tr("line %1").arg(formatCount(row.lines.at(side))) + QLatin1String("  ")
                                   : QString()) +
           parts.join(", ");
}

void printComparison(const Comparison &comparison)
{
    print(QStringLiteral("A: %1\nB: %2\n%3").arg(comparison.sides[0], comparison.sides[1], comparison.summary()));
    if (!comparison.differs())
        return;
    std::vector<QStringList> columns{{Tr::tr("Column"), Tr::tr("Changed"), Tr::tr("Values in A"), Tr::tr("Values in B"),
                                      Tr::tr("Sum in A"), Tr::tr("Sum in B")}};
    for (const Comparison::Column &column : comparison.columns)
        columns.push_back({column.name, formatCount(column.changed), formatCount(column.filled[0]),
                           formatCount(column.filled[1]), column.sums[0], column.sums[1]});
    print(u'\n' + alignedLines(columns, {1, 2, 3, 4, 5}).join(u'\n') + u'\n');
    std::map<Comparison::Row::Kind, qint64> seen;
    for (const Comparison::Row &row : comparison.rows) {
        if (++seen[row.kind] <= rowsPrinted)
            print(kindInWords(row.kind).leftJustified(9) + describeRow(comparison, row));
    }
    if (std::max({comparison.added, comparison.removed, comparison.changed}) > rowsPrinted)
        printMessage(note(Tr::tr("These are the first rows of each kind. --out saves them all.")));
}

} // namespace

ExitStatus diffCommand(const Arguments &arguments)
{
    const auto reading = [&](const QString &path) {
        if (arguments.out && QFileInfo(*arguments.out) == QFileInfo(path))
            throw WrongCallFailure(Tr::tr("--out would write over %1.").arg(path));
        Arguments one = arguments;
        one.operands = QStringList{path};
        one.planChanges.emplace_back(
            [](TablePlan &plan) { infoOf(Option::Table).apply(plan, QStringLiteral("compared")); });
        // What names a database's rows is not meant for the file on the other side.
        if (std::ranges::count(arguments.operands, Place::Database, placeOf) > 0 && placeOf(path) != Place::Database) {
            one.sourceTables.clear();
            one.planChanges.emplace_back([](TablePlan &plan) { plan.read.remote.query.clear(); });
        }
        return planFor(one).tables.front();
    };
    const std::array comparands{Comparand::named(arguments.operands[0], arguments.schema, reading),
                                Comparand::named(arguments.operands[1], arguments.schema, reading)};
    Job job;
    const Supervisor supervisor([&] { job.cancel(); });
    const auto compare = [&](const DifferenceTaker &take) {
        return diff(comparands, arguments.diffKey, databaseFor(arguments), job, take);
    };
    const Comparison comparison = arguments.out ? saveDifferences(*arguments.out, job, compare) : compare({});
    if (arguments.json)
        printJson(toJson(comparison));
    else
        printComparison(comparison);
    for (const Message &message : comparison.messages())
        printMessage(message);
    return comparison.differs() ? Failed : Success;
}

} // namespace ingot::app
