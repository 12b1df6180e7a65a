#include "ui/charts/candle_chart.h"

#include "ui/charts/price_plot.h"
#include "ui/charts/themed_chart_view.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QCandlestickSeries>
#include <QCandlestickSet>
#include <QGraphicsScene>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QValueAxis>
#include <QWheelEvent>

namespace ingot::ui {

/// QtCharts draws the candles. PricePlot paints the rest, since the library's axes know only even time.
class CandleChart::View : public ThemedChartView
{
public:
    explicit View(CandleChart &owner)
        : m_owner(owner), m_series(new QCandlestickSeries), m_x(new QValueAxis), m_y(new QValueAxis)
    {
        chart()->legend()->hide();
        chart()->addSeries(m_series);
        for (const auto &[axis, side] : {std::pair(m_x, Qt::AlignBottom), {m_y, Qt::AlignRight}}) {
            chart()->addAxis(axis, side);
            m_series->attachAxis(axis);
            axis->hide();
        }
        m_series->setBodyWidth(0.62);
        m_series->setMinimumColumnWidth(1);
        m_series->setMaximumColumnWidth(60);
        scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
        setRenderHint(QPainter::Antialiasing, false);
        setViewportUpdateMode(FullViewportUpdate);
        setMouseTracking(true);
        setMinimumSize(320, 240);
    }

    void redraw() override
    {
        m_frame = models::PriceFrame(shown, overlays);
        m_series->clear();
        QList<QCandlestickSet *> sets;
        for (const models::Candle &candle : m_frame.candles) {
            const models::Bar &bar = candle.bar;
            if (std::isnan(bar.top()))
                continue;
            const auto height = [&](double price, double instead) {
                return m_frame.heightOf(!std::isnan(price) ? price : !std::isnan(instead) ? instead : bar.top());
            };
            // In halves of a bar, because the library rounds. The last candle may hold fewer bars, and an uneven gap
            // would narrow them all.
            const auto slot = static_cast<double>(2 * candle.first + m_frame.candles.front().count);
            sets += new QCandlestickSet(height(bar.open, bar.close), height(bar.high, bar.top()),
                                        height(bar.low, bar.bottom()), height(bar.close, bar.open), slot);
            sets.last()->setPen(QPen(PricePlot::colourOf(bar)));
        }
        chart()->setPlotArea(plot().pricePane());
        m_x->setRange(2 * shown.from(), 2 * shown.to());
        m_y->setRange(0, 1);
        // Rising candles are hollow and falling ones filled, so that they differ by more than colour.
        m_series->setIncreasingColor(theme().surface);
        m_series->setDecreasingColor(theme().bad);
        m_series->append(sets);
        pointAt(m_pointer);
    }

    PricePlot plot() const { return {viewport()->rect(), shown, m_frame}; }

    models::PriceWindow shown;
    models::PriceOverlays overlays;
    models::PriceFrame whole;

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        ThemedChartView::resizeEvent(event);
        redraw();
    }

    void wheelEvent(QWheelEvent *event) override
    {
        shown.zoom(std::pow(0.998, event->angleDelta().y()), plot().barAt(event->position().x()));
        shown.pan(-event->angleDelta().x() * plot().barsPerPixel());
        redraw();
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        m_press = event->button() == Qt::LeftButton ? std::optional(event->position()) : std::nullopt;
        m_hasDragged = false;
        pointAt(event->position());
        if (m_press && plot().overview().contains(*m_press))
            centreOnOverview(event->position().x());
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        const QPointF now = event->position();
        m_hasDragged = m_hasDragged || (m_press && (now - *m_press).manhattanLength() > 4);
        if (!m_press || !m_hasDragged) {
            pointAt(now);
        } else if (plot().overview().contains(*m_press)) {
            centreOnOverview(now.x());
        } else {
            shown.pan((m_pointer.value_or(now).x() - now.x()) * plot().barsPerPixel());
            m_pointer = now;
            redraw();
        }
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        const models::Candle *candle = plot().candleAt(event->position());
        if (!std::exchange(m_press, std::nullopt) || m_hasDragged || !candle)
            return;
        // Of many bars in one candle, the click is most likely for the one that is marked.
        const size_t under = std::clamp(static_cast<size_t>(plot().barAt(event->position().x())), candle->first,
                                        candle->first + candle->count - 1);
        emit m_owner.barPicked(!candle->defects.empty()   ? candle->defects.front().bar
                               : !candle->changes.empty() ? candle->changes.front().bar
                                                          : under);
    }

    void leaveEvent(QEvent * /*event*/) override { pointAt(std::nullopt); }

    void mouseDoubleClickEvent(QMouseEvent * /*event*/) override
    {
        shown.showAll();
        redraw();
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const int key = event->key();
        const int direction = key == Qt::Key_Left ? -1 : key == Qt::Key_Right ? 1 : 0;
        const double middle = shown.from() + shown.span() / 2;
        if (key == Qt::Key_Return || key == Qt::Key_Space ||
            (direction != 0 && event->modifiers().testFlag(Qt::ShiftModifier)))
            pickBar(overlays.selected && m_frame.candleAt(static_cast<double>(*overlays.selected))
                        ? static_cast<double>(*overlays.selected) + direction
                        : middle);
        else if (direction != 0)
            shown.pan(shown.span() * direction / 10);
        else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Up || key == Qt::Key_Minus ||
                 key == Qt::Key_Down)
            shown.zoom(key == Qt::Key_Minus || key == Qt::Key_Down ? 1.25 : 0.8, middle);
        else if (key == Qt::Key_Home)
            shown.showAll();
        else if (key == Qt::Key_End)
            shown.pan(static_cast<double>(shown.series().size()));
        else
            event->ignore();
        redraw();
    }

    void drawBackground(QPainter *painter, const QRectF & /*exposed*/) override
    {
        if (m_frame.candles.empty())
            return;
        painter->setFont(labelFont());
        plot().paintBelowCandles(*painter, overlays.selected);
        plot().paintOverview(*painter, whole);
    }

    void drawForeground(QPainter *painter, const QRectF & /*exposed*/) override
    {
        if (m_frame.candles.empty())
            return;
        painter->setFont(labelFont());
        plot().paintAboveCandles(*painter, m_pointer);
        if (m_pointer)
            plot().paintCrosshair(*painter, *m_pointer);
    }

private:
    void centreOnOverview(double x)
    {
        const QRectF strip = plot().overview();
        shown.pan((x - strip.left()) / strip.width() * static_cast<double>(shown.series().size()) - shown.from() -
                  shown.span() / 2);
        redraw();
    }

    void pickBar(double bar)
    {
        if (bar < 0 || bar >= static_cast<double>(shown.series().size()))
            return;
        m_pointer.reset();
        shown.reveal(static_cast<size_t>(bar), 1);
        emit m_owner.barPicked(static_cast<size_t>(bar));
    }

    void pointAt(std::optional<QPointF> pointer)
    {
        m_pointer = pointer;
        viewport()->update();
        if (m_frame.candles.empty())
            return;
        const models::Candle *candle = pointer ? plot().candleAt(*pointer) : nullptr;
        candle = !candle && overlays.selected ? m_frame.candleAt(static_cast<double>(*overlays.selected)) : candle;
        const QStringList lines = models::describeCandle(shown.series(), candle ? *candle : m_frame.candles.back());
        setAccessibleDescription(lines.join(u' '));
        emit m_owner.readoutChanged(lines);
    }

    CandleChart &m_owner;
    QCandlestickSeries *m_series;
    QValueAxis *m_x;
    QValueAxis *m_y;
    models::PriceFrame m_frame;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_press;
    bool m_hasDragged = false;
};

CandleChart::CandleChart() : m_view(named(new View(*this), "candleChart", Tr::tr("Price chart")))
{
    setLayout(row({m_view}));
    setFocusProxy(m_view);
}

void CandleChart::setSeries(const models::SeriesPointer &series, bool keepsTimes)
{
    if (series.get() == &m_view->shown.series())
        return;
    models::PriceWindow window(series);
    m_view->whole = models::PriceFrame(window, {});
    if (keepsTimes)
        window.showTimesOf(m_view->shown);
    m_view->shown = window;
    m_view->overlays.changes.reset();
    m_view->overlays.selected.reset();
    m_view->redraw();
}

void CandleChart::setOverlays(const models::PriceOverlays &overlays)
{
    m_view->overlays = overlays;
    m_view->redraw();
}

void CandleChart::changeWindow(const std::function<void(models::PriceWindow &)> &change)
{
    change(m_view->shown);
    m_view->redraw();
}

const models::PriceWindow &CandleChart::shown() const
{
    return m_view->shown;
}

QPoint CandleChart::placeOf(size_t bar) const
{
    return QPointF(m_view->plot().xOf(static_cast<double>(bar) + 0.5), m_view->plot().pricePane().center().y())
        .toPoint();
}

} // namespace ingot::ui
