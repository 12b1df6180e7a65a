#pragma once

#include <QChartView>

namespace ingot::ui {

/// A chart without a frame of its own, which redraws when the theme changes.
class ThemedChartView : public QChartView
{
protected:
    ThemedChartView();

    virtual void redraw() = 0;
    static QFont labelFont();
    void changeEvent(QEvent *event) override;
};

} // namespace ingot::ui
