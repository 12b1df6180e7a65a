#pragma once

#include "models/explore/breakdown.h"
#include "models/tables/table_rows_model.h"

namespace ingot::models {

/// A table or a query's result as one chart, a distribution for each column, and its rows. A filter holds for them all.
class Explorer : public QObject
{
    Q_OBJECT

    SqlReader m_pageReader;
    SqlReader m_countReader;

public:
    explicit Explorer(const Connections &connections);

    /// The same table keeps its chart and its filters.
    void showTable(const std::optional<CatalogTable> &table);
    /// The query has run as one statement.
    void showQuery(const QString &query, const QStringList &columnNames);
    /// Nothing is read while nobody looks.
    void setActive(bool active);

    const Axes &axes() const { return m_axes; }
    /// Absent until the axes are known, and if there are none.
    const std::optional<Question> &question() const { return m_question; }
    void ask(const std::function<void(Question &)> &change);

    /// The last one stays until the next has been read.
    const std::optional<Breakdown> &chart() const { return m_chart; }
    /// In the order of the axes, as far as they have been read.
    const std::vector<Breakdown> &distributions() const { return m_distributions; }
    const std::optional<Message> &problem() const { return m_problem; }
    bool isReading() const { return m_reading.isRunning(); }
    bool showsQuery() const { return m_table && !m_table->query.isEmpty(); }

    /// Keeps to that bin's rows, or stops doing so. It takes the place of any other bin of its column.
    void toggleBin(const Breakdown &breakdown, size_t bin);
    bool isChosen(const Breakdown::Bin &bin) const;

    TableRowsModel rows;

signals:
    void questionChanged();
    void chartChanged();
    void distributionRead(size_t axis);
    void distributionsCleared();

private:
    void readAxes();
    void readChart();
    void readDistribution(size_t axis);
    void read(const Question &question, const std::function<void(Breakdown)> &take);
    void fail(const Message &problem);

    std::optional<CatalogTable> m_table;
    Axes m_axes;
    std::optional<Question> m_question;
    std::optional<Breakdown> m_chart;
    std::vector<Breakdown> m_distributions;
    std::vector<RowCondition> m_conditions;
    std::optional<Message> m_problem;
    size_t m_distributionsRead = 0;
    bool m_isActive = false;
    bool m_isStale = true;
    SqlReader m_reader;
    Task m_reading{m_reader.pool()};
};

} // namespace ingot::models
