#pragma once

#include "loaders/reports/load_report.h"
#include "models/loads/telemetry.h"
#include "models/text_table_model.h"
#include "models/warehouse/catalog_table.h"

namespace ingot::models {

/// The latest loads of every ledger in the database, the newest first.
class LedgerModel : public TextTableModel
{
public:
    enum Column { Load, Table, Outcome, Mode, Records, Rescued, Duration, Started, Source };
    static constexpr int maxLoads = 5000;

    explicit LedgerModel(const Connections &connections);

    const LoadReport &load(int row) const { return m_loads[static_cast<size_t>(row)]; }
    std::span<const LoadReport> loads() const { return m_loads; }
    /// Whether each word of the text is in the load's line, its path or its error.
    bool matches(int row, const QString &text) const;
    /// -1 if there is none.
    int rowOf(const QString &schema, qint64 loadId) const;
    const Telemetry &telemetry() const { return m_telemetry; }
    const std::optional<Message> &problem() const { return m_problem; }
    bool isReading() const { return m_reading.isRunning(); }

    /// Nothing is read while nobody looks.
    /// `wanted`, a schema and a load, is read even if it is not among the latest.
    void setActive(bool active, const std::pair<QString, qint64> &wanted = {});

private:
    void show(std::vector<LoadReport> loads, Telemetry telemetry);
    void read();

    std::vector<LoadReport> m_loads;
    Telemetry m_telemetry;
    std::optional<Message> m_problem;
    bool m_active = false;
    std::pair<QString, qint64> m_wanted;
    std::map<QString, KnownLoads> m_known; ///< By schema. Only the reader's thread touches it.
    SqlReader m_reader;
    Task m_reading{m_reader.pool()};
};

} // namespace ingot::models
