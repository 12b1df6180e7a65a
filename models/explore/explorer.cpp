#include "models/explore/explorer.h"

#include "models/tr.h"

namespace ingot::models {

Explorer::Explorer(const Connections &connections)
    : m_pageReader(connections), m_countReader(connections), rows(m_pageReader, m_countReader), m_reader(connections)
{
    connect(&rows, &TableRowsModel::queryChanged, this, [this] {
        if (std::exchange(m_conditions, rows.query().conditions) != rows.query().conditions && m_question) {
            m_distributionsRead = 0;
            readChart();
        }
    });
}

void Explorer::showTable(const std::optional<CatalogTable> &table)
{
    m_reading.cancel();
    if (!table || !m_table || table->sqlName() != m_table->sqlName() || table->columns != m_table->columns) {
        m_axes.clear();
        m_question.reset();
        m_chart.reset();
        m_distributions.clear();
        rows.showTable({});
        emit distributionsCleared();
        emit questionChanged();
    }
    m_table = table;
    m_problem.reset();
    m_isStale = true;
    setActive(m_isActive);
    emit chartChanged();
}

void Explorer::showQuery(const QString &query, const QStringList &columnNames)
{
    showTable({});
    m_reading.start(
        [sql = m_reader.sql(), query, columnNames](Job &job) { return describeQuery(sql, query, columnNames, job); },
        [this](const CatalogTable &table) { showTable(table); }, std::bind_front(&Explorer::fail, this));
    emit chartChanged();
}

void Explorer::setActive(bool active)
{
    m_isActive = active;
    if (active && m_table && std::exchange(m_isStale, false))
        readAxes();
}

void Explorer::readAxes()
{
    m_reading.start(
        [sql = m_reader.sql(), table = m_table.value()](Job &job) { return models::readAxes(sql, table, job); },
        [this](Axes axes) {
            m_axes = std::move(axes);
            if (m_axes.empty()) {
                fail(note(Tr::tr("None of its columns can be charted.")));
                return;
            }
            Question question = m_question.value_or(likeliestQuestion(m_axes));
            question.by = *itemWith(m_axes, &Axis::column, question.by.column);
            m_question = question;
            m_distributionsRead = 0;
            emit questionChanged();
            readChart();
        },
        std::bind_front(&Explorer::fail, this));
    emit chartChanged();
}

void Explorer::ask(const std::function<void(Question &)> &change)
{
    if (!m_question)
        return;
    change(*m_question);
    emit questionChanged();
    readChart();
}

void Explorer::read(const Question &question, const std::function<void(Breakdown)> &take)
{
    // A column's own filter marks its bar, and must not hide the others.
    RowQuery query{m_conditions};
    std::erase_if(query.conditions,
                  [&](const RowCondition &condition) { return condition.column == question.by.column; });
    m_reading.start([sql = m_reader.sql(), table = m_table.value(), question,
                     query](Job &job) { return readBreakdown(sql, table, question, whereSql(table, query), job); },
                    take, std::bind_front(&Explorer::fail, this));
}

void Explorer::readChart()
{
    m_problem.reset();
    read(m_question.value(), [this](Breakdown chart) {
        m_chart = std::move(chart);
        // The chart comes first, so the rest waits for it.
        if (m_distributionsRead == 0)
            rows.showTable(m_table);
        readDistribution(m_distributionsRead);
        emit chartChanged();
    });
    emit chartChanged();
}

void Explorer::readDistribution(size_t axis)
{
    if (axis >= m_axes.size())
        return;
    read({.by = m_axes[axis], .mostCategories = 5, .mostPeriods = 60}, [this, axis](Breakdown distribution) {
        m_distributions.resize(std::max(m_distributions.size(), axis + 1));
        m_distributions[axis] = std::move(distribution);
        readDistribution(m_distributionsRead = axis + 1);
        emit distributionRead(axis);
    });
}

void Explorer::fail(const Message &problem)
{
    m_problem = problem;
    emit chartChanged();
}

void Explorer::toggleBin(const Breakdown &breakdown, size_t bin)
{
    const RowCondition wanted{.column = breakdown.by.column,
                              .text = breakdown.by.column + QLatin1String(": ") + breakdown.bins[bin].label,
                              .sql = breakdown.bins[bin].condition};
    const bool wasChosen = isChosen(breakdown.bins[bin]);
    rows.changeQuery([&](RowQuery &query) {
        std::erase_if(query.conditions,
                      [&](const RowCondition &condition) { return condition.column == wanted.column; });
        if (!wasChosen)
            query.conditions.push_back(wanted);
    });
}

bool Explorer::isChosen(const Breakdown::Bin &bin) const
{
    return itemWith(m_conditions, &RowCondition::sql, bin.condition) != nullptr;
}

} // namespace ingot::models
