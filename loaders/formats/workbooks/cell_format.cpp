#include "loaders/formats/workbooks/cell_format.h"

#include "loaders/base/utf8.h"
#include "loaders/values/date_time.h"
#include "loaders/values/epoch_text.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace ingot {
namespace {

std::string_view builtInCode(int id)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    // From 27 on, these are the dates and times of East Asian and Thai editions.
    if (within(14, 17) || within(27, 31) || within(34, 36) || within(50, 58) || within(71, 74) || id == 81)
        return "ymd";
    if (within(18, 21) || within(32, 33) || id == 45 || id == 47 || within(75, 76) || id == 78 || id == 80)
        return "h:s";
    if (within(9, 10) || within(67, 68))
        return "0%";
    return id == 22 || id == 77 ? "ymd h" : id == 46 || id == 79 ? "[h]" : "";
}

/// One of the parts of a format that semicolons set off.
struct FormatSection {
    QString symbols; ///< Without literal text, colours and conditions. Elapsed time is `[s`.
    QString shown;   ///< The symbols with the literal text and the currency among them.

    void add(const QString &token)
    {
        static const QRegularExpression elapsed(R"(^\[(h+|m+|s+)\]$)", QRegularExpression::CaseInsensitiveOption);
        if (token.startsWith(u"[$")) {
            shown += token.mid(2).section(u']', 0, 0).section(u'-', 0, 0);
        } else if (token.startsWith(u'[')) {
            symbols += QLatin1String(elapsed.match(token).hasMatch() ? "[s" : "");
        } else if (token.startsWith(u'"') || token.startsWith(u'\\')) {
            shown += token.mid(1).remove(u'"');
            symbols += token == u"\\." ? u'.' : u' ';
        } else if (token.size() == 1) {
            shown += token;
            symbols += token.toLower();
        }
    }
};

std::vector<FormatSection> sectionsOf(std::string_view code)
{
    static const QRegularExpression token(R"("[^"]*"?|\[[^\]]*\]?|[\\_*].|.)");
    std::vector<FormatSection> sections(1);
    for (const QRegularExpressionMatch &found : token.globalMatch(toQString(code.substr(0, 1000)))) {
        if (found.captured() == u';')
            sections.emplace_back();
        else
            sections.back().add(found.captured());
    }
    return sections;
}

/// Whether the text has digits that the double nearest to it lacks, unlike the 0.10000000000000001 of Excel.
bool isFinerThanDouble(std::string_view written, double number)
{
    const auto digitsOf = [](std::string_view text) {
        std::string digits;
        std::ranges::copy_if(text.substr(0, text.find_first_of("eE")), std::back_inserter(digits), isDigit);
        digits.erase(digits.find_last_not_of('0') + 1);
        return digits.erase(0, digits.find_first_not_of('0'));
    };
    const std::string digits = digitsOf(written);
    if (digits.size() <= 15 || digits.size() > 100)
        return false;
    const auto printedTo = [&](size_t places) {
        std::array<char, 128> printed{};
        const auto end = std::to_chars(printed.begin(), printed.end(), number, std::chars_format::scientific,
                                       static_cast<int>(places) - 1);
        return digitsOf({printed.data(), end.ptr});
    };
    if (digits == printedTo(digits.size()))
        return false;
    // That rounds an exact half to the even digit, where some writers round it up.
    std::string half = digits + '5';
    --half[digits.size() - 1];
    return half != printedTo(half.size());
}

/// Whether the text is a number as shortestText() spells it. Up to 15 digits, no other gives the same double.
bool isShortestText(std::string_view written)
{
    written.remove_prefix(written.starts_with('-') ? 1 : 0);
    const auto whole = static_cast<size_t>(std::ranges::find_if_not(written, isDigit) - written.begin());
    const std::string_view rest = written.substr(whole);
    if (whole == 0 || written.size() > 15 || (whole > 1 && written.front() == '0') || written.starts_with("0.0000"))
        return false;
    return rest.empty() || (rest.size() > 1 && rest.front() == '.' && rest.back() != '0' &&
                            std::ranges::all_of(rest.substr(1), isDigit));
}

std::string isoDurationText(std::string_view iso)
{
    static const QRegularExpression parts(
        R"(^(-)?P(?=.)(?:0+Y)?(?:0+M)?(?:(\d{1,6})D)?(?:T(?:(\d{1,8})H)?(?:(\d{1,9})M)?(?:(\d{1,9}(?:\.\d+)?)S)?)?$)");
    const QRegularExpressionMatch found = parts.match(toQString(iso));
    if (!found.hasMatch())
        return std::string(iso);
    const qint64 minutes =
        (found.captured(2).toLongLong() * 24 + found.captured(3).toLongLong()) * 60 + found.captured(4).toLongLong();
    return clockText((minutes * 60'000'000 + std::llround(found.captured(5).toDouble() * 1e6)) *
                     (found.hasCaptured(1) ? -1 : 1));
}

/// Digits past the microsecond are the rounding of the double that a spreadsheet holds a time in.
std::string withoutRoundingNoise(std::string_view iso)
{
    static const QRegularExpression parts(R"(^(?:(\d{4}-\d\d-\d\d)T)?(\d\d):(\d\d):(\d\d\.\d{7,})$)");
    const QRegularExpressionMatch found =
        iso.find('.') == std::string_view::npos ? QRegularExpressionMatch() : parts.match(toQString(iso));
    if (!found.hasMatch())
        return std::string(iso);
    const qint64 milliseconds = (found.captured(2).toLongLong() * 60 + found.captured(3).toLongLong()) * 60'000 +
                                std::llround(found.captured(4).toDouble() * 1000);
    if (!found.hasCaptured(1))
        return clockText(milliseconds, 1000);
    const QDate day = QDate::fromString(found.captured(1), Qt::ISODate);
    return day.isValid() ? epochText(QDate(1970, 1, 1).daysTo(day) * 86'400'000 + milliseconds, 1000)
                         : std::string(iso);
}

std::string filledPattern(std::string pattern, std::string digits)
{
    for (auto place = pattern.rbegin(); place != pattern.rend() && !digits.empty(); ++place) {
        if (*place == '0') {
            *place = digits.back();
            digits.pop_back();
        }
    }
    return digits + pattern;
}

} // namespace

CellFormat::CellFormat(int id, std::string_view code)
{
    if (code.starts_with('0') && std::ranges::count(code, '0') > 1 &&
        code.find_first_not_of("0-\\ \"") == std::string_view::npos) {
        m_meaning = Meaning::Code;
        std::ranges::remove_copy_if(code, std::back_inserter(m_pattern),
                                    [](char character) { return character == '\\' || character == '"'; });
        return;
    }
    for (const FormatSection &section : sectionsOf(code.empty() ? builtInCode(id) : code)) {
        if (readSection(section.symbols, section.shown))
            return;
    }
}

bool CellFormat::readSection(const QString &symbols, const QString &shown)
{
    static const QRegularExpression clockExtras(R"(am/pm|a/p|(?<=\bs|ss)[.,]0+)");
    static const QRegularExpression digit("[0#?]|general|standard");
    static const QRegularExpression surelyDate(R"(yy|\bh+:|\[)");
    static const QRegularExpression dateWord(R"((?<![a-z])(?:[ymdhstz]+|(a{3,4}|b{2,4}|g+e+))(?![a-z]))");
    static const QRegularExpression noUnit(R"(general|standard|e[+-]|[\d\s#?.,'()/:+@\x{A0}-])",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString bare = QString(symbols).remove(clockExtras);
    // Writers leave units unquoted, so letters beside a digit's place make no date.
    if (bare.contains(digit) && !bare.contains(surelyDate)) {
        m_unit = QString(shown).remove(noUnit).toStdString();
        return true;
    }
    QString letters;
    for (const QRegularExpressionMatch &word : dateWord.globalMatch(bare))
        letters += word.hasCaptured(1) ? QStringLiteral("d") : word.captured();
    const bool hasClock = letters.contains(u'h') || letters.contains(u's');
    if (bare.contains(u'['))
        m_meaning = Meaning::Duration;
    else if (letters.contains(u'y') || letters.contains(u'd') || (letters.contains(u'm') && !hasClock))
        m_meaning = hasClock ? Meaning::DateAndTime : Meaning::Date;
    else if (hasClock)
        m_meaning = Meaning::Time;
    return m_meaning != Meaning::Number;
}

Field CellFormat::render(double number, DateSystem dates, std::string &text) const
{
    constexpr double firstDay = -693'593;
    constexpr double lastDay = 2'958'465;
    // Below this, a number that is shown as a clock is a sum of hours, and no day of 1900.
    constexpr double longestClockDays = 1000;
    if (m_meaning == Meaning::Code && number >= 0 && number < 1e15 && number == std::floor(number))
        return {text = filledPattern(m_pattern, shortestText(number)), Field::Kind::Quoted};
    const bool inCalendar = number >= firstDay && number < lastDay + 1;
    if (m_meaning == Meaning::Number || m_meaning == Meaning::Code || !inCalendar)
        return {text = shortestText(number), Field::Kind::Number};

    // Excel keeps times to the millisecond, and what lies beyond is the rounding of a double.
    const qint64 microseconds = std::llround(number * 86'400'000) * 1000;
    const qint64 ofDay = (microseconds % microsecondsPerDay + microsecondsPerDay) % microsecondsPerDay;
    const qint64 day = (microseconds - ofDay) / microsecondsPerDay;
    if (m_meaning == Meaning::Duration || (m_meaning == Meaning::Time && std::abs(number) < longestClockDays) ||
        (day == 0 && dates != DateSystem::From1904))
        return {text = clockText(microseconds)};
    // The programs that write days before 1900 count them back from 30 December 1899.
    const bool beforeLeapDay = dates == DateSystem::From1900 && day > 0 && day <= 60;
    const qint64 since2000 = day - (dates == DateSystem::From1904 ? 35'064 : beforeLeapDay ? 36'525 : 36'526);
    text = beforeLeapDay && day == 60 ? "1900-02-29" : dateText(static_cast<int32_t>(since2000));
    if (ofDay != 0 || m_meaning != Meaning::Date)
        text += ' ' + clockText(ofDay);
    return {text};
}

Field CellFormat::renderWritten(std::string_view written, DateSystem dates, std::string &text) const
{
    if (m_meaning == Meaning::Number && isShortestText(written))
        return {written, Field::Kind::Number};
    const std::optional<double> number = plainNumber<double>(written.substr(written.starts_with('+') ? 1 : 0));
    if (!number)
        return {written, Field::Kind::Quoted};
    const Field rendered = render(*number, dates, text);
    // Other programs write numbers with more digits than a double has.
    const bool keepsDigits =
        written.size() > 15 && rendered.kind == Field::Kind::Number && rendered.text != written &&
        (written.find_first_not_of("-0123456789") == std::string_view::npos || isFinerThanDouble(written, *number));
    return keepsDigits ? Field{written.substr(written.starts_with('+') ? 1 : 0), Field::Kind::Number} : rendered;
}

std::string CellFormat::renderIso(std::string_view iso) const
{
    if (iso.starts_with('P') || iso.starts_with("-P"))
        return isoDurationText(iso);
    std::string text = withoutRoundingNoise(iso.substr(iso.starts_with('T') ? 1 : 0));
    if (text.size() < 19 || text[4] != '-')
        return text;
    // A time of day is stored on the calendar's day zero.
    if (m_meaning == Meaning::Time && text.starts_with("1899-12-3"))
        return text.substr(11);
    const bool isDay = m_meaning == Meaning::Date && text.find_first_not_of("0:.", 11) == std::string::npos;
    return isDay ? text.substr(0, 10) : text;
}

void CellStyles::addStyle(int formatId)
{
    m_styles.push_back(&m_formats.try_emplace(formatId, formatId, "").first->second);
}

const CellFormat &CellStyles::formatOf(size_t style) const
{
    static const CellFormat general;
    return style < m_styles.size() ? *m_styles[style] : general;
}

CellFormat formatByName(std::string_view nameOrCode)
{
    static const std::map<std::string_view, std::string_view> codes{
        {"General Date", "ymd h"}, {"Long Date", "ymd"},   {"Medium Date", "ymd"},  {"Short Date", "ymd"},
        {"Long Time", "h:s"},      {"Medium Time", "h:s"}, {"Short Time", "h:s"},   {"Percent", "0%"},
        {"Euro Currency", "0€"},   {"Currency", "0"},      {"General Number", "0"}, {"Fixed", "0"},
        {"Scientific", "0"},       {"Yes/No", "0"},        {"True/False", "0"},     {"On/Off", "0"}};
    const auto named = codes.find(nameOrCode);
    return {0, named == codes.end() ? nameOrCode : named->second};
}

double unpackedNumber(quint32 packed)
{
    const double number =
        (packed & 2) != 0 ? static_cast<qint32>(packed) >> 2 : std::bit_cast<double>(quint64{packed & ~3U} << 32);
    return (packed & 1) != 0 ? number / 100 : number;
}

std::string_view booleanOrError(quint8 value, bool isError)
{
    if (!isError)
        return value != 0 ? "TRUE" : "FALSE";
    static const std::map<quint8, std::string_view> errors{{0x00, "#NULL!"}, {0x07, "#DIV/0!"},      {0x0F, "#VALUE!"},
                                                           {0x17, "#REF!"},  {0x1D, "#NAME?"},       {0x24, "#NUM!"},
                                                           {0x2A, "#N/A"},   {0x2B, "#GETTING_DATA"}};
    return errors.contains(value) ? errors.at(value) : "#ERROR";
}

std::string cellText(std::u16string_view units)
{
    if (QStringView(units).isValidUtf16())
        return QStringView(units).toUtf8().toStdString();
    std::string text;
    for (size_t index = 0; index < units.size(); ++index) {
        const char16_t unit = units[index];
        if (!QChar::isSurrogate(unit))
            text += cellText(units.substr(index, 1));
        else if (QStringView(units.substr(index, 2)).isValidUtf16())
            text += cellText(units.substr(index++, 2));
        else
            text.append(
                {'\xED', static_cast<char>(0x80 | (unit >> 6 & 0x3F)), static_cast<char>(0x80 | (unit & 0x3F))});
    }
    return text;
}

std::string shortestText(double number)
{
    // Most numbers have few decimals, and a whole number is much quicker to spell.
    constexpr qint64 scale = 10'000;
    const qint64 scaled = std::abs(number) < 1e11 ? std::llround(std::abs(number) * scale) : 0;
    if (scaled > 0 && static_cast<double>(scaled) / scale == std::abs(number)) {
        std::string text = (number < 0 ? "-" : "") + std::to_string(scaled / scale);
        if (scaled % scale == 0)
            return text;
        const size_t point = text.size();
        (text += std::to_string(scale + scaled % scale))[point] = '.';
        return text.erase(text.find_last_not_of('0') + 1);
    }
    std::array<char, 64> digits{};
    const bool isOrdinary = number == 0 || (std::abs(number) >= 1e-9 && std::abs(number) < 1e17);
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number,
                                         isOrdinary ? std::chars_format::fixed : std::chars_format::scientific)
                               .ptr};
}

} // namespace ingot
