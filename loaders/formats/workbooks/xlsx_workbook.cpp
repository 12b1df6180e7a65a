#include "loaders/formats/containers/archive.h"
#include "loaders/formats/trees/xml_parser.h"
#include "loaders/formats/utf8.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/formats/workbooks/workbook.h"

#include <QDir>

#include <charconv>

namespace ingot {
namespace {

constexpr size_t maxSharedTextBytes = size_t{1} << 30;

/// Characters that XML cannot hold are written as `_x000D_`.
void unescapeCharacters(std::string &text, size_t from)
{
    for (size_t place = text.find("_x", from); place != std::string::npos && place + 7 <= text.size();
         place = text.find("_x", place + 1)) {

        const char *digits = text.data() + place + 2;
        unsigned code = 0;
        if (text[place + 6] != '_' || std::from_chars(digits, digits + 4, code, 16).ptr != digits + 4)
            continue;
        text.replace(place, 7, QString(QChar(code)).toStdString());
    }
}

/// For the small parts, of which only attributes matter.
class ElementVisitor : public XmlParser
{
public:
    using Visit = std::function<void(std::string_view name, std::string_view parent, const XmlAttributes &)>;
    explicit ElementVisitor(Visit visit) : m_visit(std::move(visit)) {}

private:
    void start(std::string_view name, const XmlAttributes &attributes) override
    {
        m_visit(localNameOf(name), m_open.empty() ? "" : m_open.back(), attributes);
        m_open.emplace_back(localNameOf(name));
    }
    void end(std::string_view /*name*/) override { m_open.pop_back(); }
    void text(std::string_view /*piece*/) override {}

    Visit m_visit;
    std::vector<std::string> m_open;
};

/// Collects the text of `v` and `t` elements, but not of phonetic hints.
class RichTextParser : public XmlParser
{
protected:
    void track(std::string_view local, bool opens)
    {
        if (local == "rPh")
            m_inHint = opens;
        m_inText = opens && !m_inHint && (local == "v" || local == "t");
    }
    void text(std::string_view piece) override
    {
        if (m_inText)
            m_text += piece;
    }

    std::string m_text;

private:
    bool m_inText = false;
    bool m_inHint = false;
};

class SharedStrings : public RichTextParser
{
public:
    std::optional<std::string_view> at(size_t index) const
    {
        return index + 1 < m_starts.size() ? std::optional(std::string_view(m_text).substr(
                                                 m_starts[index], m_starts[index + 1] - m_starts[index]))
                                           : std::nullopt;
    }

private:
    void start(std::string_view name, const XmlAttributes & /*attributes*/) override { track(localNameOf(name), true); }
    void end(std::string_view name) override
    {
        track(localNameOf(name), false);
        if (localNameOf(name) != "si")
            return;
        unescapeCharacters(m_text, m_starts.back());
        if (m_text.size() + m_starts.size() * sizeof(size_t) > maxSharedTextBytes)
            throw Failure(Tr::tr("The workbook holds over 1 GB of distinct text. Save its sheets as CSV."));
        m_starts.push_back(m_text.size());
    }

    std::vector<size_t> m_starts{0};
};

struct XlsxParts {
    QString name;
    SharedStrings strings;
    std::vector<CellFormat> styles;
    bool uses1904 = false;
};

class SheetParser : public RichTextParser
{
public:
    /// Without a sink, it only looks for a first value.
    SheetParser(const XlsxParts &parts, CellSink *sink) : m_parts(parts), m_sink(sink) {}

    bool hasValue = false;

private:
    void start(std::string_view name, const XmlAttributes &attributes) override
    {
        const std::string_view local = localNameOf(name);
        track(local, true);
        if (local == "c") {
            startCell(attributes);
        } else if (local == "f") {
            m_hasFormula = true;
        } else if (local == "row") {
            m_row = xmlNumber<qint64>(attributes.value("r")).value_or(m_row + 2) - 1;
            m_column = -1;
        } else if (local == "mergeCell" && m_sink) {
            m_sink->mergedRange();
        }
    }

    void startCell(const XmlAttributes &attributes)
    {
        m_text.clear();
        m_type.clear();
        m_style = 0;
        m_hasFormula = false;
        ++m_column;
        attributes.forEach([this](std::string_view key, std::string_view value) {
            if (key == "t") {
                m_type = value;
            } else if (key == "s") {
                m_style = xmlNumber<size_t>(value).value_or(0);
            } else if (key == "r" && !value.empty() && isAsciiLetter(value.front())) {
                m_column = -1;
                for (size_t index = 0; index < std::min<size_t>(value.size(), 4) && isAsciiLetter(value[index]);
                     ++index)
                    m_column = (m_column + 1) * 26 + (value[index] | 0x20) - 'a';
            }
        });
    }

    void end(std::string_view name) override
    {
        const std::string_view local = localNameOf(name);
        track(local, false);
        if (local != "c")
            return;
        if (m_text.empty() && m_hasFormula && m_type != "str" && m_sink)
            m_sink->uncalculatedFormula(m_row);
        if (m_text.empty())
            return;
        hasValue = true;
        if (!m_sink)
            stop();
        else if (const Field value = valueOfCell(); !value.text.empty())
            m_sink->cell(m_row, m_column, value);
    }

    Field valueOfCell()
    {
        if (m_type == "s") {
            const std::optional<std::string_view> shared =
                m_parts.strings.at(xmlNumber<size_t>(m_text).value_or(std::string::npos - 1));
            if (!shared)
                throw damaged(m_parts.name,
                              Tr::tr("a cell of row %1 refers to text that is missing").arg(formatCount(m_row + 1)));
            return {*shared, Field::Kind::Quoted};
        }
        if (m_type == "b")
            return {m_text == "0" || m_text == "false" ? "FALSE" : "TRUE"};
        const std::optional<double> number =
            m_type.empty() || m_type == "n" ? xmlNumber<double>(trimmed(m_text)) : std::nullopt;
        if (!number) {
            unescapeCharacters(m_text, 0);
            return {m_text, Field::Kind::Quoted};
        }
        // Other programs write whole numbers with more digits than a double has.
        if (m_text.size() > 15 && m_text.find_first_not_of("-0123456789") == std::string::npos)
            return {m_text, Field::Kind::Number};
        static const CellFormat general;
        return (m_style < m_parts.styles.size() ? m_parts.styles[m_style] : general)
            .render(*number, m_parts.uses1904, m_rendered);
    }

    const XlsxParts &m_parts;
    CellSink *m_sink;
    qint64 m_row = -1;
    int m_column = -1;
    std::string m_type;
    size_t m_style = 0;
    bool m_hasFormula = false;
    std::string m_rendered;
};

class XlsxWorkbook : public Workbook
{
public:
    XlsxWorkbook(const Content &content, const Job &job) : m_archive(content.archive), m_job(job)
    {
        m_parts.name = content.name;
        std::map<std::string, QString> targets;
        visit(QStringLiteral("xl/_rels/workbook.xml.rels"),
              [&](std::string_view /*name*/, std::string_view /*parent*/, const XmlAttributes &attributes) {
                  const QString target = toQString(attributes.value("Target"));
                  const QString part =
                      target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(QLatin1String("xl/") + target);
                  const std::string_view type = attributes.value("Type");
                  if (type.ends_with("/worksheet"))
                      targets[std::string(attributes.value("Id"))] = part;
                  m_stringsPart = type.ends_with("/sharedStrings") ? part : m_stringsPart;
                  m_stylesPart = type.ends_with("/styles") ? part : m_stylesPart;
              });
        visit(QStringLiteral("xl/workbook.xml"),
              [&](std::string_view name, std::string_view /*parent*/, const XmlAttributes &attributes) {
                  const auto target = targets.find(std::string(attributes.value("id")));
                  if (name == "sheet" && target != targets.end())
                      m_sheets.emplace_back(toQString(attributes.value("name")), target->second);
                  if (name == "workbookPr" && !attributes.value("date1904").empty())
                      m_parts.uses1904 = attributes.value("date1904") == "1" || attributes.value("date1904") == "true";
              });
    }

    QStringList filledSheets() override
    {
        QStringList names;
        for (const auto &[name, part] : m_sheets) {
            SheetParser probe(m_parts, nullptr);
            parse(part, probe);
            if (probe.hasValue)
                names += name;
        }
        return names;
    }

    bool read(const QString &sheet, CellSink &sink) override
    {
        const auto found = std::ranges::find(m_sheets, sheet, &std::pair<QString, QString>::first);
        if (found == m_sheets.end())
            return false;
        if (m_archive->members().contains(m_stringsPart))
            parse(m_stringsPart, m_parts.strings);
        if (m_archive->members().contains(m_stylesPart))
            readStyles();
        SheetParser parser(m_parts, &sink);
        parse(found->second, parser);
        return true;
    }

private:
    void parse(const QString &part, XmlParser &parser) const
    {
        parser.parse(*m_archive->streamOf(part), m_parts.name, m_job);
    }

    void visit(const QString &part, const ElementVisitor::Visit &handle) const
    {
        ElementVisitor visitor(handle);
        parse(part, visitor);
    }

    void readStyles()
    {
        std::map<int, std::string> codes;
        visit(m_stylesPart, [&](std::string_view name, std::string_view parent, const XmlAttributes &attributes) {
            const int id = xmlNumber<int>(attributes.value("numFmtId")).value_or(0);
            if (name == "numFmt" && parent == "numFmts")
                codes[id] = attributes.value("formatCode");
            else if (name == "xf" && parent == "cellXfs")
                m_parts.styles.emplace_back(id, codes[id]);
        });
    }

    std::shared_ptr<Archive> m_archive;
    const Job &m_job;
    XlsxParts m_parts;
    std::vector<std::pair<QString, QString>> m_sheets; ///< Each with its part.
    QString m_stringsPart;
    QString m_stylesPart;
};

} // namespace

std::unique_ptr<Workbook> openXlsx(const Content &content, const Job &job)
{
    return std::make_unique<XlsxWorkbook>(content, job);
}

} // namespace ingot
