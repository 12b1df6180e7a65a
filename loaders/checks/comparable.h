#pragma once

#include "loaders/values/value_reader.h"

#include <map>

namespace ingot {

// Values as bytes that are equal just where the values are: `1,50` and `1.5` give the same.

/// The exact sum of decimals, as long as it has at most 38 digits.
class ExactSum
{
public:
    void add(qint64 mantissa, int scale);
    void add(const ExactSum &other);
    void giveUp() { m_isExact = false; }
    /// Empty if it is not known.
    QString text() const;

private:
    __extension__ using Wide = __int128;
    static constexpr size_t mostDecimals = 18;

    std::array<Wide, mostDecimals + 1> m_byScale{};
    bool m_isExact = true;
};

/// The type in which values of those two can be compared.
SqlType commonTypeOf(const SqlType &left, const SqlType &right);

/// Appends the value's bytes, and adds a number to the sum. What does not fit the type counts as text. Returns false
/// for NULL.
bool appendComparable(std::string &bytes, const Field &field, const SqlType &type, const ValueFormat &format,
                      ExactSum &sum);
/// Takes the first value off the bytes.
std::string_view takeComparable(std::string_view &bytes);
/// As PostgreSQL would print it; absent for NULL.
std::optional<QString> shownComparable(std::string_view value, const SqlType &type);

} // namespace ingot
