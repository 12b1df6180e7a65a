#include "loaders/formats/workbooks/control_characters.h"

#include "loaders/base/utf8.h"

namespace ingot {
namespace {

// The stand-ins are U+FDD0 to U+FDEF.
constexpr std::string_view standInStart = "\xEF\xB7";
constexpr int firstStandInEnd = 0x90;
constexpr size_t longestControlReference = 8;

/// The forbidden character that the text starts with, and how many bytes spell it.
std::optional<std::pair<int, size_t>> controlAt(std::string_view text)
{
    int code = static_cast<unsigned char>(text.front());
    size_t size = 1;
    if (text.starts_with("&#")) {
        size = text.substr(0, longestControlReference).find(';') + 1;
        const bool isHex = text.starts_with("&#x");
        if (size > 0)
            std::from_chars(text.data() + (isHex ? 3 : 2), text.data() + size, code, isHex ? 16 : 10);
    }
    const bool isForbidden = code > 0 && code < ' ' && code != '\t' && code != '\n' && code != '\r';
    return isForbidden ? std::optional(std::pair(code, size)) : std::nullopt;
}

class StandInStream : public ByteStream
{
public:
    explicit StandInStream(std::unique_ptr<ByteStream> xml) : m_xml(std::move(xml)) {}

    size_t read(std::span<char> buffer) override
    {
        if (m_used == m_block.size())
            readBlock();
        const size_t size = m_block.copy(buffer.data(), buffer.size(), m_used);
        m_used += size;
        return size;
    }

private:
    void readBlock()
    {
        constexpr size_t blockBytes = 64 << 10;
        const std::string bytes = m_heldBack + m_xml->take(blockBytes);
        std::string_view rest = bytes;
        m_block.clear();
        m_used = 0;
        // A reference may go on in the next block.
        while (rest.size() > (bytes.size() < blockBytes ? 0 : longestControlReference)) {
            const auto control = controlAt(rest);
            if (control)
                m_block.append(standInStart) += static_cast<char>(firstStandInEnd + control->first);
            else
                m_block += rest.front();
            rest.remove_prefix(control ? control->second : 1);
        }
        m_heldBack = rest;
    }

    std::unique_ptr<ByteStream> m_xml;
    std::string m_heldBack;
    std::string m_block;
    size_t m_used = 0;
};

} // namespace

std::unique_ptr<ByteStream> withStandInsForControls(std::unique_ptr<ByteStream> xml)
{
    return std::make_unique<StandInStream>(std::move(xml));
}

void restoreControls(std::string &text)
{
    std::string restored;
    for (std::string_view rest = text; !rest.empty();) {
        const int code = rest.size() > 2 && rest.starts_with(standInStart)
                             ? static_cast<unsigned char>(rest[2]) - firstStandInEnd
                             : -1;
        const bool isStandIn = code > 0 && code < ' ';
        restored += isStandIn ? static_cast<char>(code) : rest.front();
        rest.remove_prefix(isStandIn ? 3 : 1);
    }
    text = restored;
}

} // namespace ingot
