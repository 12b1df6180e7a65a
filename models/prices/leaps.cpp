#include "models/prices/leaps.h"
#include "loaders/values/date_time.h"

namespace ingot::models {
namespace {

constexpr size_t neighbourBars = 3;
constexpr double leastSpike = 3;

/// How many times the larger of two prices is the smaller.
double apart(double left, double right)
{
    return std::max(left / right, right / left);
}

/// Whether their closes stay close to that price.
bool stayNear(std::span<const Bar> bars, double price, double leeway)
{
    return std::ranges::all_of(bars, [&](const Bar &bar) { return bar.close > 0 && apart(bar.close, price) < leeway; });
}

/// The factor by which the price has moved, if that is a usual ratio of shares and the move lasts.
std::optional<double> splitAt(std::span<const Bar> before, const Bar &bar, std::span<const Bar> after)
{
    constexpr std::array ratios{1.5, 2.0,  2.5,  3.0,  4.0,  5.0,  6.0,  7.0, 8.0,
                                9.0, 10.0, 12.0, 15.0, 20.0, 25.0, 30.0, 40.0};
    const Bar &last = before.back();
    const double move = apart(last.close, bar.open);
    const double ratio = *std::ranges::min_element(ratios, {}, [move](double usual) { return apart(usual, move); });
    // News can move a price by a third or a half too, so the smaller ratios have to be met more closely.
    const bool isNear = apart(ratio, move) < (ratio < 2 ? 1.01 : ratio < 3 ? 1.04 : 1.08);
    const bool isCalm = apart(bar.high, bar.low) < (ratio < 2 ? 1.06 : 1.25) && stayNear(before, last.close, 1.25) &&
                        stayNear(after, bar.open, ratio < 2 ? 1.1 : 1.3);
    const bool isOvernight = bar.time / microsecondsPerDay != last.time / microsecondsPerDay;
    return isNear && isCalm && isOvernight && !after.empty() ? std::optional(bar.open < last.close ? 1 / ratio : ratio)
                                                             : std::nullopt;
}

/// The factor by which the bar, or its high or its low alone, is off from neighbours that agree with each other.
std::optional<double> spikeAt(std::span<const Bar> before, const Bar &bar, std::span<const Bar> after)
{

    const double usual = before.empty() ? after.front().close : before.back().close;
    const auto near = [](std::span<const Bar> bars, size_t first) {
        return bars.subspan(first, std::min<size_t>(bars.size() - first, 2));
    };
    if (!stayNear(near(before, before.size() - std::min<size_t>(before.size(), 2)), usual, 1.3) ||
        !stayNear(near(after, 0), usual, 1.3))
        return std::nullopt;
    const double factor = apart(bar.high, usual) > apart(bar.low, usual) ? bar.high / usual : bar.low / usual;
    // The first bar may be the last before a split.
    const bool mayLast = before.empty() && apart(bar.close, usual) > 1.3;
    return apart(factor, 1) >= leastSpike && !mayLast ? std::optional(factor) : std::nullopt;
}

/// How many bars from the second on are far from the first, if the price then comes back. Otherwise 0.
quint32 lengthOfExcursion(std::span<const Bar> bars)
{
    constexpr size_t longest = 10;
    const double usual = bars.front().close;
    quint32 back = 1;
    while (back < bars.size() && back <= longest && apart(bars[back].close, usual) >= leastSpike)
        ++back;
    return back > 2 && back < bars.size() && stayNear(bars.subspan(back, 1), usual, 1.3) ? back - 1 : 0;
}

} // namespace

void findLeaps(std::span<const Bar> bars, std::vector<Defect> &defects)
{
    std::vector<bool> isExplained(bars.size() + 1);
    for (const Defect &defect : defects) {
        // The bar after a jump is only its way back.
        if (defect.kind != DefectKind::Gap)
            std::fill_n(isExplained.begin() + defect.bar, defect.bars + (defect.kind == DefectKind::ScaleJump ? 1 : 0),
                        true);
    }
    for (quint32 index = 0; index < bars.size() && bars.size() > neighbourBars; ++index) {
        const Bar &bar = bars[index];
        const double usual = bars[leapsFrom(index)].close;
        // Nearly every bar ends here.
        if (!mayLeap(bar, usual) || isExplained[index])
            continue;
        const std::span<const Bar> before = bars.first(index).last(std::min<size_t>(index, neighbourBars));
        const std::span<const Bar> after = bars.subspan(index + 1, std::min(bars.size() - index - 1, neighbourBars));
        if (const quint32 length =
                before.empty() || isExplained[index - 1] ? 0 : lengthOfExcursion(bars.subspan(index - 1));
            length > 0) {
            defects.push_back({DefectKind::Spike, index, length, static_cast<float>(bar.close / usual)});
            // The way back is no split.
            isExplained[index + length] = true;
        } else if (const std::optional<double> spike = spikeAt(before, bar, after)) {
            defects.push_back({DefectKind::Spike, index, 1, static_cast<float>(*spike)});
        } else if (const std::optional<double> split = before.empty() ? std::nullopt : splitAt(before, bar, after)) {
            defects.push_back({DefectKind::Split, index, 1, static_cast<float>(*split)});
        }
    }
}

} // namespace ingot::models
