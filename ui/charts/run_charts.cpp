#include "ui/charts/run_charts.h"

#include "loaders/reports/receipt.h"
#include "models/paged_model.h"
#include "models/prices/price_frame.h"
#include "ui/charts/themed_chart_view.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QHorizontalStackedBarSeries>
#include <QLegend>
#include <QLegendMarker>
#include <QLineSeries>
#include <QMouseEvent>
#include <QPainter>
#include <QScatterSeries>
#include <QToolTip>
#include <QValueAxis>
#include <QWheelEvent>

#include <ranges>

namespace ingot::ui {

class RunChart::View : public ThemedChartView
{
public:
    /// It shows no more than `most` runs, which follow each other along `axis`.
    View(size_t most, Qt::Orientation axis) : m_most(most), m_axis(axis)
    {
        chart()->setMargins({8, 0, 24, 6});
        chart()->legend()->setAlignment(Qt::AlignTop);
        setMouseTracking(true);
    }

    void showRuns(std::vector<models::TableRun> all, qint64 group)
    {
        // Of more than fit, those around the current one.
        const auto current =
            static_cast<size_t>(std::ranges::find(all, group, &models::TableRun::loadId) - all.begin());
        const size_t first =
            all.size() <= m_most ? 0 : std::min(current - std::min(current, m_most / 2), all.size() - m_most);
        runs.clear();
        std::ranges::move(all | std::views::drop(first) | std::views::take(m_most), std::back_inserter(runs));
        currentGroup = group;
        redraw();
    }

    virtual QPointF placeOf(size_t run) const = 0;

    RunChart *owner = nullptr;
    std::vector<models::TableRun> runs;
    qint64 currentGroup = 0;
    models::Measure measure = models::Measure::Duration;

protected:
    virtual void fill() = 0;

    void redraw() final
    {
        chart()->removeAllSeries();
        for (QAbstractAxis *axis : chart()->axes()) {
            chart()->removeAxis(axis);
            delete axis;
        }
        if (runs.empty())
            return;
        fill();
        for (QAbstractAxis *axis : chart()->axes()) {
            axis->setLabelsFont(labelFont());
            axis->setLabelsColor(theme().muted);
            axis->setGridLinePen(QPen(theme().grid));
            axis->setLineVisible(false);
            axis->setTruncateLabels(false);
        }
        chart()->legend()->setLabelColor(theme().muted);
        chart()->legend()->setFont(labelFont());
    }

    void addSeries(QAbstractSeries *series)
    {
        chart()->addSeries(series);
        for (QAbstractAxis *axis : chart()->axes())
            series->attachAxis(axis);
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        const models::TableRun *run = runAt(event->position());
        viewport()->setCursor(run ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(), run ? models::plainToolTip(run->describe()) : QString(),
                           this);
    }

    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (const models::TableRun *run = runAt(event->position()))
            emit owner->runPicked(models::TableRun(*run));
    }

private:
    const models::TableRun *runAt(QPointF pointer) const
    {
        if (runs.empty() || !chart()->plotArea().adjusted(-8, -8, 8, 8).contains(pointer))
            return nullptr;
        const auto distanceTo = [&](size_t run) {
            const QPointF apart = pointer - placeOf(run);
            return std::abs(m_axis == Qt::Horizontal ? apart.x() : apart.y());
        };
        return &runs[std::ranges::min(std::views::iota(size_t{0}, runs.size()), {}, distanceTo)];
    }

    size_t m_most;
    Qt::Orientation m_axis;
};

class RunChart::TimelineView : public View
{
public:
    TimelineView() : View(mostTables, Qt::Vertical) { named(this, "timelineChart", Tr::tr("The batch's timeline")); }

    QPointF placeOf(size_t run) const override
    {
        const QRectF plot = chart()->plotArea();
        return {plot.center().x(),
                plot.top() + (static_cast<double>(run) + 0.5) * plot.height() / static_cast<double>(runs.size())};
    }

protected:
    void fill() override
    {
        const auto startOf = [this](const models::TableRun &run) {
            return static_cast<double>(runs.front().startedAt.msecsTo(run.startedAt)) / 1000;
        };
        double end = 0;
        auto *tables = new QBarCategoryAxis;
        for (const models::TableRun &run : runs | std::views::reverse) {
            end = std::max(end, startOf(run) + run.seconds.total());
            const QString name =
                (run.status == Status::Committed ? run.table
                                                 : QStringLiteral("%1 (%2)").arg(run.table, statusInWords(run.status)))
                    .toHtmlEscaped();
            const QColor colour = run.hasFailed()              ? theme().bad
                                  : run.loadId == currentGroup ? theme().text
                                                               : theme().muted;
            tables->append(QStringLiteral("<span id='%1' style='color: %2'>%3</span>")
                               .arg(QString::number(tables->count()), colour.name(), name));
        }
        const double unitsPerSecond = end < 4 ? 1000 : 1;
        auto *time = new QValueAxis;
        chart()->addAxis(tables, Qt::AlignLeft);
        chart()->addAxis(time, Qt::AlignBottom);

        auto *series = new QHorizontalStackedBarSeries;
        const auto addBars = [&](const QString &name, const QColor &colour, const auto &secondsOf) {
            auto *bars = new QBarSet(name);
            for (const models::TableRun &run : runs | std::views::reverse)
                bars->append(secondsOf(run) * unitsPerSecond);
            bars->setBrush(colour);
            bars->setPen(Qt::NoPen);
            series->append(bars);
        };
        addBars({}, Qt::transparent, startOf);
        for (const auto &[name, phase, colour] : {std::tuple(Tr::tr("Scan"), &PhaseSeconds::scan, theme().info),
                                                  {Tr::tr("Prepare"), &PhaseSeconds::prepare, theme().faint},
                                                  {Tr::tr("Copy"), &PhaseSeconds::copy, theme().accent},
                                                  {Tr::tr("Publish"), &PhaseSeconds::publish, theme().good}})
            addBars(name, colour, [part = phase](const models::TableRun &run) { return run.seconds.*part; });
        series->setBarWidth(runs.size() < 3 ? 0.15 * static_cast<double>(runs.size()) : 0.6);
        addSeries(series);
        chart()->legend()->markers().front()->setVisible(false);
        tables->setGridLineVisible(false);
        time->setRange(0, std::max(4.0, end * unitsPerSecond));
        time->applyNiceNumbers();
        time->setLabelFormat(unitsPerSecond == 1 ? Tr::tr("%.0f s") : Tr::tr("%.0f ms"));
        owner->setMinimumHeight(80 + 19 * static_cast<int>(runs.size()));
    }
};

class RunChart::TrendView : public View
{
public:
    TrendView() : View(120, Qt::Horizontal) { named(this, "trendChart", Tr::tr("The table's loads over time")); }

    QPointF placeOf(size_t run) const override { return chart()->mapToPosition(pointOf(run)); }

protected:
    void fill() override
    {
        double most = 0;
        for (const models::TableRun &run : runs)
            most = std::max(most, valueOf(run, measure));
        m_scale = measure == models::Measure::Duration && most < 4 ? 1000 : 1;
        auto *time = new QCategoryAxis;
        time->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        time->setRange(-0.5, static_cast<double>(runs.size()) - 0.5);
        time->setStartValue(-0.5);
        for (size_t run = runs.size() / 10; run < runs.size(); run += runs.size() / 5 + 1)
            time->append(QStringLiteral("<span id='%1'>%2</span>")
                             .arg(QString::number(run), runs.front().startedAt.secsTo(runs.back().startedAt) < 3600
                                                            ? runs[run].startedAt.toLocalTime().toString(u"HH:mm:ss")
                                                            : formatMoment(runs[run].startedAt)),
                         static_cast<double>(run));
        auto *values = new QValueAxis;
        chart()->addAxis(time, Qt::AlignBottom);
        chart()->addAxis(values, Qt::AlignLeft);

        auto *line = new QLineSeries;
        line->setPen(QPen(theme().info, 1.5));
        for (size_t run = 0; run < runs.size(); ++run) {
            if (!runs[run].hasFailed())
                line->append(pointOf(run));
        }
        addSeries(line);
        chart()->legend()->markers().front()->setVisible(false);
        using Run = models::TableRun;
        addMarks(Tr::tr("Chosen"), washOf(theme().text, 50), QScatterSeries::MarkerShapeCircle, 20,
                 [this](const Run &run) { return run.loadId == currentGroup; });
        addMarks(Tr::tr("Landed"), theme().info, QScatterSeries::MarkerShapeCircle, 8,
                 [](const Run &run) { return !run.hasFailed() && run.oddity.isEmpty(); });
        addMarks(Tr::tr("Unusual"), theme().warning, QScatterSeries::MarkerShapeTriangle, 13,
                 [](const Run &run) { return !run.oddity.isEmpty(); });
        addMarks(Tr::tr("Not landed"), theme().bad, QScatterSeries::MarkerShapeRectangle, 10,
                 [](const Run &run) { return run.hasFailed(); });
        chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
        const double step = std::max(1.0, models::tickStep(std::max(4.0, most * m_scale), 5));
        const double top = std::max(4.0, most * m_scale * 1.1);
        values->setRange(-top / 25, top);
        values->setTickType(QValueAxis::TicksDynamic);
        values->setTickInterval(step);
        values->setLabelFormat(measure != models::Measure::Duration ? QStringLiteral("%.0f")
                               : m_scale == 1                       ? Tr::tr("%.0f s")
                                                                    : Tr::tr("%.0f ms"));
        setRenderHint(QPainter::Antialiasing);
    }

private:
    QPointF pointOf(size_t run) const { return {static_cast<double>(run), valueOf(runs[run], measure) * m_scale}; }

    void addMarks(const QString &name, const QColor &colour, QScatterSeries::MarkerShape shape, int size,
                  const std::function<bool(const models::TableRun &)> &isMarked)
    {
        QList<QPointF> points;
        for (size_t run = 0; run < runs.size(); ++run) {
            if (isMarked(runs[run]))
                points += pointOf(run);
        }
        if (points.isEmpty())
            return;
        auto *marks = new QScatterSeries;
        marks->setName(name);
        marks->setMarkerShape(shape);
        marks->setMarkerSize(size);
        marks->setBrush(colour);
        marks->setPen(QPen(Qt::transparent));
        marks->replace(points);
        addSeries(marks);
        chart()->legend()->markers(marks).front()->setVisible(colour.alpha() == 255);
    }

    double m_scale = 1;
};

RunChart::RunChart(Kind kind) : m_view(kind == Kind::Timeline ? static_cast<View *>(new TimelineView) : new TrendView)
{
    m_view->owner = this;
    setLayout(row({m_view}));
}

void RunChart::setRuns(std::vector<models::TableRun> runs, qint64 currentGroup, models::Measure measure)
{
    m_view->measure = measure;
    m_view->showRuns(std::move(runs), currentGroup);
}

QPoint RunChart::placeOf(size_t run) const
{
    return m_view->placeOf(run).toPoint();
}

} // namespace ingot::ui
