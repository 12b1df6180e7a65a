#include "loaders/values/date_time.h"

#include "loaders/base/utf8.h"
#include "loaders/values/epoch_text.h"

#include <QLocale>

#include <chrono>
#include <unordered_map>

namespace ingot {
namespace {

using Spelling = DateTime::Spelling;

/// Month names by their lower-case spelling; weekdays are 0.
const std::unordered_map<std::string, int> &calendarWords()
{
    static const auto words = [] {
        std::unordered_map<std::string, int> found{{"sept", 9}, {"mär", 3}, {"mrz", 3}};
        const auto add = [&](QString word, int month) {
            found.emplace(word.remove(u'.').toLower().toStdString(), month);
        };
        for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (const auto language : {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish,
                                        QLocale::Italian, QLocale::Portuguese, QLocale::Dutch}) {
                const QLocale locale(language);
                for (int month = 1; month <= 12; ++month) {
                    add(locale.monthName(month, length), month);
                    add(locale.standaloneMonthName(month, length), month);
                }
            }
            for (int day = 1; day <= 7; ++day)
                add(QLocale(QLocale::English).dayName(day, length), 0);
        }
        return found;
    }();
    return words;
}

class DateScanner
{
public:
    DateScanner(std::string_view text, DateTime &value) : m_text(text), m_value(value) { m_value = {}; }

    bool readAll() { return readDate() && (m_text.empty() || (takeTimeSeparator() && readTime() && readEnd())); }

    bool readTimeAlone()
    {
        m_allowsEndOfDay = true;
        take('T');
        const bool isCompact = m_text.size() > 2 && isDigit(m_text[1]) && isDigit(m_text[2]);
        return (isCompact ? readCompactTime() : readTime()) && readEnd();
    }

    bool readCompact()
    {
        if (!takeNumber(m_value.year, 4, 4) || !takeNumber(m_value.month, 2, 2) || !takeNumber(m_value.day, 2, 2))
            return false;
        if (m_text.empty())
            return true;
        take('T');
        return m_text.size() >= 6 && readCompactTime() && readEnd();
    }

private:
    bool readEnd() { return readZone() && m_text.empty(); }

    bool readCompactTime()
    {
        int hour = 0;
        int minute = 0;
        int second = 0;
        return takeNumber(hour, 2, 2) && takeNumber(minute, 2, 2) && (m_text.empty() || takeNumber(second, 2, 2)) &&
               setTime(hour, minute, second);
    }

    char peek() const { return m_text.empty() ? '\0' : m_text.front(); }

    bool take(char wanted)
    {
        if (m_text.empty() || m_text.front() != wanted)
            return false;
        m_text.remove_prefix(1);
        return true;
    }

    bool takeWord(std::string_view lowerCase)
    {
        if (!equalsIgnoringCase(m_text.substr(0, lowerCase.size()), lowerCase))
            return false;
        m_text.remove_prefix(lowerCase.size());
        return true;
    }

    void skipAny(std::string_view characters)
    {
        m_text.remove_prefix(std::min(m_text.find_first_not_of(characters), m_text.size()));
    }

    /// Returns the number of digits taken, or 0 if there are too few.
    size_t takeNumber(int &number, size_t least, size_t most)
    {
        number = 0;
        size_t size = 0;
        for (; size < most && size < m_text.size() && isDigit(m_text[size]); ++size)
            number = number * 10 + (m_text[size] - '0');
        m_text.remove_prefix(size);
        return size >= least ? size : 0;
    }

    std::optional<int> takeCalendarWord()
    {
        size_t size = 0;
        while (size < m_text.size() && (isAsciiLetter(m_text[size]) || (m_text[size] & 0x80) != 0))
            ++size;
        if (size < 3 || size > 10)
            return std::nullopt;
        std::string word(m_text.substr(0, size));
        if (isAscii(word))
            std::ranges::transform(word, word.begin(), [](char letter) { return static_cast<char>(letter | 0x20); });
        else
            word = toQString(word).toLower().toStdString();
        const auto found = calendarWords().find(word);
        if (found == calendarWords().end())
            return std::nullopt;
        m_text.remove_prefix(size);
        return found->second;
    }

    bool takeMonthName()
    {
        m_value.spelling = Spelling::MonthName;
        m_value.month = takeCalendarWord().value_or(0);
        skipAny(".-/, ");
        return m_value.month != 0;
    }

    bool takeYear()
    {
        const size_t size = takeNumber(m_value.year, 2, 4);
        m_value.twoDigitYear = size == 2;
        return size == 2 || (size == 4 && isPlausibleYear());
    }

    /// Tells `1.2.1000` and `4321-1-2`, which are codes, from dates. The extremes stand for "none" and "for ever".
    bool isPlausibleYear() const
    {
        return (m_value.year >= 1400 && m_value.year <= 2999) || m_value.year == 9999 || m_value.year == 1;
    }

    void skipOrdinalSuffix()
    {
        for (const std::string_view suffix : {"st", "nd", "rd", "th"}) {
            if (takeWord(suffix))
                break;
        }
    }

    bool readDate()
    {
        if (!isDigit(peek())) {
            const std::optional<int> word = takeCalendarWord();
            skipAny(".-/, ");
            if (!word)
                return false;
            if (*word != 0 || !isDigit(peek()))
                return readMonthFirst(*word);
        }
        int first = 0;
        const size_t size = takeNumber(first, 1, 4);
        return size == 4 ? readYearFirst(first) : size <= 2 && readYearLast(first, size);
    }

    bool readMonthFirst(int month)
    {
        m_value.spelling = Spelling::MonthName;
        m_value.month = month;
        if ((month == 0 && !takeMonthName()) || takeNumber(m_value.day, 1, 2) == 0 || isDigit(peek()))
            return false;
        skipOrdinalSuffix();
        skipAny("-/, ");
        return takeYear();
    }

    bool readYearFirst(int year)
    {
        m_value.year = year;
        const char separator = peek();
        const bool isIso = m_text.size() >= 6 && separator == '-' && m_text[3] == '-' && isDigit(m_text[5]);
        if (!isIso && !isPlausibleYear())
            return false;
        if (takeWord("年"))
            return takeNumber(m_value.month, 1, 2) != 0 && takeWord("月") && takeNumber(m_value.day, 1, 2) != 0 &&
                   takeWord("日");
        if (!take('-') && !take('/') && !take('.'))
            return false;
        const bool spaced = separator == '.' && takeLaterSpelling(' ');
        const bool hasMonth = isDigit(peek())
                                  ? takeNumber(m_value.month, 1, 2) != 0 && take(separator) && (!spaced || take(' '))
                                  : takeMonthName();
        if (!hasMonth || takeNumber(m_value.day, 1, 2) == 0)
            return false;
        skipClosingPoint(separator);
        return true;
    }

    bool takeLaterSpelling(char wanted)
    {
        const bool taken = take(wanted);
        m_value.isLaterSpelling = m_value.isLaterSpelling || taken;
        return taken;
    }

    /// Where each part is an ordinal, as in `2024.04.19.`, the last has its point too. `1.12.10.` numbers a section.
    void skipClosingPoint(char separator)
    {
        if (separator == '.' && !m_value.twoDigitYear)
            takeLaterSpelling('.');
    }

    bool readYearLast(int first, size_t firstSize)
    {
        m_value.day = first;
        const char separator = peek();
        skipOrdinalSuffix();
        const bool numeric = take('/') || take('-') || take('.');
        skipAny(" ");
        if (!isDigit(peek()))
            return takeMonthName() && takeYear();
        m_value.spelling = separator == '.' ? Spelling::Dotted : Spelling::Slashed;
        const size_t secondSize = takeNumber(m_value.month, 1, 2);
        if (!numeric || !take(separator))
            return false;
        skipAny(" ");
        if (!takeYear())
            return false;
        skipClosingPoint(separator);
        m_value.mayStartWithYear = m_value.twoDigitYear && firstSize == 2;
        // 1.2.10 is a version.
        return separator != '.' || !m_value.twoDigitYear || firstSize + secondSize == 4;
    }

    bool takeTimeSeparator()
    {
        if (take('T'))
            return true;
        // `2024-01-02-10.30.00` has points in its time, which a range such as `2024-01-02-10:30` lacks.
        if (m_text.size() > 3 && m_text[3] == '.' && takeLaterSpelling('-'))
            return true;
        take(',');
        const bool spaced = take(' ');
        skipAny(" ");
        return spaced;
    }

    bool readTime()
    {
        int hour = 0;
        int minute = 0;
        int second = 0;
        if (takeNumber(hour, 1, 2) == 0)
            return false;
        const char separator = peek();
        if (!(take(':') || takeLaterSpelling('.')) || takeNumber(minute, 2, 2) == 0)
            return false;
        const bool hasSeconds = take(separator);
        if (hasSeconds && (takeNumber(second, 2, 2) == 0 || ((take('.') || take(',')) && !readFraction())))
            return false;
        // Without seconds, `10.30` may be a decimal, and without a date, `10.11.12` may be one.
        if (separator == '.' && (!hasSeconds || m_value.day == 0))
            return false;
        if (!take(' '))
            takeWord("\u202F");
        const bool afternoon = takeWord("pm") || takeWord("p.m.");
        if (afternoon || takeWord("am") || takeWord("a.m.")) {
            if (hour < 1 || hour > 12)
                return false;
            hour = hour % 12 + (afternoon ? 12 : 0);
            take(' ');
        }
        return setTime(hour, minute, second);
    }

    bool readFraction()
    {
        int fraction = 0;
        const size_t size = takeNumber(fraction, 1, 6);
        for (size_t digit = size; digit < 6; ++digit)
            fraction *= 10;
        m_value.microsecondOfDay = fraction;
        for (; isDigit(peek()); m_text.remove_prefix(1))
            m_value.finerThanMicroseconds = m_value.finerThanMicroseconds || peek() != '0';
        return size > 0;
    }

    bool setTime(int hour, int minute, int second)
    {
        m_value.hasTime = true;
        m_value.microsecondOfDay += ((hour * 60 + minute) * 60 + second) * int64_t{1'000'000};
        return (hour < 24 || (m_allowsEndOfDay && m_value.microsecondOfDay == microsecondsPerDay)) && minute < 60 &&
               second < 60;
    }

    bool readZone()
    {
        if (m_text.empty())
            return true;
        m_value.offsetSeconds = 0;
        if ((takeWord("z") || takeWord("utc") || takeWord("gmt")) && m_text.empty())
            return true;
        const bool west = take('-');
        int hours = 0;
        int minutes = 0;
        if ((!west && !take('+')) || takeNumber(hours, 2, 2) == 0)
            return false;
        if ((take(':') || !m_text.empty()) && takeNumber(minutes, 2, 2) == 0)
            return false;
        m_value.offsetSeconds = (hours * 3600 + minutes * 60) * (west ? -1 : 1);
        return hours < 16 && minutes < 60;
    }

    std::string_view m_text;
    DateTime &m_value;
    bool m_allowsEndOfDay = false;
};

/// By far the commonest spelling, without the scanner's many branches.
bool parseIsoDate(std::string_view text, DateTime &value)
{
    if (text.size() != 10 || text[4] != '-' || text[7] != '-')
        return false;
    bool digits = true;
    const auto pairAt = [&](size_t place) {
        digits = digits && isDigit(text[place]) && isDigit(text[place + 1]);
        return (text[place] - '0') * 10 + text[place + 1] - '0';
    };
    value = {.year = pairAt(0) * 100 + pairAt(2), .month = pairAt(5), .day = pairAt(8)};
    return digits;
}

[[gnu::always_inline]] inline std::optional<int32_t> daysSince2000(int year, int month, int day)
{
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(static_cast<unsigned>(month)),
                                           std::chrono::day(static_cast<unsigned>(day))};
    if (year < 1 || !date.ok())
        return std::nullopt;
    return static_cast<int32_t>(std::chrono::sys_days(date).time_since_epoch().count()) - daysFrom1970To2000;
}

} // namespace

std::optional<int32_t> DateTime::days(std::optional<DateOrder> order, std::optional<int> firstYear) const
{
    const bool startsWithYear = order == DateOrder::YearFirst && orderIsOpen();
    int fullYear = startsWithYear ? day : year;
    if (twoDigitYear) {
        if (!firstYear)
            return std::nullopt;
        fullYear = *firstYear + (fullYear - *firstYear % 100 + 100) % 100;
    }
    if (startsWithYear)
        return mayStartWithYear ? daysSince2000(fullYear, month, year) : std::nullopt;
    if (orderIsOpen() && order == DateOrder::MonthFirst)
        return daysSince2000(fullYear, day, month); // NOLINT(readability-suspicious-call-argument)
    if (spelling == Spelling::Slashed && !order && day != month)
        return std::nullopt;
    return daysSince2000(fullYear, month, day);
}

bool parseDateTime(std::string_view text, DateTime &value)
{
    constexpr size_t shortest = 6;
    constexpr size_t longest = 64;
    if (parseIsoDate(text, value))
        return true;
    return text.size() >= shortest && text.size() <= longest && DateScanner(text, value).readAll();
}

bool parseCompactDateTime(std::string_view text, DateTime &value)
{
    return DateScanner(text, value).readCompact();
}

bool parseTimeOfDay(std::string_view text, DateTime &value)
{
    return DateScanner(text, value).readTimeAlone();
}

std::string dateText(int32_t days)
{
    return epochDayText(int64_t{days} + daysFrom1970To2000);
}

std::string timestampText(int64_t microseconds)
{
    const int64_t ofDay = (microseconds % microsecondsPerDay + microsecondsPerDay) % microsecondsPerDay;
    return dateText(static_cast<int32_t>((microseconds - ofDay) / microsecondsPerDay)) + ' ' + clockText(ofDay);
}

} // namespace ingot
