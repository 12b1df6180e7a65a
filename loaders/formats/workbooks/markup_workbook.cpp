#include "loaders/formats/workbooks/markup_workbook.h"

#include "loaders/formats/text/text_content.h"
#include "loaders/formats/text/text_encoding.h"
#include "loaders/formats/workbooks/read_once.h"

#include <QRegularExpression>

namespace ingot {
namespace {

constexpr size_t maxMarkupSheets = 10'000;

/// Absent if a byte-order mark says it better, or if the name is unknown.
std::optional<QString> declaredEncodingOf(const ByteSource &bytes)
{
    static const QRegularExpression declaration(
        R"(<(?:\?xml\b[^<>]*\bencoding|meta\b[^<>]*\bcharset)\s*=\s*["']?(?!utf-?16|unicode)([\w.:-]+))",
        QRegularExpression::CaseInsensitiveOption);
    // Browsers and Excel take each of these names for a larger encoding.
    static const QHash<QString, QString> larger{{"iso-8859-1", "windows-1252"}, {"latin1", "windows-1252"},
                                                {"us-ascii", "windows-1252"},   {"gb2312", "GB18030"},
                                                {"euc-kr", "windows-949"},      {"utf-8", utf8Name}};
    const std::string head = bytes(0)->take(16 << 10);
    const QString given = declaration.match(QString::fromLatin1(head.c_str())).captured(1);
    const QString name = larger.value(given.toLower(), given);
    const bool holds =
        !name.isEmpty() && !head.starts_with(utf8ByteOrderMark) && succeeds([&] { decodedBytes(bytes, name); });
    return holds ? std::optional(name) : std::nullopt;
}

class MarkupWorkbook : public Workbook
{
public:
    MarkupWorkbook(Content content, RecordBook record, std::optional<QString> encoding = std::nullopt,
                   MarkupWorkbook *guessed = nullptr)
        : m_content(std::move(content)), m_record(record), m_encoding(std::move(encoding)), m_guessed(guessed)
    {
    }

    QStringList filledSheets(const Job &job) override
    {
        QStringList names;
        for (const RecordedSheet &recorded : reading(job).book.sheets) {
            if (recorded.isListed)
                names += recorded.sheet.name;
        }
        return names;
    }

    bool read(const QString &sheet, CellSink &sink, const Job &job) override
    {
        const std::vector<RecordedSheet> &sheets = reading(job).book.sheets;
        std::optional<size_t> index = indexOf(sheet, job);
        // A plan names its sheets as they read in the encoding that was guessed.
        if (!index && m_guessed)
            index = m_guessed->indexOf(sheet, job);
        if (!index || *index >= sheets.size())
            return false;
        sheets[*index].recording->replay(sheets[*index].sheet, sink);
        return true;
    }

    Workbook &inEncoding(const QString &encoding) override
    {
        const std::scoped_lock lock(m_mutex);
        std::unique_ptr<MarkupWorkbook> &other = m_others[encoding];
        if (!other)
            other = std::make_unique<MarkupWorkbook>(m_content, m_record, encoding, this);
        return *other;
    }

    void describe(SourceLayout &layout, const Job &job) override
    {
        const Reading &done = reading(job);
        layout.encoding = done.text.encoding;
        layout.undecodedValue = done.text.undecodedValue;
        for (const Messages &messages : {done.text.messages, done.book.messages})
            std::ranges::copy(messages, std::back_inserter(layout.messages));
    }

private:
    struct Reading {
        TextContent text;
        RecordedBook book;
    };

    std::optional<size_t> indexOf(const QString &sheet, const Job &job)
    {
        const std::vector<RecordedSheet> &sheets = reading(job).book.sheets;
        const auto found = std::ranges::find(sheets, sheet, [](const RecordedSheet &one) { return one.sheet.name; });
        return found == sheets.end() ? std::nullopt : std::optional(static_cast<size_t>(found - sheets.begin()));
    }

    const Reading &reading(const Job &job)
    {
        return m_reading.get(job, [&](Reading &fresh) {
            const std::optional<QString> known = m_encoding ? m_encoding : declaredEncodingOf(m_content.bytes);
            fresh.text = textContentOf(m_content.bytes, m_content.name, known);
            parse(fresh, job);
            // The guess went by the file's start alone.
            if (!known && fresh.book.hasInvalidBytes && fresh.text.encoding == utf8Name) {
                succeeds([&] { fresh.text = textContentByWholeFile(m_content.bytes, job); });
                job.throwIfCancelled();
                if (fresh.text.encoding != utf8Name)
                    parse(fresh, job);
            }
        });
    }

    void parse(Reading &fresh, const Job &job) const
    {
        fresh.book = {};
        const qint64 start = fresh.text.start();
        const std::string head = fresh.text.text(start)->take(4096);
        m_record(fresh.text.text, start + static_cast<qint64>(std::min(head.find_first_not_of(" \t\r\n"), head.size())),
                 m_content.name, fresh.book, job);
        for (SheetRecording &recording : fresh.book.recordings)
            recording.finish();
    }

    Content m_content;
    RecordBook m_record;
    std::optional<QString> m_encoding;
    MarkupWorkbook *m_guessed;
    ReadOnce<Reading> m_reading;
    std::mutex m_mutex;
    std::map<QString, std::unique_ptr<MarkupWorkbook>> m_others;
};

} // namespace

std::unique_ptr<Workbook> markupWorkbook(const Content &content, RecordBook record)
{
    return std::make_unique<MarkupWorkbook>(content, record);
}

void checkSheetCount(size_t sheets, const QString &name)
{
    if (sheets >= maxMarkupSheets)
        throw Failure(Tr::tr("%1 has over %2 tables. Split it.").arg(name, formatCount(maxMarkupSheets)));
}

} // namespace ingot
