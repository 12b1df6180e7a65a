#include "loaders/formats/workbooks/html_parser.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/row_writer.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/workbooks/html_escapes.h"

#include <future>
#include <libxml/HTMLparser.h>

namespace ingot {
namespace {

constexpr size_t maxOpenHtmlTags = 4'000'000;
constexpr int maxHtmlNames = 20'000;
constexpr int maxHtmlAttributeSlots = 2000;

/// It is put after the page, and is not met as a tag if that ends within a tag, a comment or a script.
constexpr std::string_view endOfPageTag = "end-of-the-file";

/// In a batch of events, each is its kind, its text and a NUL, which shielded text never holds. The attributes of an
/// element come before its start.
enum class HtmlEvent : char { Key = 1, Value, Start, End, MisplacedEnd, Text, Comment };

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
        : m_name(std::move(fileName)), m_parser(parser), m_text(text), m_job(job)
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
        awaitHandlers();
        if (m_thrown)
            std::rethrow_exception(m_thrown);
        m_parser.handle(m_events);
        if (!m_isFinished || !m_parser.mayEnd())
            throw damaged(m_name, Tr::tr("the page ends in the middle of a table or a tag, on line %1").arg(line()));
    }

private:
    QString line() const { return formatCount(m_context->input ? m_context->input->line : 0); }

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
                session.add(HtmlEvent::End, charactersOf(tag));
                session.m_depth -= session.m_depth > 0 ? 1 : 0;
            });
        };
        handlers.characters = [](void *self, const xmlChar *piece, int size) {
            guarded(self, [&](Session &session) {
                if (!std::exchange(session.m_isInText, true))
                    session.m_events += static_cast<char>(HtmlEvent::Text);
                session.m_events.append(charactersOf(piece), static_cast<size_t>(size));
            });
        };
        handlers.comment = [](void *self, const xmlChar *content) {
            guarded(self, [&](Session &session) { session.add(HtmlEvent::Comment, charactersOf(content)); });
        };
        // An end tag that closes nothing was sought among all the open ones.
        handlers.serror = [](void *self, auto problem) {
            guarded(self, [&](Session &session) {
                session.m_tagsSearched += session.m_depth;
                if (problem->code == XML_ERR_TAG_NAME_MISMATCH && problem->str1)
                    session.add(HtmlEvent::MisplacedEnd, problem->str1);
            });
        };
    }

    size_t feed(std::span<char> buffer)
    {
        // Past these, libxml2 takes quadratic time.
        if (m_depth > maxOpenHtmlTags || m_tagsSearched > 50'000'000 + 20 * m_bytesFed ||
            m_context->maxatts > maxHtmlAttributeSlots || xmlDictSize(m_context->dict) > maxHtmlNames)
            throw Failure(Tr::tr("%1 has too many unclosed or different tags, by line %2. Open it in a spreadsheet, "
                                 "and save it as xlsx.")
                              .arg(m_name, line()));
        if (m_bytesFed - m_bytesFedAtTag > maxRecordBytes)
            throw recordTooLarge(m_name);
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
        m_isFinished = tag == endOfPageTag && m_isAllRead;
        if (m_isFinished)
            return;
        if (m_events.size() > (512 << 10)) {
            awaitHandlers();
            m_events.swap(m_handledEvents);
            m_events.clear();
            m_isInText = false;
            m_handling = std::async(std::launch::async, [this] { m_parser.handle(m_handledEvents); });
        }
        for (const xmlChar **pair = attributes; pair && *pair; pair += 2) {
            add(HtmlEvent::Key, charactersOf(pair[0]));
            add(HtmlEvent::Value, charactersOf(pair[1]));
        }
        ++m_depth;
        add(HtmlEvent::Start, tag);
    }

    void add(HtmlEvent kind, std::string_view text)
    {
        m_bytesFedAtTag = kind == HtmlEvent::Start ? m_bytesFed : m_bytesFedAtTag;
        if (std::exchange(m_isInText, false))
            m_events += '\0';
        ((m_events += static_cast<char>(kind)) += text) += '\0';
    }

    void awaitHandlers()
    {
        if (m_handling.valid())
            m_handling.get();
    }

    QString m_name;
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

    size_t m_depth = 0;
    bool m_isInText = false;
    std::string m_events;
    std::string m_handledEvents;
    std::future<void> m_handling;
};

void HtmlParser::parse(ByteStream &text, const QString &name, const Job &job)
{
    // On the stack, it would share cache lines with the handlers' state.
    std::make_unique<Session>(*this, text, name, job)->run();
}

void HtmlParser::handle(std::string_view events)
{
    std::vector<std::pair<std::string_view, std::string>> attributes;
    std::string resolved;
    for (size_t place = 0; place < events.size();) {
        const auto kind = static_cast<HtmlEvent>(events[place]);
        const std::string_view given = events.substr(place + 1, events.find('\0', place) - place - 1);
        place += given.size() + 2;
        switch (kind) {
        case HtmlEvent::Key:
            attributes.emplace_back(given, std::string());
            break;
        case HtmlEvent::Value:
            appendResolved(attributes.back().second, given, htmlEntityNamed);
            break;
        case HtmlEvent::Start:
            ++m_depth;
            start(given, {attributes});
            attributes.clear();
            break;
        case HtmlEvent::End:
            end(given);
            m_depth -= m_depth > 0 ? 1 : 0;
            break;
        case HtmlEvent::MisplacedEnd:
            misplacedEnd(given);
            break;
        case HtmlEvent::Text:
            resolved.clear();
            appendResolved(resolved, given, htmlEntityNamed);
            text(resolved);
            break;
        case HtmlEvent::Comment:
            comment(given);
            break;
        }
    }
}

} // namespace ingot
