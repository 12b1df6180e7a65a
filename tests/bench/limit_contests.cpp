#include "bench/contests.h"
#include "bench/prices.h"
#include "loaders/sources/sample_data.h"

#include <QFile>

namespace ingot::bench {

void timeLimit(Bench &bench)
{
    bench.reset();
    bench.ingot(loading("prices.csv"));
    QString both;
    for (const char *half : {"0", "1"}) {
        bench.psql(QString("\\copy (SELECT * FROM bronze.t WHERE _row % 2 = %1) TO 'half%1.bin' BINARY").arg(half));
        both += QString(R"(psql -Xq "%1" -c "\copy bronze.t FROM 'half%2.bin' BINARY" & )").arg(bench.server(), half);
    }
    bench.run({"limit",
               "2 million rows, beside two psqls that send them encoded",
               {},
               loading("prices.csv"),
               createPrices(false) + "\\! " + both + "wait\n",
               priceCheck});
}

void timeAdbc(Bench &bench)
{
    bench.run({.title = "2 million rows, beside pyarrow and ADBC",
               .ingotArguments = loading("prices.csv"),
               .check = "SELECT (count(*), round(sum(close::numeric)), sum(volume), max(date))::text FROM bronze.t",
               .peerArguments = {"adbc", "prices.csv", bench.server()}});
}

void timeScale(Bench &bench)
{
    writePriceFile(bench.path("tenfold.csv"), symbolNames(5000), 4000);
    const auto timeLoad = [&](const QString &file) {
        return bench.medianOf([&] {
            bench.reset();
            bench.settle();
            return bench.ingot(loading(file));
        });
    };
    const Figures usual = timeLoad("prices.csv");
    const Figures tenfold = timeLoad("tenfold.csv");
    bench.report(QString("20 million rows, beside ten times 2 million in %1 MB").arg(usual.at("megabytes"), 0, 'f', 0),
                 10 * usual.at("seconds"), tenfold.at("seconds"), tenfold);
    QFile::remove(bench.path("tenfold.csv"));
}

void timeReading(Bench &bench)
{
    const auto compare = [&](const QString &title, const QStringList &ours, const QString &verb) {
        const Figures figures = bench.medianOf([&] { return bench.ingot(ours + QStringList{"prices.csv"}); });
        bench.report(title,
                     bench.medianOf([&] {
                              return bench.peer({verb, "prices.csv"});
                          })
                         .at("work"),
                     figures.at("seconds"), figures);
    };
    compare("Inspect 2 million rows, beside DuckDB's sniff_csv", {"inspect"}, "sniff");
    compare("Profile them, beside its SUMMARIZE", {"inspect", "--profile"}, "summarize");
    compare("Discover them, beside the same", {"discover"}, "summarize");
}

} // namespace ingot::bench
