#include "app/commands/load_log.h"

#include "app/output.h"
#include "app/tr.h"
#include "loaders/base/tr.h"
#include "loaders/reports/receipt.h"

#include <QSet>

#include <array>
#include <ranges>

namespace ingot::app {
namespace {

QString outcomeOf(const TableReport &report)
{
    const Status status = report.status();
    if (status != Status::Committed && status != Status::Planned)
        return statusInWords(status).toLower();
    const LoadCounts counts = report.counts();
    const LoadReport &first = report.loads.front();
    QStringList parts;
    if (first.mode != LoadMode::Append || status == Status::Planned)
        parts += describeImpact(counts, first.mode);
    if (counts.rescued > 0)
        parts += Tr::tr("%1 rescued").arg(formatCount(counts.rescued));
    const qint64 failing = sumOf(report.loads, [](const LoadReport &load) {
        return std::ranges::count_if(load.checks, [](const CheckResult &result) { return result.failed > 0; });
    });
    if (failing > 0)
        parts += Tr::tr("%Ln check(s) failed", nullptr, pluralCount(failing));
    if (const auto skipped = std::ranges::count(report.loads, Status::Skipped, &LoadReport::status); skipped > 0)
        parts += Tr::tr("%Ln file(s) skipped", nullptr, pluralCount(skipped));
    if (status == Status::Committed) {
        parts += report.loads.size() == 1 ? Tr::tr("load %1").arg(first.loadId)
                                          : Tr::tr("loads %1 to %2").arg(first.loadId).arg(report.loads.back().loadId);
    }
    return parts.join(", ");
}

qint64 landedRecords(const TableReport &report)
{
    return sumOf(report.loads, [](const LoadReport &load) {
        return load.status == Status::Committed || load.status == Status::Planned ? load.counts.landed() : 0;
    });
}

void printLine(const QString &name, qint64 rows, double seconds, const QString &outcome)
{
    const QString count = Tr::tr("%Ln row(s)", nullptr, pluralCount(rows)).rightJustified(15);
    print(QStringList{name, count, formatSeconds(seconds).rightJustified(8), outcome}.join("  "));
}

void printSample(const SampleRows &sample)
{
    const std::array titles{Tr::tr("New"), Tr::tr("Changed"), Tr::tr("Removed")};
    std::vector<QStringList> rows{QStringList{titles.at(static_cast<size_t>(sample.kind))} + sample.columns.mid(0, 12)};
    for (const auto &values : sample.rows) {
        const bool isPair = sample.kind == SampleRows::Kind::Changed;
        QStringList row{!isPair ? QString() : rows.size() % 2 == 1 ? Tr::tr("  before") : Tr::tr("  after")};
        for (const std::optional<QString> &value : values | std::views::take(12))
            row += value ? value->simplified().left(28) : QStringLiteral("NULL");
        rows.push_back(row);
    }
    for (const QString &line : alignedLines(rows))
        print(QLatin1String("      ") + line);
}

} // namespace

LoadLog::LoadLog(const Plan &plan)
{
    for (const TablePlan &table : plan.tables) {
        m_nameWidth = std::max(m_nameWidth, table.qualifiedName().size());
        m_hasSystems = m_hasSystems || !table.sources.front().system.isEmpty();
    }
}

void LoadLog::printTable(const TableReport &report)
{
    const LoadReport &first = report.loads.front();
    if (std::exchange(m_system, first.system) != first.system && m_hasSystems)
        print(first.system.isEmpty() ? Tr::tr("No source system") : Tr::tr("Source system %1").arg(first.system));
    printLine("  " + first.qualifiedName().leftJustified(m_nameWidth), landedRecords(report), report.seconds(),
              outcomeOf(report));
    if (report.comparison)
        print(QLatin1String("      ") + report.comparison->summary());
    std::ranges::for_each(report.samples, printSample);
    printMessages(report);
}

void LoadLog::printMessages(const TableReport &report)
{
    constexpr qsizetype mostShown = 40;
    QSet<QString> shown;
    for (const LoadReport &load : report.loads) {
        Messages messages = load.messages;
        if (load.error)
            messages.push_back(*load.error);
        for (Message &message : messages) {
            const bool isError = message.level == Message::Level::Error;
            // What is said of a skipped or an empty file names that file already.
            const bool namesItsFile = isError || load.status == Status::Skipped || load.counts.records == 0;
            if (report.loads.size() > 1 && !namesItsFile && message.column.isEmpty())
                message.text.prepend(load.source + QLatin1String(": "));
            if (!shown.contains(message.text) && (shown.size() < mostShown || isError))
                printMessage(message, QStringLiteral("    "));
            shown.insert(message.text);
        }
    }
    if (shown.size() > mostShown)
        printMessage(note(Tr::tr("Further messages are in the receipts, and in the output of --json.")),
                     QStringLiteral("    "));
}

void LoadLog::printTotal(const std::vector<TableReport> &reports, double seconds) const
{
    std::map<Status, int> tables;
    for (const TableReport &report : reports)
        ++tables[report.status()];
    const QStringList parts =
        textsOf(tables, [](const auto &entry) { return tablesInWords(entry.first, entry.second); });
    printLine(Tr::tr("Total").leftJustified(m_nameWidth + 2), sumOf(reports, landedRecords), seconds, parts.join(", "));
}

} // namespace ingot::app
