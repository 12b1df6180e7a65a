// How a delivery as a whole is compared with earlier ones.

#include "loaders/base/tr.h"
#include "loaders/mapping/drift/column_drift.h"
#include "loaders/mapping/drift/likeness.h"
#include <ranges>

namespace ingot {
namespace {

/// Smaller files prove little.
constexpr qint64 leastRecords = 20;
constexpr size_t mostColumnsPaired = 60;

std::optional<Drift> driftOfRows(const Delivery &now, std::span<const Delivery> earlier)
{
    std::vector<double> counts;
    for (const Delivery &past : earlier) {
        if (past.isUpdate == now.isUpdate)
            counts.push_back(static_cast<double>(past.records));
    }
    if (counts.empty())
        return std::nullopt;
    const auto [least, most] = std::ranges::minmax(counts);
    const auto records = static_cast<double>(now.records);
    // A feed that has been steady for a while is held to that, and one that wanders may wander further.
    const double factor = now.isUpdate        ? 5
                          : counts.size() < 3 ? 2.2
                                              : std::clamp(most / std::max(least, 1.0), 1.35, 2.2);
    if ((records <= most * factor && records * factor >= least) ||
        std::max(records - most, least - records) < 2 * leastRecords)
        return std::nullopt;
    const QString usual = least == most
                              ? formatCount(qRound64(most))
                              : Tr::tr("%1 to %2").arg(formatCount(qRound64(least)), formatCount(qRound64(most)));
    const double larger = std::max(records, counts.back());
    return Drift{
        Drift::Kind::Rows,
        {},
        Tr::tr("The file has %Ln record(s). Earlier deliveries had %1.", nullptr, pluralCount(now.records)).arg(usual),
        {{Tr::tr("%1 records, against %2").arg(formatCount(now.records), formatCount(qRound64(counts.back()))),
          counts.back() / larger, records / larger}}};
}

std::optional<Drift> driftOfRepeats(const Delivery &now, std::span<const Delivery> earlier)
{
    const double most = std::ranges::max(earlier | std::views::transform(&Delivery::repeatShare));
    const qint64 count = qRound64(now.repeatShare * static_cast<double>(now.records));
    const bool isKnownToBeRare = sumOf(earlier, &Delivery::records) >= 5 * leastRecords;
    if (!isKnownToBeRare || count < 3 || now.repeatShare < (most == 0 ? 0.005 : most * 1.5 + 0.04) || most > 0.5)
        return std::nullopt;
    return Drift{Drift::Kind::Duplicates,
                 {},
                 Tr::tr("%Ln record(s), or %1, repeat another in every value. Earlier at most %2 did.", nullptr,
                        pluralCount(count))
                     .arg(shareInWords(now.repeatShare), shareInWords(most)),
                 barsOfRepeats(most, now.repeatShare)};
}

std::optional<Drift> driftOfResentRows(const Delivery &now, std::span<const Delivery> earlier)
{
    const auto overlap = [](const Delivery &later, const Delivery &past) {
        return sharedPart(later.marks, past.marks, RepeatCounter::markCount).value_or(0);
    };
    double usual = 0;
    for (size_t place = 1; place < earlier.size(); ++place)
        usual = std::max(usual, overlap(earlier[place], earlier[place - 1]));
    const Delivery &most =
        *std::ranges::max_element(earlier, {}, [&](const Delivery &past) { return overlap(now, past); });
    const double share = overlap(now, most);
    // Records that repeat within a file hold too little to be told apart.
    if (now.records < leastRecords || std::max(now.repeatShare, most.repeatShare) > 0.05 || share < usual * 2 + 0.05)
        return std::nullopt;
    return Drift{Drift::Kind::Duplicates,
                 {},
                 Tr::tr("About %1 of the records came in %2 already. Earlier deliveries shared at most %3.")
                     .arg(shareInWords(share), most.source, shareInWords(usual)),
                 barsOfRepeats(usual, share),
                 {most.source}};
}

/// Pairs each column that is new with the likest of those that are gone.
Drifts renamedColumns(const Delivery &now, const Delivery &last)
{
    std::vector<const Portrait *> gone;
    for (const Portrait &past : last.columns) {
        if (!now.column(past.name) && gone.size() < mostColumnsPaired)
            gone.push_back(&past);
    }
    Drifts drifts;
    for (const Portrait &column : now.columns) {
        if (gone.empty() || last.column(column.name))
            continue;
        const auto distance = [&](const Portrait *past) {
            const bool keepsPlace = past - last.columns.data() == &column - now.columns.data();
            return unlikeness(column, *past) - (keepsPlace && past->kind == column.kind ? 0.5 : 0);
        };
        const auto likest = std::ranges::min_element(gone, {}, distance);
        if (distance(*likest) > 0.55)
            continue;
        const QString &former = (*likest)->name;
        drifts.push_back({Drift::Kind::Renamed,
                          column.name,
                          Tr::tr("%1 is new, and %2 is gone. It looks like the same column under another name.")
                              .arg(column.name, former),
                          barsOf(**likest, column),
                          {former}});
        gone.erase(likest);
    }
    return drifts;
}

/// Two columns have changed places if each is much more like the other's past than its own.
Drifts swappedColumns(const Delivery &now, std::span<const Delivery> earlier)
{
    constexpr double leastGain = 0.25;
    struct Changed {
        const Portrait *now;
        const Portrait *before;
        double distance;
    };
    std::vector<Changed> changed;
    for (const Portrait &column : now.columns) {
        const Portrait *before = earlier.back().column(column.name);
        if (!before || std::max(column.values, before->values) < leastRecords || changed.size() == mostColumnsPaired)
            continue;
        double distance = 1;
        for (const Delivery &past : earlier)
            distance =
                past.column(column.name) ? std::min(distance, unlikeness(column, *past.column(column.name))) : distance;
        if (distance >= leastGain)
            changed.push_back({&column, before, distance});
    }
    Drifts drifts;
    for (auto left = changed.begin(); left < changed.end(); ++left) {
        const auto gainWith = [&](const Changed &right) {
            return std::min(left->distance - unlikeness(*left->now, *right.before),
                            right.distance - unlikeness(*right.now, *left->before));
        };
        const auto right = std::ranges::max_element(left + 1, changed.end(), {}, gainWith);
        if (right == changed.end() ||
            gainWith(*right) < std::max(leastGain, std::min(left->distance, right->distance) * 0.45))
            continue;
        drifts.push_back({Drift::Kind::Renamed,
                          left->now->name,
                          Tr::tr("%1 and %2 seem to have changed places: each is like the other in the last delivery.")
                              .arg(left->now->name, right->now->name),
                          barsOf(*left->before, *left->now),
                          {right->now->name}});
        changed.erase(right);
    }
    return drifts;
}

} // namespace

Drifts findDrift(const Delivery &now, std::span<const Delivery> earlier, bool addsRows)
{
    if (earlier.empty())
        return {};
    Drifts drifts;
    const auto add = [&](std::optional<Drift> drift) {
        if (drift)
            drifts.push_back(std::move(*drift));
    };
    add(driftOfRows(now, earlier));
    const std::optional<Drift> repeats = driftOfRepeats(now, earlier);
    add(repeats || !addsRows ? repeats : driftOfResentRows(now, earlier));

    // A file that was one of very many has no portraits.
    std::vector<Delivery> portrayed;
    std::ranges::copy_if(earlier, std::back_inserter(portrayed),
                         [](const Delivery &past) { return !past.columns.empty(); });
    if (portrayed.empty() || now.columns.empty())
        return drifts;
    std::ranges::move(renamedColumns(now, portrayed.back()), std::back_inserter(drifts));
    QStringList explained;
    for (Drift &swap : swappedColumns(now, portrayed)) {
        explained << swap.column << std::exchange(swap.known, {});
        drifts.push_back(std::move(swap));
    }
    for (size_t place = 0; place < now.columns.size(); ++place) {
        const Portrait &column = now.columns[place];
        std::vector<const Portrait *> before;
        for (const Delivery &past : portrayed) {
            const bool keepsPlace = place < past.columns.size() && past.columns[place].name == column.name;
            if (const Portrait *portrait = keepsPlace ? &past.columns[place] : past.column(column.name))
                before.push_back(portrait);
        }
        std::optional<Drift> drift = explained.contains(column.name) ? std::nullopt : driftOfColumn(column, before);
        // Records that come twice bring their key twice.
        if (!repeats || (drift && drift->kind != Drift::Kind::Duplicates))
            add(std::move(drift));
    }
    return drifts;
}

} // namespace ingot
