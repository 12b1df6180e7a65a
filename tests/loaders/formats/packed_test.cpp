#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/formats/recognition.h"
#include "loaders/formats/tables/parquet_helper/number_text.h"
#include "loaders/postgres/upkeep/verify.h"
#include "loaders/sources/archive.h"
#include "loaders/values/decimal.h"
#include "support/database_test_base.h"
#include "support/packing.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace ingot::test {

/// Arrow files, 7z and Deflate64, and archives inside archives.
class PackedTest : public DatabaseTestBase
{
    Q_OBJECT

    /// `table=values` for each table, or its error.
    QString tablesOf(const QString &name, const QByteArray &content)
    {
        QStringList found;
        for (const TablePlan &table : planFor({write(name, content)}).tables) {
            ScanCache cache;
            QString values;
            const QString problem = failureOf([&] {
                for (const SourceFile &file : table.sources)
                    cache.scan(file, table.read, m_job);
                values = valuesOf(ingot::inspect(table, cache, m_job));
            });
            found += table.table + u'=' + (problem.isEmpty() ? values : "failed: " + problem);
        }
        return found.join(u' ');
    }

    static bool hasArrow() { return QFileInfo::exists(programPath() + "-parquet"); }

private slots:
    void arrowLandsWithItsTypes_data()
    {
        QTest::addColumn<QByteArray>("content");
        for (const char *name : {"items-1.feather", "items-2.feather", "items.arrows"})
            QTest::newRow(name) << testFile(name);
        QTest::newRow("compressed") << packed({{"x", testFile("items.arrows")}}, "raw", "gzip");
    }
    void arrowLandsWithItsTypes()
    {
        if (!hasArrow())
            QSKIP("This build has no Apache Arrow.");
        QFETCH(QByteArray, content);
        VERIFY_LANDS(load("items.bin", content));
        QCOMPARE(rows(), "tea|1.5|2026-03-01/milk|∅|1969-12-31/∅|2.25|∅");
        QCOMPARE(sql("SELECT DISTINCT pg_typeof(price), pg_typeof(day) FROM bronze.t"), "double precision|date");
    }

    void typesThatParquetLacksKeepTheirValues()
    {
        if (!hasArrow())
            QSKIP("This build has no Apache Arrow.");
        VERIFY_LANDS(load("a.arrow", testFile("types.arrow")));
        QCOMPARE(rows(), R"(1970-01-02|1 mon -2 days +00:00:01.5|a|7|∅|00000000-0000-0000-0000-000000000001/)"
                         R"(∅|∅|a|"x"|∅|∅)");
    }

    void aStreamMustEndWithItsMark()
    {
        if (!hasArrow())
            QSKIP("This build has no Apache Arrow.");
        const QByteArray stream = testFile("items.arrows");
        for (qsizetype cut = 0; (cut = stream.indexOf("\xFF\xFF\xFF\xFF", cut + 8)) > 0;)
            VERIFY_CONTAINS(tablesOf("a.arrows", stream.left(cut)), "failed");
        VERIFY_CONTAINS(tablesOf("a.arrows", stream.chopped(4)), "failed");
        VERIFY_CONTAINS(tablesOf("a.arrows", stream + stream), "more follows");
    }

    void aKeptHelperServesFileAfterFile()
    {
        if (!hasArrow())
            QSKIP("This build has no Apache Arrow.");
        for (int number = 0; number < 12; ++number)
            write(QString("items/k=%1/0.feather").arg(number),
                  testFile(number % 2 ? "items.arrows" : "items-2.feather"));
        VERIFY_CONTAINS(tablesOf("cut.arrows", testFile("items.arrows").chopped(8)), "end mark");
        VERIFY_LANDS(run(planOf({path("items")})));
        QCOMPARE(sql("SELECT count(*), count(DISTINCT k), sum(price) FROM bronze.t"), "36|12|45");
    }

    void aDoubleGetsItsShortestTextAndReadsBack()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 200'000; ++round) {
            const double size = static_cast<double>(random.generate64() >> random.bounded(64) >> 1) /
                                std::pow(10.0, random.bounded(-6, 20));
            const double number = round % 2 == 0 ? size : -size;
            std::string text;
            std::string general;
            parquet_helper::appendShortest(text, number);
            parquet_helper::appendShortest<double>(general, number);
            QCOMPARE(text, general);
            Decimal decimal;
            QVERIFY(parseDecimal(text, '.', decimal) && decimal.toFloat<double>() == number);
        }
    }

    void aSevenZipUnfolds()
    {
        QCOMPARE(tablesOf("in.7z", packed({{"a.csv", "n\n1\n"}, {"x.pdf", ""}, {"b.json", R"([{"m":2}])"}}, "7zip")),
                 "a=1 b=2");
        QCOMPARE(tablesOf("sales.7z", packed({{"k=1/part-0.csv", "n\n1\n"}}, "7zip")).left(6), "sales=");
    }

    void aSolidArchiveIsUnpackedOnceInAnyOrder()
    {
        Members members;
        QRandomGenerator random(1);
        for (int number = 0; number < 400; ++number) {
            QByteArray &text = members.emplace_back("m" + QByteArray::number(number), "").second;
            while (text.size() < number * 5)
                text += QByteArray::number(random.generate());
        }
        const std::string stored = packed(members, "7zip").toStdString();
        size_t taken = 0;
        const Content content{bytesReadBy([&](qint64 offset, std::span<char> buffer) {
            const size_t size =
                stored.copy(buffer.data(), buffer.size(), std::min(static_cast<size_t>(offset), stored.size()));
            taken += size;
            return size;
        })};
        Archive archive(content, ArchiveHandle::Kind::SevenZip);
        std::ranges::reverse(members);
        for (const auto &[name, bytes] : members)
            QCOMPARE(archive.bytesOf(name)(0)->take(9999), bytes.toStdString());
        QVERIFY(taken < stored.size() * 5);
    }

    void anEncryptedSevenZipIsCalledSo()
    {
        VERIFY_CONTAINS(tablesOf("a.7z", testFile("locked.7z")), "a.7z is encrypted");
        VERIFY_CONTAINS(tablesOf("b.7z", testFile("locked-names.7z")), "b.7z is encrypted");
    }

    void deflate64IsRead_data()
    {
        const QByteArray zip = testFile("deflate64.zip");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("plain") << zip;
        QTest::newRow("with a comment") << QByteArray(zip.chopped(2) + QByteArray("\2\0hi", 4));
        // The closing record leaves its numbers to a longer one before it.
        const qsizetype end = zip.size() - 22;
        QByteArray longer;
        QDataStream numbers(&longer, QIODevice::WriteOnly);
        numbers.setByteOrder(QDataStream::LittleEndian);
        const auto numberAt = [&](int place) { return quint64{qFromLittleEndian<quint32>(zip.data() + end + place)}; };
        numbers << 0x06064B50 << quint64{44} << 0x2D002D << quint64{0} << quint64{2} << quint64{2} << numberAt(12)
                << numberAt(16) << 0x07064B50 << 0 << quint64(end) << 1 << 0x06054B50 << 0 << -1 << -1 << -1
                << qint16{0};
        QTest::newRow("64-bit") << QByteArray(zip.left(end) + longer);
        QTest::newRow("inside another") << packed({{"inner.zip", zip}});
    }
    void deflate64IsRead()
    {
        QFETCH(QByteArray, content);
        const QString tables = tablesOf("in.zip", content);
        QVERIFY2(tables.startsWith("a=1|tea and milk/2|"), qPrintable(tables));
        QVERIFY(tables.endsWith("/300|tea and milk b=7" + QString("/7").repeated(199)));
    }

    void anInnerArchiveUnfoldsLikeAFolder()
    {
        const QByteArray innermost = packed({{"sales_20260102.csv", "n\n2\n"}}, "ustar", "gzip");
        const QByteArray inner = packed({{"sales_20260101.csv", "n\n1\n"}, {"x.tar.gz", innermost}}, "7zip");
        const Plan plan = planFor({write("in.zip", packed({{"a.7z", inner}}))});
        QCOMPARE(plan.tables.size(), 1);
        saveRecipe(plan, path("r.toml"));
        const TableReport report = run(readRecipe(path("r.toml")).tables.front());
        VERIFY_LANDS(report);
        QCOMPARE(sql("SELECT n, _source_file FROM bronze.sales ORDER BY n"),
                 "1|in.zip:a.7z/sales_20260101.csv/2|in.zip:a.7z/x.tar.gz/sales_20260102.csv");
        QVERIFY(verifyLoad(*m_ledger, report.loads.back().loadId).agrees());
    }

    void aMemberOfAnInnerArchiveFindsItsCompanion()
    {
        const QString zip = write("in.zip", packed({{"a.zip", packed({{"t.csv", "n\n1\n"}, {"T.CPG", "1252"}})}}));
        const Content content = contentOf({.path = zip, .member = "a.zip/t.csv"});
        QCOMPARE(content.companion("cpg").value().bytes(0)->take(9), "1252");
    }

    void layersAreLimited()
    {
        QByteArray zip = packed({{"a.csv", "n\n1\n"}});
        for (int layer = 1; layer < 4; ++layer)
            zip = packed({{"in.zip", zip}});
        QCOMPARE(tablesOf("four.zip", zip), "a=1");
        VERIFY_CONTAINS(tablesOf("five.zip", packed({{"in.zip", zip}})), "over 4 deep");
    }

    void expansionIsAddedUpThroughAllLayers()
    {
        // The member only says that it is large, in its header and in the directory.
        QByteArray inner = packed({{"a.csv", "n\n1\n"}});
        qToLittleEndian<quint32>(400 << 20, inner.data() + 22);
        qToLittleEndian<quint32>(400 << 20, inner.data() + inner.indexOf("PK\x01\x02") + 24);
        VERIFY_CONTAINS(tablesOf("in.zip", packed({{"1.zip", inner}, {"2.zip", inner}, {"3.zip", inner}})),
                        "in.zip expands to over 1 GB");
    }

    void damageNeverPassesForData_data()
    {
        const Members members{{"a.csv", "n,word\n" + QByteArray("1,tea\n2,milk\n").repeated(50)}};
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("hasChecksums");
        QTest::newRow("a.7z") << packed(members, "7zip") << true;
        QTest::newRow("a.zip") << testFile("deflate64.zip") << true;
        QTest::newRow("a.tar") << packed({{"b.zip", packed(members)}}, "ustar", "gzip") << true;
        for (const char *name : {"items-1.feather", "items-2.feather", "items.arrows"})
            QTest::newRow(name) << testFile(name) << false;
    }
    void damageNeverPassesForData()
    {
        QFETCH(QByteArray, content);
        QFETCH(bool, hasChecksums);
        if (!hasChecksums && !hasArrow())
            QSKIP("This build has no Apache Arrow.");
        const QString name = QTest::currentDataTag();
        const QString sound = tablesOf(name, content);
        QVERIFY2(!sound.contains("failed"), qPrintable(sound));
        QRandomGenerator random(7);
        for (quint32 round = 0; round < sequenceCount(hasChecksums ? 30 : 2); ++round) {
            const QString folder = QString::number(round) + u'/';
            const qsizetype place = random.bounded(8, content.size());
            VERIFY_CONTAINS(tablesOf("cut" + folder + name, content.left(place)), "failed");
            QByteArray flipped = content;
            flipped[place] = static_cast<char>(flipped[place] ^ 1 << random.bounded(8));
            const QString tables = tablesOf("flipped" + folder + name, flipped);
            // No checksum covers a zip member's name.
            for (const QString &table : hasChecksums && !tables.contains("failed") ? tables.split(u' ') : QStringList())
                QVERIFY2(sound.contains(table.section(u'=', -1)), qPrintable(tables));
        }
    }
};

INGOT_TEST(PackedTest)

} // namespace ingot::test

#include "packed_test.moc"
