#include "loaders/base/parallel.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/recognition.h"
#include "loaders/sources/archive.h"
#include "support/files.h"
#include "support/packing.h"

namespace ingot::test {

/// Inputs whose cost could outgrow their size.
class GrowthTest : public QObject, Files
{
    Q_OBJECT

    static QByteArray numbered(const char *pattern, int count)
    {
        QByteArray text;
        for (int number = 0; number < count; ++number)
            text += QByteArray(pattern).replace('#', QByteArray::number(number));
        return text;
    }

    static QByteArray workbookOf(const QString &format, int sheets, const QByteArray &word)
    {
        if (format == "ods") {
            const QByteArray table = "<table name='S#'><table-row><table-cell><p>name</p></table-cell></table-row>"
                                     "<table-row number-rows-repeated='2'><table-cell><p>" +
                                     word + " #</p></table-cell></table-row></table>";
            return packed({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                           {"content.xml", "<d>" + numbered(table, sheets) + "</d>"}});
        }
        Members parts;
        for (int sheet = 0; sheet < sheets; ++sheet) {
            const QByteArray number = QByteArray::number(sheet);
            parts.emplace_back('S' + number,
                               sheetRow(1, "name") + ("<row><c t='s'><v>" + number + "</v></c></row>").repeated(2));
        }
        const QByteArray book = xlsxOf(parts, numbered("<si><t>" + word + " #</t></si>", sheets));
        return format == "zip" ? packed({{"inner.xlsx", book}}) : book;
    }

    /// 16 MB of rows.
    static QByteArray denseStream(const char *filter)
    {
        return packed({{"a", QByteArray("1,2\n").repeated(4 << 20)}}, "raw", filter);
    }

    /// How many bytes it gave, and why it then stopped.
    static std::pair<qint64, QString> drain(const ByteSource &bytes)
    {
        qint64 given = 0;
        const QString failure =
            failureOf([&] { bytes(0)->forEachBlock([&](std::string_view block) { given += std::ssize(block); }); });
        return {given, failure};
    }

private slots:
    void eachOfManySheetsHasItsOwnValues_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"xlsx", "ods", "zip"})
            QTest::newRow(format) << format;
    }

    void eachOfManySheetsHasItsOwnValues()
    {
        QFETCH(QString, format);
        constexpr int sheets = 60;
        for (const QByteArray word : {"first", "saved again"}) {
            const Plan plan = planFor({write("book." + format, workbookOf(format, sheets, word))});
            std::vector<SourceFile> files;
            for (const TablePlan &table : plan.tables)
                std::ranges::copy(table.sources, std::back_inserter(files));
            QCOMPARE(files.size(), sheets);
            QVERIFY(contentOf(files.front()).workbook == contentOf(files.back()).workbook);
            std::ranges::reverse(files);
            std::vector<QString> values(files.size());
            forEachInParallel(files.size(), 4, [&](size_t item, size_t /*worker*/) {
                Job job;
                // Other options than the plan's make it read the sheet anew.
                const ScanPointer scan = scanSource(files[item], {.headerRows = 1}, job);
                scan->forRecords(1, 9,
                                 [&](const Record &record) { values[item] += toQString(record.field(0).text) + u'/'; });
            });
            for (size_t item = 0; item < files.size(); ++item)
                QCOMPARE(values[item], QString(word + u' ' + files[item].sheet.mid(1) + u'/').repeated(2));
        }
    }

    void aLateMemberIsReadWithoutThoseBeforeIt()
    {
        Members members;
        for (int number = 0; number < 300; ++number)
            members.emplace_back("m" + QByteArray::number(number), numbered("#,", number));
        const std::string zip = packed(members).toStdString();
        size_t lowest = 0;
        const Content content{bytesReadBy([&](qint64 offset, std::span<char> buffer) {
            lowest = std::min(lowest, static_cast<size_t>(offset));
            return zip.copy(buffer.data(), buffer.size(), std::min(static_cast<size_t>(offset), zip.size()));
        })};
        const Archive archive(content, ArchiveHandle::Kind::Zip);
        for (const auto &[name, bytes] : members)
            QCOMPARE(archive.streamOf(name)->take(9999), bytes.toStdString());
        lowest = zip.size();
        archive.streamOf("m299")->take(9999);
        QVERIFY(lowest > zip.size() / 2);
    }

    void aDamagedLateMemberIsRefused()
    {
        Members members(40, {"m", numbered("#,", 500)});
        members.back().first = "last";
        QByteArray zip = packed(members);
        zip[zip.indexOf("last") + 300] ^= 1;
        const Archive archive({memoryBytes(zip.toStdString()), "in.zip"}, ArchiveHandle::Kind::Zip);
        VERIFY_CONTAINS(failureOf([&] { archive.streamOf("last")->take(9999); }), "in.zip is damaged");
    }

    void anAliasFindsItsAnchorAmongVeryMany()
    {
        const QByteArray yaml =
            numbered("- &a# {id: #, name: customer #}\n", 150'000) +
            "- *a0\n- {<<: [*a70000, *a1], id: 1}\n- &a0 {id: 2, name: &n anew}\n- *a0\n- {id: 3, name: *n}\n";
        Job job;
        const ScanPointer scan = scanSource({write("in.yaml", yaml)}, {}, job);
        QStringList last;
        scan->forRecords(150'000, 9, [&](const Record &record) {
            last += toQString(record.field(0).text) + u'|' + toQString(record.field(1).text);
        });
        QCOMPARE(last.join(u'/'), "149999|customer 149999/0|customer 0/1|customer 70000/2|anew/2|anew/3|anew");
    }

    void mergesAndTagsReadTheSameThroughAnAlias()
    {
        const QByteArray yaml = "- &a {<<: {x: 1, <<: {x: 2, y: [3, {z: 4}]}}, &k w: !Join [a, !Ref b]}\n- *a\n"
                                "- {<<: *a, y: [], *k : null}\n";
        const QString record = R"({"#tag":"!Join","#items":["a","!Ref b"]}|1|[3,{"z":4}])";
        QCOMPARE(valuesOf(inspectFile(write("in.yaml", yaml))), record + u'/' + record + "/∅|1|[]");
        VERIFY_CONTAINS(textOf(inspectFile(write("loop.yaml", "- &a {x: *a}\n")).messagesOf(0)), "complete by then");
    }

    void xmlWithEverNewNamesIsRefused_data()
    {
        QTest::addColumn<QByteArray>("record");
        QTest::newRow("nested") << QByteArray("<row><d><k#>v</k#></d></row>");
        QTest::newRow("attributes") << QByteArray("<row><d k#='v'/></row>");
        QTest::newRow("between records") << QByteArray("<row><d>v</d></row><k#/>");
    }

    void xmlWithEverNewNamesIsRefused()
    {
        QFETCH(QByteArray, record);
        const auto read = [&](int count) {
            return inspectFile(write("in.xml", "<rows>" + numbered(record, count) + "</rows>"));
        };
        QVERIFY(read(20'000).mapping);
        VERIFY_CONTAINS(textOf(read(100'001).messagesOf(0)), "over 100,000 different names");
    }

    void whatGrowsPastTheLimitIsRefusedBeforeMuchIsGiven()
    {
        const QByteArray zstd = denseStream("zstd").repeated(80);
        const QByteArray gzipInZip = packed({{"a.csv.gz", denseStream("gzip").repeated(80)}});
        for (const SourceFile &file : {SourceFile{write("a.csv.zst", zstd)},
                                       SourceFile{.path = write("a.zip", gzipInZip), .member = "a.csv.gz"}}) {
            const auto [given, failure] = drain(contentOf(file).bytes);
            VERIFY_CONTAINS(failure, "expands to over 1 GB");
            QVERIFY(given < 64 << 20);
        }
    }

    void whatGrowsAsFastButEndsInTimeIsReadWhole()
    {
        const auto [given, failure] = drain(contentOf({write("a.csv.zst", denseStream("zstd").repeated(3))}).bytes);
        QCOMPARE(failure, "");
        QCOMPARE(given, 48 << 20);
    }
};

INGOT_TEST(GrowthTest)

} // namespace ingot::test

#include "growth_test.moc"
