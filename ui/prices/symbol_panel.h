#pragma once

#include "models/prices/price_browser.h"

#include <QWidget>

namespace ingot::ui {

/// The searchable symbols. Choosing one charts it, and ticking one compares it.
QWidget *symbolPanel(models::PriceBrowser &browser);

} // namespace ingot::ui
