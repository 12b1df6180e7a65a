#include "loaders/base/utf8.h"
#include "loaders/formats/trees/xml_parser.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/formats/workbooks/read_once.h"
#include "loaders/formats/workbooks/sheet_recording.h"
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
    explicit OdsParser(SheetRecording &recording) : m_recording(recording) {}

private:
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
            m_recording.startSheet(claimSheetName(m_sheets, toQString(attributes.value("name"))));
            m_row = 0;
            m_inSheet = true;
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
        m_lacksResult = type.empty() && !attributes.value("formula").empty();
        const auto spans = [&](std::string_view key) {
            return plainNumber<int>(attributes.value(key)).value_or(1) > 1;
        };
        if (m_inSheet && (spans("number-columns-spanned") || spans("number-rows-spanned")))
            ++m_recording.sheets.back().mergedRanges;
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
        else if (local == "table")
            m_inSheet = false;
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
        if (!m_inSheet)
            return;
        std::optional<qint64> &uncalculated = m_recording.sheets.back().uncalculatedRow;
        if (!m_cell.text.empty())
            m_cells.push_back(m_cell);
        else if (m_lacksResult && m_paragraphs == 0 && !uncalculated)
            uncalculated = m_row;
    }

    void endRow()
    {
        if (!m_cells.empty())
            m_recording.addRows(m_row, m_rowRepeats, m_cells);
        m_row += m_rowRepeats;
        m_cells.clear();
    }

    SheetRecording &m_recording;
    QStringList m_sheets;
    bool m_inSheet = false;
    size_t m_ignoredDepth = 0;
    qint64 m_row = 0;
    int m_rowRepeats = 1;
    int m_column = 0;
    RepeatedCell m_cell;
    bool m_lacksResult = false;
    std::vector<RepeatedCell> m_cells;
    std::string m_shown;
    int m_paragraphs = 0;
    bool m_inParagraph = false;
};

class OdsWorkbook : public Workbook
{
public:
    explicit OdsWorkbook(Content content) : m_content(std::move(content)) {}

    QStringList filledSheets(const Job &job) override
    {
        QStringList names;
        for (const SheetRecording::Sheet &sheet : recording(job).sheets) {
            if (sheet.endByte > sheet.startByte)
                names += sheet.name;
        }
        return names;
    }

    bool read(const QString &sheet, CellSink &sink, const Job &job) override
    {
        const SheetRecording &all = recording(job);
        const auto found = std::ranges::find(all.sheets, sheet, &SheetRecording::Sheet::name);
        if (found == all.sheets.end())
            return false;
        if (found->repeatedCells > maxRepeatedCells)
            throw Failure(Tr::tr("%1 repeats values into over %2 cells. Clear the cells beyond its table.")
                              .arg(m_content.name, formatCount(maxRepeatedCells)));
        all.replay(*found, sink);
        return true;
    }

private:
    const SheetRecording &recording(const Job &job)
    {
        return m_recording.get(job, [&](SheetRecording &fresh) {
            const Archive &archive = *m_content.archive;
            const QString manifest = QStringLiteral("META-INF/manifest.xml");
            if (archive.members().contains(manifest) &&
                archive.streamOf(manifest)->take(64 << 10).find("encryption-data") != std::string::npos)
                throw passwordProtected(m_content.name);
            OdsParser(fresh).parse(*archive.streamOf(QStringLiteral("content.xml")), m_content.name, job);
            fresh.finish();
        });
    }

    Content m_content;
    ReadOnce<SheetRecording> m_recording;
};

} // namespace

std::unique_ptr<Workbook> odsWorkbook(const Content &content)
{
    return std::make_unique<OdsWorkbook>(content);
}

} // namespace ingot
