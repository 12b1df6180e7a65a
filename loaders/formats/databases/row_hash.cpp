#include "loaders/formats/databases/row_hash.h"

#include <openssl/evp.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ingot {

RowHash::RowHash() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    EVP_DigestInit_ex(m_context.get(), EVP_sha256(), nullptr);
}

void RowHash::add(std::string_view value)
{
    // The size goes first, seven bits at a time.
    size_t size = value.data() ? value.size() + 1 : 0;
    for (; size >= 0x80; size >>= 7)
        m_waiting += static_cast<char>(size | 0x80);
    m_waiting += static_cast<char>(size);
    m_waiting += value;
    if (m_waiting.size() > 16 << 10)
        flush();
}

void RowHash::flush()
{
    EVP_DigestUpdate(m_context.get(), m_waiting.data(), m_waiting.size());
    m_waiting.clear();
}

QByteArray RowHash::take()
{
    flush();
    QByteArray digest(EVP_MD_CTX_get_size(m_context.get()), '\0');
    EVP_DigestFinal_ex(m_context.get(), reinterpret_cast<unsigned char *>(digest.data()), nullptr);
    EVP_DigestInit_ex(m_context.get(), nullptr, nullptr);
    return digest;
}

void RowSequenceHash::add(std::string_view joinedValues, quint64 shape)
{
    constexpr __uint128_t rowFactor = __uint128_t{0x9E3779B97F4A7C15} << 64 | 0xC2B2AE3D27D4EB4D;
    const XXH128_hash_t row = XXH3_128bits_withSeed(joinedValues.data(), joinedValues.size(), shape);
    m_sum = m_sum * rowFactor + (__uint128_t{row.high64} << 64 | row.low64);
    m_factor *= rowFactor;
}

void RowSequenceHash::append(const RowSequenceHash &later)
{
    m_sum = m_sum * later.m_factor + later.m_sum;
    m_factor *= later.m_factor;
}

void RowSequenceHash::addTo(RowHash &hash) const
{
    hash.add(std::to_string(static_cast<quint64>(m_sum >> 64)));
    hash.add(std::to_string(static_cast<quint64>(m_sum)));
}

} // namespace ingot
