#pragma once

#include "models/tables/table_rows_model.h"

class QLayout;

namespace ingot::ui {

/// A chip for each of the rows' conditions, which a click removes.
QLayout *filterChips(models::TableRowsModel &rows);

} // namespace ingot::ui
