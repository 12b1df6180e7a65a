#pragma once

#include <QtGlobal>

#include <span>
#include <string_view>

namespace ingot {

struct Field {
    enum class Kind : quint8 {
        Plain,   ///< Text that may be typed. Empty means NULL.
        Quoted,  ///< The same, but empty is the empty string.
        Scalar,  ///< Unquoted in YAML: typed like plain text, but never JSON text.
        XmlText, ///< The same, and always a string within a nested value.
        String,  ///< Declared to be text, so that only an ISO date or time is typed.
        Number,  ///< Declared to be a number, with a point as its mark. It may be `nan` or `inf`.
        Json,    ///< An object, an array, `true` or `false`.
        Bytes,
    };

    std::string_view text;
    Kind kind = Kind::Plain;

    bool isNull() const { return text.empty() && kind == Kind::Plain; }
    /// Whether the record says nothing about the column, not even that it is NULL.
    bool isAbsent() const { return text.data() == nullptr; }
    /// Whether the format says more about the value than its text.
    bool isDeclared() const { return kind > Kind::Quoted; }
};

/// How Python writes a missing number into JSON. It is a marker for NULL, unlike the `nan` of a declared float.
constexpr std::string_view missingNumber = "NaN";

/// Why a record's raw text goes to `_rescued`. Such a record has no say in the types, unless it only repeats a key.
enum class Flaw : quint8 {
    None,
    TooFewFields,
    TooManyFields,
    StrayQuote,
    CrossesBreak,
    RepeatedKey,
    UnstorableByte,
    Unparsed
};

/// A place at which reading can resume.
struct Position {
    qint64 byteOffset = 0; ///< In text as UTF-8, or in the spool of another format.
    qint64 line = 1;
    qint64 row = 1; ///< The number of the record that starts here.
};

/// Its views hold until the reader moves on.
struct Record {
    std::span<const Field> fields;
    std::string_view raw;
    Position position;
    Flaw flaw = Flaw::None;
    bool spansLines = false;
    bool isExcluded = false;  ///< It is out of scope, and holds nothing.
    std::string_view ending;  ///< The line end after the raw text.
    bool mayBeHeader = false; ///< It ends with one of the names, as where files were joined.

    /// A column that the record lacks is NULL.
    Field field(size_t column) const { return column < fields.size() ? fields[column] : Field{}; }
};

} // namespace ingot
