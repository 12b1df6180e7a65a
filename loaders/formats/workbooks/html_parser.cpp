#include "loaders/formats/workbooks/html_parser.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/row_writer.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/workbooks/html_escapes.h"

#include <QScopeGuard>

#include <libxml/HTMLparser.h>

namespace ingot {
namespace {

constexpr size_t maxOpenHtmlTags = 4'000'000;
constexpr int maxHtmlNames = 20'000;
constexpr int maxHtmlAttributeSlots = 2000;

/// It is put after the page, and is not met as a tag if that ends within a tag, a comment or a script.
constexpr std::string_view endOfPageTag = "end-of-the-file";

const char *charactersOf(const xmlChar *text)
{
    return text ? reinterpret_cast<const char *>(text) : "";
}

char32_t htmlEntityNamed(const char *name)
{
    const htmlEntityDesc *entity = htmlEntityLookup(reinterpret_cast<const xmlChar *>(name));
    return entity ? entity->value : 0;
}

} // namespace

/// One run of libxml2. It is stopped by ending its input, since an exception must not pass through C.
class HtmlParser::Session
{
public:
    Session(HtmlParser &parser, ByteStream &text, QString fileName, const Job &job)
        : name(std::move(fileName)), m_parser(parser), m_text(text), m_job(job)
    {
        [[maybe_unused]] static const bool isPrepared = (xmlInitParser(), true);
        m_context.reset(htmlNewParserCtxt());
        if (!m_context)
            throw std::bad_alloc();
        m_context->userData = this;
        setHandlers(*m_context->sax);
    }

    void run()
    {
        const auto read = [](void *self, char *buffer, int size) {
            size_t stored = 0;
            guarded(self, [&](Session &session) { stored = session.feed({buffer, static_cast<size_t>(size)}); });
            return static_cast<int>(stored);
        };
        constexpr int options = HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
        htmlCtxtReadIO(m_context.get(), read, nullptr, this, nullptr, "UTF-8", options | XML_PARSE_HUGE);
        if (m_thrown)
            std::rethrow_exception(m_thrown);
        if (!m_isFinished)
            throw m_parser.cutOff();
    }

    qint64 line() const { return m_context->input ? m_context->input->line : 0; }

    QString name;

private:
    template<typename Handle>
    static void guarded(void *self, const Handle &handle)
    {
        auto &session = *static_cast<Session *>(self);
        try {
            if (!session.m_thrown && !session.m_isFinished)
                handle(session);
        } catch (...) {
            session.m_thrown = std::current_exception();
        }
    }

    static void setHandlers(xmlSAXHandler &handlers)
    {
        handlers = {};
        handlers.initialized = XML_SAX2_MAGIC;
        handlers.startElement = [](void *self, const xmlChar *tag, const xmlChar **attributes) {
            guarded(self, [&](Session &session) { session.startElement(charactersOf(tag), attributes); });
        };
        handlers.endElement = [](void *self, const xmlChar *tag) {
            guarded(self, [&](Session &session) {
                session.endRun();
                session.m_parser.end(charactersOf(tag));
                session.m_parser.m_depth -= session.m_parser.m_depth > 0 ? 1 : 0;
            });
        };
        handlers.characters = [](void *self, const xmlChar *piece, int size) {
            guarded(self,
                    [&](Session &session) { session.m_run.append(charactersOf(piece), static_cast<size_t>(size)); });
        };
        handlers.comment = [](void *self, const xmlChar *content) {
            guarded(self, [&](Session &session) { session.m_parser.comment(charactersOf(content)); });
        };
        // An end tag that closes nothing was sought among all the open ones.
        handlers.serror = [](void *self, auto problem) {
            guarded(self, [&](Session &session) {
                session.m_tagsSearched += session.m_parser.m_depth;
                if (problem->code == XML_ERR_TAG_NAME_MISMATCH && problem->str1) {
                    session.endRun();
                    session.m_parser.misplacedEnd(problem->str1);
                }
            });
        };
    }

    size_t feed(std::span<char> buffer)
    {
        // Past these, libxml2 takes quadratic time.
        if (m_parser.m_depth > maxOpenHtmlTags || m_tagsSearched > 50'000'000 + 20 * m_bytesFed ||
            m_context->maxatts > maxHtmlAttributeSlots || xmlDictSize(m_context->dict) > maxHtmlNames)
            throw Failure(Tr::tr("%1 has too many unclosed or different tags, by line %2. Open it in a spreadsheet, "
                                 "and save it as xlsx.")
                              .arg(name, formatCount(line())));
        if (m_bytesFed - m_bytesFedAtTag > maxRecordBytes)
            throw recordTooLarge(name);
        if (m_used == m_block.size() && !m_isAllRead)
            readBlock();
        const size_t size = m_block.copy(buffer.data(), buffer.size(), m_used);
        m_used += size;
        m_bytesFed += size;
        return size;
    }

    void readBlock()
    {
        constexpr size_t blockBytes = 64 << 10;
        m_job.throwIfCancelled();
        const std::string bytes = m_heldBack + m_text.take(blockBytes);
        m_isAllRead = bytes.size() < blockBytes;
        // The last character may go on in the next block.
        size_t whole = bytes.size();
        while (!m_isAllRead && whole + 4 > bytes.size() && !startsCharacter(bytes[--whole])) {
        }
        m_heldBack = bytes.substr(whole);
        m_block.clear();
        m_used = 0;
        if (!appendShielded(m_block, std::string_view(bytes).substr(0, whole)))
            m_parser.m_metInvalidBytes = true;
        if (m_isAllRead)
            m_block.append("<").append(endOfPageTag).append(">");
    }

    void startElement(std::string_view tag, const xmlChar **attributes)
    {
        endRun();
        if (tag == endOfPageTag && m_isAllRead) {
            m_parser.finish();
            m_isFinished = true;
            return;
        }
        size_t count = 0;
        for (const xmlChar **pair = attributes; pair && *pair; pair += 2) {
            auto &[key, value] = ++count > m_attributes.size() ? m_attributes.emplace_back() : m_attributes[count - 1];
            key = charactersOf(pair[0]);
            value.clear();
            appendResolved(value, charactersOf(pair[1]), htmlEntityNamed);
        }
        ++m_parser.m_depth;
        m_parser.start(tag, {std::span(m_attributes).first(count)});
    }

    void endRun()
    {
        m_bytesFedAtTag = m_bytesFed;
        if (m_run.empty())
            return;
        m_resolved.clear();
        appendResolved(m_resolved, m_run, htmlEntityNamed);
        m_run.clear();
        m_parser.text(m_resolved);
    }

    HtmlParser &m_parser;
    ByteStream &m_text;
    const Job &m_job;
    std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> m_context{nullptr, htmlFreeParserCtxt};
    std::exception_ptr m_thrown;
    bool m_isAllRead = false;
    bool m_isFinished = false;

    std::string m_heldBack;
    std::string m_block;
    size_t m_used = 0;
    size_t m_bytesFed = 0;
    size_t m_bytesFedAtTag = 0;
    size_t m_tagsSearched = 0;

    std::string m_run;
    std::string m_resolved;
    std::vector<std::pair<std::string_view, std::string>> m_attributes;
};

void HtmlParser::parse(ByteStream &text, const QString &name, const Job &job)
{
    Session session(*this, text, name, job);
    m_session = &session;
    const auto forget = qScopeGuard([this] { m_session = nullptr; });
    session.run();
}

Failure HtmlParser::cutOff() const
{
    return damaged(m_session->name,
                   Tr::tr("the page ends in the middle of a table or a tag, on line %1").arg(formatCount(line())));
}

qint64 HtmlParser::line() const
{
    return m_session->line();
}

} // namespace ingot
