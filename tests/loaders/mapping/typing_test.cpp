#include "loaders/plan/options.h"
#include "support/files.h"

namespace ingot::test {

class TypingTest : public QObject, Files
{
    Q_OBJECT

    /// A file whose column `v` holds the values, which are separated by `|`.
    Inspection inspectValues(const QString &values, const Tweak &tweak = {}, char delimiter = '\t') const
    {
        QByteArray content = QByteArray("v") + delimiter + "other\n";
        for (const QString &value : values.split(u'|'))
            content += value.toUtf8() + delimiter + "x\n";
        return inspect(content, [&](TablePlan &plan) {
            plan.read = {.delimiter = delimiter, .skipLines = 0, .headerRows = 1};
            if (tweak)
                tweak(plan);
        });
    }

    static QString landed(const Inspection &found)
    {
        return found.mapping.value().columns.front().type.name + ": " + valuesOf(found).replace("|x/", "|").chopped(2);
    }

private slots:
    void typesLoseNothing_data()
    {
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *values, const QString &expected) {
            QTest::newRow(values) << (expected == "text" ? "text: " + QString(values) : expected);
        };
        add("1|-20| 3 |", "bigint: 1|-20|3|∅");
        add("9223372036854775807|-9223372036854775808", "bigint: 9223372036854775807|-9223372036854775808");
        add("1|9223372036854775808", "numeric: 1|9223372036854775808");
        add("1.50|2|.5|3e-4", "numeric: 1.50|2|0.5|0.0003");
        add("1,234.5|12,345", "numeric: 1234.5|12345");
        add("1.234,5|7,25", "numeric: 1234.5|7.25");
        add("1 234 567|12", "bigint: 1234567|12");
        add("1'234.50|12,34,567.00", "numeric: 1234.50|1234567.00");
        add("1.234|2.500", "numeric: 1.234|2.500");
        add("TRUE|false|", "boolean: true|false|∅");
        add("1|N/A|2|N/A", "bigint: 1|∅|2|∅");
        add("2024-02-29|2026/4/7", "date: 2024-02-29|2026-04-07");
        add("03.04.2026", "date: 2026-04-03");
        add("3/4/2026|12/31/2026", "date: 2026-03-04|2026-12-31");
        add("7 May 2026|Thu, 7 May 2026|May 7th, 2026|07MAY2026|7. Mai 2026",
            "date: 2026-05-07|2026-05-07|2026-05-07|2026-05-07|2026-05-07");
        add("12/31/2026 12:05 AM|1/2/2026 1:05:09 pm", "timestamp: 2026-12-31 00:05:00|2026-01-02 13:05:09");
        add("1999-12-31T23:59:59.000001000|2026-01-01", "timestamp: 1999-12-31 23:59:59.000001|2026-01-01 00:00:00");
        add("2026-01-01T10:00Z|2026-01-01 10:00:00+00:00",
            "timestamptz: 2026-01-01 10:00:00+00|2026-01-01 10:00:00+00");
        for (const char *stays : {"007|12",
                                  "+49|12",
                                  "$5|€6",
                                  "5%|6",
                                  "12E3|4",
                                  "1,234|5",
                                  "1.5|2,5",
                                  "1,23,4",
                                  "Y|N",
                                  "1|NA|null",
                                  "NA|NA",
                                  "2023-02-29",
                                  "03/04/2026",
                                  "31/12/96",
                                  "13/01/2026|01/13/2026",
                                  "2026-01-01|02.01.2026",
                                  "1.2.10",
                                  "1.2.1000",
                                  "192.168.100.200",
                                  "10:30",
                                  "2026-01-01 24:00",
                                  "2026-01-01 10:00+02:00",
                                  "2026-01-01 10:00Z|2026-01-01 10:00",
                                  "2026-01-01 10:00:00.0000001",
                                  " a |b "})
            add(stays, "text");
    }

    void typesLoseNothing() { QTEST(landed(inspectValues(QTest::currentDataTag())), "expected"); }

    void aChosenTypeFindsItsFormat_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("expected");
        QTest::newRow("$1,200.50|($3.00)|4 €|free") << "numeric"
                                                    << ""
                                                    << "1200.50|-3.00|?|?";
        QTest::newRow("12%|0.5 %|3") << "numeric"
                                     << ""
                                     << "0.12|0.005|?";
        QTest::newRow("007|1.0|1.5|3000000000") << "integer"
                                                << ""
                                                << "?|1|?|?";
        const auto add = [](const char *values, const char *type, const char *format, const char *expected) {
            QTest::newRow(values) << type << format << expected;
        };
        add("007|+8", "integer", "padded", "7|8");
        add("+1.5|007.50", "numeric", "", "1.5|7.50");
        add("12E3|1e-05", "numeric", "", "?|0.00001");
        add("12E3|4", "bigint", "scientific", "12000|4");
        add("$1|$2|3 €", "numeric", "EUR", "?|?|3");
        add("202604071030", "timestamp", "", "?");
        QTest::newRow("1.25|1.255|100") << "numeric(4,2)"
                                        << ""
                                        << "1.25|?|?";
        QTest::newRow("0.1|9007199254740993") << "double precision"
                                              << ""
                                              << "0.1|?";
        QTest::newRow("20260407|0|20261340") << "date"
                                             << ""
                                             << "2026-04-07|?|?";
        QTest::newRow("1767225600") << "timestamptz"
                                    << ""
                                    << "2026-01-01 00:00:00+00";
        QTest::newRow("1767225600500") << "timestamp"
                                       << ""
                                       << "2026-01-01 00:00:00.5";
        QTest::newRow("31/12/68|31/12/69") << "date"
                                           << ""
                                           << "2068-12-31|1969-12-31";
        QTest::newRow("31/12/45") << "date"
                                  << "19xx"
                                  << "1945-12-31";
        QTest::newRow("2026-01-01 09:00+09:00") << "timestamptz"
                                                << ""
                                                << "2026-01-01 00:00:00+00";
        QTest::newRow("2026-07-01 12:00|2026-03-29 02:30|2026-10-25 02:30") << "timestamptz"
                                                                            << "Europe/Berlin"
                                                                            << "2026-07-01 10:00:00+00|?|?";
        QTest::newRow("Y|no|maybe") << "boolean"
                                    << ""
                                    << "true|false|?";
        QTest::newRow("äö|abc") << "varchar(2)"
                                << ""
                                << "äö|?";
    }

    void aChosenTypeFindsItsFormat()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, format);
        const Inspection found = inspectValues(QTest::currentDataTag(), [&](TablePlan &plan) {
            plan.columns["v"] = {.type = type, .format = format.isEmpty() ? std::nullopt : std::optional(format)};
        });
        QTEST(landed(found).section(": ", 1), "expected");
    }

    void anAmbiguityNamesBothReadingsAndItsFixSettlesIt_data()
    {
        QTest::addColumn<QString>("says");
        QTest::addColumn<QString>("fixed");
        QTest::newRow("03/04/2026") << "2026-04-03 or 2026-03-04"
                                    << "date: 2026-04-03";
        QTest::newRow("1.234") << "1.234 or 1234"
                               << "numeric: 1.234";
        QTest::newRow("31.12.45") << "1945-12-31 or 2045-12-31"
                                  << "date: 2045-12-31";
        QTest::newRow("1|2|3 kg") << "a number in all but 1 of 3 records: '3 kg', line 4"
                                  << "bigint: 1|2|?";
    }

    void anAmbiguityNamesBothReadingsAndItsFixSettlesIt()
    {
        QFETCH(const QString, says);
        const Messages messages = inspectValues(QTest::currentDataTag(), {}, ';').messagesOf(0);
        VERIFY_CONTAINS(textOf(messages), says);
        QTEST(landed(
                  inspectValues(QTest::currentDataTag(), std::bind_front(applyFix, messages.front().fixes.at(0)), ';')),
              "fixed");
    }

    void anotherColumnSettlesAFormat()
    {
        QCOMPARE(valuesOf(inspect("from;to;qty;price\n03/04/2026;25/04/2026;1.500;1.002,5\n")),
                 "2026-04-03|2026-04-25|1500|1002.5");
    }

    void oneOddValueDoesNotRescaleTheOthers_data()
    {
        QTest::addColumn<QByteArray>("usual");
        QTest::addColumn<QByteArray>("odd");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("says");
        const auto add = [](const char *name, const QByteArray &usual, const QByteArray &odd, const char *first,
                            const char *says) { QTest::newRow(name) << usual << odd << first << says; };
        add("a word in the column that shows the mark", "1.200\t2,50", "5.000\tk.A.", "text", "1.200 or 1200");
        add("a list in another column", R"("55,000",2)", R"("61,000","1,2")", "text", "55000 or 55.000");
        add("a comma among points", "1.250,7", R"("2,5",7)", "text", "1.250 or 1250");
        add("a point among commas", "1.200;2,50", "5.5;2,50", "text", "1.200 or 1200");
        add("nothing against it", "1.200;7", "2,5;7", "text", "such as '2,5'");
        add("both marks", "1.200,7", R"("1.200,5",7)", "numeric", "");
        add("a date", "03/01/2026,7", "03/25/2026,7", "date", "like '03/25/2026' (line 102)");
    }

    void oneOddValueDoesNotRescaleTheOthers()
    {
        QFETCH(const QByteArray, usual);
        QFETCH(const QByteArray, odd);
        QFETCH(const QString, says);
        const QByteArray header = usual.contains('\t') ? "v\tw\n" : usual.contains(';') ? "v;w\n" : "v,w\n";
        const Inspection found = inspect(header + (usual + '\n').repeated(100) + odd);
        QTEST(found.mapping.value().columns.front().type.name, "first");
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), says);
        QCOMPARE(found.messagesOf(0).empty(), says.isEmpty());
    }

    void aChosenTypeIsNoLicenceToGuess()
    {
        QVERIFY(inspectValues("03/04/2026", [](TablePlan &plan) { plan.columns["v"].type = "date"; }).hasErrors());
    }

    void aTypeNameCannotCarrySql()
    {
        QVERIFY(inspectValues("1", [](TablePlan &plan) {
                    plan.columns["v"].type = "text); DROP TABLE x; --";
                }).hasErrors());
    }
};

INGOT_TEST(TypingTest)

} // namespace ingot::test

#include "typing_test.moc"
