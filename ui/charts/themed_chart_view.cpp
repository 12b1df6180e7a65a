#include "ui/charts/themed_chart_view.h"

#include <QApplication>
#include <QGraphicsLayout>

namespace ingot::ui {

ThemedChartView::ThemedChartView()
{
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setLocalizeNumbers(true);
    setBackgroundBrush(Qt::NoBrush);
}

QFont ThemedChartView::labelFont()
{
    QFont font = QApplication::font();
    font.setPixelSize(11);
    return font;
}

void ThemedChartView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &ThemedChartView::redraw, Qt::QueuedConnection);
    QChartView::changeEvent(event);
}

} // namespace ingot::ui
