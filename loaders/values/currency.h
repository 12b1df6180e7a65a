#pragma once

#include <cstdint>
#include <string_view>

namespace ingot {

// A currency is known by a number, and 0 is none. The ledger stores its sign.

/// Its usual sign, or else its ISO code; empty for none.
std::string_view currencySign(uint8_t currency);

/// The usual sign for a sign or code, such as `€` for `EUR`; empty if it is neither.
std::string_view currencyNamed(std::string_view name);

/// Removes a sign or an ISO code from either end of the text.
uint8_t takeCurrency(std::string_view &text);

/// Whether its code is a word or a product's name too, as in `TOP 10` and `PHP 8.1`.
bool isAlsoAWord(uint8_t currency);

/// Whether its amounts have commas between thousands nearly everywhere, so that `$1,200` is more than a thousand.
bool groupsWithCommas(uint8_t currency);

/// Whether the first spellings, those of releases 0.1 and 0.2, include it.
bool isFirstCurrency(uint8_t currency);

} // namespace ingot
