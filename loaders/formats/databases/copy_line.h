#pragma once

#include "loaders/formats/databases/source_driver.h"
#include "loaders/formats/text/byte_marks.h"

namespace ingot {

/// Splits the lines that PostgreSQL sends for COPY in its text format.
class CopyLine
{
public:
    /// Any of the `width` columns beyond those given are text.
    CopyLine(std::span<const SourceColumn> columns, size_t width) : m_columns(columns), m_values(width) {}

    /// The line has its end. The values lie in it, and their escapes are undone in place. Throws Failure.
    SourceRow valuesOf(std::span<char> line);

private:
    std::string_view unescaped(size_t column, char *start, const char *end) const;

    std::span<const SourceColumn> m_columns;
    std::vector<std::string_view> m_values;
    std::vector<char> m_padded;
    std::vector<ByteMarks> m_marks;
};

} // namespace ingot
