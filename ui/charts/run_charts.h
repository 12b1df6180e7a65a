#pragma once

#include "models/loads/telemetry.h"

#include <QWidget>

namespace ingot::ui {

/// A chart of loads. Pointing at one describes it, and a click picks it.
class RunChart : public QWidget
{
    Q_OBJECT

public:
    enum class Kind {
        Timeline, ///< One bar for each table of a batch, from its start to its end, split by phase.
        Trend,    ///< One measure of a table's loads over time.
    };
    static constexpr size_t mostTables = 100;

    explicit RunChart(Kind kind);

    /// Only a trend shows the measure.
    void setRuns(std::vector<models::TableRun> runs, qint64 currentGroup, models::Measure measure);
    /// Where a run is, within the view that takes the pointer.
    QPoint placeOf(size_t run) const;

signals:
    void runPicked(const ingot::models::TableRun &run);

private:
    class View;
    class TimelineView;
    class TrendView;
    View *m_view;
};

} // namespace ingot::ui
