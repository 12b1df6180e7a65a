#include "bench/contests.h"
#include "bench/prices.h"
#include "loaders/base/files.h"
#include "loaders/postgres/client/connection_settings.h"
#include "support/servers/mariadb_server.h"

#include <QStandardPaths>

namespace ingot::bench {
namespace {

const QString sourcedPriceCheck = "SELECT (count(*), sum(close), sum(volume), max(date))::text FROM bronze.t";

void timePostgresSource(Bench &bench, const ConnectionSettings &server)
{
    bench.psql(QString("CREATE TABLE public.prices (%1);\n").arg(priceColumns) +
               copyInto("public.prices", priceNames, "prices.csv"));
    const QString address = QString("postgresql://%1@localhost:%2/%3?host=%4")
                                .arg(server.at("user"), server.at("port"), server.at("dbname"), server.at("host"));
    const QString pipe =
        QString(
            R"(\! psql -Xq "%1" -c "COPY public.prices TO STDOUT" | psql -Xq "%1" -c "COPY bronze.t (%2) FROM STDIN")")
            .arg(bench.server(), priceNames);
    bench.run({.title = "2 million rows from PostgreSQL, beside psql | psql",
               .ingotArguments = loading(address, {"--from", "prices"}),
               .peerScript = createPrices() + pipe + u'\n',
               .check = sourcedPriceCheck});
    bench.sql("DROP TABLE public.prices");
}

void timeMariaDbSource(Bench &bench, const ConnectionSettings &server)
{
    const test::MariaDbServer source;
    QFile::copy(bench.path("prices.csv"), source.path("prices.csv"));
    const QString problem = source.sql(
        QString(
            "CREATE TABLE t (symbol varchar(10), date date, open decimal(12,4), high decimal(12,4), low decimal(12,4), "
            "close decimal(12,4), adj_close decimal(12,4), volume bigint); "
            "LOAD DATA LOCAL INFILE '%1' INTO TABLE t FIELDS TERMINATED BY ',' IGNORE 1 LINES")
            .arg(source.path("prices.csv")));
    if (!problem.isEmpty())
        throw Failure(problem);
    saveFile(bench.path("prices.load"),
             QString("LOAD DATABASE FROM mysql://reader:%1@127.0.0.1:%2/shop INTO postgresql://%3@unix:%4:%5/%6 "
                     "ALTER SCHEMA 'shop' RENAME TO 'bronze';")
                 .arg(test::MariaDbServer::password, source.port(), server.at("user"), server.at("host"),
                      server.at("port"), server.at("dbname"))
                 .toUtf8());
    const auto afresh = [&](const std::function<Figures()> &load) {
        bench.reset();
        bench.settle();
        const Figures figures = load();
        return std::pair(figures, bench.sql(sourcedPriceCheck));
    };
    // One run of pgloader takes as long as all the rest.
    const auto theirs = afresh([&] {
        return bench.timed({"pgloader", "--quiet", "--root-dir", bench.path("pgloader/"), "prices.load"});
    });
    const Figures ours = bench.medianOf([&] {
        const auto [figures, rows] = afresh([&] { return bench.ingot(loading(source.address(), {"--from", "t"})); });
        if (rows != theirs.second)
            throw Failure("pgloader and Ingot did not load the same rows: " + theirs.second + " and " + rows);
        return figures;
    });
    bench.report("2 million rows from MariaDB, beside pgloader", theirs.first.at("seconds"), ours.at("seconds"), ours);
}

} // namespace

void timeSources(Bench &bench)
{
    const ConnectionSettings server = resolvedSettings(parseConnectionString(bench.server()));
    timePostgresSource(bench, server);
    if (test::MariaDbServer::isInstalled() && !QStandardPaths::findExecutable("pgloader").isEmpty())
        timeMariaDbSource(bench, server);
}

} // namespace ingot::bench
