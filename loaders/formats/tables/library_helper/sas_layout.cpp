#include "loaders/formats/tables/library_helper/sas_layout.h"

#include "loaders/formats/tables/library_helper/output.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace ingot::library_helper {
namespace {

constexpr int64_t cardBytes = 80;

/// The pages of a sas7bdat file. Each has a heading, then pointers to descriptions, and then any plain rows.
class SasPages
{
public:
    explicit SasPages(InputFile &file) : m_file(file)
    {
        const std::string header = file.bytesAt(0, 288);
        const size_t shift = header[35] == '3' ? 4 : 0;
        wordBytes = header[32] == '3' ? 8 : 4;
        m_isBigEndian = header[37] == 0;
        m_firstOffset = static_cast<int64_t>(number(header, 196 + shift, 4));
        m_pageBytes = static_cast<int64_t>(number(header, 200 + shift, 4));
        count = static_cast<int64_t>(number(header, 204 + shift, wordBytes));
        if (m_pageBytes > 0 && count > (file.size() - m_firstOffset) / m_pageBytes)
            throw cutOff();
    }

    std::string page(int64_t place) { return m_file.bytesAt(m_firstOffset + place * m_pageBytes, m_pageBytes); }
    uint64_t number(std::string_view bytes, size_t offset, size_t size) const
    {
        return numberIn(bytes, offset, size, m_isBigEndian);
    }
    uint64_t typeOf(std::string_view page) const { return number(page, wordBytes * 4, 2); }
    uint64_t blocksOf(std::string_view page) const { return number(page, wordBytes * 4 + 2, 2); }
    uint64_t pointersOf(std::string_view page) const { return number(page, wordBytes * 4 + 4, 2); }
    size_t offsetOfPointer(size_t place) const { return wordBytes * 4 + 8 + place * wordBytes * 3; }

    size_t wordBytes = 4;
    int64_t count = 0;

private:
    InputFile &m_file;
    bool m_isBigEndian = false;
    int64_t m_firstOffset = 0;
    int64_t m_pageBytes = 0;
};

/// The description that has the size and the numbers of the rows.
std::string rowDescriptionOf(SasPages &pages)
{
    const std::string page = pages.page(0);
    for (size_t pointer = 0; pointer < pages.pointersOf(page); ++pointer) {
        const uint64_t offset = pages.number(page, pages.offsetOfPointer(pointer), pages.wordBytes);
        if (offset < page.size() && page.substr(offset, 8).find("\xF7\xF7\xF7\xF7") != std::string::npos)
            return page.substr(offset);
    }
    return {};
}

} // namespace

std::vector<Stretch> transportMembersOf(InputFile &file)
{
    constexpr int64_t libraryBytes = 3 * cardBytes;
    constexpr int64_t blockBytes = 1000 * cardBytes;
    if (file.size() % cardBytes != 0 || file.size() <= libraryBytes)
        throw cutOff();
    std::vector<Stretch> members{{libraryBytes, libraryBytes, file.size()}};
    for (int64_t start = libraryBytes + cardBytes; start < file.size(); start += blockBytes) {
        const std::string block = file.bytesAt(start, std::min(blockBytes, file.size() - start));
        for (int64_t offset = 0; offset < std::ssize(block); offset += cardBytes) {
            const std::string_view card(block.data() + offset, cardBytes);
            if (card.starts_with("HEADER RECORD*******MEMB") && card.substr(28).starts_with("HEADER RECORD!!!!!!!")) {
                members.back().end = start + offset;
                members.push_back({libraryBytes, start + offset, file.size()});
            }
        }
    }
    return members;
}

int64_t transportRowsOf(InputFile &file, const Stretch &member, int64_t firstRowOffset, int64_t rowBytes)
{
    const int64_t bytes = member.end - firstRowOffset;
    if (bytes == 0 || rowBytes == 0)
        return 0;
    // Up to 79 blanks fill the last card, so all before those belongs to rows.
    const size_t lastFilled = file.bytesAt(member.end - cardBytes, cardBytes).find_last_not_of(std::string_view(" "));
    const int64_t used =
        bytes - cardBytes + 1 + (lastFilled == std::string::npos ? 0 : static_cast<int64_t>(lastFilled));
    const int64_t rows = (used + rowBytes - 1) / rowBytes;
    // Version 8 may state their number.
    const std::string heading = file.bytesAt(firstRowOffset - cardBytes, cardBytes);
    int64_t stated = 0;
    if (heading.starts_with("HEADER RECORD*******OBSV8"))
        std::from_chars(heading.data() + std::min<size_t>(heading.find_first_not_of(' ', 48), 63), heading.data() + 63,
                        stated);
    if (rows * rowBytes > bytes || stated > bytes / rowBytes)
        throw cutOff();
    return std::max(rows, stated);
}

std::vector<bool> deletedRowsOf(InputFile &file)
{
    constexpr uint64_t plainRowsFlags = 0x0300;
    constexpr uint64_t deletionsFlag = 0x0080;
    SasPages pages(file);
    const size_t word = pages.wordBytes;
    const std::string description = pages.count > 0 ? rowDescriptionOf(pages) : "";
    const uint64_t stated = description.empty() ? 0 : pages.number(description, 7 * word, word);
    if (stated == 0)
        return {};
    const uint64_t rowBytes = pages.number(description, 5 * word, word);
    std::vector<bool> isDeleted;
    for (int64_t place = 0; place < pages.count; ++place) {
        const std::string page = pages.page(place);
        if ((pages.typeOf(page) & plainRowsFlags) == 0 || pages.blocksOf(page) < pages.pointersOf(page))
            continue;
        // A bit for each row follows the rows, after a gap whose size is in the heading.
        const uint64_t rows = pages.blocksOf(page) - pages.pointersOf(page);
        const uint64_t firstRow = (pages.offsetOfPointer(pages.pointersOf(page)) + 7) / 8 * 8;
        const uint64_t bits = firstRow + rows * rowBytes + pages.number(page, 3 * word, 4);
        for (uint64_t row = 0; row < rows; ++row) {
            isDeleted.push_back((pages.typeOf(page) & deletionsFlag) != 0 &&
                                (numberIn(page, bits + row / 8, 1) << row % 8 & 0x80) != 0);
        }
    }
    if (!std::cmp_equal(std::count(isDeleted.begin(), isDeleted.end(), true), stated))
        throw Refusal(Topic::HasDeletedRows);
    return isDeleted;
}

} // namespace ingot::library_helper
