#include "loaders/base/utf8.h"
#include "loaders/formats/trees/xml_parser.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/sources/archive.h"

namespace ingot {
namespace {

/// Repeats let a few bytes stand for billions of cells.
constexpr qint64 maxRepeatedCells = 20'000'000;

/// Whether a number is shown padded or in hyphenated groups, as in `00120` and `012-34-5678`.
bool isShownAsCode(std::string shown, std::string_view value)
{
    if (shown.size() < 2 || !isDigit(shown.front()) || !isDigit(shown.back()))
        return false;
    const bool grouped = std::erase(shown, '-') > 0;
    return (grouped || shown.starts_with('0')) && std::ranges::all_of(shown, isDigit) && shown.ends_with(value) &&
           shown.find_first_not_of('0') >= shown.size() - value.size();
}

class OdsParser : public XmlParser
{
public:
    /// Without a sink, it only lists the sheets that hold a value.
    OdsParser(QString name, QString sheet, CellSink *sink)
        : m_fileName(std::move(name)), m_wanted(std::move(sheet)), m_sink(sink)
    {
    }

    QStringList filledSheets;
    bool foundSheet = false;

private:
    struct OdsCell {
        int column;
        int repeats;
        std::string text;
        Field::Kind kind;
        std::string unit;
        bool lacksResult = false;
    };

    void start(std::string_view name, const XmlAttributes &attributes) override
    {
        const std::string_view local = localNameOf(name);
        // Comments and drawings have paragraphs too, and links have tables, which are no part of a sheet.
        if (m_ignoredDepth == 0 && (local == "annotation" || local == "ruby-text" || local == "shapes" ||
                                    local == "note" || local == "dde-links" || name.starts_with("draw:")))
            m_ignoredDepth = depth();
        if (m_ignoredDepth > 0)
            return;
        if (local == "table") {
            m_sheet = claimSheetName(m_sheets, toQString(attributes.value("name")));
            m_row = 0;
            foundSheet = m_sink && m_sheet == m_wanted;
        } else if (local == "table-row") {
            m_rowRepeats = std::max(1, plainNumber<int>(attributes.value("number-rows-repeated")).value_or(1));
            m_column = 0;
        } else if (local == "table-cell" || local == "covered-table-cell") {
            startCell(attributes);
        } else if (local == "p" || local == "h") {
            m_shown += m_paragraphs++ > 0 ? "\n" : "";
            m_inParagraph = true;
        } else if (local == "s") {
            m_shown.append(std::min<size_t>(plainNumber<size_t>(attributes.value("c")).value_or(1), 32'767), ' ');
        } else if (local == "tab" || local == "line-break") {
            m_shown += local == "tab" ? '\t' : '\n';
        }
    }

    void startCell(const XmlAttributes &attributes)
    {
        m_shown.clear();
        m_paragraphs = 0;
        m_cell = {m_column,
                  std::clamp(plainNumber<int>(attributes.value("number-columns-repeated")).value_or(1), 1, 1 << 20),
                  {},
                  Field::Kind::Plain};
        const std::string_view type = attributes.value("value-type");
        if (type == "float" || type == "percentage" || type == "currency") {
            m_cell.text = attributes.value("value");
            m_cell.kind = Field::Kind::Number;
            m_cell.unit = type == "percentage" ? "%" : attributes.value("currency");
        } else if (type == "date" || type == "time") {
            m_cell.text = CellFormat().renderIso(attributes.value(type == "date" ? "date-value" : "time-value"));
        } else if (type == "boolean") {
            const std::string_view value = attributes.value("boolean-value");
            m_cell.text = value == "1" ? "true" : value == "0" ? "false" : value;
        } else {
            m_cell.text = attributes.value("string-value");
            m_cell.kind = Field::Kind::Quoted;
        }
        m_cell.lacksResult = type.empty() && !attributes.value("formula").empty();
        const auto spans = [&](std::string_view key) {
            return plainNumber<int>(attributes.value(key)).value_or(1) > 1;
        };
        if (foundSheet && (spans("number-columns-spanned") || spans("number-rows-spanned")))
            m_sink->mergedRange();
    }

    void text(std::string_view piece) override
    {
        if (m_inParagraph && m_ignoredDepth == 0)
            m_shown += piece;
    }

    void end(std::string_view name) override
    {
        const std::string_view local = localNameOf(name);
        if (m_ignoredDepth > 0)
            m_ignoredDepth = depth() == m_ignoredDepth ? 0 : m_ignoredDepth;
        else if (local == "p" || local == "h")
            m_inParagraph = false;
        else if (local == "table-cell" || local == "covered-table-cell")
            endCell();
        else if (local == "table-row")
            endRow();
        else if (local == "table" && foundSheet)
            stop();
    }

    void endCell()
    {
        const bool isCode = m_cell.kind == Field::Kind::Number && isShownAsCode(m_shown, m_cell.text);
        const bool isError = m_cell.kind != Field::Kind::Quoted &&
                             (m_shown.starts_with("Err:") ||
                              (m_shown.starts_with('#') && m_shown.find_first_not_of("# 0123456789") == 1));
        if (m_cell.text.empty() || isCode || isError) {
            m_cell.text = m_shown;
            m_cell.kind = Field::Kind::Quoted;
        }
        m_column = std::min(m_column + m_cell.repeats, 1 << 20);
        if (m_cell.text.empty() && m_cell.lacksResult && m_paragraphs == 0 && foundSheet)
            m_sink->uncalculatedFormula(m_row);
        if (m_cell.text.empty())
            return;
        if (foundSheet)
            m_cells.push_back(m_cell);
        if (filledSheets.isEmpty() || filledSheets.last() != m_sheet)
            filledSheets += m_sheet;
    }

    void endRow()
    {
        for (const OdsCell &cell : m_cells)
            m_repeated += qint64{cell.repeats} * m_rowRepeats - 1;
        if (m_repeated > maxRepeatedCells)
            throw Failure(Tr::tr("%1 repeats values into over %2 cells. Clear the cells beyond its table.")
                              .arg(m_fileName, formatCount(maxRepeatedCells)));
        for (int repeat = 0; repeat < m_rowRepeats && !m_cells.empty(); ++repeat) {
            for (const OdsCell &cell : m_cells) {
                for (int offset = 0; offset < cell.repeats; ++offset)
                    m_sink->cell(m_row + repeat, cell.column + offset, {cell.text, cell.kind}, cell.unit);
            }
        }
        m_row += m_rowRepeats;
        m_cells.clear();
    }

    QString m_fileName;
    QString m_wanted;
    CellSink *m_sink;
    QStringList m_sheets;
    QString m_sheet;
    size_t m_ignoredDepth = 0;
    qint64 m_row = 0;
    int m_rowRepeats = 1;
    int m_column = 0;
    OdsCell m_cell{};
    std::vector<OdsCell> m_cells;
    std::string m_shown;
    int m_paragraphs = 0;
    bool m_inParagraph = false;
    qint64 m_repeated = 0;
};

class OdsWorkbook : public Workbook
{
public:
    OdsWorkbook(Content content, const Job &job) : m_content(std::move(content)), m_job(job)
    {
        const QString manifest = QStringLiteral("META-INF/manifest.xml");
        if (m_content.archive->members().contains(manifest) &&
            m_content.archive->streamOf(manifest)->take(64 << 10).find("encryption-data") != std::string::npos)
            throw passwordProtected(m_content.name);
    }

    QStringList filledSheets() override
    {
        OdsParser parser(m_content.name, {}, nullptr);
        parse(parser);
        return parser.filledSheets;
    }

    bool read(const QString &sheet, CellSink &sink) override
    {
        OdsParser parser(m_content.name, sheet, &sink);
        parse(parser);
        return parser.foundSheet;
    }

private:
    void parse(OdsParser &parser) const
    {
        parser.parse(*m_content.archive->streamOf(QStringLiteral("content.xml")), m_content.name, m_job);
    }

    Content m_content;
    const Job &m_job;
};

} // namespace

std::unique_ptr<Workbook> openOds(const Content &content, const Job &job)
{
    return std::make_unique<OdsWorkbook>(content, job);
}

} // namespace ingot
