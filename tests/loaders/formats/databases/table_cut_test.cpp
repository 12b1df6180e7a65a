#include "loaders/formats/databases/copy_line.h"
#include "loaders/formats/databases/source_snapshots.h"
#include "loaders/postgres/client/connection_settings.h"
#include "loaders/postgres/upkeep/verify.h"
#include "support/cutting_relay.h"
#include "support/servers/ssh_server.h"
#include "support/source_test_base.h"

#include <QRandomGenerator>

#include <future>

using namespace ingot;
using namespace ingot::test;

/// A PostgreSQL table that is read in pieces, over two connections.
class TableCutTest : public SourceTestBase
{
    Q_OBJECT

    /// Its pages have gaps, and its rows are not in the order of their ids.
    void makeTable()
    {
        m_forced.emplace(2);
        QCOMPARE(sql("CREATE TABLE s AS SELECT id, nullif(repeat(E'a\\t', id % 40), 'a' || chr(9)) AS note, "
                     "date '2024-01-01' + id AS day FROM generate_series(1, 6000) id; "
                     "DELETE FROM s WHERE id BETWEEN 1000 AND 1999; UPDATE s SET note = 'moved' WHERE id % 7 = 0"),
                 "");
    }

    /// One row of each of the first two pieces keeps its note apart, where holdReaders() can bar the way.
    QString makeTableToHold()
    {
        m_forced.emplace(2);
        role("reader");
        sql("CREATE TABLE s (id int, note text); ALTER TABLE s ALTER note SET STORAGE EXTERNAL; INSERT INTO s "
            "SELECT id, repeat('a', CASE WHEN id IN (1, 2000) THEN 9000 ELSE 20 END) FROM generate_series(1, 6000) id;"
            "GRANT USAGE ON SCHEMA public TO reader; GRANT SELECT ON s TO reader");
        return addressFor("reader");
    }

    /// Until that connection closes.
    std::unique_ptr<Connection> holdReaders()
    {
        auto holder = std::make_unique<Connection>(m_database, m_job);
        holder->run("BEGIN");
        holder->run("REINDEX TABLE " + sql("SELECT reltoastrelid::regclass FROM pg_class WHERE oid = 's'::regclass"));
        return holder;
    }

    bool bothReadersWait()
    {
        return eventually("SELECT count(*) = 2 FROM pg_stat_activity WHERE wait_event = 'relation' AND query ~ 'ctid'");
    }

    std::future<TableReport> startLoad(const TablePlan &plan, Job &job)
    {
        return std::async(std::launch::async, [this, plan, &job] {
            ScanCache cache;
            Connection connection(m_database, job);
            return loadTable({plan, newBatchId()}, cache, connection);
        });
    }

    std::optional<ForcedConnections> m_forced;

private slots:
    void itLandsAsItDoesInOnePiece()
    {
        makeTable();
        CuttingRelay relay(port());
        const TablePlan plan = from(address(relay.port()), "s");
        const TableReport report = run(plan);
        VERIFY_LANDS(report);
        QCOMPARE(relay.connections(), 2);
        QCOMPARE(rows(), sql("TABLE s"));
        QCOMPARE(sql("SELECT min(_row), max(_row), count(DISTINCT _row) FROM bronze.t"), "1|5000|5000");

        m_forced.emplace(1);
        QCOMPARE(run(plan).status(), Status::Skipped);
        QCOMPARE(relay.connections(), 3);
        QVERIFY(verifyLoad(*m_ledger, report.loads[0].loadId).agrees());
    }

    void aValueOfALaterPieceDecidesTheType()
    {
        makeTable();
        sql("INSERT INTO s VALUES (0, '', 'infinity')");
        VERIFY_LANDS(run(from(address(), "s")));
        QCOMPARE(types(), "id integer/note text/day text");
        QCOMPARE(rows(), sql("TABLE s"));
    }

    void bothConnectionsSeeTheSnapshotOfTheBatch()
    {
        const QString source = makeTableToHold();
        sql("CREATE TABLE first AS SELECT 1 AS id; GRANT SELECT ON first TO reader");
        const QString before = sql("TABLE s");
        ScanCache cache;
        Job job;
        Connection connection(m_database, job);
        LoadRequest request{.plan = from(source, "first", [](TablePlan &plan) { plan.table = "u"; }),
                            .batchId = newBatchId(),
                            .snapshots = std::make_shared<SourceSnapshots>()};
        VERIFY_LANDS(loadTable(request, cache, connection));
        sql("UPDATE s SET note = 'later' WHERE id % 100 = 0");
        request.plan = from(source, "s");
        auto holder = holdReaders();
        auto loading = std::async(std::launch::async, [&] { return loadTable(request, cache, connection); });
        const bool bothRead = bothReadersWait();
        holder.reset();
        VERIFY_LANDS(loading.get());
        QVERIFY(bothRead);
        QCOMPARE(rows(), before);
    }

    void oneConnectionIsEnough()
    {
        makeTable();
        role("single");
        sql("ALTER ROLE single CONNECTION LIMIT 1; GRANT USAGE ON SCHEMA public TO single; GRANT SELECT ON s TO "
            "single");
        VERIFY_LANDS(run(from(addressFor("single"), "s")));
        QCOMPARE(rows(), sql("TABLE s"));
    }

    void aPoolOfOneIsEnough()
    {
        if (!QFileInfo::exists("/usr/sbin/pgbouncer"))
            QSKIP("PgBouncer is not installed.");
        makeTable();
        const ConnectionSettings server = resolvedSettings(m_database->reach(m_job));
        const Files folder;
        const QString pooled = freePort();
        folder.write("pooler.ini",
                     QString("[databases]\npooled = host=%1 dbname=%2 user=%3\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
                             "listen_port = %4\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
                             "default_pool_size = 1\n")
                         .arg(server.at("host"), server.at("dbname"), server.at("user"), pooled)
                         .toUtf8());
        host::giveTo(folder.path(), host::serverAccount());
        QProcess pooler;
        SshServer::startUnprivileged(pooler, "/usr/sbin/pgbouncer", {folder.path("pooler.ini")}, "process up");
        const auto stop = qScopeGuard([&] { pooler.kill(), pooler.waitForFinished(); });
        VERIFY_LANDS(run(from("postgresql://ann@127.0.0.1:" + pooled + "/pooled", "s")));
        QCOMPARE(rows(), sql("TABLE s"));
    }

    void aWaitingChangeOfTheTableDoesNotHoldTheReadingUp()
    {
        makeTable();
        const QString before = sql("TABLE s");
        ScanCache cache;
        Job job;
        Connection connection(m_database, job);
        LoadRequest request{
            .plan = from(address(), "s"), .batchId = newBatchId(), .snapshots = std::make_shared<SourceSnapshots>()};
        VERIFY_LANDS(loadTable(request, cache, connection));
        QCOMPARE(
            sql("SELECT count(*) FROM pg_locks WHERE relation = 's'::regclass AND mode = 'AccessShareLock' AND pid "
                "IN (SELECT pid FROM pg_stat_activity WHERE query ~ 'SAVEPOINT')"),
            "0");

        // The reading and then the change queue behind a third, which lets both go at once.
        const auto queueHas = [&](int count) {
            return eventually(QString("SELECT count(*) = %1 FROM pg_locks WHERE NOT granted").arg(count));
        };
        sql("BEGIN; LOCK s");
        request.plan.table = "u";
        ScanCache otherCache;
        auto loading = std::async(std::launch::async, [&] { return loadTable(request, otherCache, connection); });
        bool waits = queueHas(1);
        auto changing =
            std::async(std::launch::async, [&] { Connection(m_database, job).run("DO 'BEGIN LOCK s; END'"); });
        waits = queueHas(2) && waits;
        sql("COMMIT");
        const TableReport report = loading.get();
        changing.get();
        QVERIFY(waits);
        VERIFY_LANDS(report);
        QCOMPARE(rows("bronze.u"), before);
    }

    void cancelEndsBothReadings()
    {
        const TablePlan plan = from(makeTableToHold(), "s");
        const auto holder = holdReaders();
        Job job;
        auto loading = startLoad(plan, job);
        const bool bothRead = bothReadersWait();
        job.cancel();
        QCOMPARE(loading.get().status(), Status::Cancelled);
        QVERIFY(bothRead);
        QVERIFY(eventually("SELECT count(*) = 0 FROM pg_stat_activity WHERE usename = 'reader'"));
    }

    void nothingLandsIfEitherConnectionBreaks()
    {
        const TablePlan plan = from(makeTableToHold(), "s");
        for (const QString order : {"ASC", "DESC"}) {
            auto holder = holdReaders();
            Job job;
            auto loading = startLoad(plan, job);
            const bool bothRead = bothReadersWait();
            sql("SELECT pg_terminate_backend(pid, 5000) FROM (SELECT pid FROM pg_stat_activity WHERE usename = "
                "'reader' "
                "ORDER BY backend_start " +
                order + " LIMIT 1) one");
            holder.reset();
            QCOMPARE(loading.get().status(), Status::Failed);
            QVERIFY(bothRead);
            QCOMPARE(sql("SELECT to_regclass('bronze.t')"), "∅");
            QVERIFY(eventually("SELECT count(*) = 0 FROM pg_stat_activity WHERE usename = 'reader'"));
        }
    }

    void piecesOfTwoTablesAreNotJoined()
    {
        const TablePlan plan = from(makeTableToHold(), "s");
        sql("CREATE SCHEMA next; CREATE TABLE next.s AS SELECT -id AS id, repeat('b', 20) AS note FROM s; "
            "GRANT USAGE ON SCHEMA next TO reader; GRANT SELECT ON next.s TO reader");
        const QString swap = "ALTER SCHEMA public RENAME TO last; ALTER SCHEMA next RENAME TO public; "
                             "ALTER SCHEMA last RENAME TO next";
        auto holder = holdReaders();
        Job job;
        auto loading = startLoad(plan, job);
        const bool bothRead = bothReadersWait();
        sql(swap);
        holder.reset();
        const TableReport report = loading.get();
        sql(swap + "; DROP SCHEMA next CASCADE");
        QVERIFY(bothRead);
        VERIFY_CONTAINS(outcomeOf(report), "replaced or altered in the source");
    }

    void aTableUnderAPolicyIsReadAtOneTime()
    {
        makeTableToHold();
        sql("ALTER TABLE s ENABLE ROW LEVEL SECURITY; CREATE POLICY recent ON s USING (now() > '2020-01-01')");
        CuttingRelay relay(port());
        VERIFY_LANDS(run(from(addressFor("reader", relay.port()), "s")));
        QCOMPARE(relay.connections(), 1);
    }

    void copyLinesSplitIntoWhatWasWritten()
    {
        QRandomGenerator random(21);
        const std::map<char, std::string> spellings{{'a', "a"},    {'N', "N"},    {'\\', "\\\\"},
                                                    {'\t', "\\t"}, {'\n', "\\n"}, {'\b', "\\b"}};
        for (size_t width = 1; width < 30; ++width) {
            CopyLine splitter({}, width);
            for (int round = 0; round < 50; ++round) {
                std::vector<std::optional<std::string>> written(width);
                std::string line;
                for (std::optional<std::string> &value : written) {
                    if (random.bounded(5) > 0)
                        value.emplace();
                    for (int size = value ? random.bounded(1 << random.bounded(8)) : 0; size > 0; --size) {
                        const auto &[byte, spelling] = *std::next(spellings.begin(), random.bounded(6));
                        *value += byte;
                        line += spelling;
                    }
                    line += value ? "\t" : "\\N\t";
                }
                line.back() = '\n';
                std::string longer = "\t" + line;
                std::string same = line;
                VERIFY_CONTAINS(failureOf([&] { splitter.valuesOf(longer); }), "wrong number of values");
                VERIFY_CONTAINS(failureOf([&] { CopyLine({}, width + 1).valuesOf(same); }), "wrong number of values");
                std::vector<std::optional<std::string>> read;
                for (const std::string_view value : splitter.valuesOf(line))
                    read.push_back(value.data() ? std::optional<std::string>(value) : std::nullopt);
                QVERIFY(read == written);
            }
        }
    }
};

INGOT_TEST(TableCutTest)
#include "table_cut_test.moc"
