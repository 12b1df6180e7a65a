#include "loaders/discovery/discovery.h"
#include "loaders/discovery/interview.h"
#include "loaders/formats/parts/plan_builder.h"
#include "support/files.h"
#include "support/registry.h"

#include <QJsonDocument>
#include <QtTest>

namespace ingot::test {

class DiscoveryTest : public QObject, Files
{
    Q_OBJECT

    void writeRows(const QString &name, const QByteArray &header, int count,
                   const std::function<QString(int)> &row) const
    {
        QByteArray text = header + '\n';
        for (int number = 0; number < count; ++number)
            text += row(number).toUtf8() + '\n';
        write(QTest::currentTestFunction() + (u'/' + name), text);
    }

    Discovery found() const
    {
        Job job;
        return discover(planFor({path(QTest::currentTestFunction())}), "test", job);
    }

    static Join joinFrom(const Discovery &discovery, const QString &column)
    {
        const auto join =
            std::ranges::find(discovery.joins, column, [&](const Join &known) { return discovery.nameOf(known.from); });
        return join == discovery.joins.end() ? Join() : *join;
    }

private slots:
    void declaredKeysAndRelationsAreMeasured()
    {
        write(QTest::currentTestFunction() + QString("/shop.sql"), R"(
            CREATE TABLE staff (no integer PRIMARY KEY, name text, boss integer REFERENCES staff);
            CREATE TABLE staff_old (no integer PRIMARY KEY, name text, boss integer);
            CREATE TABLE sale (day text, till integer, who integer REFERENCES staff (no), PRIMARY KEY (day, till));
            CREATE TABLE refund (day text, till integer, FOREIGN KEY (day, till) REFERENCES sale (day, till));
            INSERT INTO staff VALUES (1, 'A', NULL), (2, 'B', 1);
            INSERT INTO staff_old VALUES (1, 'A', NULL);
            INSERT INTO sale VALUES ('d1', 1, 2), ('d1', 2, 7), ('d2', 1, 2), ('d2', 1, 1);
            INSERT INTO refund VALUES ('d1', 1);
        )");
        const Discovery discovery = found();
        QCOMPARE(discovery.feeds.size(), 4U);
        const SourceFeed &sale = *itemWith(discovery.feeds, &SourceFeed::table, "bronze.shop_sale");
        QCOMPARE(sale.keys.at(0).columns, (QStringList{"day", "till"}));
        QCOMPARE(sale.keys.at(0).describe(), "Nearly unique: 1 repeat, and declared as a key");
        QCOMPARE(textsOf(sale.proposals, &Proposal::rule).join("; "),
                 "unique(day, till); references(who, shop_staff.no)");
        const Join seller = joinFrom(discovery, "bronze.shop_sale.who");
        QVERIFY(seller.isDeclared);
        QCOMPARE(seller.orphanValues, {"7"});
        QCOMPARE(discovery.nameOf(joinFrom(discovery, "bronze.shop_staff.boss").to), "bronze.shop_staff.no");
        VERIFY_CONTAINS(
            textsOf(itemWith(discovery.feeds, &SourceFeed::table, "bronze.shop_refund")->findings, &Message::text)
                .join(u' '),
            "day, till together refer to day, till of sale");
    }

    void joinsAreFoundByValuesAndNotByChance()
    {
        writeRows("customers.csv", "id,ref", 401,
                  [](int n) { return QString("%1,AW%2").arg(n % 400 + 1).arg(5000 + n % 400); });
        writeRows("places.csv", "k,country", 400, [](int n) { return QString("AW-%1,X").arg(5000 + n); });
        writeRows("births.csv", "k,year", 380,
                  [](int n) { return QString("%1AW%2,1990").arg(n < 200 ? "NAS" : "").arg(5000 + n); });
        writeRows("orders.csv", "id,line,customer_id,quantity,rating", 600, [](int n) {
            return QString("%1,%2,%3,%4,%5")
                .arg(n / 2 + 1)
                .arg(n % 2 + 1)
                .arg(n == 7 ? 9999 : n / 2 % 90 + 1)
                .arg(n % 40 + 1)
                .arg(n % 50 + 1);
        });
        const Discovery discovery = found();
        QCOMPARE(discovery.joins.size(), 3U);
        const Join births = joinFrom(discovery, "bronze.births.k");
        QCOMPARE(discovery.nameOf(births.to), "bronze.customers.ref");
        QCOMPARE(births.change, "without the prefix NAS");
        QCOMPARE(births.orphans, 0);
        const Join orders = joinFrom(discovery, "bronze.orders.customer_id");
        QCOMPARE(discovery.nameOf(orders.to), "bronze.customers.id");
        QCOMPARE(orders.change, "");
        QCOMPARE(orders.orphans, 1);
        const Join places = joinFrom(discovery, "bronze.places.k");
        QCOMPARE(discovery.nameOf(places.to), "bronze.customers.ref");
        QCOMPARE(places.change, "without '-'");
        QCOMPARE(places.orphans, 0);

        const auto keyOf = [&](size_t feed) { return discovery.feeds.at(feed).keys.at(0); };
        QCOMPARE(keyOf(0).columns, {"k"});
        QCOMPARE(keyOf(1).columns, {"id"});
        QCOMPARE(listShares(keyOf(1).duplicates, 9), "1 (2)");
        QCOMPARE(keyOf(2).columns, QStringList({"id", "line"}));
        QCOMPARE(keyOf(3).columns, {"k"});
        for (const size_t feed : {0U, 2U, 3U})
            QVERIFY(keyOf(feed).isExact());
    }

    void numberedNamesAreNoKeysToJoin()
    {
        writeRows("products.csv", "id,name", 60, [](int row) { return QString("%1,Widget %1").arg(row + 1); });
        writeRows("orders.csv", "order_no,product_id", 300,
                  [](int row) { return QString("A%1,%2").arg(9000 + row).arg(row % 60 + 1); });
        const Discovery discovery = found();
        QCOMPARE(discovery.joins.size(), 1U);
        QCOMPARE(discovery.columnAt(discovery.joins.front().to).key, "id");
    }

    void anAnswerLosesItsSecrets()
    {
        for (const char *answer :
             {"user bob, password hunter2", "the password is hunter", "sftp://bob:hunter@host", "pwd: \"a hunter\""})
            QVERIFY2(!withoutSecrets(answer).contains("hunter"), answer);
        QCOMPARE(withoutSecrets("password from the vault"), "password from the vault");
    }

    void largeKeysAreJoinedFromASample()
    {
        writeRows("a.csv", "part_no", 250'000, [](int n) { return QString("P-%1").arg(100'000 + n); });
        writeRows("b.csv", "item,n", 250'000, [](int n) { return QString("p%1,1").arg(125'000 + n); });
        const Discovery discovery = found();
        QCOMPARE(discovery.joins.size(), 1);
        QVERIFY(discovery.joins.front().isEstimate);
        QVERIFY(std::abs(discovery.joins.front().coverage - 0.9) < 0.01);
    }

    void filesOfOneShapeAreOneFeedAndTellHowTheyLoad()
    {
        for (const char *name : {"crm/stock_2026-04-06.csv", "crm/stock_2026-04-07.csv", "erp/sales_jan.csv",
                                 "erp/sales_feb.csv", "erp/towns.csv"})
            writeRows(name, "id,word", 20, [](int n) { return QString("%1,a").arg(n); });
        Discovery discovery = found();
        QCOMPARE(discovery.feeds.size(), 3);
        QCOMPARE(discovery.feeds[1].table, "bronze.erp_sales");
        QCOMPARE(discovery.feeds[1].files, QStringList({"sales_feb.csv", "sales_jan.csv"}));
        QCOMPARE(answersFor(discovery, "crm").at("extracts"), "full");
        discovery.plan.interviews["erp"]["extracts"] = "incremental";
        QCOMPARE(advisedPlan(discovery).tables.back().key, {"id"});
    }

    void personalColumns_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("kind");
        QTest::newRow("cst_firstname") << "Jon"
                                       << "name";
        QTest::newRow("BDATE") << "1971-10-06"
                               << "birth_date";
        QTest::newRow("notes") << "ask ann@example.org"
                               << "email";
        QTest::newRow("a") << "+49 30 1234567"
                           << "phone";
        QTest::newRow("b") << "DE89 3704 0044 0532 0130 00"
                           << "iban";
        QTest::newRow("c") << "4111-1111-1111-1111"
                           << "card";
        QTest::newRow("d") << "4111-1111-1111-1112"
                           << "";
        QTest::newRow("product_name") << "Road Bike"
                                      << "";
        QTest::newRow("address_id") << "17"
                                    << "";
    }

    void personalColumns()
    {
        QFETCH(QString, value);
        QTEST(personalName(personalKindOf("t", QTest::currentDataTag(), {value})), "kind");
    }

    void theReportShowsNoPersonalOrMaskedValueAndNoMarkup()
    {
        writeRows("people.csv", "email,<b>town</b>,pay", 60, [](int n) {
            return QString(n == 9 ? "secret9@example.org,x,y,z" : "secret%1@example.org,<i>Oslo,secret")
                .replace("%1", QString::number(n % 58));
        });
        writeRows("visits.csv", "who", 50, [](int n) { return QString("secret%1@example.org").arg(n + 10); });
        Discovery discovery = found();
        discovery.plan.tables.front().read.privacy.setMask("pay", Mask::Redact);
        QCOMPARE(discovery.joins.size(), 1);
        const QString report = discoveryReport(discovery);
        VERIFY_CONTAINS(report, "&lt;i&gt;Oslo (59)");
        QVERIFY2(!report.contains("secret"), qPrintable(report.mid(report.indexOf("secret") - 100, 200)));
        QVERIFY(!QJsonDocument(toJson(discovery.withoutPersonalValues())).toJson().contains("secret"));
    }
};

INGOT_TEST(DiscoveryTest)

} // namespace ingot::test

#include "discovery_test.moc"
