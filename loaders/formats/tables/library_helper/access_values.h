#pragma once

#include "loaders/formats/tables/library_helper/access_table.h"
#include "loaders/formats/tables/library_helper/text_decoder.h"

namespace ingot::library_helper {

/// Access 97 keeps text in a code page, and later versions as UTF-16.
class AccessText
{
public:
    /// A chosen encoding only replaces a code page.
    AccessText(const MdbHandle &database, const std::string &chosenEncoding);

    const std::string &encoding() const { return m_encoding; }
    /// The result holds until the next call, and no longer than `bytes`.
    std::string_view operator()(std::string_view bytes);

private:
    bool m_isWide;
    std::string m_encoding;
    TextDecoder m_decode;
    std::string m_units;
};

enum class AccessRole { Table, Attachments };

/// Writes the columns and the rows from their bytes, because libmdb's text rounds numbers and times, and cuts memos.
void writeAccessTable(AccessTable &table, AccessRole role, AccessText &text, Output &output);

} // namespace ingot::library_helper
