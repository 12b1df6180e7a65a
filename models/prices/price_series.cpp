#include "models/prices/price_series.h"

#include "loaders/base/message.h"
#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/values/date_time.h"
#include "models/tr.h"

#include <QLocale>

#include <future>

namespace ingot::models {

namespace {

/// As many as the prices use, but not the noise of a float.
int decimalsOf(std::span<const Bar> bars)
{
    int most = 2;
    for (size_t index = 0; index < bars.size(); index += 1 + bars.size() / 499) {
        const double price = std::abs(bars[index].close);
        if (!(price > 0))
            continue;
        const int limit = std::clamp(5 - static_cast<int>(std::floor(std::log10(price))), 2, 14);
        while (most < limit && std::abs(std::remainder(price, std::pow(10, -most))) > price * 2e-7)
            ++most;
    }
    return most;
}

} // namespace

QString symbolText(const Symbol &symbol)
{
    return !symbol ? Tr::tr("(none)") : symbol->isEmpty() ? QStringLiteral(R"("")") : *symbol;
}

void PriceSeries::add(Bar bar, std::string_view storedTime)
{
    if (m_bars.size() == maxBars)
        throw Failure(Tr::tr("One symbol has more than %1 bars. Choose the column that holds the symbols, or chart a "
                             "view of fewer rows.")
                          .arg(formatCount(maxBars)));
    bar.arrival = static_cast<quint32>(m_bars.size());
    m_bars.append(bar);
    if (m_times == Times::Text)
        m_storedEnds.push_back((m_storedTimes += storedTime).size());
    if (m_timeLength < 19 && bar.time % microsecondsPerDay != 0)
        m_timeLength = bar.time % 60'000'000 == 0 ? 16 : 19;
}

void PriceSeries::addUnreadable(UnreadableRow row)
{
    if (++m_unreadableCount <= 1000)
        m_unreadable.push_back(std::move(row));
}

void PriceSeries::finish()
{
    const std::span<Bar> all(m_bars.data(), size());
    const auto order = [](const Bar &bar) { return std::pair(bar.instant(), bar.arrival); };
    if (!all.empty() && all.front().instant() > all.back().instant())
        std::ranges::reverse(all);
    if (!std::ranges::is_sorted(all, {}, order))
        std::ranges::sort(all, {}, order);
    auto blocks = std::async(size() > 100'000 ? std::launch::async : std::launch::deferred, [&] {
        std::vector<Bar> made(size() / blockBars);
        for (size_t index = 0; index < made.size() * blockBars; ++index)
            made[index / blockBars].extend(all[index]);
        return made;
    });
    m_step = usualStep(all);
    m_defects = findDefects(all, m_step);
    m_decimals = decimalsOf(all);
    m_blocks = blocks.get();
}

std::span<const Defect> PriceSeries::defectsIn(size_t first, size_t count) const
{
    return {std::ranges::lower_bound(m_defects, first, {}, &Defect::bar),
            std::ranges::lower_bound(m_defects, first + count, {}, &Defect::bar)};
}

Bar PriceSeries::merged(size_t first, size_t count) const
{
    Bar whole{.time = bars()[first].time, .offsetSeconds = bars()[first].offsetSeconds};
    for (size_t index = first; index < first + count;) {
        const bool takesBlock = index % blockBars == 0 && index + blockBars <= first + count;
        whole.extend(takesBlock ? m_blocks[index / blockBars] : bars()[index]);
        index += takesBlock ? blockBars : 1;
    }
    return whole;
}

size_t PriceSeries::barAt(qint64 instant) const
{
    return static_cast<size_t>(std::ranges::lower_bound(bars(), instant, {}, &Bar::instant) - bars().begin());
}

QString PriceSeries::timeText(size_t bar) const
{
    return QString::fromStdString(timestampText(bars()[bar].time)).left(m_timeLength);
}

QString PriceSeries::storedTime(size_t bar) const
{
    if (m_times == Times::Text) {
        const quint32 arrival = bars()[bar].arrival;
        const size_t start = arrival == 0 ? 0 : m_storedEnds[arrival - 1];
        return toQString(std::string_view(m_storedTimes).substr(start, m_storedEnds[arrival] - start));
    }
    const QString text = QString::fromStdString(timestampText(bars()[bar].time));
    return m_times == Times::Date          ? text.section(u' ', 0, 0)
           : m_times == Times::TimestampTz ? text + QLatin1String("+00")
                                           : text;
}

QString PriceSeries::priceText(double price) const
{
    return std::isnan(price) ? QStringLiteral("–") : QString::number(price, 'f', m_decimals);
}

QString PriceSeries::describe(const Bar &bar) const
{
    const QString prices = Tr::tr("Open %1   High %2   Low %3   Close %4")
                               .arg(priceText(bar.open), priceText(bar.high), priceText(bar.low), priceText(bar.close));
    const bool isWhole = bar.volume == std::floor(bar.volume) || bar.volume > 1000;
    return std::isnan(bar.volume)
               ? prices
               : Tr::tr("%1   Volume %2").arg(prices, QLocale().toString(bar.volume, 'f', isWhole ? 0 : 4));
}

QString PriceSeries::describe(const Defect &defect) const
{
    const Bar &bar = bars()[defect.bar];
    // In full, since rounding could hide the fault.
    const auto exact = [](double price) { return QString::number(price, 'g', 12); };
    switch (defect.kind) {
    case DefectKind::MissingValue: {
        QStringList missing;
        for (const auto &[name, value] : {std::pair(Tr::tr("open"), bar.open),
                                          {Tr::tr("high"), bar.high},
                                          {Tr::tr("low"), bar.low},
                                          {Tr::tr("close"), bar.close}})
            missing += std::isnan(value) ? QStringList{name} : QStringList();
        return Tr::tr("Empty or not a number: %1").arg(missing.isEmpty() ? Tr::tr("volume") : missing.join(", "));
    }
    case DefectKind::NotPositive:
        return Tr::tr("A price is %1").arg(exact(bar.bottom()));
    case DefectKind::HighBelowLow:
        return Tr::tr("High %1, low %2").arg(exact(bar.high), exact(bar.low));
    case DefectKind::OutsideRange: {
        const auto excess = [&](double price) { return std::max(price - bar.high, bar.low - price); };
        const bool isOpen = excess(bar.open) > excess(bar.close);
        return (isOpen ? Tr::tr("Open %1 is outside %2 to %3") : Tr::tr("Close %1 is outside %2 to %3"))
            .arg(exact(isOpen ? bar.open : bar.close), exact(bar.low), exact(bar.high));
    }
    case DefectKind::DuplicateBar: {
        const Bar &first = bars()[barAt(bar.instant())];
        return describe(first) == describe(bar) ? Tr::tr("The same bar again")
                                                : Tr::tr("The same time again, with other values");
    }
    case DefectKind::Gap: {
        const qint64 weekdays = weekdaysBetween(bars()[defect.bar - 1].time, bar.time);
        const qint64 minutes = (bar.instant() - bars()[defect.bar - 1].instant() - m_step) / 60'000'000;
        return (weekdays > mostWeekdaysWithoutBar
                    ? Tr::tr("%Ln weekday(s) without a bar after %1", nullptr, pluralCount(weekdays))
                    : Tr::tr("%Ln minute(s) without a bar after %1", nullptr, pluralCount(minutes)))
            .arg(timeText(defect.bar - 1));
    }
    case DefectKind::Split: {
        const QString ratio = QString::number(std::max(defect.factor, 1 / defect.factor), 'g', 3);
        return (defect.factor < 1 ? Tr::tr("From %1 to %2 overnight, like a split of %3 for 1")
                                  : Tr::tr("From %1 to %2 overnight, like a reverse split of 1 for %3"))
            .arg(priceText(bars()[defect.bar - 1].close), priceText(bar.open), ratio);
    }
    case DefectKind::Spike:
        if (defect.bars > 1)
            break;
        return Tr::tr("%1, where its neighbours are near %2")
            .arg(priceText(defect.factor > 1 ? bar.high : bar.low),
                 priceText(bars()[defect.bar == 0 ? 1 : defect.bar - 1].close));
    case DefectKind::ScaleJump:
        break;
    }
    const int bars = pluralCount(defect.bars);
    return (defect.factor > 1 ? Tr::tr("%Ln bar(s) %1 times higher, up to %2", nullptr, bars)
                              : Tr::tr("%Ln bar(s) %1 times lower, up to %2", nullptr, bars))
        .arg(QString::number(qRound(std::max(defect.factor, 1 / defect.factor))),
             timeText(defect.bar + defect.bars - 1));
}

QString PriceSeries::verdict() const
{
    const QString defects =
        m_defects.empty() ? Tr::tr("No defects") : Tr::tr("%Ln defect(s)", nullptr, pluralCount(std::ssize(m_defects)));
    return m_unreadableCount == 0 ? defects
                                  : Tr::tr("%1, %Ln unreadable", nullptr, pluralCount(m_unreadableCount)).arg(defects);
}

QString PriceSeries::summary() const
{
    QStringList parts;
    if (size() > 0)
        parts +=
            Tr::tr("%Ln bar(s), %1 to %2", nullptr, pluralCount(m_bars.size())).arg(timeText(0), timeText(size() - 1));
    if (m_times == Times::TimestampTz)
        parts += QStringLiteral("UTC");
    if (m_unreadableCount > 0)
        parts += Tr::tr("%Ln unreadable row(s)", nullptr, pluralCount(m_unreadableCount));
    return parts.join(QStringLiteral(" · "));
}

} // namespace ingot::models
