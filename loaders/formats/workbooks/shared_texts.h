#pragma once

#include "loaders/base/tr.h"
#include "loaders/sources/byte_stream.h"

#include <string>
#include <vector>

namespace ingot {

/// The texts that a workbook's cells refer to by their number. Throws Failure.
class SharedTexts
{
public:
    void add(std::string_view text)
    {
        constexpr size_t maxBytes = size_t{1} << 30;
        if (m_bytes.size() + text.size() + m_starts.size() * sizeof(size_t) > maxBytes)
            throw Failure(ingot::Tr::tr("The workbook holds over 1 GB of distinct text. Save its sheets as CSV."));
        m_starts.push_back(m_bytes.append(text).size());
    }

    /// The workbook's name and the cell's row are for the message if there is no such text.
    std::string_view at(size_t index, const QString &name, qint64 row) const
    {
        if (index >= m_starts.size() - 1)
            throw damaged(name,
                          ingot::Tr::tr("a cell of row %1 refers to text that is missing").arg(formatCount(row + 1)));
        return std::string_view(m_bytes).substr(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

private:
    std::string m_bytes;
    std::vector<size_t> m_starts{0};
};

} // namespace ingot
