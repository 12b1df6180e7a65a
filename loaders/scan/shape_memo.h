#pragma once

#include "loaders/scan/column_profile.h"
#include "loaders/scan/short_text.h"
#include "loaders/values/plain_classes.h"

#include <array>
#include <bit>
#include <cstring>

namespace ingot {

/// Remembers the tally of values that differ only in their digits, where those do not matter. Nearly every value of
/// a large file is then placed by a few operations on two words, without being parsed.
class ShapeMemo
{
public:
    /// It must be the same profile each time. `around` is memory that may be read, such as the field's record.
    [[gnu::always_inline]] void add(ColumnProfile &profile, const Field &field, const Position &position,
                                    std::string_view around)
    {
        const std::string_view text = field.text;
        KnownTallies &tallies = m_knownByKind[static_cast<size_t>(field.kind)];
        if (field.kind >= Field::Kind::Json) {
            profile.add(field, position);
        } else if (text.empty()) {
            addToKnown(tallies.ofEmpty, profile, field, position);
        } else if (tallies.ofWords != unknown && isPlainlyWords(text)) {
            addToKnown(tallies.ofWords, profile, field, position);
        } else if (tallies.ofDays != unknown && isPlainlyIsoDay(text)) {
            addToKnown(tallies.ofDays, profile, field, position);
        } else if (text.size() > shapeBytes) {
            if (isPlainlyIsoMoment(text))
                addToKnown(tallies.ofMoments, profile, field, position);
            else
                addUnknown(profile, field, position);
        } else {
            Entry shape = shapeOf(text, around);
            shape.form += static_cast<quint32>(field.kind) << 8;
            if (Entry &known = slotFor(shape); known.hasShapeOf(shape)) [[likely]] {
                ++profile.tallies[known.tally].count;
            } else if (const quint32 tally = addUnknown(profile, field, position);
                       !digitsMatter(text, profile.tallies[tally].valueClass)) {
                known = {shape.front, shape.back, shape.form, tally};
            }
        }
    }

private:
    static constexpr size_t shapeBytes = 16;
    static constexpr quint32 unknown = ~quint32{0};
    using Bytes = quint8 __attribute__((vector_size(shapeBytes)));

    struct Entry {
        quint64 front = 0;
        quint64 back = 0;
        quint32 form = 0; ///< The kind, the size, whether it starts with a zero, and at which end of the words it lies.
        quint32 tally = 0;

        bool hasShapeOf(const Entry &other) const
        {
            return ((front ^ other.front) | (back ^ other.back) | (form ^ other.form)) == 0;
        }
    };

    struct KnownTallies {
        quint32 ofEmpty = unknown;
        quint32 ofWords = unknown;
        quint32 ofDays = unknown;
        quint32 ofMoments = unknown;
    };

    static void addToKnown(quint32 &place, ColumnProfile &profile, const Field &field, const Position &position)
    {
        if (place == unknown) [[unlikely]] {
            place = profile.add(field, position);
            return;
        }
        ClassTally &tally = profile.tallies[place];
        ++tally.count;
        tally.longest = std::max(tally.longest, field.text.size());
    }

    [[gnu::noinline]] quint32 addUnknown(ColumnProfile &profile, const Field &field, const Position &position)
    {
        const quint32 tally = profile.add(field, position);
        KnownTallies &tallies = m_knownByKind[static_cast<size_t>(field.kind)];
        if (tallies.ofWords == unknown && isPlainlyWords(field.text))
            tallies.ofWords = tally;
        if (tallies.ofDays == unknown && isPlainlyIsoDay(field.text))
            tallies.ofDays = tally;
        return tally;
    }

    /// The text with a zero for each digit. It is read together with its neighbours, because a branch on its size
    /// would be guessed wrong half of the time.
    [[gnu::always_inline]] static Entry shapeOf(std::string_view text, std::string_view around)
    {
        static constexpr auto masks = [] {
            std::array<quint8, 3 * shapeBytes> bytes{};
            std::fill_n(bytes.begin() + shapeBytes, shapeBytes, 0xFF);
            return bytes;
        }();
        const size_t size = text.size();
        const size_t offset = reinterpret_cast<quintptr>(text.data()) - reinterpret_cast<quintptr>(around.data());
        const bool isWithin = around.size() >= 2 * shapeBytes && offset <= around.size() - size;
        const bool liesAtEnd = isWithin && offset >= shapeBytes;
        Bytes bytes{};
        if (isWithin) [[likely]] {
            Bytes mask{};
            std::memcpy(&mask, masks.data() + (liesAtEnd ? size : 2 * shapeBytes - size), shapeBytes);
            std::memcpy(&bytes, around.data() + (liesAtEnd ? offset + size - shapeBytes : offset), shapeBytes);
            bytes &= mask;
        } else {
            const ShortText words(text);
            bytes = std::bit_cast<Bytes>(std::array{words.front, words.back});
        }
        bytes &= ~(std::bit_cast<Bytes>(bytes - '0' < 10) & 0x0F);
        const auto [front, back] = std::bit_cast<std::array<quint64, 2>>(bytes);
        const bool startsWithZero = text[static_cast<size_t>(size > 1) & static_cast<size_t>(text[0] == '-')] == '0';
        return {front, back,
                static_cast<quint32>(size * 8 + (isWithin ? 4 : 0) + (liesAtEnd ? 2 : 0) + (startsWithZero ? 1 : 0))};
    }

    Entry &slotFor(const Entry &shape)
    {
        return m_entries[((shape.front + shape.form) * 0x9E3779B97F4A7C15 +
                          std::rotl(shape.back, 32) * 0xC2B2AE3D27D4EB4F) >>
                         59];
    }

    std::array<KnownTallies, static_cast<size_t>(Field::Kind::Bytes) + 1> m_knownByKind;
    std::array<Entry, 32> m_entries;
};

} // namespace ingot
