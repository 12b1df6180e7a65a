#include "loaders/plan/options.h"
#include "support/files.h"

namespace ingot::test {

/// Text that invites a reading in which a value would mean something else.
class MeaningTest : public QObject, Files
{
    Q_OBJECT

private slots:
    void valuesKeepTheirMeaning_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("says");
        const auto add = [](const char *name, const QByteArray &content, const QString &values, const char *says = "") {
            QTest::newRow(name) << content << values << says;
        };
        add("a dot beside whole numbers, in tabs", "k\tv\na\t1.250\nb\t40\n", "a|1.250/b|40", "1.250 or 1250");
        add("the same in pipes", "k|v\na|1.250\nb|40\n", "a|1.250/b|40", "1.250 or 1250");
        add("a dot beside dotted dates", "k\tv\n15.01.2026\t1.250\n", "2026-01-15|1.250", "1.250 or 1250");
        add("lists beside points", "k,v\n3.50,\"1,2\"\n4.25,3\n", "3.50|1,2/4.25|3", "1.2 or a list");
        add("the same in semicolons", "k;v\n3.50;1,2\n4.25;3\n", "3.50|1,2/4.25|3", "1.2 or a list");
        add("commas that outnumber points", "k;v;w\n52.52;1,2;2,5\n", "52.52|1.2|2.5");
        add("one comma in a small file", "k,v\na,1.250\nb,\"2,5\"\n", "a|1.250/b|2,5", "1.250 or 1250");
        add("the same with semicolons", "k;v\na;1.250\nb;2.500\nc;3.750\nd;2,5\n", "a|1.250/b|2.500/c|3.750/d|2,5",
            "typos");
        add("one point in another column", "k;v\n1;1.250\n2;1.250\n3;1.250\n1.1;1.250\n",
            "1|1.250/2|1.250/3|1.250/1.1|1.250", "1.250 or 1250");
        add("one swapped date", "v\n01/03/2026\n02/03/2026\n04/03/2026\n03/25/2026\n",
            "01/03/2026/02/03/2026/04/03/2026/03/25/2026", "typos");
        add("one date against another column", "k,v\n25/03/2026,01/04/2026\n26/03/2026,05/13/2026\n",
            "2026-03-25|01/04/2026/2026-03-26|05/13/2026", "2026-04-01 or 2026-01-04");
        add("days that run past the twelfth", "v\n03/10/2026\n03/11/2026\n03/12/2026\n03/13/2026\n",
            "2026-03-10/2026-03-11/2026-03-12/2026-03-13", "like '03/13/2026'");
        add("dotted dates with the month first", "v\n03.25.2026\n03.26.2026\n03.04.2026\n",
            "2026-03-25/2026-03-26/2026-03-04");
        add("too few of them", "v\n03.25.2026\n03.04.2026\n", "03.25.2026/03.04.2026", "2026-04-03 or 2026-03-04");
        add("a sign apart from its digits",
            "name       amount\nAnn Lee  -    500\nBo Chen      1200\nCy Ott         70\n",
            "Ann Lee|-    500/Bo Chen|1200/Cy Ott|70", "sign");
        add("such a sign next to the column before",
            "name      amount\nAnn Lee -    500\nBo Chen     1200\nCy Otto       70\n",
            "Ann Lee|-    500/Bo Chen|1200/Cy Otto|70", "sign");
        add("a dash under its own heading", "name     flag  qty\nAnn Lee  -     500\nBo Chen  -     120\n",
            "Ann Lee|-|500/Bo Chen|-|120");
        add("a dash within each value", "name     id\nAnn Lee  10 - 20\nBo       30 - 40\n",
            "Ann Lee|10 - 20/Bo|30 - 40");
        add("an indent after a spaced delimiter", "id, item\n1, Assets\n2,   Cash\n", "1|Assets/2|  Cash");
        add("spaces that line values up", "id,  item\n1,   hub\n100, rim\n", "1|hub/100|rim");
        add("an undefined byte in Cyrillic",
            "id,name\n1,\xC8\xE2\xE0\xED\n2,\xCF\xB8\xF2\xF0\n4,a\x98"
            "b\n",
            QString("1|Иван/2|Пётр/4|a%1b").arg(QChar(0x98)), "windows-1251");
    }

    void valuesKeepTheirMeaning()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, says);
        const Inspection found = inspect(content);
        QTEST(valuesOf(found), "values");
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), says);
        QCOMPARE(found.messagesOf(0).empty(), says.isEmpty());
    }

    void aLateSignDoesNotJoinTheColumnBefore()
    {
        const QByteArray usual = QByteArray("Ann Lee          1200\nBo                 70\n").repeated(2000);
        const QString last =
            valuesOf(inspect("name           amount\n" + usual + "Cy       -        500\n")).section(u'/', -1);
        QCOMPARE(last, "Cy|-        500");
    }

    void noFixMakesUnlikeValuesAlike_data()
    {
        QTest::addColumn<QString>("fixed");
        QTest::newRow("$10|€20") << "";
        QTest::newRow("$10|20%") << "";
        QTest::newRow("12E3|4") << "";
        QTest::newRow("x|01|02") << "";
        QTest::newRow("x|1|2|01") << "?/1/2/?";
        QTest::newRow("x|$1|$2|€3") << "?/1/2/?";
        QTest::newRow("€10|20|(3)") << "10/20/-3";
    }

    void noFixMakesUnlikeValuesAlike()
    {
        const QByteArray content = "v\n" + QByteArray(QTest::currentDataTag()).replace('|', '\n');
        const auto asOneColumn = [](TablePlan &plan) {
            plan.read = {.delimiter = ';', .skipLines = 0, .headerRows = 1};
        };
        QString fixed;
        const Message finding = inspect(content, asOneColumn).messagesOf(0).back();
        for (const Fix &fix : finding.fixes) {
            fixed += valuesOf(inspect(content, [&](TablePlan &plan) {
                asOneColumn(plan);
                applyFix(fix, plan);
            }));
        }
        QTEST(fixed, "fixed");
    }
};

INGOT_TEST(MeaningTest)

} // namespace ingot::test

#include "meaning_test.moc"
