#pragma once

#include <QByteArray>

#include <memory>
#include <string>

struct evp_md_ctx_st;

namespace ingot {

/// SHA-256 of values, in which NULL, which is a view without data, differs from empty.
class RowHash
{
public:
    RowHash();

    void add(std::string_view value);
    /// Starts again.
    QByteArray take();

private:
    void flush();

    std::shared_ptr<evp_md_ctx_st> m_context;
    std::string m_waiting;
};

/// A hash of rows in their order, which is the same in whatever pieces they were read.
class RowSequenceHash
{
public:
    /// `shape` tells apart rows whose values are the same bytes when they are joined.
    void add(std::string_view joinedValues, quint64 shape);
    void append(const RowSequenceHash &later);
    void addTo(RowHash &hash) const;

private:
    __uint128_t m_sum = 0;
    __uint128_t m_factor = 1; ///< By which the sum of the rows before these would have grown.
};

} // namespace ingot
