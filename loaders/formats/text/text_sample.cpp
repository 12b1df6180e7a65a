#include "loaders/formats/text/text_sample.h"

#include "loaders/base/utf8.h"

#include <QByteArray>

namespace ingot {

size_t SampleRow::filled() const
{
    return cells.size() - static_cast<size_t>(std::ranges::count_if(cells, &SampleCell::isEmpty));
}

size_t SampleRow::usedWidth() const
{
    size_t used = cells.size();
    while (used > 0 && cells[used - 1].isEmpty())
        --used;
    return used;
}

const SampleCell &SampleRow::cell(size_t column) const
{
    static const SampleCell none;
    return column < cells.size() ? cells[column] : none;
}

bool SampleRow::hasTypedCell() const
{
    return std::ranges::any_of(cells, [](const SampleCell &one) { return one.valueClass.isTyped(); });
}

bool SampleRow::isComment() const
{
    const std::string &first = cell(0).text;
    if (!first.starts_with('#') || declaresNames)
        return false;
    // `#1001` is an order's number, and `#N/A` and `#REF!` are a spreadsheet's errors.
    const bool isValue =
        first.find_first_of(" :") == std::string::npos &&
        (std::ranges::any_of(first, isDigit) || first == "#N/A" || first.ends_with('!') || first.ends_with('?'));
    return !isValue;
}

SampleRow sampleOf(const Record &record)
{
    constexpr size_t maxTextBytes = 16 << 10;
    SampleRow row{
        {}, std::string(record.raw.substr(0, maxTextBytes)), record.position, record.flaw, declaresFields(record.raw)};
    if (row.declaresNames) {
        const QByteArray names = QByteArray::fromStdString(row.raw).sliced(8).trimmed();
        for (const QByteArray &name : names.contains('\t') ? names.split('\t') : names.simplified().split(' '))
            row.cells.push_back({name.toStdString(), false, ValueClass(Family::Text)});
        return row;
    }
    row.cells.reserve(record.fields.size());
    for (const Field &field : record.fields)
        row.cells.push_back(
            {std::string(field.text.substr(0, maxTextBytes)), field.kind == Field::Kind::Quoted, classify(field)});
    return row;
}

Sample takeSample(std::string_view text, const Dialect &dialect, size_t maxRows)
{
    constexpr size_t maxCells = 100'000;
    constexpr size_t leastRows = 8;
    Tokenizer tokenizer(memoryBytes(std::string(text))(0), dialect, {.bufferBytes = text.size() + 1});
    Sample rows;
    size_t cells = 0;
    for (Record record;
         rows.size() < maxRows && (cells < maxCells || rows.size() < leastRows) && tokenizer.next(record);)
        cells += rows.emplace_back(sampleOf(record)).width();
    return rows;
}

size_t usualWidth(RowSpan rows)
{
    std::map<size_t, size_t> counts;
    for (const SampleRow &row : rows)
        counts[row.width()] += row.isBlank() ? 0 : 1;
    size_t usual = 1;
    size_t most = 0;
    for (const SampleRow &row : rows) {
        if (row.width() > 1 && counts[row.width()] > most) {
            usual = row.width();
            most = counts[usual];
        }
    }
    return usual;
}

bool looksLikeSeveralRecords(std::string_view raw, char delimiter, size_t width)
{
    const auto leadOf = [&](std::string_view line) { return classify(line.substr(0, line.find(delimiter))).family(); };
    size_t lines = 0;
    for (size_t start = 0; start < raw.size(); ++lines) {
        const std::string_view line = raw.substr(start, raw.find('\n', start) - start);
        if (line.size() == raw.size() || static_cast<size_t>(std::ranges::count(line, delimiter)) + 1 != width ||
            leadOf(line) != leadOf(raw))
            return false;
        start += line.size() + 1;
    }
    return width > 1 && (leadOf(raw) > Family::Text || lines > 2);
}

bool isRuleLine(std::string_view line)
{
    size_t strokes = 0;
    bool isLong = false;
    for (size_t place = 0; place < line.size(); ++place) {
        // These two starts are those of the characters that draw boxes.
        const bool drawsBox = line.substr(place, 2) == "\xE2\x94" || line.substr(place, 2) == "\xE2\x95";
        if (!drawsBox && std::string_view(line.starts_with("***") ? "*- \t" : "-=+|:,; \t").find(line[place]) ==
                             std::string_view::npos)
            return false;
        strokes = drawsBox || line[place] == '-' || line[place] == '=' ||
                          (line[place] == ':' && line.find('|') != std::string_view::npos)
                      ? strokes + 1
                      : 0;
        isLong = isLong || strokes >= 3;
        place += drawsBox ? 2 : 0;
    }
    return isLong;
}

bool declaresFields(std::string_view line)
{
    return line.size() > 9 && line[0] == '#' && equalsIgnoringCase(line.substr(1, 6), "fields") &&
           (line[7] == ':' || line[7] == '\t');
}

} // namespace ingot
