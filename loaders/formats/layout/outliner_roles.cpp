#include "loaders/formats/layout/outliner.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

#include "loaders/formats/layout/corrections.h"
#include <bit>
#include <ranges>

// How the outliner judges a line within a table that is not plainly a record.

namespace ingot {
namespace {

using SumMatch = RunningSums::Figure::Match;

constexpr size_t notesLookedAt = 300;
/// More rows of values than this are records of some kind, however odd.
constexpr int mostValuesInNotes = 25;
constexpr int mostDoubts = 3;
constexpr size_t mostOrders = 1000;
constexpr size_t mostOpenLabels = 32;

/// The number in a line such as `(3 rows affected)` or `Total records: 3`.
std::optional<qint64> statedCountIn(const SampleRow &row)
{
    static const QString noun = QStringLiteral(R"((?:rows?|records?|row\(s\)|record\(s\)|zeilen?|lignes?|filas?))");
    static const QRegularExpression count(
        QStringLiteral(
            R"(^\W*(?:(\d[\d,.]*) %1(?: (?:affected|selected|returned|retrieved|fetched|found|in set|betroffen|ausgewählt|affect\S+|afectadas?)\b.*|\W*$)|(?:(?:total|number of) %1|%1 ?count)[\s:=,;|"]+(\d[\d,.]*)[\s,;|"]*$))")
            .arg(noun),
        QRegularExpression::CaseInsensitiveOption);
    const bool mayBeOne =
        row.raw.size() < 2000 && (row.filled() <= 2 || row.flaw == Flaw::CrossesBreak || !row.hasTypedCell());
    const QRegularExpressionMatch found = mayBeOne ? count.match(toQString(row.raw)) : QRegularExpressionMatch();
    return found.hasMatch()
               ? std::optional(QString(found.captured(1) + found.captured(2)).remove(u',').remove(u'.').toLongLong())
               : std::nullopt;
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
                           (m_table->signsOfNote(row) & 8U) != 0;
    const bool isPageHeading = row.raw.starts_with('\f') || m_titleKeys.contains(generalKey(keyOf(row)));
    if (!m_options.keepNotes && (isComment || (isPageHeading && m_table->mayBeNote(row, {1}))))
        return LineRole::Title;
    return std::nullopt;
}

std::optional<LineRole> Outliner::roleOf(const SampleRow &row)
{
    const qint64 line = row.position.line;
    if (const std::optional<LineRole> chosen = chosenRole(row))
        return chosen;
    if (line <= m_lastTitleLine && !m_options.keepNotes)
        return LineRole::Title;
    const bool mayEnd = line > m_firstLine && !m_options.isLiteral && !m_options.endLine;
    // Comments below a gap may be the titles of the next table.
    if (mayEnd && row.isComment() && m_setting.blankRows > 0 && line >= m_notes.endLine &&
        m_oddRecords < manyOddRecords)
        m_notes = notesFrom(row);
    if (mayEnd && (line >= m_notes.nextTableLine || (part().isCounted && m_table->orderOfHeader(row)) ||
                   (m_headerMark && row.cell(1).text == m_headerMark)))
        return std::nullopt;
    if (const std::optional<LineRole> role = structuralRole(row))
        return role;
    if (m_options.isLiteral)
        return LineRole::Record;
    // Among footers, `Total profit: 12` need not be about any column.
    const bool isAmongFooters = line < m_notes.endLine && m_notes.role == LineRole::Footer &&
                                m_table->totalWording(row) == TotalWording::Mentions &&
                                m_table->sums.tryAsTotal(row).matches() == 0;
    if (!m_options.keepNotes && ((!isAmongFooters && isTotal(row)) || takeCounts(row)))
        return LineRole::Total;
    if (line >= m_notes.endLine) {
        const bool isUsuallyOdd = m_oddRecords >= manyOddRecords && m_table->goesOnWith(row, m_setting);
        if (mayEnd && !m_headerMark && !isUsuallyOdd && m_table->endsAt(m_ahead.from(row.position, 100), 0, m_setting))
            return std::nullopt;
        if (!m_table->mayBeNote(row, m_setting)) {
            doubtSummary(row);
            return LineRole::Record;
        }
        m_notes = notesFrom(row);
        if (mayEnd && line >= m_notes.nextTableLine)
            return std::nullopt;
    }
    if (m_options.keepNotes)
        return LineRole::Record;
    if (m_notes.role != LineRole::Record) {
        for (const SampleCell &cell : row.cells) {
            if (const std::optional<RunningSums::Figure> sum = m_table->sums.findSum(cell))
                addControl({line, nameOfField(sum->column), sum->stated, sum->found});
        }
        return m_notes.role;
    }
    if ((m_setting.isSetOff() || m_table->records == 0) && m_table->isLabel(row) && line > m_firstLine &&
        (m_setting.isSetOff() || (m_table->signsOfNote(row) & ~1U) != 0))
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

/// Follows the rows that may be notes, to see whether records come after them. `skipped` rows are not judged.
Outliner::Notes Outliner::notesFrom(const SampleRow &row, size_t skipped)
{
    const RowSpan rows = m_ahead.from(row.position, notesLookedAt);
    Notes notes{.close = true};
    OpenTable::Setting setting = skipped > 0 ? OpenTable::Setting{0, true} : m_setting;
    unsigned signs = 0;
    int values = 0;
    bool endsInHeader = false;
    qint64 paragraph = row.position.line;
    std::optional<qint64> nextChance;
    size_t index = skipped;
    for (; index < rows.size(); ++index) {
        const SampleRow &next = rows[index];
        if (next.isBlank() || isRuleLine(next.raw)) {
            setting.blankRows += next.isBlank() ? 1 : 0;
            continue;
        }
        const bool isHeader = m_table->orderOfHeader(next) || (m_headerMark && next.cell(1).text == m_headerMark);
        if (index > 0 && (isHeader || (!m_headerMark && m_table->endsAt(rows, index, setting)))) {
            endsInHeader = true;
            notes.nextTableLine = isHeader ? notes.nextTableLine : std::min(paragraph, next.position.line);
            break;
        }
        const bool isSum = m_table->totalWording(next) != TotalWording::None && m_table->lacksIdentity(next);
        if (!isSum && !m_table->mayBeNote(next, setting)) {
            notes.close = false;
            break;
        }
        const bool endsLastTable = isSum || statedCountIn(next);
        paragraph = endsLastTable ? next.position.line + 1 : setting.blankRows > 0 ? next.position.line : paragraph;
        if (index > 0 && !nextChance && (setting.blankRows > 0 || (m_table->signsOfNote(next) & ~signs) != 0))
            nextChance = next.position.line;
        signs |= index == 0 || m_setting.isSetOff() ? m_table->signsOfNote(next) : 0;
        values += next.hasTypedCell() && !isSum ? 1 : 0;
        setting = {0, true};
    }
    notes.close = notes.close && (values <= mostValuesInNotes || endsInHeader) &&
                  (index < rows.size() || m_ahead.sawEnd() || (signs != 0 && m_setting.isSetOff()));
    const int evidence = std::popcount(signs) + (m_setting.isSetOff() ? 1 : 0) +
                         (endsInHeader && (m_setting.isSetOff() || row.filled() == 1) ? 1 : 0);
    const bool isBelowTotal = m_followsTotal && row.filled() == 1 && index == rows.size();
    const bool areNotes = notes.close && evidence + (isBelowTotal ? 1 : 0) >= 2;
    notes.role = !areNotes                                                      ? LineRole::Record
                 : endsInHeader && notes.nextTableLine == Notes().nextTableLine ? LineRole::Title
                                                                                : LineRole::Footer;
    // Where the first is a record after all, notes may still start further down.
    notes.endLine = !areNotes && notes.close && nextChance ? *nextChance
                    : index < rows.size()                  ? rows[index].position.line
                                                           : rows.back().position.line + 1;
    if (!areNotes && notes.nextTableLine <= row.position.line)
        notes.nextTableLine = row.position.line + 1;
    return notes;
}

bool Outliner::closesTable(const SampleRow &row)
{
    if (row.position.line + 1 < m_openUntilLine)
        return false;
    const Notes below = notesFrom(row, 1);
    m_openUntilLine = below.close ? 0 : below.endLine;
    return below.close;
}

bool Outliner::addsUpWithoutSayingSo(const SampleRow &row, const RunningSums::Trial &trial)
{
    const bool hasWords = std::ranges::any_of(row.cells, &SampleCell::isText);
    const int digits = trial.digits();
    const bool hasEnoughRecords = trial.records >= 2 || (!hasWords && m_table->records == 1 && digits >= 3);
    if (m_table->isIdentified(row) || !hasEnoughRecords || trial.count(SumMatch::None) > 0 ||
        trial.count(SumMatch::Exact) * 2 <= trial.figures.size())
        return false;
    return digits >= (hasWords ? 6 : 4) ||
           (digits >= (hasWords ? 4 : 2) && (m_totals > 0 || (trial.isOfWholeTable && closesTable(row))));
}

bool Outliner::addsUpAsItSays(const SampleRow &row, const RunningSums::Trial &trial)
{
    const bool lacks = m_table->lacksIdentity(row);
    const bool isPlain = m_table->totalWording(row) == TotalWording::Plain;
    const int digits = trial.digits();
    if (digits == 0 || trial.matches() < trial.count(SumMatch::None) || (!lacks && m_table->namesMoreThanTotal(row)))
        return false;
    if (m_table->isIdentified(row))
        return trial.records >= 2 && digits >= 3 &&
               ((lacks && digits >= 4) || (trial.isOfWholeTable && closesTable(row)));
    if (lacks || m_table->hasOnlyLabel())
        return trial.records >= 2 || lacks || isPlain || m_totals > 0 || digits >= 4;
    return (isPlain && (m_totals > 0 || (trial.records >= 2 && digits >= 2))) ||
           (trial.records >= 2 && trial.isOfWholeTable && closesTable(row));
}

bool Outliner::isTotalThatDiffers(const SampleRow &row, const RunningSums::Trial &trial)
{
    const int digits = trial.digits();
    if (!m_table->lacksIdentity(row) || (digits < 6 && m_table->isIdentified(row)))
        return false;
    const bool isSure = m_table->totalWording(row) == TotalWording::Plain || m_setting.isSetOff() ||
                        (m_table->signsOfNote(row) & ~2U) != 0;
    return trial.namesGroup || m_totals > 0 || digits >= 4 || (isSure && closesTable(row));
}

bool Outliner::isTotal(const SampleRow &row)
{
    const TotalWording wording = m_table->totalWording(row);
    const bool lacks = m_table->lacksIdentity(row);
    const bool isIdentified = m_table->isIdentified(row);
    // A result such as the net income is the difference of totals, and has no records of its own.
    if (m_followsTotal && wording == TotalWording::None && !isIdentified && m_table->sums.takeAsResult(row))
        return true;
    if (!row.hasTypedCell() || (wording == TotalWording::None && !lacks))
        return false;
    const bool standsOut = !isIdentified && (lacks || m_table->hasOnlyLabel());
    if (m_table->records == 0) {
        // It may sum the records below it, which shows at the table's end.
        if ((wording == TotalWording::Plain || std::ranges::none_of(row.cells, &SampleCell::isText)) && standsOut &&
            !m_leadingTotal) {
            startRun(row.position, LineRole::Record, true);
            m_leadingTotal = {row, m_roles->runs.size() - 1};
        }
        return false;
    }
    const RunningSums::Trial trial = m_table->sums.tryAsTotal(row);
    if (trial.figures.empty())
        return false;
    if (wording == TotalWording::None ? addsUpWithoutSayingSo(row, trial)
                                      : addsUpAsItSays(row, trial) || isTotalThatDiffers(row, trial)) {
        takeTotal(row, trial);
        return true;
    }
    const RunningSums::Figure &worst = *std::ranges::max_element(trial.figures, {}, &RunningSums::Figure::match);
    if (wording != TotalWording::None && worst.match < SumMatch::Average && trial.digits() > 0) {
        doubt(row, Tr::tr("Line %1 may sum up other rows: %2. It lands as a record."));
    } else if (wording != TotalWording::None && worst.match >= SumMatch::Average &&
               (lacks || (standsOut && wording == TotalWording::Plain))) {
        doubt(row, Tr::tr("Line %1 looks like a total: %2. It lands as a record, because the rows above it add up to "
                          "%3, and not to %4.")
                       .arg(QStringLiteral("%1"), QStringLiteral("%2"), quotedValue(worst.found),
                            quotedValue(worst.stated)));
    }
    return false;
}

/// A balance or an average is no sum that could be checked, so it lands, but not in silence.
void Outliner::doubtSummary(const SampleRow &row)
{
    static const QRegularExpression summary(
        QStringLiteral(
            R"(\b(balance|solde|(carried|brought) (forward|over)|übertrag)\b|saldo\b|kontostand|^\W*(average|mean|median|max(imum)?|min(imum)?|durchschnitt|mittelwert)\W*$)"),
        QRegularExpression::CaseInsensitiveOption);
    const auto saysSo = [](const SampleCell &cell) {
        return cell.isText() && toQString(startOf(cell.text, 80)).contains(summary);
    };
    if (m_doubts < mostDoubts && row.hasTypedCell() && !m_table->isIdentified(row) && m_table->lacksIdentity(row) &&
        std::ranges::any_of(row.cells, saysSo))
        doubt(row, Tr::tr("Line %1 may sum up other rows: %2. It lands as a record."));
}

void Outliner::takeTotal(const SampleRow &row, const RunningSums::Trial &trial)
{
    for (const RunningSums::Figure &figure : trial.figures) {
        // Beside sums that agree, a figure within its column's range is an average or a rate.
        const bool isOwnNumber =
            m_table->identifiesBy(figure.column) && figure.match != SumMatch::Exact && trial.matches() > 0;
        if (!isOwnNumber && (figure.match != SumMatch::Average || (trial.matches() == 0 && trial.figures.size() == 1)))
            addControl({row.position.line, nameOfField(figure.column), figure.stated, figure.found,
                        figure.match == SumMatch::Exact});
    }
    m_table->sums.closeGroup(trial, row);
    ++m_totals;
    retitleLabel(row);
}

/// `Total Revenue` shows that a lone `Revenue` above it only headed its group.
void Outliner::retitleLabel(const SampleRow &total)
{
    const QString named = matchKey(keyOf(total));
    std::erase_if(m_labels, [&](const Suspect &label) {
        const SampleRow &row = label.row;
        const QString key = keyOf(row);
        // In a column of its own, it is all that tells the groups apart, so it stays if that is to be filled down.
        const auto field =
            static_cast<size_t>(std::ranges::find_if_not(row.cells, &SampleCell::isEmpty) - row.cells.begin());
        if (matchKey(key).size() < 3 || !named.contains(matchKey(key)) ||
            (!m_table->identifiesBy(field) && !m_options.filledDown.isEmpty()))
            return false;
        revise(label, LineRole::Title);
        return true;
    });
}

void Outliner::revise(const Suspect &suspect, LineRole role)
{
    m_roles->runs[suspect.run].role = role;
    --part().records;
    std::vector<AsideLine> &asides = part().asides;
    if (asides.size() < mostLinesListed) {
        const qint64 line = suspect.row.position.line;
        asides.insert(std::ranges::upper_bound(asides, line, {}, &AsideLine::line), {line, role, keyOf(suspect.row)});
    }
}

bool Outliner::takeCounts(const SampleRow &row)
{
    const std::optional<qint64> stated = statedCountIn(row);
    const qint64 found = m_table->records - m_recordsCounted;
    if (!stated || (stated != found && !m_grid.isRuled && !(m_table->mayBeNote(row, m_setting) && closesTable(row))) ||
        (stated == found && !m_grid.isRuled && !closesTable(row)))
        return false;
    // What a console says after a table's count is about other statements.
    if (found > 0 || m_recordsCounted == 0)
        addControl({row.position.line,
                    {},
                    QString::number(*stated),
                    QString::number(found),
                    stated == found || stated == m_table->records || stated == found + m_totals});
    m_recordsCounted = m_table->records;
    part().isCounted = m_grid.isRuled;
    return true;
}

void Outliner::closeTable()
{
    // Among subtotals, a label with no figure at all heads a group, even one that has no total of its own.
    for (const Suspect &label : m_totals > 1 && m_table->hasOnlyLabel() && m_options.filledDown.isEmpty()
                                    ? m_labels
                                    : std::vector<Suspect>()) {
        if (!label.row.hasTypedCell() && !m_table->isIdentified(label.row) &&
            label.row.position.line < part().lastRecordLine)
            revise(label, LineRole::Title);
    }
    const std::optional<Suspect> suspect = std::exchange(m_leadingTotal, std::nullopt);
    if (!suspect)
        return;
    const SampleRow &row = suspect->row;
    const RunningSums::Trial trial = m_table->sums.tryAsTotal(row);
    if (trial.isOfWholeTable && trial.records > 2 &&
        trial.digits() >= (m_table->totalWording(row) == TotalWording::None ? 3 : 1) &&
        trial.matches() >= trial.count(SumMatch::None)) {
        revise(*suspect, LineRole::Total);
        takeTotal(row, trial);
    } else if (m_table->totalWording(row) != TotalWording::None) {
        doubt(row, Tr::tr("Line %1 looks like a total: %2. It lands as a record, because the rows below it do not add "
                          "up to it."));
    }
}

void Outliner::doubt(const SampleRow &row, const QString &text)
{
    if (++m_doubts > mostDoubts)
        return;
    const QString key = keyOf(row);
    part().messages.push_back(
        warning(text.arg(formatCount(row.position.line), quotedValue(key)),
                {{Tr::tr("Leave it out"), Option::NoRecord, lastingKey(row, part().headers.size())}}));
}

void Outliner::addControl(ControlTotal control)
{
    std::vector<ControlTotal> &totals = part().totals;
    // One that does not agree must never be crowded out.
    const auto agreeing = totals.size() < mostLinesListed || control.agrees
                              ? totals.rend()
                              : std::find_if(totals.rbegin(), totals.rend(), std::mem_fn(&ControlTotal::agrees));
    if (agreeing != totals.rend())
        totals.erase(std::next(agreeing).base());
    ++(control.agrees ? part().agreeingTotals : part().differingTotals);
    if (totals.size() < mostLinesListed)
        totals.push_back(std::move(control));
}

QString Outliner::nameOfField(size_t field) const
{
    const Part &table = m_parts[m_current];
    const auto column =
        static_cast<size_t>(std::ranges::find(table.orders.front(), field) - table.orders.front().begin());
    const QString name =
        normalisedName(column < table.headers.size() ? table.headers[column].value_or(QString()) : QString());
    return name.isEmpty() ? QStringLiteral("column_%1").arg(column + 1) : name;
}

} // namespace ingot
