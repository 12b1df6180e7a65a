#include "loaders/formats/text/byte_marks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "loaders/formats/text/byte_marks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ingot::HWY_NAMESPACE {

void markWords(const char *bytes, size_t words, std::array<char, 3> wanted, uint64_t *marks)
{
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::CappedTag<uint8_t, 64> lanes;
    for (size_t word = 0; word < words; ++word) {
        uint64_t bits = 0;
        for (size_t offset = 0; offset < 64; offset += hn::Lanes(lanes)) {
            const auto block = hn::LoadU(lanes, reinterpret_cast<const uint8_t *>(bytes) + word * 64 + offset);
            auto found = hn::Or(hn::Eq(block, hn::Set(lanes, '\n')), hn::Eq(block, hn::Set(lanes, '\r')));
            for (const char byte : wanted)
                found = hn::Or(found, hn::Eq(block, hn::Set(lanes, static_cast<uint8_t>(byte))));
            uint64_t blockBits = 0;
            hn::StoreMaskBits(lanes, found, reinterpret_cast<uint8_t *>(&blockBits));
            bits |= blockBits << offset;
        }
        marks[word] = bits;
    }
}

} // namespace ingot::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ingot {

HWY_EXPORT(markWords);

void markBytes(const char *bytes, size_t words, std::array<char, 3> wanted, uint64_t *marks)
{
    HWY_DYNAMIC_DISPATCH(markWords)(bytes, words, wanted, marks);
}

} // namespace ingot
#endif
