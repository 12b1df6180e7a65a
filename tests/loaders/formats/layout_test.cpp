#include "support/files.h"

#include <QStringEncoder>

namespace ingot::test {

class LayoutTest : public QObject, Files
{
    Q_OBJECT

    static void add(const char *name, const QByteArray &content, const QString &columns, const QString &values)
    {
        QTest::newRow(name) << content << columns << values;
    }

private slots:
    void readsWithoutHints_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("values");
        const QString columns = "sku bigint, part text";
        const QString values = "7|hub/8|rim";
        for (const char *delimiter : {",", ";", "\t", "|", "#", " ", ", ", "^"})
            add(delimiter, QByteArray("sku@part\n7@hub\n8@rim\n").replace("@", delimiter), columns, values);
        add("BOM, CRLF, no final newline", "\xEF\xBB\xBFsku,part\r\n7,hub\r\n8,rim", columns, values);
        add("CR", "sku,part\r7,hub\r8,rim\r", columns, values);
        add("single quotes", "'sku','part'\n7,'hub'\n8,'rim'\n", columns, values);
        add("sep line", "sep=|\nsku|part\n7|hub\n8|rim\n", columns, values);
        add("titles", "Parts, all sites\nAs of May\n\nsku,part\n7,hub\n,\n8,rim\n\n", columns, values);
        add("padded title", "Parts;\n;\nsku;part\n7;hub\n8;rim\n", columns, values);
        add("comments", "# made by, export\n# v2\nsku,part\n7,hub\n8,rim\n", columns, values);
        add("trailing delimiter", "sku;part;\n7;hub;\n8;rim;\n", columns, values);
        add("trailing delimiter on records", "sku;part\n7;hub;\n8;rim;\n", columns, values);
        add("fixed width", "sku  part\n---  ----\n  7  hub\n  8  rim\n", columns, values);
        add("fixed width with spaces",
            "Stock list\n\nname        qty\nfront hub     5\nrim         120\nrear hub     33\n",
            "name text, qty bigint", "front hub|5/rim|120/rear hub|33");
        add("key and value above", "Account:,4711,,\nPeriod:,May,,\n\nday,text,in,out\n2026-05-01,rent,0,900\n",
            "day date, text text, in bigint, out bigint", "2026-05-01|rent|0|900");
        add("no header", "7,hub\n8,rim\n", "column_1 bigint, column_2 text", values);
        add("no header, only text", "AB-1001,hub\nAB-1002,rim\nAB-1003,fork\n", "column_1 text, column_2 text",
            "AB-1001|hub/AB-1002|rim/AB-1003|fork");
        add("years", "site,2023,2024\nnorth,15,17\nsouth,9,12\n", "site text, 2023 bigint, 2024 bigint",
            "north|15|17/south|9|12");
        add("units row", "site,heat,rain\n,(C),(mm)\nnorth,4.5,80\nsouth,9.5,20\n",
            "site text, heat_c numeric, rain_mm bigint", "north|4.5|80/south|9.5|20");
        add("a word in the first record", "site,age\nnorth,unknown\nsouth,5\nwest,7\n", "site text, age text",
            "north|unknown/south|5/west|7");
        add("one column with commas", "name\nhub, front\nrim, rear\nfork\n", "name text", "hub, front/rim, rear/fork");
        add("one column of decimal commas", "price\n1,5\n2,25\n", "price numeric", "1.5/2.25");
        add("one column with blanks", "qty\n1\n\n3\n\n\n", "qty bigint", "1/∅/3");
        add("lists in cells", "sku|sizes\n7|10,20,30\n8|15,25,35\n", "sku bigint, sizes text", "7|10,20,30/8|15,25,35");
        add("backslash escapes", "sku,part\n7,\"a \\\"b\\\", c\"\n", columns, R"(7|a "b", c)");
        add("paths beside a backslash escape", R"(sku,part
6,\\srv\share
7,"12\" \\ rim"
)",
            columns, R"(6|\\srv\share/7|12" \ rim)");
        add("quotes that are text", "sku\tpart\n7\t\"Pro\" hub\n8\t\"Eco\" rim\n", columns,
            "7|\"Pro\" hub/8|\"Eco\" rim");
        add("stray quotes inside", "sku,part\n6,\"a,b\"\n7,\"the \"Pro\" hub, red\"\n8,\"rim\"\n", columns,
            "6|a,b/!7|the \"Pro\" hub, red/8|rim");
        add("unclosed quote", "sku,part\n6,\"a\"\n7,\"hub\n8,\"rim\"\n", columns, "6|a/!7|\"hub/8|rim");
        add("a CR inside a value", "sku,part,qty\n7,h\rub,1\n8,rim,2\n", "sku bigint, part text, qty bigint",
            "7|h\rub|1/8|rim|2");
        add("a title with commas", "Printed on Monday, May 4\nsku,part\n7,hub\n8,rim\n", columns, values);
        add("labels above", "Site:,north\nsku,part\n7,hub\n8,rim\n", columns, values);
        add("padded labels above", "Site:,north,\nUnit:,kg,\nsku,part,n\n7,hub,1\n8,rim,2\n",
            "sku bigint, part text, n bigint", "7|hub|1/8|rim|2");
        add("no header, and a value that recurs", "hub,steel\nrim,steel\nfork,steel\nbar,steel\n",
            "column_1 text, column_2 text", "hub|steel/rim|steel/fork|steel/bar|steel");
        add("Ctrl-Z", "sku,part\n7,hub\n8,rim\n\x1A", columns, values);
        add("JSON in cells", "\"sku\";\"part\"\n\"7\";\"{\"\"a\"\": 1, \"\"b\"\": 2}\"\n", columns,
            R"(7|{"a": 1, "b": 2})");
        add("sizes as headers", "model,36,38,40\nroad,1,0,2\ncity,3,4,0\n",
            "model text, 36 bigint, 38 bigint, 40 bigint", "road|1|0|2/city|3|4|0");
        add("no header, and a word in the first record", "7,unknown\n8,3\n9,4\n", "column_1 bigint, column_2 text",
            "7|unknown/8|3/9|4");
        add("row names", "\"x\",\"y\"\n\"a\",1,2\n\"b\",3,4\n", "column_1 text, x bigint, y bigint", "a|1|2/b|3|4");
        add("one column of lists", "tags\nroad|steel\ncity|alloy\n", "tags text", "road|steel/city|alloy");
        add("one column with units", "Net Weight\n12 kg\n9 kg\n", "net_weight text", "12 kg/9 kg");
        add("ditto marks", "sku,site,n\n1,north,5\n2,\",6\n3,\",7\n", "sku bigint, site text, n bigint",
            "1|north|5/2|\"|6/3|\"|7");
        add("fixed width with commas and times",
            "When              Amount\n2026-04-07 10:00  1,200.50\n2026-04-08 11:00  2,300.00\n",
            "when timestamp, amount numeric", "2026-04-07 10:00:00|1200.50/2026-04-08 11:00:00|2300.00");
        add("ragged", "sku,part\n6\n7,hub\n8,rim,x\n9,fork\n", columns, "!6|∅/7|hub/!8|rim/9|fork");
    }

    void readsWithoutHints()
    {
        QFETCH(const QByteArray, content);
        const Inspection found = inspect(content);
        QTEST(columnsOf(found), "columns");
        QTEST(valuesOf(found), "values");
    }

    void theScanCorrectsWhatTheStartSuggested_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("last");
        const QByteArray start = "sku,part\n" + QByteArray("1,plain\n").repeated(20'000);
        QTest::newRow("escapes") << start + "2,\"a \\\"b\\\", c\"\n"
                                 << "2|a \"b\", c";
        const QByteArray fewCutOff =
            (QByteArray("2,\"hub\"\n").repeated(99) + "3,\"ri\n").repeated(200) + "4,\"fork\"\n";
        QTest::newRow("a few unclosed quotes are no ground to keep all") << "sku,part\n" + fewCutOff << "4|fork";
        QTest::newRow("the same where quotes start late") << start + fewCutOff << "4|fork";
        QTest::newRow("quotes that are text") << start + QByteArray("2,\"Pro\" hub\n").repeated(200) << "2|\"Pro\" hub";
        QTest::newRow("encoding") << start + "2,Moyeu \xE0 r\xE9glage pr\xE9"
                                             "cis de 12 \x80\n"
                                  << "2|Moyeu à réglage précis de 12 €";
        QTest::newRow("a last column without a name") << QByteArray(start).replace("\n", ",\n") + "2,hub,late\n"
                                                      << "2|hub|late";
    }

    void theScanCorrectsWhatTheStartSuggested()
    {
        QFETCH(const QByteArray, content);
        QTEST(valuesOf(inspect(content)).section(u'/', -1), "last");
    }

    void otherEncodingsReadTheSame_data()
    {
        QTest::addColumn<QString>("value");
        QTest::newRow("UTF-16LE") << "Zürich 東京";
        QTest::newRow("UTF-16BE") << "Zürich 東京";
        QTest::newRow("windows-1252") << "Größere Räder für die Straße – 5 €";
        QTest::newRow("Shift_JIS") << "東京都の自転車の部品を販売しています";
    }

    void otherEncodingsReadTheSame()
    {
        QFETCH(const QString, value);
        QStringEncoder encoder(QTest::currentDataTag(), QStringConverter::Flag::WriteBom);
        // Long enough for a jump to have to restart the decoder in the middle.
        const Inspection found = inspect(encoder("sku,part\r\n" + ("7," + value + "\r\n").repeated(40'000)));
        const Scan &scan = *found.mapping.value().scans.front();
        QCOMPARE(scan.layout().encoding, QTest::currentDataTag());
        QCOMPARE(scan.records, 40'000);
        QString last;
        scan.forRecords(40'000, 1, [&](const Record &record) {
            last = QString::fromStdString(std::string(record.fields[1].text));
        });
        QCOMPARE(last, value);
        QCOMPARE(textOf(found.messagesOf(0)).contains(value), !scan.layout().encoding.startsWith("UTF"));
    }

    void aDamagedLineDoesNotChangeTheEncodingOfTheRest()
    {
        const Inspection found = inspect("sku,part\n1,Größe\n2,Maß\n3,ba\xFFz\n");
        QCOMPARE(valuesOf(found), "1|Größe/2|Maß/!3|ba\\xFFz");
    }

    void bytesThatTheEncodingCannotExplainAreReported()
    {
        const Inspection found =
            inspect("sku,part\n1,a\x81\n", [](TablePlan &plan) { plan.read.encoding = "Shift_JIS"; });
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), "'1,a\\x81'");
    }

    void choicesOverrideGuesses()
    {
        QCOMPARE(valuesOf(inspect("x\na;b,c\n1;2,3\n4;5,6\nend\n",
                                  [](TablePlan &plan) {
                                      plan.read = {
                                          .delimiter = ',', .skipLines = 1, .headerRows = 1, .skipLastRecords = 1};
                                  })),
                 "1;2|3/4;5|6");
        QCOMPARE(
            valuesOf(inspect("12ab\n34cd\n", [](TablePlan &plan) { plan.read = {.breaks = {{2}}, .headerRows = 0}; })),
            "12|ab/34|cd");
    }

    void whatIsNotATableIsNamed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("says");
        QTest::newRow("empty") << QByteArray() << "in.csv is empty";
        QTest::newRow("blank") << QByteArray("\n \n\r\n") << "in.csv is empty";
        QTest::newRow("binary") << QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", 24)
                                << "in.csv is a binary file (image/png)";
        QTest::newRow("too wide") << QByteArray("c,").repeated(1599) + "c\n"
                                  << "--raw";
    }

    void whatIsNotATableIsNamed()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, says);
        const Inspection found = inspect(content);
        QVERIFY(found.hasErrors());
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), says);
    }
};

INGOT_TEST(LayoutTest)

} // namespace ingot::test

#include "layout_test.moc"
