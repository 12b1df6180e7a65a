#include "loaders/formats/recognition.h"
#include "loaders/formats/trees/document_tables.h"
#include "support/files.h"

#include <QRandomGenerator>

namespace ingot::test {

/// JSON and YAML that is not a list of objects.
class JsonShapesTest : public QObject, Files
{
    Q_OBJECT

    Inspection read(const QByteArray &json, const ReadOptions &options = {})
    {
        return inspectFile(write("in.json", json), [&](TablePlan &plan) { plan.read = options; });
    }

    QString tablesOf(const QByteArray &json, const QString &name = "in.json")
    {
        QStringList found;
        for (const RecordPlace &place : tablesOfDocument(contentOf({write(name, json)}), {}, Job()))
            found += place.path + u'=' + QString::number(place.records);
        return found.join(u' ');
    }

    /// One table of JSON values, by row, in each shape that holds it.
    static QStringList spellingsOf(const QStringList &names, const QList<QStringList> &rows)
    {
        const auto list = [](const QStringList &items) { return QString(u'[' + items.join(u',') + u']'); };
        const auto object = [](const QStringList &keys, const QStringList &values) {
            QStringList members;
            for (qsizetype index = 0; index < keys.size(); ++index)
                members += keys[index] + u':' + values[index];
            return QString(u'{' + members.join(u',') + u'}');
        };
        QStringList objects;
        QStringList arrays;
        QStringList positions;
        QList<QStringList> columns(names.size());
        for (const QStringList &row : rows) {
            positions += QString("\"%1\"").arg(objects.size());
            objects += object(names, row);
            arrays += list(row);
            for (qsizetype column = 0; column < row.size(); ++column)
                columns[column] += row[column];
        }
        QStringList parallel;
        QStringList byIndex;
        for (const QStringList &column : columns) {
            parallel += list(column);
            byIndex += object(positions, column);
        }
        return {list(objects),
                object(names, byIndex),
                object(names, parallel),
                list(QStringList{list(names)} + arrays),
                list({R"({"page":1})", list(objects)}),
                object({R"("data")", R"("columns")"}, {list(arrays), list(names)})};
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("values");
        const auto add = [](const char *name, const char *content, const char *columns, const char *values) {
            QTest::newRow(name) << QByteArray(content) << columns << values;
        };
        add("indexed.json", R"({"a":{"7":"x","3":"y"},"n":{"7":1,"3":2}})", "index bigint, a text, n bigint",
            "7|x|1/3|y|2");
        add("labelled.json", R"({"age":{"ann":1,"bo":2},"town":{"ann":"x","bo":"y"}})",
            "index text, age bigint, town text", "ann|1|x/bo|2|y");
        add("sparse.json", R"({"a":{"0":1,"1":2,"2":3},"b":{"0":4,"2":6}})", "index bigint, a bigint, b bigint",
            "0|1|4/1|2|∅/2|3|6");
        add("series.json", R"({"t":{"1":5,"2":6,"3":7,"4":8,"9":9}})", "index bigint, t bigint", "1|5/2|6/3|7/4|8/9|9");
        add("by-name.json", R"({"ann":{"q1":1,"q2":2},"bo":{"q1":3,"q2":4}})", "key text, q1 bigint, q2 bigint",
            "ann|1|2/bo|3|4");
        add("by-year.json", R"({"fr":{"2024":1,"2025":2},"es":{"2024":3,"2025":4}})",
            "key text, 2024 bigint, 2025 bigint", "fr|1|2/es|3|4");
        add("by-id.json", R"({"u1":{"a":[1,2],"b":[3,4]},"u2":{"a":[5,6],"b":[7,8]}})", "key text, a jsonb, b jsonb",
            "u1|[1,2]|[3,4]/u2|[5,6]|[7,8]");
        add("weather.json", R"({"lat":1,"units":{"t":"C"},"hourly":{"h":[1,2],"t":{"0":5,"1":null}}})",
            "h bigint, t bigint", "1|5/2|∅");
        add("chart.json", R"({"result":[{"meta":{"r":[1,2]},"t":[1,2],"q":[{"o":[3,4],"h":[5,6],"c":[7,8]}]}]})",
            "t bigint, q_o bigint, q_h bigint, q_c bigint", "1|3|5|7/2|4|6|8");
        add("record.json", R"({"n":"x","tags":["a","b"],"by":["c","d"]})", "n text, tags jsonb, by jsonb",
            R"(x|["a","b"]|["c","d"])");
        add("split.json", R"({"columns":["a","a"],"data":[[1,2],[3,4]],"index":["x","y"]})",
            "index text, a bigint, a_2 bigint", "x|1|2/y|3|4");
        add("described.json", R"({"meta":{"fields":[{"id":1,"name":"a"},{"id":2,"name":"b"}]},"rows":[[1,"x"]]})",
            "a bigint, b text", "1|x");
        add("no-rows.json", R"({"columns":["a","b"],"data":[]})", "a text, b text", "");
        add("census.json", R"([["NAME","state"],["Ohio","39"],["Utah","49"]])", "name text, state text",
            "Ohio|39/Utah|49");
        add("nameless.json", R"([["x","39"],["y","49"]])", "column_1 text, column_2 text", "x|39/y|49");
        add("unequal.json", R"({"headers":["a","b"],"rows":[[1,2],[3],[4,5,[6]],[7,8],null]})", "a bigint, b bigint",
            "1|2/!3|∅/!4|5/7|8/!∅|∅");
        add("ragged.json", "[[1],[2,3],[4,5,6]]", "value jsonb", "[1]/[2,3]/[4,5,6]");
        add("feature.json", R"({"features":[{"line":[[1,2],[3,4]]}]})", "line jsonb", "[[1,2],[3,4]]");
        add("wrapped.jsonl",
            R"({"i":{"$oid":"5f1"},"t":{"$date":"2026-04-07T09:30:00Z"},"n":{"$numberLong":"9007199254740993"}})"
            "\n"
            R"({"t":{"$date":1500},"n":{"$numberDecimal":"1.50"}})"
            "\n"
            R"({"t":{"$date":{"$numberLong":"-1000"}},"n":{"$numberDouble":"NaN"}})",
            "i text, t timestamptz, n numeric",
            "5f1|2026-04-07 09:30:00+00|9007199254740993/∅|1970-01-01 00:00:01.5+00|1.50/∅|1969-12-31 23:59:59+00|∅");
        add("no-wrappers.json", R"([{"a":{"$date":1,"b":2},"c":{"$numberInt":"x"}}])", "a jsonb, c jsonb",
            R"({"$date":1,"b":2}|{"$numberInt":"x"})");
        add("parallel.yaml", "a: [1, 2]\nb: [x, y]\n", "a bigint, b text", "1|x/2|y");
        add("rows.yaml", "columns: [a, b]\ndata:\n- [1, x]\n- [2]\n", "a bigint, b text", "1|x/!2|∅");
    }

    void reads()
    {
        QFETCH(QByteArray, content);
        const Inspection inspection = inspectFile(write(QTest::currentDataTag(), content));
        QTEST(columnsOf(inspection), "columns");
        QTEST(valuesOf(inspection), "values");
    }

    void arraysOfOtherLengthsAreNamed()
    {
        const QByteArray unequal = R"({"a":[1,2,3],"b":[4,5]})";
        QCOMPARE(valuesOf(read(unequal)), "[1,2,3]|[4,5]");
        VERIFY_CONTAINS(textOf(read(unequal).messagesOf(0)), "may be columns");
        QCOMPARE(valuesOf(read(unequal, {.recordPath = ".:columns"})), "1|4/2|5/!3|∅");
        VERIFY_CONTAINS(textOf(read(R"({"a":[1,2,3,4,5],"b":[1,2,3,4,5],"c":[1]})").messagesOf(0)), "not loaded: c");
    }

    void choicesKeepTheirMeaning()
    {
        for (const ReadOptions &options : {ReadOptions{.recordPath = "."}, ReadOptions{.isLiteral = true}})
            QCOMPARE(valuesOf(read(R"({"a":[1,2],"b":[3,4]})", options)), "[1,2]|[3,4]");
        QCOMPARE(valuesOf(read(R"([{"p":1},[{"a":{"$oid":"f"}}]])", {.isLiteral = true})),
                 R"(1|∅/∅|[{"a":{"$oid":"f"}}])");
        QCOMPARE(valuesOf(read(R"([{"a":{"$oid":"f"}}])", {.isLiteral = true})), R"({"$oid":"f"})");
        QCOMPARE(valuesOf(read(R"([["a","b"],["x","y"]])", {.headerRows = 1})), "x|y");
    }

    void flatteningIsOfferedAndKeepsWrappersWhole()
    {
        const QByteArray json = R"([{"id":1,"f":{"a":{"$numberInt":"2"},"b":3}}])";
        VERIFY_CONTAINS(textOf(read(json).messagesOf(0)), "nested in f");
        QCOMPARE(columnsOf(read(json, {.flatten = true})), "id bigint, f_a bigint, f_b bigint");
        QCOMPARE(textOf(read(R"([{"a":1,"b":2,"c":3,"f":{"x":1,"y":2}}])").messagesOf(0)), "");
    }

    void masksAndScopesCoverEveryShape()
    {
        const Privacy privacy{.masks = {{"email", Mask::Redact}}, .scope = {{"n", {"2"}}}};
        for (const QString &json : spellingsOf({R"("n")", R"("email")"}, {{"1", R"("a@x")"}, {"2", R"("b@x")"}})) {
            const QString values = valuesOf(read(json.toUtf8(), {.privacy = privacy}));
            QVERIFY2(values.endsWith("2|[redacted]") && !values.contains(u'@'), qPrintable(json + values));
        }
        const QString values = valuesOf(read(R"({"columns":["n","email","email"],"data":[[2,"a@x","b@x"],["c@x"]]})",
                                             {.privacy = {.masks = privacy.masks}}));
        QCOMPARE(values, "2|[redacted]|[redacted]/!∅|∅|∅");
    }

    void findsTheTablesOfADocument()
    {
        const QByteArray shop = R"({"orders":[{"a":1},{"a":2}],"items":[{"b":1}],"links":[{"c":1}]})";
        QCOMPARE(tablesOf(shop), "orders=2 items=1");
        QVERIFY(!textOf(read(shop, {.recordPath = "items"}).messagesOf(0)).contains("not loaded: orders"));
        const QByteArray sets = R"({"sets":[{"headers":["a"],"rows":[[1],[2]]},{"headers":["b"],"rows":[[3]]}]})";
        QCOMPARE(tablesOf(sets), "sets.0.rows:rows=2 sets.1.rows:rows=1");
        QCOMPARE(columnsOf(read(sets, {.recordPath = "sets.1.rows:rows"})), "b bigint");
        QCOMPARE(tablesOf("a: [{x: 1}]\nb: [{y: 1}]\n", "in.yaml"), "a=1 b=1");
        for (const char *single :
             {R"({"fields":[{"id":"a"}],"records":[{"a":1}]})", R"({"data":[{"a":1},{"a":2}],"units":[{"u":1}]})",
              "{\"a\":[{\"x\":1}],\"b\":[{\"y\":1}]}\n{}\n", R"({"a":[{"x":1}],"b":[{"y":)"})
            QCOMPARE(tablesOf(single), "");
    }

    /// The last table is long enough to leave the sample, and the memory of the spool.
    void everyShapeGivesTheSameTable()
    {
        QRandomGenerator random(11);
        const QStringList others{"null", "true", R"("")", "\"é\\\"x\"", "[1,{}]", R"({"k":[null]})", "1.50"};
        for (int round = 20; round >= 0; --round) {
            const QStringList names = QStringList{R"("n")", R"("m")", R"("b")", R"("a")"}.first(random.bounded(3, 5));
            QList<QStringList> rows(round == 0 ? 9000 : random.bounded(2, 60));
            for (QStringList &row : rows) {
                row = {QString::number(random.bounded(1000)), QString::number(random.bounded(9))};
                while (row.size() < names.size())
                    row += others[random.bounded(others.size())];
            }
            const QStringList spellings = spellingsOf(names, rows);
            const QString expected = valuesOf(read(spellings.front().toUtf8()));
            for (const QString &json : spellings)
                QVERIFY2(valuesOf(read(json.toUtf8())) == expected, qPrintable(json.left(400)));
        }
    }
};

INGOT_TEST(JsonShapesTest)

} // namespace ingot::test

#include "json_shapes_test.moc"
