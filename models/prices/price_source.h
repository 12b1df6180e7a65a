#pragma once

#include "models/prices/price_columns.h"
#include "models/prices/price_series.h"
#include "models/prices/price_spelling.h"

namespace ingot::models {

/// A table's bars: how to select them, and how to read what comes back. All reading throws Failure.
class PriceSource
{
public:
    /// Samples the table, if it has times or prices that are text.
    PriceSource(const Sql &sql, CatalogTable table, PriceColumns columns, Job &job);

    const CatalogTable &table() const { return m_table; }
    const PriceColumns &columns() const { return m_columns; }
    bool hasSymbols() const { return !m_columns.symbol.isEmpty(); }
    PriceSeries::Times times() const { return m_times; }
    /// Whether the server knows its times and numbers as such.
    bool isTyped() const;
    std::optional<DateOrder> guessedOrder() const { return m_spelling.guessedOrder(); }

    /// `wanted` if it has rows, or else the earliest in the alphabet among the first rows.
    Symbol firstSymbol(const Sql &sql, const std::optional<Symbol> &wanted, const Job &job) const;
    QList<Symbol> readSymbols(const Sql &sql, const Job &job) const;
    /// `from` is a table of the same columns, and `condition` is SQL. Advances the job by rows.
    PriceSeries read(const Sql &sql, const Symbol &symbol, Job &job, const QString &condition = QStringLiteral("true"),
                     const QString &from = {}) const;
    /// Where the symbol has so many bars that reading them takes seconds, the latest of them. Otherwise none.
    PriceSeries readLatest(const Sql &sql, const Symbol &symbol, Job &job) const;
    /// Holds one symbol in memory at a time.
    void readEachSymbol(const Sql &sql, Job &job, const std::function<void(const PriceSeries &)> &take) const;

    /// SQL that is true for a symbol's rows at a time, which is given as stored.
    QString rowsAt(const Symbol &symbol, const std::optional<QString> &storedTime) const;

    QString symbolSql() const;
    /// What to select for addRow().
    QString selection() const;
    void addRow(std::span<const std::string_view> values, PriceSeries &series) const;

private:
    enum class Numbers { Absent, Exact, Float, Text };
    /// Open, high, low, close and volume, as they were sent.
    using Measures = std::array<std::string_view, 5>;

    QString timeSql() const;
    QString hasSymbol(const Symbol &symbol) const;
    Measures measuresIn(std::span<const std::string_view> values) const;
    void addTypedTime(std::string_view time, Bar bar, PriceSeries &series) const;

    CatalogTable m_table;
    PriceColumns m_columns;
    PriceSeries::Times m_times = PriceSeries::Times::Text;
    std::array<Numbers, 5> m_numbers{};
    PriceSpelling m_spelling;
};

using SourcePointer = std::shared_ptr<const PriceSource>;

} // namespace ingot::models
