#pragma once

#include "loaders/sources/remote/page_outline.h"
#include "loaders/sources/remote/remote_store.h"
#include "loaders/sources/spool.h"

namespace ingot {

class JoinedValue;

/// Makes one file of several pages. JSON envelopes become one envelope, whose arrays hold the members of all. Other
/// JSON becomes JSON Lines, and text keeps its first header. Everything throws Failure.
class PageJoiner
{
public:
    PageJoiner(const ReadOptions &options, const Job &job);
    ~PageJoiner();
    Q_DISABLE_COPY_MOVE(PageJoiner)

    /// Refuses a page that is not of a kind with the earlier ones. `name` is what messages call it.
    void add(const ByteSource &bytes, const PageOutline &outline, const QString &name);
    void writeTo(const ByteSink &sink);

private:
    struct Page {
        ByteRange range;
        bool isDocument = false;
    };

    void addDocument(const PageNode &root, qint64 offset, const QString &name);
    qint64 repeatedHeaderBytes(const std::string &head, const QString &name);
    bool joinsEnvelopes() const;

    const ReadOptions &m_options;
    const Job &m_job;
    Spool m_spool;
    std::vector<Page> m_pages;
    std::optional<bool> m_isJson;
    bool m_hasLines = false;
    std::unique_ptr<JoinedValue> m_root;
    std::optional<QString> m_misfit; ///< The first page whose envelope does not fit the others.
    std::optional<QByteArray> m_header;
    bool m_repeatsHeader = false;
};

} // namespace ingot
