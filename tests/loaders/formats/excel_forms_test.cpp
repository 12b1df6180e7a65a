#include "support/packing.h"
#include "support/workbook_cells.h"

namespace ingot::test {

/// Excel's binary workbook, and its XML of 2003.
class ExcelFormsTest : public QObject, Files
{
    Q_OBJECT

    QString file(const QByteArray &content) { return write(QStringLiteral("in%1.xls").arg(++m_files), content); }

    template<typename... Numbers>
    static QByteArray bytesOf(Numbers... numbers)
    {
        return (QByteArray(reinterpret_cast<const char *>(&numbers), sizeof numbers) + ...);
    }

    static QByteArray wide(const QString &text)
    {
        return bytesOf(static_cast<int>(text.size())) +
               QByteArray(reinterpret_cast<const char *>(text.utf16()), text.size() * 2);
    }

    static QByteArray record(int kind, const QByteArray &data = {})
    {
        QByteArray head;
        for (qsizetype number : {qsizetype{kind}, data.size()}) {
            for (; number >= 0x80; number >>= 7)
                head += static_cast<char>(number | 0x80);
            head += static_cast<char>(number);
        }
        return head + data;
    }

    static QByteArray row(int number) { return record(0, bytesOf(number, 0, 0, 0)); }

    /// With the styles of xlsxOf(), and a chart and an empty sheet before the one given, which is the last part.
    static Members xlsbPartsOf(const QByteArray &cells, bool uses1904 = false)
    {
        const auto style = [](quint16 format) { return record(47, bytesOf(quint16{0}, format)); };
        const auto sheet = [](const char *id, const char *name) {
            return record(156, bytesOf(0, 1) + wide(id) + wide(name));
        };
        return {{"xl/_rels/workbook.bin.rels",
                 "<r><Relationship Id='c' Type='x/chartsheet' Target='c.bin'/><Relationship Id='e' Type='x/worksheet' "
                 "Target='e.bin'/><Relationship Id='s' Type='x/worksheet' Target='s.bin'/></r>"},
                {"xl/workbook.bin", record(153, bytesOf(uses1904 ? 1 : 0)) + sheet("c", "Chart") + sheet("e", "Empty") +
                                        sheet("s", "S") + record(132)},
                {"xl/styles.bin", record(44, bytesOf(quint16{164}) + wide("00000")) + style(14) + record(617) +
                                      style(0) + style(14) + style(164) + record(618) + record(279)},
                {"xl/sharedStrings.bin",
                 record(19, '\0' + wide("a")) + record(19, '\1' + wide("é😀") + bytesOf(0)) + record(160)},
                {"xl/e.bin", row(0) + record(1, bytesOf(0, 0)) + record(130)},
                {"xl/s.bin", cells + record(130)}};
    }

    static QByteArray xmlOf(const QByteArray &table, const QByteArray &options = {})
    {
        return "<?xml version='1.0'?>\n<Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'>" + options +
               "<Styles><Style ss:ID='s0'/><Style ss:ID='s1'><NumberFormat ss:Format='Short Date'/></Style>"
               "<Style ss:ID='s2'><NumberFormat ss:Format='00000'/></Style><Style ss:ID='child' ss:Parent='s2'/>"
               "<Style ss:ID='plain' ss:Parent='s2'><NumberFormat/></Style><Style ss:ID='hours'><NumberFormat "
               "ss:Format='[h]:mm'/></Style></Styles><Worksheet ss:Name='Empty'/><Worksheet ss:Name='S'><Table>" +
               table + "</Table><PageBreaks><Row><Cell><Data>7</Data></Cell></Row></PageBreaks></Worksheet></Workbook>";
    }

    static QByteArray cell(const QByteArray &type, const QByteArray &value, const QByteArray &attributes = {})
    {
        return "<Cell " + attributes + "><Data ss:Type='" + type + "'>" + value + "</Data></Cell>";
    }

    struct Forms {
        QByteArray xlsx;
        QByteArray xlsb;
        QByteArray xml;
    };

    static void addRandomCell(Forms &forms, int column, QRandomGenerator &random)
    {
        const int kind = random.bounded(5);
        const int style = kind < 3 ? kind : 0;
        const double number = kind == 0   ? (random.generateDouble() - 0.5) * std::pow(10, random.bounded(-12, 20))
                              : kind == 1 ? random.bounded(61, 60'000) + random.bounded(4) / 4.0
                                          : random.bounded(2000);
        const QByteArray digits = QByteArray::number(number, 'g', 17);
        const QByteArray text = " é😀" + QByteArray(random.bounded(200), 'x');
        const QByteArray truth = QByteArray::number(random.bounded(2));
        const QByteArray place = bytesOf(column, style);
        const QByteArray index =
            "ss:Index='" + QByteArray::number(column + 1) + "' ss:StyleID='s" + QByteArray::number(style) + "'";
        const QDateTime moment =
            QDate(1899, 12, 30).startOfDay(Qt::UTC).addSecs(kind == 1 ? std::llround(number * 86'400) : 0);
        forms.xlsx += "<c r='" + QByteArray(1, static_cast<char>('A' + column)) + "' s='" + QByteArray::number(style) +
                      (kind < 3    ? "'><v>" + digits
                       : kind == 3 ? "' t='str'><v>" + text
                                   : "' t='b'><v>" + truth) +
                      "</v></c>";
        forms.xlsb += kind < 3    ? record(5, place + bytesOf(number))
                      : kind == 3 ? record(6, place + wide(text))
                                  : record(4, place + bytesOf(truth == "1"));
        forms.xml += kind == 1   ? cell("DateTime", moment.toString("yyyy-MM-ddTHH:mm:ss.zzz").toUtf8(), index)
                     : kind < 3  ? cell("Number", digits, index)
                     : kind == 3 ? cell("String", text, index)
                                 : cell("Boolean", truth, index);
    }

    /// The rows of one sheet in each form.
    static Forms randomRows(QRandomGenerator &random, int rows)
    {
        Forms forms;
        for (int number = 0; number < rows; number += random.bounded(1, 3)) {
            forms.xlsx += "<row r='" + QByteArray::number(number + 1) + "'>";
            forms.xlsb += row(number);
            forms.xml += "<Row ss:Index='" + QByteArray::number(number + 1) + "'>";
            for (int column = 0; column < 9; column += random.bounded(1, 3))
                addRandomCell(forms, column, random);
            forms.xlsx += "</row>";
            forms.xml += "</Row>";
        }
        return forms;
    }

    int m_files = 0;

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cells");
        const auto add = [](const char *name, const QByteArray &content, const char *cells) {
            QTest::newRow(name) << content << "[S]" + QString(cells);
        };
        const auto addXlsb = [&](const char *name, const QByteArray &records, const char *cells) {
            add(name, packed(xlsbPartsOf(row(0) + records)), cells);
        };
        addXlsb("packed numbers",
                record(2, bytesOf(0, 0, -7 * 4 + 2)) + record(2, bytesOf(1, 0, 125 * 4 + 3)) +
                    record(2, bytesOf(2, 0, 0x3FF80000)),
                "#-7|#1.25|#1.5");
        addXlsb("texts", record(7, bytesOf(0, 0, 1)) + record(62, bytesOf(2, 0, '\1') + wide("rich") + bytesOf(0)),
                "é😀||rich");
        addXlsb("results",
                record(8, bytesOf(0, 0) + wide("t") + "formula") + record(9, bytesOf(1, 1, 46119.0, 0)) +
                    record(10, bytesOf(2, 0, true, 0)) + record(11, bytesOf(3, 0, '\x07', 0)) +
                    record(3, bytesOf(4, 0, '\x2A')),
                "t|2026-04-07|TRUE|#DIV/0!|#N/A");
        addXlsb("cells without a column",
                record(16, bytesOf(0, 1.0)) + record(12, bytesOf(0)) + record(18, bytesOf(0, 0)) + row(1) +
                    record(1, bytesOf(1, 0)) + record(17, bytesOf(0) + wide("b")),
                "#1||a/||b");
        addXlsb("flags beside a style", record(5, bytesOf(0, 0x1000002, 12.0)), "00012");
        add("xlsb of 1904", packed(xlsbPartsOf(row(0) + record(5, bytesOf(0, 1, 1.0)), true)), "1904-01-02");

        const auto addXml = [&](const char *name, const QByteArray &written, const char *cells) {
            add(name, xmlOf("<Row>" + written + "</Row>"), cells);
        };
        const QByteArray one = cell("Number", "1");
        addXml("merged",
               cell("String", "a", "ss:MergeAcross='2' ss:MergeDown='1'") + one + "</Row><Row>" +
                   cell("String", "b", "ss:Index='4'"),
               "a|||#1/|||b");
        addXml("control characters", cell("String", "a&#7;\f&#x1B;&#10;&#233;"), "a\a\f\x1B\né");
        addXml("spanned rows", one + "</Row><Row ss:Span='2'/><Row>" + one, "#1////#1");
        addXml("rich text and a comment",
               "<Cell><ss:Data ss:Type='String'><B>a</B> b&#10;<Font>c</Font></ss:Data><Comment><ss:Data>no</ss:Data>"
               "</Comment></Cell><Cell><Comment><Data>no</Data></Comment></Cell>" +
                   cell("Error", "#N/A"),
               "a b\nc||#N/A");
        addXml("inherited formats",
               cell("Number", "1", "ss:StyleID='child'") + cell("Number", "1", "ss:StyleID='plain'"), "00001|#1");
        addXml("moments",
               cell("DateTime", "1900-01-01T06:00:00.000", "ss:StyleID='hours'") +
                   cell("DateTime", "1899-12-31T08:30:00.000") + cell("DateTime", "2026-04-07") +
                   cell("DateTime", "1850-01-02T00:00:00", "ss:StyleID='s1'") + cell("DateTime", "soon"),
               "30:00:00|08:30:00|2026-04-07|1850-01-02|soon");
        add("formats of columns and rows",
            xmlOf("<Column ss:Index='2' ss:Span='1' ss:StyleID='s2'/><Row>" + one.repeated(4) +
                  "</Row><Row ss:StyleID='s1'>" + one + "</Row>"),
            "#1|00001|00001|#1/1900-01-01");
        add("XML of 1904",
            xmlOf("<Row ss:StyleID='s1'>" + one + cell("DateTime", "2026-04-07T00:00:00.000") + "</Row>",
                  "<ExcelWorkbook><Date1904/></ExcelWorkbook>"),
            "1904-01-02|2026-04-07");
        add("declared encoding after a blank line",
            '\n' + xmlOf("<Row>" + cell("String", "\xB3") + "</Row>").replace("?>", " encoding='ISO-8859-2'?>"), "ł");
    }

    void reads()
    {
        QFETCH(QByteArray, content);
        QTEST(cellsOf(file(content)), "cells");
    }

    void tells_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("told");
        const QByteArray one = cell("Number", "1");
        const QByteArray number = record(5, bytesOf(0, 0, 1.0));
        QTest::newRow("xlsb merged") << packed(xlsbPartsOf(row(0) + number + record(176))) << "1 merged range";
        QTest::newRow("xlsb missing text")
            << packed(xlsbPartsOf(row(0) + record(7, bytesOf(0, 0, 2)))) << "text that is missing";
        QTest::newRow("xlsb rows backwards")
            << packed(xlsbPartsOf(row(3) + number + row(1) + number)) << "out of place";
        QTest::newRow("XML merged") << xmlOf("<Row>" + cell("Number", "1", "ss:MergeDown='1'") + "</Row>")
                                    << "1 merged range";
        QTest::newRow("XML without a result")
            << xmlOf("<Row>" + one + "<Cell ss:Formula='=1'/></Row>") << "without their results";
        QTest::newRow("XML two values") << xmlOf("<Row>" + one + cell("Number", "2", "ss:Index='1'") + "</Row>")
                                        << "out of place";
        QTest::newRow("XML index of letters") << xmlOf("<Row ss:Index='x'>" + one + "</Row>") << "out of place";
    }

    void tells()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, told);
        VERIFY_CONTAINS(textOf(inspectFile(file(content)).messagesOf(0)), told);
    }

    void eachFormLandsAsXlsxDoes()
    {
        for (quint32 seed = 0; seed < sequenceCount(20); ++seed) {
            QRandomGenerator random(seed);
            const Forms rows = randomRows(random, seed == 0 ? 2500 : 20);
            const QString xlsx = file(xlsxOf({{"S", rows.xlsx}}));
            VERIFY_CONTAINS(cellsOf(xlsx), "[S]");
            for (const QString &other : {file(packed(xlsbPartsOf(rows.xlsb))), file(xmlOf(rows.xml))}) {
                QCOMPARE(cellsOf(other), cellsOf(xlsx));
                QCOMPARE(valuesOf(inspectFile(other)), valuesOf(inspectFile(xlsx)));
            }
        }
    }

    void aDamagedWorkbookIsRefusedOrRead()
    {
        QRandomGenerator random(5);
        const Forms rows = randomRows(random, 8);
        for (quint32 round = 0; round < sequenceCount(80); ++round) {
            const auto cut = [&](const QByteArray &bytes) { return bytes.left(random.bounded(bytes.size() - 1)); };
            const size_t part = std::array<size_t, 4>{1, 2, 3, 5}.at(round % 4);
            Members cutParts = xlsbPartsOf(rows.xlsb);
            Members changedParts = cutParts;
            cutParts[part].second = cut(cutParts[part].second);
            changedParts[part].second = withChangedBytes(changedParts[part].second, random);
            for (const QByteArray &content : {packed(cutParts), cut(xmlOf(rows.xml))})
                QVERIFY(cellsOf(file(content)).startsWith(u'!'));
            for (const QByteArray &content : {packed(changedParts), withChangedBytes(xmlOf(rows.xml), random)}) {
                const Inspection found = inspectFile(file(content));
                QVERIFY(found.mapping || textOf(found.messagesOf(0)).contains(QStringLiteral("in%1.xls").arg(m_files)));
            }
        }
    }
};

INGOT_TEST(ExcelFormsTest)

} // namespace ingot::test

#include "excel_forms_test.moc"
