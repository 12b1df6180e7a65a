#pragma once

#include "loaders/scan/column_summary.h"
#include "models/text_table_model.h"

namespace ingot::models {

/// A profile as lists: one line for each column, and the distribution of one of them.
class ProfileModels
{
public:
    enum OverviewColumn { Name, Type, Distribution, Empty, Distinct, Min, Max };
    static constexpr int barColumn = 3;

    ProfileModels();

    void show(std::vector<ColumnSummary> columns);
    /// Fills `details`, and returns the column.
    const ColumnSummary &choose(int row);

    /// Which values a line of `details` counts.
    ValueRange rangeAt(int line) const;

    TextTableModel overview;
    TextTableModel details;

private:
    std::vector<ColumnSummary> m_columns;
    size_t m_chosen = 0;
};

} // namespace ingot::models
