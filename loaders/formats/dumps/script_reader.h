#pragma once

#include "loaders/formats/dumps/dump_tables.h"
#include "loaders/formats/text/value_decoder.h"

namespace ingot::dumps {

/// What one pass over a script has found.
struct Script {
    Catalog catalog;
    ByteSource text;
    ByteSource spool; ///< The rows of its INSERT statements.
    QString declaredEncoding;
    EncodingSample sample;
    qint64 firstBackslashLine = 0;
    qint64 firstCallLine = 0; ///< Of a statement that runs code which may change rows.
};

/// Thrown where a script declares an encoding in which a character's second byte may look like a backslash.
struct NeedsDecoding : std::exception {
    explicit NeedsDecoding(QString declared) : encoding(std::move(declared)) {}

    QString encoding;
};

struct Assumptions {
    Writer writer = Writer::Unknown;
    bool backslashEscapes = false; ///< For a writer that is unknown.
    bool isDecoded = false;
};

/// Throws Failure, WriterShown or NeedsDecoding.
Script readScript(const ByteSource &text, const QString &name, const Assumptions &assumed, const Job &job);

} // namespace ingot::dumps
