#include "models/prices/twin_series.h"

#include "loaders/base/message.h"
#include "loaders/values/date_time.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

/// A float of four bytes keeps about seven digits of a price.
bool isSamePrice(double left, double right)
{
    return (std::isnan(left) && std::isnan(right)) || std::abs(left - right) <= std::abs(left) * 2e-7;
}

bool isSameVolume(double left, double right)
{
    return std::isnan(left + right) || left == right;
}

/// Each with its name; empty if the bars agree.
QStringList differingValues(const Bar &ours, const Bar &theirs)
{
    constexpr std::array values{&Bar::open, &Bar::high, &Bar::low, &Bar::close, &Bar::volume};
    const auto exact = [](double value) {
        return std::isnan(value) ? QStringLiteral("–") : QString::number(value, 'g', 12);
    };
    QStringList found;
    for (size_t place = 0; place < values.size(); ++place) {
        const auto value = values.at(place);
        if (value == &Bar::volume ? isSameVolume(ours.volume, theirs.volume) : isSamePrice(ours.*value, theirs.*value))
            continue;
        static const std::array names{Tr::tr("open"), Tr::tr("high"), Tr::tr("low"), Tr::tr("close"), Tr::tr("volume")};
        found += QStringLiteral("%1 %2 → %3").arg(names.at(place), exact(ours.*value), exact(theirs.*value));
    }
    return found;
}

} // namespace

TwinSeries::TwinSeries(QString name, SeriesPointer first, SeriesPointer second)
    : table(std::move(name)), series(std::move(first)), twin(std::move(second))
{
    const std::span<const Bar> ours = series->bars();
    const std::span<const Bar> theirs = twin->bars();
    // One table may date a daily bar at midnight, and the other at the close.
    const bool areDaily = std::min(series->step(), twin->step()) >= microsecondsPerDay * 3 / 4;
    const auto timeOf = [areDaily](const Bar &bar) {
        return areDaily ? static_cast<qint64>(std::floor(static_cast<double>(bar.time) / microsecondsPerDay))
                        : bar.instant();
    };
    size_t left = 0;
    size_t right = 0;
    while (left < ours.size() && right < theirs.size()) {
        if (timeOf(ours[left]) == timeOf(theirs[right])) {
            if (differingValues(ours[left], theirs[right]).isEmpty())
                ++agreeing;
            else
                differences.push_back({left, right});
            ++left;
            ++right;
        } else if (const bool isOurs = timeOf(ours[left]) < timeOf(theirs[right]); (isOurs ? right : left) == 0) {
            ++outside;
            ++(isOurs ? left : right);
        } else {
            differences.push_back(isOurs ? Difference{left++, std::nullopt} : Difference{std::nullopt, right++});
        }
    }
    outside += static_cast<qint64>(ours.size() - left + theirs.size() - right);
}

QString TwinSeries::timeOf(const Difference &difference) const
{
    return difference.bar ? series->timeText(*difference.bar) : twin->timeText(difference.twinBar.value());
}

QString TwinSeries::describe(const Difference &difference) const
{
    if (difference.bar && difference.twinBar)
        return differingValues(series->bars()[*difference.bar], twin->bars()[*difference.twinBar])
            .join(QStringLiteral(" · "));
    return (difference.bar ? Tr::tr("Missing in %1") : Tr::tr("Only in %1")).arg(table);
}

QString TwinSeries::summary() const
{
    if (twin->size() == 0)
        return Tr::tr("%1 has no bars of this symbol.").arg(table);
    return Tr::tr("Bars that agree: %1 · that differ: %2 · outside the common span: %3")
        .arg(formatCount(agreeing), formatCount(std::ssize(differences)), formatCount(outside));
}

} // namespace ingot::models
