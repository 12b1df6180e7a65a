#pragma once

#include "loaders/formats/byte_stream.h"
#include "loaders/formats/source_file.h"

namespace ingot {

class Archive;

enum class Format { Text, Json, Xml, Yaml, Xlsx, Xls, Ods, Parquet, Avro, Archive };

/// A source's bytes, out of any archive and decompressed, and what they are.
struct Content {
    ByteSource bytes;
    QString name; ///< For messages.
    Format format = Format::Text;
    QString plainPath;                ///< The file itself, if that is the content.
    std::shared_ptr<Archive> archive; ///< For an archive, and for the workbooks that are one.

    bool isWorkbook() const { return format == Format::Xlsx || format == Format::Xls || format == Format::Ods; }
    /// Reads to the end if the size is not known otherwise.
    qint64 size() const;
};

/// The first bytes decide the format, and the name only where they leave it open. Throws Failure.
Content contentOf(const SourceFile &file);
/// Out of any archive, but otherwise as stored.
ByteSource storedBytesOf(const SourceFile &file);

Failure damaged(const QString &name, const QString &cause);

} // namespace ingot
