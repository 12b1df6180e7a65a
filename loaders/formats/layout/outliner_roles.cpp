#include "loaders/formats/layout/outliner.h"

#include "loaders/base/tr.h"

#include <bit>
#include <ranges>

// How the outliner judges a line within a table that is not plainly a record.

namespace ingot {
namespace {

constexpr size_t notesLookedAt = 300;
/// More rows of values than this are records of some kind, however odd.
constexpr int mostValuesInNotes = 25;
constexpr size_t mostOrders = 1000;
constexpr size_t mostOpenLabels = 32;

/// Where the titles of a next table would start, if this row changes that.
std::optional<qint64> startOfTitles(const SampleRow &row, bool isSum, const OpenTable::Setting &setting)
{
    if (isSum || statedCountIn(row))
        return row.position.line + 1;
    return setting.blankRows > 0 ? std::optional(row.position.line) : std::nullopt;
}

} // namespace

std::optional<LineRole> Outliner::chosenRole(const SampleRow &row)
{
    if (!m_options.namesLines())
        return std::nullopt;
    const QString key = keyOf(row);
    m_passedEndLine = m_passedEndLine || (m_options.endLine && isNamedBy(key, {*m_options.endLine}));
    m_unmetChoices.removeIf([&](const QString &name) { return isNamedBy(key, {name}); });
    if (isNamedBy(key, m_options.recordLines))
        return LineRole::Record;
    if (!m_passedEndLine && !isNamedBy(key, m_options.otherLines))
        return std::nullopt;
    const RunningSums::Trial trial = m_table->sums.tryAsTotal(row);
    const bool isSum = trial.matches() > 0 || (!m_passedEndLine && m_table->totalWording(row) != TotalWording::None);
    if (isSum)
        takeTotal(row, trial);
    return isSum ? LineRole::Total : LineRole::Footer;
}

/// For the lines that only arrange a table: rules, headers and comments.
std::optional<LineRole> Outliner::structuralRole(const SampleRow &row)
{
    if (isRuleLine(row.raw) && (m_grid.isRuled || (!m_options.isLiteral && m_table->mayBeNote(row, {1})) ||
                                (m_table->records == 0 && part().width > 1)))
        return LineRole::Rule;
    if (std::optional<std::vector<size_t>> places = m_table->orderOfHeader(row)) {
        std::vector<size_t> order = part().orders.front();
        for (size_t &field : order)
            field = field < places->size() ? (*places)[field] : field;
        std::vector<std::vector<size_t>> &orders = part().orders;
        const auto known = static_cast<quint16>(std::ranges::find(orders, order) - orders.begin());
        if (known == mostOrders)
            throw Failure(Tr::tr("The header comes in over %1 orders. Split the file.").arg(formatCount(mostOrders)));
        if (known == orders.size())
            orders.push_back(std::move(order));
        return std::exchange(m_order, known) == known && m_options.isLiteral ? std::nullopt
                                                                             : std::optional(LineRole::Header);
    }
    if (m_options.isLiteral)
        return std::nullopt;
    if (m_setting.followsOtherLine && part().headerRows > 1 && m_table->repeatsHeaderRow(row))
        return LineRole::Header;
    const bool isComment = row.isComment() && part().width > 1 && !row.cell(0).valueClass.isTyped() &&
                           row.cell(0).valueClass.isValue() && row.width() != part().width &&
                           (m_table->signsOfNote(row) & OpenTable::Labelled) != 0;
    const bool isPageHeading =
        row.raw.starts_with('\f') || (m_titleKeys.contains(generalKey(keyOf(row))) && !statedCountIn(row));
    const bool precedesRecords = m_table->records == 0 && (m_table->numbersColumns(row) || m_table->standsOutside(row));
    if (!m_options.keepNotes && (isComment || precedesRecords || (isPageHeading && m_table->mayBeNote(row, {1}))))
        return LineRole::Title;
    return std::nullopt;
}

bool Outliner::mayEndAt(const SampleRow &row) const
{
    return row.position.line > m_firstLine && !m_options.isLiteral && !m_options.endLine;
}

/// Whether the row starts another table, as far as that shows without a look at the rows below it.
bool Outliner::startsKnownTable(const SampleRow &row)
{
    // Comments below a gap may be the titles of the next table.
    if (row.isComment() && m_setting.blankRows > 0 && row.position.line >= m_notes.endLine &&
        m_oddRecords < manyOddRecords)
        m_notes = notesFrom(row);
    return row.position.line >= m_notes.nextTableLine || marksHeader(row) ||
           (part().isCounted && m_table->orderOfHeader(row));
}

bool Outliner::sumsUp(const SampleRow &row)
{
    // Among footers, `Total profit: 12` need not be about any column.
    const bool isAmongFooters = row.position.line < m_notes.endLine && m_notes.role == LineRole::Footer &&
                                m_table->totalWording(row) == TotalWording::Mentions &&
                                m_table->sums.tryAsTotal(row).matches() == 0;
    return (!isAmongFooters && isTotal(row)) || takeCounts(row);
}

std::optional<LineRole> Outliner::roleOf(const SampleRow &row)
{
    if (const std::optional<LineRole> chosen = chosenRole(row))
        return chosen;
    if (row.position.line <= m_lastTitleLine && !m_options.keepNotes)
        return LineRole::Title;
    if (mayEndAt(row) && startsKnownTable(row))
        return std::nullopt;
    if (const std::optional<LineRole> role = structuralRole(row))
        return role;
    if (m_options.isLiteral)
        return LineRole::Record;
    if (!m_options.keepNotes && sumsUp(row))
        return LineRole::Total;
    if (row.position.line >= m_notes.endLine) {
        const bool isUsuallyOdd = m_oddRecords >= manyOddRecords && m_table->goesOnWith(row, m_setting);
        if (mayEndAt(row) && !m_headerMark && !isUsuallyOdd &&
            m_table->endsAt(m_ahead.from(row.position, 100), 0, m_setting))
            return std::nullopt;
        if (!m_table->mayBeNote(row, m_setting)) {
            doubtSummary(row);
            return LineRole::Record;
        }
        m_notes = notesFrom(row);
        if (mayEndAt(row) && row.position.line >= m_notes.nextTableLine)
            return std::nullopt;
    }
    return m_options.keepNotes ? LineRole::Record : roleAmongNotes(row);
}

LineRole Outliner::roleAmongNotes(const SampleRow &row)
{
    if (m_notes.role != LineRole::Record) {
        for (const SampleCell &cell : row.cells) {
            if (const std::optional<RunningSums::Figure> sum = m_table->sums.findSum(cell))
                addControl({row.position.line, nameOfField(sum->column), sum->stated, sum->found});
        }
        return m_notes.role;
    }
    const bool standsOut =
        m_setting.isSetOff() || (m_table->records == 0 && (m_table->signsOfNote(row) & ~OpenTable::Ragged) != 0);
    if (standsOut && m_table->isLabel(row) && row.position.line > m_firstLine)
        return LineRole::Title;
    if (row.filled() == 1 && m_labels.size() < mostOpenLabels) {
        m_table->sums.startGroup();
        startRun(row.position, LineRole::Record, true);
        m_labels.push_back({row, m_roles->runs.size() - 1});
    }
    if (m_notes.close && m_setting.isSetOff())
        doubt(row, Tr::tr("Line %1 may be a footer: %2. It lands as a record."));
    else
        doubtSummary(row);
    return LineRole::Record;
}

/// Follows the rows that may be notes, to see what comes after them. `skipped` rows are not judged.
Outliner::NotesSeen Outliner::lookAtNotes(const SampleRow &row, size_t skipped)
{
    const RowSpan rows = m_ahead.from(row.position, notesLookedAt);
    NotesSeen seen{.endLine = rows.back().position.line + 1};
    OpenTable::Setting setting = skipped > 0 ? OpenTable::Setting{0, true} : m_setting;
    qint64 paragraph = row.position.line;
    const auto startsOtherTable = [&](size_t index) {
        return index > 0 && !m_headerMark && m_table->endsAt(rows, index, setting);
    };
    for (size_t index = skipped; index < rows.size(); ++index) {
        const SampleRow &next = rows[index];
        setting.blankRows += static_cast<int>(next.isBlank());
        if (next.isBlank() || isRuleLine(next.raw))
            continue;
        const bool isHeader = index > 0 && (m_table->orderOfHeader(next) || marksHeader(next));
        if (!isHeader && startsOtherTable(index))
            seen.nextTableLine = std::min(paragraph, next.position.line);
        const bool isSum = m_table->totalWording(next) != TotalWording::None && m_table->lacksIdentity(next);
        seen.endInHeader = isHeader || seen.nextTableLine;
        seen.endInRecord = !seen.endInHeader && !isSum && !m_table->mayBeNote(next, setting);
        if (seen.endInHeader || seen.endInRecord) {
            std::tie(seen.endLine, seen.endTheLook) = std::pair(next.position.line, false);
            break;
        }
        paragraph = startOfTitles(next, isSum, setting).value_or(paragraph);
        const unsigned signs = m_table->signsOfNote(next);
        if (index > 0 && !seen.nextChance && (setting.blankRows > 0 || (signs & ~seen.signs) != 0))
            seen.nextChance = next.position.line;
        seen.signs |= index == 0 || m_setting.isSetOff() ? signs : 0;
        seen.rowsWithValues += static_cast<int>(next.hasTypedCell() && !isSum);
        setting = {0, true, true};
    }
    return seen;
}

Outliner::Notes Outliner::notesFrom(const SampleRow &row, size_t skipped)
{
    const NotesSeen seen = lookAtNotes(row, skipped);
    const bool isSetOff = m_setting.isSetOff();
    const bool isLone = row.filled() == 1;
    Notes notes{.endLine = seen.endLine, .nextTableLine = seen.nextTableLine.value_or(Notes().nextTableLine)};
    notes.close = !seen.endInRecord && (seen.rowsWithValues <= mostValuesInNotes || seen.endInHeader) &&
                  (!seen.endTheLook || m_ahead.sawEnd() || (seen.signs != 0 && isSetOff));
    const std::array furtherSigns{isSetOff, m_table->standsOutside(row), m_table->standsOutside(row) && seen.endTheLook,
                                  seen.endInHeader && (isSetOff || isLone),
                                  m_followsTotal && isLone && seen.endTheLook};
    if (notes.close && std::popcount(seen.signs) + std::ranges::count(furtherSigns, true) >= 2) {
        notes.role = seen.endInHeader && !seen.nextTableLine ? LineRole::Title : LineRole::Footer;
        return notes;
    }
    // The first is a record after all, but notes may still start further down.
    notes.endLine = notes.close ? seen.nextChance.value_or(seen.endLine) : seen.endLine;
    notes.nextTableLine = std::max(notes.nextTableLine, row.position.line + 1);
    return notes;
}

} // namespace ingot
