#include "loaders/scan/scanner.h"

#include "loaders/base/parallel.h"
#include "loaders/formats/text/text_sample.h"

#include <ranges>

namespace ingot {

namespace {

constexpr qint64 indexStepBytes = 256 << 10;
constexpr size_t mostGapsNoted = 16;
constexpr qint64 mostMalformedKept = 100;

size_t pieceCountFor(const Scan &scan)
{
    constexpr qint64 pieceBytes = 2 << 20;
    if (const int forced = forcedConnections(); forced > 0)
        return static_cast<size_t>(forced);
    // Each piece sets up its own tallies, so there are only enough of them to even out the cores' work.
    const size_t perCore = scan.layout().headers.size() > 100 ? 1 : 4;
    const auto most = static_cast<qint64>(coreCount() == 1 ? 1 : std::min<size_t>(coreCount() * perCore, 64));
    return static_cast<size_t>(std::clamp<qint64>(scan.stamp.size / pieceBytes, 1, most));
}

} // namespace

struct Scanner::Piece {
    Piece(const Scan &whole, Job &job)
        : scan{.options = whole.options, .source = whole.source, .stamp = whole.stamp}, scanner(scan, job)
    {
    }

    Scan scan;
    Scanner scanner;
};

void Scanner::run(qint64 maxRecords)
{
    const std::vector<qint64> starts = maxRecords == allRecords
                                           ? m_scan.source->likelyRecordStarts(m_scan.stamp.size, pieceCountFor(m_scan))
                                           : std::vector<qint64>();
    if (starts.empty())
        read(m_scan.layout().firstRecord, maxRecords, allRecords);
    else
        readInPieces(starts);
    m_scan.census.finish();
    m_scan.complete = m_scan.records < maxRecords;
}

void Scanner::read(const Position &from, qint64 maxRecords, qint64 endByte)
{
    const SourceLayout &layout = m_scan.layout();
    m_scan.columns.assign(layout.headers.size(), {});
    m_memos.resize(layout.headers.size());
    // Under a mask, the raw text may be one word for every record.
    m_scan.census = Census(layout.headers.size(), m_scan.stamp.size, !m_scan.options.privacy.isOn());
    m_scan.index = {from};
    const auto reader = m_scan.source->read(from);
    Record record;
    while (m_scan.records < maxRecords && reader->next(record)) {
        if (record.position.line != m_nextLine)
            noteGap(record.position, reader->blankRows());
        if (record.position.byteOffset >= endByte) {
            m_following = record.position;
            break;
        }
        ++m_scan.records;
        if (record.position.byteOffset - m_scan.index.back().byteOffset >= indexStepBytes && !record.raw.empty())
            addToIndex(record.position);
        m_nextLine = record.position.line + 1;
        if (record.spansLines && !m_scan.joinedByQuotes &&
            looksLikeSeveralRecords(record.raw, layout.dialect.delimiter, record.fields.size()))
            m_scan.joinedByQuotes = record.position;
        m_scan.mayRepeatHeader |= record.mayBeHeader;
        if (record.isExcluded)
            ++m_scan.excluded;
        else if (record.flaw == Flaw::None || record.flaw == Flaw::RepeatedKey)
            profile(record);
        if (record.flaw != Flaw::None)
            tallyFlaw(record);
    }
    m_scan.blankRows = reader->blankRows();
    m_memos = std::vector<ShapeMemo>();
}

void Scanner::readInPieces(const std::vector<qint64> &starts)
{
    const auto endOf = [&](size_t piece) { return piece + 1 < starts.size() ? starts[piece + 1] : allRecords; };
    std::vector<std::unique_ptr<Piece>> pieces(starts.size());
    forEachOnCores(starts.size() + 1, [&](size_t item) {
        if (item == 0) {
            read(m_scan.layout().firstRecord, allRecords, starts.front());
            return;
        }
        auto piece = std::make_unique<Piece>(m_scan, m_job);
        if (succeeds([&] { piece->scanner.read({starts[item - 1]}, allRecords, endOf(item - 1)); }))
            pieces[item - 1] = std::move(piece);
    });
    for (size_t index = 0; index < pieces.size() && m_following; ++index) {
        // A piece may have started at a line end within quotes. It is then read again from where the one before ended.
        std::unique_ptr<Piece> piece = std::move(pieces[index]);
        if (!piece || !piece->scanner.m_first || piece->scanner.m_first->byteOffset != m_following->byteOffset) {
            piece = std::make_unique<Piece>(m_scan, m_job);
            piece->scanner.read(*m_following, allRecords, endOf(index));
        }
        append(piece->scanner);
    }
}

void Scanner::append(const Scanner &later)
{
    const Scan &piece = later.m_scan;
    const Position start = m_following.value();
    const Position first = later.m_first.value();
    const auto placed = [&](const Position &position) {
        return Position{position.byteOffset, position.line - first.line + start.line,
                        position.row - first.row + start.row};
    };
    m_following = later.m_following ? std::optional(placed(*later.m_following)) : std::nullopt;
    m_scan.records += piece.records;
    m_scan.excluded += piece.excluded;
    m_scan.blankRows += piece.blankRows - later.m_blankRowsBeforeFirst;
    if (piece.records > 0 && start.row > m_scan.index.back().row)
        m_scan.index.push_back(start);
    std::ranges::transform(piece.index | std::views::drop(1), std::back_inserter(m_scan.index), placed);
    std::ranges::transform(piece.afterGaps | std::views::take(mostGapsNoted - m_scan.afterGaps.size()),
                           std::back_inserter(m_scan.afterGaps), placed);
    if (piece.joinedByQuotes && !m_scan.joinedByQuotes)
        m_scan.joinedByQuotes = placed(*piece.joinedByQuotes);
    m_scan.mayRepeatHeader |= piece.mayRepeatHeader;
    m_scan.census.add(piece.census);
    for (size_t column = 0; column < piece.columns.size(); ++column) {
        for (ClassTally tally : piece.columns[column].tallies) {
            tally.position = placed(tally.position);
            m_scan.columns[column].add(std::move(tally));
        }
        for (const std::string &sample : piece.columns[column].samples)
            m_scan.columns[column].addSample({sample});
    }
    for (const auto &[flaw, tally] : piece.flaws) {
        const auto [ours, isNew] = m_scan.flaws.try_emplace(flaw, tally);
        ours->second.first = isNew ? placed(tally.first) : ours->second.first;
        ours->second.count += isNew ? 0 : tally.count;
    }
    if (evidence.malformedRecords < mostMalformedKept)
        evidence.malformedText += later.evidence.malformedText;
    evidence.malformedRecords += later.evidence.malformedRecords;
    evidence.enclosedValues += later.evidence.enclosedValues;
    evidence.unstorableRecords += later.evidence.unstorableRecords;
}

void Scanner::addToIndex(const Position &position)
{
    m_job.throwIfCancelled();
    m_job.advance(position.byteOffset - m_scan.index.back().byteOffset, position.row - m_scan.index.back().row);
    m_scan.index.push_back(position);
}

void Scanner::noteGap(const Position &position, qint64 blankRows)
{
    if (!m_first)
        std::tie(m_first, m_blankRowsBeforeFirst) = std::pair(position, blankRows);
    else if (blankRows > m_scan.blankRows && m_scan.afterGaps.size() < mostGapsNoted)
        m_scan.afterGaps.push_back(position);
    m_scan.blankRows = blankRows;
}

void Scanner::profile(const Record &record)
{
    qint64 enclosed = 0;
    ColumnProfile *profile = m_scan.columns.data();
    ShapeMemo *memo = m_memos.data();
    for (const std::string_view around = record.raw; const Field &field : record.fields) {
        (memo++)->add(*profile++, field, record.position, around);
        enclosed += field.kind == Field::Kind::Quoted ? 1 : 0;
    }
    evidence.enclosedValues += enclosed;
    m_scan.census.add(record);
    if (m_scan.records % 4096 == 100)
        m_scan.census.passOverMeasurements(m_scan.columns);
    if (m_scan.records <= 200) {
        for (size_t column = 0; column < record.fields.size(); ++column)
            m_scan.columns[column].addSample(record.fields[column]);
    }
}

void Scanner::tallyFlaw(const Record &record)
{
    constexpr size_t keptBytes = 16 << 10;
    FlawTally &tally = m_scan.flaws[record.flaw];
    if (tally.count++ == 0) {
        tally.first = record.position;
        tally.raw = record.raw.substr(0, keptBytes);
        for (const Field &field : record.fields)
            tally.fields.emplace_back(field.text.substr(0, keptBytes));
    }
    if (record.flaw == Flaw::UnstorableByte)
        ++evidence.unstorableRecords;
    else if (++evidence.malformedRecords <= mostMalformedKept && record.raw.size() < keptBytes)
        evidence.malformedText.append(record.raw) += '\n';
}

} // namespace ingot
