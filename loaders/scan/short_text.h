#pragma once

#include <QtGlobal>

#include <cstring>
#include <string_view>

namespace ingot {

/// A short text as two words that together hold all of its bytes.
struct ShortText {
    static constexpr size_t longest = 16;

    /// The text has 1 to `longest` bytes.
    explicit ShortText(std::string_view text)
    {
        const auto load = [&](auto word, size_t place) {
            std::memcpy(&word, text.data() + place, sizeof word);
            return quint64{word};
        };
        const size_t size = text.size();
        if (size >= 8) {
            front = load(quint64{}, 0);
            back = load(quint64{}, size - 8);
        } else if (size >= 4) {
            front = load(quint32{}, 0) | load(quint32{}, size - 4) << 32;
        } else {
            front = load(quint8{}, 0) | load(quint8{}, size / 2) << 8 | load(quint8{}, size - 1) << 16;
        }
    }

    quint64 front = 0;
    quint64 back = 0;
};

} // namespace ingot
