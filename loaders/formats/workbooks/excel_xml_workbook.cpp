#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/trees/xml_parser.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/formats/workbooks/control_characters.h"
#include "loaders/formats/workbooks/markup_workbook.h"
#include "loaders/values/value_reader.h"

#include <QDate>

namespace ingot {
namespace {

constexpr size_t mostExcelXmlStyles = 1'000'000;

/// The number that a workbook holds for a moment that is written as Excel writes it, to the millisecond.
std::optional<double> dayNumberOf(std::string_view iso, DateSystem dates)
{
    constexpr std::string_view shape = "0000-00-00T00:00:00.000";
    const auto fits = [](char given, char wanted) { return wanted == '0' ? isDigit(given) : given == wanted; };
    if ((iso.size() != 10 && iso.size() != 19 && iso.size() != 23) ||
        !std::ranges::equal(iso, shape.substr(0, iso.size()), fits))
        return std::nullopt;
    const auto part = [&](size_t place, size_t size) {
        return place < iso.size() ? *plainNumber<int>(iso.substr(place, size)) : 0;
    };
    const QDate day(part(0, 4), part(5, 2), part(8, 2));
    const QTime time(part(11, 2), part(14, 2), part(17, 2), part(20, 3));
    const bool isLeapDay = iso.starts_with("1900-02-29");
    static const QDate dayZero(1899, 12, 31);
    if (!time.isValid() || (!isLeapDay && (!day.isValid() || day < dayZero)))
        return std::nullopt;
    const qint64 since = dayZero.daysTo(day);
    const qint64 days = isLeapDay                                       ? 60
                        : dates == DateSystem::From1904 && since > 1460 ? since - 1461
                                                                        : since + (since >= 60 ? 1 : 0);
    return static_cast<double>(days) + time.msecsSinceStartOfDay() / 86'400'000.0;
}

/// Names such as `Row` and `Data` also stand in comments and options, so each counts only at its own depth.
class ExcelXmlParser : public XmlParser
{
public:
    ExcelXmlParser(SheetRecording &recording, QString name) : m_recording(recording), m_name(std::move(name)) {}

    bool hasStandIns = false;

private:
    enum Depth : size_t { SheetDepth = 2, TableDepth, RowDepth, CellDepth, DataDepth };

    void start(std::string_view name, const XmlAttributes &attributes) override
    {
        const std::string_view local = localNameOf(name);
        if (depth() == m_followedDepth + 1 && follow(local, attributes))
            ++m_followedDepth;
        else if (depth() == TableDepth && local == "Date1904")
            m_dates = DateSystem::From1904;
        else if (depth() == TableDepth && local == "Style")
            addStyle(attributes);
        else if (depth() == RowDepth && local == "NumberFormat" && m_style)
            *m_style = formatByName(attributes.value("Format"));
        else if (depth() == RowDepth && local == "Column" && m_followedDepth == TableDepth)
            addColumn(attributes);
    }

    /// Returns whether the element leads to values.
    bool follow(std::string_view local, const XmlAttributes &attributes)
    {
        if (depth() == DataDepth && local == "Data") {
            m_type = attributes.value("Type");
            m_hasData = true;
        } else if (depth() == CellDepth && local == "Cell") {
            startCell(attributes);
        } else if (depth() == RowDepth && local == "Row") {
            m_row = indexOf(attributes.value("Index")).value_or(m_nextRow);
            m_nextRow = m_row + 1 + countOf(attributes.value("Span"));
            m_rowFormat = formatOf(attributes.value("StyleID"));
            m_nextColumn = 0;
            m_rowBytes = 0;
        } else if (depth() == TableDepth && local == "Table") {
            const CellFormat *own = formatOf(attributes.value("StyleID"));
            m_tableFormat = own ? own : &m_formats["Default"];
            m_nextColumn = 0;
        } else if (depth() == SheetDepth && local == "Worksheet") {
            checkSheetCount(m_recording.sheets.size(), m_name);
            m_recording.startSheet(claimSheetName(m_sheets, toQString(attributes.value("Name"))));
            m_nextRow = 0;
            m_columnFormats.clear();
            m_style = nullptr;
        } else {
            return depth() < SheetDepth;
        }
        return true;
    }

    /// From 0. Absent if it is not given.
    std::optional<qint64> indexOf(std::string_view written) const
    {
        return written.empty() ? std::nullopt : std::optional(countOf(written) - 1);
    }

    qint64 countOf(std::string_view written) const
    {
        const std::optional<quint32> count = written.empty() ? 0 : plainNumber<quint32>(trimmed(written));
        if (!count)
            throw cellOutOfPlace(m_name, m_row);
        return *count;
    }

    const CellFormat *formatOf(std::string_view style) const
    {
        const auto found = style.empty() ? m_formats.end() : m_formats.find(style);
        return found == m_formats.end() ? nullptr : &found->second;
    }

    void addStyle(const XmlAttributes &attributes)
    {
        if (m_formats.size() > mostExcelXmlStyles)
            throw Failure(Tr::tr("%1 has over %2 styles. Open it in a spreadsheet, and save it as xlsx.")
                              .arg(m_name, formatCount(mostExcelXmlStyles)));
        const CellFormat *parent = formatOf(attributes.value("Parent"));
        m_style = &(m_formats[std::string(attributes.value("ID"))] = parent ? *parent : m_formats["Default"]);
    }

    void addColumn(const XmlAttributes &attributes)
    {
        const qint64 first = indexOf(attributes.value("Index")).value_or(m_nextColumn);
        m_nextColumn = first + 1 + countOf(attributes.value("Span"));
        const auto resize = [this](qint64 size, const CellFormat *format) {
            m_columnFormats.resize(
                static_cast<size_t>(std::clamp<qint64>(size, std::ssize(m_columnFormats), maxSheetColumns)), format);
        };
        resize(first, nullptr);
        resize(m_nextColumn, formatOf(attributes.value("StyleID")));
    }

    void startCell(const XmlAttributes &attributes)
    {
        m_column = m_nextColumn;
        m_format = m_rowFormat;
        m_hasFormula = false;
        m_hasData = false;
        m_text.clear();
        qint64 across = 0;
        qint64 down = 0;
        attributes.forEach([&](std::string_view name, std::string_view value) {
            const std::string_view key = localNameOf(name);
            if (key == "StyleID")
                m_format = formatOf(value);
            else if (key == "Index")
                m_column = indexOf(value).value_or(m_column);
            else if (key == "MergeAcross")
                across = countOf(value);
            else if (key == "MergeDown")
                down = countOf(value);
            else if (key == "Formula")
                m_hasFormula = !value.empty();
        });
        m_nextColumn = m_column + 1 + across;
        m_recording.sheets.back().mergedRanges += across + down > 0 ? 1 : 0;
        if (!m_format && m_column >= 0 && m_column < std::ssize(m_columnFormats))
            m_format = m_columnFormats[static_cast<size_t>(m_column)];
        m_format = m_format ? m_format : m_tableFormat;
    }

    void text(std::string_view piece) override
    {
        if (m_followedDepth != DataDepth)
            return;
        m_rowBytes += piece.size();
        if (m_rowBytes > maxRecordBytes)
            throw recordTooLarge(m_name);
        m_text += piece;
    }

    void end(std::string_view /*name*/) override
    {
        if (depth() != m_followedDepth)
            return;
        --m_followedDepth;
        if (depth() == CellDepth) {
            endCell();
        } else if (depth() == RowDepth && !m_cells.empty()) {
            m_recording.addRows(m_row, 1, m_cells);
            m_cells.clear();
        }
    }

    void endCell()
    {
        const Field value = m_hasData ? valueOfData() : Field();
        if (!value.text.empty()) {
            if (m_column >= maxSheetColumns || m_cells.size() == maxSheetColumns)
                throw cellOutOfPlace(m_name, m_row);
            m_cells.push_back({static_cast<int>(m_column), 1, std::string(value.text), value.kind, m_format->unit()});
        } else if (m_hasFormula && (!m_hasData || m_type != "String")) {
            std::optional<qint64> &first = m_recording.sheets.back().uncalculatedRow;
            first = first.value_or(m_row);
        }
    }

    Field valueOfData()
    {
        if (hasStandIns)
            restoreControls(m_text);
        const bool isNumber = m_type == "Number";
        if (!isNumber && m_type != "DateTime" && m_type != "Boolean")
            return {m_text, Field::Kind::Quoted};
        m_text.erase(m_text.find_last_not_of(" \t\r\n") + 1);
        m_text.erase(0, m_text.find_first_not_of(" \t\r\n"));
        if (isNumber)
            return m_format->renderWritten(m_text, m_dates, m_rendered);
        if (m_type == "DateTime")
            return moment();
        const std::optional<bool> truth = detail::readBoolean(m_text);
        return truth ? Field{*truth ? "TRUE" : "FALSE"} : Field{m_text, Field::Kind::Quoted};
    }

    Field moment()
    {
        static const CellFormat anyDay(0, "ymd");
        // A day before 1904 can only be counted from 1900.
        const DateSystem dates = m_text < "1904" ? DateSystem::From1900 : m_dates;
        const std::optional<double> number = dayNumberOf(m_text, dates);
        if (!number)
            return {m_rendered = m_format->renderIso(m_text)};
        const Field formatted = m_format->render(*number, dates, m_rendered);
        return formatted.kind == Field::Kind::Plain ? formatted : anyDay.render(*number, dates, m_rendered);
    }

    SheetRecording &m_recording;
    QString m_name;
    QStringList m_sheets;
    size_t m_followedDepth = 0;
    DateSystem m_dates = DateSystem::From1900;

    // A cell without a style has that of its row, or else of its column, or else of its table.
    std::map<std::string, CellFormat, std::less<>> m_formats;
    CellFormat *m_style = nullptr;
    const CellFormat *m_tableFormat = nullptr;
    std::vector<const CellFormat *> m_columnFormats;
    const CellFormat *m_rowFormat = nullptr;
    const CellFormat *m_format = nullptr;

    qint64 m_row = 0;
    qint64 m_nextRow = 0;
    qint64 m_column = 0;
    qint64 m_nextColumn = 0;
    size_t m_rowBytes = 0;
    std::vector<RepeatedCell> m_cells;
    bool m_hasFormula = false;
    bool m_hasData = false;
    std::string m_type;
    std::string m_text;
    std::string m_rendered;
};

void recordExcelXml(const ByteSource &text, qint64 start, const QString &name, RecordedBook &book, const Job &job)
{
    // Few files need stand-ins, which would slow down all the others.
    if (!succeeds(
            [&] { ExcelXmlParser(book.recordings.emplace_back(), name).parse(*text(start), name, job, "UTF-8"); })) {
        book.recordings.clear();
        ExcelXmlParser parser(book.recordings.emplace_back(), name);
        parser.hasStandIns = true;
        parser.parse(*withStandInsForControls(text(start)), name, job, "UTF-8");
    }
    const SheetRecording &recording = book.recordings.back();
    for (const SheetRecording::Sheet &sheet : recording.sheets)
        book.sheets.push_back({&recording, sheet, sheet.endByte > sheet.startByte});
}

} // namespace

std::unique_ptr<Workbook> excelXmlWorkbook(const Content &content)
{
    return markupWorkbook(content, recordExcelXml);
}

} // namespace ingot
