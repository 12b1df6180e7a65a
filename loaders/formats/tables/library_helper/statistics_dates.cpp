#include "loaders/formats/tables/library_helper/statistics_dates.h"

#include "loaders/values/epoch_text.h"

#include <array>
#include <cmath>
#include <regex>

namespace ingot::library_helper {
namespace {

using Unit = TimeScale::Unit;

constexpr int firstDayOf1960 = -3653;
constexpr int eveOfGregorianCalendar = -141'428;
constexpr int64_t secondsPerDay = 86'400;
constexpr int64_t microsecondsPerSecond = 1'000'000;

/// A width and decimals may follow the name.
bool isNamed(std::string_view format, const std::regex &names)
{
    const std::string_view name = format.substr(0, format.find_last_not_of("0123456789. ") + 1);
    return std::regex_match(name.begin(), name.end(), names);
}

std::optional<TimeScale> scaleOfSas(std::string_view format)
{
    static const std::regex moments("DATETIME|DATEAMPM|MDYAMPM|DT(DATE|MONYY|WKDATX|YEAR|YYQC)|[BE]8601(D[NTXZ]|LX)|"
                                    "IS8601D[NTZ]|NLDATM[A-Z]*|[A-Z]{3}DFDT",
                                    std::regex::icase);
    static const std::regex dates(
        "DATE|DAY|(DDMMYY|MMDDYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]?|DOWNAME|JULDAY|JULIAN|MONNAME|"
        "MONTH|MONYY|YYMON|QTRR?|WEEKDAT[EX]|WEEKDAY|(YY)?WEEK[UVW]|WORDDAT[EX]|YEAR|NENGO|MINGUO|"
        "H(EB)?DATE|PDJUL[GI]|([BE]|IS)8601DA|NLDATE[A-Z]*|[A-Z]{3}DF(DD|DE|DN|DWN|MN|MY|WDX|WKX)",
        std::regex::icase);
    static const std::regex times("TIME|TIMEAMPM|TOD|HHMM|HOUR|MMSS|([BE]|IS)8601(T[MXZ]|LZ)|NLTIM(E|AP)",
                                  std::regex::icase);
    if (isNamed(format, moments))
        return TimeScale{"timestamp", Unit::Seconds, firstDayOf1960};
    if (isNamed(format, dates))
        return TimeScale{"date", Unit::Days, firstDayOf1960};
    return isNamed(format, times) ? std::optional(TimeScale{"time", Unit::Clock}) : std::nullopt;
}

std::optional<TimeScale> scaleOfSpss(std::string_view format)
{
    static const std::regex dates("[AEJS]?DATE|MOYR|QYR|WKYR");
    static const std::regex moments("DATETIME|YMDHMS");
    static const std::regex times("[DM]?TIME");
    if (isNamed(format, times))
        return TimeScale{format.starts_with('D') ? "interval" : "time", Unit::Clock};
    if (isNamed(format, moments))
        return TimeScale{"timestamp", Unit::Seconds, eveOfGregorianCalendar};
    return isNamed(format, dates) ? std::optional(TimeScale{"date", Unit::Seconds, eveOfGregorianCalendar})
                                  : std::nullopt;
}

/// A week, a month, a quarter or a half-year becomes its first day.
std::optional<TimeScale> scaleOfStata(std::string_view format)
{
    format.remove_prefix(std::min(format.size(), format.find_first_not_of("%-")));
    if (format.starts_with('d') || format.starts_with("td"))
        return TimeScale{"date", Unit::Days, firstDayOf1960};
    if (format.starts_with("tc") || format.starts_with("tC"))
        return TimeScale{"timestamp", format[1] == 'c' ? Unit::Milliseconds : Unit::MillisecondsWithLeaps,
                         firstDayOf1960};
    if (format.starts_with("tw"))
        return TimeScale{"date", Unit::Weeks};
    const int months = format.starts_with("tm") ? 1 : format.starts_with("tq") ? 3 : format.starts_with("th") ? 6 : 0;
    return months == 0 ? std::nullopt : std::optional(TimeScale{"date", Unit::Months, 0, months});
}

int64_t firstDayOf(int year, unsigned month)
{
    return std::chrono::sys_days(std::chrono::year(year) / std::chrono::month(month) / 1).time_since_epoch().count();
}

/// With the fewest decimals that give the number again, since a double is coarser than a microsecond at such sizes.
int64_t microsecondsOf(double seconds)
{
    const double whole = std::floor(seconds);
    int64_t steps = 1;
    int64_t fraction = 0;
    for (; steps < microsecondsPerSecond &&
           whole + static_cast<double>(fraction) / static_cast<double>(steps) != seconds;) {
        steps *= 10;
        fraction = std::llrint((seconds - whole) * static_cast<double>(steps));
    }
    return static_cast<int64_t>(whole) * microsecondsPerSecond + fraction * (microsecondsPerSecond / steps);
}

/// Absent during a leap second, which no timestamp has.
std::optional<double> withoutLeapSeconds(double secondsFrom1960)
{
    // The months before which one was added.
    constexpr std::array months{197207, 197301, 197401, 197501, 197601, 197701, 197801, 197901, 198001,
                                198107, 198207, 198307, 198507, 198801, 199001, 199101, 199207, 199307,
                                199407, 199601, 199707, 199901, 200601, 200901, 201207, 201507, 201701};
    for (const int month : months) {
        const auto leap = static_cast<double>(
            (firstDayOf(month / 100, static_cast<unsigned>(month % 100)) - firstDayOf1960) * secondsPerDay);
        if (secondsFrom1960 < leap)
            break;
        if (--secondsFrom1960 < leap)
            return std::nullopt;
    }
    return secondsFrom1960;
}

/// From the scale's epoch.
std::optional<double> secondsOf(const TimeScale &scale, double number)
{
    if (scale.unit == Unit::Weeks || scale.unit == Unit::Months) {
        // The last of a year's 52 weeks takes the days that are left.
        const int perYear = scale.unit == Unit::Weeks ? 52 : 12 / scale.monthsPerUnit;
        const double years = std::floor(number / perYear);
        if (number != std::floor(number) || std::abs(years) > 9000)
            return std::nullopt;
        const auto rest = static_cast<int>(number - years * perYear);
        const int year = 1960 + static_cast<int>(years);
        const int64_t day = scale.unit == Unit::Weeks
                                ? firstDayOf(year, 1) + rest * 7
                                : firstDayOf(year, static_cast<unsigned>(rest * scale.monthsPerUnit + 1));
        return static_cast<double>(day * secondsPerDay);
    }
    if (scale.unit == Unit::Days)
        return std::round(number * secondsPerDay * 1000) / 1000;
    if (scale.unit == Unit::MillisecondsWithLeaps)
        return withoutLeapSeconds(number / 1000);
    return scale.unit == Unit::Milliseconds ? number / 1000 : number;
}

} // namespace

std::optional<TimeScale> TimeScale::of(std::string_view fileFormat, std::string_view displayFormat)
{
    if (displayFormat.empty())
        return std::nullopt;
    if (fileFormat == "dta")
        return scaleOfStata(displayFormat);
    return fileFormat == "sav" || fileFormat == "por" ? scaleOfSpss(displayFormat) : scaleOfSas(displayFormat);
}

std::optional<TimeScale::Spelling> TimeScale::spell(double number) const
{
    constexpr int64_t perDay = secondsPerDay * microsecondsPerSecond;
    const std::optional<double> seconds = secondsOf(*this, number);
    if (const bool isInReach = seconds && std::abs(*seconds) < 1e12; !isInReach)
        return std::nullopt;
    const int64_t microseconds = microsecondsOf(*seconds) + epochDay * perDay;
    if (unit == Unit::Clock)
        return Spelling{clockText(microseconds), microseconds < 0 || microseconds >= perDay};
    if (microseconds < firstDayOf(1, 1) * perDay || microseconds >= firstDayOf(10'000, 1) * perDay)
        return std::nullopt;
    if (microseconds % perDay == 0 && type == "date")
        return Spelling{epochDayText(microseconds / perDay)};
    return Spelling{epochText(microseconds, microsecondsPerSecond), true};
}

} // namespace ingot::library_helper
