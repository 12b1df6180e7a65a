#include "loaders/base/files.h"
#include "support/database_test_base.h"

#include <QJsonDocument>

namespace ingot::test {

class CommandsTest : public DatabaseTestBase
{
    Q_OBJECT

private slots:
    void aBadFileDoesNotStopTheBatch()
    {
        write("drop/source_crm/leads.csv", "id\n1\n2\n");
        write("drop/source_erp/empty.csv", "");
        write("drop/source_erp/parts.csv", "id\n1\n");
        const Run run = ingot({"load", "drop"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(
            run.out,
            QRegularExpression(
                R"((?s)system crm\n +bronze.crm_leads +2 rows +[\d.]+ m?s.*system erp\n.*failed.*erp_parts +1 row .*Total +3 rows)"));
        VERIFY_CONTAINS(run.err, "empty.csv is empty");
        QCOMPARE(ingot({"history", "--json"}).json()["loads"].toArray().size(), 3);
    }

    void jsonIsOneObjectAlsoOnFailure_data()
    {
        QTest::addColumn<int>("status");
        for (const char *call :
             {"load none.csv", "inspect none.csv", "query nonsense", "undo 9", "verify 9", "load none.toml"})
            QTest::newRow(call) << 1;
        for (const char *call :
             {"load", "load a.csv --mode sideways", "load a.csv --mode upsert", "load a.csv --type a=blob", "undo x",
              "load a.csv --save-recipe a.csv", "load a.csv password=x"})
            QTest::newRow(call) << 2;
    }

    void jsonIsOneObjectAlsoOnFailure()
    {
        const Run run = ingot(QString(QTest::currentDataTag()).split(u' ') << "--json");
        QTEST(run.status, "status");
        QVERIFY2(run.json().isObject(), qPrintable(run.out));
        VERIFY_CONTAINS(run.out, QRegularExpression(R"("messages": \[\s*")"));
    }

    void aChoiceForNoColumnStopsTheLoad()
    {
        write("a.csv", "Zip Code\n10115\n");
        QCOMPARE(ingot({"load", "a.csv", "--type", "zap=text"}).status, 1);
        QCOMPARE(
            ingot({"inspect", "a.csv", "--type", "ZipCode=text", "--json"}).json()["sources"][0]["columns"][0]["type"],
            "text");
    }

    void queryIsReadOnlyCsv()
    {
        QCOMPARE(ingot({"query", "SELECT NULL AS a, '' AS b, 'x,\"y' AS c, '=1' AS d"}).out,
                 "a,b,c,d\n,\"\",\"x,\"\"y\",=1\n");
        QCOMPARE(ingot({"query", "SELECT '=1' AS a, -5 AS b", "--spreadsheet"}).out, "a,b\n'=1,-5\n");
        for (const char *change :
             {"CREATE TABLE x ()", "COMMIT; CREATE TABLE x ()", "DO 'BEGIN COMMIT; CREATE TABLE x (); END'"})
            QCOMPARE(ingot({"query", change}).status, 1);
        QCOMPARE(sql("SELECT to_regclass('x')"), "∅");
    }

    void aPasswordReachesNoFileOrMessage()
    {
        QCOMPARE(sql("CREATE ROLE guarded LOGIN SUPERUSER PASSWORD 'hush hush'"), "");
        const QString socket = m_database->reach(m_job).at("host");
        write("a.csv", "id\n1\n");
        write("db.env", ("# the warehouse\nexport PGHOST=" + socket +
                         "\r\nPGUSER=guarded\nPGDATABASE='ingot'\nPGPASSWORD=\"hush hush\"\n")
                            .toUtf8());
        const Run good = ingot({"load", "a.csv", "--env-file", "db.env", "--save-recipe", "r.toml"});
        QCOMPARE(good.status, 0);
        QString traces =
            good.out + good.err + readWholeFile(path("r.toml")) + sql("SELECT l::text FROM bronze._ingot_loads l");
        for (const QString &server :
             {"user=guarded dbname=ingot password=hush host=" + socket, "password=hush host=" + path("nothing"),
              QString("password=hush hush"), QString("postgresql://guarded:hush%zz@/ingot")}) {
            const Run bad = ingot({"load", "a.csv", "--db", server, "--json"});
            QCOMPARE(bad.status, 1);
            traces += bad.out + bad.err;
        }
        VERIFY_CONTAINS(traces, "password authentication failed");
        QVERIFY2(!traces.contains("hush"), qPrintable(traces));
    }

    void thePublicExtractsLandWhole()
    {
        const QString sources = INGOT_SOURCE_DIR "/../shared/data/warehouse/sources";
        if (!QFileInfo::exists(sources))
            QSKIP("The public CRM and ERP extracts are not beside the checkout.");
        QCOMPARE(ingot({"load", sources}).status, 0);
        QCOMPARE(sql("SELECT (SELECT sum(inserted) FROM bronze._ingot_loads), (SELECT sum(sls_sales) FROM "
                     "bronze.crm_sales_details), "
                     "(SELECT count(*) FROM bronze.crm_cust_info WHERE cst_firstname <> trim(cst_firstname))"),
                 "116294|29355502|17");
    }
};

INGOT_TEST(CommandsTest)

} // namespace ingot::test

#include "commands_test.moc"
