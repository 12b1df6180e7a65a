#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "support/packing.h"
#include "support/workbook_cells.h"

#include <QRandomGenerator>

namespace ingot::test {

/// Workbooks as programs other than Excel write them.
class WorkbookTest : public QObject, Files
{
    Q_OBJECT

    /// Only an ods file needs its name to be recognised.
    Inspection read(const QByteArray &content) { return inspectFile(write("in.ods", content)); }

    /// A table of one record, whose second cell is the one given.
    static Members partsWith(const QByteArray &cell, const QByteArray &strings = {})
    {
        return xlsxPartsOf({{"S", sheetRow(1, "id,it") + "<row><c><v>1</v></c>" + cell + "</row>"}}, strings);
    }

    /// Replaces text in the names and the contents of parts.
    static QByteArray changed(const Members &given, const Members &inContents, const Members &inNames = {})
    {
        Members parts = given;
        for (auto &part : parts) {
            for (const auto &[before, after] : inContents)
                part.second.replace(before, after);
            for (const auto &[before, after] : inNames)
                part.first.replace(before, after);
        }
        return packed(parts);
    }

    static QByteArray odsTable(const QByteArray &name, const QByteArrayList &cells)
    {
        QByteArray table = "<table name='" + name + "'><table-row><table-cell><p>id</p></table-cell>" +
                           "<table-cell><p>it</p></table-cell></table-row>";
        for (const QByteArray &cell : cells)
            table += "<table-row><table-cell value-type='float' value='1'/><table-cell " + cell +
                     "</table-cell></table-row>";
        return table + "</table>";
    }

    static QByteArray odsOf(const QByteArray &tables)
    {
        return packed(
            {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}, {"content.xml", "<d>" + tables + "</d>"}});
    }

    template<typename... Numbers>
    static QByteArray bytesOf(Numbers... numbers)
    {
        return (QByteArray(reinterpret_cast<const char *>(&numbers), sizeof numbers) + ...);
    }

    static QByteArray record(quint16 kind, const QByteArray &data = {})
    {
        return bytesOf(kind, static_cast<quint16>(data.size())) + data;
    }

    /// A stream of one sheet, with one column `it` that holds the text.
    static QByteArray biffOf(std::u16string_view text, quint16 version = 0x600, int misplacedBy = 0)
    {
        const auto label = [](quint16 row, std::u16string_view units) {
            return record(0x204, bytesOf(row, quint32{0}, static_cast<quint16>(units.size()), quint8{1}) +
                                     QByteArray(reinterpret_cast<const char *>(units.data()), std::ssize(units) * 2));
        };
        const QByteArray begin = record(0x809, bytesOf(version, quint16{0}));
        const QByteArray sheet = record(0x85, bytesOf(25 + misplacedBy, quint16{0}, quint16{1}, 'S'));
        return (begin + sheet + record(0x0A) + begin + label(0, u"it") + label(1, text) + record(0x0A))
            .leftJustified(4096, '\0');
    }

    /// A compound file whose directory lists an embedded workbook before its own.
    static QByteArray xlsOf(const QByteArray &own, const QByteArray &embedded = biffOf(u"embedded"))
    {
        const auto entry = [](const QString &name, quint8 kind, int sibling, int child, int sector) {
            return QByteArray(reinterpret_cast<const char *>(name.utf16()), name.size() * 2).leftJustified(66, '\0') +
                   bytesOf(kind, quint8{0}, -1, sibling, child) + QByteArray(36, '\0') + bytesOf(sector, 4096, 0);
        };
        const QByteArray header =
            QByteArray("\xD0\xCF\x11\xE0").leftJustified(48, '\0') + bytesOf(1, 0, 4096, -2, 0, -2, 0, 0);
        QByteArray table;
        for (int sector = 0; sector < 18; ++sector)
            table += bytesOf(sector < 2 || sector % 8 == 1 ? -2 : sector + 1);
        return header.leftJustified(512, '\xFF') + table.leftJustified(512, '\xFF') +
               entry("Root Entry", 5, -1, 1, -2) + entry("MBD0001", 1, 3, 2, 0) + entry("Workbook", 2, -1, -1, 2) +
               entry("Workbook", 2, -1, -1, 10) + embedded + own;
    }

private slots:
    void aFormatGivesANumberItsMeaning_data()
    {
        QTest::addColumn<double>("number");
        QTest::addColumn<QString>("text");
        const auto add = [](const char *code, double number, const char *text) {
            QTest::newRow(code) << number << text;
        };
        for (const char *code : {"#,##0.00 USD", "CHF #,##0.00", "0.0 kWh", "0 mm", "0.0 m/s", "Rs.0", "Standard",
                                 "General m", "Estándar", "Yes;No", "0.00E+00", "# ?/?", "[]0", "[Red]0 \"days\""})
            add(code, 1250.5, "1250.5");
        for (const char *code :
             {"dd.mm.yyyy", "[$-409]mmm\\-yy;@", "[=0]\"\";d/m/yy", "ggge年m月d日", "aaaa", "yyyy-mm-dd 00:00"})
            add(code, 46119, "2026-04-07");
        add("yyyy-mm-ddThh:mm:ss.000Z", 46119.5, "2026-04-07 12:00:00");
        add("yyyy-mm-dd", -18260, "1850-01-01");
        add("yyyy-mm-dd hh:mm", -1.25, "1899-12-28 18:00:00");
        add("d/m/yyyy", 59, "1900-02-28");
        add("mm:ss.0", 0.001, "00:01:26.4");
        add("h:mm", 1.25, "30:00:00");
        add("hh:mm", -0.0625, "-01:30:00");
        add("h:mm AM/PM", 46119.5, "2026-04-07 12:00:00");
        add("[s].00", 2, "48:00:00");
    }

    void aFormatGivesANumberItsMeaning()
    {
        QFETCH(double, number);
        std::string text;
        CellFormat(164, QTest::currentDataTag()).render(number, DateSystem::From1900, text);
        QTEST(QString::fromStdString(text), "text");
    }

    void aDoubleLandsAsItsShortestDigitsHoweverManyWereWritten()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 2000; ++round) {
            const double number = (random.generateDouble() - 0.5) * std::pow(10, random.bounded(-12, 12));
            const std::string written = QByteArray::number(number, 'e', random.bounded(16, 30)).toStdString();
            std::string text;
            const std::string landed(CellFormat().renderWritten(written, DateSystem::From1900, text).text);
            QCOMPARE(QString::fromStdString(landed), QString::fromStdString(shortestText(number)));
        }
    }

    void aShortNumberLandsAsItsShortestDigits()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 20'000; ++round) {
            const double size = (random.generateDouble() - 0.5) * std::pow(10, random.bounded(-5, 14));
            const QByteArray written = QByteArray::number(size, 'f', random.bounded(7));
            const double number = written.toDouble();
            if (number == 0 || written.size() > 16)
                continue;
            const QByteArray expected = QByteArray::number(number, 'f', QLocale::FloatingPointShortest);
            QCOMPARE(QByteArray::fromStdString(shortestText(number)), expected);
            std::string text;
            QCOMPARE(toQString(CellFormat().renderWritten(written.constData(), DateSystem::From1900, text).text),
                     expected);
        }
    }

    void reads_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("values");
        const auto add = [](const char *name, const QByteArray &content, const char *values) {
            QTest::newRow(name) << content << values;
        };
        const auto addCell = [&](const char *name, const QByteArray &cell, const char *values) {
            add(name, packed(partsWith(cell)), values);
        };
        const QByteArray shared = "<c t='s'><v>0</v></c>";
        const QByteArray day = "<c s='1'><v>46119</v></c>";
        add("escaped pair", packed(partsWith(shared, "<si><t>_xD83D__xDE00_ _x005F_x000D_</t></si>")), "1|😀 _x000D_");
        add("half a pair", packed(partsWith(shared, "<si><t>a_xD83D_</t></si>")), R"(!1|a\xED\xA0\xBD)");
        addCell("inline text with a value", "<c t='inlineStr'><v>paid</v><is><t>paid</t></is></c>", "1|paid");
        addCell("inline text as a value", "<c t='inlineStr'><v>paid</v></c>", "1|paid");
        addCell("Python's False", "<c t='b'><v>False</v></c>", "1|false");
        addCell("indented value", "<c s='1'><v>\n 46119\n</v></c>", "1|2026-04-07");
        addCell("more digits than a double", "<c><v>12345678901234567.89</v></c>", "1|12345678901234567.89");
        addCell("strict day", "<c t='d' s='1'><v>2026-04-07T00:00:00</v></c>", "1|2026-04-07");
        addCell("strict moment", "<c t='d'><v>2026-04-07T10:29:59.99999999999757</v></c>", "1|2026-04-07 10:30:00");
        addCell("strict duration", "<c t='d'><v>PT255H10M</v></c>", "1|255:10:00");
        add("strict calendar", changed(partsWith("<c s='1'><v>60</v></c>"), {{"date1904", "dateCompatibility"}}),
            "1|1900-02-28");
        add("strings in another case", changed(partsWith(shared, "<si><t>a</t></si>"), {}, {{"shared", "Shared"}}),
            "1|a");
        add("styles in another case", changed(partsWith(day), {}, {{"styles", "Styles"}}), "1|2026-04-07");
        Members moved = partsWith(day);
        moved.emplace_back("_rels/.rels", "<r><Relationship Type='x/officeDocument' Target='/book.xml'/></r>");
        add("parts elsewhere", changed(moved, {}, {{"xl/", ""}, {"workbook", "book"}}), "1|2026-04-07");
        add("escaped part name", changed(partsWith(day), {{"p2.xml", "a%20b.xml"}}, {{"p2.xml", "a b.xml"}}),
            "1|2026-04-07");
        add("alternative styles",
            changed(partsWith(day), {{"<xf numFmtId='0'/>",
                                      "<mc:AlternateContent><mc:Choice><xf numFmtId='0'/></mc:Choice><mc:Fallback><xf "
                                      "numFmtId='0'/></mc:Fallback></mc:AlternateContent>"}}),
            "1|2026-04-07");
        const Members asksToCalculate{{"</sheets>", "</sheets><calcPr fullCalcOnLoad='1'/>"}};
        const QByteArray zero = "<c><f>A2*2</f><v>0</v></c>";
        add("0 in place of a result", changed(partsWith(zero), asksToCalculate), "1|∅");
        add("0 among results", changed(partsWith(zero + "</row><row><c><f>1+1</f><v>2</v></c>"), asksToCalculate),
            "1|0/2|∅");
        addCell("0 as a result", zero, "1|0");

        const auto addOds = [&](const char *name, const QByteArray &cell, const char *values) {
            add(name, odsOf(odsTable("S", {cell})), values);
        };
        addOds("ods text in an attribute", "value-type='string' string-value='Ann'><p>Dear Ann</p>", "1|Ann");
        addOds("ods heading", "value-type='string'><h>Ann</h>", "1|Ann");
        addOds("ods short duration", "value-type='time' time-value='PT10H30M'>", "1|10:30:00");
        addOds("ods grouped code", "value-type='float' value='12345678'><p>012-34-5678</p>", "1|012-34-5678");
        addOds("ods number after a hash", "value-type='float' value='12'><p>#12</p>", "1|12");
        addOds("ods error", "value-type='float' value='0'><p>#DIV/0!</p>", "1|#DIV/0!");
        add("xls with a workbook inside", xlsOf(biffOf(u"own")), "it/own");
        add("xls with half a pair", xlsOf(biffOf(u"a\xD83D")), R"(it/!a\xED\xA0\xBD)");
    }

    void reads()
    {
        QFETCH(QByteArray, content);
        const bool isXls = QByteArray(QTest::currentDataTag()).startsWith("xls");
        QTEST(valuesOf(inspectFile(write("in.ods", content),
                                   [&](TablePlan &plan) { plan.read.headerRows = isXls ? 0 : 1; })),
              "values");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("two values for a cell") << packed(partsWith("<c r='A2'><v>2</v></c>")) << "out of place";
        QTest::newRow("row 0") << xlsxOf({{"S", sheetRow(0, "a,b") + sheetRow(1, "1,2")}}) << "out of place";
        QTest::newRow("sheet without a part")
            << changed(partsWith(""), {{"</sheets>", "<sheet name='T' r:id='x'/></sheets>"}}) << "a sheet is not where";
        QTest::newRow("misplaced xls sheet") << xlsOf(biffOf(u"a", 0x600, 8)) << "a sheet is not where";
        QTest::newRow("Excel 95") << xlsOf(biffOf(u"a", 0x500)) << "in the format Excel 95";
        const auto renamed = [](const QString &stream) {
            const auto field = [](const QString &name) {
                return QByteArray(reinterpret_cast<const char *>(name.utf16()), name.size() * 2)
                    .leftJustified(64, '\0');
            };
            return xlsOf(biffOf(u"a")).replace(field("Workbook"), field(stream));
        };
        QTest::newRow("Excel 5") << renamed("Book") << "in the format Excel 95";
        QTest::newRow("Word") << renamed("WordDocument") << "in the format Word";
        QTest::newRow("encrypted") << renamed("EncryptedPackage") << "encrypted with a password";
    }

    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(textOf(read(content).messagesOf(0)), cause);
    }

    void differentUnitsInAColumnAreNamed()
    {
        const auto bookWith = [](const QByteArray &first, const QByteArray &second) {
            return changed(partsWith("<c s='1'><v>5</v></c></row><row><c><v>2</v></c><c s='2'><v>6</v></c>"),
                           {{"'00000'/>", "'" + first + "'/><numFmt numFmtId='14' formatCode='" + second + "'/>"}});
        };
        VERIFY_CONTAINS(textOf(read(bookWith("[$€-407]#,##0.00", "0 \"USD\"")).messagesOf(0)), "different units");
        QVERIFY(!textOf(read(bookWith("[$€-407]#,##0.00", "_(0\\ \"€\"_)")).messagesOf(0)).contains("different units"));
        const QByteArray ods = odsOf(odsTable("S", {"value-type='currency' currency='EUR' value='1'>",
                                                    "value-type='currency' currency='USD' value='2'>"}));
        VERIFY_CONTAINS(textOf(read(ods).messagesOf(0)), "USD");
    }

    void eachSheetOfAnXlsHasItsOwnCells()
    {
        constexpr int count = 50;
        const QByteArray begin = record(0x809, bytesOf(quint16{0x600}, quint16{0}));
        QByteArray list;
        QByteArray sheets;
        QString expected;
        for (int sheet = 0; sheet < count; ++sheet) {
            const QByteArray name = QByteArray::number(sheet + 10);
            const int offset = 12 + count * 14 + static_cast<int>(sheets.size());
            list += record(0x85, bytesOf(offset, quint16{0}, quint16{2}) + name);
            const bool isFilled = sheet % 7 != 3;
            sheets += begin + (isFilled ? record(0x203, bytesOf(0, quint16{0}, sheet * 1.0)) : "") + record(0x0A);
            expected += isFilled ? '[' + name + "]#" + QByteArray::number(sheet) : "";
        }
        const QString book = write("many.xls", xlsOf((begin + list + record(0x0A) + sheets).leftJustified(4096, '\0')));
        QCOMPARE(cellsOf(book), expected);
        QCOMPARE(planFor({book}).tables.size(), 43);
    }

    void sheetsOfOneNameAreBothSources()
    {
        const Plan plan = planFor({write("in.ods", odsOf(odsTable("S", {">"}) + odsTable("S", {">"})))});
        QCOMPARE(plan.tables.size(), 2);
        QCOMPARE(plan.tables.back().sources.front().sheet, "S (2)");
    }
};

INGOT_TEST(WorkbookTest)

} // namespace ingot::test

#include "workbook_test.moc"
