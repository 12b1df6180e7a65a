#include "models/loads/telemetry.h"

#include "loaders/reports/receipt.h"
#include "models/tr.h"

#include <array>
#include <ranges>

namespace ingot::models {

namespace {

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// `others` are the nearest loads of the same table and mode, so that a table which grows steadily stays usual.
QString oddityAmong(const TableRun &run, const std::vector<const TableRun *> &others)
{
    constexpr size_t fewestToJudgeBy = 3;
    if (others.size() < fewestToJudgeBy)
        return {};
    std::vector<double> sizes;
    std::vector<double> durations;
    for (const TableRun *other : others) {
        sizes.push_back(static_cast<double>(other->records));
        durations.push_back(other->seconds.total());
    }
    const double size = medianOf(sizes);
    const auto records = static_cast<double>(run.records);
    // A table whose loads vary widely has no usual size.
    std::ranges::transform(sizes, sizes.begin(), [size](double other) { return std::abs(other - size); });
    const double distance = std::abs(records - size);
    if ((records > 2 * size || records < size / 2) && distance > 5 * medianOf(sizes) && distance >= 5)
        return Tr::tr("%Ln record(s), where this table usually gets %1.", nullptr, pluralCount(run.records))
            .arg(formatCount(qRound64(size)));
    if (const double usual = medianOf(durations); run.seconds.total() > 3 * usual && run.seconds.total() > usual + 1)
        return Tr::tr("It took %1, where this table usually takes %2.")
            .arg(formatSeconds(run.seconds.total()), formatSeconds(usual));
    return {};
}

} // namespace

QString TableRun::describe() const
{
    QStringList lines{Tr::tr("Load %1 of %2, %3").arg(QString::number(loadId), table, formatMoment(startedAt)),
                      Tr::tr("%1: %Ln record(s) in %2", nullptr, pluralCount(records))
                          .arg(statusInWords(status), formatSeconds(seconds.total())),
                      Tr::tr("Scan %1, prepare %2, copy %3, publish %4")
                          .arg(formatSeconds(seconds.scan), formatSeconds(seconds.prepare), formatSeconds(seconds.copy),
                               formatSeconds(seconds.publish))};
    return (lines << oddity).join(u'\n').trimmed();
}

QString measureInWords(Measure measure)
{
    return std::array{Tr::tr("Duration"), Tr::tr("Rows per second"), Tr::tr("Rows"), Tr::tr("Rescued")}.at(
        static_cast<size_t>(measure));
}

double valueOf(const TableRun &run, Measure measure)
{
    const double landed = run.hasFailed() ? 0 : static_cast<double>(run.records);
    return std::array{run.seconds.total(), landed / std::max(run.seconds.total(), 1e-3), landed,
                      static_cast<double>(run.rescued)}
        .at(static_cast<size_t>(measure));
}

Telemetry::Telemetry(const std::vector<LoadReport> &loads)
{
    std::map<QString, std::vector<size_t>> runsByTable;
    for (const LoadReport &load : loads | std::views::reverse) {
        const auto [entry, isNew] = m_runByGroup.try_emplace({load.schema, load.groupId}, m_runs.size());
        if (isNew) {
            runsByTable[load.qualifiedName()].push_back(m_runs.size());
            m_runs.push_back(
                {load.schema, load.qualifiedName(), load.batchId, load.loadId, load.startedAt, load.status, load.mode});
        }
        TableRun &run = m_runs[entry->second];
        run.status = run.status == Status::Skipped ? load.status : run.status;
        run.seconds = {run.seconds.scan + load.seconds.scan, run.seconds.prepare + load.seconds.prepare,
                       run.seconds.copy + load.seconds.copy, run.seconds.publish + load.seconds.publish};
        run.records += load.status == Status::Skipped ? 0 : load.counts.records;
        run.rescued += load.counts.rescued;
    }
    for (std::vector<size_t> &landed : std::views::values(runsByTable)) {
        std::erase_if(landed, [this](size_t index) { return m_runs[index].status != Status::Committed; });
        for (size_t place = 0; place < landed.size(); ++place) {
            constexpr size_t reach = 10;
            TableRun &run = m_runs[landed[place]];
            std::vector<const TableRun *> others;
            for (size_t other = place < reach ? 0 : place - reach; other < std::min(place + reach + 1, landed.size());
                 ++other) {
                if (other != place && m_runs[landed[other]].mode == run.mode)
                    others.push_back(&m_runs[landed[other]]);
            }
            run.oddity = oddityAmong(run, others);
        }
    }
}

std::vector<TableRun> Telemetry::batchOf(const LoadReport &load) const
{
    std::vector<TableRun> runs;
    std::ranges::copy_if(m_runs, std::back_inserter(runs),
                         [&](const auto &run) { return run.batchId == load.batchId; });
    std::ranges::stable_sort(runs, {}, &TableRun::startedAt);
    return runs;
}

std::vector<TableRun> Telemetry::historyOf(const LoadReport &load) const
{
    std::vector<TableRun> runs;
    std::ranges::copy_if(m_runs, std::back_inserter(runs), [table = load.qualifiedName()](const TableRun &run) {
        return run.table == table && run.status != Status::Skipped && run.status != Status::Running;
    });
    return runs;
}

QString Telemetry::oddityOf(const LoadReport &load) const
{
    const auto found = m_runByGroup.find({load.schema, load.groupId});
    return found == m_runByGroup.end() ? QString() : m_runs[found->second].oddity;
}

} // namespace ingot::models
