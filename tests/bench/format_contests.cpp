#include "bench/contests.h"
#include "bench/prices.h"
#include "loaders/sources/sample_data.h"

#include <QFileInfo>
#include <QProcess>

namespace ingot::bench {
namespace {

enum Prices { Decimals, Floats };

struct Format {
    QString suffix;
    QString library;
    Prices prices = Decimals;
    int largeSymbols = 125;
    QString command; ///< It prints the file %1. Without one, peer.py does.
    QString printed = "csv, HEADER";
};

} // namespace

std::vector<Contest> formatContests(Bench &bench)
{
    const QString peer = qEnvironmentVariable("INGOT_BENCH_PEER");
    const QString sqlite = R"(sqlite3 -readonly -csv -header %1 "SELECT * FROM bars")";
    const std::vector<Format> formats{{"json", "DuckDB"},
                                      {"jsonl", "DuckDB"},
                                      {"parquet", "DuckDB", Floats},
                                      {"csv.gz", "DuckDB"},
                                      {"avro", "fastavro", Floats},
                                      {"xlsx", "calamine", Decimals, 25},
                                      {"xml", "lxml", Decimals, 25},
                                      {"yaml", "PyYAML", Decimals, 5},
                                      {"sqlite", "sqlite3", Floats, 125, sqlite},
                                      {"mdb", "mdb-export", Floats, 125, "mdb-export -D %F -T %F %1 bars"},
                                      {"sas7bdat", "pandas", Floats},
                                      {"xpt", "pyreadstat", Floats},
                                      {"sav", "pyreadstat", Floats},
                                      {"dta", "pandas", Floats},
                                      {"dbf", "pgdbf", Decimals, 125, R"(pgdbf -CDT %1 | tail -n +2)", "text"},
                                      {"sql", "SQLite"},
                                      {"pgsql", "tail", Decimals, 125, "tail -n +4 %1", "text"},
                                      {"html", "lxml", Decimals, 25},
                                      {"xmlss", "lxml", Decimals, 25},
                                      {"xlsb", "calamine"},
                                      {"feather", "pyarrow", Floats},
                                      {"partitions", "DuckDB", Floats},
                                      {"7z", "7z", Decimals, 125, "7z e -so %1"},
                                      {"zip", "unzip", Decimals, 125, "unzip -p %1"}};
    std::vector<Contest> all;
    for (const Format &format : formats) {
        for (const int rows : {1000, format.largeSymbols * 4000}) {
            const QString file = QString("rows%1.%2").arg(rows).arg(format.suffix);
            const auto write = [&bench, rows, file] {
                if (QFileInfo::exists(bench.path(file)))
                    return;
                writePriceFile(bench.path("rows.csv"), symbolNames(std::max(1, rows / 4000)), std::min(rows, 4000));
                QStringList command = Bench::peerCommand({"write", bench.path("rows.csv"), bench.path(file)});
                if (const QString program = command.takeFirst(); QProcess::execute(program, command) != 0)
                    throw Failure(file + " could not be written");
            };
            const QString reader = format.command.isEmpty() ? peer + " read " + file : format.command.arg(file);
            all.push_back(
                {format.suffix,
                 QString("%1 rows of %2, beside %3").arg(formatCount(rows), format.suffix, format.library),
                 write,
                 {"load", file, "--table", "t"},
                 QString("CREATE TABLE bronze.t (%1, %2);\n\\copy bronze.t (%3) FROM PROGRAM '%4' (FORMAT %5)\n")
                     .arg(QString(priceColumns).replace("numeric", format.prices == Floats ? "float8" : "numeric"),
                          auditColumns(true), priceNames, reader, format.printed),
                 "SELECT (count(*), trim_scale(sum(close::numeric)), sum(volume), max(date)::date)::text FROM "
                 "bronze.t"});
        }
    }
    return all;
}

} // namespace ingot::bench
