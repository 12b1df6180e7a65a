#pragma once

#include "loaders/postgres/client/connection.h"
#include "loaders/reports/load_report.h"

namespace ingot::models {

/// The loads that one transaction published in one table, taken together.
struct TableRun {
    QString schema;
    QString table; ///< With its schema.
    QString batchId;
    qint64 loadId = 0;
    QDateTime startedAt;
    Status status = Status::Committed;
    LoadMode mode = LoadMode::Append;
    PhaseSeconds seconds;
    qint64 records = 0;
    qint64 rescued = 0;
    QString oddity; ///< Why it is far from what is usual for its table, if it is.

    bool hasFailed() const
    {
        return status == Status::Failed || status == Status::Refused || status == Status::Cancelled;
    }
    QString describe() const;
};

enum class Measure { Duration, RowsPerSecond, Rows, Rescued };

QString measureInWords(Measure measure);
double valueOf(const TableRun &run, Measure measure);

/// What a ledger's loads show when seen together.
class Telemetry
{
public:
    /// The newest load first.
    explicit Telemetry(const std::vector<LoadReport> &loads = {});

    /// The tables of the load's batch, in the order of their start.
    std::vector<TableRun> batchOf(const LoadReport &load) const;
    /// Its table's runs, the oldest first.
    std::vector<TableRun> historyOf(const LoadReport &load) const;
    QString oddityOf(const LoadReport &load) const;

private:
    std::vector<TableRun> m_runs;
    std::map<std::pair<QString, qint64>, size_t> m_runByGroup;
};

} // namespace ingot::models
