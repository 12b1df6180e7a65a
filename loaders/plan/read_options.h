#pragma once

#include "loaders/plan/privacy.h"

#include <QString>

#include <optional>
#include <vector>

namespace ingot {

enum class Escape { Doubled, Backslash };

/// How text splits into records and fields.
struct Dialect {
    static constexpr char none = '\0';

    char delimiter = ',';
    char quote = '"';
    Escape escape = Escape::Doubled;
    bool spaceAfterDelimiter = false; ///< Spaces that follow a delimiter belong to it.
    std::vector<int> breaks;          ///< Fixed-width text: the characters, from 0, at which later columns start.
    bool breaksInGaps = false;        ///< The breaks lie in blank space, so a value that crosses one is a flaw.

    bool isFixedWidth() const { return !breaks.empty(); }
    bool operator==(const Dialect &) const = default;
};

/// The user's choices for reading a source. Whatever is absent is guessed.
struct ReadOptions {
    std::optional<char> delimiter;
    std::optional<char> quote;
    std::optional<Escape> escape;
    std::optional<std::vector<int>> breaks; ///< Empty: fixed-width, with the breaks guessed.
    std::optional<QString> encoding;
    std::optional<int> skipLines;
    std::optional<int> headerRows;
    int skipLastRecords = 0;
    bool raw = false;
    std::optional<QString> recordPath; ///< Where the records of JSON, XML or YAML are.
    bool flatten = false;              ///< Nested objects become columns.
    bool wholeFiles = false;           ///< Each file is one record, with its bytes.
    bool keepNotes = false;            ///< Notes below a sheet's table are records.
    bool isLiteral = false;            ///< Nothing is made of a file's layout that release 0.2.0 did not make of it.

    Privacy privacy;

    bool operator==(const ReadOptions &) const = default;
};

} // namespace ingot
