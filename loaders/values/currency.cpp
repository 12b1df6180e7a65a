#include "loaders/values/currency.h"

#include "loaders/base/utf8.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

namespace ingot {
namespace {

struct CurrencyNames {
    std::string_view sign;
    std::string_view code; ///< Only where the sign can mean no other.
};

constexpr auto firstCurrencies = std::to_array<CurrencyNames>({{"", ""},
                                                               {"US$", "USD"},
                                                               {"R$", "BRL"},
                                                               {"C$", ""},
                                                               {"A$", "AUD"},
                                                               {"$", ""},
                                                               {"€", "EUR"},
                                                               {"£", "GBP"},
                                                               {"¥", ""},
                                                               {"₹", "INR"},
                                                               {"₩", "KRW"},
                                                               {"₽", "RUB"},
                                                               {"CHF", ""},
                                                               {"JPY", ""},
                                                               {"kr", ""},
                                                               {"zł", "PLN"},
                                                               {"Kč", "CZK"}});

constexpr auto furtherSigns = std::to_array<CurrencyNames>(
    {{"CA$", "CAD"}, {"HK$", "HKD"}, {"NZ$", "NZD"}, {"S$", "SGD"}, {"MX$", "MXN"}, {"NT$", "TWD"},
     {"₺", "TRY"},   {"₪", "ILS"},   {"₫", "VND"},   {"₴", "UAH"},  {"฿", "THB"},   {"₦", "NGN"},
     {"₱", "PHP"},   {"Ft", "HUF"},  {"kr.", ""},    {"Fr.", ""},   {"Rs.", ""},    {"Rs", ""},
     {"Rp", "IDR"},  {"lei", ""},    {"円", ""},     {"元", ""}});

/// The other codes of ISO 4217 that are money.
constexpr std::string_view furtherCodes =
    "AED AFN ALL AMD ANG AOA ARS AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BSD BTN BWP BYN BZD CDF CLP CNY COP CRC "
    "CUP CVE DJF DKK DOP DZD EGP ERN ETB FJD FKP GEL GHS GIP GMD GNF GTQ GYD HNL HRK HTG IQD IRR ISK JMD JOD KES KGS "
    "KHR KMF KPW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MYR MZN NAD NIO NOK "
    "NPR OMR PAB PEN PGK PKR PYG QAR RON RSD RWF SAR SBD SCR SDG SEK SHP SLE SOS SRD SSP STN SYP SZL TJS TMT TND TOP "
    "TTD TZS UGX UYU UZS VES VUV WST XAF XCD XOF XPF YER ZAR ZMW ZWG ";

constexpr size_t longestCurrencyBytes = 3;

class CurrencyTable
{
public:
    static const CurrencyTable &instance()
    {
        static const CurrencyTable table;
        return table;
    }

    const CurrencyNames &at(uint8_t currency) const { return m_currencies.at(currency); }

    uint8_t find(std::string_view name) const
    {
        const auto found = m_byName.find(name);
        return found == m_byName.end() ? 0 : found->second;
    }

private:
    CurrencyTable() : m_currencies(firstCurrencies.begin(), firstCurrencies.end())
    {
        m_currencies.insert(m_currencies.end(), furtherSigns.begin(), furtherSigns.end());
        for (size_t place = 0; place < furtherCodes.size(); place += 4)
            m_currencies.push_back({furtherCodes.substr(place, 3), {}});
        for (size_t index = 0; index < m_currencies.size(); ++index) {
            m_byName.emplace(m_currencies[index].sign, static_cast<uint8_t>(index));
            m_byName.emplace(m_currencies[index].code, static_cast<uint8_t>(index));
        }
    }

    std::vector<CurrencyNames> m_currencies;
    std::unordered_map<std::string_view, uint8_t> m_byName;
};

static_assert(firstCurrencies.size() + furtherSigns.size() + furtherCodes.size() / 4 <= 256);

} // namespace

std::string_view currencySign(uint8_t currency)
{
    return CurrencyTable::instance().at(currency).sign;
}

std::string_view currencyNamed(std::string_view name)
{
    return currencySign(CurrencyTable::instance().find(name));
}

uint8_t takeCurrency(std::string_view &text)
{
    const CurrencyTable &table = CurrencyTable::instance();
    // The longest name comes first, so that `5 US$` is not taken for `$`.
    for (size_t size = std::min(text.size(), longestCurrencyBytes); size > 0; --size) {
        if (const uint8_t currency = isDigit(text.front()) ? 0 : table.find(text.substr(0, size))) {
            text.remove_prefix(size);
            return currency;
        }
        if (const uint8_t currency = isDigit(text.back()) ? 0 : table.find(text.substr(text.size() - size))) {
            text.remove_suffix(size);
            return currency;
        }
    }
    return 0;
}

bool isAlsoAWord(uint8_t currency)
{
    constexpr auto words =
        std::to_array<std::string_view>({"ALL", "AMD", "BAM", "BOB", "COP", "CRC", "CUP", "CVE", "DOP", "GEL", "IRR",
                                         "MAD", "MOP", "PEN", "PHP", "SAR", "SDG", "SOS", "SSP", "STN", "TOP", "TRY"});
    const CurrencyNames &names = CurrencyTable::instance().at(currency);
    return std::ranges::count(words, names.code.empty() ? names.sign : names.code) > 0;
}

bool groupsWithCommas(uint8_t currency)
{
    constexpr auto signs =
        std::to_array<std::string_view>({"$",   "US$", "A$",  "C$", "CA$", "HK$", "NZ$", "S$", "MX$", "NT$", "£", "¥",
                                         "JPY", "円",  "CNY", "元", "₹",   "Rs",  "Rs.", "₩",  "₪",   "฿",   "₦", "₱"});
    return std::ranges::count(signs, currencySign(currency)) > 0;
}

bool isFirstCurrency(uint8_t currency)
{
    return currency < firstCurrencies.size();
}

} // namespace ingot
