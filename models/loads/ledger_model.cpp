#include "models/loads/ledger_model.h"

#include "loaders/reports/receipt.h"
#include "models/import/load_queue.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

std::vector<LoadReport> readLatestLoads(const Sql &sql, const std::pair<QString, qint64> &wanted,
                                        std::map<QString, KnownLoads> &known, const Job &job)
{
    std::vector<LoadReport> loads;
    const QStringList schemas = readLedgerSchemas(sql, job);
    for (const QString &schema : schemas)
        std::ranges::move(readLoads(sql, schema, ingot::loads::latest(LedgerModel::maxLoads), known[schema], job),
                          std::back_inserter(loads));
    const auto isWanted = [&](const LoadReport &load) { return std::pair(load.schema, load.loadId) == wanted; };
    if (schemas.contains(wanted.first) && std::ranges::none_of(loads, isWanted))
        std::ranges::move(readLoads(sql, wanted.first, ingot::loads::withId(wanted.second), job),
                          std::back_inserter(loads));
    if (schemas.size() > 1)
        std::ranges::stable_sort(loads, std::greater(), &LoadReport::startedAt);
    return loads;
}

TextTableModel::Line ledgerLine(const LoadReport &load, const QString &oddity)
{
    TextTableModel::Line line{{QString::number(load.loadId), Tone::Muted},
                              {load.qualifiedName()},
                              {statusInWords(load.status), toneOf(load.status)},
                              {modeInWords(load.mode)},
                              {formatCount(load.counts.records)},
                              {load.counts.rescued > 0 ? formatCount(load.counts.rescued) : QString(), Tone::Warning},
                              {formatSeconds(load.seconds.total())},
                              {formatMoment(load.startedAt), Tone::Muted},
                              {load.source}};
    if (TextCell &outcome = line[LedgerModel::Outcome]; !oddity.isEmpty()) {
        outcome.icon = QStringLiteral("exclamation-triangle-fill");
        outcome.toneBesideIcon = std::exchange(outcome.tone, Tone::Warning);
    }
    for (TextCell &cell : line)
        cell.toolTip = load.error ? load.error->text : (oddity + u'\n' + load.sourcePath).trimmed();
    return line;
}

} // namespace

LedgerModel::LedgerModel(const Connections &connections)
    : TextTableModel({{Tr::tr("Load"), true},
                      {Tr::tr("Table")},
                      {Tr::tr("Status")},
                      {Tr::tr("Mode")},
                      {Tr::tr("Records"), true},
                      {Tr::tr("Rescued"), true},
                      {Tr::tr("Time"), true},
                      {Tr::tr("Started")},
                      {Tr::tr("Source")}},
                     std::numeric_limits<int>::max()),
      m_reader(connections)
{
    connect(&connections, &Connections::contentChanged, this, &LedgerModel::read);
    connect(&connections, &Connections::databaseChanged, this, [this] {
        read();
        // A load's number means nothing in another database, and Undo must not be offered for it.
        show({}, Telemetry());
    });
}

void LedgerModel::setActive(bool active, const std::pair<QString, qint64> &wanted)
{
    m_wanted = wanted;
    m_active = active;
    read();
}

void LedgerModel::read()
{
    m_reading.cancel();
    if (!m_active)
        return;
    m_reading.start(
        [this, sql = m_reader.sql(), wanted = m_wanted](Job &job) {
            std::vector<LoadReport> loads = readLatestLoads(sql, wanted, m_known, job);
            Telemetry telemetry(loads);
            return std::pair(std::move(loads), std::move(telemetry));
        },
        [this](auto found) {
            m_problem.reset();
            show(std::move(found.first), std::move(found.second));
        },
        [this](const Message &problem) {
            m_problem = problem;
            show({}, Telemetry());
        });
}

void LedgerModel::show(std::vector<LoadReport> loads, Telemetry telemetry)
{
    m_loads = std::move(loads);
    m_telemetry = std::move(telemetry);
    TextTableModel::show(std::ssize(m_loads),
                         [this](int row) { return ledgerLine(load(row), m_telemetry.oddityOf(load(row))); });
}

bool LedgerModel::matches(int row, const QString &text) const
{
    const LoadReport &shown = load(row);
    const QString all = QStringList{QString::number(shown.loadId),
                                    shown.qualifiedName(),
                                    statusInWords(shown.status),
                                    modeInWords(shown.mode),
                                    formatMoment(shown.startedAt),
                                    shown.source,
                                    shown.sourcePath,
                                    shown.loadedBy,
                                    shown.error ? shown.error->text : QString()}
                            .join(u' ');
    return std::ranges::all_of(text.split(u' ', Qt::SkipEmptyParts),
                               [&](const QString &word) { return all.contains(word, Qt::CaseInsensitive); });
}

int LedgerModel::rowOf(const QString &schema, qint64 loadId) const
{
    const auto found = std::ranges::find_if(
        m_loads, [&](const LoadReport &load) { return load.loadId == loadId && load.schema == schema; });
    return found == m_loads.end() ? -1 : static_cast<int>(found - m_loads.begin());
}

} // namespace ingot::models
