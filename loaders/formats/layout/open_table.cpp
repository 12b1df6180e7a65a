#include "loaders/formats/layout/open_table.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace ingot {
namespace {

Habits habitsOfRecords(RowSpan rows, const TableStart &start, size_t width, bool isSheet)
{
    std::vector<const SampleRow *> body = bodyFrom(rows, start.firstRecordRow, isSheet);
    const auto isTotal = [](const SampleRow *row) {
        return std::ranges::any_of(
            row->cells, [](const SampleCell &cell) { return totalWordingOf(cell.text) != TotalWording::None; });
    };
    if (!std::ranges::all_of(body, isTotal))
        std::erase_if(body, isTotal);
    return {body, width};
}

std::vector<size_t> summedFields(const Habits &habits)
{
    std::vector<size_t> fields;
    for (size_t field = 0; field < habits.width(); ++field) {
        if (habits[field].family == Family::Number || habits[field].family == Family::Empty)
            fields.push_back(field);
    }
    return fields;
}

bool startsLikeValue(std::string_view text)
{
    text = trimmed(text);
    return text.empty() || isDigit(text.front()) ||
           (text.size() > 1 && !isAsciiLetter(text.front()) && isDigit(text[1]));
}

} // namespace

std::string comparableName(std::string_view text)
{
    if (text.starts_with(utf8ByteOrderMark))
        text = text.substr(3, 1) == "\"" ? text.substr(4, text.size() - 5) : text.substr(3);
    return QByteArray::fromStdString(std::string(text)).trimmed().toLower().toStdString();
}

OpenTable::OpenTable(const Grid &grid, RowSpan rows, const TableStart &start, const std::vector<size_t> &fields)
    : OpenTable(grid, rows.subspan(start.firstRow, start.headerRows),
                habitsOfRecords(rows, start, fields.back() + 1, grid.isSheet), fields)
{
    m_emptyTail = start.emptyTail;
    m_leastFields = start.leastFields;
}

OpenTable::OpenTable(const Grid &grid, RowSpan header, Habits habits, const std::vector<size_t> &fields)
    : sums(summedFields(habits)), m_grid(grid), m_habits(std::move(habits)), m_width(m_habits.width()),
      m_firstField(fields.front()), m_hasOneColumn(fields.size() == 1)
{
    size_t mostFilled = 0;
    for (const size_t field : fields)
        mostFilled = std::max(mostFilled, m_habits[field].filled);
    for (const size_t field : fields) {
        const ColumnHabit &habit = m_habits[field];
        const bool names = habit.family == Family::Text || habit.family == Family::Temporal ||
                           (field == m_firstField && !habit.fractions);
        if (names && habit.filled * 2 > mostFilled)
            m_identity.push_back(field);
        if (!habit.isTyped() && m_labels.size() < 4)
            m_labels.push_back(field);
        if (habit.isTyped() && (!m_probe || habit.filled > m_habits[*m_probe].filled))
            m_probe = field;
    }
    if (header.empty() || fields.size() == 1)
        return;
    for (const SampleRow &row : header)
        m_headerKeys += keyOf(row);
    m_headerCase = letterCaseOf(header.back());
    for (size_t field = 0; field < m_width; ++field)
        m_names.push_back(comparableName(header.front().cell(field).text));
}

bool OpenTable::isOrdinary(std::span<const Field> line) const
{
    const auto textAt = [&](size_t field) {
        return field < line.size() ? trimmed(line[field].text) : std::string_view();
    };
    if (m_grid.isSheet ? line.size() > m_width : line.size() < m_leastFields || line.size() > m_width + m_emptyTail)
        return false;
    const std::string_view first = textAt(m_firstField);
    const bool mayCountRows =
        m_grid.isRuled && (first.starts_with('(') || first.find(" row") != std::string_view::npos);
    if (mayCountRows || first.starts_with('#') || first.ends_with(':') || first.starts_with("--") ||
        first.starts_with("==") || first.starts_with('\f') || (m_probe && !startsLikeValue(textAt(*m_probe))))
        return false;
    const auto isThere = [&](size_t field) {
        return !textAt(field).empty() && (!m_habits[field].isTyped() || startsLikeValue(textAt(field)));
    };
    const auto saysTotal = [&](size_t field) { return totalWordingOf(textAt(field)) != TotalWording::None; };
    const auto isFirstName = [&](const std::string &name) { return !name.empty() && equalsIgnoringCase(first, name); };
    const bool isLone = !m_hasOneColumn && std::ranges::all_of(line | std::views::drop(m_firstField + 1),
                                                               [](const Field &field) { return field.text.empty(); });
    return !isLone && !equalsIgnoringCase(first, "all") && !(first.empty() && m_identity.empty()) &&
           std::ranges::all_of(m_identity, isThere) && std::ranges::none_of(m_labels, saysTotal) &&
           !first.starts_with(utf8ByteOrderMark) && std::ranges::none_of(m_names, isFirstName);
}

void OpenTable::addRecord(std::span<const Field> line)
{
    ++records;
    sums.add(line);
}

void OpenTable::addOddRecord(const SampleRow &row)
{
    // A lone label heads a group, and says nothing about the records in it.
    if (row.filled() > 1 && !isRagged(row) && totalWording(row) == TotalWording::None)
        std::erase_if(m_identity, [&](size_t field) { return row.cell(field).isEmpty(); });
}

std::optional<std::vector<size_t>> OpenTable::orderOfHeader(const SampleRow &row) const
{
    if (m_names.empty() || row.usedWidth() > m_width)
        return std::nullopt;
    std::multimap<std::string, size_t> fields;
    for (size_t field = 0; field < m_width; ++field)
        fields.emplace(comparableName(row.cell(field).text), field);
    std::vector<size_t> order;
    for (const std::string &name : m_names) {
        const auto found = fields.lower_bound(name);
        if (found == fields.end() || found->first != name)
            return std::nullopt;
        order.push_back(found->second);
        fields.erase(found);
    }
    // Names of one letter could be a record's values by chance.
    const bool areLetters = std::ranges::all_of(m_names, [](const std::string &name) { return name.size() <= 1; });
    return areLetters && m_habits.typedColumns() == 0 ? std::nullopt : std::optional(order);
}

bool OpenTable::isRagged(const SampleRow &row) const
{
    return row.flaw == Flaw::CrossesBreak ||
           (!m_grid.isSheet && (row.width() < m_leastFields || row.usedWidth() > m_width));
}

/// Whether the row's words are all different, and written as those of this table's header are.
bool OpenTable::isLikeHeader(const SampleRow &row, const Habits &below) const
{
    std::set<std::string_view> names;
    for (size_t field = 0; field < row.width(); ++field) {
        const SampleCell &cell = row.cells[field];
        if (cell.isEmpty())
            continue;
        const bool isLowerWord = letterCaseOf(cell) == LetterCase::Lower && m_headerCase != LetterCase::Lower;
        if (!names.insert(cell.text).second || m_habits[field].texts.contains(cell.text) ||
            below[field].texts.contains(cell.text) || (below[field].isTyped() && isLowerWord))
            return false;
    }
    return m_headerCase != LetterCase::None && letterCaseOf(row) == m_headerCase;
}

/// Whether rows with those habits could be further records of this table.
bool OpenTable::continuesInto(const Habits &below) const
{
    for (size_t field = 0; field < std::max(m_width, below.width()); ++field) {
        const bool areBothUsed = m_habits[field].family != Family::Empty && below[field].family != Family::Empty;
        if ((areBothUsed && m_habits[field].family != below[field].family) ||
            (field >= m_width && below[field].filled > 0))
            return false;
    }
    return below.usedColumns() >= m_habits.usedColumns() || m_habits.usedColumns() == 0;
}

bool OpenTable::endsAt(RowSpan rows, size_t row, const Setting &setting) const
{
    const SampleRow &header = rows[row];
    if (m_hasOneColumn && !m_grid.isRuled && !setting.isSetOff())
        return false;
    const std::optional<Habits> below = habitsUnderHeader(rows, row, m_grid);
    if (header.declaresNames)
        return true;
    if (m_grid.isRuled)
        return below && setting.isSetOff() && !header.hasTypedCell() &&
               (setting.blankRows > 0 || setting.followsWords || isRagged(header) || m_habits.typedColumns() > 0);
    const std::vector<const SampleRow *> body = bodyFrom(rows, row + 1, m_grid.isSheet);
    const auto hasItsWidth = [&](const SampleRow *record) { return record->width() == header.width(); };
    const bool changesWidth = !m_grid.isSheet && isRagged(header) && !body.empty() && isRagged(*body.front());
    if (!below) {
        // A table of words has no types to show its header by.
        const bool isWords =
            !header.hasTypedCell() && header.filled() >= 2 && header.filled() == header.usedWidth() - m_firstField &&
            !header.isComment() && !body.empty() && body.front() == &header + 1 &&
            body.front()->filled() == header.filled() && isLikeHeader(header, Habits(body, header.width()));
        return isWords && setting.isSetOff() &&
               (changesWidth ? std::ranges::all_of(body | std::views::take(2), hasItsWidth)
                             : body.size() > 1 && m_habits.clashingCells(header) > 0 &&
                                   m_habits.clashingCells(*body.front()) > 0);
    }
    if (changesWidth)
        return setting.isSetOff() || hasItsWidth(body.front());
    const bool sharesName = std::ranges::any_of(header.cells, [&](const SampleCell &cell) {
        return cell.isText() && std::ranges::count(m_names, comparableName(cell.text)) > 0;
    });
    const bool differs = !continuesInto(*below);
    const bool isAllWords = m_habits.fittingCells(header) == 0 && m_habits.clashingCells(header) > 0;
    if (!setting.isSetOff())
        return isAllWords && (sharesName || (differs && isLikeHeader(header, *below)));
    if (setting.followsOtherLine || setting.blankRows > 1)
        return sharesName || isLikeHeader(header, *below) || (differs && header.filled() >= below->usedColumns() - 1);
    // After one blank line, words above more records of the same kind are rather a record that lacks its values.
    return sharesName ||
           (differs && (isLikeHeader(header, *below) || (below->votesOn(header).header >= 2 && isAllWords)));
}

bool OpenTable::hasTypedIdentity(const SampleRow &row) const
{
    return std::ranges::any_of(m_identity, [&](size_t field) {
        return m_habits[field].isTyped() && row.cell(field).valueClass.family() == m_habits[field].family;
    });
}

bool OpenTable::hasUsualCode(const SampleRow &row) const
{
    return std::ranges::any_of(m_identity | std::views::take(1), [&](size_t field) {
        return !m_habits[field].shape.empty() && m_habits[field].isUsual(row.cell(field).text);
    });
}

/// Whether it is words whose spaces only happen to fall where fixed-width columns part.
bool OpenTable::isCutSentence(const SampleRow &row) const
{
    const std::string_view line = trimmed(row.raw);
    return m_habits.fittingCells(row) == 0 &&
           m_habits.clashingCells(row) >= std::clamp<size_t>(m_habits.typedColumns(), 1, 2) &&
           m_habits[m_firstField].isTyped() && line.find("  ") == std::string_view::npos &&
           std::ranges::count(line, ' ') >= std::ssize(row.cells) &&
           line.substr(std::min(line.size(), row.cell(0).text.size())).starts_with(' ');
}

bool OpenTable::mayBeNote(const SampleRow &row, const Setting &setting) const
{
    const size_t columns = std::max(m_habits.usedColumns(), size_t{2});
    const size_t fitting = m_habits.fittingCells(row);
    if (m_hasOneColumn)
        return m_grid.isRuled && row.flaw == Flaw::CrossesBreak;
    if (hasUsualCode(row))
        return false;
    if (isCutSentence(row))
        return true;
    // A footnote may start with its number.
    if (hasTypedIdentity(row))
        return setting.isSetOff() && fitting == 1 &&
               (row.flaw == Flaw::CrossesBreak ||
                (setting.followsOtherLine && row.filled() <= 2 && m_habits.clashingCells(row) > 0));
    if (row.filled() * 2 <= columns || (m_habits[m_firstField].isTyped() && row.filled() <= 3 &&
                                        row.cell(m_firstField).isText() && row.filled() < columns))
        return true;
    return isRagged(row)
               ? fitting == 0 || setting.isSetOff() || (signsOfNote(row) & ~Ragged) != 0
               : fitting == 0 && m_habits.typedColumns() > 0 && setting.isSetOff() &&
                     (row.filled() < columns || setting.followsOtherLine || (signsOfNote(row) & ~BreaksHabit) != 0);
}

unsigned OpenTable::signsOfNote(const SampleRow &row) const
{
    static const QRegularExpression label(
        R"(^\W*[#*(©_]|^\d+[).] |^\W*\d{1,2}\W ?\p{Lu}.{40}|:(\s|$)|https?://|^\\\.$)");
    const auto first = std::ranges::find_if_not(row.cells, &SampleCell::isEmpty);
    const ColumnHabit &habit = m_habits[static_cast<size_t>(first - row.cells.begin())];
    const std::string_view text = row.flaw == Flaw::CrossesBreak || isCutSentence(row) ? row.raw : first->text;
    const bool isLong = text.size() > (habit.family == Family::Text ? habit.longest * 3 / 2 + 4 : 0);
    // Some scripts put no spaces between their words.
    const bool hasWords = std::ranges::count(trimmed(text), ' ') >= 2 || text.size() - characterCount(text) >= 16;
    const bool isProse = hasWords && isLong && m_habits.fittingCells(row) == 0 &&
                         (row.filled() == 1 || isRagged(row) || isCutSentence(row) || text.size() > 30);
    const bool breaksHabit =
        m_habits.clashingCells(row) > 0 || (records > 1 && habit.filled > 1 && habit.texts.size() == 1 &&
                                            !habit.isTyped() && !habit.texts.contains(first->text));
    const auto states = [&](qint64 count) {
        return text.find(' ' + std::to_string(count) + ' ') != std::string_view::npos;
    };
    // The first of the records may yet turn out to be their total.
    const bool namesCount = hasWords && row.filled() == 1 && records > 9 && (states(records) || states(records - 1));
    const bool counts = records > 2 && row.filled() > 1 && std::ranges::any_of(row.cells, [&](const SampleCell &cell) {
                            return plainNumber<qint64>(trimmed(cell.text)) == records;
                        });
    const bool isLabelled =
        toQString(startOf(text, 200)).contains(label) &&
        std::ranges::none_of(habit.texts, [](const auto &entry) { return toQString(entry.first).contains(label); });
    return (isRagged(row) ? Ragged : 0U) | (isProse || namesCount ? Prose : 0U) | (breaksHabit ? BreaksHabit : 0U) |
           (isLabelled ? Labelled : 0U) | ((counts && breaksHabit) || namesCount ? CountsRecords : 0U);
}

bool OpenTable::isLabel(const SampleRow &row) const
{
    return !m_hasOneColumn && m_habits.fittingCells(row) == 0 &&
           (row.filled() == 1 || row.flaw == Flaw::CrossesBreak) && (signsOfNote(row) & ~Prose) != 0;
}

bool OpenTable::numbersColumns(const SampleRow &row) const
{
    int expected = 0;
    const auto countsOn = [&](const SampleCell &cell) {
        return cell.isEmpty() || plainNumber<int>(trimmed(cell.text)) == ++expected;
    };
    return m_habits[m_firstField].family == Family::Text && !row.cell(m_firstField).isEmpty() &&
           std::ranges::all_of(row.cells, countsOn) && expected >= 5 && row.filled() >= m_habits.usedColumns();
}

bool OpenTable::standsOutside(const SampleRow &row) const
{
    constexpr size_t leastIdentity = 4;
    if (m_identity.size() < leastIdentity || row.filled() > 2 || m_habits[m_identity.front()].filled < 3)
        return false;
    for (size_t field = 0; field < row.width(); ++field) {
        // The row itself may be among those that the habits were taken from.
        if (!row.cells[field].isEmpty() && m_habits[field].filled > (records == 0 && row.filled() > 1 ? 1U : 0U))
            return false;
    }
    return std::ranges::any_of(m_identity, [&](size_t field) { return m_habits[field].family == Family::Temporal; });
}

TotalWording OpenTable::totalWording(const SampleRow &row) const
{
    // Elsewhere than in the first column, `All` is a category like any other.
    const bool saysAll =
        equalsIgnoringCase(trimmed(row.cell(m_firstField).text), "all") && records > 1 && hasOnlyLabel();
    TotalWording wording = saysAll ? TotalWording::Mentions : TotalWording::None;
    for (const SampleCell &cell : row.cells | std::views::filter(&SampleCell::isText))
        wording = std::max(wording, totalWordingOf(cell.text));
    return !m_hasOneColumn ? wording : TotalWording::None;
}

bool OpenTable::lacksIdentity(const SampleRow &row) const
{
    const auto lacks = [&](size_t field) {
        const SampleCell &cell = row.cell(field);
        return !cell.valueClass.isValue() ? cell.isEmpty() || !m_habits[field].texts.empty()
                                          : m_habits[field].isTyped() && cell.isText();
    };
    const auto isWord = [](const SampleCell &cell) {
        return cell.isText() && totalWordingOf(cell.text) == TotalWording::None;
    };
    return std::ranges::any_of(m_identity, lacks) ||
           (m_identity.empty() && !m_habits[m_firstField].isTyped() && std::ranges::none_of(row.cells, isWord)) ||
           (m_habits[m_firstField].isTyped() && !row.cell(m_firstField).valueClass.isTyped() && m_identity.empty());
}

bool OpenTable::namesMoreThanTotal(const SampleRow &row) const
{
    for (const size_t field : m_identity | std::views::reverse) {
        if (totalWordingOf(row.cell(field).text) != TotalWording::None)
            return false;
        if (row.cell(field).isText() && m_habits[field].texts.size() > 1)
            return !hasOnlyLabel();
    }
    return false;
}

bool OpenTable::hasOnlyLabel() const
{
    const auto varies = [&](size_t field) { return m_habits[field].texts.size() > 1 || m_habits[field].filled == 1; };
    return std::ranges::count_if(m_identity, varies) <= 1;
}

} // namespace ingot
