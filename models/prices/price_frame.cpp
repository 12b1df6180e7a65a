#include "models/prices/price_frame.h"

#include "models/tr.h"

namespace ingot::models {
namespace {

/// The last close up to the instant; none before the series starts, or after it has ended.
double closeKnownAt(const PriceSeries &series, qint64 instant)
{
    const size_t after = series.barAt(instant + 1);
    if (after == 0)
        return noPrice;
    const Bar &last = series.bars()[after - 1];
    return after == series.size() && last.instant() < instant ? noPrice : last.close;
}

/// The first bar from `bar` to before `end` at which every series has a close of its own; `end` if there is none.
size_t firstCommonBar(const PriceSeries &series, size_t bar, size_t end, const std::vector<SeriesPointer> &others)
{
    while (bar < end) {
        const qint64 instant = series.bars()[bar].instant();
        const auto lacksClose = [&](const SeriesPointer &other) {
            // Markets close at different hours, so a close counts until a whole step has passed.
            const qint64 step = std::max<qint64>(1, std::min(series.step(), other->step()));
            const bool hasClose = closeKnownAt(*other, instant) > 0;
            return !hasClose || other->barAt(instant - step + 1) == other->barAt(instant + 1);
        };
        const auto lacking = std::ranges::find_if(others, lacksClose);
        if (lacking == others.end()) {
            if (series.bars()[bar].close > 0)
                return bar;
            ++bar;
        } else {
            const size_t next = (*lacking)->barAt(instant + 1);
            bar = next == (*lacking)->size() ? end : series.barAt((*lacking)->bars()[next].instant());
        }
    }
    return end;
}

} // namespace

PriceFrame::PriceFrame(const PriceWindow &window, const PriceOverlays &overlays) : logScale(overlays.logScale)
{
    const PriceSeries &series = window.series();
    // Groups start at fixed bars, so that candles keep their shape while the view pans.
    const auto size = static_cast<size_t>(std::ceil(window.span() / maxCandles));
    for (size_t first = static_cast<size_t>(std::max(0.0, window.from())) / size * size;
         first < series.size() && static_cast<double>(first) < window.to(); first += size) {
        const size_t count = std::min(size, series.size() - first);
        candles.push_back(
            {series.merged(first, count), first, count, series.defectsIn(first, count),
             overlays.changes ? overlays.changes->in(first, count) : std::span<const LoadChanges::Change>()});
    }
    for (const int bars : overlays.averages)
        addAverage(series, static_cast<size_t>(bars));
    if (overlays.twin && overlays.twin->series.get() == &series) {
        PriceLine &line = lines.emplace_back(PriceLine{overlays.twin->table, {}, true});
        // The second table may date the same bar later in its day.
        for (const Candle &candle : candles) {
            const qint64 instant = series.bars()[candle.first + candle.count - 1].instant();
            const size_t same = overlays.twin->twin->barAt(instant);
            const bool isLater = same < overlays.twin->twin->size() &&
                                 overlays.twin->twin->bars()[same].instant() - instant < series.step();
            line.values.push_back(isLater ? overlays.twin->twin->bars()[same].close
                                          : closeKnownAt(*overlays.twin->twin, instant));
        }
    }
    if (!overlays.compared.empty() && !candles.empty())
        addComparisons(series, overlays.compared);
    fitRange();
}

void PriceFrame::addAverage(const PriceSeries &series, size_t bars)
{
    PriceLine &line = lines.emplace_back(PriceLine{Tr::tr("Average of %1").arg(bars)});
    for (const Candle &candle : candles) {
        const size_t end = candle.first + candle.count;
        double sum = 0;
        double known = 0;
        for (const Bar &bar : end < bars ? std::span<const Bar>() : series.bars().subspan(end - bars, bars)) {
            sum += std::isnan(bar.close) ? 0 : bar.close;
            known += std::isnan(bar.close) ? 0 : 1;
        }
        line.values.push_back(known > 0 ? sum / known : noPrice);
    }
}

void PriceFrame::addComparisons(const PriceSeries &series, const std::vector<SeriesPointer> &others)
{
    const auto instantOf = [&](size_t bar) { return series.bars()[bar].instant(); };
    const size_t first = candles.front().first;
    const size_t end = candles.back().first + candles.back().count;
    // A symbol without a bar in view has no line, and must not keep the others from being compared.
    const auto isInView = [&](const SeriesPointer &other) {
        return other->barAt(instantOf(first)) < other->barAt(instantOf(end - 1) + 1);
    };
    std::vector<SeriesPointer> inView;
    std::ranges::copy_if(others, std::back_inserter(inView), isInView);
    const size_t origin = inView.empty() ? end : firstCommonBar(series, first, end, inView);
    if (origin < end)
        percentBase = series.bars()[origin].close;
    percentOrigin = origin < end ? Tr::tr("0% at %1").arg(series.timeText(origin)) : Tr::tr("No common date in view");
    for (const SeriesPointer &other : others) {
        const double scale =
            percentBase && isInView(other) ? *percentBase / closeKnownAt(*other, instantOf(origin)) : noPrice;
        PriceLine &line = lines.emplace_back(PriceLine{symbolText(other->symbol()), {}, true});
        for (const Candle &candle : candles)
            line.values.push_back(closeKnownAt(*other, instantOf(candle.first + candle.count - 1)) * scale);
    }
}

void PriceFrame::fitRange()
{
    low = high = noPrice;
    const auto include = [this](double price) {
        low = logScale && price <= 0 ? low : std::fmin(low, price);
        high = logScale && price <= 0 ? high : std::fmax(high, price);
    };
    for (const Candle &candle : candles) {
        for (const double price : {candle.bar.open, candle.bar.high, candle.bar.low, candle.bar.close})
            include(price);
        if (candle.count == 1 && !candle.changes.empty() && candle.changes.front().before) {
            include(candle.changes.front().before->top());
            include(candle.changes.front().before->bottom());
        }
        mostVolume = std::fmax(mostVolume, candle.bar.volume);
    }
    for (const PriceLine &line : lines)
        std::ranges::for_each(line.values, include);
    if (std::isnan(low))
        low = high = 1;
    if (high - low <= std::abs(high) * 1e-9) {
        const double room = high == 0 ? 1 : std::abs(high) * 0.01;
        low -= room;
        high += room;
    }
    std::tie(low, high) = std::pair(priceAt(-0.05), priceAt(1.07));
}

double PriceFrame::heightOf(double price) const
{
    if (!logScale)
        return (price - low) / (high - low);
    return price <= 0 ? 0 : std::log(price / low) / std::log(high / low);
}

double PriceFrame::priceAt(double height) const
{
    return logScale ? low * std::pow(high / low, height) : low + (high - low) * height;
}

const Candle *PriceFrame::candleAt(double bar) const
{
    const auto found = std::ranges::find_if(
        candles, [bar](const Candle &candle) { return bar < static_cast<double>(candle.first + candle.count); });
    return found == candles.end() || bar < static_cast<double>(found->first) ? nullptr : &*found;
}

QString PriceFrame::levelText(double price, int decimals) const
{
    if (!percentBase)
        return QString::number(price + 0.0, 'f', decimals);
    const double percent = (price / *percentBase - 1) * 100;
    return QStringLiteral("%1%2%").arg(percent > 1e-7 ? "+" : "",
                                       QString::number(std::abs(percent) < 1e-7 ? 0 : percent, 'f', decimals));
}

std::pair<std::vector<double>, int> PriceFrame::levels(int count) const
{
    const auto decimalsFor = [](double step) {
        return std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    };
    std::vector<double> prices;
    if (logScale && high > 4 * low && !percentBase) {
        const double decades = std::log10(high / low);
        const std::vector<double> marks = decades * 6 < count   ? std::vector{1.0, 1.5, 2.0, 3.0, 5.0, 7.0}
                                          : decades * 2 < count ? std::vector{1.0, 2.0, 5.0}
                                                                : std::vector{1.0};
        for (int power = qFloor(std::log10(low)); power <= std::log10(high); power += qCeil(decades / count)) {
            for (const double mark : marks)
                prices.push_back(mark * std::pow(10.0, power));
        }
        std::erase_if(prices, [this](double price) { return price < low || price > high; });
        return {prices, decimalsFor(marks.size() > 3 ? low / 10 : low)};
    }
    const double origin = percentBase.value_or(0);
    const double unit = percentBase ? origin / 100 : 1;
    const double step = tickStep((high - low) / unit, count);
    for (int tick = 0; tick < 60; ++tick) {
        const double price = origin + (std::ceil((low - origin) / unit / step) + tick) * step * unit;
        if (price <= high)
            prices.push_back(price);
    }
    return {prices, decimalsFor(step)};
}

double tickStep(double range, int count)
{
    const double rough = range / count;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
}

QStringList describeCandle(const PriceSeries &series, const Candle &candle)
{
    const QString time = series.timeText(candle.first);
    QStringList lines{
        (candle.count == 1 ? time : Tr::tr("%1 to %2").arg(time, series.timeText(candle.first + candle.count - 1))) +
        QLatin1String("     ") + series.describe(candle.bar)};
    QStringList notes;
    if (!candle.defects.empty()) {
        const Defect &first = candle.defects.front();
        notes += candle.defects.size() > 1 && candle.count > 1
                     ? Tr::tr("%Ln defect(s)", nullptr, pluralCount(std::ssize(candle.defects)))
                     : QStringLiteral("%1: %2").arg(defectInWords(first.kind), series.describe(first));
    }
    if (!candle.changes.empty()) {
        const std::optional<Bar> &before = candle.changes.front().before;
        notes += candle.count > 1
                     ? Tr::tr("%Ln bar(s) of the highlighted load", nullptr, pluralCount(std::ssize(candle.changes)))
                 : before ? Tr::tr("Before the load: %1").arg(series.describe(*before))
                          : Tr::tr("From the highlighted load");
    }
    return lines << notes.join(QStringLiteral(" · "));
}

} // namespace ingot::models
