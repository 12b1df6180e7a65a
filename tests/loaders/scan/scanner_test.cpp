#include "loaders/base/utf8.h"
#include "loaders/scan/record_findings.h"
#include "loaders/scan/shape_memo.h"
#include "support/files.h"

#include <QByteArrayList>
#include <QRandomGenerator>

namespace ingot::test {

class ScannerTest : public QObject, Files
{
    Q_OBJECT

    static QByteArray someValue(QRandomGenerator &random)
    {
        const QByteArrayList shapes{"#",
                                    "##",
                                    "-##.##",
                                    "0##",
                                    "20##-0#-##",
                                    "##/##/20##",
                                    "#,###",
                                    "##:##",
                                    "#e##",
                                    "NULL",
                                    "",
                                    "ab#",
                                    "\"a\n#,b\"",
                                    "\"x\"\"#\"",
                                    " ## ",
                                    "##%",
                                    "19##0#1#",
                                    "################",
                                    "\"#",
                                    "####-##-##",
                                    "20#0-02-2#",
                                    "Oslo",
                                    "202#-0#-## ##:##:##",
                                    "202#-1#-1#T2#:##:##",
                                    "true",
                                    "n/a",
                                    "north #",
                                    "Jan #, 20## 1:0# PM",
                                    "Jan 1#, 2020",
                                    "EUR #-",
                                    "plain words",
                                    "false ",
                                    "USD (#)"};
        QByteArray value = shapes[random.bounded(shapes.size())];
        std::ranges::for_each(
            value, [&](char &byte) { byte = byte == '#' ? static_cast<char>('0' + random.bounded(10)) : byte; });
        return value;
    }

    static QString describe(const Position &position)
    {
        return QString("%1:%2:%3").arg(position.byteOffset).arg(position.line).arg(position.row);
    }

    /// All that a scan concludes.
    static QStringList describe(const Scan &scan)
    {
        QStringList parts{QString::number(scan.records), QString::number(scan.blankRows)};
        for (const ColumnProfile &column : scan.columns) {
            for (const ClassTally &tally : column.tallies)
                parts << toQString(tally.example) << QString::number(tally.count) << describe(tally.position);
        }
        for (const auto &[flaw, tally] : scan.flaws)
            parts << describeFlaw(flaw) << QString::number(tally.count) << describe(tally.first);
        for (const Position &position : scan.afterGaps)
            parts << describe(position);
        scan.forRecords(1 + scan.records * 2 / 3, 1, [&](const Record &record) { parts << describe(record.position); });
        return parts;
    }

private slots:
    void piecesGiveWhatOnePassGives()
    {
        for (quint32 seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            const QByteArray ending = seed % 2 == 0 ? "\n" : "\r\n";
            QByteArray content = "a,b,c" + ending;
            for (int row = random.bounded(1, 120); row > 0; --row) {
                const int fields = random.bounded(12) == 0 ? random.bounded(5) : 3;
                for (int field = 0; field < fields; ++field)
                    content += (field > 0 ? "," : "") + someValue(random);
                content += ending;
            }
            const auto scanIn = [&, file = SourceFile{write("in.csv", content)}](int pieces) {
                const ForcedConnections forcedCount(pieces);
                Job job;
                return describe(*scanSource(file, {.delimiter = ',', .skipLines = 0, .headerRows = 1}, job));
            };
            QCOMPARE(scanIn(random.bounded(2, 16)), scanIn(1));
        }
    }

    void piecesOfASpoolGiveWhatOnePassGives()
    {
        for (quint32 seed = 0; seed < 50; ++seed) {
            QRandomGenerator random(seed);
            QByteArray content = "{\"a\":1}\n";
            for (int row = random.bounded(1, 120); row > 0; --row)
                content += random.bounded(9) == 0 ? "\n" : "{\"a\":1,\"b\":\"" + someValue(random) + "\"}\n";
            const auto scanIn = [&, file = SourceFile{write("in.jsonl", content)}](int pieces) {
                const ForcedConnections forcedCount(pieces);
                Job job;
                return describe(*scanSource(file, {}, job));
            };
            QCOMPARE(scanIn(random.bounded(2, 16)), scanIn(1));
        }
    }

    void rememberedShapesAreTalliedAsEachValueWouldBe()
    {
        QRandomGenerator random(1);
        ColumnProfile remembering;
        ColumnProfile forgetting;
        ShapeMemo memo;
        for (int count = 0; count < 200'000; ++count) {
            const QByteArray text = someValue(random);
            const std::string before(random.bounded(24U), '7');
            const std::string record = before + text.toStdString() + std::string(random.bounded(24U), ',');
            const Field field{std::string_view(record).substr(before.size(), static_cast<size_t>(text.size())),
                              static_cast<Field::Kind>(random.bounded(8))};
            memo.add(remembering, field, {}, count % 8 == 0 ? before : std::string_view(record));
            forgetting.add(field, {});
        }
        QVERIFY(remembering.tallies.size() > 15);
        const auto figures = [](const ClassTally &tally) { return std::pair(tally.count, tally.longest); };
        QVERIFY(std::ranges::equal(remembering.tallies, forgetting.tallies, {}, figures, figures));
    }
};

INGOT_TEST(ScannerTest)

} // namespace ingot::test

#include "scanner_test.moc"
