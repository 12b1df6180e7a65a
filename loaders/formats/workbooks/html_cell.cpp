#include "loaders/formats/workbooks/html_cell.h"

#include "loaders/base/utf8.h"

#include <QRegularExpression>

#include <cmath>

namespace ingot {
namespace {

constexpr std::string_view noBreakSpace = "\u00A0";
constexpr size_t mostHtmlFormats = 65'536;

constexpr bool isHtmlSpace(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r' || byte == '\f';
}

std::string_view afterHtmlSpace(std::string_view text)
{
    return {std::ranges::find_if_not(text, isHtmlSpace), text.end()};
}

/// Whether the text could be that number, rounded and with any signs around it, and is no date, code or word.
bool showsNumber(std::string_view shown, double number)
{
    std::string digits;
    std::ranges::copy_if(shown, std::back_inserter(digits), isDigit);
    if (digits.empty())
        return std::ranges::none_of(shown, isAsciiLetter);
    if (shown.size() > 1 && shown[0] == '0' && isDigit(shown[1]))
        return false;
    if (shown.find("E+") != std::string_view::npos || shown.find("E-") != std::string_view::npos)
        return true;
    const double whole = plainNumber<double>(digits).value_or(-1);
    for (int decimals = 0; decimals < 20; ++decimals) {
        if (std::abs(std::abs(number) * std::pow(10, decimals) - whole) <= 0.5 + whole * 1e-12)
            return true;
    }
    return false;
}

} // namespace

void ShownText::add(std::string_view run, Spaces spaces)
{
    while (!run.empty() && spaces == Spaces::Keep) {
        const size_t end = std::min(run.find_first_of("\r\n"), run.size());
        if (end > 0)
            addWord(run.substr(0, end));
        if (end < run.size())
            breakLine();
        run.remove_prefix(std::min(end + (run.substr(end).starts_with("\r\n") ? 2 : 1), run.size()));
    }
    while (!run.empty()) {
        size_t size = 1;
        if (isHtmlSpace(run.front())) {
            m_gap += m_gap.ends_with(' ') || m_gap.ends_with('\n') ? "" : " ";
        } else if (run.starts_with(noBreakSpace)) {
            size = noBreakSpace.size();
            if (spaces == Spaces::NoBreakIsSpace)
                addWord(" ");
            else
                m_gap += noBreakSpace;
        } else {
            while (size < run.size() && !isHtmlSpace(run[size]) && run[size] != noBreakSpace.front())
                ++size;
            addWord(run.substr(0, size));
        }
        run.remove_prefix(size);
    }
}

void ShownText::addWord(std::string_view word)
{
    if (std::exchange(m_isRaised, false) && m_gap.empty() && !text.empty() && isDigit(text.back()) &&
        (isDigit(word.front()) || word.front() == '-'))
        text += '^';
    if (std::exchange(m_isApart, false) && m_gap.empty() && !text.empty() && isDigit(text.back()) &&
        (isDigit(word.front()) || word.front() == '.' || word.front() == ','))
        m_gap = "; ";
    if (!text.empty())
        text += m_gap;
    m_gap.clear();
    text += word;
}

void ShownText::breakLine()
{
    if (m_gap.ends_with(' '))
        m_gap.pop_back();
    m_gap += '\n';
}

void ShownText::endBlock()
{
    if (!m_gap.ends_with('\n'))
        breakLine();
}

void ShownText::clear()
{
    text.clear();
    m_gap.clear();
    m_isRaised = false;
    m_isApart = false;
}

std::optional<std::string> cssValue(std::string_view declarations, std::string_view property)
{
    const auto found = std::ranges::search(declarations, property, {}, [](char letter) {
        return isAsciiLetter(letter) ? static_cast<char>(letter | 0x20) : letter;
    });
    std::string_view rest = afterHtmlSpace({found.end(), declarations.end()});
    if (!rest.starts_with(':'))
        return std::nullopt;
    rest = afterHtmlSpace(rest.substr(1));
    const char last = rest.starts_with('"') || rest.starts_with('\'') ? rest.front() : ';';
    std::string value;
    for (size_t place = last == ';' ? 0 : 1; place < rest.size() && rest[place] != last; ++place) {
        // Excel writes the number of a character with exactly four digits.
        const std::string_view hex = rest.substr(place + 1, rest[place] == '\\' ? 4 : 0);
        quint16 unit = 0;
        if (hex.size() == 4 && std::from_chars(hex.begin(), hex.end(), unit, 16).ptr == hex.end()) {
            value += cellText(std::u16string(1, unit));
            place += hex.size();
        } else {
            value += rest[hex.empty() ? place : ++place];
        }
    }
    return value.erase(value.find_last_not_of(" \t\r\n") + 1);
}

void HtmlFormats::addStyleSheet(std::string_view css)
{
    static const QRegularExpression className(R"(\.([\w-]+)\s*(?:,|$))");
    while (m_codesByClass.size() + m_hiddenClasses.size() < mostHtmlFormats) {
        const size_t open = css.find('{');
        const size_t close = css.find('}', open);
        if (close == std::string_view::npos)
            return;
        const std::string_view rule = css.substr(open + 1, close - open - 1);
        std::optional<std::string> code = cssValue(rule, "mso-number-format");
        if (const auto parent = m_codesByClass.find(cssValue(rule, "mso-style-parent").value_or(""));
            !code && parent != m_codesByClass.end())
            code = parent->second;
        const bool hides = cssValue(rule, "display").value_or("").starts_with("none");
        for (const QRegularExpressionMatch &found :
             className.globalMatch(toQString(css.substr(0, code || hides ? open : 0)))) {
            if (code)
                m_codesByClass[found.captured(1).toStdString()] = code->substr(0, 1000);
            if (hides)
                m_hiddenClasses.insert(found.captured(1).toStdString());
        }
        css.remove_prefix(close + 1);
    }
}

std::optional<std::string> HtmlFormats::codeOf(const HtmlAttributes &cell) const
{
    std::optional<std::string> code = cssValue(cell.value("style"), "mso-number-format");
    for (std::string_view classes = cell.value("class"); !code && !classes.empty();) {
        const std::string_view name = classes.substr(0, classes.find(' '));
        if (const auto found = m_codesByClass.find(name); found != m_codesByClass.end())
            code = found->second;
        classes = afterHtmlSpace(classes.substr(name.size()));
    }
    return code;
}

bool HtmlFormats::mayHide(const HtmlAttributes &element) const
{
    for (std::string_view classes = afterHtmlSpace(element.value("class")); !classes.empty();) {
        const std::string_view name = classes.substr(0, classes.find(' '));
        if (m_hiddenClasses.contains(name))
            return true;
        classes = afterHtmlSpace(classes.substr(name.size()));
    }
    return false;
}

const CellFormat &HtmlFormats::formatOf(const std::string &code)
{
    if (const auto known = m_formats.find(code); known != m_formats.end())
        return known->second;
    if (m_formats.size() == mostHtmlFormats)
        m_formats.clear();
    return m_formats[code.substr(0, 1000)] = formatByName(code);
}

void HtmlCell::open(const HtmlAttributes &attributes, const HtmlFormats &formats)
{
    shown.clear();
    tick = {};
    m_stated = Stated::Nothing;
    for (const auto &[name, value] : attributes.all) {
        const Stated stated = name == "x:num" || name == "sdval"   ? Stated::Number
                              : name == "x:str" || name == "x:err" ? Stated::Text
                              : name == "x:bool"                   ? Stated::Boolean
                                                                   : Stated::Nothing;
        if (stated != Stated::Nothing && !value.empty()) {
            m_stated = stated;
            m_value = value;
        }
    }
    if (m_stated != Stated::Number)
        return;
    m_code = formats.codeOf(attributes);
    m_isCodeExcels = m_code.has_value() && m_code != "General";
    // LibreOffice puts two languages before the format, which it spells in one of them.
    const std::string_view numbering = attributes.value("sdnum");
    if (const size_t end = numbering.find(';', numbering.find(';') + 1); end != std::string_view::npos)
        m_code = numbering.substr(end + 1);
}

bool HtmlCell::giveNumber(RepeatedCell &cell, HtmlFormats &formats) const
{
    const std::optional<double> number = plainNumber<double>(m_value);
    if (!number || m_code == "@")
        return false;
    const CellFormat &format = formats.formatOf(m_code.value_or(""));
    std::string rendered;
    const Field value = format.renderWritten(m_value, formats.dates, rendered);
    // Without its format, the number of a day would land in the place of the date.
    if (value.kind == Field::Kind::Number && !m_isCodeExcels && !showsNumber(shown.text, *number))
        return false;
    cell.text = value.text;
    cell.kind = value.kind;
    cell.unit = format.unit();
    return true;
}

void HtmlCell::giveValue(RepeatedCell &cell, HtmlFormats &formats) const
{
    if (m_stated == Stated::Number && giveNumber(cell, formats))
        return;
    std::string_view text = m_stated == Stated::Text || m_stated == Stated::Boolean ? m_value : shown.text;
    // These are two ways of telling Excel that digits are text.
    if (m_stated == Stated::Text && text.starts_with('\'') && !shown.text.starts_with('\''))
        text.remove_prefix(1);
    else if (text.starts_with("=\"") && text.find('"', 2) == text.size() - 1)
        text = text.substr(2, text.size() - 3);
    // East Asian editions fill an empty cell with a wide space.
    cell.text = text.empty() || text == "\u3000" ? tick : text;
    cell.kind = m_stated == Stated::Boolean ? Field::Kind::Plain : Field::Kind::Quoted;
}

} // namespace ingot
