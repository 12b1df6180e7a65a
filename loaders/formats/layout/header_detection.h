#pragma once

#include "loaders/base/message.h"
#include "loaders/formats/text/text_sample.h"

namespace ingot {

/// What is known of a header before its rows are judged.
struct HeaderHints {
    bool startsAtTop = false; ///< No title stands above it.
    bool hasHeader = false;
    std::optional<size_t> rows;
    /// It may have fewer or more names than the records have values. Not under a mask, which could miss its column.
    bool mayDifferInWidth = true;
};

/// Where one table starts, and what its columns are called.
struct TableStart {
    size_t firstRow = 0; ///< The row of the header, or of the first record if there is no header.
    size_t headerRows = 0;
    size_t firstRecordRow = 0;
    std::vector<std::optional<QString>> headers;
    size_t leastFields = 0;
    size_t emptyTail = 0; ///< Empty fields that may follow the last column, from delimiters that end the lines.
    std::optional<size_t> unnamedColumn; ///< The first that the header is too short for.
    bool isConfirmed = true;             ///< Something tells the header from the records.
};

/// `rows` hold one table with any titles above it, and are not all blank.
TableStart findTableStart(RowSpan rows, const HeaderHints &hints);
/// Names the guesses that the user may want to overrule.
Messages describeHeader(const TableStart &table, const HeaderHints &hints);

} // namespace ingot
