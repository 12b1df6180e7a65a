#include "models/warehouse/price_window.h"
#include "support/database_test_base.h"

namespace ingot::test {

using namespace models;

class PricesTest : public DatabaseTestBase
{
    Q_OBJECT

    PriceSeries seriesOf(const QString &name)
    {
        Notices notices;
        const Connections connections(m_database, notices);
        const CatalogModel catalog(connections);
        if (!QTest::qWaitFor([&] { return catalog.rowOf(name) >= 0; }))
            return {};
        SqlReader reader(connections);
        return QtConcurrent::run(reader.pool(),
                                 [&] {
                                     return readSeries(reader.sql(),
                                                       catalog.tables()[static_cast<size_t>(catalog.rowOf(name))],
                                                       std::nullopt, m_job);
                                 })
            .result();
    }

private slots:
    void columnsAreRecognisedByName_data()
    {
        QTest::addColumn<QString>("found");
        QTest::newRow("ticker,trade_date,adj_close,open,high,low,close,volume")
            << "trade_date,open,high,low,close,volume,ticker";
        QTest::newRow("Date,Close/Last,Volume,Open,High,Low") << "Date,Open,High,Low,Close/Last,Volume,";
        QTest::newRow("date,x_open,x_high,x_low,x_close,x_adjusted") << "date,x_open,x_high,x_low,x_close,,";
        QTest::newRow("open_time,open,high,low,close_time,close") << "open_time,open,high,low,close,,";
        QTest::newRow("date,open,close") << "";
    }

    void columnsAreRecognisedByName()
    {
        std::vector<NamedColumn> columns;
        for (const QString &name : QString(QTest::currentDataTag()).split(u','))
            columns.push_back({name, "text"});
        const std::optional<PriceColumns> found = recognisePrices(columns);
        QTEST(found ? QStringList({found->time, found->open, found->high, found->low, found->close, found->volume,
                                   found->symbol})
                          .join(u',')
                    : QString(),
              "found");
    }

    void textColumnsInAnyOrderAreRead()
    {
        VERIFY_LANDS(load("a.csv", "date,open,high,low,close\n11/6/2019 9:30,$2,3,1,\"1,002.5\"\n11/5/2019 "
                                   "9:30,$1,3,1,2\n11/7/2019 9:30,,3,1,2\n"));
        const PriceSeries series = seriesOf("bronze.t");
        QCOMPARE(series.summary(), "2 bars, 2019-11-05 09:30 to 2019-11-06 09:30 · 1 row without a time or price");
        QCOMPARE(series.bars.back().close, 1002.5);
    }

    void mergedCandlesAgreeWithSql()
    {
        QCOMPARE(sql("CREATE TABLE p AS SELECT date '2000-01-01' + n AS date, n % 7 AS open, 10 + n * 37 % 101 AS "
                     "high, -(n * 13 % 53) AS low, n % 5 AS close, "
                     "n AS volume FROM generate_series(0, 2599) n"),
                 "");
        QStringList candles;
        for (const Candle &candle : PriceWindow(std::make_shared<PriceSeries>(seriesOf("public.p"))).candles())
            candles += QString("%1|%2|%3|%4|%5")
                           .arg(candle.bar.open)
                           .arg(candle.bar.high)
                           .arg(candle.bar.low)
                           .arg(candle.bar.close)
                           .arg(candle.bar.volume);
        QCOMPARE(candles.join(u'/'), sql("SELECT (array_agg(open ORDER BY date))[1], max(high), min(low), "
                                         "(array_agg(close ORDER BY date DESC))[1], sum(volume) "
                                         "FROM p GROUP BY volume / 10 ORDER BY volume / 10"));
    }
};

INGOT_TEST(PricesTest)

} // namespace ingot::test

#include "prices_test.moc"
