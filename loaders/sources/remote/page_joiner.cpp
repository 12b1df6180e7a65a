#include "loaders/sources/remote/page_joiner.h"

#include "loaders/base/utf8.h"
#include "loaders/sources/remote/joined_value.h"

#include <QRegularExpression>

namespace ingot {
namespace {

constexpr size_t pageHeadBytes = 256 << 10;

Failure unlikeEarlierPages(const QString &name)
{
    return Failure(
        Tr::tr("%1 has another shape or other columns than the pages before it, so they cannot be joined.").arg(name));
}

/// The first lines with their ends. A line end in quotes is none, unless the quote is never closed.
QByteArray firstLinesOf(std::string_view text, int lines)
{
    size_t end = 0;
    for (bool isQuoted = false; end < text.size() && lines > 0; ++end) {
        isQuoted = isQuoted != (text[end] == '"' && (isQuoted || text.find('"', end + 1) != std::string_view::npos));
        lines -= text[end] == '\n' && !isQuoted ? 1 : 0;
    }
    return {text.data(), static_cast<qsizetype>(end)};
}

/// Whether the line has half of the header's names, as a header has whose columns have changed or moved.
bool resemblesHeader(const QByteArray &line, const QByteArray &header)
{
    static const QRegularExpression between(R"(["\s]*[,;\t|]["\s]*|^["\s]+|["\s]+$)");
    static const QRegularExpression figure(R"(^[-+\d.:/ T]+$)");
    const QStringList names = QString::fromUtf8(header).toLower().split(between, Qt::SkipEmptyParts);
    const QStringList fields = QString::fromUtf8(line).toLower().split(between, Qt::SkipEmptyParts);
    const QSet<QString> known(fields.begin(), fields.end());
    const auto shared = std::ranges::count_if(names, [&](const QString &name) { return known.contains(name); });
    return shared > 0 && shared * 2 >= names.size() && fields.filter(figure).isEmpty();
}

} // namespace

PageJoiner::PageJoiner(const ReadOptions &options, const Job &job)
    : m_options(options), m_job(job), m_root(std::make_unique<JoinedValue>())
{
}

PageJoiner::~PageJoiner() = default;

void PageJoiner::add(const ByteSource &bytes, const PageOutline &outline, const QString &name)
{
    using enum PageOutline::Kind;
    if (outline.kind == Empty)
        return;
    const bool isJson = outline.kind == Document || outline.kind == Lines;
    if (m_isJson.value_or(isJson) != isJson)
        throw unlikeEarlierPages(name);
    m_isJson = isJson;
    const std::string head = bytes(0)->take(isJson ? utf8ByteOrderMark.size() : pageHeadBytes);
    const qint64 offset = m_spool.size();
    bytes(0)->forEachBlock([&](std::string_view block) { m_spool.append(block); });
    const size_t mark = head.starts_with(utf8ByteOrderMark) ? utf8ByteOrderMark.size() : 0;
    Page page{{offset + static_cast<qint64>(m_pages.empty() ? 0 : mark), m_spool.size()}, outline.kind == Document};
    if (!isJson)
        page.range.begin += repeatedHeaderBytes(head.substr(mark), name);
    else if (page.isDocument)
        addDocument(outline.root, offset, name);
    m_hasLines = m_hasLines || outline.kind == Lines;
    m_pages.push_back(page);
}

void PageJoiner::addDocument(const PageNode &root, qint64 offset, const QString &name)
{
    // An empty page may leave its list out. One that has something new instead is more likely an error.
    const auto isNew = [&](const PageNode &node) {
        return node.isSet() && !node.isAside() && !m_root->knows(node.key);
    };
    const bool hasKnownList = std::ranges::any_of(root.children, [&](const PageNode &node) {
        return node.isContainer() && !node.isAside() && m_root->knows(node.key);
    });
    const bool isStrange = m_root->holdsRecords() && !m_root->holdsRecordsAt({}) && !hasKnownList &&
                           std::ranges::any_of(root.children, isNew);
    const bool fits = m_root->add(root, offset, m_spool);
    if (!m_misfit && (isStrange || !fits))
        m_misfit = name;
}

qint64 PageJoiner::repeatedHeaderBytes(const std::string &head, const QString &name)
{
    const bool isPacked = head.find('\0') != std::string::npos;
    if (isPacked || QByteArray::fromStdString(head.substr(0, 100)).trimmed().startsWith('<'))
        throw Failure(Tr::tr("%1 is one of several pages, but only pages of JSON or of text can be joined.").arg(name));
    const QByteArray lines = firstLinesOf(head, m_options.skipLines.value_or(0) + m_options.headerRows.value_or(1));
    const QByteArray header = QByteArray(lines).replace("\r\n", "\n").trimmed();
    if (!m_header) {
        m_header = header;
        return 0;
    }
    if (header == *m_header) {
        m_repeatsHeader = true;
        return lines.size();
    }
    if (m_repeatsHeader || resemblesHeader(header, *m_header))
        throw unlikeEarlierPages(name);
    return 0;
}

bool PageJoiner::joinsEnvelopes() const
{
    if (!m_isJson.value_or(false) || m_hasLines)
        return false;
    if (!m_options.recordPath || m_options.recordPath->contains(u':'))
        return m_root->holdsRecords();
    static const QRegularExpression ornaments(R"(^\$?[./]*|\[\*?\]$)");
    return m_root->holdsRecordsAt(QString(*m_options.recordPath).remove(ornaments).replace(u'/', u'.'));
}

void PageJoiner::writeTo(const ByteSink &sink)
{
    const ByteSink watched = [&](std::string_view bytes) {
        m_job.throwIfCancelled();
        if (!bytes.empty())
            sink(bytes);
    };
    if (joinsEnvelopes()) {
        if (m_misfit)
            throw unlikeEarlierPages(*m_misfit);
        m_root->write(m_spool, watched);
        return;
    }
    for (const Page &page : m_pages) {
        char last = '\n';
        copyRange(m_spool, page.range, [&](std::string_view bytes) {
            std::string text(bytes);
            if (page.isDocument)
                std::ranges::replace_if(
                    text, [](char sign) { return sign == '\n' || sign == '\r'; }, ' ');
            last = text.back();
            watched(text);
        });
        watched(last == '\n' ? "" : "\n");
    }
}

} // namespace ingot
