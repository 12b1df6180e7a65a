#include "bench/bench.h"

#include "loaders/files.h"

#include <QProcess>

namespace ingot::bench {
namespace {

constexpr size_t runs = 3;

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

QString program()
{
    return QCoreApplication::applicationDirPath() + "/ingot";
}

} // namespace

Bench::Bench() : m_database(Database::privateServer(path("home")))
{
    for (const char *stock : {"wal_level = replica", "max_wal_size = '1GB'", "wal_buffers = -1",
                              "shared_buffers = '128MB'", "work_mem = '4MB'", "maintenance_work_mem = '64MB'"})
        sql(QString("ALTER SYSTEM SET ") + stock);
    m_database.reset();
    m_database = Database::privateServer(path("home"));
    m_server = toConnectionString(m_database->reach(m_job));
    std::printf("%-52s %9s %9s %7s %8s\n", "", "peer", "Ingot", "ratio", "memory");
}

void Bench::sql(const QString &statements)
{
    Connection(m_database, m_job).run(statements);
}

void Bench::ingot(const QStringList &arguments)
{
    timed(QStringList{program()} + arguments + QStringList{"--db", m_server});
}

Bench::Measure Bench::timed(const QStringList &command)
{
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    const Stopwatch watch;
    process.start("/usr/bin/time", QStringList{"-f", "%M", "-o", path("peak")} + command);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw Failure(command.join(u' ') + ": " + process.readAllStandardError());
    return {watch.seconds(), readWholeFile(path("peak")).trimmed().toLongLong()};
}

void Bench::run(const Contest &contest)
{
    saveFile(path("peer.sql"), contest.peerScript.toUtf8());
    const std::array<QStringList, 2> commands{
        QStringList{"psql", "-X", "-v", "ON_ERROR_STOP=1", "-f", "peer.sql", m_server},
        QStringList{program()} + contest.ingotArguments + QStringList{"--db", m_server}};
    std::array<std::vector<double>, 2> seconds;
    qint64 peakKilobytes = 0;
    QSet<QString> results;
    for (size_t turn = 0; turn < 2 * runs; ++turn) {
        sql("DROP SCHEMA IF EXISTS bronze CASCADE; CREATE SCHEMA bronze");
        if (contest.prepare)
            contest.prepare();
        // Neither may pay for writing out, or vacuuming, what came before it.
        sql("VACUUM ANALYZE");
        sql("CHECKPOINT");
        const Measure measure = timed(commands.at(turn % 2));
        seconds.at(turn % 2).push_back(measure.seconds);
        peakKilobytes = std::max(peakKilobytes, turn % 2 == 1 ? measure.peakKilobytes : 0);
        results.insert(Connection(m_database, m_job).run(contest.check).text());
    }
    if (results.size() != 1)
        throw Failure(contest.title + ": the two did not load the same rows: " + results.values().join(" and "));
    std::printf("%-52s %7.2f s %7.2f s %6.2f× %5lld MB\n", qUtf8Printable(contest.title), median(seconds[0]),
                median(seconds[1]), median(seconds[0]) / median(seconds[1]), peakKilobytes / 1024);
    std::fflush(stdout);
}

} // namespace ingot::bench
