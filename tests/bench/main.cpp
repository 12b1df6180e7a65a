#include "bench/bench.h"
#include "bench/window_jobs.h"
#include "loaders/files.h"
#include "loaders/sample_data.h"

#include <QApplication>
#include <QFileInfo>
#include <QProcess>

using namespace ingot;
using namespace ingot::bench;

namespace {

const QString priceColumns =
    "symbol text, date date, open numeric, high numeric, low numeric, close numeric, adj_close numeric, volume bigint";
const QString priceNames = "symbol, date, open, high, low, close, adj_close, volume";
const QString priceCheck =
    "SELECT (count(*), sum(close), sum(volume), max(date), count(_ingested_at))::text FROM bronze.t";

QString auditColumns(bool rowNumber)
{
    return QString("_load_id bigint DEFAULT 1, _row bigint %1, _ingested_at timestamptz DEFAULT now(), _source_system "
                   "text, "
                   "_source_file text DEFAULT 'prices.csv', _rescued jsonb")
        .arg(rowNumber ? "GENERATED ALWAYS AS IDENTITY" : "");
}

QString copyInto(const QString &table, const QString &names, const QString &file)
{
    return QString("\\copy %1 (%2) FROM '%3' CSV HEADER\n").arg(table, names, file);
}

QStringList symbolNames(int count)
{
    QStringList symbols;
    for (int number = 0; number < count; ++number)
        symbols += QString("S%1").arg(1000 + number);
    return symbols;
}

void writeFiles(const Bench &bench)
{
    const QStringList symbols = symbolNames(500);
    writePriceFile(bench.path("prices.csv"), symbols, 4000);
    writePriceFile(bench.path("slices.csv"), symbols.mid(200, 50), 4000);

    QByteArray corrected = readWholeFile(bench.path("prices.csv"));
    qint64 line = 0;
    for (qsizetype end = corrected.indexOf('\n'); end >= 0; end = corrected.indexOf('\n', end + 1)) {
        if (++line % 100 == 0)
            corrected[end - 1] = corrected[end - 1] == '1' ? '2' : '1';
    }
    saveFile(bench.path("corrected.csv"), corrected);
}

std::vector<Contest> contests(Bench &bench)
{
    const auto filled = [&bench](const QStringList &mode) {
        return [&bench, mode] { bench.ingot(QStringList{"load", "prices.csv", "--table", "t"} + mode); };
    };
    const auto load = [](const QString &file, const QStringList &options = {}) {
        return QStringList{"load", file, "--table", "t"} + options;
    };
    const auto create = [](bool rowNumber) {
        return QString("CREATE TABLE bronze.t (%1, %2);\n").arg(priceColumns, auditColumns(rowNumber));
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
    const QStringList bySymbol{"--slice", "symbol"};
    const QStringList byKey{"--key", "symbol,date"};
    return {
        {"new", "2 million rows into a new table", {}, load("prices.csv"), create(true) + direct, priceCheck},
        {"unnumbered", "The same, psql leaving _row empty", {}, load("prices.csv"), create(false) + direct, priceCheck},
        {"append", "Append them to 2 million", filled({}), load("prices.csv", {"--again"}),
         defaults + direct + "COMMIT;", priceCheck},
        {"replace", "Replace 2 million, keeping the old rows", filled({}), load("corrected.csv", {"--mode", "replace"}),
         defaults + displace({}) + copyInto("bronze.t", priceNames, "corrected.csv") + "COMMIT;", priceCheck},
        {"slice", "Replace 50 of 500 slices, keeping the old rows", filled(bySymbol), load("slices.csv", bySymbol),
         staged("slices.csv") + "ANALYZE s (symbol);\n" + displace("WHERE symbol IN (SELECT symbol FROM s)") + insert +
             ";\nCOMMIT;",
         priceCheck},
        {"upsert", "Upsert 2 million, 1% changed, keeping the old rows", filled(byKey), load("corrected.csv", byKey),
         staged("corrected.csv") +
             "SET LOCAL work_mem = '128MB';\nCREATE TABLE bronze.kept AS SELECT t.* FROM bronze.t t JOIN s USING "
             "(symbol, date) WHERE " +
             differs("s") + ";\n" + QString(insert).replace("bronze.t", "bronze.t AS t") +
             " ON CONFLICT (symbol, date) DO UPDATE SET (open, high, low, close, adj_close, volume, _row, _load_id, "
             "_ingested_at, _source_file) = "
             "(excluded.open, excluded.high, excluded.low, excluded.close, excluded.adj_close, excluded.volume, "
             "excluded._row, 2, now(), 'new.csv') WHERE " +
             differs("excluded") + ";\nCOMMIT;",
         priceCheck},
    };
}

/// Each format at two sizes, beside a library that feeds psql. `peer` runs peer.py.
std::vector<Contest> formatContests(const Bench &bench, const QString &peer)
{
    struct Format {
        QString suffix;
        QString library;
        int largeSymbols = 125;
    };
    const std::vector<Format> formats{{"json", "DuckDB"},   {"jsonl", "DuckDB"},  {"parquet", "DuckDB"},
                                      {"csv.gz", "DuckDB"}, {"avro", "fastavro"}, {"xlsx", "calamine", 25},
                                      {"xml", "lxml", 25},  {"yaml", "PyYAML", 5}};
    std::vector<Contest> all;
    for (const Format &format : formats) {
        for (const int rows : {1000, format.largeSymbols * 4000}) {
            const QString file = QString("rows%1.%2").arg(rows).arg(format.suffix);
            const auto write = [&bench, peer, rows, file] {
                if (QFileInfo::exists(bench.path(file)))
                    return;
                writePriceFile(bench.path("rows.csv"), symbolNames(std::max(1, rows / 4000)), std::min(rows, 4000));
                QStringList command = QProcess::splitCommand(peer)
                                      << "write" << bench.path("rows.csv") << bench.path(file);
                if (const QString program = command.takeFirst(); QProcess::execute(program, command) != 0)
                    throw Failure(file + " could not be written");
            };
            const bool hasFloats = format.suffix == "parquet" || format.suffix == "avro";
            all.push_back(
                {format.suffix,
                 QString("%1 rows of %2, beside %3").arg(formatCount(rows), format.suffix, format.library),
                 write,
                 {"load", file, "--table", "t"},
                 QString("CREATE TABLE bronze.t (%1, %2);\n\\copy bronze.t (%3) FROM PROGRAM '%4 read %5' CSV HEADER\n")
                     .arg(QString(priceColumns).replace("numeric", hasFloats ? "float8" : "numeric"),
                          auditColumns(true), priceNames, peer, file),
                 "SELECT (count(*), trim_scale(sum(close::numeric)), sum(volume), max(date))::text FROM bronze.t"});
        }
    }
    return all;
}

} // namespace

/// `ingot_bench [NAME…]`
int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    installTranslations();
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    try {
        if (wanted.value(0) == "--window")
            return runWindowJob(wanted.mid(1));
        Bench bench;
        writeFiles(bench);
        std::vector<Contest> all = contests(bench);
        if (const QString peer = qEnvironmentVariable("INGOT_BENCH_PEER"); !peer.isEmpty())
            std::ranges::move(formatContests(bench, peer), std::back_inserter(all));
        for (const Contest &contest : all) {
            if (wanted.isEmpty() || wanted.contains(contest.name))
                bench.run(contest);
        }
        for (const auto &[name, time] :
             {std::pair<const char *, void (*)(Bench &)>("chart", timeChart), {"table", timeTable}}) {
            if (wanted.isEmpty() || wanted.contains(name))
                time(bench);
        }
    } catch (const Failure &failure) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(failure.message.text));
        return 1;
    }
    return 0;
}
