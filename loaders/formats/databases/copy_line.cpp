#include "loaders/formats/databases/copy_line.h"

namespace ingot {
namespace {

/// Undoes the escapes of COPY in place.
std::string_view withoutCopyEscapes(char *start, const char *end)
{
    if (std::string_view(start, end) == "\\N")
        return {};
    char *to = start;
    for (const char *from = start; from < end; ++from) {
        const bool isEscape = *from == '\\' && from + 1 < end;
        from += isEscape ? 1 : 0;
        const size_t control = isEscape ? std::string_view("btnvfr").find(*from) : std::string_view::npos;
        *to++ = control == std::string_view::npos ? *from : static_cast<char>('\b' + control);
    }
    return {start, to};
}

/// Turns `\x…` into its bytes, in place.
std::string_view bytesOfCopyHex(char *start, size_t size)
{
    const auto nibble = [](char digit) { return (digit & 0xF) + (digit >> 6) * 9; };
    size_t count = 0;
    for (size_t place = 2; place + 1 < size; place += 2)
        start[count++] = static_cast<char>(nibble(start[place]) << 4 | nibble(start[place + 1]));
    return {start, count};
}

} // namespace

SourceRow CopyLine::valuesOf(std::span<char> line)
{
    const size_t words = line.size() / 64 + 1;
    if (words > m_marks.size()) {
        m_marks.resize(words);
        m_padded.resize(words * 64);
    }
    char *const bytes = m_padded.data();
    std::memcpy(bytes, line.data(), line.size());
    // The walk through the marks needs one at the end.
    bytes[line.size() - 1] = '\n';
    markBytes(bytes, {'\t', '\\', '\t'}, std::span(m_marks).first(words));
    std::string_view *value = m_values.data();
    const std::string_view *const end = value + m_values.size();
    MarkCursor marks(m_marks.data(), 0);
    char *start = line.data();
    for (bool hasEscapes = false; start <= &line.back() && value != end;) {
        char *const stop = line.data() + marks.next();
        if (*stop != '\t' && stop != &line.back()) {
            hasEscapes = true;
            continue;
        }
        *value = std::exchange(hasEscapes, false) ? unescaped(static_cast<size_t>(value - m_values.data()), start, stop)
                                                  : std::string_view(start, stop);
        ++value;
        start = stop + 1;
    }
    if (value != end || start <= &line.back())
        throw sourceFailure(Tr::tr("A row has the wrong number of values."));
    return m_values;
}

std::string_view CopyLine::unescaped(size_t column, char *start, const char *end) const
{
    const std::string_view value = withoutCopyEscapes(start, end);
    const bool isBinary = column < m_columns.size() && m_columns[column].shape == SourceColumn::Shape::Bytes;
    return isBinary && value.data() ? bytesOfCopyHex(start, value.size()) : value;
}

} // namespace ingot
