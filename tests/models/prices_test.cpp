#include "models/prices/price_frame.h"
#include "models/prices/price_outline.h"
#include "support/database_test_base.h"

#include <QByteArrayList>
#include <QJsonDocument>

namespace ingot::test {

using namespace models;

class PricesTest : public DatabaseTestBase
{
    Q_OBJECT

    void eachSeries(const QString &name, const std::function<void(const PriceSeries &)> &take)
    {
        const Sql reader(m_database);
        const std::vector<CatalogTable> tables = readCatalog(reader, m_job);
        const CatalogTable &table = *std::ranges::find(tables, name, &CatalogTable::qualifiedName);
        const PriceSource source(reader, table, priceColumnsOf(table, {}).value(), m_job);
        QStringList whole;
        source.readEachSymbol(reader, m_job, [&](const PriceSeries &series) {
            whole += findingsOf(series);
            take(series);
        });
        QStringList outlined;
        checkEachSymbol(source, reader, m_job, [&](const PriceSeries &series) { outlined += findingsOf(series); });
        QCOMPARE(outlined, whole);
    }

    static QStringList findingsOf(const PriceSeries &series)
    {
        QStringList lines;
        if (series.size() > 0 || series.unreadableCount() > 0)
            lines << symbolText(series.symbol()) << series.summary();
        for (const Defect &defect : series.defects())
            lines += defectName(defect.kind) + series.storedTime(defect.bar) + series.describe(defect);
        for (const UnreadableRow &row : series.unreadable())
            lines += row.time.value_or("NULL") + series.describe(row.prices);
        return lines;
    }

    PriceSeries seriesOf(const QString &name = "bronze.t")
    {
        PriceSeries found;
        eachSeries(name, [&](const PriceSeries &series) { found = series; });
        return found;
    }

    QString defectsOf(const QString &name = "bronze.t")
    {
        QStringList found;
        eachSeries(name, [&](const PriceSeries &series) {
            for (const Defect &defect : series.defects())
                found += defectName(defect.kind) + u' ' + series.storedTime(defect.bar);
        });
        return found.join(u'/');
    }

    /// Flat bars at the times that a query gives as `t`.
    QString defectsAt(const QString &times)
    {
        const QString made =
            sql("CREATE TABLE p AS SELECT t AS datetime, 5 AS open, 5 AS high, 5 AS low, 5 AS close FROM (" + times +
                ") s");
        return made.isEmpty() ? defectsOf("public.p") : made;
    }

    /// Daily bars from 2000-01-01 on; 0 stands for a day without one.
    static SeriesPointer closing(const QList<double> &closes)
    {
        PriceSeries series("X", PriceSeries::Times::Date);
        for (qsizetype day = 0; day < closes.size(); ++day) {
            if (const double close = closes[day]; close > 0)
                series.add({day * 86'400'000'000, close, close, close, close});
        }
        series.finish();
        return std::make_shared<const PriceSeries>(std::move(series));
    }

    /// Where they all stand at 0%, and then the last level of each.
    static QString comparisonOf(const SeriesPointer &series, const std::vector<SeriesPointer> &others)
    {
        const PriceFrame frame(PriceWindow(series), {.compared = others});
        QStringList parts{frame.percentOrigin, frame.levelText(series->bars().back().close, 0)};
        for (const PriceLine &line : frame.lines)
            parts += std::isnan(line.values.back()) ? "none" : frame.levelText(line.values.back(), 0);
        return parts.join(u'/');
    }

private slots:
    void outlinesFindWhatWholeBarsDo_data()
    {
        QTest::addColumn<QString>("time");
        QTest::addColumn<QString>("number");
        QTest::newRow("days") << "date '2001-01-01' + n"
                              << "numeric(20, 3)";
        QTest::newRow("minutes") << "timestamptz '2024-01-01' + n * interval '5 min'"
                                 << "float8";
        QTest::newRow("hours") << "timestamp '1999-12-01' + n * interval '1 hour'"
                               << "real";
    }

    void outlinesFindWhatWholeBarsDo()
    {
        QFETCH(QString, time);
        QFETCH(QString, number);
        QCOMPARE(sql(QString(R"(SELECT setseed(0.3); DROP TABLE IF EXISTS p;
            CREATE TABLE p AS SELECT s AS symbol,
                CASE f WHEN 1 THEN NULL WHEN 2 THEN '-infinity' WHEN 3 THEN '0500-01-01' ELSE %1 END AS date,
                (p * CASE f WHEN 4 THEN 2 ELSE 1 END)::%2 AS open,
                (p * CASE f WHEN 5 THEN 4 WHEN 6 THEN 0.9 WHEN 7 THEN 1.3 WHEN 8 THEN 'NaN' ELSE 1.001 + random() / 50 END)::%2 AS high,
                (p * CASE f WHEN 9 THEN 0 WHEN 10 THEN 0.2 ELSE 0.999 - random() / 50 END)::%2 AS low,
                CASE WHEN f <> 11 THEN p::%2 END AS close,
                (CASE WHEN f = 12 THEN 'NaN' WHEN f <> 13 AND s <> 'b' THEN copy::float8 END)::%2 AS volume
            FROM (SELECT *, 900 * (1 + random() / 100) * (ARRAY[1, 0.5, 0.333, 1, 100, 1, 1.5])[n / 150 % 7 + 1]
                         * CASE WHEN f = 14 OR n % 400 BETWEEN 20 AND 23 THEN 5 ELSE 1 END AS p
                  FROM (SELECT s, n, (random() * 600)::int AS f FROM unnest(ARRAY['a', 'b', '', 'it''s "%"', '~', NULL]) s,
                        generate_series(1, 1500) n WHERE n % 700 < 680) plain) bars,
                generate_series(1, CASE f WHEN 15 THEN 2 WHEN 16 THEN 3 ELSE 1 END) copy
            ORDER BY random())")
                         .arg(time, number)),
                 "");
        const QString found = defectsOf("public.p");
        for (const char *kind : {"missing_value", "not_positive", "high_below_low", "outside_range", "duplicate_bar",
                                 "gap", "scale_jump", "spike"})
            VERIFY_CONTAINS(found, kind);

        // Most bars were not read whole.
        const Sql reader(m_database);
        const CatalogTable table = readCatalog(reader, m_job).at(0);
        checkEachSymbol({reader, table, priceColumnsOf(table, {}).value(), m_job}, reader, m_job,
                        [](const PriceSeries &series) {
                            QVERIFY(std::ranges::count_if(series.bars(),
                                                          [](const Bar &bar) { return bar.high == bar.low; }) > 1000);
                        });
    }

    void comparedSymbolsStartOnTheirFirstCommonDate()
    {
        QCOMPARE(comparisonOf(closing({1, 2, 4, 10, 20}), {closing({0, 0, 5, 10, 30}), closing({7, 7, 0, 10, 5})}),
                 "0% at 2000-01-04/+100%/+200%/-50%");
    }

    void aSymbolOutOfViewDoesNotStopTheComparison()
    {
        QCOMPARE(comparisonOf(closing({0, 0, 1, 2}), {closing({3, 3}), closing({1, 1, 2, 6})}),
                 "0% at 2000-01-03/+100%/none/+200%");
    }

    void symbolsWithoutACommonDateAreNotCompared()
    {
        QCOMPARE(comparisonOf(closing({1, 2, 3, 4}), {closing({1, 1}), closing({0, 0, 1, 1})}),
                 "No common date in view/4/none/none");
    }

    void aNullSymbolIsNotTheEmptyOne_data()
    {
        QTest::addColumn<QString>("symbols");
        QTest::newRow("'', NULL") << "\"\" 1/(none) 1";
        QTest::newRow("'', NULL, 'A', 'B', 'C'") << "\"\" 1/A 1/B 1/C 1/(none) 1";
    }

    void aNullSymbolIsNotTheEmptyOne()
    {
        QFETCH(QString, symbols);
        QCOMPARE(
            sql(QString("CREATE TABLE p AS SELECT unnest(ARRAY[%1]) AS symbol, date '2026-04-07' AS date, 1 AS open, "
                        "1 AS high, 1 AS low, 1 AS close")
                    .arg(QTest::currentDataTag())),
            "");
        QStringList found;
        eachSeries("public.p", [&](const PriceSeries &series) {
            found += symbolText(series.symbol()) + u' ' + QString::number(series.size());
        });
        QCOMPARE(found.join(u'/'), symbols);
    }

    void columnsAreRecognisedByName_data()
    {
        QTest::addColumn<QString>("found");
        QTest::newRow("ticker,trade_date,adj_close,open,high,low,close,volume")
            << "trade_date,,open,high,low,close,volume,ticker";
        QTest::newRow("Date,Close/Last,Volume,Open,High,Low") << "Date,,Open,High,Low,Close/Last,Volume,";
        QTest::newRow("date,x_open,x_high,x_low,x_close,x_adjusted") << "date,,x_open,x_high,x_low,x_close,,";
        QTest::newRow("open_time,open,high,low,close_time,close") << "open_time,,open,high,low,close,,";
        QTest::newRow("<TICKER>,<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>")
            << "<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>,<TICKER>";
        QTest::newRow("tradeDate,adjClose,openPrice,dayHigh,dayLow,closePrice")
            << "tradeDate,,openPrice,dayHigh,dayLow,closePrice,,";
        QTest::newRow("Date,Open,High,Low,Close,Stock Splits") << "Date,,Open,High,Low,Close,,";
        QTest::newRow("instrument_id,created_date,as_of,open,high,low,close")
            << "as_of,,open,high,low,close,,instrument_id";
        QTest::newRow("date,open,close") << "";
    }

    void columnsAreRecognisedByName()
    {
        std::vector<NamedColumn> columns;
        for (const QString &name : QString(QTest::currentDataTag()).split(u','))
            columns.push_back({name, "text"});
        const PriceColumns found = recognisePrices(columns);
        QStringList parts;
        for (const auto &[word, part] : priceParts)
            parts += found.*part;
        QTEST(found.isComplete() ? parts.join(u',') : QString(), "found");
    }

    void timesAreReadAsStored_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("summary");
        const auto add = [](const char *name, const char *header, const QByteArrayList &times, const char *summary) {
            QTest::newRow(name) << header + (",open,high,low,close\n" + times.join(",1,1,1,1\n")) + ",1,1,1,1\n"
                                << summary;
        };
        add("seconds", "time", {"1775554200", "1775554260"}, "2 bars, 2026-04-07 09:30 to 2026-04-07 09:31");
        add("milliseconds", "timestamp", {"1775554200000", "1775554201000"},
            "2 bars, 2026-04-07 09:30:00 to 2026-04-07 09:30:01");
        add("nanoseconds", "ts", {"1775520000000000000"}, "1 bar, 2026-04-07 to 2026-04-07");
        add("eight digits", "date", {"20260408", "20260407"}, "2 bars, 2026-04-07 to 2026-04-08");
        add("date and clock", "date,time", {"20260407,93000", "20260407,153000"},
            "2 bars, 2026-04-07 09:30 to 2026-04-07 15:30");
        add("offsets", "date", {"2026-04-07 00:00:00+09:00"}, "1 bar, 2026-04-07 to 2026-04-07");
        add("closer together", "date", {"11/6/2019 9:30", "11/5/2019 9:30"},
            "2 bars, 2019-11-05 09:30 to 2019-11-06 09:30");
        add("unreadable", "date", {"11:34", "2018/10/15", ""}, "1 bar, 2018-10-15 to 2018-10-15 · 2 unreadable rows");
    }

    void timesAreReadAsStored()
    {
        QFETCH(QByteArray, file);
        VERIFY_LANDS(load("a.csv", file));
        QTEST(seriesOf().summary(), "summary");
    }

    void pricesInTextAreReadOneWayForTheWholeTable()
    {
        VERIFY_LANDS(load("a.csv", "date;open;high;low;close\n2026-04-07;1,125;1,25 €;1,1;1,125\n",
                          [](TablePlan &plan) { plan.typing.allText = true; }));
        QCOMPARE(seriesOf().bars().front().close, 1.125);
        QCOMPARE(defectsOf(), "");
    }

    void numericsKeepTheirValue()
    {
        QCOMPARE(sql("SELECT setseed(0.5); CREATE TABLE p AS SELECT date '2000-01-01' + n AS date, 1 AS open, 1 AS "
                     "high, 1 AS low, "
                     "round((random() - 0.5)::numeric * 10::numeric ^ (n % 24 - 8), n % 19) AS close FROM "
                     "generate_series(1, 999) n"),
                 "");
        const PriceSeries series = seriesOf("public.p");
        const QStringList expected = sql("SELECT close::float8 FROM p ORDER BY date").split(u'/');
        for (qsizetype bar = 0; bar < expected.size(); ++bar)
            QVERIFY2(std::abs(series.bars()[bar].close - expected[bar].toDouble()) <=
                         std::abs(expected[bar].toDouble()) * 1e-15,
                     qPrintable(expected[bar]));
    }

    void eachBarGetsTheFirstKindThatFits()
    {
        VERIFY_LANDS(load(
            "a.csv",
            "date,open,high,low,close,volume\n2026-03-02,10,9,11,,1\n2026-03-03,0,9,11,10,1\n2026-03-04,12,9,11,10,1\n"
            "2026-03-05,12,11,9,10,1\n2026-03-05,12,11,9,10,1\n2026-03-06,11.000000001,11,9,10,1\n2026-03-06,10,11,9,"
            "10,1\n2026-03-09,10,11,9,10,\n"));
        QCOMPARE(defectsOf(),
                 "missing_value 2026-03-02/not_positive 2026-03-03/high_below_low 2026-03-04/outside_range 2026-03-05/"
                 "outside_range 2026-03-05/duplicate_bar 2026-03-06/missing_value 2026-03-09");
    }

    void gaps_data()
    {
        QTest::addColumn<QString>("times");
        QTest::addColumn<QString>("defects");
        const auto every = [](const char *step, const char *until, const char *condition) {
            return QString("SELECT t FROM generate_series(timestamp '2026-03-02', '%1', '%2') t WHERE %3")
                .arg(until, step, condition);
        };
        const QString session = "extract(isodow FROM t) < 6 AND t::time BETWEEN '09:30' AND '15:59'";
        QTest::newRow("five weekdays") << every("1 day", "2026-03-31", "t NOT BETWEEN '2026-03-07' AND '2026-03-15'")
                                       << "";
        QTest::newRow("six weekdays") << every("1 day", "2026-03-31", "t NOT BETWEEN '2026-03-07' AND '2026-03-16'")
                                      << "gap 2026-03-17 00:00:00";
        QTest::newRow("monthly bars") << every("1 month", "2027-03-31", "t <> '2026-08-02'")
                                      << "gap 2026-09-02 00:00:00";
        QTest::newRow("nights, weekends, a holiday and an early close")
            << every("5 min", "2026-03-20",
                     qPrintable(session +
                                " AND t::date <> '2026-03-11' AND t NOT BETWEEN '2026-03-04 13:00' AND '2026-03-05'"))
            << "";
        QTest::newRow("lunch") << every("1 min", "2026-03-10",
                                        qPrintable(session + " AND t::time NOT BETWEEN '11:30' AND '12:59'"))
                               << "";
        QTest::newRow("a hole at noon")
            << every("1 min", "2026-03-10",
                     qPrintable(session + " AND t NOT BETWEEN '2026-03-04 11:30' AND '2026-03-04 12:59'"))
            << "gap 2026-03-04 13:00:00";
        QTest::newRow("a late start") << every("1 min", "2026-03-10",
                                               qPrintable(session +
                                                          " AND t NOT BETWEEN '2026-03-04' AND '2026-03-04 13:59'"))
                                      << "gap 2026-03-04 14:00:00";
        QTest::newRow("a day cut short") << every("1 min", "2026-03-10",
                                                  qPrintable(session +
                                                             " AND t NOT BETWEEN '2026-03-04 10:00' AND '2026-03-05'"))
                                         << "gap 2026-03-05 09:30:00";
        QTest::newRow("round the clock") << every("1 hour", "2026-03-31",
                                                  "t NOT BETWEEN '2026-03-07 20:00' AND '2026-03-08 04:00'")
                                         << "gap 2026-03-08 05:00:00";
        QTest::newRow("round the clock on weekdays")
            << every("1 hour", "2026-03-31", "extract(isodow FROM t) < 6") << "";
        QTest::newRow("the hour that comes twice") << "VALUES ('2026-11-01 01:30-04:00'), ('2026-11-01 01:30-05:00')) "
                                                      "v (t) UNION ALL (SELECT '2026-11-01 02:30-05:00'"
                                                   << "";
    }

    void gaps()
    {
        QFETCH(QString, times);
        QTEST(defectsAt(times.startsWith("VALUES") ? "SELECT t FROM (" + times + ")" : times), "defects");
    }

    void aRunOfJumpedBarsIsOneDefect_data()
    {
        QTest::addColumn<QString>("defects");
        QTest::newRow("1,100,101,99,1") << "scale_jump 2026-03-03";
        QTest::newRow("100,100,1,1,1") << "scale_jump 2026-03-04";
        QTest::newRow("100,1,1,1,1") << "scale_jump 2026-03-03";
        QTest::newRow("1,100,1,100,1") << "scale_jump 2026-03-03/scale_jump 2026-03-05";
        QTest::newRow("100,1,1,100,1,1") << "scale_jump 2026-03-02/scale_jump 2026-03-05";
        QTest::newRow("100,1,1,1,1,1,1,1,1,1,1") << "scale_jump 2026-03-02";
        QTest::newRow("20,1,1,10,10") << "";
    }

    void aRunOfJumpedBarsIsOneDefect()
    {
        QCOMPARE(sql(QString("CREATE TABLE p AS SELECT date '2026-03-01' + n::int AS date, p AS open, p AS high, p AS "
                             "low, p AS close "
                             "FROM unnest('{%1}'::real[]) WITH ORDINALITY s (p, n)")
                         .arg(QTest::currentDataTag())),
                 "");
        QTEST(defectsOf("public.p"), "defects");
    }

    void mergedCandlesAgreeWithSqlAtEveryZoom()
    {
        QCOMPARE(sql("CREATE TABLE p AS SELECT timestamp '2000-01-01' + n * interval '1 min' AS date, n % 7 AS open, "
                     "nullif(10 + n * 37 % 10007, 500) AS high, "
                     "-(n * 13 % 5003) AS low, n % 5 AS close, n % 100 AS volume, n FROM generate_series(0, 89999) n "
                     "ORDER BY md5(n::text)"),
                 "");
        PriceWindow window(std::make_shared<PriceSeries>(seriesOf("public.p")));
        for (int level = 0; level < 5; ++level, window.zoom(0.21, 31'337)) {
            const PriceFrame frame(window, {});
            QVERIFY(frame.candles.size() <= PriceFrame::maxCandles + 1);
            QStringList candles;
            for (const Candle &candle : frame.candles)
                candles += QString("%1|%2|%3|%4|%5")
                               .arg(candle.bar.open)
                               .arg(candle.bar.high)
                               .arg(candle.bar.low)
                               .arg(candle.bar.close)
                               .arg(candle.bar.volume);
            QCOMPARE(candles.join(u'/'),
                     sql(QString("SELECT (array_agg(open ORDER BY date))[1], coalesce(max(high)::text, 'nan'), "
                                 "min(low), (array_agg(close ORDER BY date DESC))[1], sum(volume) "
                                 "FROM p WHERE n >= %1 AND n < %2 GROUP BY n / %3 ORDER BY n / %3")
                             .arg(frame.candles.front().first)
                             .arg(frame.candles.back().first + frame.candles.back().count)
                             .arg(frame.candles.front().count)));
        }
    }

    void theCommandShowsThatADefectHasNoSymbol()
    {
        VERIFY_LANDS(
            load("a.csv", "symbol,date,open,high,low,close\n,2026-03-02,10,9,11,10\nY,2026-03-02,10,11,9,10\n"));
        const auto checked = start({"check", "t"});
        QVERIFY(checked->waitForFinished());
        VERIFY_CONTAINS(checked->readAllStandardOutput(), "(none)    2026-03-02  high_below_low");
    }

    void theCommandReportsTheSameDefects()
    {
        VERIFY_LANDS(load("a.csv", "s,d,a,b,c,e\nX,2026-03-02,10,9,11,10\nY,2026-03-02,10,11,9,10\n"));
        const auto refused = start({"check", "t"});
        QVERIFY(refused->waitForFinished());
        VERIFY_CONTAINS(refused->readAllStandardError(), "--column open=NAME");
        QStringList arguments{"check", "t", "--json"};
        for (const char *column : {"symbol=s", "time=d", "open=a", "high=b", "low=c", "close=e"})
            arguments << "--column" << column;
        const auto checked = start(arguments);
        QVERIFY(checked->waitForFinished());
        const QJsonDocument report = QJsonDocument::fromJson(checked->readAllStandardOutput());
        QCOMPARE(report["symbols"].toInt(), 2);
        QCOMPARE(
            report["defects"].toArray(),
            QJsonArray({QJsonObject{
                {"kind", "high_below_low"}, {"symbol", "X"}, {"time", "2026-03-02"}, {"detail", "High 9, low 11"}}}));
    }
};

INGOT_TEST(PricesTest)

} // namespace ingot::test

#include "prices_test.moc"
