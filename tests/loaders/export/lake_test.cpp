#include "loaders/base/files.h"
#include "loaders/export/delta_log.h"
#include "loaders/export/lake.h"
#include "loaders/formats/tables/parquet_reader.h"
#include "support/database_test_base.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ingot::test {

/// The lake beside other writers, whose part the tests play by the Delta protocol.
class LakeTest : public DatabaseTestBase
{
    Q_OBJECT

    static QJsonObject json(const QByteArray &text) { return QJsonDocument::fromJson(text).object(); }
    static QString logName(qint64 version, const QString &ending = ".json")
    {
        return QStringLiteral("lake/t/_delta_log/%1").arg(version, 20, 10, QChar(u'0')) + ending;
    }

    LakeExport sync() { return exportToLake(*m_connection, "bronze", "t", path("lake")); }
    QString refusedSync()
    {
        return failureOf([&] { sync(); });
    }
    DeltaLog log() { return {path("lake/t"), m_job}; }
    DeltaActions lastCommit() { return readDeltaActions(path(logName(log().version())), m_job); }
    void commitAsOther(const DeltaActions &actions) { write(logName(log().version() + 1), deltaCommitOf(actions)); }

    void setProperty(const QString &name, const QString &value)
    {
        QJsonObject metaData = log().metaData();
        QJsonObject configuration = metaData.value("configuration").toObject();
        configuration[name] = value;
        metaData["configuration"] = configuration;
        commitAsOther({{{"metaData", metaData}}});
    }

    void editSchema(const QString &before, const QString &after)
    {
        QJsonObject metaData = log().metaData();
        QString schema = metaData.value("schemaString").toString();
        metaData["schemaString"] = schema.replace(schema.indexOf(before), before.size(), after);
        commitAsOther({{{"metaData", metaData}}});
    }

    void setFeature(const QString &feature)
    {
        const QJsonArray features{feature};
        commitAsOther({{{"protocol", QJsonObject{{"minReaderVersion", 3},
                                                 {"minWriterVersion", 7},
                                                 {"readerFeatures", features},
                                                 {"writerFeatures", features}}}}});
    }

    DeltaActions wholeState()
    {
        const DeltaLog state = log();
        DeltaActions actions{{{"protocol", state.protocol()}}, {{"metaData", state.metaData()}}};
        for (const QJsonObject &file : state.files())
            actions.push_back({{"add", file}});
        return actions;
    }

    QStringList storedFiles()
    {
        QStringList files = log().storedFiles().replaceInStrings(QRegularExpression("^_ingestion_date=.*"), "data");
        files.replaceInStrings(QRegularExpression("^_delta_log/0*"), "").sort();
        return files;
    }

    void maskNames(LoadMode mode = LoadMode::Replace)
    {
        VERIFY_LANDS(load("masked.csv", "id,name\n1,secret\n2,secret too\n", [mode](TablePlan &plan) {
            plan.chosenMode = mode;
            plan.key = mode == LoadMode::Upsert ? QStringList{"id"} : QStringList();
            plan.read.privacy.setMask("name", Mask::Redact);
        }));
    }

    /// The rows of each day's files.
    std::map<QString, QStringList> rowsByDay()
    {
        std::map<QString, QStringList> days;
        const DeltaLog state = log();
        for (const QJsonObject &file : state.files()) {
            QStringList &rows = days[file["partitionValues"]["_ingestion_date"].toString()];
            const auto source = openSource({path("lake/t/" + deltaPathOf(file))}, {}, m_job, 1'000'000);
            const auto reader = source->read(source->layout().firstRecord);
            for (Record record; reader->next(record);) {
                QStringList values;
                for (const Field &field : record.fields)
                    values += field.isNull()
                                  ? "∅"
                                  : toQString(field.kind == Field::Kind::Bytes ? hexText(field.text) : field.text);
                rows += values.join(u'|');
            }
            rows.sort();
        }
        return days;
    }

    /// Version 0, with one file.
    void exportOnce()
    {
        VERIFY_LANDS(load("a.csv", "id,name\n1,secret\n2,secret too\n"));
        sync();
    }

private slots:
    void initTestCase_data()
    {
        if (!failureOf([] { const ParquetHelper helper({}, {}); }).isEmpty())
            QSKIP("This build has no Apache Arrow.");
    }

    void eachTypeKeepsItsValues()
    {
        exportOnce();
        QCOMPARE(
            sql("DROP TABLE bronze.t; CREATE TABLE bronze.t (a boolean, b smallint, c integer, d bigint, e numeric, "
                "f real, g float8, h date, i timestamp, j timestamptz, k bytea, l jsonb, m text, n uuid[]); "
                "INSERT INTO bronze.t VALUES (true, -32768, -2147483648, -9223372036854775808, "
                "-999999999999999999999999999999999.99999, -1.5, 0.1, '0001-01-01', '1999-12-31 23:59:59.999999', "
                "'9999-12-31 23:00+02', '\\x00ff', '{\"a\": 1}', '', '{}'), "
                "(false, 1, 2, 3, 0.00001, 0, 1e300, '9999-12-31', '0001-01-01', '1970-01-01Z', '\\x01', '1', 'é', "
                "NULL); "
                "INSERT INTO bronze.t (e) VALUES (100000000), (0)"),
            "");
        QDir(path("lake")).removeRecursively();
        QCOMPARE(textOf(sync().messages), "");
        QCOMPARE(rowsByDay()[""],
                 QStringList(
                     {"false|1|2|3|0.00001|0|1e+300|9999-12-31|0001-01-01 00:00:00|1970-01-01 00:00:00Z|\\x01|1|é|∅",
                      "true|-32768|-2147483648|-9223372036854775808|-999999999999999999999999999999999.99999|-1.5|0.1|"
                      "0001-01-01|1999-12-31 23:59:59.999999|9999-12-31 21:00:00Z|\\x00ff|{\"a\": 1}||{}",
                      "∅|∅|∅|∅|0.00000|∅|∅|∅|∅|∅|∅|∅|∅|∅", "∅|∅|∅|∅|100000000.00000|∅|∅|∅|∅|∅|∅|∅|∅|∅"}));
    }

    void aLateValueDecidesItsColumnsType_data()
    {
        QTest::addColumn<QString>("late");
        QTest::addColumn<QString>("first");
        QTest::newRow("0.125|2026-01-01") << "0.125, '2026-01-01'"
                                          << "1.500|2026-01-01";
        QTest::newRow("NaN|2026-01-01") << "'NaN', '2026-01-01'"
                                        << "1.5|2026-01-01";
        QTest::newRow("2.0|infinity") << "2, 'infinity'"
                                      << "1.5|2026-01-01";
        QTest::newRow("10000000000000000000000000000000000000|2026-01-01") << "1e37, '2026-01-01'"
                                                                           << "1.5|2026-01-01";
    }

    void aLateValueDecidesItsColumnsType()
    {
        QFETCH(QString, late);
        QFETCH(QString, first);
        QCOMPARE(
            sql("CREATE SCHEMA IF NOT EXISTS bronze; CREATE TABLE bronze.t AS SELECT 1.5 AS n, date '2026-01-01' AS d "
                "FROM generate_series(1, 12000); INSERT INTO bronze.t VALUES (" +
                late + ')'),
            "");
        QCOMPARE(sync().rowsWritten, 12'001);
        const QStringList rows = rowsByDay()[""];
        QCOMPARE(rows.count(first), 12'000);
        QCOMPARE(rows.count(QTest::currentDataTag()), 1);
        QCOMPARE(storedFiles().count("data"), 1);
        QCOMPARE(sync().filesAdded, 0);
    }

    void daysThatAreMixedEachGetTheirFile()
    {
        QCOMPARE(sql("CREATE SCHEMA IF NOT EXISTS bronze; CREATE TABLE bronze.t AS SELECT n, n % 2 AS _load_id, "
                     "timestamptz '1999-12-31 23:59:59Z' + nullif(n % 4, 3) * interval '1 day' AS _ingested_at FROM "
                     "generate_series(0, 39999) n"),
                 "");
        const auto verifyDays = [&] {
            const auto days = rowsByDay();
            QCOMPARE(days.size(), 4);
            for (int place = 0; const char *day : {"1999-12-31", "2000-01-01", "2000-01-02", ""}) {
                QCOMPARE(days.at(day).size(), 10'000);
                QVERIFY(std::ranges::all_of(
                    days.at(day), [&](const QString &row) { return row.section(u'|', 0, 0).toInt() % 4 == place; }));
                ++place;
            }
        };
        QCOMPARE(sync().filesAdded, 4);
        verifyDays();
        QCOMPARE(sql("UPDATE bronze.t SET n = n + 40000 WHERE n IN (0, 2)"), "");
        QCOMPARE(sync().rowsWritten, 20'000);
        QCOMPARE(sql("UPDATE bronze.t SET n = n + 40000 WHERE n = 3"), "");
        QCOMPARE(sync().rowsWritten, 10'000);
        verifyDays();
    }

    void aFileThatIsSignedByItsRowsTextIsKeptUntilTheyChange()
    {
        exportOnce();
        const QString figures =
            sql("SELECT concat_ws('/', (min(_ingested_at) AT TIME ZONE 'UTC')::date, min(_load_id), count(*), "
                "sum(hashtextextended(ROW(t.*)::text, 0))) FROM bronze.t t, set_config('TimeZone', 'UTC', true)");
        QJsonObject file = log().files().front();
        const QString signature =
            QCryptographicHash::hash(figures.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
        file["tags"] = QJsonObject{{"ingot.parts", signature}};
        commitAsOther({{{"add", file}}});
        VERIFY_LANDS(load("b.csv", "id,name\n3,c\n"));
        QCOMPARE(sync().rowsWritten, 1);
        QCOMPARE(sql("UPDATE bronze.t SET name = 'other' WHERE id = 1"), "");
        QCOMPARE(sync().rowsWritten, 2);
    }

    void aNewColumnKeepsPropertiesAndComments()
    {
        exportOnce();
        setProperty("delta.logRetentionDuration", "interval 90 days");
        editSchema(R"("metadata":{})", R"("metadata":{"comment":"the key"})");
        const QJsonValue id = log().metaData()["id"];
        VERIFY_LANDS(load("b.csv", "id,name,extra\n3,c,x\n"));
        sync();
        QCOMPARE(log().property("delta.logRetentionDuration"), "interval 90 days");
        QCOMPARE(log().metaData()["id"], id);
        VERIFY_CONTAINS(log().metaData()["schemaString"].toString(), "the key");
        VERIFY_CONTAINS(log().metaData()["schemaString"].toString(), "extra");
    }

    void aSchemaThatIsOnlyWordedAnewChangesNothing()
    {
        exportOnce();
        editSchema(R"("metadata":{})", R"( "metadata": {"comment": "the key"})");
        QCOMPARE(sync().version, 1);
    }

    void aFileWithADeletionVectorIsRemovedWithItAndWrittenAgain()
    {
        exportOnce();
        setFeature("deletionVectors");
        QJsonObject file = log().files().front();
        const QJsonObject removal = deltaRemovalOf(file);
        const QJsonObject vector = json(R"({"storageType":"u","pathOrInlineDv":"ab","offset":1,"cardinality":1})");
        file["deletionVector"] = vector;
        commitAsOther({{{"add", file}}, removal});
        QCOMPARE(log().files().size(), 1U);
        QCOMPARE(sync().rowsWritten, 2);
        QCOMPARE(lastCommit().at(1).value("remove")["deletionVector"].toObject(), vector);
        QCOMPARE(log().files().size(), 1U);
    }

    void aLocalTimeAddsItsFeatureAndKeepsTheOthers_data()
    {
        QTest::addColumn<QByteArray>("protocol");
        QTest::addColumn<QString>("reading");
        QTest::addColumn<QString>("writing");
        QTest::newRow("listed")
            << QByteArray(R"({"minReaderVersion":3,"minWriterVersion":7,)"
                          R"("readerFeatures":["deletionVectors"],"writerFeatures":["appendOnly","deletionVectors"]})")
            << "deletionVectors timestampNtz"
            << "appendOnly deletionVectors timestampNtz";
        QTest::newRow("implied")
            << QByteArray(R"({"minReaderVersion":1,"minWriterVersion":4})") << "timestampNtz"
            << "appendOnly invariants checkConstraints changeDataFeed generatedColumns timestampNtz";
    }

    void aLocalTimeAddsItsFeatureAndKeepsTheOthers()
    {
        QFETCH(QByteArray, protocol);
        exportOnce();
        commitAsOther({{{"protocol", json(protocol)}}});
        VERIFY_LANDS(load("b.csv", "id,name,at\n3,c,2026-04-07 10:30:00\n"));
        sync();
        QTEST(log().protocol()["readerFeatures"].toVariant().toStringList().join(u' '), "reading");
        QTEST(log().protocol()["writerFeatures"].toVariant().toStringList().join(u' '), "writing");
    }

    void aFeatureThatCannotBeHonouredIsRefusedByName_data()
    {
        QTest::addColumn<QString>("property");
        QTest::addColumn<QString>("fieldNote");
        QTest::newRow("rowTracking") << ""
                                     << "";
        QTest::newRow("catalogManaged") << ""
                                        << "";
        QTest::newRow("columnMapping") << "delta.columnMapping.mode"
                                       << "";
        QTest::newRow("checkConstraints") << "delta.constraints.positive"
                                          << "";
        QTest::newRow("invariants") << ""
                                    << "delta.invariants";
        QTest::newRow("generatedColumns") << ""
                                          << "delta.generationExpression";
        QTest::newRow("identityColumns") << ""
                                         << "delta.identity.start";
    }

    void aFeatureThatCannotBeHonouredIsRefusedByName()
    {
        QFETCH(QString, property);
        QFETCH(QString, fieldNote);
        const QString feature = QTest::currentDataTag();
        exportOnce();
        setFeature(feature);
        if (!property.isEmpty() || !fieldNote.isEmpty())
            QCOMPARE(refusedSync(), "");
        if (!property.isEmpty())
            setProperty(property, "name");
        if (!fieldNote.isEmpty())
            editSchema(R"("metadata":{})", QString(R"("metadata":{"%1":"1"})").arg(fieldNote));
        VERIFY_LANDS(load("b.csv", "id,name\n3,c\n"));
        const QStringList before = storedFiles();
        VERIFY_CONTAINS(refusedSync(), "cannot honour: " + feature + u'.');
        QCOMPARE(storedFiles(), before);
    }

    void anAppendOnlyTableTakesNewRowsAndNoRemoval()
    {
        exportOnce();
        setProperty("delta.appendOnly", "true");
        VERIFY_LANDS(load("b.csv", "id,name\n3,c\n"));
        QCOMPARE(sync().rowsWritten, 1);
        maskNames();
        VERIFY_CONTAINS(refusedSync(), "delta.appendOnly");
        VERIFY_CONTAINS(refusedSync(), "holds values from before");
    }

    void commitTimestampsKeepRising()
    {
        exportOnce();
        setFeature("inCommitTimestamp");
        setProperty("delta.enableInCommitTimestamps", "true");
        commitAsOther({json(R"({"commitInfo":{"inCommitTimestamp":9000000000000}})")});
        VERIFY_LANDS(load("b.csv", "id,name\n3,c\n"));
        sync();
        QCOMPARE(lastCommit().front().value("commitInfo")["inCommitTimestamp"].toInteger(), 9'000'000'000'001);
    }

    void theExportGoesOnFromAShortenedLog_data()
    {
        QTest::addColumn<QString>("form");
        for (const char *form : {"classic", "parts", "sidecar", "compaction"})
            QTest::newRow(form) << form;
    }

    void theExportGoesOnFromAShortenedLog()
    {
        QFETCH(QString, form);
        exportOnce();
        setProperty("owner", "sales");
        const DeltaActions state = wholeState();
        const DeltaActions head(state.begin(), state.begin() + 2);
        const QByteArray files = deltaCheckpointOf({state.back()}, {});
        QDir(path("lake/t/_delta_log")).removeRecursively();
        if (form == "classic") {
            write(logName(1, ".checkpoint.parquet"), deltaCheckpointOf(state, {}));
        } else if (form == "parts") {
            write(logName(1, ".checkpoint.0000000001.0000000002.parquet"), deltaCheckpointOf(head, {}));
            write(logName(1, ".checkpoint.0000000002.0000000002.parquet"), files);
        } else if (form == "sidecar") {
            write("lake/t/_delta_log/_sidecars/a b.parquet", files);
            write(logName(1, ".checkpoint.80a083e8-7026-4e79-81be-64bd76c43a11.json"),
                  deltaCommitOf(head) + R"({"sidecar":{"path":"a%20b.parquet"}})");
        } else {
            write(logName(0, ".00000000000000000001.compacted.json"), deltaCommitOf(state));
        }
        VERIFY_LANDS(load("b.csv", "id,name\n3,c\n"));
        const LakeExport done = sync();
        QCOMPARE(done.version, 2);
        QCOMPARE(done.rowsWritten, 1);
        QCOMPARE(log().files().size(), 2U);
        QCOMPARE(log().property("owner"), "sales");
    }

    void anUnfinishedCheckpointIsPassedOver()
    {
        exportOnce();
        write(logName(0, ".checkpoint.0000000001.0000000002.parquet"), deltaCheckpointOf({wholeState().front()}, {}));
        QCOMPARE(log().files().size(), 1U);
    }

    void aGapOrABrokenLineInTheLogStopsTheExport()
    {
        exportOnce();
        write(logName(2), "{}\n");
        VERIFY_CONTAINS(refusedSync(), "lacks version 1");
        write(logName(1), "{\"add\":");
        VERIFY_CONTAINS(refusedSync(), "00001.json");
    }

    void aCommitFailsAfterAnotherWritersEvenIfThatWasCleanedUp()
    {
        exportOnce();
        DeltaLog stale = log();
        maskNames();
        sync();
        VERIFY_CONTAINS(failureOf([&] { stale.commit("WRITE", {}); }), "Another program");
    }

    void aFolderWithOtherFilesIsNotTakenOver()
    {
        write("lake/t/notes.txt", "mine");
        VERIFY_LANDS(load("a.csv", "id,name\n1,a\n"));
        VERIFY_CONTAINS(refusedSync(), "'notes.txt'");
    }

    void aNewMaskLeavesNothingEarlierInTheFolder_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"replace", "upsert", "new ledger"})
            QTest::newRow(way) << way;
    }

    void aNewMaskLeavesNothingEarlierInTheFolder()
    {
        QFETCH(QString, way);
        exportOnce();
        setProperty("owner", "sales");
        for (const char *name : {"name=secret/c000.snappy.parquet", "_change_data/cdc.parquet", ".hidden/.x.crc",
                                 "_delta_log/00000000000000000001.crc", "_delta_log/_sidecars/old.parquet"})
            write(QString("lake/t/") + name, "secret");
        QVERIFY(QFile::link(QFileInfo(write("elsewhere/kept", "x")).path(), path("lake/t/_link")));
        commitAsOther({deltaRemovalOf(log().files().front()),
                       json(R"({"add":{"path":"name=secret/c000.snappy.parquet","stats":"secret"}})"),
                       json(R"({"txn":{"appId":"stream","version":7}})"),
                       json(R"({"domainMetadata":{"domain":"theirs","configuration":"{}","removed":false}})")});
        if (way == "new ledger") {
            QCOMPARE(sql("DROP SCHEMA bronze CASCADE"), "");
            m_ledger = std::make_unique<Ledger>(*m_connection, "bronze");
        }
        maskNames(way == "upsert" ? LoadMode::Upsert : LoadMode::Replace);
        sync();

        QCOMPARE(storedFiles(), QStringList({"4.checkpoint.parquet", "4.json", "5.json", "_last_checkpoint", "data"}));
        QVERIFY(!QFileInfo::exists(path("lake/t/name=secret")));
        QVERIFY(QFileInfo::exists(path("elsewhere/kept")));
        const QString checkpoint = deltaCommitOf(readDeltaActions(path(logName(4, ".checkpoint.parquet")), m_job));
        QVERIFY(!checkpoint.contains("secret"));
        QVERIFY(!readWholeFile(path(logName(4))).contains("secret"));
        QVERIFY(!readWholeFile(path(logName(5))).contains("secret"));
        VERIFY_CONTAINS(checkpoint, R"({"txn":{"appId":"stream","version":7}})");
        VERIFY_CONTAINS(checkpoint, R"("domain":"theirs")");
        QCOMPARE(log().property("owner"), "sales");
    }

    void erasingTheHistoryDeletesNoFileOfTheUsers()
    {
        exportOnce();
        const QString own = write("lake/t/sources/a.csv", "secret");
        maskNames();
        VERIFY_CONTAINS(refusedSync(), "move sources/a.csv out");
        QVERIFY(QFile::remove(own));
        sync();
        QVERIFY(!QFileInfo::exists(path(logName(0))));
    }

    void historyIsErasedOnceForEachNewMask()
    {
        exportOnce();
        maskNames();
        sync();
        commitAsOther({json(R"({"commitInfo":{"operation":"OPTIMIZE"}})")});
        VERIFY_LANDS(
            load("b.csv", "id,name\n3,c\n", [](TablePlan &plan) { plan.read.privacy.setMask("name", Mask::Redact); }));
        QCOMPARE(textOf(sync().messages), "");
        QVERIFY(QFileInfo::exists(path(logName(2))));
    }

    void anErasureThatWasCutShortIsFinishedByTheNextExport()
    {
        exportOnce();
        maskNames();
        QVERIFY(QFile::remove(path(logName(sync().version))));
        write("lake/t/_change_data/cdc.parquet", "secret");
        sync();
        QVERIFY(!QFileInfo::exists(path("lake/t/_change_data")));
    }
};

INGOT_TEST(LakeTest)

} // namespace ingot::test

#include "lake_test.moc"
