#include "loaders/formats/text/paragraphs.h"

#include "loaders/base/utf8.h"

namespace ingot {
namespace {

/// Prose is long, but has few digits, and a space after each comma.
size_t weightOfData(std::string_view lines)
{
    size_t weight = 0;
    for (size_t place = 0; place + 1 < lines.size(); ++place) {
        const bool delimits =
            std::string_view(",;\t|").find(lines[place]) != std::string_view::npos && lines[place + 1] != ' ';
        weight += delimits ? 3 : isDigit(lines[place]) ? 1 : 0;
    }
    return lineCountOf(lines) < 2 ? 0 : weight + lineCountOf(lines);
}

} // namespace

Paragraphs::Paragraphs(std::string_view text)
{
    size_t start = 0;
    bool isQuoted = false;
    for (size_t place = 0; place < text.size();) {
        const size_t end = std::min(text.find('\n', place), text.size() - 1) + 1;
        const std::string_view line = text.substr(place, end - place);
        if (!isQuoted && line.find_first_not_of(" \r\n\f") == std::string_view::npos) {
            if (place > start)
                all.push_back(text.substr(start, place - start));
            start = end;
        }
        isQuoted = isQuoted != (std::ranges::count(line, '"') % 2 == 1);
        place = end;
    }
    if (start < text.size() || all.empty())
        all.push_back(text.substr(start));
    core = static_cast<size_t>(std::ranges::max_element(all, {}, weightOfData) - all.begin());
    if (weightOfData(all[core]) == 0)
        std::tie(all, core) = std::pair(std::vector{text}, 0);
}

size_t lineCountOf(std::string_view lines)
{
    return static_cast<size_t>(std::ranges::count(lines, '\n')) + (lines.empty() || lines.ends_with('\n') ? 0 : 1);
}

} // namespace ingot
