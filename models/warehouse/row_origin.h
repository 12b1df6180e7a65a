#pragma once

#include "models/warehouse/catalog_table.h"
#include "models/workbench.h"

namespace ingot::models {

/// A record as its source has it.
struct SourceRecord {
    qint64 line = 0;
    QString text;
    bool isWanted = false;
};

/// One row of a table, and where it came from.
struct RowOrigin {
    std::vector<std::pair<QString, std::optional<QString>>> values;
    qint64 record = 0;
    std::optional<LoadReport> load;
    qint64 line = 0;                   ///< 0 until the source has been read, and if it cannot be.
    std::vector<SourceRecord> records; ///< With a neighbour on each side.
    QString problem;                   ///< Why the trail ends early.

    /// Such as "prices.csv, line 7".
    QString place() const;
};

/// Follows rows of a table to their loads, and then to their lines in the source files.
class RowTracer : public QObject
{
    Q_OBJECT

public:
    explicit RowTracer(Workbench &workbench);

    /// The first few rows that meet an SQL condition.
    void trace(const CatalogTable &table, const QString &condition);
    /// A row that is known by its audit columns.
    void trace(const CatalogTable &table, qint64 loadId, qint64 record);
    void clear();

    const std::vector<RowOrigin> &rows() const { return m_rows; }
    const std::optional<Message> &problem() const { return m_problem; }
    bool isReading() const { return m_task.isRunning(); }

signals:
    void changed();

private:
    void follow(std::function<std::vector<RowOrigin>(const Sql &, const Job &)> find);
    void readSources();

    Workbench &m_workbench;
    std::vector<RowOrigin> m_rows;
    std::optional<Message> m_problem;
    SqlReader m_reader;
    Task m_task{m_reader.pool()};
};

} // namespace ingot::models
