#include "loaders/postgres/upkeep/undo.h"
#include "loaders/postgres/upkeep/verify.h"
#include "support/database_test_base.h"

#include <QRandomGenerator>

namespace ingot::test {

/// Amounts, marks and dates as reports write them, read with no settings.
class ReportValuesTest : public DatabaseTestBase
{
    Q_OBJECT

    /// A file whose column `v` holds the values, which are separated by `|`.
    static QByteArray columnOf(const QString &values)
    {
        return "v,k\n\"" + values.toUtf8().replace('|', "\",x\n\"") + "\",x\n";
    }

    static void asWritten(TablePlan &plan) { plan.read = {.delimiter = ',', .skipLines = 0, .headerRows = 1}; }

    QString landed(const QString &values) const
    {
        const Inspection found = inspect(columnOf(values), asWritten);
        return found.mapping.value().columns.front().type.name + ": " + valuesOf(found).replace("|x/", "|").chopped(2);
    }

    TableReport loadColumn(const QString &name, const QString &values, const Tweak &tweak = {})
    {
        return load(name, columnOf(values), [&](TablePlan &plan) {
            asWritten(plan);
            if (tweak)
                tweak(plan);
        });
    }

    QString landedOrRescued() { return sql("SELECT v, _rescued->>'v' FROM bronze.t ORDER BY _load_id, _row"); }
    QString comment() { return sql("SELECT col_description('bronze.t'::regclass, 1)"); }

private slots:
    void aColumnIsTypedOnlyWhereNoMeaningChanges_data()
    {
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *values, const QString &expected) { QTest::newRow(values) << expected; };
        add("$10.10|-$1,200.00|$-5|($45.10)|$ (3.00)| $ -   |+$2.00", "numeric: 10.10|-1200.00|-5|-45.10|-3.00|0|2.00");
        add("12,50 €|-1.200,00 €|- €|3,10 EUR", "numeric: 12.50|-1200.00|0|3.10");
        add("SEK 12.50|-4.00 SEK|SEK -1.25|SEK7.00", "numeric: 12.50|-4.00|-1.25|7.00");
        add("USD 100|USD 5", "bigint: 100|5");
        add("R$ 1.234,50|R$ 5,00", "numeric: 1234.50|5.00");
        add("PHP 120.00|PHP 7.50", "numeric: 120.00|7.50");
        add("$1,200|$950|0", "bigint: 1200|950|0");
        add("310,50-|1.250,00", "numeric: -310.50|1250.00");
        add("(45.10)|(2.00)", "numeric: -45.10|-2.00");
        add("5-|20", "bigint: -5|20");
        add("+060.200|+000.500", "numeric: 60.200|0.500");
        add("-007.50|012.25", "numeric: -7.50|12.25");
        add("+5|-3|0", "bigint: 5|-3|0");
        add("12%|+0.5 %|-3%|(4.5%)|(1)%", "numeric: 0.12|0.005|-0.03|-0.045|-0.01");
        add("1.5E-03|2.25E+02", "numeric: 0.0015|225");
        add("1,5E+03|2,5E-01", "numeric: 1500|0.25");
        add("1e-05|3", "numeric: 0.00001|3");
        add(".91|-.5|***", "numeric: 0.91|-0.5|∅");
        for (const char *mark : {".", "-", "--", ":", "..", "…", "?"})
            QTest::addRow("1|%s|2|%s", mark, mark) << "bigint: 1|∅|2|∅";
        add("$5.00|-", "numeric: 5.00|∅");
        add("2024-01-02|0000-00-00", "date: 2024-01-02|∅");
        add("19.04.2024|00.00.0000", "date: 2024-04-19|∅");
        add("2024-01-02 10:00:00|0000-00-00 00:00:00", "timestamp: 2024-01-02 10:00:00|∅");
        add("2024.04.19.|2024. 04. 20.|2024. 4. 5", "date: 2024-04-19|2024-04-20|2024-04-05");
        add("2024. 04. 19. 10:30", "timestamp: 2024-04-19 10:30:00");
        add("19.04.2024.", "date: 2024-04-19");
        add("23-Jan-15|02-FEB-16", "date: 2015-01-23|2016-02-02");
        add("23-JAN-15 10.30.00.000000 AM|23-JAN-15 12.05.09.250000000 PM",
            "timestamp: 2015-01-23 10:30:00|2015-01-23 12:05:09.25");
        add("2024-01-02-10.30.00.000001", "timestamp: 2024-01-02 10:30:00.000001");
        add("14.03.25|02.01.26", "date: 2025-03-14|2026-01-02");
        add("14.03.25|15.03.25", "date: 2025-03-14|2025-03-15");
        add("1/15/24|12/31/23", "date: 2024-01-15|2023-12-31");

        for (const char *stays : {"$1.00|€2.00",
                                  "$1.00|2.00|3.00",
                                  "$1.00|5%",
                                  "5%|6%|7",
                                  "1.200 €|950 €",
                                  "TOP 10|TOP 20",
                                  "PHP 8.1|PHP 7.4",
                                  "AUD1|AUD2",
                                  "(1)|(2)",
                                  "+4912345|+4954321",
                                  "+4912345678|-1",
                                  "+49.301234567",
                                  "+0100|-0500",
                                  "001.10|002.25",
                                  "12E3|14E1",
                                  "1|-|.",
                                  "1|-|NA",
                                  "-|-",
                                  "a|-",
                                  "1|#####",
                                  "14.03.55|02.01.03",
                                  "23-Jan-99|23-Jan-98",
                                  "23-Jan-01|23-Jan-15",
                                  "24-01-15|24-01-17",
                                  "05-01-01|24-01-01",
                                  "14/03/25|15/03/25",
                                  "1.12.10.",
                                  "2024-01-02 10.30",
                                  "2024-01-02-10:30"})
            add(stays, "text: " + QString(stays));
    }

    void aColumnIsTypedOnlyWhereNoMeaningChanges() { QTEST(landed(QTest::currentDataTag()), "expected"); }

    void noInferredYearIsPastTheNext()
    {
        const auto dateIn = [](int years) {
            return QString("23-Jan-%1").arg(QDate::currentDate().year() % 100 + years);
        };
        QVERIFY(landed(dateIn(1)).startsWith("date"));
        QVERIFY(landed(dateIn(2)).startsWith("text"));
    }

    void anyWayOfWritingAnAmountGivesItBack()
    {
        const QStringList signs{"$", "€", "CHF", "NOK", "kr.", "HK$", "zł", "₺"};
        const QStringList negations{"-%1%2", "%1-%2", "(%1%2)", "%1(%2)", "%1%2-", "-%2 %1", "%2- %1", "(%2 %1)"};
        const std::array locales{QLocale(QLocale::English), QLocale(QLocale::German), QLocale(QLocale::French)};
        QRandomGenerator random(16);
        for (int round = 0; round < 100; ++round) {
            const QString &sign = signs[random.bounded(static_cast<int>(signs.size()))];
            const QString &negation = negations[random.bounded(static_cast<int>(negations.size()))];
            const QLocale &locale = locales.at(random.bounded(3U));
            QStringList written;
            QStringList expected;
            for (int row = 0; row < 6; ++row) {
                const double amount = random.bounded(1, 1 << random.bounded(2, 30)) / 100.0;
                const bool negative = random.bounded(2) == 0;
                written += (negative ? negation : "%1 %2").arg(sign, locale.toString(amount, 'f', 2));
                expected += QString::number(negative ? -amount : amount, 'f', 2);
            }
            QCOMPARE(written.join(u'|') + landed(written.join(u'|')),
                     written.join(u'|') + "numeric: " + expected.join(u'|'));
        }
    }

    void anyWayOfWritingAMomentGivesItBack()
    {
        QRandomGenerator random(17);
        const QLocale english(QLocale::English);
        for (int round = 0; round < 40; ++round) {
            const QDateTime moment =
                QDateTime::fromSecsSinceEpoch(random.bounded(1'100'000'000, 1'700'000'000), Qt::UTC);
            for (const char *pattern :
                 {"dd-MMM-yy hh.mm.ss.000000 AP", "yyyy-MM-dd-HH.mm.ss.000000", "yyyy. MM. dd. H:mm:ss"})
                QCOMPARE(landed(english.toString(moment, pattern).toUpper()),
                         "timestamp: " + moment.toString("yyyy-MM-dd HH:mm:ss"));
        }
    }

    void onlyDecimalsComeOutOfTheQuotesOfJson()
    {
        const Inspection found =
            inspectFile(write("a.json", R"([{"a":"17","b":"10.50","c":"1.5","d":"3.95","e":2,"f":"-"},
            {"a":"18","b":"-0.25","c":"2","d":".","e":"2.5","f":"-"}])"));
        QCOMPARE(columnsOf(found), "a text, b numeric, c text, d numeric, e numeric, f text");
        QCOMPARE(valuesOf(found), "17|10.50|1.5|3.95|2|-/18|-0.25|2|∅|2.5|-");
        QCOMPARE(columnsOf(inspectFile(write("a.yaml", "- v: '1.10'\n- v: '1.2'\n"))), "v text");
    }

    void allFilesOfALoadDecideTogether()
    {
        VERIFY_LANDS(
            run(planOf({write("a.csv", "v,day\n$1.00,23-Jan-02\n"), write("b.csv", "v,day\n€2.00,23-Jan-24\n")})));
        VERIFY_LANDS(load("c.csv", "v,day\n£3.00,23-Jan-25\n"));
        QCOMPARE(rows(), "$1.00|23-Jan-02/€2.00|23-Jan-24/£3.00|23-Jan-25");
        QCOMPARE(comment(), "v");
    }

    void theUnitStaysWithTheTable()
    {
        VERIFY_LANDS(loadColumn("a.csv", "$10.00"));
        QCOMPARE(comment(), "v [unit: $]");
        VERIFY_LANDS(loadColumn("b.csv", "7.00"));
        VERIFY_CONTAINS(outcomeOf(loadColumn("c.csv", "€20.00")), "the same unit");
        VERIFY_LANDS(loadColumn("d.csv", "($1.00)|5%"));
        QCOMPARE(landedOrRescued(), "10.00|∅/7.00|∅/∅|€20.00/-1.00|∅/∅|5%");
        for (int id = 1; id <= 4; ++id)
            QVERIFY(verifyLoad(*m_ledger, id).agrees());
    }

    void aRenamedColumnWithAUnitIsFoundByItsHeader()
    {
        VERIFY_LANDS(loadColumn("a.csv", "$10.00", [](TablePlan &plan) { plan.columns["v"].name = "price"; }));
        VERIFY_LANDS(loadColumn("b.csv", "$11.00"));
        QCOMPARE(sql("SELECT sum(price) FROM bronze.t"), "21.00");
    }

    void theCommentFollowsAReplaceAndItsUndo()
    {
        VERIFY_LANDS(loadColumn("a.csv", "$10.00"));
        VERIFY_LANDS(loadColumn("b.csv", "€5.00", forced([](TablePlan &plan) {
                                    plan.chosenMode = LoadMode::Replace;
                                    plan.columns["v"].format = "EUR";
                                })));
        QCOMPARE(comment(), "v [unit: €]");
        undoLoad(*m_ledger, 2);
        QCOMPARE(comment(), "v [unit: $]");
    }

    void aColumnOfPlainNumbersTakesSignsButNoUnit()
    {
        VERIFY_LANDS(loadColumn("a.csv", "12"));
        VERIFY_LANDS(loadColumn("b.csv", "12%"));
        VERIFY_LANDS(loadColumn("c.csv", "3-|4"));
        VERIFY_LANDS(loadColumn("d.csv", "$5"));
        QCOMPARE(landedOrRescued(), "12|∅/∅|12%/-3|∅/4|∅/∅|$5");
    }

    void aColumnOfPercentagesTakesNoOtherScaleInSilence()
    {
        VERIFY_LANDS(loadColumn("a.csv", "12%"));
        QCOMPARE(comment(), "v [unit: 1 = 100%]");
        VERIFY_LANDS(loadColumn("b.csv", "12"));
        QCOMPARE(landedOrRescued(), "0.12|∅/∅|12");
        VERIFY_CONTAINS(outcomeOf(load("c.json", R"([{"v":12,"k":"x"}])")), "Check that it is a fraction too");
    }

    void someoneElsesColumnTakesNoUnit()
    {
        QCOMPARE(sql("CREATE SCHEMA bronze; CREATE TABLE bronze.t (v numeric, k text)"), "");
        VERIFY_CONTAINS(outcomeOf(loadColumn("a.csv", "12%")), "cannot hold");
        VERIFY_CONTAINS(outcomeOf(loadColumn("b.csv", "$12")), "cannot hold");
    }

    void anInferredCenturyReachesNoFurtherThanNextYear()
    {
        VERIFY_LANDS(loadColumn("a.csv", "23-Jan-24"));
        VERIFY_LANDS(loadColumn("b.csv", "23-Jan-05|23-Jan-99"));
        QCOMPARE(landedOrRescued(), "2024-01-23|∅/2005-01-23|∅/∅|23-Jan-99");
        QVERIFY(verifyLoad(*m_ledger, 2).agrees());
    }

    void aMarkIsRecorded()
    {
        const TableReport report = load("a.csv", "v,w\n1,a\n..,..\n3,b\n..,c\n");
        VERIFY_CONTAINS(outcomeOf(report), "v: '..' (line 3) marks a missing value, and lands as NULL in 2 record");
        QCOMPARE(sql("SELECT formats->0->>'null_marker', formats->1->>'null_marker' FROM bronze._ingot_loads"), "..|∅");
        QCOMPARE(rows(), "1|a/∅|../3|b/∅|c");
        QVERIFY(verifyLoad(*m_ledger, 1).agrees());
    }

    void whatAnOlderReleaseRescuedStillVerifies()
    {
        VERIFY_LANDS(loadColumn("a.csv", "2024-04-18|2024.04.19."));
        QCOMPARE(sql(R"(UPDATE bronze.t SET v = NULL, _rescued = '{"v": "2024.04.19."}' WHERE _row = 2)"), "");
        QVERIFY(!verifyLoad(*m_ledger, 1).agrees());
        QCOMPARE(sql("UPDATE bronze._ingot_loads SET formats = formats #- '{0,spellings}'"), "");
        QVERIFY(verifyLoad(*m_ledger, 1).agrees());
    }
};

INGOT_TEST(ReportValuesTest)

} // namespace ingot::test

#include "report_values_test.moc"
