#include "loaders/base/files.h"
#include "loaders/export/row_export.h"
#include "loaders/formats/recognition.h"
#include "loaders/sources/archive.h"
#include "support/database_test_base.h"

namespace ingot::test {

class RowExportTest : public DatabaseTestBase
{
    Q_OBJECT

    /// What the file has for the value's cell, from its type on.
    QString cellOf(const QString &value)
    {
        saveResult(*m_connection, "SELECT " + value + " AS v", path("out.xlsx"));
        const Content content = contentOf({path("out.xlsx")});
        const QString sheet =
            QString::fromStdString(content.archive->streamOf("xl/worksheets/sheet1.xml")->take(1 << 20));
        return sheet.section("<c r=\"A2\"", 1).section("</c>", 0, 0);
    }

private slots:
    void aValueKeepsItsMeaning_data()
    {
        QTest::addColumn<QString>("cell");
        for (const auto &[value, cell] : {std::pair("-12.50", "<v>-12.5</v>"),
                                          {"123456789012345", "<v>123456789012345</v>"},
                                          {"1234567890123456", "<t>1234567890123456</t>"},
                                          {"'NaN'::float8", "<t>NaN</t>"},
                                          {"'-Infinity'::float8", "<t>-Infinity</t>"},
                                          {"1e-320::float8", "<t>1e-320</t>"},
                                          {"'007'", "<t>007</t>"},
                                          {"'=1+1'", "<t>=1+1</t>"},
                                          {"''", "t=\"str\"><f>\"\"</f>"},
                                          {"true", "t=\"b\"><v>1</v>"},
                                          {"date '2026-04-07'", "<v>46119</v>"},
                                          {"timestamp '2026-04-07 18:00'", "<v>46119.75</v>"},
                                          {"date '1899-01-01'", "<t>1899-01-01</t>"},
                                          {"timestamp '2026-04-07 18:00:00.000001'", ":00.000001</t>"},
                                          {"timestamptz '2026-04-07 18:00Z'", "<t>2026-04-07 18:00:00+00</t>"},
                                          {"'_x0041_'", "<t>_x005F_x0041_</t>"},
                                          {"chr(1)", "<t>_x0001_</t>"},
                                          {"'<r>a</r>'", "<t>&lt;r&gt;a&lt;/r&gt;</t>"}})
            QTest::newRow(value) << cell;
    }

    void aValueKeepsItsMeaning()
    {
        QFETCH(QString, cell);
        VERIFY_CONTAINS(cellOf(QTest::currentDataTag()), cell);
    }

    void nullIsNoCell() { QCOMPARE(cellOf("NULL"), ""); }

    void theWorkbookReadsBack()
    {
        QCOMPARE(saveResult(*m_connection,
                            "SELECT n, 'é' || n AS name, date '2026-04-06' + n AS day FROM generate_series(1, 2) n",
                            path("out.xlsx")),
                 2);
        QCOMPARE(valuesOf(inspectFile(path("out.xlsx"))), "1|é1|2026-04-07/2|é2|2026-04-08");
    }

    void whatDoesNotFitIsRefusedAndTheOldFileStays_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("SELECT repeat('x', 32768) AS essay") << "In row 1, essay is too long";
        QTest::newRow("SELECT NULL FROM generate_series(1, 1048576)") << "A sheet holds only";
    }

    void whatDoesNotFitIsRefusedAndTheOldFileStays()
    {
        QFETCH(QString, reason);
        const QString file = write("out.xlsx", "old");
        VERIFY_CONTAINS(failureOf([&] { saveResult(*m_connection, QTest::currentDataTag(), file); }), reason);
        QCOMPARE(readWholeFile(file), "old");
    }
};

INGOT_TEST(RowExportTest)

} // namespace ingot::test

#include "row_export_test.moc"
