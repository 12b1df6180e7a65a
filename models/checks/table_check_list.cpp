#include "models/checks/table_check_list.h"

#include "loaders/checks/table_checks.h"
#include "models/checks/check_list.h"
#include "models/tr.h"

#include <ranges>

namespace ingot::models {
namespace {

constexpr size_t loadsDrawn = 24;

const CheckResult *resultOf(const LoadReport &load, const QString &rule)
{
    const auto found = std::ranges::find_if(
        load.checks, [&](const CheckResult &result) { return isSameRule(result.check.rule, rule); });
    return found == load.checks.end() ? nullptr : &*found;
}

/// The failing rows of the latest loads that ran the check, the oldest first.
TextCell failuresOver(const std::vector<LoadReport> &loads, const QString &rule)
{
    QList<double> failures;
    for (const LoadReport &load : loads) {
        if (const CheckResult *result = resultOf(load, rule);
            result && result->failed && std::cmp_less(failures.size(), loadsDrawn))
            failures.prepend(static_cast<double>(*result->failed));
    }
    const double most = failures.isEmpty() ? 0 : std::ranges::max(failures);
    const auto failed = static_cast<int>(failures.size() - failures.count(0));
    for (double &share : failures)
        share /= std::max(most, 1.0);
    return {.text = failed == 0 ? QStringLiteral("–") : QString(),
            .tone = Tone::Muted,
            .toolTip =
                Tr::tr("It failed in %1 of the last %Ln load(s).", nullptr, pluralCount(failures.size())).arg(failed),
            .shape = failures};
}

} // namespace

template<typename Work>
auto TableCheckList::withChecks(Work work) const
{
    return [work, database = m_workbench.connections.database(), table = m_table.value()](Job &job) {
        Connection connection(database, job);
        Ledger ledger(connection, table.schema);
        TableChecks checks(ledger, table.name);
        return work(checks);
    };
}

TableCheckList::TableCheckList(Workbench &workbench, const TableDetails &details)
    : TextTableModel(
          {{Tr::tr("All rows now")}, {Tr::tr("Failing rows by load")}, {Tr::tr("Required")}, {Tr::tr("Check")}}),
      history({{Tr::tr("Load"), true}, {Tr::tr("Started")}, {Tr::tr("Result")}, {Tr::tr("Source")}}),
      m_workbench(workbench), m_details(details)
{
    connect(&details, &TableDetails::factsChanged, this, &TableCheckList::present);
    connect(this, &TextTableModel::toggled, this, [this](const QModelIndex &index) {
        const Check &check = m_results[static_cast<size_t>(index.row())].check;
        TablePlan changes;
        changes.waivers.uncheck += check.rule;
        changes.checks.push_back({check.rule, !check.isRequired});
        change(changes, [] {});
    });
}

void TableCheckList::showTable(const std::optional<CatalogTable> &table)
{
    m_finding.cancel();
    if (!table || !m_table || table->sqlName() != m_table->sqlName()) {
        m_results.clear();
        present();
    }
    m_table = table;
    m_reading.cancel();
    m_read.reset();
    read();
}

void TableCheckList::setWanted(bool wanted)
{
    m_isWanted = wanted;
    read();
}

void TableCheckList::read()
{
    if (m_isWanted && m_table && !m_read && !m_reading.isRunning()) {
        m_reading.start(withChecks([](TableChecks &checks) { return checks.run(); }),
                        [this](Result<CheckResults> result) {
                            m_results = result.index() == 0 ? std::get<CheckResults>(result) : CheckResults();
                            m_read = std::move(result);
                            present();
                        });
    }
    emit stateChanged();
}

void TableCheckList::present()
{
    std::vector<Line> lines;
    for (const CheckResult &result : m_results)
        lines.push_back(
            {outcomeCell(result),
             failuresOver(m_details.facts().loads, result.check.rule),
             {.toolTip = Tr::tr("A load that fails a required check is refused."), .checked = result.check.isRequired},
             {result.check.rule}});
    history.clear();
    show(std::move(lines));
    emit stateChanged();
}

QString TableCheckList::state() const
{
    if (!m_read)
        return Tr::tr("Checking…");
    if (const auto *problem = std::get_if<Message>(&*m_read))
        return problem->text;
    if (m_results.empty())
        return Tr::tr("This table has no checks. Type one here, or right-click a column under Rows.");
    const auto passing = std::ranges::count_if(m_results, &CheckResult::passes);
    return Tr::tr("%1 of %Ln check(s) pass. They run on every load.", nullptr, pluralCount(std::ssize(m_results)))
        .arg(passing);
}

bool TableCheckList::hasFailingRows(int row) const
{
    return row >= 0 && row < rowCount() && m_results[static_cast<size_t>(row)].failed > 0;
}

void TableCheckList::select(int row)
{
    std::vector<Line> lines;
    for (const LoadReport &load : m_details.facts().loads) {
        const CheckResult *result = row < 0 ? nullptr : resultOf(load, m_results[static_cast<size_t>(row)].check.rule);
        lines.push_back({{QString::number(load.loadId), Tone::Muted},
                         {formatMoment(load.startedAt)},
                         result ? outcomeCell(*result) : TextCell{Tr::tr("not run"), Tone::Muted},
                         {load.source}});
    }
    history.show(std::move(lines));
}

void TableCheckList::change(const TablePlan &changes, const std::function<void()> &done)
{
    if (!m_table)
        return;
    m_changing.add(
        withChecks([changes](TableChecks &checks) { return checks.change(changes); }),
        [this, done](const Messages &messages) {
            std::ranges::for_each(messages, m_workbench.notices.poster());
            showTable(m_table);
            m_workbench.connections.announceChange();
            done();
        },
        [this](const Message &cause) { emit refused(cause); });
}

void TableCheckList::add(const QString &rule)
{
    TablePlan changes;
    changes.checks.push_back({rule.trimmed()});
    change(changes, [this] { emit added(); });
}

void TableCheckList::remove(int row)
{
    TablePlan changes;
    changes.waivers.uncheck += m_results.at(static_cast<size_t>(row)).check.rule;
    change(changes, [] {});
}

void TableCheckList::findFailingRows(int row)
{
    if (!hasFailingRows(row))
        return;
    const Check check = m_results[static_cast<size_t>(row)].check;
    m_finding.start(
        withChecks([check](TableChecks &checks) { return checks.failingSql(check); }),
        [this, check](const QString &sql) {
            emit failingRowsFound({.text = Tr::tr("fails %1").arg(check.rule), .sql = sql});
        },
        m_workbench.notices.poster());
}

} // namespace ingot::models
