#pragma once

#include "loaders/base/lists.h"
#include "loaders/base/message.h"
#include "loaders/plan/plan.h"
#include "loaders/reports/table_changes.h"

#include "loaders/mapping/drift/drift.h"
#include "loaders/reports/check_result.h"
#include "loaders/reports/comparison.h"
#include <QJsonArray>
#include <QJsonObject>

namespace ingot {

/// For a committed load, records = inserted + updated + unchanged + excluded.
struct LoadCounts {
    qint64 records = 0;
    qint64 inserted = 0;
    qint64 updated = 0;
    qint64 unchanged = 0;
    qint64 excluded = 0;
    qint64 deleted = 0;
    qint64 rescued = 0;

    LoadCounts &operator+=(const LoadCounts &other);
    qint64 landed() const { return records - excluded; }
    bool balances() const { return records == inserted + updated + unchanged + excluded; }
};

/// Files that one transaction publishes share its time by their size.
struct PhaseSeconds {
    double scan = 0;
    double prepare = 0; ///< Connecting, waiting for locks, DDL, and setting displaced rows aside.
    double copy = 0;
    double publish = 0;

    double total() const { return scan + prepare + copy + publish; }
};

/// One file's load: a row of the ledger, and the content of its receipt.
struct LoadReport {
    qint64 loadId = 0;
    qint64 groupId = 0; ///< The first load of those that one transaction publishes.
    QString batchId;
    QDateTime startedAt;
    QString schema;
    QString table;
    LoadMode mode = LoadMode::Append;
    Status status = Status::Running;
    QString loadedBy;
    QString client;

    QString source;
    QString sourcePath;
    QString system;
    qint64 bytes = 0;
    QString sha256;
    QDateTime modifiedAt;
    QDateTime extractedAt;

    QString plan;     ///< As a recipe for this one file.
    QString planHash; ///< Of the parts of the plan that decide what lands.
    QJsonObject reading;
    QJsonArray formats;
    TableChanges changes;
    // The ledger keeps these three within `reading`.
    CheckResults checks;
    Drifts drift;
    QJsonObject profile; ///< Its Delivery.

    LoadCounts counts;
    qint64 linesNotRecords = 0;
    std::optional<qint64> rowsReadBack;
    PhaseSeconds seconds;
    std::optional<Message> error;
    Messages messages;

    QString qualifiedName() const { return schema + u'.' + table; }
    /// What its checks and its comparison with earlier deliveries have to warn of.
    Messages doubts() const;
    /// Its number, file and time, for a list to choose from.
    QString title() const;
    bool succeeded() const
    {
        return status == Status::Committed || status == Status::Skipped || status == Status::Planned;
    }
};

/// The plan of a past load, for its one file. Reads no file. Throws Failure.
TablePlan planOf(const LoadReport &load);

/// Keyed by the ledger's column names.
QJsonObject toLedgerRow(const LoadReport &report);
LoadReport fromLedgerRow(const QJsonObject &row);
/// For `--json` and receipts.
QJsonObject toJson(const LoadReport &report);

/// A few rows, to show what a load would change.
struct SampleRows {
    enum class Kind { New, Changed, Removed };

    Kind kind = Kind::New;
    QStringList columns;
    std::vector<std::vector<std::optional<QString>>> rows; ///< For Changed, each row before and then after.
};

QJsonObject toJson(const SampleRows &sample);

/// What a batch did to one table.
struct TableReport {
    std::vector<LoadReport> loads;
    std::vector<SampleRows> samples;      ///< Only from a dry run.
    std::optional<Comparison> comparison; ///< From the dry run of a replace or a slice: the old rows against the new.
    QStringList awaitedTables; ///< If there are any, nothing was done, and the load is to be run again after theirs.

    Status status() const;
    LoadCounts counts() const { return sumOf(loads, &LoadReport::counts); }
    double seconds() const;
    const Message *error() const;
};

} // namespace ingot
