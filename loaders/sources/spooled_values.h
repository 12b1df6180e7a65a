#pragma once

#include "loaders/sources/spool.h"

#include <algorithm>

namespace ingot {

/// Appends numbers and strings, for a ValueReplay to read back as the same types.
template<typename... Values>
void appendValues(Spool &spool, const Values &...values)
{
    const auto append = [&]<typename Value>(const Value &value) {
        if constexpr (std::is_convertible_v<Value, std::string_view>) {
            appendValues(spool, static_cast<quint32>(value.size()));
            spool.append(value);
        } else {
            spool.append({reinterpret_cast<const char *>(&value), sizeof value});
        }
    };
    (append(values), ...);
}

/// Reads what appendValues() wrote, from some offset on. Throws Failure.
class ValueReplay
{
public:
    ValueReplay(const Spool &spool, qint64 byteOffset) : m_spool(spool), m_offset(byteOffset) {}

    qint64 offset() const { return m_offset; }

    template<typename... Values>
    void read(Values &...values)
    {
        (readOne(values), ...);
    }

private:
    template<typename Value>
    void readOne(Value &value)
    {
        fill({reinterpret_cast<char *>(&value), sizeof value});
    }

    void readOne(std::string &text)
    {
        quint32 size = 0;
        readOne(size);
        text.resize(size);
        fill(text);
    }

    void fill(std::span<char> out)
    {
        while (!out.empty()) {
            if (m_used == m_block.size()) {
                // Most replays are short, and a few are very long.
                m_block.resize(std::clamp<size_t>(2 * m_block.size(), 256, 64 << 10));
                m_block.resize(m_spool.read(m_offset, m_block));
                m_used = 0;
            }
            const size_t size = m_block.copy(out.data(), out.size(), m_used);
            m_used += size;
            m_offset += static_cast<qint64>(size);
            out = out.subspan(size);
        }
    }

    const Spool &m_spool;
    qint64 m_offset;
    std::string m_block;
    size_t m_used = 0;
};

} // namespace ingot
