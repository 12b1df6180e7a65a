#include "loaders/formats/tables/library_helper/text_decoder.h"

#include <unicode/ucnv_cb.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <stdexcept>

namespace ingot::library_helper {
namespace {

void keepAsSurrogates(const void * /*context*/, UConverterToUnicodeArgs *arguments, const char *bytes, int32_t size,
                      UConverterCallbackReason reason, UErrorCode *status)
{
    if (reason > UCNV_IRREGULAR)
        return;
    *status = U_ZERO_ERROR;
    for (const char byte : std::string_view(bytes, static_cast<size_t>(size))) {
        const auto surrogate = static_cast<char16_t>(0xDC00 + static_cast<unsigned char>(byte));
        ucnv_cbToUWriteUChars(arguments, &surrogate, 1, 0, status);
    }
}

} // namespace

TextDecoder::TextDecoder(const std::string &encoding)
{
    if (encoding == "UTF-8")
        return;
    UErrorCode status = U_ZERO_ERROR;
    m_converter.adoptInstead(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(m_converter.getAlias(), keepAsSurrogates, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status) != 0)
        throw std::runtime_error(encoding + " is not a known encoding. Choose another");
    const UConverterType type = ucnv_getType(m_converter.getAlias());
    m_keepsAll = type == UCNV_UTF8;
    m_keepsAscii = false;
    const std::string_view letters = "Aa0 ~\\";
    m_keepsAscii = type != UCNV_ISO_2022 && (*this)(letters) == letters;
}

std::string_view TextDecoder::operator()(std::string_view bytes)
{
    if (m_keepsAll || bytes.empty() || (m_keepsAscii && isPlainAscii(bytes)))
        return bytes;
    UErrorCode status = U_ZERO_ERROR;
    m_units.resize(bytes.size() * 2);
    const int32_t length = ucnv_toUChars(m_converter.getAlias(), m_units.data(), static_cast<int32_t>(m_units.size()),
                                         bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    if (U_FAILURE(status) != 0)
        throw std::runtime_error(u_errorName(status));
    m_text.resize(static_cast<size_t>(length) * 3);
    size_t used = 0;
    for (int32_t unit = 0; unit < length;) {
        UChar32 character = 0;
        U16_NEXT(m_units, unit, length, character);
        U8_APPEND_UNSAFE(m_text, used, character);
    }
    return {m_text.data(), used};
}

} // namespace ingot::library_helper
