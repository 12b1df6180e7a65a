#include "loaders/formats/text/byte_marks.h"

#include <unicode/utf8.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "loaders/formats/text/byte_marks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ingot::HWY_NAMESPACE {

void markWords(const char *bytes, MarkedBytes wanted, std::span<ByteMarks> marks)
{
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::CappedTag<int8_t, 64> lanes;
    for (ByteMarks &word : marks) {
        ByteMarks found;
        for (size_t offset = 0; offset < 64; offset += hn::Lanes(lanes)) {
            const auto block = hn::LoadU(lanes, reinterpret_cast<const int8_t *>(bytes) + offset);
            const auto note = [&](auto mask, uint64_t &bits) HWY_ATTR {
                uint64_t blockBits = 0;
                hn::StoreMaskBits(lanes, mask, reinterpret_cast<uint8_t *>(&blockBits));
                bits |= blockBits << offset;
            };
            const auto is = [&](char byte)
                                HWY_ATTR { return hn::Eq(block, hn::Set(lanes, static_cast<int8_t>(byte))); };
            note(hn::Or(is(wanted.delimiter), is(wanted.escape)), found.all);
            note(is(wanted.quote), found.quotes);
            note(hn::Or(is('\n'), is('\r')), found.lineEnds);
            note(hn::Lt(block, hn::Set(lanes, 1)), found.unusual);
        }
        found.all |= found.quotes | found.lineEnds;
        word = found;
        bytes += 64;
    }
}

} // namespace ingot::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ingot {

HWY_EXPORT(markWords);

void markBytes(const char *bytes, MarkedBytes wanted, std::span<ByteMarks> marks)
{
    HWY_DYNAMIC_DISPATCH(markWords)(bytes, wanted, marks);
}

size_t storableSize(std::string_view text, const ByteMarks *marks)
{
    const auto *bytes = reinterpret_cast<const uint8_t *>(text.data());
    size_t end = 0;
    for (size_t base = 0; base < text.size(); base += 64) {
        for (uint64_t bits = marks[base / 64].unusual; bits != 0;) {
            const size_t start = base + static_cast<size_t>(std::countr_zero(bits));
            if (start < end) {
                bits &= bits - 1;
                continue;
            }
            if (start >= text.size())
                return text.size();
            end = start;
            UChar32 character = 0;
            U8_NEXT(bytes, end, text.size(), character); // NOLINT: ICU's macro
            if (character <= 0)
                return start;
            bits &= ~(((uint64_t{1} << (end - start)) - 1) << (start - base));
        }
    }
    return text.size();
}

} // namespace ingot
#endif
