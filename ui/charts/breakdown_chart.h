#pragma once

#include "models/explore/explorer.h"

#include <QWidget>

namespace ingot::ui {

/// The explorer's chart, as bars. A period without rows is hatched, and a click or Return keeps to a bar's rows.
class BreakdownChart : public QWidget
{
public:
    explicit BreakdownChart(models::Explorer &explorer);

    /// Where a bin is, within the view that takes the pointer.
    QPoint placeOf(size_t bin) const;

private:
    class View;
    View *m_view;
};

} // namespace ingot::ui
