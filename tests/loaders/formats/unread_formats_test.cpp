#include "support/files.h"
#include "support/packing.h"

namespace ingot::test {

class UnreadFormatsTest : public QObject, Files
{
    Q_OBJECT

private slots:
    void isRefusedByNameWithAWayOut_data()
    {
        using namespace std::string_literals;
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("wayOut");
        const auto add = [](const char *format, const std::string &start, const char *wayOut) {
            QTest::newRow(format) << QByteArray::fromStdString(start) + "\na,b\n1,2\n" << wayOut;
        };
        add("Excel 2, 3 or 4", "\x09\x04\x06\0\0\0\x10\0"s, "save it as xlsx");
        add("Lotus 1-2-3", "\0\0\x02\0\x06\x04"s, "save it as xlsx");
        add("MHTML", "From: <Saved by Blink>", "save it as xlsx");
        add("Flat ODF", "<?xml version='1.0'?>\n<office:document a='b'>", "save it as xlsx");
        add("PGP", "-----BEGIN PGP MESSAGE-----", "decrypt");
        add("SQL Server backup", "TAPE\0\0\x03\0"s, "Restore");
        add("DuckDB", "12345678DUCK@\0\0\0\0\0\0\0"s, "CSV");
        add("RData", "RDX3\nX\n", "CSV");
        add("MATLAB", "MATLAB 5.0 MAT-file", "CSV");
        add("HDF5", "\x89HDF\r\n\x1A\n", "CSV");
        add("ORC", "ORC\x11\0\0"s, "CSV");
        add("PDF", "%PDF-1.7", "CSV");
        add("RAR", "Rar!\x1A\x07\x01", "Take the files out");
        QTest::newRow("RDS") << packed({{"a", QByteArray("X\n\0\0\0\x03", 6)}}, "raw", "gzip") << "CSV";
        QTest::newRow("Word") << packed({{"[Content_Types].xml", "<a/>"}, {"word/document.xml", "<a/>"}}) << "CSV";
    }

    void isRefusedByNameWithAWayOut()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, wayOut);
        const Inspection found = inspect(content);
        QVERIFY(found.hasErrors());
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), QString("in the format %1,").arg(QTest::currentDataTag()));
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), wayOut);
    }

    void aHeaderThatStartsLikeAFormatIsAHeader()
    {
        for (const QByteArray header : {"ORC", "ORCID", "TAPE", "CDF", "Hyper", "MATLAB 5.0", "RDX3"})
            QCOMPARE(valuesOf(inspect(header + ",n\na,1\n")), "a|1");
    }
};

INGOT_TEST(UnreadFormatsTest)

} // namespace ingot::test

#include "unread_formats_test.moc"
