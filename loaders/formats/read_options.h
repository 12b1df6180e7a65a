#pragma once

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

    bool operator==(const ReadOptions &) const = default;
};

} // namespace ingot
