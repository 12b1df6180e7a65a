#include "loaders/base/files.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/recognition.h"
#include "loaders/formats/tables/helper_reading.h"
#include "loaders/formats/tables/table_file.h"
#include "loaders/postgres/upkeep/verify.h"
#include "support/database_test_base.h"
#include "support/packing.h"
#include "support/table_files.h"

#include <QRandomGenerator>

#include <sqlite3.h>

namespace ingot::test {
namespace {

using SqliteHandle = std::unique_ptr<sqlite3, int (*)(sqlite3 *)>;

SqliteHandle sqliteAfter(const QString &path, const QByteArray &script)
{
    sqlite3 *handle = nullptr;
    sqlite3_open(qPrintable(path), &handle);
    sqlite3_create_collation(handle, "LOCALIZED", SQLITE_UTF8, nullptr,
                             [](void *, int left, const void *, int right, const void *) { return left - right; });
    if (sqlite3_exec(handle, "PRAGMA synchronous = OFF;" + script, nullptr, nullptr, nullptr) != SQLITE_OK)
        qFatal("%s", sqlite3_errmsg(handle));
    return {handle, sqlite3_close};
}

/// `id; a+b; x>other.id`
QString declaredKeysOf(const QString &path, size_t table)
{
    const DeclaredKeys declared = contentOf({path}).tables->keysOf(table, Job());
    QStringList texts;
    for (const QStringList &key : declared.keys)
        texts += key.join(u'+');
    for (const DeclaredKeys::Relation &relation : declared.relations)
        texts += relation.columns.join(u'+') + u'>' + relation.table + u'.' + relation.targetColumns.join(u'+');
    return texts.join("; ");
}

} // namespace

/// SQLite and Access.
class DatabaseFilesTest : public DatabaseTestBase
{
    Q_OBJECT

    QString sqlite(const QByteArray &script)
    {
        QString file = path(QStringLiteral("db%1.sqlite").arg(++m_files));
        sqliteAfter(file, script);
        return file;
    }

    QString shop() { return write("shop.accdb.xz", testFile("shop.accdb.xz")); }
    QByteArray shopBytes() { return QByteArray::fromStdString(contentOf({shop()}).bytes(0)->take(1 << 20)); }

    int m_files = 0;

private slots:
    void sqliteValuesKeepTheirStorageClass_data()
    {
        QTest::addColumn<QByteArray>("declared");
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *declared, const char *values, const char *expected) {
            QTest::newRow(name) << QByteArray(declared) << QByteArray(values) << QString(expected);
        };
        row("huge", "INT", "(9223372036854775807), (NULL)", "bigint:9223372036854775807/bigint:∅");
        row("exact", "REAL", "(0.1 + 0.2), (9e999)", "double precision:0.30000000000000004/double precision:Infinity");
        row("amounts", "DECIMAL(4,1)", "(0.99), (9007199254740993)", "numeric:0.99/numeric:9007199254740993");
        row("fraction among integers", "INT", "(1), (1.5)", "numeric:1/numeric:1.5");
        row("codes", "VARCHAR(2)", "('007'), (''), ('2024-01-02')", "text:007/text:/text:2024-01-02");
        row("mixed", "", "(1), ('1'), (x'31')", R"(jsonb:1/jsonb:"1"/jsonb:"\\x31")");
        row("text among integers", "INT", "(1), ('1,000')", R"(jsonb:1/jsonb:"1,000")");
        row("bytes among text", "TEXT", "('a'), (x'61')", R"(text:a/text:\x61)");
        row("bytes", "BLOB", "(x'00ff'), (x''), (x'5c7836')", R"(bytea:\x00ff/bytea:\x/bytea:\x5c7836)");
        row("flags", "BOOLEAN", "(1), (0)", "boolean:true/boolean:false");
        row("no flags", "BOOLEAN", "(1), (2)", "bigint:1/bigint:2");
        row("dates", "DATE", "('2024-01-02')", "date:2024-01-02");
        row("dates in doubt", "DATE", "('01/02/2024')", "text:01/02/2024");
        row("seconds", "DATETIME", "(1700000000)", "bigint:1700000000");
    }

    void sqliteValuesKeepTheirStorageClass()
    {
        QFETCH(QByteArray, declared);
        QFETCH(QByteArray, values);
        QFETCH(QString, expected);
        VERIFY_LANDS(run(planOf({sqlite("CREATE TABLE t (v " + declared + "); INSERT INTO t VALUES " + values)})));
        QCOMPARE(sql("SELECT pg_typeof(v) || ':' || coalesce(v::text, '∅') FROM bronze.t ORDER BY _row"), expected);
    }

    void everyDoubleComesBackExactly()
    {
        QRandomGenerator random(20);
        QByteArray script = "CREATE TABLE t (a INT, b INT, v REAL); BEGIN;";
        for (int row = 0; row < 2000; ++row) {
            const QByteArray a = QByteArray::number(static_cast<qint64>(random.generate64()) >> random.bounded(11, 63));
            const QByteArray b = "1" + QByteArray(random.bounded(9), '0');
            script += "INSERT INTO t VALUES (" + a + ',' + b + ", CAST(" + a + " AS REAL) / " + b + ");";
        }
        VERIFY_LANDS(run(planOf({sqlite(script + "COMMIT")})));
        QCOMPARE(sql("SELECT count(*) FROM bronze.t WHERE v = a::float8 / b::float8"), "2000");
    }

    void textThatIsNoUtf8IsRescuedOrDecoded()
    {
        const QString file = sqlite("CREATE TABLE t (v TEXT); INSERT INTO t VALUES ('a'), (CAST(x'e9' AS TEXT))");
        QCOMPARE(valuesOf(inspectFile(file)), R"(a/!\xE9)");
        QCOMPARE(valuesOf(inspectFile(file, [](TablePlan &plan) { plan.read.encoding = "windows-1252"; })), "a/é");
        QCOMPARE(valuesOf(inspectFile(
                     sqlite("PRAGMA encoding = 'UTF-16be'; CREATE TABLE t (v); INSERT INTO t VALUES ('é')"))),
                 "é");
    }

    void tablesArePartsAndTheRestIsNamed()
    {
        const QString file = sqlite(R"(
            CREATE TABLE "a ""b" (id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT UNIQUE COLLATE LOCALIZED, twice AS (id * 2));
            CREATE TABLE a_b (x, y, z REFERENCES "A ""B", w REFERENCES gone, PRIMARY KEY (y, x)) WITHOUT ROWID;
            CREATE UNIQUE INDEX partly ON a_b (z) WHERE z > 0;
            CREATE VIEW endless AS WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT * FROM n;
            CREATE VIRTUAL TABLE notes USING fts5(body);
            INSERT INTO "a ""b" VALUES (1, 'x'), (2, 'yy'); INSERT INTO notes VALUES ('hello');
            INSERT INTO a_b VALUES (1, 2, 1, 0))");
        QCOMPARE(tablesIn(file), "a \"b 2, a_b 2 1, notes_content 1");
        QCOMPARE(declaredKeysOf(file, 0), "id; code");
        QCOMPARE(declaredKeysOf(file, 1), "y+x; z>a \"b.id");
        QCOMPARE(recordsIn(file, 1), "1|2|1|0");
        const QString outcome = outcomeOf(run(planOf({file})));
        for (const char *part : {"left out: endless.", "left out: notes.", "twice is a formula"})
            VERIFY_CONTAINS(outcome, part);
        QCOMPARE(rows(), "1|x/2|yy");
    }

    void aTableKeepsItsNameAndItsPlaceAmongOthers()
    {
        const QString alone = sqlite("CREATE TABLE orders (id, n); INSERT INTO orders VALUES (1, 10)");
        QVERIFY(planFor({alone}).tables.front().table.endsWith("_orders"));
        VERIFY_LANDS(run(planOf({alone}, upserting({"id"}))));
        const QString both = sqlite("CREATE TABLE orders (id, n); CREATE TABLE returns (id, n);"
                                    "INSERT INTO returns VALUES (1, -5)");
        VERIFY_CONTAINS(outcomeOf(run(planOf({both}, upserting({"id"})))), "Choose the part");
        QCOMPARE(rows(), "1|10");
    }

    void aTableThatIsOnlyNamedLikeAnIndexLands()
    {
        const QString file = sqlite("CREATE VIRTUAL TABLE places USING rtree(id, west, east);"
                                    "CREATE TABLE places_data (id); CREATE TABLE places_stat (id)");
        QCOMPARE(tablesIn(file), "places_data 0, places_stat 0");
    }

    void changesBesideTheFileAreNeverMissed()
    {
        const QString file = sqlite("PRAGMA journal_mode = WAL; CREATE TABLE t (v INT); INSERT INTO t VALUES (1)");
        const QStringList before = QDir(path()).entryList();
        VERIFY_LANDS(run(planOf({file})));
        QCOMPARE(QDir(path()).entryList(), before);
        SqliteHandle writer = sqliteAfter(file, "INSERT INTO t VALUES (2)");
        VERIFY_CONTAINS(outcomeOf(run(planOf({file}))), "without the -wal file");
        const QByteArray zip = packed({{"a.db", readWholeFile(file)}, {"a.db-wal", readWholeFile(file + "-wal")}});
        VERIFY_CONTAINS(outcomeOf(load("a.zip", zip)), "without the -wal file");
        writer.reset();
        QCOMPARE(recordsIn(file), "1/2");
        write(QFileInfo(file).fileName() + "-journal", "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7");
        VERIFY_CONTAINS(recordsIn(file), "without the -journal file");
    }

    void aPackedDatabaseLandsAndVerifies()
    {
        const QByteArray bytes = readWholeFile(sqlite("CREATE TABLE t (v TEXT); INSERT INTO t VALUES ('tea')"));
        const TableReport report = load("a.zip", packed({{"a.sqlite", bytes}}));
        QCOMPARE(rows(), "tea");
        QVERIFY(verifyLoad(*m_ledger, report.loads.front().loadId).agrees());
    }

    void accessValuesAreExact()
    {
        VERIFY_LANDS(run(planOf({shop()}, [](TablePlan &plan) { plan.sources.front().part = "Types"; })));
        QCOMPARE(rows(), "255|-32768|9223372036854775807|-922337203685477.5807|1234567890123456789012.000001|0.1|"
                         "0.30000000000000004|1898-03-04 06:30:00|0001-02-03 04:05:06.123456|"
                         "00112233-4455-6677-8899-aabbccddeeff/"
                         "0|7|-1|0.0500|-0.500000|2|1e+300|9999-12-31 23:59:59.25|∅|∅/∅|∅|∅|∅|∅|∅|∅|∅|∅|∅");
    }

    void accessTextAndLongValuesAreWhole()
    {
        const QString file = shop();
        QCOMPARE(recordsIn(file, 0), "1|Tea room|true/2|Café|false/3|茶 🍵|true/4||false");
        VERIFY_LANDS(run(planOf({file}, [](TablePlan &plan) { plan.sources.front().part = "Long"; })));
        QCOMPARE(sql("SELECT length(memo), memo = repeat('äbc', length(memo) / 3), length(ole), "
                     "get_byte(ole, length(ole) - 1) FROM bronze.t ORDER BY _row"),
                 "3|t|2|1/600|t|400|143/27000|t|18000|79");
    }

    void accessRowsThatMovedLandOnceAndDeletedOnesNot()
    {
        const QString file = shop();
        QCOMPARE(tablesIn(file), "Customers 4, Orders 180, Types 3, Long 3");
        QCOMPARE(declaredKeysOf(file, 0), "ID; Name");
        QCOMPARE(declaredKeysOf(file, 1), "ID; Customer>Customers.ID");
        VERIFY_CONTAINS(outcomeOf(run(planOf({file}))), "left out: Elsewhere.");
        QCOMPARE(sql("SELECT count(*), sum(id), count(*) FILTER (WHERE length(note) = 250) FROM bronze.t"),
                 "180|18000|4");
    }

    void encryptedFilesAreRefusedByName()
    {
        QByteArray noise(8192, 0);
        QRandomGenerator(20).fillRange(reinterpret_cast<quint32 *>(noise.data()), noise.size() / 4);
        VERIFY_CONTAINS(recordsIn(write("secret.sqlite", noise)), "encrypted SQLite");
        QByteArray access = shopBytes().replace(4096, noise.size(), noise);
        access[0x3E] = static_cast<char>(access[0x3E] ^ 1);
        VERIFY_CONTAINS(recordsIn(write("secret.accdb", access)), "encrypted Access");
    }

    void damageIsReportedAndNeverPassesForTheEnd()
    {
        const QByteArray database = readWholeFile(
            sqlite("PRAGMA page_size = 512; CREATE TABLE t (a, b); WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL "
                   "SELECT i + 1 FROM n WHERE i < 200) INSERT INTO t SELECT i, hex(zeroblob(i % 40)) FROM n"));
        QCOMPARE(faultsUnderDamage(*this, "sqlite", database, 512), "");
        QCOMPARE(faultsUnderDamage(*this, "accdb", shopBytes(), 4096), "");
    }

    void aHelperThatDiesOrHangsIsReported()
    {
        const auto restore = qScopeGuard([] { qunsetenv("INGOT_TABLES_HELPER"); });
        const QString file = sqlite("CREATE TABLE t (v)");
        const QString crashing = write("crash.sh", "#!/bin/sh\nkill -KILL $$\n");
        QFile::setPermissions(crashing, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("INGOT_TABLES_HELPER", crashing.toUtf8());
        VERIFY_CONTAINS(recordsIn(file), "cannot be read as SQLite: its reader stopped");

        HelperProgram silent("sleep", {"60"});
        RowWriter writer("a", m_job, 1);
        VERIFY_CONTAINS(
            failureOf([&] { HelperReading(silent, "SQLite", std::chrono::milliseconds(60), writer).run(); }),
            "did not come to an end");
    }
};

INGOT_TEST(DatabaseFilesTest)

} // namespace ingot::test

#include "database_files_test.moc"
