#pragma once

#include <QtEndian>

#include <string_view>
#include <vector>

/// Reads what CopyBuffer writes, and what the server sends in the same form.
namespace ingot {

/// Takes one row off the front of `rows`, and adds its values. NULL is a view of no data.
inline void takeBinaryRow(std::string_view &rows, std::vector<std::string_view> &values)
{
    const char *place = rows.data() + sizeof(qint16);
    for (auto count = qFromBigEndian<qint16>(rows.data()); count > 0; --count) {
        const auto size = qFromBigEndian<qint32>(place);
        place += sizeof(qint32);
        values.push_back(size < 0 ? std::string_view() : std::string_view(place, static_cast<size_t>(size)));
        place += values.back().size();
    }
    rows.remove_prefix(static_cast<size_t>(place - rows.data()));
}

/// A finite `numeric` as the server keeps it, without groups of zeros at either end.
struct BinaryNumeric {
    explicit BinaryNumeric(std::string_view bytes)
        : weight(qFromBigEndian<qint16>(bytes.data() + 2)), isNegative(bytes[4] != 0),
          scale(qFromBigEndian<qint16>(bytes.data() + 6)), groups(bytes.substr(8))
    {
        for (; !groups.empty() && group(0) == 0; --weight)
            groups.remove_prefix(2);
        while (!groups.empty() && group(groupCount() - 1) == 0)
            groups.remove_suffix(2);
        if (groups.empty()) {
            weight = 0;
            isNegative = false;
        }
    }

    int groupCount() const { return static_cast<int>(groups.size() / 2); }
    int group(int place) const { return qFromBigEndian<qint16>(groups.data() + ptrdiff_t{2} * place); }

    int weight; ///< The power of 10,000 of the first group.
    bool isNegative;
    int scale;
    std::string_view groups; ///< Two bytes for every four digits.
};

} // namespace ingot
