#pragma once

#include "loaders/base/job.h"
#include "loaders/sources/byte_stream.h"

namespace ingot {

/// An element's attributes, for as long as its start is being handled. Names are in lower case.
struct HtmlAttributes {
    /// Null if there is none, and empty for one without a value.
    const std::string *find(std::string_view name) const
    {
        const auto found = std::ranges::find(all, name, &std::pair<std::string_view, std::string>::first);
        return found == all.end() ? nullptr : &found->second;
    }
    std::string_view value(std::string_view name) const
    {
        const std::string *found = find(name);
        return found ? *found : std::string_view();
    }

    std::span<const std::pair<std::string_view, std::string>> all;
};

/// Streams a web page through libxml2, which builds no tree here and opens nothing. Each element that starts also
/// ends, but one that was left open may end much later than a browser would end it. The handlers are
/// called in order, but on another thread, while libxml2 reads on.
class HtmlParser : public Polymorphic
{
public:
    /// `text` is UTF-8. Bytes that are not stay as they are. Throws Failure, and whatever a handler throws.
    void parse(ByteStream &text, const QString &name, const Job &job);
    bool metInvalidBytes() const { return m_metInvalidBytes; }

protected:
    virtual void start(std::string_view name, const HtmlAttributes &attributes) = 0;
    virtual void end(std::string_view name) = 0;
    /// An end tag that may have ended nothing, because its start is missing or others were left open inside.
    virtual void misplacedEnd(std::string_view name) = 0;
    /// All that stands between two tags.
    virtual void text(std::string_view run) = 0;
    virtual void comment(std::string_view content) = 0;
    /// Whether the page can end here. No end follows for the elements that are still open.
    virtual bool mayEnd() const = 0;

    size_t depth() const { return m_depth; }

private:
    class Session;

    void handle(std::string_view events);

    size_t m_depth = 0;
    bool m_metInvalidBytes = false;
};

} // namespace ingot
