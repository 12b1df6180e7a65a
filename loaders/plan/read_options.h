#pragma once

#include "loaders/plan/privacy.h"

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace ingot {

/// Dump is the text form of PostgreSQL's COPY, in which `\N` is NULL and `\n` a line break.
enum class Escape { Doubled, Backslash, Dump };

/// How text splits into records and fields.
struct Dialect {
    static constexpr char none = '\0';

    char delimiter = ',';
    char quote = '"';
    Escape escape = Escape::Doubled;
    bool spaceAfterDelimiter = false; ///< Spaces that follow a delimiter belong to it.
    std::vector<int> breaks;          ///< Fixed-width text: the characters, from 0, at which later columns start.
    bool breaksInGaps = false;        ///< The breaks lie in blank space, so a value that crosses one is a flaw.

    std::string delimiterTail; ///< The further bytes of a delimiter that has several.
    bool isRuled = false;      ///< Rules or bars set the columns apart, and their padding is no part of a value.
    bool wrapsCodes = false;   ///< `="01067"` is the text 01067.
    bool padsWithNul = false;

    std::string wholeDelimiter() const { return delimiter == none ? std::string() : delimiter + delimiterTail; }
    bool isFixedWidth() const { return !breaks.empty(); }
    bool operator==(const Dialect &) const = default;
};

/// How a source that is not on this disk is asked for its records.
struct RemoteOptions {
    QStringList headers; ///< As written, so with `${VARIABLE}` in the place of a secret.
    QString nextPage;    ///< The field of a JSON page that holds the address of the next.
    QString query;
    QString since;                    ///< The column that tells which rows are new.
    std::optional<QString> sinceMark; ///< Where the table's last load left off. It is never saved.

    bool operator==(const RemoteOptions &) const = default;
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
    bool keepNotes = false;            ///< Totals and notes are records.
    /// The file is one table, every line below its header is a record, and no value is unwrapped.
    bool isLiteral = false;
    std::string delimiterTail;

    // These name a line by its values, so that they still hold when next month's file is longer.
    std::optional<QString> headerLine;
    std::optional<QString> endLine; ///< The first that is no longer part of the table.
    QStringList recordLines;
    QStringList otherLines;

    std::optional<std::pair<size_t, size_t>> columns; ///< The table's first and last, from 0.
    QStringList filledDown;

    Privacy privacy;
    RemoteOptions remote;

    /// Whether the choices say where the file's one table is.
    bool choosesTable() const { return skipLines || headerRows || skipLastRecords > 0 || headerLine || isLiteral; }
    bool namesLines() const { return endLine || !recordLines.isEmpty() || !otherLines.isEmpty(); }
    bool operator==(const ReadOptions &) const = default;
};

} // namespace ingot
