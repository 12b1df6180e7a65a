#pragma once

#include "loaders/sources/remote/page_outline.h"
#include "loaders/sources/remote/remote_store.h"
#include "loaders/sources/spool.h"

namespace ingot {

/// What all the pages have at one place of their envelopes, as ranges of the spool that holds them.
class JoinedValue
{
public:
    /// `offset` is where the node's page starts in the spool. Returns false if the node cannot be joined to the others.
    bool add(const PageNode &node, qint64 offset, const Spool &spool);
    void write(const Spool &spool, const ByteSink &sink) const;

    /// Whether there are records at or below it: a list, or an object whose keys no two pages share.
    bool holdsRecords() const;
    /// The same for the place that a path of keys names, or ends with.
    bool holdsRecordsAt(const QString &wanted, const QString &path = {}) const;
    /// Whether the pages have had a member of that key.
    bool knows(const std::string &key) const;

private:
    bool addMembers(const PageNode &object, qint64 offset, const Spool &spool);
    bool isKeyed() const;

    std::string m_key;
    PageNode::Kind m_kind = PageNode::Kind::Null;
    ByteRange m_scalar;
    std::vector<ByteRange> m_ranges; ///< The members that each page has here.
    qint64 m_members = 0;
    qint64 m_containers = 0;
    bool m_isAside = false;
    bool m_namesColumns = false;
    bool m_isLarge = false; ///< An object whose members are joined as an array's are, with no look at them.
    std::vector<JoinedValue> m_children;
};

void copyRange(const Spool &spool, ByteRange range, const ByteSink &sink);

} // namespace ingot
