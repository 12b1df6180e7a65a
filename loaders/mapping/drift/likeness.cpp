#include "loaders/mapping/drift/likeness.h"

#include "loaders/base/tr.h"

#include <QRegularExpression>
#include <ranges>

namespace ingot {
namespace {

constexpr size_t mostBars = 14;

std::map<QString, Drift::Bar> pairedShares(const Tallies &before, const Tallies &now)
{
    std::map<QString, Drift::Bar> bars;
    for (const auto &[tallies, share] : {std::pair(&before, &Drift::Bar::before), {&now, &Drift::Bar::now}}) {
        const auto total = static_cast<double>(totalOf(*tallies));
        for (const auto &[label, count] : *tallies)
            bars.try_emplace(label, Drift::Bar{label}).first->second.*share = static_cast<double>(count) / total;
    }
    return bars;
}

/// The share of the values that would have to change for the two to be spread alike.
double distanceBetween(const Tallies &left, const Tallies &right)
{
    return sumOf(pairedShares(left, right),
                 [](const auto &entry) { return std::abs(entry.second.before - entry.second.now); }) /
           2;
}

std::vector<Drift::Bar> barsOfBins(const Portrait &before, const Portrait &now)
{
    std::map<double, Drift::Bar> ordered;
    for (const auto &[label, bar] : pairedShares(before.bins, now.bins))
        ordered[label.toDouble()] = bar;
    std::vector<Drift::Bar> bars;
    const size_t binsPerBar = (ordered.size() + mostBars - 1) / mostBars;
    for (size_t place = 0; const auto &[start, bar] : ordered) {
        if (place++ % binsPerBar == 0) {
            const QString figure = now.kind == Portrait::Kind::Moment ? bar.label : QLocale().toString(start, 'g', 12);
            bars.push_back({start < 0 ? Tr::tr("%1 and below").arg(figure) : Tr::tr("from %1").arg(figure)});
        }
        bars.back().before += bar.before;
        bars.back().now += bar.now;
    }
    return bars;
}

} // namespace

qint64 totalOf(const Tallies &tallies)
{
    return sumOf(tallies, [](const auto &entry) { return entry.second; });
}

double shareWhere(const Tallies &tallies, const std::function<bool(const QString &)> &test)
{
    const qint64 passing = sumOf(tallies, [&](const auto &entry) { return test(entry.first) ? entry.second : 0; });
    return static_cast<double>(passing) / static_cast<double>(std::max<qint64>(totalOf(tallies), 1));
}

std::optional<double> sharedPart(const std::vector<quint32> &marks, const std::vector<quint32> &others,
                                 size_t mostMarks)
{
    constexpr qsizetype leastCompared = 8;
    // Past the other's last mark, nothing is known of its values.
    const auto end = others.size() < mostMarks ? marks.end() : std::ranges::upper_bound(marks, others.back());
    const auto shared =
        std::count_if(marks.begin(), end, [&](quint32 mark) { return std::ranges::binary_search(others, mark); });
    return end - marks.begin() < leastCompared
               ? std::nullopt
               : std::optional(static_cast<double>(shared) / static_cast<double>(end - marks.begin()));
}

double unlikeness(const Portrait &left, const Portrait &right)
{
    if (left.kind != right.kind || (left.values == 0) != (right.values == 0))
        return 1;
    if (left.kind != Portrait::Kind::Text)
        return distanceBetween(left.bins, right.bins);
    const double shapes = distanceBetween(left.shapes, right.shapes);
    if (!left.hasManyValues && !right.hasManyValues)
        return (shapes + 3 * distanceBetween(left.codes, right.codes)) / 4;
    const double shared = left.hasManyValues == right.hasManyValues
                              ? sharedPart(left.marks, right.marks, right.marks.size()).value_or(0)
                              : -1;
    return std::min(1.0, (shapes + 1 - shared) / 2);
}

bool isKnownPattern(const QString &pattern, const QStringList &known, bool isMoment)
{
    static const QRegularExpression digits("9+");
    static const QRegularExpression shortDigits(R"((?<!9)99?(?!9)|(?<=:99)\.9+)");
    const auto outline = [&](QString text) {
        return text.replace(isMoment ? shortDigits : digits, QStringLiteral("#"));
    };
    const QString wanted = outline(pattern);
    return std::ranges::any_of(known, [&](const QString &usual) {
        return (isMoment || usual.size() <= pattern.size()) && outline(usual) == wanted;
    });
}

std::vector<Drift::Bar> barsOf(const Tallies &before, const Tallies &now)
{
    std::vector<Drift::Bar> bars;
    std::ranges::copy(pairedShares(before, now) | std::views::values, std::back_inserter(bars));
    // What is new must not be crowded out, however rare it is.
    std::ranges::stable_sort(bars, std::greater(),
                             [](const Drift::Bar &bar) { return std::pair(bar.before == 0, bar.before + bar.now); });
    if (const auto fresh = std::ranges::count(bars, 0, &Drift::Bar::before);
        fresh > static_cast<ptrdiff_t>(mostBars / 2))
        bars.erase(bars.begin() + mostBars / 2, bars.begin() + fresh);
    bars.resize(std::min(bars.size(), mostBars));
    for (Drift::Bar &bar : bars)
        bar.label = bar.label.isEmpty() ? Tr::tr("others") : bar.label;
    return bars;
}

std::vector<Drift::Bar> barsOf(const Portrait &before, const Portrait &now)
{
    if (before.kind == now.kind && now.kind != Portrait::Kind::Text)
        return barsOfBins(before, now);
    return before.hasManyValues || now.hasManyValues ? barsOf(before.shapes, now.shapes)
                                                     : barsOf(before.codes, now.codes);
}

} // namespace ingot
