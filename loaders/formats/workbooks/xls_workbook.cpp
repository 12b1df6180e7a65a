#include "loaders/base/utf8.h"
#include "loaders/formats/byte_cursor.h"
#include "loaders/formats/unread_formats.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/formats/workbooks/compound_file.h"
#include "loaders/formats/workbooks/read_once.h"
#include "loaders/formats/workbooks/workbook.h"

#include <deque>

namespace ingot {
namespace {

/// The BIFF8 records that bear on values.
enum class Biff : quint16 {
    Formula = 0x06,
    End = 0x0A,
    Date1904 = 0x22,
    Password = 0x2F,
    Continue = 0x3C,
    Sheet = 0x85,
    PackedNumbers = 0xBD,
    RichLabel = 0xD6,
    Style = 0xE0,
    MergedCells = 0xE5,
    SharedStrings = 0xFC,
    SharedLabel = 0xFD,
    Number = 0x203,
    Label = 0x204,
    BooleanOrError = 0x205,
    FormulaText = 0x207,
    PackedNumber = 0x27E,
    NumberFormat = 0x41E,
    Begin = 0x809,
};

/// Walks a stream's records. Reading goes on into the Continue records that follow a long one.
class BiffReader
{
public:
    BiffReader(std::string_view stream, const QString &name) : m_stream(stream, name), m_part({}, name), m_name(name) {}

    Biff next()
    {
        const auto kind = static_cast<Biff>(m_stream.read<quint16>());
        m_part = ByteCursor(m_stream.take(m_stream.read<quint16>()), m_name);
        return kind;
    }

    template<typename Value>
    Value read()
    {
        continueIfAtEnd();
        return m_part.read<Value>();
    }

    void skip(size_t size)
    {
        while (size > 0) {
            continueIfAtEnd();
            size -= m_part.take(std::min(size, m_part.rest().size())).size();
        }
    }

    size_t left() const { return m_part.rest().size(); }

    /// Formatting runs and phonetic hints are passed over.
    std::string readText(size_t characters)
    {
        auto flags = read<quint8>();
        const size_t runs = (flags & 8) != 0 ? read<quint16>() : 0;
        const size_t hintBytes = (flags & 4) != 0 ? read<quint32>() : 0;
        std::u16string text;
        for (; characters > 0; --characters) {
            // Each part of a text that is split says anew how wide its characters are.
            if (m_part.atEnd())
                flags = read<quint8>();
            text += static_cast<char16_t>((flags & 1) != 0 ? m_part.read<quint16>() : m_part.read<quint8>());
        }
        skip(runs * 4 + hintBytes);
        return cellText(text);
    }

private:
    void continueIfAtEnd()
    {
        if (m_part.atEnd() && next() != Biff::Continue)
            throw damaged(m_name, Tr::tr("it ends in the middle of a value"));
    }

    ByteCursor m_stream;
    ByteCursor m_part;
    const QString &m_name;
};

/// The workbook's stream, and what it says before its sheets.
struct XlsGlobals {
    std::string stream;
    DateSystem dates = DateSystem::From1900;
    CellStyles styles;
    std::vector<std::string> texts;
    std::vector<std::pair<QString, size_t>> sheets; ///< Each with its offset.
};

Failure otherOfficeFile(const CompoundFile &file, const QString &name)
{
    for (const auto &[stream, format, wayOut] : {std::tuple("worddocument", "Word", WayOut::Export),
                                                 std::tuple("powerpoint document", "PowerPoint", WayOut::Export),
                                                 std::tuple("__properties_version1.0", "Outlook", WayOut::Unpack),
                                                 std::tuple("nativecontent_main", "Quattro Pro", WayOut::Resave)}) {
        if (file.has(stream))
            return unreadFormat(name, format, wayOut);
    }
    return Failure(
        Tr::tr("%1 is an Office file, but no workbook of Excel 97 or later. Save its table as xlsx or CSV.").arg(name));
}

void readGlobals(const Content &content, XlsGlobals &book)
{
    const QString &name = content.name;
    const CompoundFile file(content);
    if (file.has(QStringLiteral("encryptedpackage")))
        throw passwordProtected(name);
    if (file.has(QStringLiteral("workbook")))
        book.stream = file.read(QStringLiteral("workbook"));
    const bool isBiff = book.stream.starts_with("\x09\x08");
    // Older versions have the same records, with their text laid out otherwise.
    if (isBiff ? ByteCursor(book.stream, name).skip(4).read<quint16>() == 0x500 : file.has(QStringLiteral("book")))
        throw unreadFormat(name, "Excel 95", WayOut::Resave);
    if (!isBiff)
        throw otherOfficeFile(file, name);
    BiffReader records(book.stream, name);
    QStringList names;
    for (Biff kind = records.next(); kind != Biff::End; kind = records.next()) {
        if (kind == Biff::Password)
            throw passwordProtected(name);
        if (kind == Biff::Date1904) {
            book.dates = records.read<quint16>() != 0 ? DateSystem::From1904 : DateSystem::From1900;
        } else if (kind == Biff::NumberFormat) {
            const int id = records.read<quint16>();
            book.styles.addFormat(id, records.readText(records.read<quint16>()));
        } else if (kind == Biff::Style) {
            book.styles.addStyle(static_cast<int>(records.read<quint32>() >> 16));
        } else if (kind == Biff::Sheet) {
            const size_t offset = records.read<quint32>();
            if (records.read<quint16>() >> 8 == 0)
                book.sheets.emplace_back(claimSheetName(names, toQString(records.readText(records.read<quint8>()))),
                                         offset);
        } else if (kind == Biff::SharedStrings) {
            for (auto count = records.read<quint64>() >> 32; count > 0; --count)
                book.texts.push_back(records.readText(records.read<quint16>()));
        }
    }
}

/// Reads the cells of one sheet.
class XlsSheet
{
public:
    /// Without a sink, it stops at the first value.
    XlsSheet(const XlsGlobals &book, const QString &name, size_t offset, CellSink *sink, const Job &job)
        : m_book(book), m_name(name)
    {
        readCells(offset, sink, job);
    }

    bool isEmpty() const { return m_cells.empty(); }

    void sendTo(CellSink &sink)
    {
        // Writers other than Excel put cells in any order.
        std::ranges::stable_sort(m_cells, {}, [](const XlsCell &cell) { return std::pair(cell.row, cell.column); });
        std::string rendered;
        for (const XlsCell &cell : m_cells) {
            const CellFormat &format = m_book.styles.formatOf(cell.style);
            sink.cell(cell.row, cell.column,
                      cell.text ? Field{*cell.text, Field::Kind::Quoted}
                                : format.render(cell.number, m_book.dates, rendered),
                      format.unit());
        }
    }

private:
    struct XlsCell {
        quint16 row = 0;
        quint16 column = 0;
        quint16 style = 0;
        const std::string *text = nullptr;
        double number = 0;
    };

    void readCells(size_t offset, CellSink *sink, const Job &job)
    {
        BiffReader records(ByteCursor(m_book.stream, m_name).skip(offset).rest(), m_name);
        if (records.next() != Biff::Begin)
            throw damaged(m_name, Tr::tr("a sheet is not where the workbook says"));
        // A chart inside the sheet has a beginning and an end of its own.
        for (int depth = 1; depth > 0 && (sink || m_cells.empty());) {
            job.throwIfCancelled();
            const Biff kind = records.next();
            depth += kind == Biff::Begin ? 1 : kind == Biff::End ? -1 : 0;
            if (kind == Biff::MergedCells && sink) {
                for (int count = records.read<quint16>(); count > 0; --count)
                    sink->mergedRange();
            } else if (depth == 1) {
                readCell(kind, records);
            }
        }
    }

    void readCell(Biff kind, BiffReader &records)
    {
        const auto place = [&] {
            m_current = {records.read<quint16>(), records.read<quint16>(), records.read<quint16>()};
        };
        switch (kind) {
        case Biff::Number:
            place();
            return addNumber(records.read<double>());
        case Biff::PackedNumber:
        case Biff::PackedNumbers:
            place();
            for (addNumber(unpackedNumber(records.read<quint32>())); records.left() >= 6;
                 addNumber(unpackedNumber(records.read<quint32>())))
                m_current = {m_current.row, static_cast<quint16>(m_current.column + 1), records.read<quint16>()};
            return;
        case Biff::SharedLabel:
            place();
            return addSharedText(records.read<quint32>());
        case Biff::Label:
        case Biff::RichLabel:
            place();
            [[fallthrough]];
        case Biff::FormulaText:
            return addOwnText(records.readText(records.read<quint16>()));
        case Biff::BooleanOrError: {
            place();
            const auto value = records.read<quint8>();
            return addOwnText(booleanOrError(value, records.read<quint8>() != 0));
        }
        case Biff::Formula:
            place();
            return addResult(records.read<quint64>());
        default:
            return;
        }
    }

    /// A result that is no number has its kind in the first byte. Text follows in a record of its own.
    void addResult(quint64 result)
    {
        if (result >> 48 != 0xFFFF)
            addNumber(std::bit_cast<double>(result));
        else if (const quint64 kind = result & 0xFF; kind == 1 || kind == 2)
            addOwnText(booleanOrError(static_cast<quint8>(result >> 16), kind == 2));
    }

    void addNumber(double number) { m_cells.emplace_back(m_current).number = number; }

    void addOwnText(std::string_view text) { addText(m_ownTexts.emplace_back(text)); }

    void addSharedText(quint32 index)
    {
        if (index >= m_book.texts.size())
            throw damaged(
                m_name, Tr::tr("a cell of row %1 refers to text that is missing").arg(formatCount(m_current.row + 1)));
        addText(m_book.texts[index]);
    }

    void addText(const std::string &text)
    {
        if (!text.empty())
            m_cells.emplace_back(m_current).text = &text;
    }

    const XlsGlobals &m_book;
    const QString &m_name;
    std::deque<std::string> m_ownTexts;
    XlsCell m_current;
    std::vector<XlsCell> m_cells;
};

class XlsWorkbook : public Workbook
{
public:
    explicit XlsWorkbook(Content content) : m_content(std::move(content)) {}

    QStringList filledSheets(const Job &job) override
    {
        const XlsGlobals &book = globals(job);
        QStringList names;
        for (const auto &[name, offset] : book.sheets) {
            if (!XlsSheet(book, m_content.name, offset, nullptr, job).isEmpty())
                names += name;
        }
        return names;
    }

    bool read(const QString &sheet, CellSink &sink, const Job &job) override
    {
        const XlsGlobals &book = globals(job);
        const auto found = std::ranges::find(book.sheets, sheet, &std::pair<QString, size_t>::first);
        if (found == book.sheets.end())
            return false;
        XlsSheet(book, m_content.name, found->second, &sink, job).sendTo(sink);
        return true;
    }

private:
    const XlsGlobals &globals(const Job &job)
    {
        return m_globals.get(job, [&](XlsGlobals &book) { readGlobals(m_content, book); });
    }

    Content m_content;
    ReadOnce<XlsGlobals> m_globals;
};

} // namespace

std::unique_ptr<Workbook> xlsWorkbook(const Content &content)
{
    return std::make_unique<XlsWorkbook>(content);
}

} // namespace ingot
