#pragma once

#include "loaders/values/record.h"

#include <cstdint>
#include <string_view>

namespace ingot {

enum class Family : uint8_t { Empty, Marker, Text, Nested, Binary, Boolean, Number, Temporal };

/// A fingerprint of how a value is written. Values that share one fit the same inferred types in the same formats,
/// so one example of each stands for a whole column.
class ValueClass
{
public:
    enum Trait : uint32_t {
        // Numbers
        NoList = 1U << 4, ///< Its commas cannot separate the items of a list.
        GroupsWithPoint = 1U << 5,
        BareExponent = 1U << 7,
        ReadsWithPoint = 1U << 8,
        ReadsWithComma = 1U << 9,
        FractionWithPoint = 1U << 10,
        FractionWithComma = 1U << 11,
        UsesMark = 1U << 12,
        Exponent = 1U << 13,
        Beyond64Bits = 1U << 14,
        Padded = 1U << 15,
        Currency = 1U << 16,
        Percent = 1U << 17,
        Plus = 1U << 27,
        Negative = 1U << 28,
        LeadingZero = 1U << 29,
        LikeAPhoneNumber = 1U << 30,
        // Markers
        NoWord = 1U << 31, ///< Punctuation, or a date of zeros.
        // Dates
        ReadsYearFirst = 1U << 6,
        ReadsDayFirst = 1U << 18,
        ReadsMonthFirst = 1U << 19,
        OrderMatters = 1U << 20,
        TwoDigitYear = 1U << 21,
        HasTime = 1U << 22,
        Utc = 1U << 23,
        Offset = 1U << 24,
        FinerThanMicroseconds = 1U << 25,
        IsoString = 1U << 26,
    };

    constexpr ValueClass() = default;
    /// `variant` tells markers, currencies, and spellings of dates apart.
    constexpr explicit ValueClass(Family family, uint32_t traits = 0, uint32_t variant = 0)
        : m_bits(static_cast<uint32_t>(family) | traits), m_variant(static_cast<uint16_t>(variant))
    {
    }

    constexpr Family family() const { return static_cast<Family>(m_bits & 0xF); }
    constexpr uint32_t variant() const { return m_variant; }
    /// Whether it has any of the traits.
    constexpr bool has(uint32_t traits) const { return (m_bits & traits) != 0; }
    constexpr bool hasAll(uint32_t traits) const { return (m_bits & traits) == traits; }
    constexpr bool isValue() const { return family() > Family::Marker; }
    constexpr bool isTyped() const { return family() >= Family::Boolean; }
    /// Plain for all delimited text.
    constexpr Field::Kind kind() const { return m_kind; }
    constexpr ValueClass declaredAs(Field::Kind declared) const
    {
        ValueClass result = *this;
        result.m_kind = declared;
        return result;
    }
    constexpr bool operator==(const ValueClass &) const = default;

private:
    uint32_t m_bits = 0;
    uint16_t m_variant = 0;
    Field::Kind m_kind = Field::Kind::Plain;
};

ValueClass classify(std::string_view text);
ValueClass classifyDeclared(const Field &field);
/// Whether a short text of that class could be of another with other digits, apart from a leading zero.
bool digitsMatter(std::string_view text, ValueClass valueClass);

inline ValueClass classify(const Field &field)
{
    return field.isDeclared() ? classifyDeclared(field) : classify(field.text);
}

} // namespace ingot
