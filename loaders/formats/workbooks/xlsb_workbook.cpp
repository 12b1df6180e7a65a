#include "loaders/base/utf8.h"
#include "loaders/formats/byte_cursor.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/formats/workbooks/office_package.h"
#include "loaders/formats/workbooks/read_once.h"
#include "loaders/formats/workbooks/shared_texts.h"
#include "loaders/formats/workbooks/workbook.h"

#include <future>

namespace ingot {
namespace {

/// The BIFF12 records that bear on values.
enum class Biff12 : quint16 {
    Row = 0,
    Blank,
    PackedNumber,
    Error,
    Boolean,
    Number,
    Text,
    SharedText,
    FormulaText,
    FormulaNumber,
    FormulaBoolean,
    FormulaError,
    // From here on come the first seven kinds of cell again, without a column: each follows the cell before it.
    NextBlank,
    NextSharedText = 18,
    SharedItem,
    NumberFormat = 44,
    Style = 47,
    RichText = 62,
    EndOfSheet = 130,
    EndOfBook = 132,
    BookProperties = 153,
    Sheet = 156,
    EndOfSharedItems = 160,
    MergedRange = 176,
    EndOfStyles = 279,
    CellStyles = 617,
    EndOfCellStyles,
};

/// Streams the records of one part.
class Biff12Reader
{
public:
    Biff12Reader(std::unique_ptr<ByteStream> stream, Biff12 last, const QString &name, const Job &job)
        : data({}, name), m_stream(std::move(stream)), m_last(last), m_name(name), m_job(job)
    {
    }

    /// Returns false at the record that ends the part. A part without it is cut off.
    bool next()
    {
        constexpr size_t mostHeadBytes = 6;
        need(mostHeadBytes);
        ByteCursor head(m_rest, m_name);
        kind = static_cast<Biff12>(sevenBitNumber(head, 2));
        const size_t size = sevenBitNumber(head, 4);
        if (size > maxRecordBytes)
            throw recordTooLarge(m_name);
        m_rest = head.rest();
        need(size);
        data = ByteCursor(ByteCursor(m_rest, m_name).take(size), m_name);
        m_rest.remove_prefix(size);
        // The checksum is compared at the end of the part.
        while (kind == m_last && !nextBlock().empty()) {
        }
        return kind != m_last;
    }

    /// It holds until the next is read.
    const std::string &readText()
    {
        const auto size = data.read<quint32>();
        const std::string_view bytes = data.take(size == std::numeric_limits<quint32>::max() ? 0 : size_t{size} * 2);
        m_units.resize(bytes.size() / 2);
        qFromLittleEndian<quint16>(bytes.data(), std::ssize(m_units), m_units.data());
        return m_text = cellText(m_units);
    }

    Biff12 kind = Biff12::Row;
    ByteCursor data;

private:
    static size_t sevenBitNumber(ByteCursor &bytes, int mostBytes)
    {
        size_t number = 0;
        for (int index = 0; index < mostBytes; ++index) {
            const auto byte = bytes.read<quint8>();
            number |= size_t{byte & 0x7FU} << (7 * index);
            if (byte < 0x80)
                break;
        }
        return number;
    }

    void need(size_t size)
    {
        if (m_rest.size() >= size)
            return;
        m_buffer = std::string(m_rest);
        for (bool goesOn = true; goesOn && m_buffer.size() < size;) {
            const std::string block = nextBlock();
            m_buffer += block;
            goesOn = !block.empty();
        }
        m_rest = m_buffer;
    }

    /// Past its first blocks, a part is unpacked on another thread, one block ahead.
    std::string nextBlock()
    {
        m_job.throwIfCancelled();
        std::string block = m_ahead.valid() ? m_ahead.get() : m_stream->take(64 << 10);
        if (++m_blocks > 3 && !block.empty())
            m_ahead = std::async(std::launch::async, [stream = m_stream.get()] { return stream->take(512 << 10); });
        return block;
    }

    std::unique_ptr<ByteStream> m_stream;
    std::future<std::string> m_ahead;
    size_t m_blocks = 0;
    Biff12 m_last;
    const QString &m_name;
    const Job &m_job;
    std::string m_buffer;
    std::string_view m_rest;
    std::u16string m_units;
    std::string m_text;
};

/// Empty if the package has none.
QString binaryWorkbookPartOf(const OfficePackage &package, const Job &job)
{
    const QString part = package.workbookPart(job);
    return part.endsWith(u".bin", Qt::CaseInsensitive) ? part : QString();
}

class XlsbWorkbook : public Workbook
{
public:
    explicit XlsbWorkbook(const Content &content) : m_name(content.name), m_package(content) {}

    QStringList filledSheets(const Job &job) override
    {
        return m_filledSheets.get(job, [&](QStringList &names) {
            for (const auto &[name, part] : globals(job).parts.sheets) {
                if (readCells(part, nullptr, job))
                    names += name;
            }
        });
    }

    bool read(const QString &sheet, CellSink &sink, const Job &job) override
    {
        const std::optional<QString> part = globals(job).parts.partOfSheet(sheet);
        if (part)
            readCells(*part, &sink, job);
        return part.has_value();
    }

private:
    /// What the sheets share.
    struct Globals {
        WorkbookParts parts;
        DateSystem dates = DateSystem::From1900;
        CellStyles styles;
        SharedTexts texts;
    };

    Biff12Reader recordsOf(const QString &part, Biff12 last, const Job &job) const
    {
        return {m_package.streamOf(part), last, m_name, job};
    }

    const Globals &globals(const Job &job)
    {
        return m_globals.get(job, [&](Globals &book) {
            readContents(book, job);
            if (const QString part = m_package.partOfType(book.parts, "styles", "bin"); m_package.has(part))
                readStyles(recordsOf(part, Biff12::EndOfStyles, job), book.styles);
            if (const QString part = m_package.partOfType(book.parts, "sharedStrings", "bin"); m_package.has(part))
                readTexts(recordsOf(part, Biff12::EndOfSharedItems, job), book.texts);
        });
    }

    void readContents(Globals &book, const Job &job) const
    {
        const QString part = binaryWorkbookPartOf(m_package, job);
        book.parts.related = m_package.relationshipsOf(part, job);
        for (Biff12Reader records = recordsOf(part, Biff12::EndOfBook, job); records.next();) {
            if (records.kind == Biff12::BookProperties && (records.data.read<quint8>() & 1) != 0) {
                book.dates = DateSystem::From1904;
            } else if (records.kind == Biff12::Sheet) {
                records.data.skip(8);
                const std::string id = records.readText();
                m_package.addSheet(book.parts, toQString(records.readText()), id);
            }
        }
    }

    static void readStyles(Biff12Reader records, CellStyles &styles)
    {
        for (bool areOfCells = false; records.next();) {
            if (records.kind == Biff12::CellStyles || records.kind == Biff12::EndOfCellStyles) {
                areOfCells = records.kind == Biff12::CellStyles;
            } else if (records.kind == Biff12::Style && areOfCells) {
                styles.addStyle(records.data.skip(2).read<quint16>());
            } else if (records.kind == Biff12::NumberFormat) {
                const int id = records.data.read<quint16>();
                styles.addFormat(id, records.readText());
            }
        }
    }

    static void readTexts(Biff12Reader records, SharedTexts &texts)
    {
        while (records.next()) {
            if (records.kind == Biff12::SharedItem) {
                records.data.skip(1);
                texts.add(records.readText());
            }
        }
    }

    /// Without a sink, it stops at the first value, and returns whether there is one.
    bool readCells(const QString &part, CellSink *sink, const Job &job)
    {
        const Globals &book = globals(job);
        qint64 row = -1;
        quint32 column = 0;
        std::string rendered;
        for (Biff12Reader records = recordsOf(part, Biff12::EndOfSheet, job); records.next();) {
            if (records.kind == Biff12::Row) {
                row = records.data.read<quint32>();
                column = std::numeric_limits<quint32>::max();
            } else if (records.kind == Biff12::MergedRange && sink) {
                sink->mergedRange();
            } else if (records.kind <= Biff12::NextSharedText || records.kind == Biff12::RichText) {
                column = placeCell(records, column);
                const CellFormat &format = book.styles.formatOf(records.data.read<quint32>() & 0xFF'FFFF);
                const Field value = valueOf(records, format, book, row, rendered);
                if (value.text.empty())
                    continue;
                if (!sink)
                    return true;
                sink->cell(row, static_cast<int>(column), value, format.unit());
            }
        }
        return false;
    }

    /// Returns the cell's column, and leaves its record as one of the first kinds.
    static quint32 placeCell(Biff12Reader &records, quint32 lastColumn)
    {
        if (records.kind < Biff12::NextBlank || records.kind == Biff12::RichText)
            return records.data.read<quint32>();
        records.kind = static_cast<Biff12>(qToUnderlying(records.kind) - qToUnderlying(Biff12::NextBlank) + 1);
        return lastColumn + 1;
    }

    Field valueOf(Biff12Reader &records, const CellFormat &format, const Globals &book, qint64 row,
                  std::string &rendered) const
    {
        ByteCursor &data = records.data;
        switch (records.kind) {
        case Biff12::PackedNumber:
            return format.render(unpackedNumber(data.read<quint32>()), book.dates, rendered);
        case Biff12::Number:
        case Biff12::FormulaNumber:
            return format.render(data.read<double>(), book.dates, rendered);
        case Biff12::Boolean:
        case Biff12::FormulaBoolean:
            return {booleanOrError(data.read<quint8>(), false)};
        case Biff12::Error:
        case Biff12::FormulaError:
            return {booleanOrError(data.read<quint8>(), true), Field::Kind::Quoted};
        case Biff12::SharedText:
            return {book.texts.at(data.read<quint32>(), m_name, row), Field::Kind::Quoted};
        case Biff12::RichText:
            data.skip(1);
            [[fallthrough]];
        case Biff12::Text:
        case Biff12::FormulaText:
            return {records.readText(), Field::Kind::Quoted};
        default:
            return {};
        }
    }

    QString m_name;
    OfficePackage m_package;
    ReadOnce<Globals> m_globals;
    ReadOnce<QStringList> m_filledSheets;
};

} // namespace

bool holdsXlsb(const Content &content)
{
    const Job job;
    return !binaryWorkbookPartOf(OfficePackage(content), job).isEmpty();
}

std::unique_ptr<Workbook> xlsbWorkbook(const Content &content)
{
    return std::make_unique<XlsbWorkbook>(content);
}

} // namespace ingot
