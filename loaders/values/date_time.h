#pragma once

#include "loaders/values/value_format.h"

#include <cstdint>
#include <string_view>

namespace ingot {

constexpr int64_t microsecondsPerDay = 86'400'000'000;
/// PostgreSQL counts from 2000, Unix from 1970.
constexpr int32_t daysFrom1970To2000 = 10'957;

/// A date, with or without a time, as it was written.
struct DateTime {
    enum class Spelling : uint8_t { YearFirst, Dotted, Slashed, MonthName };

    Spelling spelling = Spelling::YearFirst;
    int year = 0;
    int month = 0; ///< For Dotted and Slashed, the second number.
    int day = 0;   ///< For Dotted and Slashed, the first number.
    bool twoDigitYear = false;
    bool mayStartWithYear = false; ///< Like `26-01-15`, which has two digits at either end.
    bool hasTime = false;
    bool finerThanMicroseconds = false;
    bool isLaterSpelling = false; ///< Releases 0.1 and 0.2 did not read it.
    int64_t microsecondOfDay = 0;
    std::optional<int> offsetSeconds;

    bool orderIsOpen() const { return spelling == Spelling::Dotted || spelling == Spelling::Slashed; }
    /// Days since 2000-01-01. Absent if there is no such day, or if the arguments leave two readings.
    std::optional<int32_t> days(std::optional<DateOrder> order, std::optional<int> firstYear) const;
};

/// Reads all of `text`. The day is not checked against the calendar until DateTime::days().
bool parseDateTime(std::string_view text, DateTime &value);
/// `20260407` or `20260407103000`.
bool parseCompactDateTime(std::string_view text, DateTime &value);

/// A time of day alone, with or without an offset: `10:30`, `4:05:06 pm`, `103000Z`, or `24:00`.
bool parseTimeOfDay(std::string_view text, DateTime &value);

/// ISO 8601, as PostgreSQL prints them.
std::string dateText(int32_t days);
std::string timestampText(int64_t microseconds);

} // namespace ingot
