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

} // namespace ingot
