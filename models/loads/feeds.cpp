#include "models/loads/feeds.h"

#include "loaders/formats/parts/dated_files.h"

#include <ranges>

namespace ingot::models {
namespace {

/// Loads that are closer than this are corrections or catching up, and say nothing about a rhythm.
constexpr qint64 leastGapSeconds = 45 * 60;

std::vector<qint64> latestGapsOf(const QList<QDateTime> &deliveries)
{
    std::vector<qint64> gaps;
    for (qsizetype place = deliveries.size() - 1; place > 0 && gaps.size() < 12; --place) {
        if (const qint64 gap = deliveries[place - 1].secsTo(deliveries[place]); gap >= leastGapSeconds)
            gaps.push_back(gap);
    }
    std::ranges::sort(gaps);
    return gaps;
}

QString feedNameOf(const LoadReport &load)
{
    static const QRegularExpression patternLine(R"re(^sources = .*?([^/"']*[{*][^/"']*)["'])re",
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression period(R"((?:19|20)\d\d(?:[-_.]?[wWqQ]?\d\d?){0,2})");
    const QString pattern = patternLine.match(load.plan).captured(1);
    return pattern.contains(u'=') || pattern.contains(u"${") || pattern.isEmpty()
               ? QString(load.source).replace(period, QStringLiteral("*"))
               : pattern;
}

} // namespace

std::optional<qint64> Feed::rhythm() const
{
    const std::vector<qint64> gaps = latestGapsOf(deliveries);
    return gaps.size() < 2 ? std::nullopt : std::optional(gaps[(gaps.size() - 1) / 2]);
}

bool Feed::isLate(const QDateTime &now) const
{
    const std::optional<qint64> usual = rhythm();
    // One long outage must not excuse the next.
    return usual && deliveries.back().secsTo(now) > std::min(latestGapsOf(deliveries).back(), *usual * 4) + *usual / 4;
}

Plan Feed::plan() const
{
    TablePlan table = planOf(last());
    table.sources.clear();
    for (const LoadReport &load : latest | std::views::reverse)
        table.sources.push_back(planOf(load).sources.front());
    // A file that comes late has an earlier date than the last one. A constant may be the last one's date, though.
    const bool addsFiles = table.mode() == LoadMode::Append || table.mode() == LoadMode::Upsert;
    if (addsFiles && table.constants.empty() && namesDatedFiles(table)) {
        std::erase_if(table.sources,
                      [this](const SourceFile &file) { return isLaterDelivery(file.path, earliestPath); });
        if (table.sources.empty())
            table.sources.emplace_back(planOf(last()).sources.front()).path = earliestPath;
    }
    table.takesLaterFiles = namesDatedFiles(table) ? std::optional(true) : std::nullopt;
    return {{table}};
}

std::vector<Feed> feedsOf(std::span<const LoadReport> loads)
{
    std::vector<Feed> feeds;
    std::map<std::pair<QString, QString>, std::pair<size_t, qint64>> placeAndGroup;
    for (const LoadReport &load : loads) {
        const QString name = feedNameOf(load);
        const auto [entry, isNew] = placeAndGroup.try_emplace({load.qualifiedName(), name}, feeds.size(), 0);
        Feed &feed = isNew ? feeds.emplace_back(Feed{name}) : feeds[entry->second.first];
        if (isNew)
            feed.laterFailure = load.error;
        if (load.status != Status::Committed)
            continue;
        if (std::exchange(entry->second.second, load.groupId) != load.groupId)
            feed.deliveries.prepend(load.startedAt);
        if (feed.earliestPath.isEmpty() || isLaterDelivery(feed.earliestPath, load.sourcePath))
            feed.earliestPath = load.sourcePath;
        if (feed.deliveries.size() == 1)
            feed.latest.push_back(load);
    }
    std::erase_if(feeds, [](const Feed &feed) { return feed.latest.empty(); });
    std::ranges::stable_partition(feeds, [](const Feed &feed) { return feed.deliveries.size() > 1; });
    return feeds;
}

} // namespace ingot::models
