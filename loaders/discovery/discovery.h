#pragma once

#include "loaders/discovery/joins.h"
#include "loaders/discovery/keys.h"
#include "loaders/discovery/personal_data.h"
#include "loaders/reports/diagram.h"

#include "loaders/discovery/proposals.h"
#include "loaders/scan/scan_cache.h"
#include <QJsonArray>

namespace ingot {

struct DiscoveredColumn {
    QString key; ///< What a mask calls it.
    ColumnSummary summary;
    Personal personal = Personal::None;
};

/// The files of one system that have the same shape, and would land in one table.
struct SourceFeed {
    QString table; ///< With its schema.
    QString system;
    QStringList files;
    QStringList formats;
    qint64 bytes = 0;
    qint64 records = 0;
    QList<QDate> dates; ///< That the files have in their names.
    std::vector<DiscoveredColumn> columns;
    std::vector<KeyCandidate> keys;
    Proposals proposals;
    Messages findings;
    QJsonArray sources; ///< As `inspect` gives them.
    bool hasErrors = false;

    QString describeFiles() const;
};

/// What a folder holds. The feeds are in the order of the plan's tables.
struct Discovery {
    QString title;
    Plan plan;
    std::vector<SourceFeed> feeds;
    std::vector<Join> joins;

    const DiscoveredColumn &columnAt(ColumnPlace place) const { return feeds[place.feed].columns[place.column]; }
    /// `schema.table.column`
    QString nameOf(ColumnPlace place) const { return feeds[place.feed].table + u'.' + columnAt(place).summary.name; }
    QStringList systems() const;
    QString summary() const;
    Diagram joinDiagram() const;
    /// Adds it, and proposes its check.
    void addJoin(Join join);
    /// Gives each table of the plan the checks that are proposed for it.
    void acceptProposals();
    /// Without the values of the columns that are masked or look personal, for whatever is passed on.
    Discovery withoutPersonalValues() const;
};

/// Reads every file. A file that cannot be read is a finding. Advances the job by feeds. Throws Failure if cancelled.
Discovery discover(Plan plan, const QString &title, Job &job);
/// The same for the plan's tables as they stand, with scans from the cache unless that is null.
Discovery discoverTables(Plan plan, ScanCache *cache, Job &job);

/// For a join that the user names. Reads both feeds. Throws Failure.
Join measureJoin(const Discovery &discovery, ColumnPlace from, ColumnPlace to, Job &job);

QJsonObject toJson(const Discovery &discovery);

/// One page that needs no other file. It shows no value of a column that is masked or looks personal.
QString discoveryReport(const Discovery &discovery);

} // namespace ingot
