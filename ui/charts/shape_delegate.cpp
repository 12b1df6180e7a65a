#include "ui/charts/shape_delegate.h"

#include "ui/theme.h"

#include <cmath>

namespace ingot::ui {

void ShapeDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    ListDelegate::paint(painter, option, index);
    const auto shape = index.data(models::ShapeRole).value<QList<double>>();
    const QRectF area = QRectF(option.rect).adjusted(8, 5, -8, -5);
    const auto fill = [&](double from, double to, const QBrush &brush) {
        painter->fillRect(QRectF(area.left() + from * area.width(), area.top() + 2,
                                 std::max(2.0, (to - from) * area.width()), area.height() - 4),
                          brush);
    };
    if (shape.isEmpty())
        return;
    if (m_kind == Kind::Bar) {
        if (shape.front() > 0)
            fill(0, shape.front(), washOf(theme().info, 170));
    } else if (m_kind == Kind::Columns) {
        const double width = std::min(10.0, std::floor(area.width() / static_cast<double>(shape.size())));
        for (double left = area.left(); const double share : shape) {
            const double height = share > 0 ? std::max(1.0, std::round(share * area.height())) : 0;
            painter->fillRect(QRectF(left, area.bottom() - height, width - 1, height), washOf(theme().info, 170));
            left += width;
        }
    } else {
        if (shape[0] < shape[1])
            fill(shape[0], shape[1], QBrush(theme().bad, Qt::BDiagPattern));
        if (shape[1] < 1 || shape[0] == 1)
            fill(shape[1], shape[2], washOf(theme().good, 150));
        for (qsizetype gap = 3; gap + 1 < shape.size(); gap += 2) {
            fill(shape[gap], shape[gap + 1], theme().surface);
            fill(shape[gap], shape[gap + 1], QBrush(theme().warning, Qt::BDiagPattern));
        }
    }
}

} // namespace ingot::ui
