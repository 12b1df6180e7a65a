#include "loaders/formats/layout/corrections.h"

#include "loaders/base/tr.h"
#include "loaders/formats/layout/running_sums.h"

namespace ingot {
namespace {

constexpr qint64 mostLinesMarked = 1000;

/// The lines that are not blank, each with only its cells in the band.
Sample rowsOf(const std::vector<ShownLine> &lines, const Band &band)
{
    Sample rows;
    for (const ShownLine &line : lines) {
        SampleRow row = line.row;
        row.cells.resize(std::min(row.width(), band.end));
        row.cells.erase(row.cells.begin(),
                        row.cells.begin() + static_cast<ptrdiff_t>(std::min(band.first, row.width())));
        if (!row.isBlank())
            rows.push_back(std::move(row));
    }
    return rows;
}

class Corrector
{
public:
    Corrector(ReadOptions &options, const Report &report, const Part &part, std::span<const Position> known)
        : m_options(options), m_report(report), m_part(part), m_known(known), m_band(part.roles->band)
    {
    }

    void markTable(const Marking &marking)
    {
        m_options = uncorrected(m_options);
        m_options.columns = marking.columns;
        m_band = marking.columns ? Band{marking.columns->first, marking.columns->second + 1} : Band();
        const SampleRow header = markHeader(marking);
        const Sample below = rows(marking.lastLine + 1, mostLinesMarked);
        if (!below.empty())
            m_options.endLine = lastingKey(below.front(), header.filled());
        // An end that is worded like one of the records would cut the table short.
        for (const SampleRow &record :
             rows(header.position.line + 1, std::min(marking.lastLine - header.position.line, mostLinesMarked))) {
            if (m_options.endLine && isNamedBy(keyOf(record), {*m_options.endLine}))
                m_options.endLine = keyOf(below.front());
        }
    }

    SampleRow markHeader(const Marking &marking)
    {
        const Sample marked =
            rows(marking.firstLine, std::min(marking.lastLine - marking.firstLine + 1, mostLinesMarked));
        if (marked.empty())
            throw Failure(Tr::tr("The marked lines are blank."));
        const SampleRow &header = marked.front();
        m_options.headerLine = keyOf(header);
        m_options.headerRows =
            marking.kind == Marking::Kind::Header && marked.size() > 1
                ? std::optional(static_cast<int>(marked.back().position.line - header.position.line + 1))
                : std::nullopt;
        m_options.skipLines.reset();
        for (const SampleRow &above : rows(1, std::min<qint64>(header.position.line - 1, 100'000))) {
            if (namesHeader(*m_options.headerLine, keyOf(above)))
                m_options.skipLines = static_cast<int>(above.position.line);
        }
        return header;
    }

    void markLines(const Marking &marking)
    {
        if (marking.lastLine - marking.firstLine >= mostLinesMarked)
            throw Failure(Tr::tr("At most %1 lines can be marked one by one. Mark the table instead.")
                              .arg(formatCount(mostLinesMarked)));
        const bool asRecords = marking.kind == Marking::Kind::Record;
        QStringList &chosen = asRecords ? m_options.recordLines : m_options.otherLines;
        for (const SampleRow &row : rows(marking.firstLine, marking.lastLine - marking.firstLine + 1)) {
            (asRecords ? m_options.otherLines : m_options.recordLines).removeIf([&](const QString &name) {
                return isNamedBy(keyOf(row), {name});
            });
            const qint64 line = row.position.line;
            if (asRecords && line < m_part.headerLine + m_part.headerRows) {
                // Records start below the header, so this one can only mean that there is none.
                m_options.headerLine.reset();
                m_options.skipLines = static_cast<int>(line - 1);
                m_options.headerRows = 0;
                return;
            }
            if (!asRecords && line == m_part.headerLine && m_part.headerRows > 0)
                throw Failure(Tr::tr("That line is the header. Mark the right one as the header instead."));
            chosen += lastingKey(row, m_part.headers.size());
        }
        chosen.removeDuplicates();
    }

private:
    Sample rows(qint64 firstLine, qint64 count) const
    {

        return rowsOf(linesOf(m_report, m_part, m_known, firstLine, count), m_band);
    }

    ReadOptions &m_options;
    const Report &m_report;
    const Part &m_part;
    std::span<const Position> m_known;
    Band m_band;
};

} // namespace

QString lastingKey(const SampleRow &row, size_t width)
{
    const auto saysTotal = [](const SampleCell &cell) { return totalWordingOf(cell.text) != TotalWording::None; };
    const QString general = generalKey(keyOf(row));
    const bool hasWords = std::ranges::count_if(general, [](QChar sign) { return sign.isLetter(); }) >= 3;
    return hasWords && (row.filled() < width || std::ranges::any_of(row.cells, saysTotal)) ? general : keyOf(row);
}

ReadOptions corrected(ReadOptions options, const Report &report, const Part &part, std::span<const Position> known,
                      const Marking &marking)
{
    Corrector corrector(options, report, part, known);
    const Band &band = part.roles->band;
    if (marking.kind == Marking::Kind::Table) {
        corrector.markTable(marking);
    } else if (marking.kind == Marking::Kind::Header) {
        // A table that stands beside another keeps its columns.
        if (!band.isWhole())
            options.columns = std::pair(band.first, std::min(band.end, band.first + part.width + part.emptyTail) - 1);
        corrector.markHeader(marking);
    } else {
        corrector.markLines(marking);
    }
    return options;
}

ReadOptions uncorrected(ReadOptions options)
{
    options.skipLines = options.headerRows = std::nullopt;
    options.headerLine = options.endLine = std::nullopt;
    options.recordLines = options.otherLines = QStringList();
    options.columns.reset();
    options.skipLastRecords = 0;
    options.keepNotes = options.isLiteral = false;
    return options;
}

} // namespace ingot
