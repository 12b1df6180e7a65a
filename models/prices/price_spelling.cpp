#include "models/prices/price_spelling.h"

#include "loaders/values/value_reader.h"

#include <array>

namespace ingot::models {

namespace {

double numberIn(std::string_view text)
{
    double value = noPrice;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    return problem == std::errc() && end == text.data() + text.size() && std::isfinite(value) ? value : noPrice;
}

/// `930`, `093000` or `9:30`.
bool readClock(std::string_view text, DateTime &moment)
{
    std::string clock(text);
    if (std::ranges::all_of(clock, isDigit) && clock.size() <= 6) {
        clock.insert(0, (clock.size() <= 4 ? 4 : 6) - clock.size(), '0');
        for (size_t place = clock.size() - 2; place > 0; place -= 2)
            clock.insert(place, 1, ':');
    }
    DateTime timed;
    if (!parseDateTime("2000-01-01 " + clock, timed))
        return false;
    moment.microsecondOfDay = timed.microsecondOfDay;
    moment.offsetSeconds = timed.offsetSeconds;
    return true;
}

bool readMoment(std::string_view text, DateTime &moment)
{
    const auto whole = [&](std::string_view part) {
        return parseDateTime(part, moment = {}) || parseCompactDateTime(part, moment = {});
    };
    const size_t space = text.rfind(' ');
    return whole(text) || (space != std::string_view::npos && whole(text.substr(0, space)) &&
                           readClock(text.substr(space + 1), moment));
}

} // namespace

PriceSpelling::PriceSpelling(const std::vector<std::string> &times, const std::vector<std::string> &prices,
                             std::optional<DateOrder> chosenOrder)
{
    std::vector<double> epochs;
    for (const std::string &text : times) {
        Bar bar;
        const double number = numberIn(trimmed(std::string_view(text).substr(text.rfind(' ') + 1)));
        if (std::abs(number) >= 1e7 && !readTime(text, bar))
            epochs.push_back(std::abs(number));
    }
    if (epochs.size() * 2 > times.size()) {
        // Seconds, milliseconds, microseconds or nanoseconds: only one of them gives a year between 1973 and 5138.
        std::ranges::sort(epochs);
        for (m_epochUnitsPerSecond = 1; epochs[epochs.size() * 9 / 10] / m_epochUnitsPerSecond >= 1e11;)
            m_epochUnitsPerSecond *= 1000;
    }

    // The likelier order reads more of the times, and then keeps them closer together.
    const auto implausibility = [&](DateOrder order) {
        std::vector<qint64> read;
        for (const std::string &text : times) {
            if (Bar bar; readTime(text, order, bar))
                read.push_back(bar.time);
        }
        return std::pair(times.size() - read.size(),
                         read.empty() ? 0 : std::ranges::max(read) - std::ranges::min(read));
    };
    const auto dayFirst = implausibility(DateOrder::DayFirst);
    const auto monthFirst = implausibility(DateOrder::MonthFirst);
    m_dateOrder = chosenOrder.value_or(monthFirst < dayFirst ? DateOrder::MonthFirst : DateOrder::DayFirst);
    if (!chosenOrder && dayFirst.first == monthFirst.first && dayFirst != monthFirst)
        m_guessedOrder = m_dateOrder;

    const auto readable = [&](char mark) {
        return std::ranges::count_if(prices, [mark](const std::string &text) {
            Decimal number;
            return parseAmount(trimmed(text), mark, number);
        });
    };
    m_decimalMark = readable(',') > readable('.') ? ',' : '.';
}

bool PriceSpelling::readTime(std::string_view text, DateOrder order, Bar &bar) const
{
    text = trimmed(text);
    if (m_epochUnitsPerSecond > 0)
        return readEpoch(text.substr(text.rfind(' ') + 1), bar);
    DateTime moment;
    if (!readMoment(text, moment))
        return false;
    const std::optional<int32_t> days =
        moment.days(moment.spelling == DateTime::Spelling::Slashed ? order : DateOrder::DayFirst, 1969);
    bar.time = days.value_or(0) * microsecondsPerDay + moment.microsecondOfDay;
    bar.offsetSeconds = moment.offsetSeconds.value_or(0);
    return days.has_value();
}

bool PriceSpelling::readEpoch(std::string_view text, Bar &bar) const
{
    const double number = numberIn(text);
    // A feed may change its unit. The usual one would then give a day in early 1970, or after the year 5138.
    double unitsPerSecond = m_epochUnitsPerSecond;
    while (number / unitsPerSecond >= 1e11 && unitsPerSecond < 1e9)
        unitsPerSecond *= 1000;
    while (number >= 3e8 && number / unitsPerSecond < 5e6 && unitsPerSecond > 1)
        unitsPerSecond /= 1000;
    const double microseconds = number * (1e6 / unitsPerSecond);
    if (!(std::abs(microseconds) < 1e17))
        return false;
    bar.time = qRound64(microseconds) - daysFrom1970To2000 * microsecondsPerDay;
    return true;
}

double PriceSpelling::readPrice(std::string_view text) const
{
    text = trimmed(text);
    if (const double plain = m_decimalMark == '.' ? numberIn(text) : noPrice; !std::isnan(plain) || text.empty())
        return plain;
    // Volumes are often written as 1.2M.
    const size_t thousands = std::string_view("KMB").find(text.back()) + 1;
    Decimal number;
    return parseAmount(text.substr(0, text.size() - (thousands > 0 ? 1 : 0)), m_decimalMark, number)
               ? numberIn(number.toString()) * std::pow(1000.0, thousands)
               : noPrice;
}

} // namespace ingot::models
