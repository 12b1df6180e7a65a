#pragma once

#include "loaders/base/job.h"
#include "loaders/sources/byte_stream.h"

#include <set>

struct XML_ParserStruct;

namespace ingot {

/// An element's attributes, for as long as its start is being handled.
class XmlAttributes
{
public:
    explicit XmlAttributes(const char **pairs) : m_pairs(pairs) {}

    /// By the name without its prefix; empty if there is none.
    std::string_view value(std::string_view localName) const;
    template<typename Visit>
    void forEach(const Visit &visit) const
    {
        for (const char **pair = m_pairs; *pair; pair += 2)
            visit(std::string_view(pair[0]), std::string_view(pair[1]));
    }

private:
    const char **m_pairs;
};

inline std::string_view localNameOf(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

/// Streams XML through expat. It opens no external entity, and refuses a document that would need one.
class XmlParser : public Polymorphic
{
public:
    /// `encoding` overrides the document's own. Throws Failure, and whatever a handler throws.
    void parse(ByteStream &bytes, const QString &name, const Job &job, const char *encoding = nullptr);

protected:
    virtual void start(std::string_view name, const XmlAttributes &attributes) = 0;
    virtual void end(std::string_view name) = 0;
    virtual void text(std::string_view piece) = 0;

    /// Ends the parse without an error.
    void stop();
    qint64 line() const;
    size_t depth() const { return m_depth; }

private:
    template<typename Handle>
    static void guarded(void *self, const Handle &handle);
    void setHandlers();
    Failure externalEntity(std::string_view entity) const;
    void checkEntitiesIn(std::string_view markup) const;
    std::string_view currentMarkup() const;

    XML_ParserStruct *m_parser = nullptr;
    QString m_name;
    size_t m_depth = 0;
    size_t m_bytesSinceTag = 0;
    bool m_stopped = false;
    bool m_hasOuterDeclarations = false;
    std::set<std::string, std::less<>> m_entities;
    std::exception_ptr m_thrown; ///< An exception must not pass through C.
};

} // namespace ingot
