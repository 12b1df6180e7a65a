#pragma once

#include "models/warehouse/price_series.h"

namespace ingot::models {

/// The table and symbol that the Prices page shows, and their bars.
class PriceBrowser : public QObject
{
    Q_OBJECT

public:
    PriceBrowser(const Connections &connections, const CatalogModel &catalog);

    QStringList tables() const;
    const QString &table() const { return m_table; }
    const QStringList &symbols() const { return m_reading.symbols; }
    const QString &symbol() const { return m_reading.symbol; }
    /// Null while there is nothing to chart; state() then says why.
    const std::shared_ptr<const PriceSeries> &series() const { return m_reading.series; }
    QString state() const;

    /// Nothing is read while nobody looks.
    void setActive(bool active);
    void showTable(const QString &qualifiedName);
    void showSymbol(const QString &symbol);

signals:
    void changed();

private:
    struct Reading {
        QStringList symbols;
        QString symbol;
        std::shared_ptr<const PriceSeries> series;
    };

    void read(std::optional<QStringList> knownSymbols = std::nullopt);

    const CatalogModel &m_catalog;
    QString m_table;
    Reading m_reading;
    std::optional<Message> m_problem;
    bool m_active = false;
    bool m_stale = true;
    SqlReader m_reader;
    Task m_task{m_reader.pool()};
};

} // namespace ingot::models
