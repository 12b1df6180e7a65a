#pragma once

#include "models/prices/price_source.h"

namespace ingot::models {

/// Gives each symbol's series in turn, for its times, its defects and their descriptions. It is not fit to be drawn: a
/// bar that cannot be at fault may have only its close, which takes an eighth of the bytes. Throws Failure.
void checkEachSymbol(const PriceSource &source, const Sql &sql, Job &job,
                     const std::function<void(const PriceSeries &)> &take);

} // namespace ingot::models
