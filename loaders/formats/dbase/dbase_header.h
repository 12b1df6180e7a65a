#pragma once

#include "loaders/sources/content.h"

#include <vector>

namespace ingot::dbase {

struct Column {
    std::string name;
    char type = 'C';
    size_t offset = 0; ///< In a record, whose first byte says whether it is deleted.
    size_t bytes = 0;
    int decimals = 0;
    bool isBinary = false;           ///< Its bytes are in no code page.
    std::optional<size_t> nullBit;   ///< A place among the null flags.
    std::optional<size_t> lengthBit; ///< Where it is set, the last byte of the value holds its length.

    bool isMemo() const { return std::string_view("MGPW").find(type) != std::string_view::npos; }
};

struct Header {
    bool isLevel7 = false;
    bool isFoxPro = false;
    qint64 records = 0; ///< With the deleted ones.
    qint64 firstRecord = 0;
    size_t recordBytes = 0;
    std::vector<Column> columns;
    Column nullFlags; ///< Of no bytes where there are none.
    QString encoding; ///< Empty if it names none.
};

/// `head` is the start of the file. One that is named as a table needs fewer signs, so that its damage is reported.
bool startsAsTable(std::string_view head, bool isNamedSo);

/// Throws Failure.
Header readHeader(const Content &content);

} // namespace ingot::dbase
