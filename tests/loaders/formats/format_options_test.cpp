#include "loaders/formats/format_options.h"
#include "support/files.h"

namespace ingot::test {

class FormatOptionsTest : public QObject, Files
{
    Q_OBJECT

    bool takes(const QString &name, const QByteArray &content, Option option)
    {
        return takesOption(std::get<ScanPointer>(inspectFile(write(name, content)).scans.front())->layout(), option);
    }

private slots:
    void textHasADelimiterAndNoPlaceOfRecords()
    {
        QVERIFY(takes("a.csv", "id,n\n1,2\n", Option::Delimiter));
        QVERIFY(!takes("a.csv", "id,n\n1,2\n", Option::Records));
    }

    void jsonHasAPlaceOfRecordsAndNoHeader()
    {
        QVERIFY(takes("a.json", R"([{"id": 1}])", Option::Records));
        QVERIFY(!takes("a.json", R"([{"id": 1}])", Option::HeaderRows));
    }

    void aChosenDelimiterOrPlaceOverrulesWhatOnlyTheContentSuggests()
    {
        const Tweak bySemicolons = [](TablePlan &plan) { plan.read.delimiter = ';'; };
        const QByteArray script = "CREATE TABLE t (a int);x\nINSERT INTO t VALUES (1);y\n";
        const auto formatOf = [&](const QString &name, const QByteArray &content, const Tweak &tweak) {
            return std::get<ScanPointer>(inspectFile(write(name, content), tweak).scans.front())->layout();
        };
        QVERIFY(formatOf("log.txt", script, bySemicolons).isText());
        QVERIFY(!formatOf("dump.sql", "CREATE TABLE t (a int);\nINSERT INTO t VALUES (1);\n", bySemicolons).isText());
        const QByteArray book = "<?xml version='1.0'?><Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'>"
                                "<Styles><Style ID='a'/><Style ID='b'/></Styles></Workbook>";
        QCOMPARE(
            formatOf("book.xml", book, [](TablePlan &plan) { plan.read.recordPath = "Workbook/Styles/Style"; }).format,
            "xml");
    }

    void aPageHasAnEncodingAndAHeaderButNoDelimiter()
    {
        const QByteArray page = "<table><tr><td>id<td>n<tr><td>1<td>2</table>";
        QVERIFY(takes("a.html", page, Option::Encoding));
        QVERIFY(takes("a.html", page, Option::HeaderRows));
        QVERIFY(!takes("a.html", page, Option::Delimiter));
    }

    void takingOneOptionBackLeavesAllOthers()
    {
        TablePlan plan{.read = {';', Dialect::none, Escape::Backslash, std::vector<int>(), "UTF-16", 0, 2, 3, true,
                                "a.b", true, true, true},
                       .typing = {true, DateOrder::MonthFirst, ','}};
        plan.read.privacy.setMask("email", Mask::Hash);
        TablePlan expected = plan;
        expected.read.delimiter.reset();
        setReadOption(plan, Option::Delimiter, std::nullopt);
        QVERIFY(plan == expected);
    }
};

INGOT_TEST(FormatOptionsTest)

} // namespace ingot::test

#include "format_options_test.moc"
