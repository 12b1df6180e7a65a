#include "models/prices/defects.h"

#include "loaders/values/date_time.h"
#include "models/tr.h"

#include "models/prices/leaps.h"
#include <array>
#include <future>
#include <map>

namespace ingot::models {

namespace {

constexpr qint64 microsecondsPerMinute = 60'000'000;
constexpr qint64 minutesPerDay = 1440;

qint64 dayOf(qint64 time)
{
    return time / microsecondsPerDay - (time % microsecondsPerDay < 0 ? 1 : 0);
}

/// Monday is 0. The year 2000 began on a Saturday.
qint64 weekdayOf(qint64 day)
{
    return ((day + 5) % 7 + 7) % 7;
}

bool exceeds(double value, double limit)
{
    return value - limit > std::abs(limit) * 1e-9;
}

std::optional<DefectKind> faultOf(const Bar &bar, bool expectsVolume)
{
    if (std::isnan(bar.open + bar.high + bar.low + bar.close) || (expectsVolume && std::isnan(bar.volume)))
        return DefectKind::MissingValue;
    if (std::min({bar.open, bar.high, bar.low, bar.close}) <= 0)
        return DefectKind::NotPositive;
    if (exceeds(bar.low, bar.high))
        return DefectKind::HighBelowLow;
    if (exceeds(std::max(bar.open, bar.close), bar.high) || exceeds(bar.low, std::min(bar.open, bar.close)))
        return DefectKind::OutsideRange;
    return std::nullopt;
}

/// The minutes of the day in which a symbol usually trades.
class TradingHours
{
public:
    TradingHours(std::span<const Bar> bars, qint64 step)
        : m_stepMinutes(std::max<qint64>(1, step / microsecondsPerMinute))
    {
        std::vector<qint64> daysWithBar(minutesPerDay);
        qint64 days = 0;
        qint64 saturdays = 0;
        qint64 lastDay = std::numeric_limits<qint64>::min();
        qint64 covered = 0;
        for (const Bar &bar : bars) {
            const qint64 day = dayOf(bar.time);
            if (std::exchange(lastDay, day) != day) {
                ++days;
                saturdays += weekdayOf(day) == 5 ? 1 : 0;
                covered = 0;
            }
            const qint64 minute = (bar.time - day * microsecondsPerDay) / microsecondsPerMinute;
            for (covered = std::max(covered, minute); covered < std::min(minute + m_stepMinutes, minutesPerDay);
                 ++covered)
                ++daysWithBar[static_cast<size_t>(covered)];
        }
        m_tradesWeekends = saturdays * 14 > days;
        // One day tells nothing of what is usual, so all of it counts.
        for (const qint64 count : daysWithBar)
            m_usualBefore.push_back(m_usualBefore.back() + (count * 2 >= days || days == 1 ? 1 : 0));
    }

    bool isGap(const Bar &before, const Bar &after) const
    {
        // More than five bars, though no less than a quarter of an hour, and two hours are always long.
        const qint64 longHole = std::max(2 * m_stepMinutes, std::clamp<qint64>(6 * m_stepMinutes, 15, 120));

        const qint64 length = (after.instant() - before.instant()) / microsecondsPerMinute - m_stepMinutes;
        if (length < longHole)
            return false;
        const qint64 firstDay = dayOf(before.time);
        const qint64 from = (before.time - firstDay * microsecondsPerDay) / microsecondsPerMinute + m_stepMinutes;
        const qint64 usual = usualUpTo(from + length) - usualUpTo(from);
        const std::optional<qint64> endedEarly = usualBeforeNight(from, length, 1);
        const std::optional<qint64> beganLate = usualBeforeNight(from + length - 1, length, -1);
        if (endedEarly && beganLate) {
            // Holidays close early, by up to half a day. In UTC, summer time moves the open by an hour.
            return *beganLate >= std::max<qint64>(longHole, 90) ||
                   (*endedEarly * 2 > m_usualBefore.back() && *endedEarly >= std::max<qint64>(longHole, 90));
        }
        const qint64 days = dayOf(after.time) - firstDay;
        return usual >= longHole && (days == 0 || m_tradesWeekends || weekdayOf(firstDay) + days < 5);
    }

private:
    /// The usual minutes from one end of a hole up to the first night in it, if there is one.
    std::optional<qint64> usualBeforeNight(qint64 minute, qint64 length, int direction) const
    {
        constexpr qint64 shortestNight = 240;
        qint64 usual = 0;
        for (qint64 closed = 0, step = 0; step < std::min(length, minutesPerDay); ++step, minute += direction) {
            const qint64 isUsual = usualUpTo(minute + 1) - usualUpTo(minute);
            usual += isUsual;
            closed = isUsual == 1 ? 0 : closed + 1;
            if (closed == shortestNight)
                return usual;
        }
        return std::nullopt;
    }

    qint64 usualUpTo(qint64 minute) const
    {
        return minute / minutesPerDay * m_usualBefore.back() +
               m_usualBefore[static_cast<size_t>(minute % minutesPerDay)];
    }

    qint64 m_stepMinutes;
    std::vector<qint64> m_usualBefore{0};
    bool m_tradesWeekends = false;
};

std::vector<Defect> findGaps(std::span<const Bar> bars, qint64 step)
{
    std::vector<Defect> defects;
    const bool isIntraday = step < microsecondsPerDay * 3 / 4;
    const TradingHours hours(isIntraday ? bars : std::span<const Bar>(), step);
    for (quint32 index = 1; index < bars.size(); ++index) {
        const Bar &before = bars[index - 1];
        const Bar &after = bars[index];
        // Weekly and monthly bars are meant to lie far apart.
        if (after.instant() - before.instant() <= step + step * 3 / 5)
            continue;
        if (weekdaysBetween(before.time, after.time) > mostWeekdaysWithoutBar ||
            (isIntraday && hours.isGap(before, after)))
            defects.push_back({DefectKind::Gap, index});
    }
    return defects;
}

std::vector<Defect> findJumps(std::span<const Bar> bars)
{
    // Each stretch lies a number of jumps above or below the first.
    struct Stretch {
        quint32 first = 0;
        int level = 0;
        double factor = 1;
    };
    std::vector<Stretch> stretches(1);
    double last = noPrice;
    for (quint32 index = 0; index < bars.size(); ++index) {
        // One wrong price within a bar is a defect of that bar.
        const Bar &bar = bars[index];
        const bool agrees = !(std::max({bar.close, bar.open, bar.high, bar.low}) >
                              20 * std::min({bar.close, bar.open, bar.high, bar.low}));
        if (!(bar.close > 0) || !agrees)
            continue;
        const double factor = bar.close / std::exchange(last, bar.close);
        if (const double size = std::max(factor, 1 / factor); size >= 50 && size <= 200)
            stretches.push_back({index, stretches.back().level + (factor > 1 ? 1 : -1), factor});
    }
    const auto endOf = [&](size_t index) {
        return index + 1 < stretches.size() ? stretches[index + 1].first : static_cast<quint32>(bars.size());
    };
    // The first bars are taken to be right, unless calling them wrong explains the rest as well with fewer bars.
    std::map<int, std::pair<size_t, size_t>> stretchesAndBars;
    for (size_t index = 0; index < stretches.size(); ++index) {
        ++stretchesAndBars[stretches[index].level].first;
        stretchesAndBars[stretches[index].level].second += endOf(index) - stretches[index].first;
    }
    const bool startsWithStray = endOf(0) == 1 && bars.size() > 10;
    const int right =
        stretches.size() <= 2 && !startsWithStray
            ? 0
            : std::ranges::max_element(stretchesAndBars, {}, [](const auto &level) { return level.second; })->first;
    std::vector<Defect> defects;
    for (size_t index = 0; index < stretches.size(); ++index) {
        const Stretch &stretch = stretches[index];
        if (stretch.level != right)
            defects.push_back({DefectKind::ScaleJump, stretch.first, endOf(index) - stretch.first,
                               static_cast<float>(index == 0 ? 1 / stretches[1].factor : stretch.factor)});
    }
    return defects;
}

} // namespace

qint64 usualStep(std::span<const Bar> bars)
{
    std::vector<qint64> steps;
    for (size_t index = 1; index < bars.size(); index += 1 + bars.size() / 5003) {
        if (const qint64 step = bars[index].instant() - bars[index - 1].instant(); step > 0)
            steps.push_back(step);
    }
    if (steps.empty())
        return microsecondsPerDay;
    const auto middle = steps.begin() + (std::ssize(steps) - 1) / 2;
    std::ranges::nth_element(steps, middle);
    // So few bars cannot show that they are meant to be weeks apart.
    return steps.size() < 3 ? std::min<qint64>(*middle, microsecondsPerDay) : *middle;
}

std::vector<Defect> findDefects(std::span<const Bar> bars, qint64 step)
{
    const auto launch = bars.size() > 100'000 ? std::launch::async : std::launch::deferred;
    auto gaps = std::async(launch, findGaps, bars, step);
    auto jumps = std::async(launch, findJumps, bars);
    // Indices and currencies have no volume at all, which is no defect.
    const bool expectsVolume =
        2 * std::ranges::count_if(bars, [](const Bar &bar) { return std::isnan(bar.volume); }) <= std::ssize(bars);
    std::vector<Defect> defects;
    for (quint32 index = 0; index < bars.size(); ++index) {
        if (const std::optional<DefectKind> fault = faultOf(bars[index], expectsVolume))
            defects.push_back({*fault, index});
        else if (index > 0 && bars[index].instant() == bars[index - 1].instant())
            defects.push_back({DefectKind::DuplicateBar, index});
    }
    // At one bar, the gap before it is listed first.
    const std::vector<Defect> holes = gaps.get();
    defects.insert(defects.begin(), holes.begin(), holes.end());
    std::ranges::copy(jumps.get(), std::back_inserter(defects));
    findLeaps(bars, defects);
    std::ranges::stable_sort(defects, {}, &Defect::bar);
    return defects;
}

qint64 weekdaysBetween(qint64 earlier, qint64 later)
{
    const auto weekdaysBefore = [](qint64 day) {
        return (day + 5 - weekdayOf(day)) / 7 * 5 + std::min<qint64>(weekdayOf(day), 5);
    };
    return std::max<qint64>(0, weekdaysBefore(dayOf(later)) - weekdaysBefore(dayOf(earlier) + 1));
}

QString defectName(DefectKind kind)
{
    constexpr std::array names{"missing_value", "not_positive", "high_below_low", "outside_range", "duplicate_bar",
                               "gap",           "scale_jump",   "split",          "spike"};
    return QString::fromLatin1(names.at(static_cast<size_t>(kind)));
}

QString defectInWords(DefectKind kind)
{
    const std::array words{Tr::tr("Missing value"),     Tr::tr("Not positive"),  Tr::tr("High below low"),
                           Tr::tr("Outside the range"), Tr::tr("Duplicate bar"), Tr::tr("Gap"),
                           Tr::tr("100× jump"),         Tr::tr("Split"),         Tr::tr("Spike")};
    return words.at(static_cast<size_t>(kind));
}

} // namespace ingot::models
