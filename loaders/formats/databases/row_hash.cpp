#include "loaders/formats/databases/row_hash.h"

#include <openssl/evp.h>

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

} // namespace ingot
