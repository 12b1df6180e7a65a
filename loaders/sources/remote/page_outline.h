#pragma once

#include "loaders/base/job.h"
#include "loaders/sources/byte_stream.h"

namespace ingot {

/// From the first byte to just past the last.
struct ByteRange {
    qint64 begin = 0;
    qint64 end = 0;
};

/// A value of a JSON page's envelope. Records are counted and located, but not kept.
struct PageNode {
    /// A Pair is a document such as `[{"page": 1}, [...]]`, whose children have the keys 0 and 1.
    enum class Kind { Null, Boolean, Number, String, Array, Object, Pair };

    std::string key;
    Kind kind = Kind::Null;
    QByteArray text; ///< Of a scalar.
    /// What stands between a container's brackets. For a scalar, all that follows its key, from the colon on.
    ByteRange range;
    qint64 members = 0;
    qint64 containers = 0;          ///< How many of its members are objects or arrays.
    std::vector<PageNode> children; ///< Those of a large object are not all here. Of arrays, only links have any.

    bool isContainer() const { return kind >= Kind::Array; }
    /// Not null, false, zero or empty.
    bool isSet() const;
    /// The key in lower case, with only its letters and digits.
    QByteArray word() const;
    const PageNode *child(const QByteArray &plainWord) const;
    /// Whether its key says that it is about the page, and no part of the data.
    bool isAside() const;
    /// The members of the longest array at or below it, leaving out what is aside and the names of columns.
    qint64 records() const;
    /// Whether its key is one that the names of columns are usually kept under.
    bool mayNameColumns() const;
};

struct PageOutline {
    /// Lines is JSON that more follows. Broken starts as JSON does, but is none.
    enum class Kind { Empty, Document, Lines, Broken, Other };

    Kind kind = Kind::Empty;
    PageNode root; ///< The first value.
};

/// Reads the first value in flat memory.
PageOutline outlinePage(ByteStream &bytes, const Job &job);

} // namespace ingot
