#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/formats/layout/corrections.h"
#include "loaders/formats/layout/outliner.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

// How the outliner tells totals from records, and checks them.

namespace ingot {
namespace {

using SumMatch = RunningSums::Figure::Match;

constexpr int mostDoubts = 3;

} // namespace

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
        (trial.count(SumMatch::Exact) * 2 <= trial.figures.size() && digits < 6))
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
                        (m_table->signsOfNote(row) & ~OpenTable::Prose) != 0;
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
        const bool maySum = wording == TotalWording::Plain || (wording == TotalWording::Mentions && lacks) ||
                            std::ranges::none_of(row.cells, &SampleCell::isText);
        if (maySum && (standsOut || (wording == TotalWording::Plain && !isIdentified)) && !m_leadingTotal) {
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
    if (wording != TotalWording::None)
        doubtTotal(row, trial, lacks || (standsOut && wording == TotalWording::Plain));
    return false;
}

void Outliner::doubtTotal(const SampleRow &row, const RunningSums::Trial &trial, bool standsOut)
{
    const RunningSums::Figure &worst = *std::ranges::max_element(trial.figures, {}, &RunningSums::Figure::match);
    if (worst.match < SumMatch::Average && trial.digits() > 0) {
        doubt(row, Tr::tr("Line %1 may sum up other rows: %2. It lands as a record."));
    } else if (worst.match >= SumMatch::Average && standsOut) {
        doubt(row, Tr::tr("Line %1 looks like a total: %2. It lands as a record, because the rows above it add up to "
                          "%3, and not to %4.")
                       .arg(QStringLiteral("%1"), QStringLiteral("%2"), quotedValue(worst.found),
                            quotedValue(worst.stated)));
    }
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
    const auto isLastAndUnnamed = [&] {
        return m_table->records > 1 && row.cell(0).isEmpty() && m_table->identifiesBy(0) &&
               m_table->hasFittingCell(row) && closesTable(row);
    };
    if (m_doubts < mostDoubts && row.hasTypedCell() && !m_table->isIdentified(row) && m_table->lacksIdentity(row) &&
        (std::ranges::any_of(row.cells, saysSo) || isLastAndUnnamed()))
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
    part().isCounted = m_grid.isRuled || stated == found;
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
    const TotalWording wording = m_table->totalWording(row);
    const bool addsUp =
        trial.isOfWholeTable && trial.records >= (wording == TotalWording::Plain && trial.digits() >= 4 ? 2 : 3) &&
        trial.digits() >= (wording == TotalWording::None ? 3 : 1) && trial.matches() >= trial.count(SumMatch::None);
    // A report of only the top rows states the total of all, which is larger than any one of them.
    const bool opensTable = wording == TotalWording::Plain && m_table->records > 2 && m_table->lacksIdentity(row) &&
                            trial.count(SumMatch::Average) * 2 < trial.figures.size();
    if (addsUp || opensTable) {
        revise(*suspect, LineRole::Total);
        takeTotal(row, trial);
    } else if (wording != TotalWording::None) {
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
