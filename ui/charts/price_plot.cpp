#include "ui/charts/price_plot.h"

#include "ui/theme.h"
#include "ui/tr.h"

#include <QLocale>
#include <QPainter>
#include <QPolygonF>

#include <ranges>

namespace ingot::ui {

namespace {

/// The share of the panes' height that the volume takes, and the gap above it.
constexpr double volumeShare = 0.17;
constexpr double paneGap = 0.03;

QString volumeText(double volume)
{
    for (const auto &[size, suffix] : {std::pair(1e9, Tr::tr("%1 bn")), {1e6, Tr::tr("%1 M")}, {1e3, Tr::tr("%1 k")}}) {
        if (volume >= size)
            return suffix.arg(QLocale().toString(volume / size, 'f', 1));
    }
    return QLocale().toString(volume);
}

void paintTag(QPainter &painter, const QRectF &area, const QString &text)
{
    painter.fillRect(area, theme().text);
    painter.setPen(theme().surface);
    painter.drawText(area, Qt::AlignCenter, text);
}

} // namespace

QRectF PricePlot::pricePane() const
{
    return panes().adjusted(0, 0, 0, m_frame.mostVolume > 0 ? -panes().height() * (volumeShare + paneGap) : 0);
}

const models::Candle *PricePlot::candleAt(QPointF point) const
{
    return panes().adjusted(0, -10, 0, 0).contains(point) ? m_frame.candleAt(barAt(point.x())) : nullptr;
}

QColor PricePlot::colourOf(const models::Bar &bar)
{
    return bar.close < bar.open ? theme().bad : theme().good;
}

double PricePlot::candleWidth() const
{
    return static_cast<double>(m_frame.candles.front().count) / barsPerPixel();
}

QRectF PricePlot::columnOf(const models::Candle &candle) const
{
    const double width = std::max(candleWidth(), 3.0);
    return QRectF(xOf(candle.centre()) - width / 2, panes().top(), width, panes().height()) & panes();
}

void PricePlot::paintBelowCandles(QPainter &painter, std::optional<size_t> selectedBar) const
{
    const auto [levels, decimals] = m_frame.levels(std::max(2, qRound(pricePane().height() / 55)));
    for (const double price : levels)
        paintLevel(painter, yOf(price), m_frame.levelText(price, decimals));
    paintTimeAxis(painter);
    for (const models::Defect &defect : m_window.series().defects() | std::views::take(2000)) {
        if (defect.kind == models::DefectKind::ScaleJump)
            painter.fillRect(QRectF(QPointF(xOf(defect.bar), panes().top()),
                                    QPointF(xOf(defect.bar + defect.bars), panes().bottom())) &
                                 panes(),
                             washOf(theme().bad, 20));
    }
    for (const models::Candle &candle : m_frame.candles) {
        if (!candle.changes.empty()) {
            const bool corrects =
                std::ranges::any_of(candle.changes.first(std::min<size_t>(candle.changes.size(), 500)),
                                    [](const auto &change) { return change.before.has_value(); });
            painter.fillRect(columnOf(candle), corrects ? washOf(theme().warning, 70) : washOf(theme().info, 40));
        }
        if (selectedBar && *selectedBar >= candle.first && *selectedBar < candle.first + candle.count)
            painter.fillRect(columnOf(candle), washOf(theme().text, 34));
    }
    paintVolume(painter);
}

void PricePlot::paintAboveCandles(QPainter &painter, std::optional<QPointF> pointer) const
{
    const models::Candle *under = pointer ? candleAt(*pointer) : nullptr;
    painter.setRenderHint(QPainter::Antialiasing);
    paintLines(painter, under ? static_cast<size_t>(under - m_frame.candles.data()) : m_frame.candles.size() - 1);
    paintOldValues(painter);
    paintDefects(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PricePlot::paintLevel(QPainter &painter, double y, const QString &text) const
{
    painter.fillRect(QRectF(panes().left(), std::round(y), panes().width(), 1), theme().grid);
    painter.setPen(theme().muted);
    painter.drawText(QRectF(panes().right() + 8, y - 10, 80, 20), Qt::AlignLeft | Qt::AlignVCenter, text);
}

void PricePlot::paintTimeAxis(QPainter &painter) const
{
    const models::PriceSeries &series = m_window.series();
    const double labelWidth = painter.fontMetrics().horizontalAdvance(series.timeText(0));
    const auto step = static_cast<size_t>(
        std::max(1.0, models::tickStep(m_window.span(), std::max(1, qFloor(panes().width() / (labelWidth + 36))))));
    painter.setPen(theme().muted);
    for (size_t bar = m_frame.candles.front().first / step * step;
         bar < series.size() && static_cast<double>(bar) + 0.5 < m_window.to(); bar += step) {
        const double x = std::round(xOf(static_cast<double>(bar) + 0.5));
        if (x < panes().left())
            continue;
        painter.fillRect(QRectF(x, panes().top(), 1, panes().height()), theme().grid);
        if (bar == 0 || x - labelWidth / 2 > 4)
            painter.drawText(QPointF(std::max(8.0, x - labelWidth / 2), panes().bottom() + 17), series.timeText(bar));
    }
}

void PricePlot::paintVolume(QPainter &painter) const
{
    if (m_frame.mostVolume <= 0)
        return;
    const double height = panes().height() * volumeShare;
    paintLevel(painter, panes().bottom() - height, volumeText(m_frame.mostVolume));
    paintLevel(painter, panes().bottom(), Tr::tr("Volume"));
    const double width = std::clamp(candleWidth() * 0.7, 1.0, 40.0);
    for (const models::Candle &candle : m_frame.candles) {
        if (const double size = candle.bar.volume / m_frame.mostVolume * height; size > 0)
            painter.fillRect(QRectF(xOf(candle.centre()) - width / 2, panes().bottom() - size, width, size) & panes(),
                             washOf(colourOf(candle.bar), 120));
    }
}

void PricePlot::paintLines(QPainter &painter, size_t legendCandle) const
{
    const auto valueText = [this](double price) {
        return std::isnan(price)
                   ? QString()
                   : u' ' + (m_frame.percentBase ? m_frame.levelText(price, 1) : m_window.series().priceText(price));
    };
    double left = panes().left();
    const auto nameInLegend = [&](const QString &name, const QColor &colour) {
        painter.setPen(colour);
        painter.drawText(QPointF(left, m_area.top() + 14), name);
        left += painter.fontMetrics().horizontalAdvance(name) + 16;
    };
    if (!m_frame.percentOrigin.isEmpty())
        nameInLegend(m_frame.percentOrigin, theme().muted);
    if (const models::Symbol &symbol = m_window.series().symbol(); symbol || m_frame.percentBase)
        nameInLegend(models::symbolText(symbol).left(40) +
                         (m_frame.percentBase ? valueText(m_frame.candles[legendCandle].bar.close) : QString()),
                     theme().text);
    for (size_t index = 0; index < m_frame.lines.size(); ++index) {
        const models::PriceLine &line = m_frame.lines[index];

        nameInLegend(QStringLiteral("— ") + line.name.left(40) + valueText(line.values[legendCandle]),
                     seriesColour(index));
        QList<QLineF> pieces;
        for (size_t candle = 1; candle < line.values.size(); ++candle) {
            if (!std::isnan(line.values[candle - 1] + line.values[candle]))
                pieces += QLineF(xOf(m_frame.candles[candle - 1].centre()), yOf(line.values[candle - 1]),
                                 xOf(m_frame.candles[candle].centre()), yOf(line.values[candle]));
        }
        painter.setPen(QPen(seriesColour(index), line.isSymbol ? 1.6 : 1));
        painter.drawLines(pieces);
    }
}

void PricePlot::paintOldValues(QPainter &painter) const
{
    painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const models::Candle &candle : m_frame.candles) {
        if (candle.count > 1 || candle.changes.empty() || !candle.changes.front().before)
            continue;
        const models::Bar &old = *candle.changes.front().before;
        const QRectF place = columnOf(candle);
        if (!std::isnan(old.open + old.high + old.low + old.close) && !place.isEmpty()) {
            painter.drawRect(QRectF(QPointF(place.left(), yOf(old.open)), QPointF(place.right(), yOf(old.close))));
            painter.drawLine(QPointF(place.left(), yOf(old.low)), QPointF(place.left(), yOf(old.high)));
        }
    }
}

void PricePlot::paintDefects(QPainter &painter) const
{
    for (const models::Candle &candle : m_frame.candles) {
        if (candle.defects.empty())
            continue;
        // A gap is a diamond between two bars, and any other defect a triangle above its own.
        const bool isGap =
            candle.defects.size() < 50 && std::ranges::all_of(candle.defects, [](const models::Defect &defect) {
                return defect.kind == models::DefectKind::Gap;
            });
        const QColor colour = isGap ? theme().warning : theme().bad;
        const double x =
            std::clamp(xOf(isGap && candle.count == 1 ? static_cast<double>(candle.first) : candle.centre()),
                       panes().left(), panes().right());
        const double top = panes().top();
        const double reach = isGap || std::isnan(candle.bar.top()) ? pricePane().bottom() : yOf(candle.bar.top()) - 4;
        painter.fillRect(QRectF(std::floor(x), top, 1, std::max(0.0, reach - top)), washOf(colour, 90));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(isGap ? QPolygonF({{x, top - 10}, {x + 5, top - 5}, {x, top}, {x - 5, top - 5}})
                                  : QPolygonF({{x - 5, top - 9}, {x + 5, top - 9}, {x, top}}));
    }
}

void PricePlot::paintOverview(QPainter &painter, const models::PriceFrame &whole) const
{
    const QRectF strip = overview();
    const auto xIn = [&](double bar) {
        return strip.left() + strip.width() * std::clamp(bar / static_cast<double>(m_window.series().size()), 0.0, 1.0);
    };
    painter.fillRect(strip, washOf(theme().faint, 22));
    for (const models::Candle &candle : whole.candles) {
        const double left = std::floor(xIn(static_cast<double>(candle.first)));
        const double width = std::floor(xIn(static_cast<double>(candle.first + candle.count))) - left;
        if (const double height = whole.heightOf(candle.bar.top()) * strip.height(); height > 0)
            painter.fillRect(QRectF(left, strip.bottom() - height, width, height), washOf(theme().faint, 80));
        if (!candle.defects.empty())
            painter.fillRect(QRectF(xIn(candle.defects.front().bar + 0.5) - 1, strip.top(), 2, 8), theme().bad);
    }
    QRectF view(QPointF(xIn(m_window.from()), strip.top()), QPointF(xIn(m_window.to()), strip.bottom()));
    view.setWidth(std::max(view.width(), 3.0));
    painter.setPen(theme().accent);
    painter.setBrush(washOf(theme().accent, 26));
    painter.drawRect(view);
}

void PricePlot::paintCrosshair(QPainter &painter, QPointF pointer) const
{
    const models::Candle *candle = candleAt(pointer);
    if (!candle)
        return;
    const double x = xOf(candle->centre());
    painter.setPen(QPen(theme().faint, 1, Qt::DashLine));
    painter.drawLine(QPointF(x, panes().top()), QPointF(x, panes().bottom()));
    if (pricePane().contains(pointer)) {
        painter.drawLine(QPointF(panes().left(), pointer.y()), QPointF(panes().right(), pointer.y()));
        const double price = m_frame.priceAt((pricePane().bottom() - pointer.y()) / pricePane().height());
        paintTag(painter, {panes().right() + 2, pointer.y() - 9, 72, 18},
                 m_frame.percentBase ? m_frame.levelText(price, 2) : m_window.series().priceText(price));
    }
    const QString time = m_window.series().timeText(candle->first);
    const double width = painter.fontMetrics().horizontalAdvance(time) + 14;
    painter.fillRect(QRectF(x - width * 1.5, panes().bottom() + 4, width * 3, 18), theme().surface);
    paintTag(painter, {std::max(2.0, x - width / 2), panes().bottom() + 4, width, 18}, time);
}

} // namespace ingot::ui
