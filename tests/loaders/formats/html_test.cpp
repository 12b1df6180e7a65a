#include "loaders/formats/parts/plan_builder.h"
#include "support/workbook_cells.h"

#include <QStringEncoder>

namespace ingot::test {

class HtmlTest : public QObject, Files
{
    Q_OBJECT

    QString file(const QByteArray &content, const QString &suffix = "xls")
    {
        return write(QStringLiteral("in%1.%2").arg(++m_files).arg(suffix), content);
    }

    /// From `a|b/c|d`, without the end tags that may be left out.
    static QByteArray table(QByteArray cells)
    {
        return "<table><tr><td>" + cells.replace("|", "<td>").replace("/", "<tr><td>") + "</table>";
    }

    struct RandomPage {
        QByteArray html;
        QString cells;
    };

    /// Cuts a grid into cells that span, and writes those as carelessly as a browser allows.
    static RandomPage randomPage(QRandomGenerator &random, int rows)
    {
        const auto pick = [&](const QByteArrayList &some) { return some[random.bounded(some.size())]; };
        const int columns = random.bounded(2, 7);
        std::set<std::pair<int, int>> taken;
        QByteArray html = "<table border=1>";
        CellWriter expected;
        for (int row = 0; row < rows; ++row) {
            html += pick({"<tr>", "\r\n<TR class=a>", "<!-- <tr><td>x --><tr>"});
            for (int column = 0; column < columns; ++column) {
                if (taken.contains({row, column}))
                    continue;
                int across = 1;
                while (row > 1 && column + across < columns && !taken.contains({row, column + across}) &&
                       random.bounded(6) == 0)
                    ++across;
                const int down = row > 1 && random.bounded(6) == 0 ? random.bounded(2, 4) : 1;
                for (int index = 0; index < across * down; ++index)
                    taken.emplace(row + index / across, column + index % across);
                const QByteArray value = QByteArray::number(row) + pick({"é", "€ 😀", " & ", "<", "\x01", "\x7F"}) +
                                         QByteArray("ü").repeated(random.bounded(50) == 0 ? 3000 : 0) + 'z';
                expected.cell(row, column, {value.toStdString()}, {});
                html += pick({"<td", "<TD", "<th"}) + " colspan=" + QByteArray::number(across) + " rowspan='" +
                        QByteArray::number(down) + "'>" + pick({"", " \n", "<font><b>", "<div>", "<p>&nbsp;"}) +
                        QByteArray(value).replace('&', "&amp;").replace('<', "&lt;") +
                        pick({"", "</td>", "</b></font></td>", "<br>", "</span></div>"});
            }
            html += pick({"", "</tr>"});
        }
        return {html + "</table>", "[1]" + expected.text};
    }

    int m_files = 0;

private slots:
    void aCellReadsAsItIsShown_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("value");
        const auto add = [](const char *cell, const char *value) {
            QTest::newRow(QByteArray(cell).simplified()) << QByteArray(cell) << value;
        };
        add(">\n a \t b<br> c <br><br>d<br>", "a b\nc\n\nd");
        add("><p>a</p><p>b</p><ul><li>c<li>d</ul>", "a\nb\nc\nd");
        add(">&nbsp; 1&nbsp;234&nbsp", "1\u00A0234");
        add(">&nbsp;", "");
        add(">&lt;b&gt; &amp;amp; &euro;&#x41;&#146;&#55357;&#56832;", "<b> &amp; €A’😀");
        add(">AT&T ?a=1&copy=2 &nosuch; &#; a < b", "AT&T ?a=1&copy=2 &nosuch; &#; a < b");
        add(">a<script>if (a<b) write('</td></table>')</script><style>b {}</style><!-- c -->b", "ab");
        add("><span style='DISPLAY: none'>0007</span>7", "7");
        add(">10<sup>3</sup> m<sup>2</sup>", "10^3 m2");
        add("><ruby>東<rt>とう</rt></ruby>", "東");
        add("><pre>a  b\r\n c</pre>", "a  b\n c");
        add(">a<span style='mso-spacerun:yes'>&nbsp;&nbsp; </span>b", "a   b");
        add("><![if !supportEmptyParas]>a<![endif]><a class=msocomanch>[1]</a>", "a");
        add("><![CDATA[a & b]]>", "a & b");
        add("><input value='a'><input type=hidden value=b>", "a");
        add("><input type=checkbox checked>", "TRUE");
        add("><select><option>a<option selected>b<option>c</select>", "b");
        add(">a<table><tr><td>b<td>c</table>d", "a\nb c\nd");
        add(">=\"007\"", "007");
        add(" x:str=\"'007\">007", "007");
        add(" x:str=' a '>a", " a ");
        add(" x:bool=TRUE>WAHR", "TRUE");
        add(" x:err='#VALUE!'>#WERT!", "#VALUE!");
        add(" x:num>7", "7");
        add(" x:num='1234.567'>1.234,57 €", "#1234.567");
        add(" x:num='0.125'>13%", "#0.125");
        add(" x:num=46119 class='a day'>7-Apr", "2026-04-07");
        add(" x:num=46119 class=child>7-Apr", "2026-04-07");
        add(" x:num=46119 class=elsewhere>07.04.2026", "07.04.2026");
        add(" x:num=120 style='mso-number-format:00000'>00120", "00120");
        add(" x:num=120>00120", "00120");
        add(R"( x:num=2 style='mso-number-format:"0\\ \0022days\0022"'>2 days)", "#2");
        add(R"( x:num=1.5 style='mso-number-format:"\[h\]\:mm"'>36:00)", "36:00:00");
        add(" sdval=46119 sdnum='1033;0;MM/DD/YY'>04/07/26", "2026-04-07");
    }

    void aCellReadsAsItIsShown()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QString, value);
        const QByteArray style =
            "<style><!--.b, .day\n{mso-number-format:\"Short Date\";} .child {mso-style-parent:day}--></style>";
        QCOMPARE(cellsOf(file(style + "<table><tr><td>a<td>b<tr><td" + cell + "<td>z</table>")),
                 "[1]a|b/" + value + "|z");
    }

    void reads_data()
    {
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<QString>("cells");
        const auto add = [](const char *name, const QByteArray &page, const char *cells) {
            QTest::newRow(name) << page << cells;
        };
        const QByteArray data = table("a|b/1|2");
        add("title before any tag", "Stock<br>" + data, "[1]a|b/1|2");
        add("tables of a page", "<body>" + data + "<h2>More</h2>" + table("c|d/3|4"), "[1]a|b/1|2[2]c|d/3|4");
        add("captions", QByteArray(data).insert(7, "<caption>In &amp; out</caption>").repeated(2),
            "[In & out]a|b/1|2[In & out (2)]a|b/1|2");
        add("layout around",
            "<table><tr><td>" + table("Home|Help|Out") + "<tr><td>Menu<td>" + data + "<tr><td>2026</table>",
            "[1]a|b/1|2");
        add("title in a table", table("Stock/April") + data, "[1]a|b/1|2");
        add("details in a cell", "<table><tr><td>k<td>v<tr><td>7<td>" + data + "<td>8<tr><td>9<td>0</table>",
            "[1]k|v/7||8/9|0[2]a|b/1|2");
        add("header apart", "<table><tr><th>a<th>b</table>" + table("1|2/3|4"), "[1]a|b/1|2/3|4");
        add("a table per record", table("a|b") + table("1|2") + table("3|4"), "[1]a|b/1|2/3|4");
        add("no records", table("a|b"), "[1]a|b");
        add("footer first", "<table><thead><tr><td>a<td>b<tfoot><tr><td>Total<td>2<tbody><tr><td>x<td>2</table>",
            "[1]a|b/x|2/Total|2");
        add("span ends with its group", "<table><thead><tr><td rowspan=5>a<td>b<tbody><tr><td>1<td>2</table>",
            "[1]a|b/1|2");
        add("span to the end", "<table><tr><td rowspan=0>a<td>b<tr><td>1<tr><td>2</table>", "[1]a|b/|1/|2");
        add("rows without a table", "<tr><td>a<td>b<tr><td>1<td>2", "[1]a|b/1|2");
        add("table ended by the next", "<table><tr><td>c<td>d<tr><td>3<td>4</tr>" + data, "[1]c|d/3|4[2]a|b/1|2");
        add("table ended by the page", "<html>" + data.chopped(8) + "</html>", "[1]a|b/1|2");
        add("rows of a template", QByteArray(data).insert(7, "<template><tr><td>x<td>y</template>"), "[1]a|b/1|2");
        add("text that Excel clips",
            "<html xmlns:x='urn:schemas-microsoft-com:office:excel'>" + data.chopped(8) +
                "<span style='display:none'>3</span></table>",
            "[1]a|b/1|23");
        add("numbers that are struck or may be hidden",
            "<style>.k{display:none}</style><table><tr><td>a<td>b<td>c<td>d<tr><td><del>10</del><ins>8</ins>"
            "<td><span class=sortkey>3</span>7<td>7<i class='x k'>3</i><td><s>1</s></table>",
            "[1]a|b|c|d/10; 8|3; 7|7; 3|1");
        add("1904", "<html><!--<x:Date1904/>--><table><tr><td>a<td x:num=1 style='mso-number-format:yy'>04</table>",
            "[1]a|1904-01-02");
        add("declared encoding", "<meta charset=ISO-8859-2>" + table("a|b/\xB3|2"), "[1]a|b/ł|2");
        add("Latin-1 is Windows'",
            "<meta http-equiv=Content-Type content='text/html; charset=iso-8859-1'>" + table("a|b/\x80|2"),
            "[1]a|b/€|2");
        add("mark before declaration", "\xEF\xBB\xBF<meta charset=windows-1252>" + table("a|b/é|2"), "[1]a|b/é|2");
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(table("a|b/é|2"))),
            "[1]a|b/é|2");
        add("bytes that are no text", "<meta charset=utf-8>" + table(QByteArray("a|b/x\xE9y\0z|é", 12)),
            R"([1]a|b/x\xE9y\x00z|é)");
    }

    void reads()
    {
        QFETCH(QByteArray, page);
        QTEST(cellsOf(file(page)), "cells");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *name, const QByteArray &page, const char *cause) {
            QTest::newRow(name) << page << cause;
        };
        add("error page", "<!DOCTYPE html><title>502</title><h1>Bad gateway</h1>", "web page without a table");
        add("error in a box", "<html><table><tr><td>Please sign in</table></html>", "web page without a table");
        add("frames", "<html><frameset><frame src='a_files/sheet001.htm'></frameset></html>", "a_files/sheet001.htm");
        add("cut in a comment", table("a|b/1|2") + "<!-- more", "ends in the middle");
        add("deep tables", QByteArray("<table><tr><td>").repeated(101), "deeper than 100");
        add("many tables", (table("a|b/1|2") + "x").repeated(10'001), "over 10,000 tables");
        add("too wide", "<table><tr><td colspan=16384>a<td>b</table>", "row 1 is out of place");
        add("stray end tags", "<html>" + QByteArray("<b>").repeated(20'000) + QByteArray("</i>").repeated(20'000),
            "too many unclosed");
    }

    void refuses()
    {
        QFETCH(QByteArray, page);
        QFETCH(QString, cause);
        const Inspection found = inspectFile(file(page));
        QVERIFY(found.hasErrors());
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), cause);
    }

    void otherMarkupIsNoPage()
    {
        const auto formatOf = [this](const QByteArray &content, const char *suffix) {
            return contentOf({file(content, suffix)}).format;
        };
        QCOMPARE(formatOf("<table><row><a>1</a></row></table>", "xls"), Format::Xml);
        QCOMPARE(formatOf("<table><tr><td>1</td></tr></table>", "xml"), Format::Xml);
        QCOMPARE(formatOf("<?xml version='1.0'?><html xmlns='http://www.w3.org/1999/xhtml'/>", "xml"), Format::Html);
        QCOMPARE(formatOf("id\tbody\n1\t" + table("a|b"), "xls"), Format::Text);
        QCOMPARE(formatOf("<title>,<date>\na,2026-04-07\n", "csv"), Format::Text);
        QCOMPARE(formatOf(table("a|b"), "csv"), Format::Html);
    }

    void whatDoesNotLandIsTold()
    {
        const QString path = file("<html>" + table("Home|Help|Out") + table("a|b/1|2"));
        const QString told = textOf(inspectFile(path).messagesOf(0));
        VERIFY_CONTAINS(told, "'layout 1'");
        VERIFY_CONTAINS(told, "no end tag");
        VERIFY_CONTAINS(columnsOf(inspectFile(path, [](TablePlan &plan) { plan.sources.front().sheet = "layout 1"; })),
                        "help");
    }

    void aChosenEncodingOverridesTheDeclaredOne()
    {
        const QString path =
            file("<meta charset=windows-1252>" + table("id|name/1|é").insert(7, "<caption>Café</caption>").repeated(2));
        QCOMPARE(valuesOf(inspectFile(path)), "1|Ã©");
        QCOMPARE(valuesOf(inspectFile(path, [](TablePlan &plan) { plan.read.encoding = "UTF-8"; })), "1|é");
    }

    void anEncodingShowsLate()
    {
        const QString path = file(table("id|name" + QByteArray("/1|tea\n").repeated(9000) + "/2|caf\xE9 cr\xE8me"));
        QVERIFY(cellsOf(path).endsWith("/2|café crème"));
        VERIFY_CONTAINS(textOf(inspectFile(path).messagesOf(0)), "not UTF-8");
    }

    void unclosedTagsLoseNoCell()
    {
        QCOMPARE(cellsOf(file(table("a|b" + QByteArray("/<font><b>1|<div>2").repeated(40'000)))),
                 "[1]a|b" + QString("/1|2").repeated(40'000));
    }

    void rowsNeedNoStartTag()
    {
        QCOMPARE(cellsOf(file("<table><td>a<td>b</tr>" + QByteArray("<td>1</td><td>2</td></tr>").repeated(500) +
                              "</table>")),
                 "[1]a|b" + QString("/1|2").repeated(500));
    }

    void everyValueKeepsItsPlace()
    {
        for (quint32 seed = 0; seed < sequenceCount(60); ++seed) {
            QRandomGenerator random(seed);
            const RandomPage page = randomPage(random, seed % 10 == 0 ? 1500 : 12);
            QCOMPARE(cellsOf(file(page.html)), page.cells);
        }
    }

    void aDamagedPageIsRefusedOrRead()
    {
        QRandomGenerator random(7);
        for (quint32 round = 0; round < sequenceCount(100); ++round) {
            const QByteArray html = randomPage(random, 6).html;
            VERIFY_CONTAINS(cellsOf(file("<html>" + html.left(random.bounded(8, static_cast<int>(html.size()) - 1)))),
                            "ends in the middle");
            const QString cells = cellsOf(file(withChangedBytes(html, random)));
            QVERIFY2(cells.startsWith("[") || cells.startsWith("!in") || cells == "!no workbook", qPrintable(cells));
        }
    }
};

INGOT_TEST(HtmlTest)

} // namespace ingot::test

#include "html_test.moc"
