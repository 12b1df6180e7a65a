#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace ingot::models {

struct NamedColumn {
    QString name;
    QString type;

    bool operator==(const NamedColumn &) const = default;
};

/// Which of a table's columns hold its bars. Volume and symbol may be empty.
struct PriceColumns {
    QString time;
    QString open;
    QString high;
    QString low;
    QString close;
    QString volume;
    QString symbol;

    bool operator==(const PriceColumns &) const = default;
};

/// By their names, such as `Close/Last`, `AAPL.Open`, `1. open` or `trade_date`. Absent without a time and all four
/// prices.
std::optional<PriceColumns> recognisePrices(const std::vector<NamedColumn> &columns);

} // namespace ingot::models
