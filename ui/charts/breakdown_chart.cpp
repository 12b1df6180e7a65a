#include "ui/charts/breakdown_chart.h"

#include "models/prices/price_frame.h"
#include "ui/charts/themed_chart_view.h"
#include "ui/theme.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QBarSeries>
#include <QBarSet>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QValueAxis>

namespace ingot::ui {

class BreakdownChart::View : public ThemedChartView
{
public:
    explicit View(models::Explorer &explorer) : m_explorer(explorer), m_x(new QValueAxis), m_y(new QValueAxis)
    {
        chart()->setMargins({4, 0, 16, 22});
        chart()->legend()->setAlignment(Qt::AlignTop);
        chart()->addAxis(m_x, Qt::AlignBottom);
        chart()->addAxis(m_y, Qt::AlignLeft);
        m_x->hide();
        m_y->setLineVisible(false);
        m_y->setTruncateLabels(false);
        m_y->setTickType(QValueAxis::TicksDynamic);
        setViewportUpdateMode(FullViewportUpdate);
        setMouseTracking(true);
        setMinimumHeight(150);
        connect(&explorer, &models::Explorer::chartChanged, this, &View::redraw);
    }

    QRectF columnOf(size_t bin) const
    {
        const QRectF plot = chart()->plotArea();
        const double width = plot.width() / static_cast<double>(m_shown.bins.size());
        return {plot.left() + static_cast<double>(bin) * width, plot.top(), width, plot.height()};
    }

protected:
    void redraw() override
    {
        m_shown = m_explorer.chart().value_or(models::Breakdown());
        m_current = std::min(m_current, std::max<size_t>(m_shown.bins.size(), 1) - 1);
        chart()->removeAllSeries();
        if (m_shown.bins.empty())
            return;
        QAbstractBarSeries *series =
            m_shown.stacks ? static_cast<QAbstractBarSeries *>(new QStackedBarSeries) : new QBarSeries;
        for (qsizetype place = 0; place < m_shown.series.size(); ++place) {
            auto *bars = new QBarSet(models::shortened(m_shown.series[place], 20).toHtmlEscaped());
            QList<double> heights;
            for (const models::Breakdown::Bin &bin : m_shown.bins)
                heights += heightOf(bin.values[static_cast<size_t>(place)]);
            bars->append(heights);
            bars->setBrush(seriesColour(static_cast<size_t>(place)));
            bars->setPen(Qt::NoPen);
            series->append(bars);
        }
        series->setBarWidth(m_shown.bins.size() > 200 ? 1 : m_shown.bins.size() < 4 ? 0.4 : 0.8);
        chart()->addSeries(series);
        series->attachAxis(m_x);
        series->attachAxis(m_y);
        m_x->setRange(-0.5, static_cast<double>(m_shown.bins.size()) - 0.5);
        fitValues();
        chart()->legend()->setVisible(!m_shown.series.front().isEmpty());
        chart()->legend()->setLabelColor(theme().muted);
        chart()->legend()->setFont(labelFont());
        setAccessibleDescription(m_shown.title + u'\n' + m_shown.holesInWords());
    }

    void drawBackground(QPainter *painter, const QRectF & /*exposed*/) override
    {
        painter->setFont(labelFont());
        for (size_t bin = 0; bin < m_shown.bins.size(); ++bin) {
            const models::Breakdown::Bin &shown = m_shown.bins[bin];
            if (shown.isAside)
                painter->fillRect(columnOf(bin), washOf(theme().faint, 40));
            if (shown.isHole() && m_shown.period)
                painter->fillRect(columnOf(bin), QBrush(theme().warning, Qt::BDiagPattern));
            if (shown.lacksFigure)
                painter->fillRect(columnOf(bin), QBrush(theme().bad, Qt::FDiagPattern));
            if (m_explorer.isChosen(shown))
                painter->fillRect(columnOf(bin), washOf(theme().accent, 90));
            if (hasFocus() && m_showsCurrent && bin == m_current)
                painter->fillRect(columnOf(bin), washOf(theme().text, 34));
        }
        paintLabels(*painter);
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        const std::optional<size_t> bin = binAt(event->position());
        viewport()->setCursor(bin ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(),
                           bin ? models::plainToolTip(m_shown.describe(*bin)) : QString(), this);
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (const std::optional<size_t> bin = binAt(event->position()); bin && event->button() == Qt::LeftButton)
            m_explorer.toggleBin(m_shown, m_current = *bin);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const size_t count = m_shown.bins.size();
        if (count > 0 && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
            m_current = (m_current + (event->key() == Qt::Key_Left ? count - 1 : 1)) % count;
            m_showsCurrent = true;
            QToolTip::showText(mapToGlobal(columnOf(m_current).topRight().toPoint()),
                               models::plainToolTip(m_shown.describe(m_current)), this);
            viewport()->update();
        } else if (count > 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space)) {
            m_explorer.toggleBin(m_shown, m_current);
        } else {
            event->ignore();
        }
    }

    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

private:
    static double heightOf(double value) { return std::abs(value) < 1e100 ? value : 0; }

    std::optional<size_t> binAt(QPointF point) const
    {
        const QRectF plot = chart()->plotArea();
        if (m_shown.bins.empty() || !plot.adjusted(0, 0, -1, 20).contains(point))
            return std::nullopt;
        return static_cast<size_t>((point.x() - plot.left()) / columnOf(0).width());
    }

    void fitValues()
    {
        double low = 0;
        double high = 0;
        for (const models::Breakdown::Bin &bin : m_shown.bins) {
            std::array<double, 2> stacked{};
            for (const double value : bin.values) {
                double &end = stacked.at(value < 0 ? 0 : 1);
                end = (m_shown.stacks ? end : 0) + heightOf(value);
                std::tie(low, high) = std::pair(std::min(low, end), std::max(high, end));
            }
        }
        high = high == low ? 1 : high;
        const double step = models::tickStep(high - low, 4);
        // The interval must never be tiny beside the range, not even for a moment.
        m_y->setTickType(QValueAxis::TicksFixed);
        m_y->setRange(low * 1.04, high * 1.04);
        m_y->setTickInterval(step);
        m_y->setTickType(QValueAxis::TicksDynamic);
        m_y->setLabelFormat(QStringLiteral("%.") + QString::number(std::max(0, -qFloor(std::log10(step)))) + u'f');
        m_y->setLabelsFont(labelFont());
        m_y->setLabelsColor(theme().muted);
        m_y->setGridLinePen(QPen(theme().grid));
    }

    /// Every category gets its name, cut short if need be. Periods and ranges are named where there is room.
    void paintLabels(QPainter &painter) const
    {
        const QFontMetrics metrics = painter.fontMetrics();
        const bool namesAll = m_shown.by.kind == models::Axis::Kind::Category;
        painter.setPen(theme().muted);
        double taken = 0;
        for (size_t bin = 0; bin < m_shown.bins.size(); ++bin) {
            const QRectF place = columnOf(bin);
            const models::Breakdown::Bin &shown = m_shown.bins[bin];
            const QString text = namesAll ? metrics.elidedText(shown.label, Qt::ElideRight, qFloor(place.width()) - 2)
                                 : m_shown.period || shown.isAside ? shown.label
                                                                   : shown.label.section(u' ', 0, 0);
            const double length = metrics.horizontalAdvance(text);
            const double left =
                (namesAll || m_shown.period || shown.isAside ? place.center().x() : place.left()) - length / 2;
            if (namesAll || (left >= taken && left + length < viewport()->width())) {
                painter.drawText(QPointF(left, place.bottom() + 16), text);
                taken = left + length + 18;
            }
        }
    }

    models::Explorer &m_explorer;
    models::Breakdown m_shown;
    QValueAxis *m_x;
    QValueAxis *m_y;
    size_t m_current = 0;
    bool m_showsCurrent = false;
};

BreakdownChart::BreakdownChart(models::Explorer &explorer)
    : m_view(named(new View(explorer), "breakdownChart", Tr::tr("Chart")))
{
    setLayout(row({m_view}));
}

QPoint BreakdownChart::placeOf(size_t bin) const
{
    return m_view->columnOf(bin).center().toPoint();
}

} // namespace ingot::ui
