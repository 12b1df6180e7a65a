#pragma once

#include "loaders/reports/load_report.h"

namespace ingot::models {

/// The deliveries of one kind of file to one table.
struct Feed {
    QString name;
    std::vector<LoadReport> latest; ///< The loads of its last delivery.
    QList<QDateTime> deliveries;    ///< When each landed, the oldest first.
    std::optional<Message> laterFailure;
    QString earliestPath; ///< Of its dated files that lie together with the last one.

    const LoadReport &last() const { return latest.front(); }
    /// The usual time between its deliveries, in seconds. Absent until three have come, hours apart.
    std::optional<qint64> rhythm() const;
    /// Whether it has been silent for longer than its rhythm, its weekends and a margin allow.
    bool isLate(const QDateTime &now) const;
    /// For its last files and any later ones. Throws Failure.
    Plan plan() const;
};

/// Of loads that are in the order of the ledger page, the newest first. Those that have come more than once are first.
std::vector<Feed> feedsOf(std::span<const LoadReport> loads);

} // namespace ingot::models
