#include "loaders/formats/layout/running_sums.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/values/decimal.h"

#include <QRegularExpression>

#include <cmath>
#include <ranges>

namespace ingot {
namespace {

using Match = RunningSums::Figure::Match;

constexpr size_t mostOpenGroups = 16;
constexpr qint64 mostLabelledRecords = 500;
constexpr size_t mostRecentTotals = 40;

bool isTotalWord(std::string_view word)
{
    static constexpr std::array<std::string_view, 35> words{
        "total",         "totals", "subtotal",    "subtotals",      "sum",          "summe",    "summen",
        "zwischensumme", "gesamt", "gesamtsumme", "gesamtergebnis", "gesamtbetrag", "ergebnis", "insgesamt",
        "zusammen",      "totale", "totales",     "totali",         "totaux",       "totaal",   "subtotaal",
        "totalt",        "summa",  "suma",        "razem",          "celkem",       "toplam",   "yhteensä",
        "Итого",         "ИТОГО",  "Всего",       "合计",           "合計",         "合计金额", "总计"};
    // Every label of a report is asked, and few share their size and first letter with one of these.
    static constexpr auto bitOfStart = [](std::string_view text) { return 1U << (text.front() & 31); };
    static constexpr auto startsBySize = [] {
        std::array<unsigned, 16> starts{};
        for (const std::string_view known : words)
            starts.at(known.size()) |= bitOfStart(known);
        return starts;
    }();
    return !word.empty() && word.size() < startsBySize.size() &&
           (startsBySize.at(word.size()) & bitOfStart(word)) != 0 &&
           std::ranges::any_of(words, [&](std::string_view known) { return equalsIgnoringCase(word, known); });
}

std::string_view wordBetween(const char *start, const char *end)
{
    return {start, end};
}

std::string_view wordBetween(const std::reverse_iterator<const char *> &start,
                             const std::reverse_iterator<const char *> &end)
{
    return {end.base(), start.base()};
}

bool readAmount(const Field &field, char mark, Decimal &number)
{
    const std::string_view text = trimmed(field.text);
    mark = field.kind == Field::Kind::Number ? '.' : mark;
    return !text.empty() && (parseDecimal(text, mark, number) || parseAmount(text, mark, number));
}

} // namespace

TotalWording totalWordingOf(std::string_view text)
{
    const auto isInWord = [](char byte) { return isAsciiLetter(byte) || isDigit(byte) || (byte & 0x80) != 0; };
    // Moves past the next word that counts, in either direction. It is empty if there is none.
    const auto takeWord = [&](auto &place, auto limit) {
        for (;;) {
            const auto start = std::find_if(place, limit, isInWord);
            place = std::find_if_not(start, limit, isInWord);
            const std::string_view word = wordBetween(start, place);
            if (!equalsIgnoringCase(word, "grand") && !equalsIgnoringCase(word, "sub") &&
                !equalsIgnoringCase(word, "overall"))
                return word;
        }
    };
    const auto *front = text.begin();
    auto back = text.rbegin();
    if (text.size() > 80 || (!isTotalWord(takeWord(front, text.end())) && !isTotalWord(takeWord(back, text.rend()))))
        return TotalWording::None;
    front = text.begin();
    for (std::string_view word; !(word = takeWord(front, text.end())).empty();) {
        if (!isTotalWord(word))
            return TotalWording::Mentions;
    }
    return TotalWording::Plain;
}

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

size_t RunningSums::Trial::count(Figure::Match match) const
{
    return static_cast<size_t>(std::ranges::count(figures, match, &Figure::match));
}

int RunningSums::Trial::digits() const
{
    return sumOf(figures, [](const Figure &figure) { return figure.match <= Match::Rounded ? figure.digits : 0; });
}

RunningSums::RunningSums(const std::vector<size_t> &columns)
{
    for (const size_t column : columns)
        m_sums.insert(m_sums.end(), {{column, '.'}, {column, ','}});
    m_groups.push_back({std::vector<long double>(m_sums.size())});
}

void RunningSums::add(std::span<const Field> record)
{
    const auto label = std::ranges::find_if(record, [](const Field &field) { return !trimmed(field.text).empty(); });
    if (m_records < mostLabelledRecords && label != record.end() && isAsciiLetter(trimmed(label->text).front()) &&
        startOf(trimmed(label->text), 80) != m_lastLabel) {
        m_lastLabel = startOf(trimmed(label->text), 80);
        Group &group = m_groupsByLabel[m_lastLabel] = {{}, m_records};
        std::ranges::transform(m_sums, std::back_inserter(group.totalsBefore), &Sum::total);
    }
    ++m_records;
    for (size_t first = 0; first < m_sums.size() && m_sums[first].column < record.size(); first += 2) {
        std::array<bool, 2> reads{};
        for (size_t way = 0; way < 2; ++way) {
            Sum &sum = m_sums[first + way];
            Decimal number;
            reads.at(way) = !sum.isRuledOut && readAmount(record[sum.column], sum.mark, number);
            if (!reads.at(way))
                continue;
            const long double value = number.approximately();
            sum.total += value;
            sum.least = std::min(sum.least, value);
            sum.most = std::max(sum.most, value);
            sum.scale = std::max(sum.scale, number.scale());
        }
        if (reads[0] != reads[1])
            m_sums[first + (reads[0] ? 1 : 0)].isRuledOut = true;
    }
}

void RunningSums::startGroup()
{
    if (m_groups.back().recordsBefore == m_records)
        return;
    if (m_groups.size() == mostOpenGroups)
        m_groups.erase(m_groups.begin() + mostOpenGroups / 2);
    Group &group = m_groups.emplace_back(Group{{}, m_records});
    std::ranges::transform(m_sums, std::back_inserter(group.totalsBefore), &Sum::total);
}

std::optional<RunningSums::Figure> RunningSums::compare(const SampleCell &cell, size_t firstSum,
                                                        const Group &group) const
{
    std::optional<Figure> best;
    for (size_t place = firstSum; place < firstSum + 2; ++place) {
        const Sum &sum = m_sums[place];
        Decimal number;
        if (sum.isRuledOut || sum.least > sum.most || !readAmount(cell.field(), sum.mark, number))
            continue;
        const long double stated = number.approximately();
        const long double found = sum.total - group.totalsBefore[place];
        // A sheet's numbers are doubles, whose last digits are noise.
        const long double noise = std::abs(stated) * 1e-13L + std::abs(sum.total) * 1e-16L;
        const long double gap = std::abs(stated - found) - noise;
        const long double halfUnit = std::pow(10.0L, -std::min(number.scale(), sum.scale)) / 2;
        const auto records = static_cast<long double>(m_records - group.recordsBefore);
        const bool isRounded = gap <= halfUnit * records && gap * 500 < std::abs(stated);
        const Match match = gap <= 0 || (number.scale() < sum.scale && gap < halfUnit && isRounded) ? Match::Exact
                            : isRounded                                                             ? Match::Rounded
                            : stated >= sum.least && stated <= sum.most                             ? Match::Average
                                                                                                    : Match::None;
        std::array<char, 400> digits{};
        const auto end =
            std::to_chars(digits.begin(), digits.end(), found, std::chars_format::fixed, std::min(sum.scale, 8));
        if (!best || match < best->match)
            best = {sum.column, toQString(number.toString()),
                    toQString({digits.data(), end.ec == std::errc() ? end.ptr : digits.data()}), match,
                    stated == 0 ? 0 : number.digitCount};
    }
    return best;
}

RunningSums::Trial RunningSums::tryAgainst(const SampleRow &row, const Group &group) const
{
    Trial trial{{}, group.recordsBefore == 0, m_records - group.recordsBefore};
    for (size_t first = 0; first < m_sums.size() && trial.records > 0; first += 2) {
        if (const std::optional<Figure> figure = compare(row.cell(m_sums[first].column), first, group))
            trial.figures.push_back(*figure);
    }
    return trial;
}

RunningSums::Trial RunningSums::tryAsTotal(const SampleRow &row) const
{
    std::optional<Trial> best;
    const auto rank = [](const Trial &trial) {
        return sumOf(trial.figures, [](const Figure &figure) {
            return figure.digits == 0 ? 0 : figure.match == Match::Exact ? 3 : figure.match == Match::Rounded ? 2 : 0;
        });
    };
    const bool isPlain = std::ranges::any_of(
        row.cells, [](const SampleCell &cell) { return totalWordingOf(cell.text) == TotalWording::Plain; });
    std::vector<const Group *> groups;
    const auto label = std::ranges::find_if(row.cells, &SampleCell::isText);
    for (std::string_view rest = label == row.cells.end() ? std::string_view() : trimmed(label->text);
         rest.find(' ') < 20;) {
        rest.remove_prefix(rest.find(' ') + 1);
        if (const auto named = m_groupsByLabel.find(rest);
            named != m_groupsByLabel.end() && totalWordingOf(label->text) != TotalWording::None)
            groups.push_back(&named->second);
    }
    const bool namesGroup = !groups.empty();
    for (const Group &group : m_groups | std::views::reverse)
        groups.push_back(&group);
    for (const Group *group : groups) {
        Trial trial = tryAgainst(row, *group);
        // Where nothing adds up, a bare `Total` most likely means the whole table, and any other the last group.
        if (!best || best->records == 0 || rank(trial) > rank(*best) || (rank(*best) == 0 && isPlain))
            best = std::move(trial);
    }
    best.value().namesGroup = namesGroup;
    return best.value();
}

void RunningSums::closeGroup(const Trial &trial, const SampleRow &total)
{
    std::erase_if(m_groups, [&](const Group &group) { return group.recordsBefore > m_records - trial.records; });
    startGroup();
    if (m_recentTotals.size() >= mostRecentTotals)
        m_recentTotals.erase(m_recentTotals.begin());
    m_recentTotals.push_back(numbersOf(total));
}

std::vector<long double> RunningSums::numbersOf(const SampleRow &row) const
{
    std::vector<long double> numbers;
    for (const Sum &sum : m_sums) {
        Decimal number;
        numbers.push_back(!sum.isRuledOut && readAmount(row.cell(sum.column).field(), sum.mark, number)
                              ? number.approximately()
                              : std::nanl(""));
    }
    return numbers;
}

bool RunningSums::takeAsResult(const SampleRow &row)
{
    constexpr int leastDigits = 5;
    const std::vector<long double> stated = numbersOf(row);
    const auto isMadeOf = [&](const std::vector<long double> &left, const std::vector<long double> &right, int sign) {
        for (size_t place = 0; place < stated.size(); ++place) {
            const auto valueIn = [place](const std::vector<long double> &total) {
                return std::isnan(total[place]) ? 0 : total[place];
            };
            if (std::abs(stated[place] - valueIn(left) - sign * valueIn(right)) > 1e-6L)
                return false;
        }
        return true;
    };
    // Round numbers would match by chance.
    const auto digits = sumOf(row.cells, [](const SampleCell &cell) {
        return cell.valueClass.family() == Family::Number
                   ? std::ranges::count_if(cell.text, [](char byte) { return byte > '0' && byte <= '9'; })
                   : 0;
    });
    const auto label = std::ranges::find_if(row.cells, &SampleCell::isText);
    const bool saysNet = label != row.cells.end() && (equalsIgnoringCase(trimmed(label->text).substr(0, 4), "net ") ||
                                                      equalsIgnoringCase(trimmed(label->text).substr(0, 6), "gross "));
    bool isResult = saysNet && digits > 0 &&
                    std::ranges::any_of(m_recentTotals, [&](const auto &total) { return isMadeOf(total, total, 0); });
    for (size_t left = 0; left < m_recentTotals.size() && digits >= (saysNet ? 1 : leastDigits) &&
                          !std::ranges::all_of(stated, [](long double number) { return std::isnan(number); });
         ++left) {
        for (size_t right = left + 1; right < m_recentTotals.size(); ++right)
            isResult = isResult || isMadeOf(m_recentTotals[left], m_recentTotals[right], -1) ||
                       isMadeOf(m_recentTotals[left], m_recentTotals[right], 1);
    }
    if (isResult)
        m_recentTotals.push_back(stated);
    return isResult;
}

std::optional<RunningSums::Figure> RunningSums::findSum(const SampleCell &cell) const
{
    for (size_t first = 0; first < m_sums.size(); first += 2) {
        if (std::optional<Figure> figure = compare(cell, first, m_groups.front());
            figure && figure->match == Match::Exact && figure->digits >= 3)
            return figure;
    }
    return std::nullopt;
}

} // namespace ingot
