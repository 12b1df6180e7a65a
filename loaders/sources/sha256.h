#pragma once

#include <QString>

#include <openssl/evp.h>

#include <memory>

namespace ingot {

/// OpenSSL's is several times as fast as Qt's.
class Sha256
{
public:
    Sha256() { EVP_DigestInit_ex(m_context.get(), EVP_sha256(), nullptr); }

    void add(std::string_view bytes) { EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()); }
    /// Nothing may be added afterwards.
    QString inHex()
    {
        QByteArray digest(EVP_MD_CTX_get_size(m_context.get()), '\0');
        EVP_DigestFinal_ex(m_context.get(), reinterpret_cast<unsigned char *>(digest.data()), nullptr);
        return QString::fromLatin1(digest.toHex());
    }

private:
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> m_context{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

} // namespace ingot
