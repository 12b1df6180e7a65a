#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/plan/recipe.h"
#include "loaders/plan/secrets.h"
#include "support/files.h"

#include <QRandomGenerator>
#include <QUrl>

namespace ingot::test {

class AddressTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        forgetSecrets();
        setSecretGate({});
    }

    void anAddressHasAHostAndAName_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("leaf");
        QTest::newRow("https://Shop.example/api/v1/orders?x=1/2#top") << "shop.example"
                                                                      << "orders";
        QTest::newRow("https://shop.example/a%20b.csv/") << "shop.example"
                                                         << "a b.csv";
        QTest::newRow("https://shop.example:8443/@ann/a.csv") << "shop.example:8443"
                                                              << "a.csv";
        QTest::newRow("http://[::1]:81") << "http://[::1]:81"
                                         << "[::1]";
        QTest::newRow("sftp://ann@drop.example/in/a@b?%41#.csv") << "drop.example"
                                                                 << "a@b?%41#.csv";
        QTest::newRow("s3://drop/in/a+b.csv") << "drop"
                                              << "a+b.csv";
        QTest::newRow("postgresql://ann:p@ss/w?rd@db.example:5433/shop") << "db.example:5433"
                                                                         << "shop";
        QTest::newRow("postgresql://db.example/shop?host=other.example") << "db.example,other.example"
                                                                         << "shop";
        QTest::newRow("postgres:///?dbname=shop") << "localhost"
                                                  << "shop";
        QTest::newRow("odbc:Driver={A;B};Server=db.example;Port=1;Database=shop") << "db.example:1"
                                                                                  << "shop";
        QTest::newRow("odbc:DSN=erp") << "erp"
                                      << "erp";
        QTest::newRow("/data/https://a.csv") << ""
                                             << "a.csv";
    }

    void anAddressHasAHostAndAName()
    {
        QTEST(hostOf(QTest::currentDataTag()), "host");
        QTEST(leafNameOf(QTest::currentDataTag()), "leaf");
    }

    void aSecretLeavesTheAddressAndComesBack_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::newRow("postgresql://ann:hush@db/shop") << "postgresql://ann:${INGOT_ANN_DB_PASSWORD}@db/shop";
        QTest::newRow("postgresql://db/shop?sslkey=k.pem&password=hush")
            << "postgresql://db/shop?sslkey=k.pem&password=${INGOT_DB_PASSWORD}";
        QTest::newRow("odbc:Server=db;PWD={hush;}}x};UID=ann") << "odbc:Server=db;PWD=${INGOT_DB_PWD};UID=ann";
        QTest::newRow("https://hush@web/a") << "https://${INGOT_WEB_USER}@web/a";
        QTest::newRow("https://web/a?page=2&api_key=hush") << "https://web/a?page=2&api_key=${INGOT_WEB_API_KEY}";
        QTest::newRow("https://web/a?sp=r&sig=hush%2b+%3D") << "https://web/a?sp=r&sig=${INGOT_WEB_SIG}";
        QTest::newRow("https://web/a?X-Amz-Date=20260301T101500Z&X-Amz-Credential=hush%2Fs3&X-Amz-Signature=hush1")
            << "https://web/a?X-Amz-Date=${INGOT_WEB_X_AMZ_DATE}&X-Amz-Credential=${INGOT_WEB_X_AMZ_CREDENTIAL}&"
               "X-Amz-Signature=${INGOT_WEB_X_AMZ_SIGNATURE}";
        QTest::newRow("https://web/a?hush7hush7hush7hush7") << "https://web/a?${INGOT_WEB_TOKEN}";
        QTest::newRow("https://web/a?key=hush&key=hush2")
            << "https://web/a?key=${INGOT_WEB_KEY}&key=${INGOT_WEB_KEY_2}";
        QTest::newRow("https://web/a?from=2026-03-01T10:00:00Z&q=a+b")
            << "https://web/a?from=2026-03-01T10:00:00Z&q=a+b";
        QTest::newRow("s3://drop/${date}.csv") << "s3://drop/${date}.csv";
    }

    void aSecretLeavesTheAddressAndComesBack()
    {
        const QString typed = QTest::currentDataTag();
        const QString stored = storableAddress(typed);
        QTEST(stored, "stored");
        QCOMPARE(storableAddress(stored), stored);
        QCOMPARE(expandedAddress(stored), typed);
        QVERIFY2(!scrubbed("at " + typed + " it failed").contains("hush"), qPrintable(scrubbed(typed)));
    }

    void anyPasswordIsTakenOutWhole()
    {
        QRandomGenerator random(21);
        const QString signs = "ab1@:/?#&;= {}'\"é$";
        for (int round = 0; round < 500; ++round) {
            QString password = "hush";
            for (int count = random.bounded(8); count > 0; --count)
                password += signs[random.bounded(signs.size())];
            const QString escaped = QUrl::toPercentEncoding(password);
            const QString braced = u'{' + QString(password).replace("}", "}}") + u'}';
            forgetSecrets();
            QCOMPARE(storableAddress("odbc:Server=db;PWD=" + braced + ";UID=a"),
                     "odbc:Server=db;PWD=${INGOT_DB_PWD};UID=a");
            QCOMPARE(heldSecret({"INGOT_DB_PWD", "db"}).value_or(""), password);
            for (const QString &typed : {escaped, password}) {
                forgetSecrets();
                const QString stored = storableAddress("mysql://a:" + typed + "@db/shop");
                QCOMPARE(stored, "mysql://a:${INGOT_A_DB_PASSWORD}@db/shop");
                QCOMPARE(loginOf(stored).second, password);
            }
        }
    }

    void aSecretServesOnlyItsHost()
    {
        const QString stored = storableAddress("https://web/a?token=hush");
        for (const char *other : {"https://other", "http://web", "https://web:8443"}) {
            const auto sent = attempt([&] { return expandedAddress(QString(stored).replace("https://web", other)); });
            QVERIFY(sent.index() == 1);
            QCOMPARE(std::get<Message>(sent).kind, Message::Kind::NeedsPassword);
        }
    }

    void aGateTakesThePlaceOfTheEnvironment()
    {
        qputenv("ADDRESS_TEST", "a b;&");
        QCOMPARE(expandedAddress("https://web/a?k=${ADDRESS_TEST}"), "https://web/a?k=a%20b%3B%26");
        QCOMPARE(expandedAddress("odbc:DSN=a;PWD=${ADDRESS_TEST}"), "odbc:DSN=a;PWD={a b;&}");
        setSecretGate(
            [](const QString &variable, const QString &host, const Job &) { return QString(variable + host); });
        QCOMPARE(expandedText("X: ${ADDRESS_TEST}", "https://web/a"), "X: ADDRESS_TESTweb");
    }

    void aRecipeKeepsRemoteOptionsButNoSecret()
    {
        const QString written = "format = 1\n[[table]]\nname = 't'\nsources = ['https://ann:hush@web/a//b?x=1']\n"
                                "[table.read]\nnext_page = 'links.next'\n"
                                "header = ['X-Key: hush2', 'Authorization: Bearer ${TOKEN}', 'Accept: text/csv']\n";
        const Plan plan = planAsWritten(written, "/data", "r.toml");
        const TablePlan &table = plan.tables.front();
        QCOMPARE(table.read.remote.headers,
                 QStringList({"X-Key: ${INGOT_WEB_X_KEY}", "Authorization: Bearer ${TOKEN}", "Accept: text/csv"}));
        QCOMPARE(table.sources.front().path, "https://ann:${INGOT_WEB_PASSWORD}@web/a//b?x=1");
        QCOMPARE(expandedText(table.read.remote.headers.front(), "https://web"), "X-Key: hush2");
        QCOMPARE(variablesSentBy(table).size(), 3U);
        QVERIFY(planAsWritten(recipeText(plan, "/other"), "/other", "r.toml").tables.front() == table);
    }

    void aHeaderHasANameAndOneLine()
    {
        TablePlan plan;
        for (const char *header : {"Bearer hush", "Authorization:", "A b: c", "A: b\rC: d", ""})
            QVERIFY2(!infoOf(Option::Header).apply(plan, header), header);
    }

    void anUnknownSchemeIsRefusedWithoutItsSecret()
    {
        const QString refusal = failureOf([] { sourcePathOf("mssql://sa:hush@db/shop"); });
        VERIFY_CONTAINS(refusal, "mssql://");
        QVERIFY(!refusal.contains("hush"));
    }
};

INGOT_TEST(AddressTest)

} // namespace ingot::test

#include "address_test.moc"
