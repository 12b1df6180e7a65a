#pragma once

#include "loaders/values/value_format.h"
#include "models/prices/bar.h"

#include <vector>

namespace ingot::models {

/// How a table spells the times and prices that are not of a type for them. One reading holds for all of its rows.
class PriceSpelling
{
public:
    PriceSpelling() = default;
    /// From a sample of each.
    PriceSpelling(const std::vector<std::string> &times, const std::vector<std::string> &prices,
                  std::optional<DateOrder> chosenOrder);

    /// Fills in the bar's time and offset. The text may be a date and a clock with a space between them.
    bool readTime(std::string_view text, Bar &bar) const { return readTime(text, m_dateOrder, bar); }
    double readPrice(std::string_view text) const;
    /// Present if the dates read both ways, and the one was taken that keeps the bars closer together.
    std::optional<DateOrder> guessedOrder() const { return m_guessedOrder; }

private:
    bool readTime(std::string_view text, DateOrder order, Bar &bar) const;
    bool readEpoch(std::string_view text, Bar &bar) const;

    DateOrder m_dateOrder = DateOrder::DayFirst;
    std::optional<DateOrder> m_guessedOrder;
    char m_decimalMark = '.';
    double m_epochUnitsPerSecond = 0; ///< 0 where numbers are dates such as 20260407.
};

} // namespace ingot::models
