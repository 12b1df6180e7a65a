#include "bench/contests.h"
#include "bench/prices.h"
#include "loaders/base/files.h"

#include <QDir>
#include <QRandomGenerator>

namespace ingot::bench {
namespace {

void writeLines(const QString &path, int count, const std::function<QString(int)> &lineOf)
{
    QByteArray text = "id,v,note\n";
    for (int line = 0; line < count; ++line)
        text += lineOf(line).toUtf8() + '\n';
    saveFile(path, text);
}

} // namespace

std::vector<Contest> keyContests(Bench &bench)
{
    QRandomGenerator random(1);
    writeLines(bench.path("log.csv"), 1'000'000,
               [&](int line) { return QString("%1,%2,n%3").arg(random.bounded(100'000)).arg(line).arg(line % 977); });
    writeLines(bench.path("ids.csv"), 1'000'000, [](int line) { return QString("%1,%2,n").arg(line).arg(line * 7); });
    const auto staged = [](const QString &file) {
        return "BEGIN;\nSET LOCAL work_mem = '128MB';\nCREATE TEMP TABLE s (id bigint, v bigint, note text, _row "
               "bigint GENERATED ALWAYS AS IDENTITY);\n" +
               copyInto("s", "id, v, note", file);
    };
    const QString insert = "INSERT INTO bronze.t AS t (id, v, note, _row, _load_id, _ingested_at, _source_file) SELECT "
                           "*, 2, now(), 'new.csv' FROM ";
    const QString check = "SELECT (count(*), sum(v))::text FROM bronze.t";
    return {{"log", "Upsert a log of a million changes to 100,000 keys",
             [&bench] {
                 bench.ingot(loading("ids.csv", {"--key", "id"}));
                 bench.sql("DELETE FROM bronze.t WHERE id >= 100000");
             },
             loading("log.csv", {"--key", "id", "--force"}),
             staged("log.csv") +
                 "CREATE TABLE bronze.kept AS SELECT * FROM bronze.t WHERE id IN (SELECT id FROM s);\n" + insert +
                 "(SELECT DISTINCT ON (id) * FROM s ORDER BY id, _row DESC) s ON CONFLICT (id) DO UPDATE SET (v, note, "
                 "_row, _load_id) = (excluded.v, excluded.note, excluded._row, 2);\nCOMMIT;",
             check},
            {"slices", "Replace a million slices, keeping the old rows",
             [&bench] {
                 bench.ingot(loading("ids.csv", {"--slice", "id"}));
             },
             loading("ids.csv", {"--slice", "id"}),
             staged("ids.csv") +
                 "ANALYZE s (id);\nCREATE TABLE bronze.kept AS SELECT * FROM bronze.t WHERE id IN (SELECT id FROM "
                 "s);\nDELETE FROM bronze.t WHERE id IN (SELECT id FROM s);\n" +
                 insert + "s;\nCOMMIT;",
             check}};
}

void timeTinyUpserts(Bench &bench)
{
    const auto upsert = [&](int files) {
        const QString folder = QString("tiny%1").arg(files);
        QDir().mkpath(bench.path(folder));
        for (int file = 0; file < files; ++file)
            writeLines(bench.path(QString("%1/part%2x.csv").arg(folder).arg(10'000 + file)), 10,
                       [&](int line) { return QString("%1,%2,n").arg(file * 8 + line).arg(file); });
        bench.reset();
        return bench.ingot(loading(folder, {"--key", "id"}));
    };
    const double few = upsert(1000).at("seconds");
    const Figures many = upsert(4000);
    bench.report("Upsert 4,000 tiny files, beside four times 1,000", 4 * few, many.at("seconds"), many);
}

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
