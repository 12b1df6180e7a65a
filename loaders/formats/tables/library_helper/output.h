#pragma once

#include "loaders/base/byte_buffer.h"
#include "loaders/formats/tables/parquet_helper/protocol.h"

#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

namespace ingot::library_helper {

using parquet_helper::Tag;
using parquet_helper::Topic;
using Words = std::vector<std::string>;

/// A reason not to read a file that Ingot has words for, in the user's language.
struct Refusal : std::exception {
    explicit Refusal(Topic reason, Words details = {}) : topic(reason), words(std::move(details)) {}

    Topic topic;
    Words words;
};

/// Writes frames to standard output, as protocol.h describes. Columns are declared by remarks.
class Output
{
public:
    Output();

    void remark(Topic topic, const Words &words = {});
    void column(const std::string &name, const std::string &type, const std::string &label = {});
    void retype(size_t column, const std::string &type);
    /// Throws Refusal for one too many.
    void table(const std::string &name, int64_t rows);

    void null() { *m_frame.extend(1) = static_cast<char>(Tag::Null); }
    void value(Tag tag, std::string_view text)
    {
        char *place = m_frame.extend(5 + text.size());
        *place = static_cast<char>(tag);
        putSize(place + 1, text.size());
        text.copy(place + 5, text.size());
    }
    void integer(int64_t number);
    void real(double number);
    void real(float number);
    void endRow();

    /// Sends the rest, and the frame that says that nothing is missing.
    void finish();

private:
    static void putSize(char *place, size_t size)
    {
        for (int byte = 0; byte < 4; ++byte)
            place[byte] = static_cast<char>(size >> byte * 8);
    }
    template<typename Put>
    void numberBy(const Put &put);
    void send();

    ByteBuffer m_frame;
    size_t m_tables = 0;
};

/// The fewest digits that give the same number again.
std::string numberText(double number);

} // namespace ingot::library_helper
