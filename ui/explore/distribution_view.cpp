#include "ui/explore/distribution_view.h"

#include "ui/theme.h"
#include "ui/widgets/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ingot::ui {
namespace {

constexpr int titleHeight = 20;
constexpr int lineHeight = 17;
constexpr int barsHeight = 40;

} // namespace

DistributionView::DistributionView(models::Explorer &explorer, size_t axis) : m_explorer(explorer), m_axis(axis)
{
    setMouseTracking(true);
    follow();
    named(this, "distribution", m_shown.by.column);
}

void DistributionView::follow()
{
    m_shown = m_explorer.distributions().at(m_axis);
    setFixedHeight(titleHeight +
                   (listsValues() ? lineHeight * static_cast<int>(m_shown.bins.size()) : barsHeight + lineHeight));
    update();
}

QRectF DistributionView::areaOf(size_t bin) const
{
    const double share = static_cast<double>(width()) / static_cast<double>(m_shown.bins.size());
    const auto place = static_cast<double>(bin);
    return listsValues() ? QRectF(0, titleHeight + place * lineHeight, width(), lineHeight)
                         : QRectF(place * share, titleHeight, share, barsHeight);
}

std::optional<size_t> DistributionView::binAt(QPointF point) const
{
    for (size_t bin = 0; bin < m_shown.bins.size(); ++bin) {
        if (areaOf(bin).contains(point))
            return bin;
    }
    return std::nullopt;
}

void DistributionView::paintBin(QPainter &painter, size_t bin, double share) const
{
    const models::Breakdown::Bin &shown = m_shown.bins[bin];
    const QRectF area =
        areaOf(bin).adjusted(0, 0, listsValues() || areaOf(bin).width() < 3 ? 0 : -1, listsValues() ? -1 : 0);
    const QColor colour = m_explorer.isChosen(shown) ? theme().accent
                          : !shown.isAside           ? theme().info
                          : listsValues()            ? theme().faint
                                                     : theme().warning;
    // However few its rows, a bin can be seen and hit.
    const double length = shown.isHole() ? 0 : std::max(2.0, share * (listsValues() ? area.width() : area.height()));
    if (!listsValues()) {
        painter.fillRect(area, washOf(colour, m_explorer.isChosen(shown) ? 50 : 0));
        painter.fillRect(area.adjusted(0, area.height() - length, 0, 0), washOf(colour, 190));
        return;
    }
    painter.fillRect(area.adjusted(0, 0, length - area.width(), 0),
                     washOf(colour, m_explorer.isChosen(shown) ? 130 : 70));
    const QString count = formatCount(shown.rows);
    const QRectF inner = area.adjusted(4, 0, -4, 0);
    painter.setPen(shown.isAside ? theme().muted : theme().text);
    painter.drawText(inner, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(shown.label, Qt::ElideRight,
                                                      width() - 16 - painter.fontMetrics().horizontalAdvance(count)));
    painter.setPen(theme().muted);
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, count);
}

void DistributionView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QFont type = font();
    type.setWeight(QFont::DemiBold);
    painter.setFont(type);
    painter.setPen(theme().text);
    painter.drawText(QRect(0, 0, width(), titleHeight), Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(m_shown.by.column, Qt::ElideRight, width()));
    type = font();
    type.setPixelSize(11);
    painter.setFont(type);

    qint64 most = 1;
    QStringList range;
    for (const models::Breakdown::Bin &bin : m_shown.bins) {
        most = std::max(most, bin.rows);
        range += bin.isAside ? QStringList() : QStringList{bin.label};
    }
    for (size_t bin = 0; bin < m_shown.bins.size(); ++bin)
        paintBin(painter, bin, static_cast<double>(m_shown.bins[bin].rows) / static_cast<double>(most));
    if (listsValues() || range.isEmpty())
        return;
    const QRect foot(0, titleHeight + barsHeight, width(), lineHeight);
    painter.fillRect(foot.left(), foot.top(), width(), 1, theme().border);
    painter.setPen(theme().muted);
    painter.drawText(foot, Qt::AlignVCenter, m_shown.period ? range.front() : m_shown.by.edges.front());
    painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, m_shown.period ? range.back() : m_shown.by.edges.back());
}

void DistributionView::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<size_t> bin = binAt(event->position());
    setCursor(bin ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       bin ? models::plainToolTip(m_shown.describe(*bin)) : QString(), this);
}

void DistributionView::mouseReleaseEvent(QMouseEvent *event)
{
    if (const std::optional<size_t> bin = binAt(event->position()))
        m_explorer.toggleBin(m_shown, *bin);
    else if (event->position().y() < titleHeight)
        m_explorer.ask([this](models::Question &question) { question.by = m_shown.by; });
}

} // namespace ingot::ui
