#pragma once

#include "loaders/plan/source_file.h"
#include "loaders/sources/byte_stream.h"

#include <optional>

namespace ingot {

class Archive;
class TableFile;
class Workbook;

enum class Format {
    Text,
    Json,
    Xml,
    Yaml,
    Xlsx,
    Xls,
    Ods,
    Xlsb,
    ExcelXml,
    Html,
    Parquet,
    Arrow,
    Avro,
    Tables,
    Archive
};

/// A source's bytes, out of any archive and decompressed, and what they are.
struct Content {
    ByteSource bytes;
    QString name; ///< What messages call it.
    Format format = Format::Text;
    QString plainPath;                ///< The file's path, if its bytes need no unpacking.
    std::shared_ptr<Archive> archive; ///< It is set for an archive, and for a workbook that is a zip file.
    std::shared_ptr<Workbook> workbook;
    std::optional<qint64> fileBytes;   ///< The size of the file that it was unpacked from, through all layers.
    std::shared_ptr<TableFile> tables; ///< It is set for Format::Tables.
    /// The file beside it that has its name and this suffix, in any case. Absent if there is none.
    std::function<std::optional<Content>(const QString &suffix)> companion;

    bool isWorkbook() const { return format >= Format::Xlsx && format <= Format::Html; }
    /// Reads to the end if the size is not known otherwise.
    qint64 size() const;
};

} // namespace ingot
