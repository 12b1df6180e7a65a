#pragma once

#include <cstdint>

/// A helper writes frames, each after its size as four bytes, lowest first. The first frame has a name and a type
/// for each column, each after its size. The others have whole rows: per value a tag and, unless that is Null, the
/// size and the text. An empty frame ends the output, so that a helper which dies cannot pass for a finished one.
/// With --write, the Parquet helper reads such frames, with the types as Delta names them and the rows as in binary
/// COPY.
namespace ingot::parquet_helper {

/// A Remark is no value, and may stand before any. Its text is a Topic, and then words, each after its size.
enum class Tag : uint8_t { Null, Number, String, Json, Bytes, Remark };

/// What a remark is about, with its words. Tables and columns are numbered from 0.
enum class Topic : uint8_t {
    Column,          ///< Name, type and label of one more column.
    Type,            ///< A column's number, and the type that its values have shown it to need.
    Restart,         ///< The rows so far do not count.
    Encoding,        ///< That in which text is read.
    AssumedEncoding, ///< The same, once text depends on one that the file does not state.
    DeletedRows,     ///< How many were passed over.
    UncountedRows,   ///< The number that the file states, which is too low.
    ComputedColumn,  ///< The name of one whose values are not stored.
    Table,           ///< Name and number of rows. With no name, it is what the file is about.
    Key,             ///< The columns of a key of the last table.
    Relation,        ///< From the last table: the number of the other, and then each column with its target.
    View,            ///< The name of one.
    AbsentTable,     ///< The name of one whose rows are elsewhere.
    UnreadCatalog,   ///< Why a SAS catalog gave no labels.
    Encrypted,
    TooManyTables,  ///< The limit.
    HasDeletedRows, ///< And they cannot be told from the others.
};

} // namespace ingot::parquet_helper
