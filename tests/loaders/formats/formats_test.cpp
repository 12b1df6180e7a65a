#include "loaders/base/files.h"
#include "loaders/postgres/upkeep/stored_files.h"
#include "loaders/postgres/upkeep/verify.h"
#include "support/database_test_base.h"
#include "support/packing.h"

#include <QFile>
#include <QFileInfo>

namespace ingot::test {

/// What only the server can show about the formats beyond text.
class FormatsTest : public DatabaseTestBase
{
    Q_OBJECT

private slots:
    void aSheetInAZipUpsertsAndVerifiesFromItsOriginal()
    {
        const auto zipOf = [](const QByteArray &price) {
            return packed({{"book.xlsx", xlsxOf({{"S", sheetRow(1, "id,price") + sheetRow(2, "1," + price)}})}});
        };
        VERIFY_LANDS(load("a.zip", zipOf("1.5"), upserting({"id"})));
        const TableReport second = load("a.zip", zipOf("2.5"), [](TablePlan &plan) {
            upserting({"id"})(plan);
            plan.keepOriginal = true;
        });
        QCOMPARE(sql("SELECT id, price, _source_file FROM bronze.t"), "1|2.5|a.zip:book.xlsx:S");
        QVERIFY(QFile::remove(path("a.zip")));
        QVERIFY(verifyLoad(*m_ledger, second.loads.front().loadId).agrees());
    }

    void aCoverSheetDoesNotJoinTheChosenTable()
    {
        const QByteArray book =
            xlsxOf({{"Cover", sheetRow(1, "Report")}, {"Data", sheetRow(1, "a,b") + sheetRow(2, "1,2")}});
        VERIFY_CONTAINS(outcomeOf(load("a.xlsx", book)), "shares no column");
    }

    void aWebPageLandsAndVerifies()
    {
        const QByteArray page = "<table><tr><th>day<th>item<tr><td>2026-04-07<td>Tea &amp; jam</table>";
        const TableReport report = load("a.xls", page);
        VERIFY_LANDS(report);
        QVERIFY(verifyLoad(*m_ledger, report.loads.front().loadId).agrees());
        VERIFY_CONTAINS(outcomeOf(load("b.xls", page.chopped(10))), "ends in the middle");
        QCOMPARE(rows(), "2026-04-07|Tea & jam");
    }

    void anXmlChildKeepsOutOfAnAttributesColumn()
    {
        VERIFY_LANDS(load("a.xml", "<rs><r id='1'><id>10</id></r><r id='2'><id>20</id></r></rs>"));
        VERIFY_LANDS(load("b.xml", "<rs><r><id>30</id></r><r><id>40</id></r></rs>"));
        QCOMPARE(sql("SELECT id, id_2 FROM bronze.t ORDER BY id_2"), "1|10/2|20/∅|30/∅|40");
    }

    void recordsThatMovedAreRefused()
    {
        VERIFY_LANDS(load("a.json", R"({"data":[{"id":1},{"id":2}]})", replacing()));
        VERIFY_CONTAINS(outcomeOf(load("a.json", R"({"errors":[{"id":8},{"id":9}]})", replacing())),
                        "the last load had them at 'data'");
        QCOMPARE(rows(), "1/2");
    }

    void whatJsonbCannotHoldIsRescued()
    {
        VERIFY_LANDS(
            load("a.jsonl", "{\"a\":[1]}\n{\"a\":[\"\\u0000\"]}\n{\"a\":[1e999999]}\n{\"a\":{\"k\":1,\"k\":2}}\n{a\n"));
        QCOMPARE(sql("SELECT _rescued->>'_record' FROM bronze.t ORDER BY _row"),
                 R"(∅/{"a":["\u0000"]}/{"a":[1e999999]}/{"a":{"k":1,"k":2}}/{a)");
    }

    void rawKeepsEachRecordWhole()
    {
        const Tweak raw = [](TablePlan &plan) { plan.read.raw = true; };
        VERIFY_LANDS(load("a.json", R"([{"a":{"b":1.10}},7,[NaN]])", raw));
        VERIFY_LANDS(load("b.xlsx", xlsxOf({{"S", sheetRow(1, "n,s") + sheetRow(2, "1.5,x")}}), raw));
        QCOMPARE(sql("SELECT raw_payload FROM bronze.t ORDER BY _load_id, _row"),
                 R"({"a": {"b": 1.10}}/7/["NaN"]/{"n": 1.5, "s": "x"})");
    }

    void aNumberKeepsItsPointBesideDecimalCommas()
    {
        VERIFY_LANDS(load("a.xlsx", xlsxOf({{"S", sheetRow(1, "n,m") + sheetRow(2, "1.234,5")}}),
                          [](TablePlan &plan) { plan.typing.decimalMark = ','; }));
        QCOMPARE(rows(), "1.234|5");
    }

    void parquetKeepsItsDeclaredTypes()
    {
        if (!QFileInfo::exists(programPath() + "-parquet"))
            QSKIP("This build has no Apache Arrow.");
        const TableReport report = load("a.parquet", testFile("types.parquet"));
        VERIFY_LANDS(report);
        QCOMPARE(sql("SELECT string_agg(format_type(atttypid, atttypmod), ', ' ORDER BY attnum) FROM pg_attribute "
                     "WHERE attrelid = 'bronze.t'::regclass AND attnum BETWEEN 1 AND 9"),
                 "integer, numeric(20,0), numeric(9,2), double precision, date, timestamp without time zone, text, "
                 "jsonb, bytea");
        QCOMPARE(
            rows(),
            R"(1|18446744073709551615|1.50|0.1|2026-04-07|9999-12-31 23:59:59.999999|007|["a", null]|\x00ff/2|∅|-0.01|NaN|∅|1500-01-02 00:00:00|2026-04-07|[]|\x)");
        QVERIFY(verifyLoad(*m_ledger, report.loads.front().loadId).agrees());
        VERIFY_CONTAINS(outcomeOf(load("cut.parquet", testFile("types.parquet").chopped(9))),
                        "cannot be read as Parquet");
    }

    void aParquetHelperThatFailsIsReported()
    {
        const auto restore = qScopeGuard([] { qunsetenv("INGOT_PARQUET_HELPER"); });
        qputenv("INGOT_PARQUET_HELPER", "/bin/false");
        VERIFY_CONTAINS(outcomeOf(load("a.parquet", testFile("types.parquet"))), "its reader stopped");
        qputenv("INGOT_PARQUET_HELPER", path("absent").toUtf8());
        VERIFY_CONTAINS(outcomeOf(load("a.parquet", testFile("types.parquet"))), "install micromamba");
    }

    void filesComeBackOutUnchanged()
    {
        const QByteArray bytes("%PDF-1.4\n\0\xFF", 11);
        VERIFY_LANDS(load("a.pdf", bytes, [](TablePlan &plan) { plan.read.wholeFiles = true; }));
        QCOMPARE(sql("SELECT name, media_type, size FROM bronze.t"), "a.pdf|application/pdf|11");
        write("a.pdf", "newer");
        QCOMPARE(saveStoredFiles(*m_connection, "bronze", "t", path()), 1);
        QCOMPARE(readWholeFile(path("a.pdf")), "newer");
        QCOMPARE(readWholeFile(path("a (2).pdf")), bytes);
    }

    void standardInputIsASource()
    {
        const auto process = start({"load", "-", "--table", "t"});
        process->write(packed({{"a", "{\"a\":1}\n{\"a\":2}\n"}}, "raw", "gzip"));
        process->closeWriteChannel();
        QVERIFY(process->waitForFinished(120'000));
        QCOMPARE(rows(), "1/2");
    }
};

INGOT_TEST(FormatsTest)

} // namespace ingot::test

#include "formats_test.moc"
