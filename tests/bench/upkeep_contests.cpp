#include "bench/contests.h"
#include "bench/prices.h"
#include "loaders/base/host.h"

#include <QFileInfo>

namespace ingot::bench {

void timeUpkeep(Bench &bench)
{
    const auto compare = [&](const QString &title, const QString &script, const QStringList &arguments) {
        bench.settle();
        const double peer = bench.psql(script).at("seconds");
        bench.settle();
        const Figures ours = bench.ingot(arguments);
        bench.report(title, peer, ours.at("seconds"), ours);
    };
    bench.reset();
    compare("2 million rows with a hashed column, beside psql without",
            createPrices().replace("bronze.t", "bronze.peer") + copyInto("bronze.peer", priceNames, "prices.csv"),
            {"load", "prices.csv", "--table", "masked", "--mask", "symbol=hash"});

    bench.reset();
    bench.ingot(loading("prices.csv"));
    compare("Verify them, beside a second copy and EXCEPT",
            QString("CREATE TEMP TABLE s (%1);\n").arg(priceColumns) + copyInto("s", priceNames, "prices.csv") +
                QString("SELECT count(*) FROM (TABLE s EXCEPT ALL SELECT %1 FROM bronze.t) d").arg(priceNames),
            {"verify", "1"});
    if (QFileInfo::exists(Bench::program() + "-parquet"))
        compare("Export them to a lake, beside a CSV", "\\copy bronze.t TO 'out.csv' CSV",
                {"export", "lake", "t", "--out", "lake"});
    bench.ingot(loading("prices.csv", {"--again"}));
    compare("Undo an append of them, beside DELETE", "BEGIN; DELETE FROM bronze.t WHERE _load_id = 2; ROLLBACK",
            {"undo", "2"});

    bench.reset();
    bench.ingot(loading("slices.csv"));
    bench.sql("INSERT INTO bronze._ingot_loads SELECT (jsonb_populate_record(l, jsonb_build_object('load_id', n, "
              "'group_id', n, "
              "'table_name', 't' || n % 100, 'source', n || '.csv'))).* FROM bronze._ingot_loads l, generate_series(2, "
              "100000) n; "
              "SELECT setval('bronze._ingot_load_ids', 100000)");
    compare("List a ledger of 100,000 loads", "SELECT * FROM bronze._ingot_loads", {"history"});
    compare("Replace 200,000 rows under that ledger",
            "BEGIN; CREATE TABLE bronze.kept AS TABLE bronze.t; DELETE FROM bronze.t;\n"
            "CREATE TEMP TABLE s (" +
                priceColumns + ");\n" + copyInto("s", priceNames, "slices.csv") +
                "INSERT INTO bronze.t SELECT *, 2, row_number() OVER (), now(), NULL, 'slices.csv' FROM s; ROLLBACK",
            loading("slices.csv", {"--mode", "replace"}));
}

void timeDiff(Bench &bench)
{
    const QString except = QString("SELECT count(*) FROM (SELECT %1 FROM %2 EXCEPT ALL SELECT %1 FROM b) d;\n"
                                   "SELECT count(*) FROM (SELECT %1 FROM b EXCEPT ALL SELECT %1 FROM %2) d");
    const auto staged = [](const QString &table, const QString &file) {
        return QString("CREATE TEMP TABLE %1 (%2);\n").arg(table, priceColumns) + copyInto(table, priceNames, file);
    };
    const auto compare = [&](const QString &title, const QString &script, const QString &side) {
        bench.settle();
        const double peer = bench.psql(script).at("seconds");
        // A difference is exit status 1.
        const Figures ours = bench.timed({"sh", "-c", R"("$@" >/dev/null; test $? = 1)", "sh", Bench::program(), "diff",
                                          side, "corrected.csv", "--key", "symbol,date", "--db", bench.server()});
        bench.report(title, peer, ours.at("seconds"), ours);
    };
    bench.reset();
    compare("Diff two files of 2 million rows, beside loading both and EXCEPT",
            staged("a", "prices.csv") + staged("b", "corrected.csv") + except.arg(priceNames, "a"), "prices.csv");
    bench.ingot(loading("prices.csv"));
    compare("Diff a table and such a file, beside loading the file and EXCEPT",
            staged("b", "corrected.csv") + except.arg(priceNames, "bronze.t"), "t");
}

void timeStart(Bench &bench)
{
    const Figures byHand = bench.medianOf([] {
        const QTemporaryDir folder;
        host::giveTo(folder.path(), host::serverAccount());
        const host::Launcher launcher(folder.path(), host::serverAccount());
        const QString programs = host::serverPrograms({});
        const QString data = launcher.folder() + "/data";
        const Stopwatch watch;
        launcher.run(programs + "/initdb", {data});
        launcher.run(programs + "/pg_ctl",
                     {"start", "-D", data, "-l", data + "/log", "-o", "-h '' -k " + folder.path()});
        launcher.run(programs + "/pg_ctl", {"stop", "-D", data});
        return Figures{{"seconds", watch.seconds()}};
    });
    const Figures first = bench.medianOf([&] {
        const QTemporaryDir home;
        return bench.timed({"env", "INGOT_HOME=" + home.path(), Bench::program(), "query", "SELECT 1"});
    });
    bench.report("The private server's first start, beside initdb and pg_ctl", byHand.at("seconds"),
                 first.at("seconds"), first);

    const Figures ours = bench.medianOf([&] { return bench.ingot({"query", "SELECT 1"}); });
    bench.report("A command's start, beside psql's",
                 bench.medianOf([&] { return bench.psql("SELECT 1"); }).at("seconds"), ours.at("seconds"), ours);
}

} // namespace ingot::bench
