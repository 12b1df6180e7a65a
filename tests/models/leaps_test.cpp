#include "loaders/base/lists.h"
#include "loaders/values/date_time.h"
#include "models/prices/price_columns.h"
#include "models/prices/price_spelling.h"
#include "models/prices/twin_series.h"
#include "support/registry.h"

#include <QTest>

namespace ingot::test {

using namespace models;

class LeapsTest : public QObject
{
    Q_OBJECT

    /// A bar a day. `20^90` has the high 90, `20_2` the low 2, and a dash leaves the day out.
    static SeriesPointer seriesOf(const QString &closes)
    {
        PriceSeries series;
        for (qint64 day = 0; const QString &text : closes.split(u' ')) {
            const double close = text.section(QRegularExpression("[_^]"), 0, 0).toDouble();
            Bar bar{.time = ++day * microsecondsPerDay};
            bar.open = bar.close = close;
            bar.high = text.contains(u'^') ? text.section(u'^', 1).toDouble() : close * 1.01;
            bar.low = text.contains(u'_') ? text.section(u'_', 1).toDouble() : close * 0.99;
            if (text != u"-")
                series.add(bar);
        }
        series.finish();
        return std::make_shared<const PriceSeries>(std::move(series));
    }

private slots:
    void marksSplitsAndSpikes_data()
    {
        QTest::addColumn<QString>("closes");
        QTest::addColumn<QString>("found");
        QTest::newRow("two for one") << "100 101 102 51 52 51 50"
                                     << "split@3";
        QTest::newRow("a reverse split") << "2 2.1 2 20.4 20 21 20"
                                         << "split@3";
        QTest::newRow("a crash is no ratio") << "100 101 102 57 58 57 56"
                                             << "";
        QTest::newRow("a dip that does not last") << "100 101 102 51 100 101 100"
                                                  << "";
        QTest::newRow("one bar") << "20 21 20 205 21 20 21"
                                 << "spike@3";
        QTest::newRow("its high alone") << "20 21 20 20^210 21 20 21"
                                        << "spike@3";
        QTest::newRow("its low alone, on the last bar") << "20 21 20 21 20 21_2"
                                                        << "spike@5";
        QTest::newRow("the last bar") << "20 21 20 21 205"
                                      << "spike@4";
        QTest::newRow("two bars") << "20 21 20 205 206 20 21"
                                  << "spike@3";
        QTest::newRow("five bars at a tenth") << "20 21 20 2 2 2 2 2 20 21 20 21"
                                              << "spike@3";
        QTest::newRow("a hundredfold is a jump") << "20 21 20 2000 21 20 21"
                                                 << "scale_jump@3";
    }

    void marksSplitsAndSpikes()
    {
        QFETCH(const QString, closes);
        const SeriesPointer series = seriesOf(closes);
        QTEST(textsOf(series->defects(),
                      [](const Defect &defect) { return defectName(defect.kind) + u'@' + QString::number(defect.bar); })
                  .join(u' '),
              "found");
    }

    void aSecondTablesDifferencesAreListedWithinTheCommonSpan()
    {
        const TwinSeries twin("other", seriesOf("10 11 12 - 14 15"), seriesOf("- 11 - 13 14^16 15 16"));
        QCOMPARE(textsOf(twin.differences, [&](const auto &difference) { return twin.describe(difference); }),
                 (QStringList{"Missing in other", "Only in other", "high 14.14 → 16"}));
        QCOMPARE(twin.agreeing, 2);
        QCOMPARE(twin.outside, 2);
    }

    void anEpochMayChangeItsUnit()
    {
        const PriceSpelling spelling({"1735516800000", "1735603200000", "1735689600000000"}, {}, {});
        std::array<Bar, 3> bars;
        QVERIFY(spelling.readTime("1735689600", bars[0]) && spelling.readTime("1735689600000", bars[1]) &&
                spelling.readTime("1735689600000000", bars[2]));
        QCOMPARE(bars[0].time, bars[1].time);
        QCOMPARE(bars[1].time, bars[2].time);
    }

    void barsWithoutAHeaderGoByTheirPlaces()
    {
        std::vector<NamedColumn> columns;
        for (const char *type : {"date", "text", "numeric", "numeric", "numeric", "numeric", "bigint"})
            columns.push_back({QString("column_%1").arg(columns.size() + 1), type});
        QCOMPARE(recognisePrices(columns),
                 (PriceColumns{"column_1", "column_2", "column_3", "column_4", "column_5", "column_6", "column_7"}));
    }
};

INGOT_TEST(LeapsTest)

} // namespace ingot::test

#include "leaps_test.moc"
