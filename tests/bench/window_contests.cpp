#include "bench/contests.h"
#include "bench/prices.h"

namespace ingot::bench {

void timeImport(Bench &bench)
{
    const Figures ours = bench.medianOf([&] {
        bench.reset();
        bench.settle();
        return bench.inWindow("import", "prices.csv");
    });
    bench.report("First rows on screen, beside DuckDB's first 200",
                 bench.medianOf([&] {
                          return bench.peer({"first-rows", "prices.csv"});
                      })
                     .at("work"),
                 ours.at("first"), ours);
    bench.reset();
    bench.report("2 million rows through the window, beside psql",
                 bench.psql(createPrices() + copyInto("bronze.t", priceNames, "prices.csv")).at("seconds"),
                 ours.at("load"), ours);
    bench.report("Its longest stall in scan, load and chart, beside 50 ms", 0.05, ours.at("stall"), ours);
}

void timeChart(Bench &bench)
{
    bench.reset();
    bench.sql("CREATE TABLE bronze.bars AS SELECT 'X' AS symbol, timestamp '2016-01-01' + n * interval '1 min' AS "
              "date, p AS open, p + 0.5 AS high, "
              "p - 0.5 AS low, p + (n % 9 - 4) * 0.1 AS close, (n * 7 % 1000)::bigint AS volume "
              "FROM (SELECT n, round((100 + 30 * sin(n / 90000.0) + sin(n / 70.0))::numeric, 2) AS p FROM "
              "generate_series(1, 5000000) n) s");
    bench.settle();
    const Figures peer = bench.medianOf([&] {
        return bench.psql("\\copy (SELECT date, open, high, low, close, volume FROM bronze.bars) TO '/dev/null'");
    });
    const Figures ours = bench.medianOf([&] { return bench.inWindow("chart"); });
    bench.report("5 million bars: the first picture, beside reading them", peer.at("seconds"), ours.at("first"), ours);
    bench.report("The same, until all are there and checked", peer.at("seconds"), ours.at("all"), ours);
    bench.report("A frame of them, beside QtCharts with 5,000",
                 bench.medianOf([&] { return bench.inWindow("plain"); }).at("frame"), ours.at("frame"), ours);
}

void timeExplore(Bench &bench)
{
    bench.reset();
    bench.ingot(loading("prices.csv"));
    bench.settle();
    const Figures peer = bench.medianOf(
        [&] { return bench.psql("SELECT date_trunc('month', date), count(*) FROM bronze.t GROUP BY 1"); });
    const Figures ours = bench.medianOf([&] { return bench.inWindow("explore"); });
    bench.report("Explore 2 million rows: the first picture, beside psql's GROUP BY", peer.at("seconds"),
                 ours.at("first"), ours);
    bench.report("Its longest stall, beside 50 ms", 0.05, ours.at("stall"), ours);
}

void timeTable(Bench &bench)
{
    bench.reset();
    bench.sql("CREATE VIEW bronze.big AS SELECT a * 10000 + b AS id, md5(b::text) AS name FROM generate_series(0, "
              "9999) a, generate_series(1, 10000) b");
    const Figures peer = bench.medianOf([&] { return bench.psql("SELECT * FROM bronze.big LIMIT 200"); });
    const Figures ours = bench.inWindow("table");
    bench.report("Open 100 million rows, beside psql's first 200", peer.at("seconds"), ours.at("first"), ours);
}

} // namespace ingot::bench
