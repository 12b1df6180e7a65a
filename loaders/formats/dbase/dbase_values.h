#pragma once

#include "loaders/formats/dbase/dbase_header.h"
#include "loaders/formats/dbase/memo_file.h"
#include "loaders/values/record.h"
#include "loaders/values/sql_type.h"

namespace ingot::dbase {

/// Absent where the values decide.
std::optional<SqlType> typeOf(const Column &column);

/// Takes values out of records, with their texts still in the table's code page. Throws Failure.
class ValueReader
{
public:
    /// Keeps both references.
    ValueReader(const Content &content, const Header &header) : m_content(content), m_header(header) {}

    /// Holds until the next call. What its type cannot explain is given as plain text.
    Field valueOf(const Column &column, std::string_view record);

private:
    bool isFlagged(const std::optional<size_t> &bit, std::string_view record) const;
    Field text(const Column &column, std::string_view bytes, std::string_view record) const;
    Field memo(const Column &column, std::string_view pointer);
    Field writtenNumber(std::string_view text);
    Field date(std::string_view text);
    Field moment(std::string_view bytes);
    Field storedNumber(char type, std::string_view bytes);
    Field shortest(auto number);

    const Content &m_content;
    const Header &m_header;
    std::optional<MemoFile> m_memos;
    std::string m_text;
    std::array<char, 32> m_digits{};
};

} // namespace ingot::dbase
