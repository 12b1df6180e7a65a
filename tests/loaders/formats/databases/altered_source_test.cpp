#include "loaders/formats/databases/source_snapshots.h"
#include "support/servers/mariadb_server.h"
#include "support/source_test_base.h"

#include <QThread>

using namespace ingot;
using namespace ingot::test;

/// A source whose tables are altered while they wait for their turn in a batch.
class AlteredSourceTest : public SourceTestBase
{
    Q_OBJECT

    /// The number of rows, or why there are none.
    QString extract(SourceSnapshots &snapshots, const QString &address, const QString &tableOrQuery)
    {
        const bool isQuery = tableOrQuery.contains(u' ');
        qint64 count = 0;
        const QString failure = failureOf([&] {
            const Extracted extracted =
                snapshots.extract({.path = address, .part = isQuery ? QString() : tableOrQuery},
                                  {.remote = {.query = isQuery ? tableOrQuery : QString()}}, {}, m_job);
            count = extracted.source->layout().extraction.value().sourceCount;
        });
        return failure.isEmpty() ? QString("%1 rows").arg(count) : failure;
    }

    const QString m_refusal = "was emptied, replaced or altered in the source";

private slots:
    void inPostgres_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("read");
        QTest::addColumn<QString>("expected");
        const QString refill = "TRUNCATE s; INSERT INTO s VALUES (3)";
        QTest::newRow("refilled") << refill << "s" << m_refusal;
        QTest::newRow("under a view") << refill << "v" << m_refusal;
        QTest::newRow("under a query") << refill << "SELECT id FROM s" << m_refusal;
        QTest::newRow("rewritten") << "ALTER TABLE s ALTER n TYPE bigint"
                                   << "s" << m_refusal;
        QTest::newRow("made anew") << "DROP TABLE s CASCADE; CREATE TABLE s AS SELECT 3 AS id"
                                   << "s" << m_refusal;
        QTest::newRow("swapped") << "INSERT INTO spare VALUES (3); ALTER TABLE s RENAME TO old; "
                                    "ALTER TABLE spare RENAME TO s"
                                 << "s" << m_refusal;
        QTest::newRow("a view turned") << "INSERT INTO spare VALUES (3); CREATE OR REPLACE VIEW v AS TABLE spare"
                                       << "v" << m_refusal;
        QTest::newRow("a column added") << "ALTER TABLE s ADD m int; UPDATE s SET m = id"
                                        << "s" << m_refusal;
        QTest::newRow("a column dropped") << "UPDATE s SET id = n; ALTER TABLE s DROP n"
                                          << "s" << m_refusal;
        QTest::newRow("a label renamed") << "ALTER TYPE state RENAME VALUE 'open' TO 'due'"
                                         << "s" << m_refusal;
        QTest::newRow("a partition refilled") << "TRUNCATE p2; INSERT INTO p VALUES (2)"
                                              << "p" << m_refusal;
        QTest::newRow("a partition detached") << "ALTER TABLE p DETACH PARTITION p2"
                                              << "p" << m_refusal;
        QTest::newRow("a partition dropped") << "DROP TABLE p2"
                                             << "p" << m_refusal;

        QTest::newRow("a partition added") << "CREATE TABLE p3 PARTITION OF p FOR VALUES IN (3); "
                                              "INSERT INTO p VALUES (3)"
                                           << "p"
                                           << "2 rows";
        QTest::newRow("another table") << "TRUNCATE spare, p, first"
                                       << "s"
                                       << "2 rows";
        QTest::newRow("upkeep") << "GRANT SELECT ON s TO public; CREATE INDEX ON s (id); ANALYZE s; DELETE FROM s; "
                                   "COMMENT ON TABLE s IS 'x'; ALTER TYPE state ADD VALUE 'done'"
                                << "s"
                                << "2 rows";
    }

    void inPostgres()
    {
        QFETCH(QString, change);
        QFETCH(QString, read);
        QFETCH(QString, expected);
        QCOMPARE(sql("CREATE TYPE state AS ENUM ('open'); CREATE TABLE first (id int);"
                     "CREATE TABLE s AS SELECT id, 'open'::state, id AS n FROM generate_series(1, 2) id;"
                     "CREATE TABLE spare AS SELECT id FROM s LIMIT 0; CREATE VIEW v AS SELECT id FROM s;"
                     "CREATE TABLE p (id int) PARTITION BY LIST (id); CREATE TABLE p1 PARTITION OF p FOR VALUES IN (1);"
                     "CREATE TABLE p2 PARTITION OF p FOR VALUES IN (2); INSERT INTO p VALUES (1), (2)"),
                 "");
        SourceSnapshots snapshots;
        QCOMPARE(extract(snapshots, address(), "first"), "0 rows");
        QCOMPARE(sql("SET lock_timeout = '5s'; " + change), "");
        const QString outcome = extract(snapshots, address(), read);
        VERIFY_CONTAINS(outcome, expected);
        QCOMPARE(extract(snapshots, address(), "SELECT 1"), "1 rows");
        SourceSnapshots later;
        QVERIFY(extract(later, address(), read).endsWith(" rows"));
    }

    void inMariaDb()
    {
        const MariaDbServer source;
        QCOMPARE(source.sql("CREATE TABLE kept (id int); INSERT INTO kept VALUES (1), (2); CREATE TABLE spare (id int);"
                            "CREATE TABLE swapped AS SELECT * FROM kept; CREATE TABLE moved AS SELECT * FROM kept;"
                            "CREATE TABLE parted PARTITION BY LIST (id) (PARTITION p1 VALUES IN (1), "
                            "PARTITION p2 VALUES IN (2)) AS SELECT * FROM kept"),
                 "");
        // After a failure, ODBC takes a new snapshot.
        std::map<std::pair<QString, QString>, SourceSnapshots> snapshots;
        for (const QString &address : {source.address(), source.odbcAddress()}) {
            for (const char *table : {"kept", "swapped", "moved", "parted"})
                QCOMPARE(extract(snapshots[{address, table}], address, "SELECT 1"), "1 rows");
        }
        // It keeps the time of a change in whole seconds.
        QThread::msleep(1100);
        QCOMPARE(
            source.sql("INSERT INTO spare VALUES (3); RENAME TABLE swapped TO old, spare TO swapped;"
                       "ALTER TABLE moved ADD n int; UPDATE moved SET n = id; ALTER TABLE parted DROP PARTITION p2;"
                       "DELETE FROM kept"),
            "");
        for (auto &[reading, snapshot] : snapshots) {
            const auto &[address, table] = reading;
            const QString outcome = extract(snapshot, address, table);
            VERIFY_CONTAINS(outcome, table == u"kept" ? QString("2 rows") : table + u' ' + m_refusal);
        }
    }
};

INGOT_TEST(AlteredSourceTest)
#include "altered_source_test.moc"
