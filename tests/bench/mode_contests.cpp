#include "bench/contests.h"
#include "bench/prices.h"

namespace ingot::bench {

std::vector<Contest> modeContests(Bench &bench)
{
    const auto filled = [&bench](const QStringList &mode) {
        return [&bench, mode] { bench.ingot(loading("prices.csv", mode)); };
    };
    const auto staged = [](const QString &file) {
        return QString("BEGIN;\nCREATE TEMP TABLE s (%1, _row bigint GENERATED ALWAYS AS IDENTITY);\n")
                   .arg(priceColumns) +
               copyInto("s", priceNames, file);
    };
    const QString insert = QString("INSERT INTO bronze.t (%1, _row, _load_id, _ingested_at, _source_file) SELECT *, 2, "
                                   "now(), 'new.csv' FROM s")
                               .arg(priceNames);
    const auto displace = [](const QString &rows) {
        return QString("CREATE TABLE bronze.kept AS SELECT * FROM bronze.t %1;\nDELETE FROM bronze.t %1;\n").arg(rows);
    };
    const QString defaults = "BEGIN;\nCREATE TEMP SEQUENCE n;\nALTER TABLE bronze.t ALTER _row SET DEFAULT "
                             "nextval('n'), ALTER _load_id SET DEFAULT 2, "
                             "ALTER _ingested_at SET DEFAULT now(), ALTER _source_file SET DEFAULT 'prices.csv';\n";
    const QString direct = copyInto("bronze.t", priceNames, "prices.csv");
    const auto differs = [](const QString &other) {
        return QString("(t.open, t.high, t.low, t.close, t.adj_close, t.volume) IS DISTINCT FROM (%1.open, %1.high, "
                       "%1.low, %1.close, %1.adj_close, %1.volume)")
            .arg(other);
    };
    const QString upsert =
        staged("corrected.csv") +
        "SET LOCAL work_mem = '128MB';\nCREATE TABLE bronze.kept AS SELECT t.* FROM bronze.t t JOIN s USING "
        "(symbol, date) WHERE " +
        differs("s") + ";\n" + QString(insert).replace("bronze.t", "bronze.t AS t") +
        " ON CONFLICT (symbol, date) DO UPDATE SET (open, high, low, close, adj_close, volume, _row, _load_id, "
        "_ingested_at, _source_file) = "
        "(excluded.open, excluded.high, excluded.low, excluded.close, excluded.adj_close, excluded.volume, "
        "excluded._row, 2, now(), 'new.csv') WHERE " +
        differs("excluded") + ";\nCOMMIT;";
    const QStringList bySymbol{"--slice", "symbol"};
    const QStringList byKey{"--key", "symbol,date"};
    return {
        {"new", "2 million rows into a new table", {}, loading("prices.csv"), createPrices() + direct, priceCheck},
        {"unnumbered",
         "The same, psql leaving _row empty",
         {},
         loading("prices.csv"),
         createPrices(false) + direct,
         priceCheck},
        {"append", "Append them to 2 million", filled({}), loading("prices.csv", {"--again"}),
         defaults + direct + "COMMIT;", priceCheck},
        {"replace", "Replace 2 million, keeping the old rows", filled({}),
         loading("corrected.csv", {"--mode", "replace"}),
         defaults + displace({}) + copyInto("bronze.t", priceNames, "corrected.csv") + "COMMIT;", priceCheck},
        {"slice", "Replace 50 of 500 slices, keeping the old rows", filled(bySymbol), loading("slices.csv", bySymbol),
         staged("slices.csv") + "ANALYZE s (symbol);\n" + displace("WHERE symbol IN (SELECT symbol FROM s)") + insert +
             ";\nCOMMIT;",
         priceCheck},
        {"upsert", "Upsert 2 million, 1% changed, keeping the old rows", filled(byKey), loading("corrected.csv", byKey),
         upsert, priceCheck},
        {"rewrite", "The same, all changed",
         [&bench, fill = filled(byKey)] {
             fill();
             bench.sql("UPDATE bronze.t SET volume = -volume - 1");
             bench.sql("VACUUM FULL bronze.t");
         },
         loading("corrected.csv", byKey), upsert, priceCheck},
    };
}

} // namespace ingot::bench
