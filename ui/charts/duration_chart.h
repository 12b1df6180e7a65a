#pragma once

#include "models/warehouse/ledger_model.h"

#include <QWidget>

namespace ingot::ui {

/// A bar per table, split by phase.
class DurationChart : public QWidget
{
public:
    DurationChart();

    void setDurations(std::vector<models::TableDuration> durations);

private:
    class View;
    View *m_view;
};

} // namespace ingot::ui
