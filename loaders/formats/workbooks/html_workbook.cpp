#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/workbooks/html_tables.h"

#include <QRegularExpression>

#include <unordered_map>

namespace ingot {
namespace {

enum class HtmlTag {
    Other,
    Table,
    Caption,
    Group,
    Footer,
    Row,
    Cell,
    Heading,
    Break,
    Block,
    Preformatted,
    Raised,
    Struck,
    Input,
    Choice,
    Annotation,
    Unshown,
    StyleSheet,
    Frame,
    Page
};

HtmlTag htmlTagNamed(std::string_view name)
{
    using enum HtmlTag;
    if (name == "td")
        return Cell;
    static const std::unordered_map<std::string_view, HtmlTag> tags{{"table", Table},      {"caption", Caption},
                                                                    {"thead", Group},      {"tbody", Group},
                                                                    {"tfoot", Footer},     {"tr", Row},
                                                                    {"th", Heading},       {"br", Break},
                                                                    {"p", Block},          {"div", Block},
                                                                    {"li", Block},         {"dt", Block},
                                                                    {"dd", Block},         {"hr", Block},
                                                                    {"blockquote", Block}, {"ul", Block},
                                                                    {"ol", Block},         {"center", Block},
                                                                    {"h1", Block},         {"h2", Block},
                                                                    {"h3", Block},         {"h4", Block},
                                                                    {"h5", Block},         {"h6", Block},
                                                                    {"pre", Preformatted}, {"textarea", Preformatted},
                                                                    {"sup", Raised},       {"input", Input},
                                                                    {"option", Choice},    {"rt", Annotation},
                                                                    {"rp", Annotation},    {"svg", Annotation},
                                                                    {"script", Unshown},   {"template", Unshown},
                                                                    {"style", StyleSheet}, {"frame", Frame},
                                                                    {"iframe", Frame},     {"body", Page},
                                                                    {"del", Struck},       {"s", Struck},
                                                                    {"strike", Struck}};
    const auto found = tags.find(name);
    return found == tags.end() ? Other : found->second;
}

/// Tells the tables of a page what its tags and texts mean for them.
class PageParser : public HtmlParser
{
public:
    PageParser(RecordedBook &book, const QString &name, bool isFromExcel)
        : tables(book.recordings, name), m_name(name), m_isFromExcel(isFromExcel)
    {
    }

    HtmlTables tables;
    QString firstFrame;
    bool isClosed = false;

private:
    void start(std::string_view name, const HtmlAttributes &attributes) override
    {
        if (m_unshownDepth > 0)
            return;
        const HtmlTag tag = htmlTagNamed(name);
        if (tag == HtmlTag::Unshown || tag == HtmlTag::StyleSheet) {
            m_unshownDepth = depth();
            m_isInStyleSheet = tag == HtmlTag::StyleSheet;
        } else if (tag == HtmlTag::Frame && firstFrame.isEmpty()) {
            firstFrame = toQString(attributes.value("src"));
        } else if (startStructure(tag, attributes)) {
            // Whatever was left open ends with its cell.
            m_hiddenDepth = 0;
            m_spacesDepth = 0;
            m_apartDepth = 0;
            noteSpaces(tag, attributes.value("style"));
        } else if (HtmlCell *cell = tables.cell(); cell && m_hiddenDepth == 0) {
            startWithinCell(tag, attributes, *cell);
        }
    }

    bool startStructure(HtmlTag tag, const HtmlAttributes &attributes)
    {
        if (tag == HtmlTag::Cell || tag == HtmlTag::Heading)
            tables.startCell(attributes, tag == HtmlTag::Heading);
        else if (tag == HtmlTag::Row)
            tables.startRow();
        else if (tag == HtmlTag::Group || tag == HtmlTag::Footer)
            tables.startGroup(tag == HtmlTag::Footer ? HtmlTables::Group::Footer : HtmlTables::Group::Body);
        else if (tag == HtmlTag::Caption)
            tables.startCaption();
        else if (tag == HtmlTag::Table)
            tables.startTable();
        else
            return false;
        return true;
    }

    void startWithinCell(HtmlTag tag, const HtmlAttributes &attributes, HtmlCell &cell)
    {
        const std::string_view style = attributes.value("style");
        // Excel hides the end of a text that its column is too narrow for. Other pages hide keys to sort by.
        const bool isHidden = (!m_isFromExcel && cssValue(style, "display").value_or("").starts_with("none")) ||
                              attributes.find("hidden") || attributes.value("class") == "msocomanch";
        if (isHidden || tag == HtmlTag::Annotation || (tag == HtmlTag::Choice && !attributes.find("selected"))) {
            m_hiddenDepth = depth();
            return;
        }
        noteSpaces(tag, style);
        const bool isStruck = tag == HtmlTag::Struck || style.find("line-through") != std::string_view::npos;
        if (m_apartDepth == 0 && (isStruck || tables.formats.mayHide(attributes))) {
            m_apartDepth = depth();
            cell.shown.setApart();
        }
        if (tag == HtmlTag::Break)
            cell.shown.breakLine();
        else if (tag == HtmlTag::Block || tag == HtmlTag::Choice)
            cell.shown.endBlock();
        else if (tag == HtmlTag::Raised)
            cell.shown.raise();
        else if (tag == HtmlTag::Input)
            addInput(attributes, cell);
        checkSize(cell);
    }

    void addInput(const HtmlAttributes &attributes, HtmlCell &cell) const
    {
        static const QStringList showingValue{"", "text", "number", "date", "time", "email", "tel", "url"};
        const QString type = toQString(attributes.value("type")).toLower();
        if (showingValue.contains(type))
            cell.shown.add(attributes.value("value"), ShownText::Spaces::Keep);
        else if (type == u"checkbox" && !tables.isInHeading())
            cell.tick = attributes.find("checked") ? "TRUE" : "FALSE";
    }

    void noteSpaces(HtmlTag tag, std::string_view style)
    {
        if (m_spacesDepth > 0 || (style.empty() && tag != HtmlTag::Preformatted))
            return;
        const std::optional<std::string> wrapping = cssValue(style, "white-space");
        const bool keeps = tag == HtmlTag::Preformatted || wrapping == "pre" || wrapping == "pre-wrap";
        if (keeps || cssValue(style, "mso-spacerun")) {
            m_spacesDepth = depth();
            m_spaces = keeps ? ShownText::Spaces::Keep : ShownText::Spaces::NoBreakIsSpace;
        }
    }

    void end(std::string_view name) override
    {
        const bool isShown = m_unshownDepth == 0;
        const bool isHidden = m_hiddenDepth > 0;
        if (m_apartDepth >= depth() && tables.cell())
            tables.cell()->shown.setApart();
        for (size_t *from : {&m_unshownDepth, &m_hiddenDepth, &m_spacesDepth, &m_apartDepth})
            *from = *from >= depth() ? 0 : *from;
        const HtmlTag tag = isShown ? htmlTagNamed(name) : HtmlTag::Other;
        if (tag == HtmlTag::Cell || tag == HtmlTag::Heading || tag == HtmlTag::Caption)
            tables.endCell();
        else if (tag == HtmlTag::Row)
            tables.endRow();
        else if (tag == HtmlTag::Group || tag == HtmlTag::Footer)
            tables.startGroup(HtmlTables::Group::Body);
        else if (tag == HtmlTag::Table)
            tables.endTable();
        else if (tag == HtmlTag::Page)
            isClosed = true;
        else if (HtmlCell *cell = tables.cell(); cell && tag == HtmlTag::Block && !isHidden)
            cell->shown.endBlock();
    }

    void misplacedEnd(std::string_view name) override
    {
        if (name == "template")
            m_unshownDepth = 0;
        else if (name == "tr" && m_unshownDepth == 0)
            tables.endRow();
    }

    void text(std::string_view run) override
    {
        if (m_unshownDepth > 0 && m_isInStyleSheet)
            tables.formats.addStyleSheet(run);
        if (m_unshownDepth > 0 || m_hiddenDepth > 0)
            return;
        if (std::ranges::any_of(run, [](unsigned char byte) { return byte > ' '; }))
            tables.countText();
        if (HtmlCell *cell = tables.cell()) {
            cell->shown.add(run, m_spacesDepth > 0 ? m_spaces : ShownText::Spaces::Collapse);
            checkSize(*cell);
        }
    }

    void comment(std::string_view content) override
    {
        if (content.find("<x:Date1904") != std::string_view::npos)
            tables.formats.dates = DateSystem::From1904;
    }

    bool mayEnd() const override { return !tables.awaitsEnd(); }

    void checkSize(const HtmlCell &cell) const
    {
        if (cell.shown.heldBytes() > maxRecordBytes)
            throw recordTooLarge(m_name);
    }

    QString m_name;
    bool m_isFromExcel;
    bool m_isInStyleSheet = false;
    ShownText::Spaces m_spaces = ShownText::Spaces::Collapse;
    // Each is that of the element which began such content, or 0.
    size_t m_unshownDepth = 0;
    size_t m_hiddenDepth = 0;
    size_t m_spacesDepth = 0;
    size_t m_apartDepth = 0;
};

/// The tables of data are the sheets. A page that has none may still have a header without records.
void listHtmlSheets(const std::vector<HtmlTable> &tables, RecordedBook &book)
{
    const bool hasData = std::ranges::any_of(tables, &HtmlTable::holdsData);
    const auto isListed = [&](const HtmlTable &table) {
        return hasData ? table.holdsData() : table.filledRows > 1 || table.wideRows > 0 || table.isHeaded;
    };
    const auto listed = std::ranges::count_if(tables, isListed);
    QStringList names;
    int number = 0;
    int others = 0;
    for (const HtmlTable &table : tables) {
        RecordedSheet &recorded = book.sheets.emplace_back(table.recorded);
        recorded.isListed = isListed(table);
        QString name = recorded.isListed ? QString::number(++number) : QStringLiteral("layout %1").arg(++others);
        // A caption may change with each delivery, so it is used only to tell tables apart.
        if (recorded.isListed && listed > 1 && !recorded.sheet.name.isEmpty())
            name = recorded.sheet.name;
        recorded.sheet.name = claimSheetName(names, name);
    }
    if (others > 0) {
        book.messages.push_back(note(Tr::tr("%Ln table(s) only lay out the page, and do not land. To land the first, "
                                            "choose the sheet 'layout 1'.",
                                            nullptr, others)));
    }
}

void recordPage(const ByteSource &text, qint64 start, const QString &name, RecordedBook &book, const Job &job)
{
    static const QRegularExpression fromExcel("office:excel|content=\"?Excel\\.Sheet");
    const QString head = toQString(text(start)->take(4096));
    PageParser page(book, name, head.contains(fromExcel));
    page.parse(*text(start), name, job);
    book.hasInvalidBytes = page.metInvalidBytes();
    listHtmlSheets(page.tables.finish(), book);
    if (std::ranges::none_of(book.sheets, &RecordedSheet::isListed)) {
        throw Failure(page.firstFrame.isEmpty()
                          ? Tr::tr("%1 is a web page without a table of data. Open it in a browser: it may be a "
                                   "message from the server.")
                                .arg(name)
                          : Tr::tr("%1 holds no table, and only points to other files, such as %2. Load those, or "
                                   "open it in a spreadsheet and save it as xlsx.")
                                .arg(name, quotedValue(page.firstFrame)));
    }
    if (!page.isClosed && head.contains(u"<html", Qt::CaseInsensitive))
        book.messages.push_back(
            warning(Tr::tr("The page has no end tag. Its tables are whole, but more may have followed them.")));
}

} // namespace

std::unique_ptr<Workbook> htmlWorkbook(const Content &content)
{
    return markupWorkbook(content, recordPage);
}

} // namespace ingot
