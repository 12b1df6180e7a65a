#include "loaders/base/utf8.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/formats/workbooks/office_package.h"
#include "loaders/formats/workbooks/read_once.h"
#include "loaders/formats/workbooks/shared_texts.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/values/value_reader.h"

#include <charconv>

namespace ingot {
namespace {

std::optional<char16_t> escapedUnitAt(std::string_view text, size_t place)
{
    const std::string_view escape = text.substr(place, 7);
    quint16 unit = 0;
    const bool isEscape = escape.size() == 7 && escape.starts_with("_x") && escape.ends_with('_') &&
                          std::from_chars(&escape[2], &escape[6], unit, 16).ptr == &escape[6];
    return isEscape ? std::optional<char16_t>(unit) : std::nullopt;
}

/// Characters that XML cannot hold are written as `_x000D_`, in UTF-16, so that one character may take two of those.
void unescapeCharacters(std::string &text)
{
    if (text.find("_x") == std::string::npos)
        return;
    const std::string escaped = std::exchange(text, {});
    for (size_t place = 0; place < escaped.size();) {
        std::u16string units;
        for (; const std::optional<char16_t> unit = escapedUnitAt(escaped, place); place += 7)
            units += *unit;
        if (units.empty())
            text += escaped[place++];
        else
            text += cellText(units);
    }
}

/// Collects the text of `t` elements, but not of phonetic hints, nor of a choice that has a fallback.
class RichTextParser : public XmlParser
{
protected:
    void track(std::string_view local, bool opens)
    {
        if (local == "rPh" || local == "Choice")
            m_ignored += opens ? 1 : -1;
        m_target = opens && m_ignored == 0 && local == "t" ? &m_text : nullptr;
    }
    void text(std::string_view piece) override
    {
        if (m_target)
            *m_target += piece;
    }

    std::string m_text;
    std::string *m_target = nullptr;

private:
    int m_ignored = 0;
};

class SharedStrings : public RichTextParser
{
public:
    SharedTexts texts;

private:
    void start(std::string_view name, const XmlAttributes & /*attributes*/) override { track(localNameOf(name), true); }
    void end(std::string_view name) override
    {
        track(localNameOf(name), false);
        if (localNameOf(name) != "si")
            return;
        unescapeCharacters(m_text);
        texts.add(m_text);
        m_text.clear();
    }
};

struct XlsxCell {
    qint64 row = -1;
    int column = -1;
    std::string type;
    size_t style = 0;
    bool hasFormula = false;
    std::string value;
};

/// Hands on each cell of a sheet that has a value, inline text or a formula.
class SheetParser : public RichTextParser
{
public:
    /// Returns whether to go on. It may change the cell.
    using Handle = std::function<bool(XlsxCell &)>;
    explicit SheetParser(Handle handle) : m_handle(std::move(handle)) {}

    qint64 mergedRanges = 0;

private:
    void start(std::string_view name, const XmlAttributes &attributes) override
    {
        const std::string_view local = localNameOf(name);
        track(local, true);
        if (local == "c") {
            startCell(attributes);
        } else if (local == "v") {
            m_target = &m_cell.value;
        } else if (local == "f") {
            m_cell.hasFormula = true;
        } else if (local == "row") {
            m_cell.row = plainNumber<int>(attributes.value("r")).value_or(m_cell.row + 2) - qint64{1};
            m_cell.column = -1;
        } else if (local == "mergeCell") {
            ++mergedRanges;
        }
    }

    void startCell(const XmlAttributes &attributes)
    {
        m_text.clear();
        m_cell.value.clear();
        m_cell.type.clear();
        m_cell.style = 0;
        m_cell.hasFormula = false;
        ++m_cell.column;
        attributes.forEach([this](std::string_view key, std::string_view value) {
            if (key == "t")
                m_cell.type = value;
            else if (key == "s")
                m_cell.style = plainNumber<size_t>(value).value_or(0);
            else if (key == "r")
                readColumn(value.substr(value.starts_with('$') ? 1 : 0, 4));
        });
    }

    void readColumn(std::string_view reference)
    {
        for (size_t index = 0; index < reference.size() && isAsciiLetter(reference[index]); ++index)
            m_cell.column = (index == 0 ? 0 : m_cell.column + 1) * 26 + (reference[index] | 0x20) - 'a';
    }

    void end(std::string_view name) override
    {
        const std::string_view local = localNameOf(name);
        track(local, false);
        if (local != "c")
            return;
        // Some writers give inline text a value too, which only repeats it.
        if (!m_text.empty() && (m_cell.type == "inlineStr" || m_cell.value.empty())) {
            m_cell.type = "inlineStr";
            m_cell.value.swap(m_text);
        } else if (m_cell.type != "inlineStr" && m_cell.type != "str") {
            m_cell.value.erase(m_cell.value.find_last_not_of(" \t\r\n") + 1);
            m_cell.value.erase(0, m_cell.value.find_first_not_of(" \t\r\n"));
        }
        if ((!m_cell.value.empty() || m_cell.hasFormula) && !m_handle(m_cell))
            stop();
    }

    Handle m_handle;
    XlsxCell m_cell;
};

class XlsxWorkbook : public Workbook
{
public:
    explicit XlsxWorkbook(const Content &content) : m_name(content.name), m_package(content) {}

    QStringList filledSheets(const Job &job) override
    {
        return m_filledSheets.get(job, [&](QStringList &names) {
            for (const auto &[name, part] : contents(job).sheets) {
                if (hasCell(part, job, [](const XlsxCell &cell) { return !cell.value.empty(); }))
                    names += name;
            }
        });
    }

    bool read(const QString &sheet, CellSink &sink, const Job &job) override
    {
        const Contents &book = contents(job);
        const std::optional<QString> sheetPart = book.partOfSheet(sheet);
        if (!sheetPart)
            return false;
        const SharedStrings &strings = m_strings.get(job, [&](SharedStrings &parser) {
            if (const QString part = m_package.partOfType(book, "sharedStrings", "xml"); m_package.has(part))
                m_package.parse(part, parser, job);
        });
        const CellStyles &styles = m_styles.get(
            job, [&](CellStyles &fresh) { readStyles(m_package.partOfType(book, "styles", "xml"), fresh, job); });
        // A writer that cannot calculate saves no result, or saves 0 for every formula and asks for a calculation.
        std::optional<bool> hasResults;
        const auto lacksResult = [&](const XlsxCell &cell) {
            if (cell.value != "0" || !book.awaitsCalculation)
                return cell.value.empty() && cell.type != "str";
            if (!hasResults) {
                hasResults = hasCell(*sheetPart, job, [](const XlsxCell &other) {
                    return other.hasFormula && !other.value.empty() && other.value != "0";
                });
            }
            return !*hasResults;
        };
        std::string rendered;
        SheetParser parser([&](XlsxCell &cell) {
            const CellFormat &format = styles.formatOf(cell.style);
            if (cell.hasFormula && lacksResult(cell))
                sink.uncalculatedFormula(cell.row);
            else if (const Field value = valueOf(cell, format, book.dates, strings, rendered); !value.text.empty())
                sink.cell(cell.row, cell.column, value, format.unit());
            return true;
        });
        m_package.parse(*sheetPart, parser, job);
        for (qint64 range = 0; range < parser.mergedRanges; ++range)
            sink.mergedRange();
        return true;
    }

private:
    /// What the workbook's own part says.
    struct Contents : WorkbookParts {
        DateSystem dates = DateSystem::From1900;
        bool awaitsCalculation = false;
    };

    const Contents &contents(const Job &job)
    {
        return m_contents.get(job, [&](Contents &book) { readContents(book, job); });
    }

    void readContents(Contents &book, const Job &job) const
    {
        const QString part = m_package.workbookPart(job);
        book.related = m_package.relationshipsOf(part, job);
        m_package.visit(
            part, job, [&](std::string_view name, std::string_view parent, const XmlAttributes &attributes) {
                const auto isOn = [&](std::string_view key) { return detail::readBoolean(attributes.value(key)); };
                if (name == "sheet" && parent == "sheets")
                    m_package.addSheet(book, toQString(attributes.value("name")), attributes.value("id"));
                else if (name == "workbookPr" && isOn("dateCompatibility") == false && isOn("date1904") != true)
                    book.dates = DateSystem::From1899;
                else if (name == "workbookPr" && isOn("date1904") == true)
                    book.dates = DateSystem::From1904;
                else if (name == "calcPr")
                    book.awaitsCalculation = isOn("fullCalcOnLoad") == true;
            });
    }

    void readStyles(const QString &part, CellStyles &styles, const Job &job) const
    {
        if (!m_package.has(part))
            return;
        m_package.visit(part, job,
                        [&](std::string_view name, std::string_view parent, const XmlAttributes &attributes) {
                            const int id = plainNumber<int>(attributes.value("numFmtId")).value_or(0);
                            if (name == "numFmt" && parent == "numFmts")
                                styles.addFormat(id, attributes.value("formatCode"));
                            else if (name == "xf" && parent == "cellXfs")
                                styles.addStyle(id);
                        });
    }

    bool hasCell(const QString &part, const Job &job, const std::function<bool(const XlsxCell &)> &matches) const
    {
        bool found = false;
        SheetParser probe([&](const XlsxCell &cell) {
            found = matches(cell);
            return !found;
        });
        m_package.parse(part, probe, job);
        return found;
    }

    Field valueOf(XlsxCell &cell, const CellFormat &format, DateSystem dates, const SharedStrings &strings,
                  std::string &rendered) const
    {
        if (cell.type.empty() || cell.type == "n")
            return format.renderWritten(cell.value, dates, rendered);
        if (cell.type == "s")
            return {strings.texts.at(plainNumber<size_t>(cell.value).value_or(std::string::npos), m_name, cell.row),
                    Field::Kind::Quoted};
        if (cell.type == "d")
            return {rendered = format.renderIso(cell.value)};
        if (const std::optional<bool> value = cell.type == "b" ? detail::readBoolean(cell.value) : std::nullopt)
            return {*value ? "TRUE" : "FALSE"};
        unescapeCharacters(cell.value);
        return {cell.value, Field::Kind::Quoted};
    }

    QString m_name;
    OfficePackage m_package;
    ReadOnce<Contents> m_contents;
    ReadOnce<QStringList> m_filledSheets;
    ReadOnce<SharedStrings> m_strings;
    ReadOnce<CellStyles> m_styles;
};

} // namespace

bool holdsXlsx(const Content &content)
{
    const Job job;
    const QString part = OfficePackage(content).workbookPart(job);
    return !part.isEmpty() && !part.endsWith(u".bin", Qt::CaseInsensitive);
}

std::unique_ptr<Workbook> xlsxWorkbook(const Content &content)
{
    return std::make_unique<XlsxWorkbook>(content);
}

} // namespace ingot
