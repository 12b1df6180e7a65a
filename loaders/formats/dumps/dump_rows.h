#pragma once

#include "loaders/formats/dumps/script_reader.h"
#include "loaders/formats/row_writer.h"

namespace ingot::dumps {

/// Gives the columns and rows of one table of the script, whose texts are in `encoding`. Throws Failure.
void writeRows(const Script &script, const DumpTable &table, const QString &encoding, RowWriter &rows);

/// A name of the script as text. MySQL writes names as UTF-8 whatever the encoding of its rows.
QString decodedName(std::string_view name, ValueDecoder &decoder);

/// Whether the script has no value at all for a column that its database would fill.
bool isLeftOut(const DumpColumn &column, const DumpTable &table);

} // namespace ingot::dumps
