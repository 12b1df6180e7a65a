#pragma once

#include "bench/bench.h"

namespace ingot::bench {

inline const QString priceColumns =
    "symbol text, date date, open numeric, high numeric, low numeric, close numeric, adj_close numeric, volume bigint";
inline const QString priceNames = "symbol, date, open, high, low, close, adj_close, volume";
inline const QString priceCheck =
    "SELECT (count(*), sum(close), sum(volume), max(date), count(_ingested_at))::text FROM bronze.t";

/// prices.csv, of 2 million rows; corrected.csv, with 1% of them changed; and slices.csv, with a tenth of the symbols.
void writePriceFiles(const Bench &bench);
QStringList symbolNames(int count);

/// Ingot's audit columns, filled by defaults.
QString auditColumns(bool rowNumber = true);
QString createPrices(bool rowNumber = true);
QString copyInto(const QString &table, const QString &names, const QString &file);
/// Ingot's arguments for a load into `bronze.t`.
QStringList loading(const QString &file, const QStringList &options = {});

} // namespace ingot::bench
