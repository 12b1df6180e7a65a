#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/recognition.h"
#include "loaders/sources/spool.h"
#include "loaders/values/value_reader.h"
#include "support/files.h"
#include "support/packing.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace ingot::test {

/// Every format but delimited text.
class StructuredTest : public QObject, Files
{
    Q_OBJECT

    Inspection read(const QString &name, const QByteArray &content, const Tweak &tweak = {})
    {
        return inspectFile(write(name, content), tweak);
    }

    static void addCase(const char *name, const QByteArray &content, const QString &columns, const QString &values)
    {
        QTest::newRow(name) << content << columns << values;
    }

    static QByteArray laughs()
    {
        QByteArray yaml = "- a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 12; ++level)
            yaml +=
                QString("  a%1: &a%1 [" + QString("*a%2, ").repeated(8) + "*a%2]\n").arg(level).arg(level - 1).toUtf8();
        return yaml;
    }

private slots:
    void spoolsPastTheirShareOfMemoryReadBackExactly()
    {
        const auto contentOf = [](size_t number) {
            return std::string(200'000 + number * 1000, 'a') + std::to_string(number);
        };
        std::vector<ByteSource> sources;
        for (size_t number = 0; number < 200; ++number)
            sources.push_back(spooled([&, number] { return memoryBytes(contentOf(number))(0); }));
        for (const qint64 offset : {0, 199'999}) {
            for (size_t number = 0; number < sources.size(); ++number)
                QVERIFY(sources[number](offset)->take(1 << 20) ==
                        contentOf(number).substr(static_cast<size_t>(offset)));
        }
        // Those that go leave the ones whole with which they shared a file.
        sources.resize(101);
        for (size_t number = 0; number < sources.size(); ++number)
            QVERIFY(sources[number](0)->take(1 << 20) == contentOf(number));
    }

    void reads_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("values");
        addCase("digits.json", R"([{"a":12345678901234567890123,"b":1.10},{"a":1,"b":2e3,"late":true}])",
                "a numeric, b numeric, late boolean", "12345678901234567890123|1.10|∅/1|2000|true");
        addCase(
            "strings.json",
            R"([{"n":"12","d":"2026-04-07","e":"07/04/2026","s":""},{"n":"NA","d":null,"e":"13/04/2026","s":null}])",
            "n text, d date, e text, s text", "12|2026-04-07|07/04/2026|/NA|∅|13/04/2026|∅");
        addCase("nested.json", R"([{"a":{"b":[1.0]},"m":1},{"a":"x","m":"1"}])", "a jsonb, m jsonb",
                R"({"b":[1.0]}|1/"x"|"1")");
        addCase("envelope.json", R"({"meta":{"page":1},"data":{"items":[{"a":1},{"a":2}]}})", "a bigint", "1/2");
        addCase("keyed.json", R"({"2026-04-07":{"a":1},"2026-04-08":{"a":2}})", "key date, a bigint",
                "2026-04-07|1/2026-04-08|2");
        addCase("entity.json", R"({"id":1,"lines":[{"a":NaN}]})", "id bigint, lines jsonb", R"(1|[{"a":"NaN"}])");
        addCase("included.json", R"({"data":[{"a":1}],"included":[{"b":1},{"b":2}]})", "a bigint", "1");
        addCase("empty-page.json", R"({"data":[],"links":[{"b":1},{"b":2}]})", "value text", "");
        addCase("one-item.xml", "<rss><channel><t>T</t><item><n>1</n><c>a</c><c>b</c></item></channel></rss>",
                "n bigint, c jsonb", R"(1|["a","b"])");
        addCase("by-hand.json", "// prices\n[{\"a\":1.5},{\"a\":NaN},]", "a numeric", "1.5/∅");
        addCase("scalars.json", "[1,2]", "value bigint", "1/2");
        addCase("repeated.json", R"([{"a":1,"a":2}])", "a bigint", "!2");
        addCase("broken.jsonl", "{\"a\":1}\n{\"a\":\n\n{\"a\":3}\n", "a bigint", "1/!∅/3");
        addCase("json-by-content.csv", R"([{"a":1,"b":2}])", "a bigint, b bigint", "1|2");
        addCase("orders.xml",
                "<o xmlns:x='u'><r id='1'><x:n><![CDATA[a<b]]></x:n><t>p</t></r><r id='2'><t>q</t><t>r</t></r></o>",
                "id bigint, n text, t jsonb", R"(1|a<b|["p"]/2|∅|["q","r"])");
        addCase("norway.yaml", "- &d {c: NO, v: 1.10, q: '7'}\n- {<<: *d, v: ~}\n", "c text, v numeric, q text",
                "NO|1.10|7/NO|∅|7");
        addCase("stream.yml", "a: 1\n---\na: 2\n", "a bigint", "1/2");
        const QByteArray cells =
            "<row r='4'><c r='A4' s='2'><v>7</v></c><c r='B4' t='s'><v>0</v></c><c "
            "r='C4'><f>1/10</f><v>0.10000000000000001</v></c><c r='D4' s='1'><v>46119</v></c></row>";
        const QByteArray sheet =
            sheetRow(1, "Stock report") + sheetRow(3, "code,name,ratio,day") + cells + sheetRow(5, "00120,b,2");
        const QByteArray strings = "<si><r><t>東</t></r><r><t>京</t></r><rPh><t>とうきょう</t></rPh></si>";
        const QString sheetColumns = "code text, name text, ratio numeric, day date";
        addCase("1900.xlsx", xlsxOf({{"S", sheet}}, strings), sheetColumns, "00007|東京|0.1|2026-04-07/120|b|2|∅");
        addCase("1904.xlsx", xlsxOf({{"S", sheet}}, strings, true), sheetColumns,
                "00007|東京|0.1|2030-04-08/120|b|2|∅");
        addCase("prose.xlsx",
                xlsxOf({{"S", sheetRow(1, "Some") + sheetRow(2, "words,,spread") + sheetRow(3, "over,cells") +
                                  sheetRow(4, "id,name,qty") + sheetRow(5, "1,a,2") + sheetRow(6, "2,b,3")}}),
                "id bigint, name text, qty bigint", "1|a|2/2|b|3");
        addCase(
            "groups.xlsx",
            xlsxOf({{"S", sheetRow(1, "Region,2023,,2024") + sheetRow(2, ",Q1,Q2,Q1,Q2") +
                              sheetRow(3, "North,1,2,3,4") + sheetRow(4, "South,5,6,7,8") + sheetRow(6, "Source: x")}}),
            "region text, 2023_q1 bigint, 2023_q2 bigint, 2024_q1 bigint, 2024_q2 bigint",
            "North|1|2|3|4/South|5|6|7|8");
        addCase(
            "sparse-end.xlsx",
            xlsxOf({{"S", sheetRow(1, "id,a,b") + sheetRow(2, "1,5,2") + sheetRow(3, "2,7,3") + sheetRow(4, "A17")}}),
            "id text, a bigint, b bigint", "1|5|2/2|7|3/A17|∅|∅");
        addCase("errors.xlsx",
                xlsxOf({{"S", "<row><c t='e'><v>#DIV/0!</v></c></row><row><c t='e'><v>#REF!</v></c></row>"}}),
                "column_1 text", "#DIV/0!/#REF!");
        addCase("stock.xls", testFile("stock.xls"), sheetColumns + ", open boolean",
                "00007|Müller|0.1|2026-04-07|true/00120|東京|2|1999-12-31|false");
        addCase("stock.ods",
                packed({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                        {"content.xml",
                         "<d xmlns:t='t' xmlns:o='o'><t:table "
                         "t:name='S'><t:table-row><t:table-cell><t:p>a</t:p></t:table-cell><t:table-cell><t:p>b</t:p></"
                         "t:table-cell></t:table-row>"
                         "<t:table-row t:number-rows-repeated='2'><t:table-cell o:value-type='float' "
                         "o:value='0.1'/><t:table-cell o:value-type='date' o:date-value='2026-04-07'/></t:table-row>"
                         "<t:table-row t:number-rows-repeated='1000000'><t:table-cell/></t:table-row></t:table></d>"}}),
                "a numeric, b date", "0.1|2026-04-07/0.1|2026-04-07");
        for (const char *name :
             {"trades-null.avro", "trades-deflate.avro", "trades-snappy.avro", "trades-zstandard.avro"}) {
            addCase(
                name, testFile(name), "id bigint, note text, price numeric(9,2), day date, at timestamptz, legs jsonb",
                R"(-1|∅|-12.30|1969-12-31|2026-04-07 09:30:00.25+00|{"a":0.1}/4611686018427387904|12|0.05|2026-04-07|1970-01-01 00:00:00+00|{})");
        }
        for (const char *filter : {"gzip", "zstd", "bzip2", "xz"})
            addCase(filter, packed({{"a", "a,b\n1,x\n"}}, "raw", filter), "a bigint, b text", "1|x");
        addCase("members.csv.gz", packed({{"a", "a\n1\n"}}, "raw", "gzip") + packed({{"a", "2\n"}}, "raw", "gzip"),
                "a bigint", "1/2");
    }

    void reads()
    {
        QFETCH(QByteArray, content);
        const Inspection inspection = read(QTest::currentDataTag(), content);
        QTEST(columnsOf(inspection), "columns");
        QTEST(valuesOf(inspection), "values");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *name, const QByteArray &content, const char *cause) {
            QTest::newRow(name) << content << cause;
        };
        add("cut.json", "[{\"a\":1},\n{\"a\":", "line 2");
        add("deep.json", QByteArray(5000, '[') + QByteArray(5000, ']'), "1,000");
        add("cut.xml", "<a><r>1</r>\n<r>2", "line 2");
        add("entity.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM 'other.txt'>]><a><r><v>&e;</v></r><r><v>1</v></r></a>",
            "entit");
        add("laughs.yaml", laughs(), "alias");
        add("cut.csv.gz", packed({{"a", QByteArray("a,b\n").repeated(999)}}, "raw", "gzip").chopped(6), "cut short");
        add("cut.zip", packed({{"a.csv", "a\n1\n"}}).left(50), "cut short");
        add("cut.tar", packed({{"a.csv", "a\n1\n"}, {"b.csv", "a\n2\n"}}, "ustar").left(1024), "cut short");
        add("cut.avro", testFile("trades-null.avro").chopped(20), "cut short");
        add("cut.xls", testFile("stock.xls").left(1500), "cut short");
        add("empty.xlsx", xlsxOf({{"S", ""}}), "empty");
    }

    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const Inspection inspection = read(QTest::currentDataTag(), content);
        QVERIFY2(!inspection.mapping, qPrintable(valuesOf(inspection)));
        VERIFY_CONTAINS(textOf(inspection.messagesOf(0)), cause);
        VERIFY_CONTAINS(textOf(inspection.messagesOf(0)), QTest::currentDataTag());
    }

    void aDeclaredTimestampMayLiePastTheYear9999()
    {
        const SqlType type = SqlType::named("timestamp");
        QCOMPARE(landedValue({"290000-12-30 23:00:00.5", Field::Kind::String}, type, {}).text,
                 "290000-12-30 23:00:00.5");
        QCOMPARE(fitOf({"20260-04-07 23:00:00"}, type, {}), Fit::None);
    }

    void recordsCanBePickedAndFlattened()
    {
        const QByteArray json = R"({"a":[{"x":1},{"x":2}],"b":[{"y":{"z":3}}]})";
        VERIFY_CONTAINS(textOf(read("a.json", json).messagesOf(0)), "not part of this one: b");
        const Inspection picked =
            read("a.json", json, [](TablePlan &plan) { plan.read = {.recordPath = "$.b", .flatten = true}; });
        QCOMPARE(columnsOf(picked), "y_z bigint");
        QCOMPARE(valuesOf(picked), "3");
        QCOMPARE(valuesOf(read("a.xml", "<a><r><p c='x'>1</p></r><r><p>2</p></r></a>",
                               [](TablePlan &plan) { plan.read.flatten = true; })),
                 "x|1/∅|2");
    }

    void archivesAndWorkbooksUnfold()
    {
        const QByteArray book = xlsxOf({{"Q1", sheetRow(1, "a")}, {"Blank", ""}, {"Q2", sheetRow(1, "a")}});
        const Members members{{"drop/crm/leads.csv", "a\n1\n"},
                              {"drop/sales.xlsx", book},
                              {"drop/logo.png", "x"},
                              {"drop/.hidden.csv", "a"},
                              {"__MACOSX/drop/._leads.csv", "x"}};
        for (const QByteArray &archive : {packed(members), packed(members, "pax", "gzip")}) {
            const Plan plan = planFor({write("in.bin", archive)});
            QStringList found;
            for (const TablePlan &table : plan.tables)
                found += table.table + '=' + table.sources.front().name();
            QCOMPARE(found.join(u' '), "crm_leads=in.bin:drop/crm/leads.csv sales_q1=in.bin:drop/sales.xlsx:Q1 "
                                       "sales_q2=in.bin:drop/sales.xlsx:Q2");
            QCOMPARE(plan.passedOver.size(), 1);
        }
    }

    void jsonStringsComeBackAsWritten()
    {
        QRandomGenerator random(5);
        const QStringList pieces{"a", "\"", "\\", "\n", "\t", " ", "é", "😀", "{", "]", ",", "1", "\x01"};
        for (int round = 0; round < 40; ++round) {
            QStringList written;
            QJsonArray records;
            for (int row = random.bounded(1, 30); row > 0; --row) {
                QString text;
                for (int piece = random.bounded(12); piece > 0; --piece)
                    text += pieces[random.bounded(pieces.size())];
                written += text;
                records += QJsonObject{{"v", text}};
            }
            QCOMPARE(valuesOf(read("p.json",
                                   QJsonDocument(records).toJson(static_cast<QJsonDocument::JsonFormat>(round % 2)))),
                     written.join(u'/'));
        }
    }

    /// A file that is damaged anywhere either reads to its end or is refused by name.
    void damageIsSurvived()
    {
        QRandomGenerator random(7);
        const Members samples{{"d.xls", testFile("stock.xls")},
                              {"d.avro", testFile("trades-null.avro")},
                              {"d.xlsx", xlsxOf({{"S", sheetRow(1, "a,b") + sheetRow(2, "1,2")}})},
                              {"d.json", R"({"r":[{"a":{"b":[1]}},{"a":2}]})"},
                              {"d.yaml", "- &x {a: [1]}\n- *x\n"},
                              {"d.xml", "<a><r b='1'><c>2</c></r><r/></a>"}};
        for (const auto &[name, intact] : samples) {
            for (int round = 0; round < 150; ++round) {
                QByteArray content = intact;
                for (int count = 0; count <= intact.size() / 1000; ++count)
                    content[random.bounded(content.size())] = static_cast<char>(random.bounded(256));
                const Inspection inspection = read(name, content);
                if (inspection.mapping)
                    QCOMPARE(failureOf([&] { valuesOf(inspection); }), "");
                else
                    VERIFY_CONTAINS(textOf(inspection.messagesOf(0)), name);
            }
        }
    }
};

INGOT_TEST(StructuredTest)

} // namespace ingot::test

#include "structured_test.moc"
