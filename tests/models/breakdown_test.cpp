#include "loaders/scan/histogram.h"
#include "loaders/values/sql_statement.h"
#include "models/explore/breakdown.h"
#include "models/tables/row_query.h"
#include "support/database_test_base.h"

namespace ingot::test {

using namespace models;

class BreakdownTest : public DatabaseTestBase
{
    Q_OBJECT

    void withTable(const std::function<void(const Sql &, const CatalogTable &, const Axes &)> &test)
    {
        sql(R"(CREATE SCHEMA bronze; SELECT setseed(0.5); CREATE TABLE bronze.t AS SELECT
            CASE g WHEN 1 THEN '9999-12-31' WHEN 2 THEN 'infinity' WHEN 3 THEN NULL WHEN 4 THEN '0044-03-15 BC' ELSE date '1950-01-01' + (random() * 15000)::int END AS born,
            timestamptz '2024-01-01 00:00Z' + random() * interval '20 days' AS seen_at,
            CASE g WHEN 5 THEN 0 WHEN 6 THEN 20230229 WHEN 7 THEN NULL ELSE to_char(date '2022-01-01' + g / 4, 'yyyymmdd')::int END AS order_dt,
            (1700000000 + g * 3600::bigint) * CASE WHEN g % 3 = 0 THEN 1 ELSE 1000 END AS open_time,
            CASE g WHEN 8 THEN 1e9 WHEN 9 THEN 'NaN' WHEN 10 THEN NULL ELSE round((random() * 10)::numeric, 1) END AS amount,
            (g % 100 / 100.0)::real AS ratio, g % 3 AS grade, g AS n,
            CASE WHEN g % 50 > 0 THEN (ARRAY['', 'other', 'it''s', '%1', 'NULL'])[g % 40] END AS word, 'c' || g % 40 AS code
            FROM generate_series(1, 2000) g)");
        const Sql reader(m_database);
        const CatalogTable table = readCatalog(reader, m_job).at(0);
        test(reader, table, readAxes(reader, table, m_job));
    }

private slots:
    void everyRowIsInOneBinWhoseConditionFindsIt()
    {
        withTable([this](const Sql &reader, const CatalogTable &table, const Axes &axes) {
            QCOMPARE(axes.size(), 10U);
            for (const Axis &axis : axes) {
                const Breakdown found = readBreakdown(reader, table,
                                                      {.by = axis,
                                                       .aggregate = Aggregate::Sum,
                                                       .measure = "n",
                                                       .split = axes.back(),
                                                       .mostCategories = 8},
                                                      "true", m_job);
                QCOMPARE(sumOf(found.bins, &Breakdown::Bin::rows), 2000);
                for (const Breakdown::Bin &bin : found.bins) {
                    const double total = sumOf(bin.values, [](double value) { return std::isnan(value) ? 0 : value; });
                    QCOMPARE(sql("SELECT count(*), coalesce(sum(n), 0) FROM bronze.t WHERE " + bin.condition),
                             QString("%1|%2").arg(bin.rows).arg(qRound64(total)));
                }
            }
        });
    }

    void outliersGetBinsOfTheirOwnAndNumbersChartAsDates()
    {
        withTable([this](const Sql &reader, const CatalogTable &table, const Axes &axes) {
            const auto labelsOf = [&](size_t axis) {
                return textsOf(readBreakdown(reader, table, {axes.at(axis)}, "true", m_job).bins,
                               &Breakdown::Bin::label);
            };
            QCOMPARE(labelsOf(0).first(2), (QStringList{"before 1950-01-01", "1950"}));
            QCOMPARE(labelsOf(2).front(), "2022-01");
            QCOMPARE(labelsOf(2).last(2), (QStringList{"no date", "NULL"}));
            QCOMPARE(labelsOf(3).front(), "2023-11-14");
            QCOMPARE(labelsOf(4).last(2), (QStringList{"≥ 10.5", "NULL"}));
        });
    }

    void aFloatCountsAsItPrintsAndASumOfNaNIsNoZero()
    {
        withTable([this](const Sql &reader, const CatalogTable &table, const Axes &axes) {
            for (const Breakdown::Bin &bin : readBreakdown(reader, table, {axes.at(5)}, "true", m_job).bins)
                QCOMPARE(bin.rows, 100);
            QCOMPARE(
                sql("SELECT count(*) FROM bronze.t WHERE " + conditionFor({"ratio", std::nullopt, "0.3", "0.35"}).sql),
                "100");
            VERIFY_CONTAINS(readBreakdown(reader, table,
                                          {.by = axes.at(2), .aggregate = Aggregate::Sum, .measure = "amount"}, "true",
                                          m_job)
                                .holesInWords(),
                            "infinity, in: 2022-01");
        });
    }

    void aProfilesHistogramIsNotStretchedByOneValue()
    {
        Histogram histogram(0);
        histogram.add(1e9, 1);
        for (int value = 0; value < 5000; ++value)
            histogram.add(value * 7 % 1000, 1);
        const std::vector<Histogram::Bin> bins = histogram.bins(24);
        QCOMPARE(bins.size(), 21U);
        QCOMPARE(bins.front().count, 250);
        QCOMPARE(bins.back().from, 1e9);
    }

    void findsTheStatementUnderTheCursor_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("statement");
        QTest::newRow("first") << "a ^1; b"
                               << "a 1";
        QTest::newRow("just after its semicolon") << "a;^ b"
                                                  << "a";
        QTest::newRow("at the start of the next") << "a; ^b"
                                                  << "b";
        QTest::newRow("after the last") << "a; b; -- c;\n^"
                                        << "b";
        QTest::newRow("before the first") << "^ ; a; b"
                                          << "a";
        QTest::newRow("quotes") << R"(x; a ';' ";" E'\';' ^b)"
                                << R"(a ';' ";" E'\';' b)";
        QTest::newRow("dollar quotes") << "a $t$ ; $$ ; $t$ ^b; c"
                                       << "a $t$ ; $$ ; $t$ b";
        QTest::newRow("nested comments") << "a /* ; /* ; */ ; */ ^b; c"
                                         << "a /* ; /* ; */ ; */ b";
        QTest::newRow("nothing") << "^"
                                 << "";
    }

    void findsTheStatementUnderTheCursor()
    {
        QFETCH(const QString, text);
        QTEST(statementAt(QString(text).remove(u'^'), text.indexOf(u'^')), "statement");
    }
};

INGOT_TEST(BreakdownTest)

} // namespace ingot::test

#include "breakdown_test.moc"
