#pragma once

#include "loaders/base/utf8.h"
#include "loaders/sources/byte_stream.h"

#include <optional>

namespace ingot {

class Job;

/// A file's bytes as UTF-8.
struct TextContent {
    ByteSource text;
    QString encoding;
    Messages messages;
    std::string undecodedValue; ///< The bytes of the first value that is not ASCII.

    /// The offset of the first byte after any byte-order mark.
    qint64 start() const { return text(0)->take(3) == utf8ByteOrderMark ? 3 : 0; }
};

/// Decodes as `encoding` if given, or else as the file's start suggests. Throws Failure if it is empty or not text.
TextContent textContentOf(const ByteSource &bytes, const QString &name, const std::optional<QString> &encoding);

/// Names the encoding from the lines that are not UTF-8, wherever in the file they are.
TextContent textContentByWholeFile(const ByteSource &bytes, const Job &job);

/// The encodings that people most often meet, each with what those bytes give in it. That is empty where they give no
/// text.
std::vector<std::pair<QString, QString>> valueInEachEncoding(const std::string &bytes);

} // namespace ingot
