#include "models/warehouse/price_browser.h"

#include "models/tr.h"

namespace ingot::models {

PriceBrowser::PriceBrowser(const Connections &connections, const CatalogModel &catalog)
    : m_catalog(catalog), m_reader(connections)
{
    connect(&catalog, &CatalogModel::modelReset, this, [this] { read(); });
}

QStringList PriceBrowser::tables() const
{
    QStringList names;
    for (const CatalogTable &table : m_catalog.tables()) {
        if (table.prices)
            names += table.qualifiedName();
    }
    return names;
}

QString PriceBrowser::state() const
{
    if (const std::optional<Message> &problem = m_problem ? m_problem : m_catalog.problem())
        return problem->text;
    if (m_task.isRunning() || m_catalog.isReading())
        return Tr::tr("Reading…");
    if (tables().isEmpty())
        return Tr::tr("Load a file that has a date, and open, high, low and close columns. Its candles appear here.");
    return Tr::tr("%1 has no row with a time and all four prices.").arg(m_table);
}

void PriceBrowser::setActive(bool active)
{
    m_active = active;
    if (m_stale)
        read();
}

void PriceBrowser::showTable(const QString &qualifiedName)
{
    if (std::exchange(m_table, qualifiedName) != qualifiedName)
        m_reading = {};
    read();
}

void PriceBrowser::showSymbol(const QString &symbol)
{
    if (m_reading.symbols.contains(symbol) && std::exchange(m_reading.symbol, symbol) != symbol)
        read(m_reading.symbols);
}

void PriceBrowser::read(std::optional<QStringList> knownSymbols)
{
    m_stale = !m_active;
    if (m_stale)
        return;
    m_task.cancel();
    m_problem.reset();
    if (!tables().contains(m_table)) {
        m_reading = {};
        // A table that has only just landed is not in the catalog yet.
        if (!m_catalog.isReading())
            m_table = tables().value(0);
    }
    if (tables().contains(m_table)) {
        m_task.start(
            [sql = m_reader.sql(), table = m_catalog.tables()[static_cast<size_t>(m_catalog.rowOf(m_table))],
             wanted = m_reading.symbol, knownSymbols = std::move(knownSymbols)](Job &job) {
                Reading reading{knownSymbols ? *knownSymbols : readSymbols(sql, table, job)};
                reading.symbol = reading.symbols.contains(wanted) ? wanted : reading.symbols.value(0);
                PriceSeries series = readSeries(
                    sql, table, reading.symbols.isEmpty() ? std::nullopt : std::optional(reading.symbol), job);
                if (!series.bars.empty())
                    reading.series = std::make_shared<const PriceSeries>(std::move(series));
                return reading;
            },
            [this](Result<Reading> result) {
                const auto *problem = std::get_if<Message>(&result);
                m_problem = problem ? std::optional(*problem) : std::nullopt;
                m_reading = problem ? Reading() : std::get<Reading>(std::move(result));
                emit changed();
            });
    }
    emit changed();
}

} // namespace ingot::models
