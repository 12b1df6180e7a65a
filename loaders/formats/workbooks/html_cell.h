#pragma once

#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/formats/workbooks/html_parser.h"
#include "loaders/formats/workbooks/sheet_recording.h"

#include <set>

namespace ingot {

/// Gathers text as a browser shows it: white space collapses, and there is none at either end.
class ShownText
{
public:
    enum class Spaces {
        Collapse,
        Keep,
        NoBreakIsSpace, ///< As Office writes a run of spaces.
    };

    void add(std::string_view run, Spaces spaces = Spaces::Collapse);
    void breakLine();
    /// What follows starts a line, unless it would anyway.
    void endBlock();
    /// Raised digits that follow must not read as part of a number before them.
    void raise() { m_isRaised = true; }
    /// Digits that follow must not read as part of a number before them.
    void setApart() { m_isApart = true; }
    void clear();
    size_t heldBytes() const { return text.size() + m_gap.size(); }

    std::string text;

private:
    void addWord(std::string_view word);

    std::string m_gap; ///< The white space that counts only if more text follows.
    bool m_isRaised = false;
    bool m_isApart = false;
};

/// The value of a property among CSS declarations, without its quotes and escapes.
std::optional<std::string> cssValue(std::string_view declarations, std::string_view property);

/// The number formats that Excel writes into a page's styles.
class HtmlFormats
{
public:
    void addStyleSheet(std::string_view css);
    /// Absent where the page does not say, as when its styles are in another file.
    std::optional<std::string> codeOf(const HtmlAttributes &cell) const;
    /// Whether one of its classes is hidden by the page's styles, or is commonly so by those in another file.
    bool mayHide(const HtmlAttributes &element) const;
    const CellFormat &formatOf(const std::string &code);

    DateSystem dates = DateSystem::From1900;

private:
    std::map<std::string, std::string, std::less<>> m_codesByClass;
    std::set<std::string, std::less<>> m_hiddenClasses{"d-none",  "hidden",  "hide",
                                                       "sortkey", "sr-only", "visually-hidden"};
    std::map<std::string, CellFormat> m_formats;
};

/// A cell that is being read. Excel and LibreOffice state its value beside what it shows.
class HtmlCell
{
public:
    void open(const HtmlAttributes &attributes, const HtmlFormats &formats);
    /// Sets all but the place. The text is empty if the cell holds nothing.
    void giveValue(RepeatedCell &cell, HtmlFormats &formats) const;

    ShownText shown;
    std::string_view tick; ///< The state of a check box, which is the value of a cell that has no other.

private:
    enum class Stated { Nothing, Number, Text, Boolean };

    bool giveNumber(RepeatedCell &cell, HtmlFormats &formats) const;

    Stated m_stated = Stated::Nothing;
    std::string m_value;
    std::optional<std::string> m_code;
    bool m_isCodeExcels = false;
};

} // namespace ingot
