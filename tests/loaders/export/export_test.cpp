#include "loaders/base/files.h"
#include "loaders/export/delta_log.h"
#include "loaders/export/lake.h"
#include "loaders/export/script_dialects.h"
#include "loaders/formats/tables/parquet_reader.h"
#include "support/database_test_base.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>

namespace ingot::test {

class ExportTest : public DatabaseTestBase
{
    Q_OBJECT

    /// What psql printed, after its exit status.
    QString psql(const QStringList &arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(path("out"));
        process.start("psql", QStringList{"-X", "-v", "ON_ERROR_STOP=1"} + arguments
                                  << toConnectionString(m_database->reach(m_job)));
        process.waitForFinished();
        return QString::number(process.exitCode()) + u' ' + process.readAll();
    }

    QString landed()
    {
        return sql("SELECT (to_jsonb(t) - '_load_id' - '_ingested_at')::text COLLATE \"C\" FROM bronze.t t ORDER BY 1");
    }

    QString refusalOf(const TablePlan &plan, ScriptDialect dialect)
    {
        return failureOf([&] { exportScripts({{plan}}, dialect, path("refused"), m_job); });
    }

    /// The lake's files, read by Ingot's own Parquet reader.
    QString lakeRows()
    {
        const DeltaLog log(path("lake/t"), m_job);
        QStringList all;
        for (const QJsonObject &file : log.files()) {
            for (const QString &row : valuesOf(inspectFile(path("lake/t/" + deltaPathOf(file)))).split(u'/'))
                all += row.section(u'|', 0, -7);
        }
        all.sort();
        return all.join(u'/');
    }

private slots:
    void thePostgresScriptsLandWhatIngotLands_data()
    {
        QTest::addColumn<int>("mode");
        for (const LoadMode mode : {LoadMode::Append, LoadMode::Replace, LoadMode::Slice, LoadMode::Upsert})
            QTest::newRow(qPrintable(modeName(mode))) << static_cast<int>(mode);
    }

    void thePostgresScriptsLandWhatIngotLands()
    {
        QFETCH(int, mode);
        QFile::setPermissions(path(), QFile::permissions(path()) | QFile::ExeOther | QFile::ReadOther);
        TablePlan plan = planOf({write("source_crm/it's %1 $load$.csv",
                                       "Id;\"Be'trag\";Tag;Ja;user\r\n1;1.234,50;13.04.2026;TRUE;\" J\xFCrgen; "
                                       "\"\"J\"\" \"\r\n2;NA; 1.5.2026;false;\"\"\r\n3;-0,125;;;\"a\r\nb\"\r\n"),
                                 write("source_crm/later.csv", "id,user,extra\n3,:x `y`,5\n4,\\N,6\n")});
        plan.chosenMode = static_cast<LoadMode>(mode);
        plan.key = plan.mode() == LoadMode::Upsert ? QStringList{"id"} : QStringList();
        plan.sliceColumn = plan.mode() == LoadMode::Slice ? "id" : "";
        plan.read.encoding = "windows-1252";
        plan.constants = {{"note", "a\\'\n$$b"}};
        VERIFY_LANDS(run(plan));
        const QString expected = landed();
        const QStringList files = exportScripts({{plan}}, ScriptDialect::Postgres, path("out"), m_job);
        exportScripts({{plan}}, ScriptDialect::Postgres, path("again"), m_job);
        for (const QString &file : files)
            QCOMPARE(readWholeFile(path("again/" + file)), readWholeFile(path("out/" + file)));

        for (const QStringList &way : {QStringList{"-f", "load_bronze.sql"},
                                       {"-f", "proc_load_bronze.sql", "-c", "CALL bronze.load_bronze()"}}) {
            QCOMPARE(sql("DROP SCHEMA bronze CASCADE"), "");
            const QString log = psql(QStringList{"-f", "ddl_bronze.sql", "-f", "ddl_bronze.sql"} + way +
                                         (plan.mode() == LoadMode::Append ? QStringList() : way)
                                     << "-f"
                                     << "audit_bronze.sql");
            QVERIFY2(log.startsWith("0 "), qPrintable(log));
            VERIFY_CONTAINS(log, "Source system crm");
            VERIFY_CONTAINS(log, "Batch done in");
            QCOMPARE(landed(), expected);
        }
        write("source_crm/later.csv", "id,user,extra\nx,y,z\n");
        VERIFY_CONTAINS(psql({"-c", "CALL bronze.load_bronze()"}), "field 1 as exported: id\" (SQLSTATE 23514)");
        VERIFY_CONTAINS(psql({"-f", "load_bronze.sql"}), "field 1 as exported: id");
        QCOMPARE(landed(), expected);
    }

    void aLaterValueLandsWithItsMeaningOrStopsTheScript_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QByteArray>("exported");
        QTest::addColumn<QByteArray>("later");
        QTest::addColumn<QString>("value");
        const auto row = [](const char *type, const char *exported, const char *later, const char *value = "") {
            QTest::addRow("%s from %s to %s", type, exported, later)
                << QString(type) << QByteArray(exported) << QByteArray(later) << QString(value);
        };
        row("numeric", "1,234.5", "2,5");
        row("numeric", "1,234.5", "0,125");
        row("numeric", "1,234.5", "-12,345,678.25", "-12345678.25");
        row("numeric", "1.234,5", "2.5");
        row("numeric", "1.234,5", "2,5", "2.5");
        row("numeric", "1.5", "1,234");
        row("numeric", "1.5", "NaN");
        row("numeric", "1", "1.234");
        row("numeric(4,1)", "1.5", "1.555");
        row("numeric(4,1)", "1.5", "1.5e-1");
        row("numeric(4,1)", "1.5", "2.50", "2.5");
        row("real", "1.5", "16777217");
        row("double precision", "1.5", "2.25e3", "2250");
        row("bigint", "1", "007");
        row("bigint", "1", "+7");
        row("bigint", "..", "..", "∅");
        row("bigint", "..", "-");
        row("date", "0000-00-00", "0000-00-00", "∅");
        row("bigint", "1", "", "∅");
        row("boolean", "true", "tr");
        row("date", "25.04.2026", "25.04.26");
        row("date", "25.04.2026", "03/04/2026");
        row("date", "25.04.2026", "3.4.2026", "2026-04-03");
        row("date", "04/25/2026", "03/04/2026", "2026-03-04");
        row("date", "2026-04-25", "01-02-03");
        row("date", "2026-04-25", "today");
        row("date", "2026-04-25", "2026-04-25 10:30");
        row("timestamp", "2026-04-25 10:30", "2026-04-25 10:30:00+02");
        row("timestamp", "2026-04-25 10:30", "2026-04-25 10:30:00.1234567");
        row("timestamp(0)", "2026-04-25 10:30", "2026-04-25 10:30:00.5");
        row("timestamptz", "2026-04-25 10:30Z", "2026-04-25 10:30");
        row("timestamptz", "2026-04-25 10:30Z", "2026-04-25 10:30+02");
        row("time", "10:30", "10:30+02");
        row("time", "10:30", "9:15:01", "09:15:01");
        row("interval", "2 days", "5");
        row("inet", "10.0.0.1", "010.0.0.1");
        row("bytea", "abc", "a\\101");
        row("varchar(2)", "ab", "ab  ");
        row("jsonb", "[1]", R"("{""a"":1,""a"":2}")");
    }

    void aLaterValueLandsWithItsMeaningOrStopsTheScript()
    {
        QFETCH(QString, type);
        QFETCH(QByteArray, exported);
        QFETCH(QByteArray, later);
        QFETCH(QString, value);
        TablePlan plan = planOf({write("a.csv", "id;v\n1;" + exported + "\n")});
        plan.read.delimiter = ';';
        plan.columns["v"].type = type;
        QCOMPARE(failureOf([&] { exportScripts({{plan}}, ScriptDialect::Postgres, path("out"), m_job); }), "");
        write("a.csv", "id;v\n1;" + later + "\n");
        VERIFY_CONTAINS(psql({"-f", "ddl_bronze.sql", "-f", "load_bronze.sql"}),
                        value.isEmpty() ? "field 2 as exported: v" : "Batch done in");
        QCOMPARE(sql("SELECT v::text FROM bronze.t"), value);
    }

    void aLaterFileMustHaveTheSameHeader_data()
    {
        QTest::addColumn<QByteArray>("later");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("table");
        const auto row = [](const char *name, const char *later, const char *outcome, const char *table) {
            QTest::newRow(name) << QByteArray(later) << QString(outcome) << QString(table);
        };
        row("swapped", "id,b,a (€)\n2,p,q\n", "header as exported", "1|x|y");
        row("renamed", "id,a (€),bb\n2,p,q\n", "header as exported", "1|x|y");
        row("missing", "2,p,q\n", "header as exported", "1|x|y");
        row("empty file", "", "header as exported", "1|x|y");
        row("quoted, after a byte-order mark", "\xEF\xBB\xBF\"id\",\"a (€)\", b\n2,p,q\n", "Batch done in", "2|p|q");
    }

    void aLaterFileMustHaveTheSameHeader()
    {
        QFETCH(QByteArray, later);
        QFETCH(QString, outcome);
        const TablePlan plan = planOf({write("a.csv", "id,a (€),b\n1,x,y\n")}, replacing());
        exportScripts({{plan}}, ScriptDialect::Postgres, path("out"), m_job);
        VERIFY_CONTAINS(psql({"-f", "ddl_bronze.sql", "-f", "load_bronze.sql"}), "Batch done in");
        write("a.csv", later);
        VERIFY_CONTAINS(psql({"-f", "load_bronze.sql"}), outcome);
        QTEST(rows(), "table");
    }

    void whatADialectCannotDoStopsTheExport()
    {
        const auto plan = [&](const QByteArray &content, const Tweak &tweak = {}) {
            return planOf({write("a.csv", content)}, tweak);
        };
        VERIFY_CONTAINS(
            refusalOf(plan("id,a\n1,x\n", [](TablePlan &masked) { masked.read.privacy.setMask("a", Mask::Drop); }),
                      ScriptDialect::Postgres),
            "a mask");
        VERIFY_CONTAINS(refusalOf(plan("id,a\n1,5\" pipe\n2,x\n"), ScriptDialect::Postgres),
                        "on line 2, it is not strict CSV");
        VERIFY_CONTAINS(refusalOf(plan("id,a\n1,x\n2,y\n3\n"), ScriptDialect::Spark), "line 4 has too few fields");
        VERIFY_CONTAINS(refusalOf(plan("id,a\n1,7 Apr 2026\n"), ScriptDialect::Databricks),
                        "only Ingot reads '7 Apr 2026'");
        VERIFY_CONTAINS(refusalOf(plan("id,a\n1,x\n", upserting({"id"})), ScriptDialect::SqlServer),
                        "the mode is upsert");
        VERIFY_CONTAINS(refusalOf(plan("id,a\n1,\"\"\n"), ScriptDialect::SqlServer), "empty strings");
        QVERIFY(!QFileInfo::exists(path("refused")));
    }

    void eachDialectTakesOnlySpellingsThatItsEngineCasts_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("takers");
        const QString all = "postgres sqlserver databricks spark";
        const QString notSqlServer = "postgres databricks spark";
        const auto row = [](const char *type, const QString &values, const QString &takers) {
            QTest::addRow("%s %s", type, qPrintable(values)) << QString(type) << values << takers;
        };
        row("numeric", "-5.5|.5|+3|1 234.5", all);
        row("numeric", "1.234,5|-0,25", all);
        row("numeric", "−5.5", "");
        row("numeric", "1.5|***|+060.200", all);
        row("numeric", "$1.50|$2.50", "");
        row("numeric", "1.50-|2.50", "");
        row("date", "2026-04-07|0000-00-00", all);
        row("date", "2026.04.07.", "");
        row("timestamp", "2026-04-07-10.30.00", "");
        row("numeric", "1.5e3|2E-2", notSqlServer);
        row("double precision", "1.5e3", all);
        row("bigint", "1'234|-7|007", all);
        row("double precision", "0.10000000000000001", "");
        row("bigint", "−5", "");
        row("bigint", "5.0", "");
        row("boolean", "TRUE|false|1|0", all);
        row("boolean", "yes|N|t", notSqlServer);
        row("boolean", "on|off", "postgres");
        row("date", "2026-04-07|2026/4/7", all);
        row("date", "13.04.2026|1.5.2026", all);
        row("date", "13.04.2026|2026-04-07", notSqlServer);
        row("timestamp", "2026-04-07 9:30|2026-04-07T10:30:00.123456", all);
        row("timestamp", "2026-04-07T10:30|2026/04/07T10:30:00", notSqlServer);
        row("timestamp", "2026-04-07 10:30:00,5", "");
        row("timestamp", "2026-04-07 10:30 PM", "");
        row("timestamptz", "2026-04-07T10:30:00Z|2026-04-07 10:30:00.5+00:00", all);
        row("timestamptz", "2026-04-07T10:30Z|2026-04-07 10:30+00:00", "postgres");
        row("timestamptz", "2026-04-07 10:30:00+00|2026-04-07T10:30:00-0000", notSqlServer);
    }

    void eachDialectTakesOnlySpellingsThatItsEngineCasts()
    {
        QFETCH(QString, type);
        QFETCH(QString, values);
        QFETCH(QString, takers);
        TablePlan plan =
            planOf({write("a.csv", "id;v\n1;" + values.toUtf8().replace("|", "\n1;") + "\n")}, replacing());
        plan.read.delimiter = ';';
        plan.columns["v"].type = type;
        if (values.contains("|+3") || values.contains("|007"))
            plan.columns["v"].format = "padded";
        VERIFY_LANDS(run(plan));
        QStringList taking;
        for (const auto &[name, dialect] : scriptDialects) {
            const QString refused = refusalOf(plan, dialect);
            if (refused.isEmpty())
                taking += name;
            else
                VERIFY_CONTAINS(refused, "only Ingot reads '");
        }
        QCOMPARE(taking.join(u' '), takers);
        if (taking.contains("postgres")) {
            const QString expected = landed();
            exportScripts({{plan}}, ScriptDialect::Postgres, path("out"), m_job);
            VERIFY_CONTAINS(psql({"-f", "ddl_bronze.sql", "-f", "load_bronze.sql"}), "Batch done in");
            QCOMPARE(landed(), expected);
        }
    }

    void databricksChecksAFileBeforeItEmptiesTheTable()
    {
        const TablePlan plan = planOf({write("a.csv", "id,a\n1,x\n")}, replacing());
        exportScripts({{plan}}, ScriptDialect::Databricks, path("out"), m_job);
        const QString load = readWholeFile(path("out/load_bronze.sql"));
        const QString beforeEmptying = load.left(load.indexOf("\nTRUNCATE"));
        VERIFY_CONTAINS(beforeEmptying, "SET ANSI_MODE = true;");
        VERIFY_CONTAINS(beforeEmptying, "raise_error(concat('id cannot hold '");
        VERIFY_CONTAINS(beforeEmptying, "VALIDATE ALL");
        VERIFY_CONTAINS(beforeEmptying, "a.csv has another header than at the export");
    }

    void sqlServerGetsACodePageOnlyOutsideLinux()
    {
        const TablePlan plan = planOf({write("a.csv", "id,a\n1,x\n")});
        exportScripts({{plan}}, ScriptDialect::SqlServer, path("out"), m_job);
        const QString load = readWholeFile(path("out/proc_load_bronze.sql"));
        QCOMPARE(load.count("CODEPAGE"), 1);
        VERIFY_CONTAINS(load, "CASE WHEN @on_linux = 1 THEN N')' ELSE N', CODEPAGE = ''65001'')' END;");
    }

    void theLakeFollowsItsTableAndWritesOnlyWhatChanged()
    {
        if (!failureOf([] { const ParquetHelper helper({}, {}); }).isEmpty())
            QSKIP("This build has no Apache Arrow.");
        const auto sync = [&] { return exportToLake(*m_connection, "bronze", "t", path("lake")); };
        VERIFY_LANDS(load("a.csv", "id,n,big\n1,12345678901234567890.10,1\n2,0.25,2\n"));
        QCOMPARE(sync().rowsWritten, 2);
        VERIFY_LANDS(load("b.csv", "id,n,big\n3,7,3\n"));
        QCOMPARE(sync().rowsWritten, 1);
        QCOMPARE(sync().version, 1);
        VERIFY_LANDS(load("c.csv", "id,n,big\n3,8,3\n", upserting({"id"})));
        QCOMPARE(sync().rowsWritten, 1);
        QCOMPARE(lakeRows(), "1|12345678901234567890.10|1/2|0.25|2/3|8.00|3");
        QCOMPARE(sql("UPDATE bronze.t SET big = 9 WHERE id = 2"), "");
        QCOMPARE(sync().rowsWritten, 2);

        const QByteArray digits(45, '7');
        VERIFY_LANDS(load("d.csv", "id,n,big\n1,1," + digits + "\n2,2,2\n", replacing()));
        VERIFY_CONTAINS(textOf(sync().messages), "big is text in the lake");
        QCOMPARE(lakeRows(), "1|1|" + digits + "/2|2|2");
        VERIFY_LANDS(load("d.csv", "id,n,big\n1,1,1\n", [](TablePlan &plan) {
            plan.chosenMode = LoadMode::Replace;
            plan.read.privacy.setMask("big", Mask::Redact);
        }));
        sync();
        QDirIterator files(path("lake"), {"part-*.parquet"}, QDir::Files, QDirIterator::Subdirectories);
        files.next();
        QVERIFY(!files.hasNext());
        QCOMPARE(lakeRows(), "1|1|[redacted]");
    }
};

INGOT_TEST(ExportTest)

} // namespace ingot::test

#include "export_test.moc"
