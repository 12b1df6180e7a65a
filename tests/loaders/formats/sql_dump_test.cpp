#include "loaders/base/lists.h"
#include "loaders/formats/dumps/sql_dump.h"
#include "loaders/formats/parts/plan_builder.h"
#include "support/database_test_base.h"
#include "support/packing.h"

#include <QRandomGenerator>

namespace ingot::test {

class SqlDumpTest : public DatabaseTestBase
{
    Q_OBJECT

    static QByteArray mySql(const QByteArray &body)
    {
        return "-- MySQL dump 10.13\n/*!40101 SET NAMES utf8mb4 */;\n" + body + "\n-- Dump completed on 2026-01-02\n";
    }

    static QByteArray postgres(const QByteArray &body)
    {
        return "-- PostgreSQL database dump\nSET client_encoding = 'UTF8';\n" + body +
               "\n-- PostgreSQL database dump complete\n";
    }

    static QByteArray sqlite(const QByteArray &body)
    {
        return "PRAGMA foreign_keys=OFF;\nBEGIN TRANSACTION;\n" + body + "\nCOMMIT;\n";
    }

    static QByteArray sqlServer(const QByteArray &body) { return "USE [shop]\r\nGO\r\n" + body + "\r\nGO\r\n"; }

    static std::shared_ptr<TableFile> dumpOf(const QByteArray &script)
    {
        auto file = sqlDump({memoryBytes(script.toStdString()), "a.sql"}, script.left(4096).toStdString(), "sql");
        return file ? file : throw Failure(QStringLiteral("a.sql is no script."));
    }

    /// The values of all its tables.
    static QByteArrayList valuesIn(const QByteArray &script)
    {
        const Job job;
        const auto file = dumpOf(script);
        QByteArrayList values;
        for (size_t table = 0; table < file->tables(job).size(); ++table) {
            RowWriter rows("a.sql", job, 1'000'000);
            file->read(table, rows);
            const auto source = rows.finish();
            const auto reader = source->read({});
            for (Record record; reader->next(record);) {
                for (const Field &field : record.fields)
                    values.emplace_back(field.text.data(), std::ssize(field.text));
            }
        }
        return values;
    }

    static QByteArrayList wholeDumps()
    {
        return {
            mySql("CREATE TABLE `t` (`a` int, `b` blob, KEY `k` (`a`));\nINSERT INTO `t` VALUES (1,'x\\'y'),(2,0x41);"),
            postgres("CREATE TABLE t (a int DEFAULT 1, b text[]);\nCOPY t (a, b) FROM stdin;\n1\t{x}\n\\.\n"
                     "INSERT INTO t (b) VALUES (E'{\\u00e9}'::text[]);\nALTER TABLE t ADD PRIMARY KEY (a);"),
            sqlite("CREATE TABLE t (a REAL, b);\nINSERT INTO t VALUES(1.5,replace('a\\n','\\n',char(10)));\n"
                   "CREATE TRIGGER r AFTER INSERT ON t BEGIN SELECT 1; END;\nINSERT INTO t VALUES(2,X'00');"),
            sqlServer("/****** Object:  Table ******/\nSET IDENTITY_INSERT [t] ON\nINSERT [t] ([a], [b]) VALUES (1, "
                      "CAST(0x0000A00000000001 AS DateTime))\nINSERT [t] ([a], [b]) VALUES (2, N'b')\n"
                      "SET IDENTITY_INSERT [t] OFF")};
    }

private slots:
    void lands_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("values");
        const auto add = [](const char *name, const QByteArray &script, const char *values) {
            QTest::newRow(name) << script << values;
        };
        add("MySQL escapes", mySql("INSERT INTO t VALUES ('a\\'b''c\\\\n\\n\\%',\"d\\\"\",'',NULL,'NULL');"),
            "a'b'c\\n\n\\%|d\"||∅|NULL");
        add("MySQL without escapes", mySql("SET sql_mode='NO_BACKSLASH_ESCAPES';INSERT INTO t VALUES ('a\\');"), "a\\");
        add("MySQL bytes and bits",
            mySql("CREATE TABLE t (a blob, b blob, c bit(1), d bit(16), e varchar(9), f bigint unsigned, g bit);\n"
                  "INSERT INTO t VALUES (_binary '\xFF\\0','\xFE',b'1',_binary "
                  "'\x01\\0',0xC3A9,18446744073709551615,'\\0');"),
            "\\xff00|\\xfe|t|256|é|18446744073709551615|f");
        add("MySQL dates and times",
            mySql("CREATE TABLE t (a date, b time, c json);INSERT INTO t VALUES ('0000-00-00','838:59:59','null'),"
                  "('2024-02-29','10:00:00','{\\\"a\\\":1}');"),
            "∅|838:59:59|null/2024-02-29|10:00:00|{\"a\": 1}");
        add("MySQL routines",
            mySql(
                "# INSERT INTO t VALUES (7);\nDELETE FROM t;\nINSERT INTO t VALUES (1);\nDELIMITER ;;\n/*!50003 "
                "CREATE*/ "
                "/*!50017 DEFINER=`a`@`b`*/ /*!50003 TRIGGER r AFTER INSERT ON t FOR EACH ROW BEGIN\nDELETE FROM t;\n"
                "INSERT INTO t VALUES (8); END */;;\nDELIMITER $$\nCREATE PROCEDURE p() BEGIN SELECT 1;\nINSERT INTO t "
                "VALUES (9); END$$\nDELIMITER ;\n/*!40000 INSERT INTO t VALUES (2) */;/* INSERT INTO t VALUES (6); */"),
            "1/2");
        add("column lists and defaults",
            mySql("CREATE TABLE t (id int AUTO_INCREMENT, a int DEFAULT '5', b text, at datetime DEFAULT now());\n"
                  "INSERT INTO t (B, a) VALUES ('x', 1), ('y', DEFAULT);INSERT INTO t SET id = NULL, a = NULL;"),
            "1|x/5|y/∅|∅");
        add("a default set after the rows",
            mySql("CREATE TABLE t (id int, a int);INSERT INTO t (id) VALUES (1);ALTER TABLE t MODIFY id int NOT NULL "
                  "AUTO_INCREMENT, ALTER a SET DEFAULT 3, ADD b int DEFAULT 4;"),
            "1|∅|4");
        add("COPY",
            postgres("CREATE TABLE t (a text, b bytea, c boolean, d float8, e int[]);\nCOPY t (a, b, c, d, e) FROM "
                     "stdin;\r\n"
                     "\\\\N\\t\\101;'\t\\\\x00ff\tt\tNaN\t{1,2}\r\n\t\\N\tf\t-Infinity\t\\N\r\n\\.\r\n"),
            "\\N\tA;'|\\x00ff|t|NaN|{1,2}/|∅|f|-Infinity|∅");
        add("PostgreSQL inserts",
            postgres("CREATE FUNCTION f() RETURNS int AS $b$ $$;\nINSERT INTO t VALUES (1); $b$;\n/* /* */ ' */\n"
                     "CREATE FUNCTION g() RETURNS void BEGIN ATOMIC SELECT 1;\nINSERT INTO t VALUES (2); END;\n"
                     "CREATE RULE r AS ON DELETE TO u DO (SELECT 1; INSERT INTO t VALUES (3));\n"
                     "INSERT INTO public.t VALUES ('a\\', E'\\u00e9\\'', $$b'$$, U&'\\0041', '1'::integer, true);"),
            "a\\|é'|b'|A|1|t");
        add("PostgreSQL of old", postgres("SET standard_conforming_strings = off;INSERT INTO t VALUES ('a\\\\b');"),
            "a\\b");
        add("inherited columns",
            postgres("CREATE TABLE p (a int);CREATE TABLE t (b text) INHERITS (p);INSERT INTO t VALUES (1, '02');"
                     "INSERT INTO t (b) VALUES ('03');"),
            "1|02/∅|03");
        add("SQL Server",
            sqlServer(
                "CREATE TABLE [dbo].[t]([id] [int] IDENTITY(1,1), [a]]b] [nvarchar](max), [c] [bit], [d] [money])\n"
                "ALTER TABLE t ADD FOREIGN KEY (id) REFERENCES u (id) ON DELETE SET NULL\n"
                "INSERT [dbo].[t] ([a]]b], c, d) VALUES (N'C:\\', 1, CAST(1.50 AS Decimal(9, 2)))\n"
                "INSERT t VALUES (N'a\nGO\n' + NCHAR(233), 0, $2)\nGO\n"
                "CREATE PROC p AS SELECT 1;\nINSERT t VALUES ('no', 0, 0)\nDELETE t"),
            "C:\\|t|1.5000/a\nGO\né|f|2.0000");
        add("SQL Server's stored dates",
            sqlServer("INSERT t VALUES (CAST(0x00009CF100C5C12D AS DateTime), CAST(0x9CF10001 AS SmallDateTime), "
                      "CAST(0x07240B00 AS Date), CAST(0x0780969800000724"
                      "0B AS DateTime2), CAST(N'2020-01-02T03:04:05.000' AS DateTime))"),
            "2010-01-01 12:00:00.15|2010-01-01 00:01:00|2000-01-01|2000-01-01 00:00:01|2020-01-02 03:04:05");
        add("SQLite",
            sqlite(
                "CREATE TABLE `t` (a, b REAL, c BLOB, d INT);\nINSERT INTO t VALUES(replace(replace('a\\r\\nb\\','\\r',"
                "char(13)),'\\n',char(10)),0.98999999999999999111,X'00ff',9999999999);\nCREATE TRIGGER r AFTER INSERT "
                "ON t "
                "BEGIN SELECT CASE WHEN new.end THEN 1 END;\nDELETE FROM t; END;\nINSERT INTO t "
                "VALUES(unistr('\\u000a\\\\'),"
                "-1e999,NULL,1);\nDELETE FROM sqlite_sequence;INSERT INTO sqlite_sequence VALUES('t',2),(1,1),(2,2);"),
            "a\r\nb\\|0.99|\\x00ff|9999999999/\n\\|-Infinity|∅|1");
        add("old line ends",
            "USE a\rGO\r-- rows\rINSERT t VALUES (1)\rGO\rALTER DATABASE a SET ONLINE WITH ROLLBACK IMMEDIATE", "1");
        add("only an escape parses", "INSERT INTO t VALUES ('it\\'s');", "it's");
        add("only a plain backslash parses", "INSERT INTO t VALUES ('C:\\');", "C:\\");
        add("later evidence", "INSERT INTO t VALUES ('a\\\\b');CREATE TABLE u (a int) ENGINE=InnoDB;", "a\\b");
        add("a value is no evidence", "INSERT INTO \"t\" VALUES ('-- MySQL dump `a` \\n');", "-- MySQL dump `a` \\n");
        add("a declared encoding", "SET NAMES cp1251;INSERT INTO t VALUES ('\xCC\xE8\xF0');", "Мир");
        add("a backslash inside a character", "SET NAMES sjis;INSERT INTO t VALUES ('\x95\x5C');", "表");
        const QString wide = sqlServer("INSERT [t] VALUES (N'Köln')");
        add("UTF-16", "\xFF\xFE" + QByteArray(reinterpret_cast<const char *>(wide.utf16()), wide.size() * 2), "Köln");
        add("gzip", packed({{"a", postgres("COPY t (a) FROM stdin;\n1\n\\.")}}, "raw", "gzip"), "1");
        add("zip", packed({{"b.sql", mySql("INSERT INTO t VALUES (1);")}}), "1");
    }

    void lands()
    {
        QFETCH(QByteArray, script);
        VERIFY_LANDS(load("a.sql", script, [](TablePlan &plan) {
            plan.sources = {planFor({plan.sources.front().path}).tables.front().sources.front()};
            plan.sources.front().part.clear();
        }));
        QTEST(rows(), "values");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *name, const QByteArray &script, const char *cause) {
            QTest::newRow(name) << script << cause;
        };
        for (const char *change :
             {"UPDATE t SET a = 2", "DELETE FROM t", "DELETE x FROM t x", "TRUNCATE TABLE t", "DROP TABLE u, t",
              "ALTER TABLE t DROP a", "RENAME TABLE t TO u", "INSERT INTO t SELECT 2", "INSERT INTO t VALUES (now())",
              "INSERT INTO t VALUES (1 + 1)", "INSERT INTO t VALUES (CAST(1.55 AS decimal(3,1)))", "ROLLBACK",
              "WITH x AS (DELETE FROM t) SELECT 1", "LOAD DATA INFILE 'a' INTO TABLE t", "CREATE TABLE t (b int)"})
            add(change, mySql("INSERT INTO t VALUES (1);\n" + QByteArray(change) + ';'), "running line 4");
        add("condition", sqlServer("IF 1 = 0 BEGIN PRINT 1\nINSERT t VALUES (1) END"), "running line 4");
        add("change after a setting", sqlServer("INSERT t VALUES (1)\nSET NOCOUNT ON\nDELETE t"), "running line 5");
        add("repeated batch", sqlServer("INSERT t VALUES (1)\nGO 5"), "line 4");
        add("COPY as CSV", postgres("COPY t FROM stdin (FORMAT csv);\n1\n\\."), "running line 3");
        add("some rows numbered", mySql("CREATE TABLE t (a int AUTO_INCREMENT);INSERT INTO t VALUES (1),(NULL);"),
            "to fill");
        add("too many values", mySql("INSERT INTO t (a) VALUES (1),\n(2,3);"), "line 4 has 2");
        add("short line", postgres("COPY t (a, b) FROM stdin;\n1\t2\n3\n\\."), "line 5 has 1");
        add("garbled word", mySql("INSERT INTO t VALUES (1);\nINSERX INTO t VALUES (2);"), "line 4");
        add("garbled first word", mySql("INSERX INTO t VALUES (1);\nINSERT INTO t VALUES (2);"), "line 3");
        add("lost semicolon", mySql("INSERT INTO t VALUES (1);\nSELECT 1\nINSERT INTO t VALUES (2);"), "line 5");
        add("two encodings", mySql("INSERT INTO t VALUES (1);\nSET NAMES latin1;"), "encoding in line 4");
        add("cut after a row", "INSERT INTO t VALUES (1),(2)", "ends inside");
        add("open backslash", "INSERT INTO t VALUES ('C:\\new');", "-- MySQL");
        add("no rows", "SELECT a, b FROM t;\n", "no table");
        add("custom format", "PGDMP\x01\x0E", "pg_restore");
    }

    void refuses()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(outcomeOf(load("a.sql", script)), cause);
        QCOMPARE(sql("SELECT to_regclass('bronze.t')"), "∅");
    }

    void typesComeFromTheDefinition()
    {
        QCOMPARE(columnsOf(inspect(postgres(
                     "CREATE DOMAIN public.year AS integer;CREATE TABLE t (a character varying(5), b numeric(5,2), c "
                     "timestamp(3) with time zone, d public.year, e mood, key uuid);\nCOPY t FROM stdin;\n"
                     "2020-01-01\t1.00\t2020-01-01 10:00:00+02\t1\t7\t\\N\n\\."))),
                 "a text, b numeric(5,2), c timestamptz, d integer, e text, key uuid");
    }

    void theOffsetOfTheDumpingSessionIsNotRescued()
    {
        VERIFY_LANDS(
            load("a.sql", postgres("CREATE TABLE t (a timestamptz);INSERT INTO t VALUES ('2020-01-01 10:00:00+02');")));
        QCOMPARE(sql("SELECT a = '2020-01-01 08:00Z', _rescued FROM bronze.t"), "t|∅");
    }

    void eachTableIsAPartWithItsKeys()
    {
        const Job job;
        const auto file = dumpOf(postgres(
            "CREATE TABLE a.t (id int, code text UNIQUE, \"ID\" int);CREATE TABLE b.t (x int REFERENCES a.t, y text);\n"
            "INSERT INTO b.t VALUES (1, 'a');INSERT INTO \"U\" VALUES (1);INSERT INTO u VALUES (1);\n"
            "INSERT INTO b.t VALUES (2, 'b');ALTER TABLE ONLY a.t ADD CONSTRAINT k PRIMARY KEY (id);\n"
            "ALTER TABLE b.t ADD FOREIGN KEY (y) REFERENCES a.t(code);CREATE UNIQUE INDEX i ON b.t USING btree (x, "
            "y);\n"
            "CREATE UNIQUE INDEX j ON b.t (x) WHERE x > 1;CREATE UNIQUE INDEX l ON b.t (lower(y));"));
        QStringList parts;
        for (const RecordPlace &place : file->tables(job))
            parts += place.path + u'=' + QString::number(place.records);
        QCOMPARE(parts.join(u','), "a.t=0,b.t=2,U=1,u 2=1");
        QCOMPARE(file->keysOf(0, job).keys, (std::vector<QStringList>{{"id"}, {"code"}}));
        const DeclaredKeys declared = file->keysOf(1, job);
        QCOMPARE(declared.keys, (std::vector<QStringList>{{"x", "y"}}));
        QStringList relations;
        for (const DeclaredKeys::Relation &relation : declared.relations)
            relations += relation.columns + QStringList(relation.table) + relation.targetColumns;
        QCOMPARE(relations.join(u' '), "x a.t id y a.t code");
    }

    void whatLooksLikeAMissingValueIsAValue()
    {
        const auto landed = [&](const QByteArray &script) { return valuesOf(inspectFile(write("v.sql", script))); };
        const QByteArray opening = "-- PostgreSQL database dump\n";
        QCOMPARE(landed(opening + opening +
                        "COPY y (a, b) FROM stdin;\n10\t\nNA\t3\n\\N\t\\N\n\\.\n"
                        "-- PostgreSQL database dump complete\n"),
                 "10|/NA|3/∅|∅");
        QCOMPARE(landed("-- SQLite\nCREATE TABLE t (a integer, b numeric);\nINSERT INTO t VALUES (5, 1.25), ('n/a', "
                        "'1,5'), ('', 2);"),
                 "5|1.25/n/a|1,5/|2");
        QCOMPARE(landed("-- PostgreSQL\nCREATE TABLE t (a numeric);\nINSERT INTO t VALUES (1.50), ('NaN');"),
                 "1.50/NaN");
        QCOMPARE(landed("-- MySQL\nCREATE TABLE t (a time);\nINSERT INTO t VALUES (1030);"), "1030");
    }

    void aSelectThatWritesIsMentioned()
    {
        const QByteArray script = "-- PostgreSQL\nCREATE TABLE t (a int);\nINSERT INTO t VALUES (1);\n";
        const auto outcomeWith = [&](const char *select) {
            return outcomeOf(load("a.sql", script + select, replacing()));
        };
        QVERIFY(!outcomeWith("SELECT pg_catalog.setval('s', 1);").contains("calls code"));
        VERIFY_CONTAINS(outcomeWith("SELECT pg_catalog.lowrite(0, 'ab');"), "Line 4 calls code");
        VERIFY_CONTAINS(outcomeWith("SELECT * INTO u FROM t;"), "Line 4 calls code");
    }

    void oneTablesProblemSparesTheOthers()
    {
        const QByteArray script = mySql("INSERT INTO t VALUES (1),(2);INSERT INTO u VALUES (now());CALL tidy();");
        const TableReport report = load("a.sql", script, [](TablePlan &plan) { plan.sources.front().part = "t"; });
        VERIFY_LANDS(report);
        VERIFY_CONTAINS(outcomeOf(report), "Line 3 calls code");
    }

    void scriptsWithoutRowsArePassedOverInAFolder()
    {
        const Files folder;
        folder.write("rows.sql", mySql("INSERT INTO t VALUES (1);"));
        folder.write("cut.sql", mySql("CREATE TABLE t (a int);").left(70));
        folder.write("schema.sql", mySql("CREATE TABLE t (a int);"));
        folder.write("template.sql", "{{ config() }}\nselect 'a from {{ ref('t') }}\n");
        const Plan plan = planFor({folder.path()});
        QCOMPARE(textsOf(plan.tables, &TablePlan::table), (QStringList{"cut", "rows_t"}));
        QCOMPARE(textsOf(plan.passedOver, &SourceFile::name), (QStringList{"schema.sql", "template.sql"}));
    }

    void theEncodingIsGuessedOrChosen()
    {
        const QString script = write("guessed.sql", "INSERT INTO t VALUES ('K\xF6ln und M\xFCnchen');");
        QCOMPARE(valuesOf(inspectFile(script)), "Köln und München");
        QCOMPARE(valuesOf(inspectFile(script, [](TablePlan &plan) { plan.read.encoding = "windows-1251"; })),
                 "Kцln und Mьnchen");
    }

    void aTableThatStartsLikeSqlStaysATable()
    {
        for (const char *header :
             {"insert into,n", "CREATE TABLE,n", "Set;Use", "copy,begin", "Drop table a,n", "use x;n"}) {
            const QByteArray text = header + QByteArray(strchr(header, ';') ? "\na;1\nb;2\n" : "\na,1\nb,2\n");
            for (const char *name : {"a.csv", "a.txt"})
                QCOMPARE(valuesOf(inspectFile(write(name, text))), "a|1/b|2");
        }
    }

    void anyTextSurvivesEachSpelling()
    {
        QRandomGenerator random(20);
        const QByteArrayList pieces{"'",  "\\",  "\"", "\n", "\r", "\t", ";",      "--",
                                    "/*", "),(", "é",  "n",  "N",  ".",  "\nGO\n", "$$"};
        QByteArrayList texts;
        std::array<QByteArray, 3> bodies;
        for (int row = 0; row < 10'000; ++row) {
            QByteArray text;
            for (int count = random.bounded(row == 5000 ? 100'000 : 8); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            texts += text;
            bodies[0] += "INSERT INTO t VALUES (N'" + QByteArray(text).replace('\'', "''") + "');\n";
            text.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
            bodies[1] += text + '\n';
            bodies[2] += ",('" + text.replace('\'', "\\'") + "')";
        }
        for (const QByteArray &script : {sqlServer(bodies[0]), sqlite(bodies[0]), postgres(bodies[0]),
                                         postgres("COPY t (a) FROM stdin;\n" + bodies[1] + "\\."),
                                         mySql("INSERT INTO t VALUES " + bodies[2].mid(1) + ';')})
            QVERIFY2(valuesIn(script) == texts, script.left(30).constData());
    }

    void noCutDumpGivesSomeOfItsRows()
    {
        for (const QByteArray &dump : wholeDumps()) {
            const QByteArrayList all = valuesIn(dump);
            QCOMPARE(all.size(), 4);
            for (qsizetype size = 0; size < dump.size(); ++size) {
                QByteArrayList some;
                succeeds([&] { some = valuesIn(dump.left(size)); });
                QVERIFY2(some.isEmpty() || some == all, dump.left(size).constData());
            }
        }
    }

    void damageFailsClearlyOrReads()
    {
        QRandomGenerator random(20);
        for (quint32 round = 0; round < sequenceCount(2000); ++round) {
            QByteArray dump = wholeDumps()[round % 4];
            for (int flips = random.bounded(1, 4); flips > 0; --flips) {
                const QByteArray other = random.bounded(2) == 0
                                             ? dump.mid(random.bounded(dump.size()), random.bounded(12))
                                             : QByteArray(1, static_cast<char>(random.bounded(256)));
                dump.replace(random.bounded(dump.size()), 1, other);
            }
            const QString failure = failureOf([&] { valuesIn(dump); });
            QVERIFY2(failure.isEmpty() || failure.contains(u"a.sql") || failure.contains(u"encoding"),
                     qPrintable(failure));
        }
    }

    void depthAndWidthAreLimited()
    {
        const QByteArray deep = QByteArray(100'000, '(') + '1' + QByteArray(100'000, ')');
        VERIFY_CONTAINS(failureOf([&] { valuesIn(mySql("INSERT INTO t VALUES " + deep + ';')); }), "running line 3");
        VERIFY_CONTAINS(
            failureOf([] { valuesIn(mySql("CREATE TABLE t (" + QByteArray("a int,").repeated(5000) + "b int);")); }),
            "Dump fewer tables");
    }
};

INGOT_TEST(SqlDumpTest)

} // namespace ingot::test

#include "sql_dump_test.moc"
