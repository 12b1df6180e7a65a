#include "loaders/export/row_export.h"

#include "loaders/base/files.h"
#include "loaders/base/host.h"
#include "loaders/formats/recognition.h"
#include "loaders/postgres/client/read_only_query.h"
#include "loaders/sources/archive.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace ingot {
namespace {

/// A spreadsheet shows and computes with only this many digits.
constexpr size_t mostCellDigits = 15;
constexpr qsizetype mostCellCharacters = 32'767;

enum ServerType : Oid { BooleanOid = 16, DateOid = 1082, TimestampOid = 1114 };

std::optional<double> exactCellNumber(std::string_view text)
{
    std::string digits(text.substr(0, text.find('e')));
    std::erase_if(digits, [](char character) { return character == '-' || character == '.'; });
    const size_t first = digits.find_first_not_of('0');
    if (first == std::string::npos)
        return 0;
    const double number = QByteArrayView(text).toDouble();
    const bool fits =
        digits.find_last_not_of('0') - first < mostCellDigits && std::abs(number) > 1e-307 && std::abs(number) < 1e308;
    return fits ? std::optional(number) : std::nullopt;
}

/// A format that shows the number as the server printed it. "General" would drop zeros or turn to an exponent.
std::string cellPatternOf(std::string_view number)
{
    const size_t point = number.find('.');
    const size_t decimals = point == std::string_view::npos ? 0 : number.size() - point - 1;
    if (number.find('e') != std::string_view::npos || decimals > 30)
        return "General";
    return decimals == 0 ? "0" : "0." + std::string(decimals, '0');
}

/// Returns nothing for a time with a fraction of a second, or a date before March 1900, where spreadsheets disagree on
/// the days.
std::optional<double> exactCellMoment(const QString &text)
{
    const QDate date = QDate::fromString(text.left(10), Qt::ISODate);
    const QTime time = text.size() == 19 ? QTime::fromString(text.mid(11), Qt::ISODate) : QTime(0, 0);
    if ((text.size() != 10 && text.size() != 19) || !time.isValid() || !date.isValid() || date < QDate(1900, 3, 1))
        return std::nullopt;
    return static_cast<double>(QDate(1899, 12, 30).daysTo(date)) + time.msecsSinceStartOfDay() / 86'400'000.0;
}

/// The library escapes control characters, but neither text that looks like its escapes nor what XML forbids besides.
QByteArray escapedCellText(QString text)
{
    static const QRegularExpression lookalike("_(?=x[0-9A-Fa-f]{4})");
    if (text.contains(u"_x"))
        text.replace(lookalike, QStringLiteral("_x005F_"));
    return text.replace(QChar(0xFFFE), QLatin1String("_xFFFE_"))
        .replace(QChar(0xFFFF), QLatin1String("_xFFFF_"))
        .toUtf8();
}

Failure unwrittenWorkbook(const QString &cause)
{
    return Failure(Tr::tr("The workbook could not be put together in %1: %2").arg(QDir::tempPath(), cause));
}

/// Writes one sheet from top to bottom, in constant memory.
class SheetWriter
{
public:
    explicit SheetWriter(const QTemporaryDir &folder)
        : m_path(folder.filePath(QStringLiteral("rows.xlsx"))), m_folder(QFile::encodeName(folder.path()))
    {
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = m_folder.data()};
        m_book.reset(workbook_new_opt(QFile::encodeName(m_path).constData(), &options));
        m_sheet = m_book ? workbook_add_worksheet(m_book.get(), nullptr) : nullptr;
        if (!m_sheet)
            throw unwrittenWorkbook(qt_error_string());
    }

    qint64 rowCount() const { return qint64{m_row} - 1; }

    void add(const std::vector<ExportCell> &cells)
    {
        if (m_row == LXW_ROW_MAX)
            throw Failure(
                Tr::tr("A sheet holds only %1 rows, so nothing was saved. Filter the rows, or export them as CSV.")
                    .arg(formatCount(rowCount())));
        if (m_row == 0)
            return addHeader(cells);
        for (lxw_col_t column = 0; const ExportCell &cell : cells) {
            if (cell.text)
                count(writeValue(cell, column));
            else if (cell.isMarked)
                require(worksheet_write_blank(m_sheet, m_row, column, formatOf({}, true)));
            ++column;
        }
        ++m_row;
    }

    /// Returns the path of the workbook.
    QString finish(const Job &job)
    {
        require(workbook_close(m_book.release()));
        // The library does not notice when the disk under its scratch files is full.
        const Content content = contentOf({m_path});
        qint64 cells = 0;
        QByteArray text;
        content.archive->streamOf(QStringLiteral("xl/worksheets/sheet1.xml"))
            ->forEachBlock([&](std::string_view block) {
                job.throwIfCancelled();
                text = text.right(16);
                cells -= text.count("</c>");
                cells += text.append(QByteArrayView(block)).count("</c>");
            });
        if (cells != m_cells || !text.trimmed().endsWith("</worksheet>"))
            throw unwrittenWorkbook(Tr::tr("some of its cells are missing. Is the disk full?"));
        return m_path;
    }

private:
    static void require(lxw_error outcome)
    {
        if (outcome != LXW_NO_ERROR)
            throw unwrittenWorkbook(QString::fromUtf8(lxw_strerror(outcome)));
    }

    void count(lxw_error outcome)
    {
        require(outcome);
        ++m_cells;
    }

    void addHeader(const std::vector<ExportCell> &cells)
    {
        lxw_format *bold = workbook_add_format(m_book.get());
        format_set_bold(bold);
        worksheet_freeze_panes(m_sheet, 1, 0);
        for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(cells.size()); ++column) {
            m_names += toQString(cells[column].text.value_or(""));
            // A number or a date that is wider than its column shows as ###.
            require(worksheet_set_column(m_sheet, column, column, cells[column].isMarked ? 60 : 20, nullptr));
            count(worksheet_write_string(m_sheet, 0, column, escapedCellText(m_names.back()).constData(), bold));
        }
        ++m_row;
    }

    /// Null for plain text.
    lxw_format *formatOf(const std::string &pattern, bool isMarked)
    {
        constexpr lxw_color_t lightRed = 0xFFC7CE;
        lxw_format *&format = m_formats[{pattern, isMarked}];
        if (format || (pattern.empty() && !isMarked))
            return format;
        format = workbook_add_format(m_book.get());
        format_set_num_format(format, pattern.c_str());
        if (isMarked)
            format_set_bg_color(format, lightRed);
        return format;
    }

    lxw_error writeValue(const ExportCell &cell, lxw_col_t column)
    {
        using enum ExportCell::Kind;
        const std::string &bytes = cell.text.value();
        lxw_format *plain = formatOf({}, cell.isMarked);
        if (cell.kind == Boolean)
            return worksheet_write_boolean(m_sheet, m_row, column, bytes == "t" ? 1 : 0, plain);
        if (const auto number = cell.kind == Number ? exactCellNumber(bytes) : std::nullopt)
            return worksheet_write_number(m_sheet, m_row, column, *number,
                                          formatOf(cellPatternOf(bytes), cell.isMarked));
        const QString text = toQString(bytes);
        if (const auto moment = cell.kind == Date || cell.kind == Timestamp ? exactCellMoment(text) : std::nullopt)
            return worksheet_write_number(
                m_sheet, m_row, column, *moment,
                formatOf(cell.kind == Date ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss", cell.isMarked));
        // The library would leave the cell out, which stands for NULL.
        if (text.isEmpty())
            return worksheet_write_formula_str(m_sheet, m_row, column, R"("")", plain, "");
        const lxw_error outcome =
            text.size() > mostCellCharacters
                ? LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED
                : worksheet_write_string(m_sheet, m_row, column, escapedCellText(text).constData(), plain);
        if (outcome == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
            throw Failure(Tr::tr("In row %1, %2 is too long for a cell, so nothing was saved. Export the rows as CSV.")
                              .arg(formatCount(m_row), m_names.value(column)));
        return outcome;
    }

    QString m_path;
    QByteArray m_folder;
    /// Only closing a workbook frees all that it holds.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> m_book{nullptr, workbook_close};
    lxw_worksheet *m_sheet = nullptr;
    std::map<std::pair<std::string, bool>, lxw_format *> m_formats;
    QStringList m_names;
    lxw_row_t m_row = 0;
    qint64 m_cells = 0;
};

qint64 saveAsWorkbook(const QString &path, const Job &job, const std::function<void(const RowWriting &)> &fill)
{
    // The library prints numbers by the thread's locale, which may have a decimal comma.
    const auto locale = host::usePlainLocale();

    const QTemporaryDir folder(QDir::temp().filePath(QStringLiteral("ingot-XXXXXX")));
    if (!folder.isValid())
        throw unwrittenWorkbook(folder.errorString());
    SheetWriter sheet(folder);
    fill(std::bind_front(&SheetWriter::add, &sheet));
    const auto made = fileBytes(sheet.finish(job))(0);
    saveInPieces(path, [&](const auto &write) {
        made->forEachBlock([&](std::string_view block) {
            job.throwIfCancelled();
            write(block);
        });
    });
    return sheet.rowCount();
}

qint64 saveAsCsv(const QString &path, const std::function<void(const RowWriting &)> &fill)
{
    qint64 lines = 0;
    saveInPieces(path, [&](const auto &write) {
        // Without the mark, Excel takes UTF-8 for the system's code page.
        write(utf8ByteOrderMark);
        fill([&](const std::vector<ExportCell> &cells) {
            std::string line;
            for (const ExportCell &cell : cells) {
                line += &cell == cells.data() ? "" : ",";
                if (cell.text)
                    line += cell.kind == ExportCell::Kind::Number ? *cell.text : csvField(forSpreadsheet(*cell.text));
            }
            write(line + '\n');
            ++lines;
        });
    });
    return lines - 1;
}

ExportCell cellOf(const Rows &rows, int row, int column)
{
    using enum ExportCell::Kind;
    const Oid type = PQftype(rows.handle(), column);
    return {rows.isNull(row, column) ? std::nullopt : std::optional<std::string>(rows.bytes(row, column)),
            rows.holdsNumbers(column) ? Number
            : type == BooleanOid      ? Boolean
            : type == DateOid         ? Date
            : type == TimestampOid    ? Timestamp
                                      : Text};
}

} // namespace

qint64 saveRows(const QString &path, const Job &job, const std::function<void(const RowWriting &)> &fill)
{
    return path.endsWith(u".xlsx", Qt::CaseInsensitive) ? saveAsWorkbook(path, job, fill) : saveAsCsv(path, fill);
}

qint64 saveResult(Connection &connection, const QString &sql, const QString &path)
{
    return saveRows(path, connection.job(), [&](const RowWriting &write) {
        std::vector<ExportCell> cells;
        runReadOnly(connection, sql, [&](const Rows &rows) {
            if (cells.empty()) {
                for (int column = 0; column < rows.columnCount(); ++column)
                    cells.push_back({rows.columnName(column).toStdString()});
                write(cells);
            }
            for (int row = 0; row < rows.size(); ++row) {
                for (int column = 0; ExportCell & cell : cells)
                    cell = cellOf(rows, row, column++);
                write(cells);
            }
        });
    });
}

} // namespace ingot
