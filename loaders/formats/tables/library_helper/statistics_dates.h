#pragma once

#include <optional>
#include <string>

namespace ingot::library_helper {

/// SAS, SPSS and Stata keep dates and times as numbers. Only a variable's display format says what they count.
struct TimeScale {
    enum class Unit { Days, Seconds, Milliseconds, MillisecondsWithLeaps, Weeks, Months, Clock };

    /// Absent for a format of plain numbers. `fileFormat` is the helper's word for the kind of file.
    static std::optional<TimeScale> of(std::string_view fileFormat, std::string_view displayFormat);

    struct Spelling {
        std::string text;
        bool needsWiderType = false; ///< A date that has a time of day, or a time that is none of a day.
    };
    /// In ISO 8601. Absent for a number that is no date from the year 1 to 9999.
    std::optional<Spelling> spell(double number) const;
    const char *widerType() const { return unit == Unit::Clock ? "interval" : "timestamp"; }

    std::string type;
    Unit unit = Unit::Days;
    int epochDay = 0; ///< From 1970.
    int monthsPerUnit = 1;
};

} // namespace ingot::library_helper
