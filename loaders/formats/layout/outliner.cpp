#include "loaders/formats/layout/outliner.h"

#include "loaders/base/tr.h"
#include "loaders/plan/options.h"

#include <QRegularExpression>

#include <ranges>

namespace ingot {
namespace {

constexpr qint64 outlinedStartBytes = 1 << 20;
constexpr size_t maxParts = 1000;
constexpr size_t maxRuns = 4'000'000;

Failure tooManyChanges(const QString &text)
{
    return Failure(error(text, {{Tr::tr("Read it as one plain table"), Option::Literal}}));
}

/// A sheet's rows, made as wide as each other, without the columns that only titles use.
Sample squared(RowSpan rows, size_t &margin)
{
    size_t end = 0;
    margin = std::numeric_limits<size_t>::max();
    const bool hasWideRows = std::ranges::any_of(rows, [](const SampleRow &row) { return row.filled() > 1; });
    for (const SampleRow &row : rows) {
        end = std::max(end, row.usedWidth());
        if (row.filled() > (hasWideRows ? 1 : 0))
            margin = std::min(margin, static_cast<size_t>(std::ranges::find_if_not(row.cells, &SampleCell::isEmpty) -
                                                          row.cells.begin()));
    }
    Sample square(rows.begin(), rows.end());
    for (SampleRow &row : square) {
        row.cells.resize(end);
        row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<ptrdiff_t>(margin));
    }
    return square;
}

/// The last title that is no `label: value`.
QString titleAmong(const std::vector<AsideLine> &lines)
{
    static const QRegularExpression words(R"(^\W*\p{L}[^:|]*:?$)");
    const auto isTitle = [](const AsideLine &line) {
        return line.role == LineRole::Title && line.text.size() <= 80 && line.text.contains(words);
    };
    const auto found = std::find_if(lines.rbegin(), lines.rend(), isTitle);
    return found == lines.rend() || found - lines.rbegin() > 3 ? QString() : found->text;
}

} // namespace

Outliner::Outliner(const Grid &grid, const Band &band, Lookahead &ahead, const ReadOptions &options, const Job &job)
    : m_grid(grid), m_ahead(ahead), m_options(options), m_job(job)
{
    m_roles->band = band;
    m_unmetChoices = options.otherLines;
    if (grid.mayHoldOtherTables)
        m_headerMark = headerMarkOf(ahead.from(grid.start, sampledLayoutRows));
}

void Outliner::addTo(Outline &outline, Extent extent)
{
    if (extent == Extent::Start)
        m_stopByte = m_grid.start.byteOffset + outlinedStartBytes;
    for (std::optional<Position> next = passChosenTitles(); next && (next = openTable(*next));) {
        next = follow(*next);
        closeTable();
        if (next)
            part().endByte = next->byteOffset;
    }
    if (m_options.endLine && !m_passedEndLine && !m_stoppedEarly && !m_parts.empty())
        m_parts.front().messages.push_back(
            warning(Tr::tr("The line %1, which ended the table, is not in this file. Check the last records.")
                        .arg(quotedValue(*m_options.endLine))));
    if (!m_unmetChoices.isEmpty() && !m_parts.empty() && m_roles->band.isWhole())
        m_parts.front().messages.push_back(warning(Tr::tr("No line of this file is %1, which was marked as no record. "
                                                          "Check that it does not land in another form.")
                                                       .arg(quotedValue(m_unmetChoices.front()))));
    outline.isComplete = !m_stoppedEarly;
    outline.lastLine = std::max(outline.lastLine, m_lastLine);
    std::ranges::move(m_parts, std::back_inserter(outline.parts));
}

std::optional<Position> Outliner::passChosenTitles()
{
    const qint64 titleLines = std::max<qint64>(m_options.skipLines.value_or(0), m_grid.titleLines);
    if (!m_options.headerLine && titleLines == 0)
        return m_grid.start;
    const auto reader = m_grid.read(m_grid.start, 0);
    for (Record line; reader->next(line);) {
        m_job.throwIfCancelled();
        const SampleRow row = sampleOf(line, m_roles->band);

        if (line.position.line > titleLines &&
            (!m_options.headerLine || namesHeader(*m_options.headerLine, keyOf(row))))
            return line.position;
        if (!row.isBlank())
            setAside(row, LineRole::Title);
    }
    return std::nullopt;
}

/// Returns where to look next, or nothing at the end of the grid.
std::optional<Position> Outliner::passTitles(const Position &from, RowSpan rows, size_t count)
{
    for (const SampleRow &row : rows.first(count)) {
        if (!row.isBlank())
            setAside(row, isRuleLine(row.raw)                      ? LineRole::Rule
                          : m_parts.empty() || count < rows.size() ? LineRole::Title
                                                                   : LineRole::Footer);
    }
    return count < rows.size() ? std::optional(count == 0 ? from : rows[count].position) : std::nullopt;
}

/// Finds the next table's header. Returns the position of its first row.
std::optional<Position> Outliner::openTable(Position from)
{
    m_table.reset();
    RowSpan rows = m_ahead.from(from, sampledLayoutRows);
    const bool isChosen = m_parts.empty() && (m_options.skipLines || m_options.headerLine);
    const auto isPreamble = [&](const SampleRow &row) { return row.isBlank() || (row.isComment() && !isChosen); };
    while (!m_ahead.sawEnd() && std::ranges::all_of(rows.first(rows.size() / 2), isPreamble) &&
           (rows.back().raw.starts_with("# ") || rows.back().isBlank() || !std::ranges::all_of(rows, isPreamble)) &&
           rows.size() >= 4) {
        m_job.throwIfCancelled();
        from = passTitles(from, rows, rows.size() / 2 - 1).value();
        rows = m_ahead.from(from, sampledLayoutRows);
    }
    if (std::ranges::all_of(rows, &SampleRow::isBlank))
        return std::nullopt;

    TableSpan span = m_headerMark ? TableSpan{0, rows.size(), true} : firstTableSpan(rows, m_grid);
    if (m_headerMark) {
        span.first = static_cast<size_t>(
            std::ranges::find(rows, *m_headerMark, [](const SampleRow &row) { return row.cell(1).text; }) -
            rows.begin());
        const auto isOfSection = [&](const SampleRow &row) {
            return row.cell(0).text == rows[span.first].cell(0).text && row.cell(1).text != m_headerMark;
        };
        span.end = static_cast<size_t>(
            std::find_if_not(rows.begin() + static_cast<ptrdiff_t>(span.first) + 1, rows.end(), isOfSection) -
            rows.begin());
    }
    if (isChosen || m_options.headerRows || m_options.isLiteral)
        span.firstRecord = 0;
    span.first = isChosen ? 0 : span.first;
    span.end = m_options.isLiteral ? rows.size() : span.end;
    HeaderHints hints{isChosen || span.startsWithHeader, span.startsWithHeader || (isChosen && m_options.headerLine),
                      std::nullopt, !m_options.privacy.isOn() && !m_options.isLiteral};
    if (m_headerMark || span.firstRecord > 0 ||
        (m_options.headerRows && (m_parts.empty() || m_grid.mayHoldOtherTables)))
        hints.rows = static_cast<size_t>(m_options.headerRows.value_or(1));
    rows = rows.first(span.end);
    size_t margin = 0;
    const Sample square = m_grid.isSheet ? squared(rows.subspan(span.first), margin) : Sample();
    TableStart start = findTableStart(m_grid.isSheet ? RowSpan(square) : rows.subspan(span.first), hints);
    start.headers.insert(start.headers.begin(), margin, std::nullopt);
    start.leastFields += margin;
    start.firstRow += span.first;
    start.firstRecordRow += span.first;
    if (start.headerRows == 0 && !hints.rows)
        adoptNamesAbove(rows, start);
    passTitles(from, rows, start.firstRow);
    m_lastTitleLine = span.firstRecord > 0 ? rows[span.firstRecord].position.line - 1 : 0;
    return enter(rows, std::move(start), hints);
}

/// Names that a comment gives, or that do not line up with their columns, are told apart by the spaces between them.
void Outliner::adoptNamesAbove(RowSpan rows, TableStart &start) const
{
    for (size_t row = start.firstRow; row-- > 0 && !m_grid.isSheet && !m_options.privacy.isOn();) {
        if (rows[row].isBlank() || isRuleLine(rows[row].raw))
            continue;
        const QStringList words = toQString(storableText(rows[row].raw)).remove(u'#').simplified().split(u' ');
        const auto isName = [](const QString &word) {
            return !classify(word.toStdString()).isTyped() && !word.endsWith(u':');
        };
        if (words.size() == std::ssize(start.headers) && words.size() > 2 && std::ranges::all_of(words, isName) &&
            (rows[row].isComment() || rows[row].flaw == Flaw::CrossesBreak)) {
            std::ranges::copy(words, start.headers.begin());
            start.firstRow = row;
            start.headerRows = 1;
            start.firstRecordRow = row + 1;
        }
        return;
    }
}

Position Outliner::enter(RowSpan rows, TableStart start, const HeaderHints &hints)
{
    Part fresh{.roles = m_roles,
               .orders = {{}},
               .leastFields = start.leastFields,
               .width = start.headers.size(),
               .emptyTail = start.emptyTail,
               .headerLine = rows[start.firstRow].position.line,
               .headerRows = static_cast<int>(start.headerRows),
               .messages = describeHeader(start, hints)};
    fresh.title = m_headerMark ? start.headers.front().value_or(QString()) : titleAmong(m_titles);
    if (m_headerMark && start.headers.size() > 2)
        std::ranges::copy(std::array{"section", "kind"}, start.headers.begin());
    // A sheet's columns that have neither a name nor a value are its margins, or only space the others out.
    const bool dropsGaps = m_grid.isSheet || !m_roles->band.isWhole();
    for (size_t field = 0; field < start.headers.size(); ++field) {
        const auto isUnused = [&](const SampleRow &row) {
            return row.cell(field).isEmpty() || (row.filled() == 1 && fresh.headers.empty() &&
                                                 field + 2 < start.headers.size() && start.headerRows > 0);
        };
        const bool isGap = dropsGaps && start.headers[field].value_or(QString()).isEmpty() &&
                           std::ranges::all_of(rows.subspan(start.firstRow), isUnused);
        if (isGap && (fresh.headers.empty() || !m_options.isLiteral) &&
            (field + 1 < start.headers.size() || !fresh.headers.empty()))
            continue;
        fresh.headers.push_back(start.headers[field]);
        fresh.orders.front().push_back(field);
    }
    m_table.emplace(m_grid, rows, start, fresh.orders.front());

    // Blocks with the same header are one table.
    const auto same = std::ranges::find_if(m_parts, [&](const Part &known) {
        return fresh.headerRows > 0 && !known.isCounted && known.headers == fresh.headers &&
               known.orders.front() == fresh.orders.front() && known.width == fresh.width &&
               (!m_headerMark || known.title == fresh.title);
    });
    m_current = static_cast<quint16>(same - m_parts.begin());
    const bool isNew = same == m_parts.end();
    if (m_parts.size() == maxParts && isNew)
        throw tooManyChanges(Tr::tr("The file seems to hold over %1 tables.").arg(formatCount(maxParts)));
    if (isNew)
        m_parts.emplace_back(std::move(fresh)).number = m_current;
    part().endByte = Part().endByte;
    std::ranges::move(std::exchange(m_titles, {}) |
                          std::views::take(mostLinesListed - std::min(mostLinesListed, part().asides.size())),
                      std::back_inserter(part().asides));
    m_order = 0;
    for (const SampleRow &row : rows.subspan(start.firstRow, start.headerRows)) {
        startRun(row.position, LineRole::Header);
        ++m_roles->filledLines;
    }
    if (isNew) {
        part().filledLinesToHeader = part().filledLinesToEnd = m_roles->filledLines;
        part().firstRecord = {-1};
    }
    m_firstLine = rows[start.firstRow].position.line;
    m_lastHeaderLine = start.headerRows > 0 ? rows[start.firstRecordRow - 1].position.line : m_firstLine - 1;
    m_setting = {};
    m_notes = {};
    m_recordsCounted = 0;
    m_totals = 0;
    m_followsTotal = false;
    m_oddRecords = 0;
    m_openUntilLine = 0;
    m_labels.clear();
    return rows[start.firstRow].position;
}

bool Outliner::isPlainRecord(const Record &line, std::span<const Field> fields) const
{
    if (isBlank(fields))
        return true;
    if ((m_setting.isSetOff() && m_oddRecords < manyOddRecords) || m_followsTotal || line.flaw == Flaw::CrossesBreak ||
        m_table->records == 0 || m_passedEndLine || !m_table->isOrdinary(fields))
        return false;
    return !m_options.namesLines() ||
           !isNamedBy(keyOf(sampleOf(line, m_roles->band)),
                      m_options.otherLines + QStringList{m_options.endLine.value_or(QString())});
}

/// Returns where the next table's titles start, if one follows.
std::optional<Position> Outliner::follow(const Position &from)
{
    const auto reader = m_grid.read(from, m_roles->band.isWhole() ? part().width + part().emptyTail : 0);

    Record line;
    while (reader->next(line)) {
        m_job.throwIfCancelled();
        const std::span<const Field> fields = m_roles->band.of(line.fields);
        m_lastLine = line.position.line + (line.spansLines ? std::ranges::count(line.raw, '\n') : 0);
        if (line.position.line <= m_lastHeaderLine)
            continue;
        if (part().firstRecord.byteOffset < 0)
            part().firstRecord = {line.position.byteOffset, line.position.line};
        if (isBlank(fields) && !statesEmptyValues(line, part().width)) {
            ++m_setting.blankRows;
            continue;
        }
        if (isPlainRecord(line, fields)) {
            addRecord(line, fields);
            m_stoppedEarly = line.position.byteOffset > m_stopByte && m_parts.size() == 1 && !m_leadingTotal;
            if (m_stoppedEarly)
                return std::nullopt;
            continue;
        }
        const SampleRow row = sampleOf(line, m_roles->band);
        const std::optional<LineRole> role = roleOf(row);
        if (!role)
            return line.position;
        if (role == LineRole::Record) {
            m_table->addOddRecord(row);
            ++m_oddRecords;
            addRecord(line, m_leadingTotal && m_leadingTotal->row.position.line == line.position.line
                                ? std::span<const Field>()
                                : fields);
        } else {
            setAside(row, *role);
            m_followsTotal = role == LineRole::Total;
            m_setting = {0, true, m_setting.followsWords || role != LineRole::Rule};
        }
    }
    if (part().firstRecord.byteOffset < 0)
        part().firstRecord = {line.position.byteOffset, line.position.line};
    return std::nullopt;
}

void Outliner::addRecord(const Record &line, std::span<const Field> fields)
{
    Part &table = part();
    if (m_setting.isSetOff())
        m_table->sums.startGroup();
    m_setting = {};
    m_followsTotal = table.isCounted = false;
    startRun(line.position, LineRole::Record);
    table.filledLinesToEnd = ++m_roles->filledLines;
    ++table.records;
    table.lastRecordLine = line.position.line;
    if (m_order == 0) {
        m_table->addRecord(fields);
    } else {
        std::vector<Field> ordered(table.width);
        for (size_t column = 0; column < table.orders.front().size(); ++column) {
            if (const size_t field = table.orders[m_order][column];
                field < fields.size() && table.orders.front()[column] < ordered.size())
                ordered[table.orders.front()[column]] = fields[field];
        }
        m_table->addRecord(ordered);
    }
    // A value outside the columns that were first seen gets a column of its own.
    const std::vector<size_t> &known = table.orders.front();
    const bool hasGaps =
        (m_grid.isSheet || !m_roles->band.isWhole()) && (fields.size() > known.size() || known.back() >= known.size());
    for (size_t field = 0; hasGaps && field < fields.size(); ++field) {
        if (!trimmed(fields[field].text).empty() && std::ranges::find(known, field) == known.end()) {
            table.headers.emplace_back();
            for (std::vector<size_t> &order : table.orders)
                order.push_back(field);
        }
    }
}

void Outliner::setAside(const SampleRow &row, LineRole role)
{
    startRun(row.position, role);
    ++m_roles->filledLines;
    m_lastLine = std::max(m_lastLine, row.position.line);
    const QString key = keyOf(row);
    std::vector<AsideLine> &lines = m_table ? part().asides : m_titles;
    if (!m_table && lines.size() == mostLinesListed)
        lines.erase(lines.begin() + mostLinesListed / 2);
    if (lines.size() < mostLinesListed)
        lines.push_back({row.position.line, role, key});
    if (!m_table && m_titleKeys.size() < 1000 &&
        std::ranges::count_if(key, [](QChar sign) { return sign.isLetter(); }) >= 4)
        m_titleKeys += generalKey(key);
}

void Outliner::startRun(const Position &position, LineRole role, bool isOwn)
{
    std::vector<Run> &runs = m_roles->runs;
    if (!runs.empty() && runs.back().start.byteOffset == position.byteOffset)
        return;
    const quint16 owner = m_table ? m_current : std::numeric_limits<quint16>::max();
    if (!std::exchange(m_needsOwnRun, isOwn) && !isOwn && !runs.empty() && runs.back().role == role &&
        runs.back().part == owner && runs.back().order == m_order)
        return;
    if (runs.size() == maxRuns)
        throw tooManyChanges(
            Tr::tr("Other lines interrupt the file's records over %1 times.").arg(formatCount(maxRuns / 2)));
    runs.push_back({position, role, owner, m_order});
}

} // namespace ingot
