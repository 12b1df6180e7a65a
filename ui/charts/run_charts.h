#pragma once

#include "models/loads/telemetry.h"

#include <QWidget>

namespace ingot::ui {

/// A chart of loads. Pointing at one describes it, and a click picks it.
class RunChart : public QWidget
{
    Q_OBJECT

public:
    /// Where a run is, within the view that takes the pointer.
    QPoint placeOf(size_t run) const;

signals:
    void runPicked(const ingot::models::TableRun &run);

protected:
    class View;
    explicit RunChart(View *view);

    View *m_view;
};

/// One bar for each table of a batch, from its start to its end, split by phase.
class TimelineChart : public RunChart
{
public:
    static constexpr size_t mostTables = 100;

    TimelineChart();

    void setRuns(std::vector<models::TableRun> runs, qint64 currentGroup);

private:
    class TimelineView;
};

/// One measure of a table's loads over time.
class TrendChart : public RunChart
{
public:
    TrendChart();

    void setRuns(std::vector<models::TableRun> runs, qint64 currentGroup, models::Measure measure);

private:
    class TrendView;
};

} // namespace ingot::ui
