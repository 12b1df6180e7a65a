#include "loaders/postgres/upkeep/undo.h"
#include "support/database_test_base.h"

namespace ingot::test {

class SpaceTest : public DatabaseTestBase
{
    Q_OBJECT

    static QByteArray delivery(int round, int records = 4000, int noteLength = 100)
    {
        QByteArray text = "id,part,note\n";
        for (int id = 0; id < records; ++id)
            text +=
                QString("%1,p%2,%3\n").arg(id).arg(id % 2).arg(QString("r%1").arg(round), noteLength, u'x').toUtf8();
        return text;
    }

    /// With its indexes, beside a fresh copy.
    double timesItsLiveSize()
    {
        return sql("DROP TABLE IF EXISTS fresh; CREATE TABLE fresh (LIKE bronze.t INCLUDING INDEXES); "
                   "INSERT INTO fresh TABLE bronze.t; "
                   "SELECT 1.0 * pg_total_relation_size('bronze.t') / pg_total_relation_size('fresh')")
            .toDouble();
    }

    QString vacuums() { return sql("SELECT pg_stat_get_vacuum_count('bronze.t'::regclass)"); }

    void verifyCompact()
    {
        const double times = timesItsLiveSize();
        QVERIFY2(times > 0 && times <= 3, qPrintable(QString::number(times)));
    }

public:
    // Over a slow link, small tables are left to autovacuum.
    SpaceTest() { qunsetenv("INGOT_LINK"); }

private slots:
    void aTableStaysWithinThreeTimesItsRows_data()
    {
        QTest::addColumn<Tweak>("mode");
        QTest::newRow("replace") << replacing();
        QTest::newRow("slice") << slicing("part");
        QTest::newRow("upsert") << upserting({"id"});
    }

    void aTableStaysWithinThreeTimesItsRows()
    {
        QFETCH(const Tweak, mode);
        for (int round = 0; round < 7; ++round) {
            VERIFY_LANDS(load("a.csv", delivery(round), mode));
            verifyCompact();
        }
    }

    void aReplaceOfTheSameSizeLeavesItsVacuumToTheNextLoad()
    {
        VERIFY_LANDS(load("a.csv", delivery(0)));
        VERIFY_LANDS(load("a.csv", delivery(1), replacing()));
        QCOMPARE(vacuums(), "0");
        VERIFY_LANDS(load("a.csv", delivery(2), replacing()));
        QCOMPARE(vacuums(), "1");
    }

    void theRowsFromBeforeANewMaskAreVacuumedAtOnce()
    {
        VERIFY_LANDS(load("a.csv", delivery(0)));
        VERIFY_LANDS(load("a.csv", delivery(1), [](TablePlan &plan) {
            plan.chosenMode = LoadMode::Replace;
            plan.read.privacy.setMask("part", Mask::Drop);
        }));
        QCOMPARE(vacuums(), "1");
    }

    void aTableWhoseRowsGotNarrowerGivesItsSpaceBack()
    {
        VERIFY_LANDS(load("a.csv", delivery(0, 4000, 1000)));
        VERIFY_LANDS(load("a.csv", delivery(1), replacing()));
        verifyCompact();
    }

    void undosLeaveNoDeadRowsBehind()
    {
        VERIFY_LANDS(load("a.csv", delivery(0)));
        const qint64 large = load("b.csv", delivery(1, 20'000)).loads.front().loadId;
        VERIFY_LANDS(load("c.csv", delivery(2, 100)));
        undoLoad(*m_ledger, large);
        verifyCompact();
    }

    void aTableThatShrankGivesItsSpaceBack()
    {
        VERIFY_LANDS(load("a.csv", delivery(0, 20'000)));
        VERIFY_LANDS(load("b.csv", delivery(1, 2000), forced(replacing())));
        verifyCompact();
    }

    void aRewrittenTableCanStillBeUndone()
    {
        VERIFY_LANDS(load("a.csv", delivery(0, 20'000)));
        undoLoad(*m_ledger, load("b.csv", delivery(1, 2000), forced(replacing())).loads.front().loadId);
        QCOMPARE(sql("SELECT count(*) FROM bronze.t"), "20000");
    }

    void anothersTableIsNeverRewritten()
    {
        QCOMPARE(sql("CREATE TABLE public.t AS SELECT n AS id, 'p' AS part, repeat('x', 100) AS note "
                     "FROM generate_series(1, 20000) n; CREATE SCHEMA bronze; ALTER TABLE public.t SET SCHEMA bronze"),
                 "");
        const QString file = sql("SELECT pg_relation_filenode('bronze.t')");
        VERIFY_LANDS(load("b.csv", delivery(1, 2000), forced(replacing())));
        QCOMPARE(sql("SELECT pg_relation_filenode('bronze.t')"), file);
    }

    void aReaderKeepsItsRowsAndHoldsNoLoadUp()
    {
        VERIFY_LANDS(load("a.csv", delivery(0, 20'000)));
        QCOMPARE(sql("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT count(*) FROM bronze.t"), "20000");
        VERIFY_LANDS(load("b.csv", delivery(1, 2000), forced(replacing())));
        QCOMPARE(sql("SELECT count(*) FROM bronze.t"), "20000");
    }

    void whatANeighbourHeldBackGoesBeforeTheNextLoad()
    {
        for (int round = 0; round < 6; ++round) {
            // As another table's load in the same batch does, this outlasts each load.
            QCOMPARE(sql("BEGIN; SELECT pg_current_xact_id() IS NOT NULL"), "t");
            VERIFY_LANDS(load("a.csv", delivery(round), replacing()));
            QCOMPARE(sql("COMMIT"), "");
        }
        QVERIFY(timesItsLiveSize() < 2.5);
    }
};

INGOT_TEST(SpaceTest)

} // namespace ingot::test

#include "space_test.moc"
