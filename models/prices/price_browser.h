#pragma once

#include "models/prices/price_frame.h"
#include "models/prices/price_series.h"
#include "models/prices/symbol_directory.h"
#include "models/text_table_model.h"
#include "models/warehouse/catalog_model.h"

namespace ingot::models {

/// The table and symbol that the Prices page shows, their bars, and what is laid over them.
class PriceBrowser : public QObject
{
    Q_OBJECT

public:
    static constexpr size_t maxCompared = 5;

    PriceBrowser(const Connections &connections, CatalogModel &catalog);

    QStringList tables() const;
    const QString &table() const { return m_table; }
    /// Null until the table has been looked at.
    const SourcePointer &source() const { return m_source; }
    const Symbol &symbol() const { return m_symbol; }
    /// Null while there are no bars to chart; state() then says why.
    const SeriesPointer &series() const { return m_series; }
    const PriceOverlays &overlays() const { return m_overlays; }
    QString summary() const;
    /// A title and an explanation.
    std::pair<QString, QString> state() const;
    bool isReading() const { return m_reading.isRunning(); }
    bool hasFailed() const { return m_problem || m_catalog.problem(); }

    /// The table's committed loads, the newest first.
    const std::vector<LoadReport> &loads() const { return m_loads; }
    SymbolDirectory &symbols() { return m_symbols; }
    /// The unreadable rows, and then the defects.
    TextTableModel &findings() { return m_findings; }
    /// Absent for an unreadable row.
    std::optional<Defect> defectAt(int finding) const;
    /// SQL for the rows behind a finding that is no defect, or behind a bar.
    QString rowsOfFinding(int finding) const;
    QString rowsOfBar(size_t bar) const;
    /// The first finding after the selected bar, or with a negative direction the last before it.
    int findingBeside(int direction) const;
    /// Its defects, and what the highlighted load did to it.
    QStringList remarksOn(size_t bar) const;
    qint64 highlightedLoad() const { return m_highlighted; }

    /// Nothing is read while nobody looks.
    void setActive(bool active);
    void showTable(const QString &qualifiedName);
    void showSymbol(const Symbol &symbol);
    void toggleCompared(const Symbol &symbol);
    /// Lays the same symbol from that table over the chart. Empty for none.
    void overlayTable(const QString &qualifiedName);
    const QString &overlaidTable() const { return m_twinTable; }
    /// Where the two tables differ.
    TextTableModel &differences() { return m_differences; }
    /// 0 for none.
    void highlightLoad(qint64 loadId);
    void changeOverlays(const std::function<void(PriceOverlays &)> &change);

signals:
    void changed();
    void overlaysChanged();
    void failed(const ingot::Message &problem);

private:
    void readTable();
    void readSymbol();
    void readOverlays();
    void readTwin();
    void showTwin(const std::shared_ptr<const TwinSeries> &twin);
    void show(SeriesPointer series);

    CatalogModel &m_catalog;
    QString m_table;
    Symbol m_symbol;
    QList<Symbol> m_compared;
    QString m_twinTable;
    qint64 m_highlighted = 0;
    SourcePointer m_source;
    SeriesPointer m_series;
    PriceOverlays m_overlays;
    std::vector<LoadReport> m_loads;
    std::optional<Message> m_problem;
    bool m_active = false;
    bool m_stale = true;
    bool m_isSurveyed = false;
    TextTableModel m_findings;
    TextTableModel m_differences;
    SymbolDirectory m_symbols;
    SqlReader m_reader;
    Task m_reading{m_reader.pool()};
    Task m_glancing;
    Task m_overlaying{m_reader.pool()};
    Task m_twinning{m_reader.pool()};
};

} // namespace ingot::models
