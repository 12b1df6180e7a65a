#include "ui/charts/candle_chart.h"

#include "ui/charts/themed_chart_view.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QCandlestickSeries>
#include <QCandlestickSet>
#include <QValueAxis>
#include <QWheelEvent>

namespace ingot::ui {
namespace {

/// The share of the plot's height that the volume takes, and the gap above it.
constexpr double volumeShare = 0.18;
constexpr double paneGap = 0.04;

QString volumeText(double volume)
{
    for (const auto &[size, suffix] : {std::pair(1e9, Tr::tr("%1 bn")), {1e6, Tr::tr("%1 M")}, {1e3, Tr::tr("%1 k")}}) {
        if (volume >= size)
            return suffix.arg(QLocale().toString(volume / size, 'f', 1));
    }
    return QLocale().toString(volume);
}

} // namespace

/// QtCharts draws the candles. The axes, volume and crosshair are painted here, since its axes know only even time.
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
        setRenderHint(QPainter::Antialiasing, false);
        setViewportUpdateMode(FullViewportUpdate);
        setMouseTracking(true);
    }

    void redraw() override
    {
        m_candles = shown.candles();
        m_series->clear();
        if (m_candles.empty())
            return;
        m_all = m_candles.front().bar;
        QList<QCandlestickSet *> sets;
        for (const models::Candle &candle : m_candles) {
            const models::Bar &bar = candle.bar;
            m_all.high = std::max({m_all.high, bar.high, bar.low, bar.open, bar.close});
            m_all.low = std::min({m_all.low, bar.high, bar.low, bar.open, bar.close});
            m_all.volume = std::max(m_all.volume, bar.volume);
            // The last candle may hold fewer bars, and an uneven gap would narrow them all.
            const double slot = static_cast<double>(candle.first) + static_cast<double>(m_candles.front().count) / 2;
            sets += new QCandlestickSet(bar.open, bar.high, bar.low, bar.close, slot);
            sets.last()->setPen(QPen(colourOf(bar)));
        }
        const double margin =
            m_all.high > m_all.low ? (m_all.high - m_all.low) * 0.05 : std::max(std::abs(m_all.high) * 0.01, 1e-6);
        chart()->setPlotArea(priceArea());
        m_x->setRange(shown.from(), shown.to());
        m_y->setRange(m_all.low - margin, m_all.high + margin);
        // Rising candles are hollow and falling ones filled, so that they differ by more than colour.
        m_series->setIncreasingColor(theme().surface);
        m_series->setDecreasingColor(theme().bad);
        m_series->append(sets);
        pointAt(m_pointer);
    }

    models::PriceWindow shown;

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        ThemedChartView::resizeEvent(event);
        redraw();
    }

    void wheelEvent(QWheelEvent *event) override
    {
        shown.zoom(std::pow(0.998, event->angleDelta().y()), barAt(event->position().x()));
        shown.pan(-event->angleDelta().x() * barsPerPixel());
        redraw();
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        if (event->buttons().testFlag(Qt::LeftButton) && m_pointer) {
            shown.pan((m_pointer->x() - event->position().x()) * barsPerPixel());
            m_pointer = event->position();
            redraw();
        } else {
            pointAt(event->position());
        }
    }

    void mousePressEvent(QMouseEvent *event) override { pointAt(event->position()); }
    void leaveEvent(QEvent * /*event*/) override { pointAt(std::nullopt); }

    void mouseDoubleClickEvent(QMouseEvent * /*event*/) override
    {
        shown.showAll();
        redraw();
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const double span = shown.to() - shown.from();
        if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
            shown.pan(span * (event->key() == Qt::Key_Left ? -0.1 : 0.1));
        else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus)
            shown.zoom(event->key() == Qt::Key_Minus ? 1.25 : 0.8, shown.from() + span / 2);
        else if (event->key() == Qt::Key_Home)
            shown.showAll();
        else
            event->ignore();
        redraw();
    }

    void drawBackground(QPainter *painter, const QRectF & /*exposed*/) override
    {
        if (m_candles.empty())
            return;
        QFont small = font();
        small.setPixelSize(11);
        painter->setFont(small);
        paintPriceAxis(*painter);
        paintTimeAxis(*painter);
        paintVolume(*painter);
    }

    void drawForeground(QPainter *painter, const QRectF & /*exposed*/) override
    {
        const models::Candle *candle = m_pointer ? candleAt(m_pointer->x()) : nullptr;
        if (!candle || !m_pointer)
            return;
        const QRectF plot = plotArea();
        painter->setPen(QPen(theme().faint, 1, Qt::DashLine));
        painter->drawLine(QPointF(xOf(candle->centre()), plot.top()), QPointF(xOf(candle->centre()), plot.bottom()));
        if (priceArea().contains(*m_pointer))
            painter->drawLine(QPointF(plot.left(), m_pointer->y()), QPointF(plot.right(), m_pointer->y()));
    }

private:
    static QColor colourOf(const models::Bar &bar) { return bar.close >= bar.open ? theme().good : theme().bad; }

    QRectF plotArea() const { return QRectF(viewport()->rect()).adjusted(14, 12, -72, -28); }
    QRectF priceArea() const
    {
        return plotArea().adjusted(0, 0, 0, m_all.volume > 0 ? -plotArea().height() * (volumeShare + paneGap) : 0);
    }
    double barsPerPixel() const { return (shown.to() - shown.from()) / plotArea().width(); }
    double barAt(double x) const { return shown.from() + (x - plotArea().left()) * barsPerPixel(); }
    double xOf(double bar) const { return plotArea().left() + (bar - shown.from()) / barsPerPixel(); }

    const models::Candle *candleAt(double x) const
    {
        const auto found = std::ranges::find_if(m_candles, [&](const models::Candle &candle) {
            return barAt(x) < static_cast<double>(candle.first + candle.count);
        });
        return found == m_candles.end() || x < plotArea().left() || x > plotArea().right() ? nullptr : &*found;
    }

    void pointAt(std::optional<QPointF> pointer)
    {
        m_pointer = pointer;
        viewport()->update();
        if (m_candles.empty())
            return;
        const models::Candle *under = pointer ? candleAt(pointer->x()) : nullptr;
        const models::Candle &candle = under ? *under : m_candles.back();
        const auto price = [](double value) { return QLocale().toString(value, 'f', models::decimalsFor(value)); };
        QString time = shown.series().timeText(candle.first);
        if (candle.count > 1)
            time = Tr::tr("%1 to %2").arg(time, shown.series().timeText(candle.first + candle.count - 1));
        emit m_owner.readoutChanged(Tr::tr("%1     Open %2   High %3   Low %4   Close %5   Volume %6")
                                        .arg(time, price(candle.bar.open), price(candle.bar.high),
                                             price(candle.bar.low), price(candle.bar.close),
                                             QLocale().toString(candle.bar.volume, 'f', 0)));
    }

    void paintLevel(QPainter &painter, double y, const QString &text) const
    {
        painter.fillRect(QRectF(plotArea().left(), std::round(y), plotArea().width(), 1), theme().grid);
        painter.setPen(theme().muted);
        painter.drawText(QRectF(plotArea().right() + 8, y - 10, 70, 20), Qt::AlignLeft | Qt::AlignVCenter, text);
    }

    void paintPriceAxis(QPainter &painter) const
    {
        const QRectF area = priceArea();
        const double range = m_y->max() - m_y->min();
        const double step = models::tickStep(range, std::max(2, qRound(area.height() / 55)));
        const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
        for (int tick = 0; tick < 40; ++tick) {
            const double price = (std::ceil(m_y->min() / step) + tick) * step;
            if (price <= m_y->max())
                paintLevel(painter, area.bottom() - (price - m_y->min()) / range * area.height(),
                           QLocale().toString(price, 'f', decimals));
        }
    }

    void paintTimeAxis(QPainter &painter) const
    {
        const QRectF plot = plotArea();
        const auto step = static_cast<size_t>(
            std::max(1.0, models::tickStep(shown.to() - shown.from(), std::max(2, qRound(plot.width() / 125)))));
        painter.setPen(theme().muted);
        for (size_t bar = m_candles.front().first / step * step;
             bar < shown.series().bars.size() && static_cast<double>(bar) < shown.to(); bar += step) {
            const double x = std::round(xOf(static_cast<double>(bar) + 0.5));
            if (x < plot.left())
                continue;
            const QString text = shown.series().timeText(bar);
            painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), theme().grid);
            painter.drawText(
                QPointF(std::max(8.0, x - painter.fontMetrics().horizontalAdvance(text) / 2.0), plot.bottom() + 18),
                text);
        }
    }

    void paintVolume(QPainter &painter) const
    {
        if (m_all.volume <= 0)
            return;
        const QRectF plot = plotArea();
        const double height = plot.height() * volumeShare;
        paintLevel(painter, plot.bottom() - height, volumeText(m_all.volume));
        paintLevel(painter, plot.bottom(), Tr::tr("Volume"));
        const double width = std::clamp(static_cast<double>(m_candles.front().count) / barsPerPixel() * 0.7, 1.0, 40.0);
        for (const models::Candle &candle : m_candles) {
            const double size = candle.bar.volume / m_all.volume * height;
            painter.fillRect(QRectF(xOf(candle.centre()) - width / 2, plot.bottom() - size, width, size) & plot,
                             washOf(colourOf(candle.bar), 120));
        }
    }

    CandleChart &m_owner;
    QCandlestickSeries *m_series;
    QValueAxis *m_x;
    QValueAxis *m_y;
    std::vector<models::Candle> m_candles;
    models::Bar m_all; ///< The extremes in view.
    std::optional<QPointF> m_pointer;
};

CandleChart::CandleChart() : m_view(named(new View(*this), "candleChart", Tr::tr("Price chart")))
{
    setLayout(row({m_view}));
}

void CandleChart::setSeries(const std::shared_ptr<const models::PriceSeries> &series)
{
    if (series.get() == &m_view->shown.series())
        return;
    m_view->shown = models::PriceWindow(series);
    m_view->redraw();
}

const models::PriceWindow &CandleChart::shown() const
{
    return m_view->shown;
}

} // namespace ingot::ui
