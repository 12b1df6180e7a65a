#pragma once

#include "models/explore/explorer.h"

#include <QWidget>

namespace ingot::ui {

/// One column's distribution, small enough to stand beside all the others. A click keeps to a bar's rows.
class DistributionView : public QWidget
{
public:
    DistributionView(models::Explorer &explorer, size_t axis);

    /// Call this when the explorer has read it anew.
    void follow();
    QRectF areaOf(size_t bin) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    bool listsValues() const { return m_shown.by.kind == models::Axis::Kind::Category; }
    std::optional<size_t> binAt(QPointF point) const;
    void paintBin(QPainter &painter, size_t bin, double share) const;

    models::Explorer &m_explorer;
    size_t m_axis;
    models::Breakdown m_shown;
};

} // namespace ingot::ui
