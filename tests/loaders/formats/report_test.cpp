#include "loaders/formats/parts/plan_builder.h"
#include "loaders/plan/options.h"
#include "support/files.h"
#include "support/packing.h"

#include <QRandomGenerator>

namespace ingot::test {

/// Files that hold more than one clean table.
class ReportTest : public QObject, Files
{
    Q_OBJECT

    /// `name: columns = values` for each table that the file gives, one a line.
    static QString tablesOf(const QString &file)
    {
        QStringList tables;
        for (const TablePlan &table : planFor({file}).tables) {
            ScanCache cache;
            Job job;
            const Inspection found = ingot::inspect(table, cache, job);
            QStringList names;
            for (const MappedColumn &column : found.mapping.value().columns)
                names += column.name;
            tables += table.table + ": " + names.join(u',') + " = " + valuesOf(found);
        }
        return tables.join(u'\n');
    }

    static QByteArray sheetOf(const QByteArray &lines)
    {
        QByteArray rows;
        for (int number = 1; const QByteArray &line : lines.split('\n'))
            rows += sheetRow(number++, line);
        return xlsxOf({{"S", rows}});
    }

    static const SourceLayout &layoutOf(const Inspection &found)
    {
        return found.mapping.value().scans.front()->layout();
    }

    static void add(const char *name, const QByteArray &content, const QString &tables)
    {
        QTest::newRow(name) << content << tables;
    }

    struct RandomTable {
        QByteArrayList header;
        QList<QByteArrayList> records;
        qint64 sum = 0;

        QString values() const
        {
            return textsOf(records, [](const QByteArrayList &record) { return QString(record.join('|')); }).join(u'/');
        }
    };

    static QByteArray pick(QRandomGenerator &random, const QByteArrayList &among)
    {
        return among[random.bounded(static_cast<int>(among.size()))];
    }

    /// The first column identifies a record, and the last holds amounts.
    static RandomTable randomTable(QRandomGenerator &random)
    {
        RandomTable table;
        const int between = random.bounded(1, 4);
        const int identity = random.bounded(3);
        table.header = QByteArrayList{"Ref", "Site", "Owner", "Grade"}.first(between + 1) << "Amount";
        for (int row = 0, rows = random.bounded(3, 40); row < rows; ++row) {
            QByteArrayList &record = table.records.emplace_back();
            record += std::array{QByteArray::number(1000 + row),
                                 QDate(2025, 1, 1).addDays(row).toString(Qt::ISODate).toUtf8(),
                                 "AB-" + QByteArray::number(500 + row)}
                          .at(static_cast<size_t>(identity));
            for (int column = 0; column < between; ++column)
                record += pick(random, {"north", "old mill", "quay", "east gate", "depot"});
            const int cents = random.bounded(100, 900'000);
            table.sum += cents;
            record += QByteArray::number(cents / 100.0, 'f', 2);
        }
        return table;
    }

private slots:
    void findsTheRecords_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("tables");
        const QString parts = "in: sku,part,qty = 7|front hub|5/8|rim|∅";
        add("dashes",
            "sku  part       qty\n---- ---------- ----\n   7 front hub     5\n   8 rim        NULL\n\n(2 rows "
            "affected)\n\nCompletion time: 2025-06-01T08:00:00\n",
            parts);
        add("bars",
            " sku |   part    | qty\n-----+-----------+-----\n   7 | front hub |   5\n   8 | rim       |\n(2 rows)\n",
            parts);
        add("a box",
            "+-----+-----------+------+\n| sku | part      | qty  |\n+-----+-----------+------+\n|   7 | front hub |   "
            " 5 |\n|   8 | rim       | NULL |\n+-----+-----------+------+\n2 rows in set (0.01 sec)\n",
            parts);
        add("a drawn box",
            "┌─────┬───────────┬─────┐\n│ sku │   part    │ qty │\n├─────┼───────────┼─────┤\n│ 7   │ front hub │ 5   "
            "│\n│ 8   │ rim       │     │\n└─────┴───────────┴─────┘\n",
            parts);
        add("Markdown",
            "# Stock\n\n| sku | part | qty |\n|--:|:--|---|\n| 7 | front hub | 5 |\n| 8 | rim | |\n\nCounted in May.\n",
            parts);
        add("a spool with pages and tabs",
            "SQL> select * from stock;\n\n       SKU PART\t\t     QTY\n---------- ----------- ---------\n\t 7 front "
            "hub\t       5\n\n       SKU PART\t\t     QTY\n---------- ----------- ---------\n\t 8 rim\n\nSQL> spool "
            "off\n",
            parts);
        add("a bar within a ruled value", " sku | part\n-----+------\n   7 | a|b\n   8 | rim\n(2 rows)\n",
            "in: sku,part = 7|a|b/8|rim");
        add("two results",
            "sku part\n--- -----\n  7 hub\n  8 rim\n\n(2 rows affected)\n\nsite       staff\n---------- -----\nnorth   "
            "      12\nsouth          9\n\n(2 rows affected)\n",
            "in_1: sku,part = 7|hub/8|rim\nin_2: site,staff = north|12/south|9");
        add("a log",
            "#Version: 1.0\n#Fields: date status path\n2025-06-01 200 /a\n#Date: 2025-06-02\n#Fields: status date "
            "path\n404 2025-06-02 /b\n",
            "in: date,status,path = 2025-06-01|200|/a/2025-06-02|404|/b");
        add("a log with tabs below its spaces",
            "#Fields: date status path\n2025-06-01\t200\t/a b\n2025-06-02\t404\t/c\n",
            "in: date,status,path = 2025-06-01|200|/a b/2025-06-02|404|/c");
        add("a preamble with other delimiters",
            "Account, current, in euros\nHolder, joint, since 2019\nBranch, main, "
            "north\n\nday;text;sum\n2025-06-01;rent;-9,50\n2025-06-02;pay;20,25\n",
            "in: day,text,sum = 2025-06-01|rent|-9.50/2025-06-02|pay|20.25");
        add("many comments",
            QByteArray("# a remark, with commas, and more\n").repeated(3000) + "sku;part\n7;hub\n8;rim\n",
            "in: sku,part = 7|hub/8|rim");
        add("numbers with a hash are no comments", "order,qty\n#1001,2\n#1002,3\n", "in: order,qty = #1001|2/#1002|3");
        add("subtotals",
            "site,part,qty\nnorth,hub,15\nnorth,rim,20\nTotal north,,35\nsouth,hub,7\nsouth,rim,9\nTotal "
            "south,,16\nGrand total,,51\n",
            "in: site,part,qty = north|hub|15/north|rim|20/south|hub|7/south|rim|9");
        add("a total without a label", "site,part,cost\nnorth,hub,15.25\nnorth,rim,20.50\nsouth,hub,7.00\n,,42.75\n",
            "in: site,part,cost = north|hub|15.25/north|rim|20.50/south|hub|7.00");
        add("a product called Total", "brand,kind,qty\nAlba,soap,3\nTotal,cereal,3\nZeno,tea,4\n",
            "in: brand,kind,qty = Alba|soap|3/Total|cereal|3/Zeno|tea|4");
        add("titled blocks", "Stock\nsku,qty\n7,5\n8,6\n\nStaff by site\nsite,heads,cost\nnorth,12,1.5\nsouth,9,2.5\n",
            "in_stock: sku,qty = 7|5/8|6\nin_staff_by_site: site,heads,cost = north|12|1.5/south|9|2.5");
        add("blocks without a gap", "sku,qty\n7,5\n8,6\nsite,heads,cost\nnorth,12,1.5\nsouth,9,2.5\n",
            "in_1: sku,qty = 7|5/8|6\nin_2: site,heads,cost = north|12|1.5/south|9|2.5");
        add("header, details and trailer", "H,20250601\nD,7,hub,1.50\nD,8,rim,2.25\nT,2,3.75\n",
            "in: column_1,column_2,column_3,column_4 = D|7|hub|1.50/D|8|rim|2.25");
        add("tables beside each other", sheetOf("sku,qty,,site,heads\n7,5,,north,12\n8,6,,south,9\n9,1"),
            "in_1: sku,qty = 7|5/8|6/9|1\nin_2: site,heads = north|12/south|9");
        add("a stepped header", ",,heat\nsite,gauge,\nnorth,old,4.5\nsouth,new,9.5\n",
            "in: site,gauge,heat = north|old|4.5/south|new|9.5");
        add("a row of units", "time,heat,rain\nUTC,degC,mm\n2025-06-01,4.5,80\n2025-06-02,9.5,20\n",
            "in: time_utc,heat_degc,rain_mm = 2025-06-01|4.5|80/2025-06-02|9.5|20");
        add("described series",
            "Title,Rain,Heat\nUnit,mm,degC\nMonths,3,3\nSource,own,own\nCode,R1,H1\nUpdated,2025-07-01,2025-07-"
            "01\n2025-04-01,80,4.5\n2025-05-01,20,9.5\n2025-06-01,10,12.5\n",
            "in: code,r1,h1 = 2025-04-01|80|4.5/2025-05-01|20|9.5/2025-06-01|10|12.5");
        add("pending records above dated ones",
            "day,sum\npending,1\nheld,2\nlate,3\n2025-04-01,80\n2025-05-01,20\n2025-06-01,10\n",
            "in: day,sum = pending|1/held|2/late|3/2025-04-01|80/2025-05-01|20/2025-06-01|10");
        add("headings of groups",
            ",item,cost\nNorth,,\n,rent,900\n,power,120\nTotal North,,1020\nSouth,,\n,rent,700\n,power,85\nTotal "
            "South,,785\n",
            "in: column_1,item,cost = ∅|rent|900/∅|power|120/∅|rent|700/∅|power|85");
        add("fixed width between sentences",
            "Rain is measured at nine in the morning, with a gauge\nyear  month    rain\n" +
                QByteArray("2025      4    80.5\n").repeated(4) + "That is all for this year\n",
            "in: year,month,rain = 2025|4|80.5/2025|4|80.5/2025|4|80.5/2025|4|80.5");
        add("comments above fixed width",
            "# Rain at the depot, as measured at nine in the morning\n#\n# A gauge is read by hand\n" +
                QByteArray("2025      4    80.5\n").repeated(2),
            "in: column_1,column_2,column_3 = 2025|4|80.5/2025|4|80.5");
        add("comments as titles", "# Stock\nsku,qty\n7,5\n8,6\n\n# Staff\nsite,heads,cost\nnorth,12,1.5\nsouth,9,2.5\n",
            "in_stock: sku,qty = 7|5/8|6\nin_staff: site,heads,cost = north|12|1.5/south|9|2.5");
        add("an income statement",
            "Account,Year\nIncome,\nGardens,1287.50\nPlants,2220.72\nTotal Gardens,3508.22\nPests,40.10\nTotal "
            "Income,3548.32\nCosts,\nFuel,310.11\nRent,900.00\nTotal Costs,1210.11\nNet income,2338.21\n",
            "in: account,year = Gardens|1287.50/Plants|2220.72/Pests|40.10/Fuel|310.11/Rent|900.00");
        add("pairs above a table", "Source,The depot\n\nUpdated,2025-06-01\n\nsku,part,qty\n7,hub,5\n8,rim,6\n",
            "in: sku,part,qty = 7|hub|5/8|rim|6");
        add("more pairs above a table",
            "Account;AB 12\nName;Current\nBank;North\nHolder;Depot\nOrder;Newest "
            "first\n\nsku;part;qty\n7;hub;5\n8;rim;6\n",
            "in: sku,part,qty = 7|hub|5/8|rim|6");
        add("two results with one header",
            " sku | qty\n-----+-----\n   7 |   5\n(1 row)\n\n sku | qty\n-----+-----\n   7 |   6\n(1 row)\n",
            "in_1: sku,qty = 7|5\nin_2: sku,qty = 7|6");
        add("a subtotal that differs",
            "site,item,cost\nnorth,rent,\nnorth,power,120\nTotal north,,1020\nsouth,rent,700\nTotal south,,700\n",
            "in: site,item,cost = north|rent|∅/north|power|120/south|rent|700");
        add("words in a record after a gap", "name,phone,age\nAnn,501,30\nBob,502,31\n\nCy,none,unknown\nDi,504,33\n",
            "in: name,phone,age = Ann|501|30/Bob|502|31/Cy|none|unknown/Di|504|33");
        add("words in the last record after a gap", "name,team,rank\nAnn,red,1\nBob,blue,2\n\nEd,green,DNF\n",
            "in: name,team,rank = Ann|red|1/Bob|blue|2/Ed|green|DNF");
        add("a dated record that equals a sum",
            "day,memo,sum\n2025-06-01,a,10.00\n2025-06-02,b,20.00\n2025-06-03,,30.00\n2025-06-04,c,5.00\n",
            "in: day,memo,sum = 2025-06-01|a|10.00/2025-06-02|b|20.00/2025-06-03|∅|30.00/2025-06-04|c|5.00");
        add("a firm called Total that equals a sum", "firm,land,sum\nAlba,NL,100\nZeno,GB,160\nTotal,FR,260\n",
            "in: firm,land,sum = Alba|NL|100/Zeno|GB|160/Total|FR|260");
        add("subtotals beside their group's name",
            "site,item,sum\nnorth,rent,10.50\nnorth,gas,20.25\nnorth,Subtotal,30.75\nsouth,rent,1.10\nsouth,Subtotal,1."
            "10\n",
            "in: site,item,sum = north|rent|10.50/north|gas|20.25/south|rent|1.10");
        add("margins", "site,low,high\nnorth,5,30\nsouth,8,48\nAll,13,78\n",
            "in: site,low,high = north|5|30/south|8|48");
        add("one ruled column", " site\n-------\n north\n south\n(2 rows)\n", "in: site = north/south");
        add("a box of words",
            "+-------+-------+\n| site  | owner |\n+-------+-------+\n| north | city  |\n| south | trust "
            "|\n+-------+-------+\n",
            "in: site,owner = north|city/south|trust");
        add("pairs of words above typed ones",
            "site,count\n" + QByteArray("north,none\n").repeated(6) + "south,5\nwest,6\n",
            "in: site,count = " + QString("north|none/").repeated(6) + "south|5/west|6");
        add("a date below its caption", ";As of\n;31.12.2025\nnorth;11103\nsouth;13140\nwest;3664\n",
            "in: column_1,as_of_31_12_2025 = north|11103/south|13140/west|3664");
        add("series with two unlabelled rows",
            ";R1;R1_FLAGS\n;Rain at the "
            "depot;\nDecimals;1;\nUnit;mm;\nSource;own;\n2025-04-01;80;late\n2025-05-01;20;\n2025-06-01;10;\n",
            "in: column_1,r1,r1_flags = 2025-04-01|80|late/2025-05-01|20|∅/2025-06-01|10|∅");
        add("a total beside a count that is none", "item,sum,heads\nrent,4660.44,7\ngas,1609.04,2\n\n,6269.48,7\n",
            "in: item,sum,heads = rent|4660.44|7/gas|1609.04|2");
        add("lists with pipes", "film,kinds\nUp,a|b|c\nHeat,d|e|f\nJaws,g|h|i\n",
            "in: film,kinds = Up|a|b|c/Heat|d|e|f/Jaws|g|h|i");
        add("quoted values between spaces", "\"sku\" \"part name\"\n\"7\" \"front hub\"\n\"8\" \"rim\"\n",
            "in: sku,part_name = 7|front hub/8|rim");
        add("a leading total in a column of dates",
            "day,cost\nCost total,6.75\n2025-06-01,1.25\n2025-06-02,2.50\n2025-06-03,3.00\n",
            "in: day,cost = 2025-06-01|1.25/2025-06-02|2.50/2025-06-03|3.00");
        add("a leading total of more than is listed",
            "page,title,views\nTotal,,950\n/a,Home,500\n/b,Shop,200\n/c,Help,100\n",
            "in: page,title,views = /a|Home|500//b|Shop|200//c|Help|100");
        add("a leading total of two", "kind,views\nTotal,12050\nnew,9030\nknown,3020\n",
            "in: kind,views = new|9030/known|3020");
        add("numbered columns", "area,a,b,c,d\n1,2,3,4,5\nNorth,70,81,92,13\nSouth,45,56,67,78\nWest,11,12,19,14\n",
            "in: area,a,b,c,d = North|70|81|92|13/South|45|56|67|78/West|11|12|19|14");
        add("numbered footnotes",
            "area,people\nNorth,70\nSouth,45\n1 These figures were revised after the count of the spring.,\n2 Those of "
            "the south leave out both of its islands this year.,\n",
            "in: area,people = North|70/South|45");
        add("terms as names", ",0.5,1,1.5,2,2.5\n2025-01-02,3.1,3.3,3.2,3.6,3.9\n2025-01-03,3.0,3.4,3.2,3.5,3.8\n",
            "in: column_1,0_5,1,1_5,2,2_5 = 2025-01-02|3.1|3.3|3.2|3.6|3.9/2025-01-03|3.0|3.4|3.2|3.5|3.8");
        add("balances in columns of their own",
            "user,day,kind,state,to,sum,start,end\nkim,,,,,,5,\n,2025-01-02,pay,done,A,1,,\n,2025-01-03,pay,done,B,2,,"
            "\n,2025-01-04,pay,open,C,4,,\n,,,,,,,12\n",
            "in: user,day,kind,state,to,sum,start,end = "
            "∅|2025-01-02|pay|done|A|1|∅|∅/∅|2025-01-03|pay|done|B|2|∅|∅/∅|2025-01-04|pay|open|C|4|∅|∅");
        add("no data", "day,rate\n2025-01-02,3.1\n2025-01-03,n.a.\n2025-01-06,3.2\n",
            "in: day,rate = 2025-01-02|3.1/2025-01-03|∅/2025-01-06|3.2");
        add("a box after a long session",
            QByteArray("db> DROP TABLE x;\n").repeated(150) +
                "+-----+------+\n| sku | part |\n+-----+------+\n|   7 | hub  |\n+-----+------+\n1 row in set\n",
            "in: sku,part = 7|hub");
        add("boxes of words",
            "+-----+------+\n| sku | part |\n+-----+------+\n| A   | hub  |\n+-----+------+\n1 row in set\ndb> select "
            "2;\n+------+-----+\n| site | who |\n+------+-----+\n| quay | Kim |\n+------+-----+\n1 row in set\n",
            "in_1: sku,part = A|hub\nin_db_select: site,who = quay|Kim");
        add("a box of one column",
            "db> show tables;\n+--------+\n| tables |\n+--------+\n| hubs   |\n| rims   |\n+--------+\n2 rows in "
            "set\n\ndb> quit now, please\nBye\n",
            "in: tables = hubs/rims");
        add("names in angle brackets", "<SKU>\t<QTY>\n7\t5\n", "in: sku,qty = 7|5");
        add("a long delimiter", "sku::part\n7::a:b\n8::\"c::d\"\n", "in: sku,part = 7|a:b/8|c::d");
        add("wrapped codes", "zip,qty\n=\"12345\",1\n\"=\"\"00501\"\"\",2\n", "in: zip,qty = 12345|1/00501|2");
        add("a dump", "id\tnote\n1\ta\\tb\n2\t\\N\n\\N\t\\N\n3\t\\\\N\n4\t\n\\.\n",
            "in: id,note = 1|a\tb/2|∅/∅|∅/3|\\N/4|");
        add("paths are no dump", "id\tpath\n1\tC:\\new\\Users\n2\t\\N\n", "in: id,path = 1|C:\\new\\Users/2|\\N");
        add("Ctrl-Z after a value", "sku,qty\n7,5\x1A", "in: sku,qty = 7|5");
        add("a last block of NULs", "sku,qty\n7,5\n" + QByteArray(500, '\0'), "in: sku,qty = 7|5");
        add("values padded with NULs", QByteArray("sku,part\n7,hub@@@@@\n8,rim@@@@@\n").replace('@', '\0'),
            "in: sku,part = 7|hub/8|rim");
    }

    void findsTheRecords()
    {
        QFETCH(const QByteArray, content);
        QTEST(tablesOf(write("in.txt", content)), "tables");
    }

    void aTotalThatDiffersGivesBothFigures()
    {
        const Inspection found = inspect("ref,site,cost\n1,north,1.50\n2,south,2.25\nTotal,,4.00\n");
        QCOMPARE(valuesOf(found), "1|north|1.50/2|south|2.25");
        VERIFY_CONTAINS(textOf(found.messagesOf(0)),
                        "The total of cost on line 4 is '4.00', but its records add up to '3.75'.");
    }

    void aBalanceLandsWithAWarningWhoseFixHoldsForOtherFigures()
    {
        const QByteArray start = "day,memo,sum\n2025-06-01,rent,10.00\n2025-06-02,gas,25.00\n2025-06-03,fee,1.00\n";
        const Messages messages = inspect(start + ",Closing balance,930.00\n").messagesOf(0);
        VERIFY_CONTAINS(textOf(messages), "Line 5 may sum up other rows");
        const Tweak fix = std::bind_front(applyFix, messages.front().fixes.at(0));
        QCOMPARE(inspect(start + ",Closing balance,(15.00)\n", fix).scanOf(0)->records, 3);
        VERIFY_CONTAINS(textOf(inspect(start + ",Final,930.00\n", fix).messagesOf(0)),
                        "No line of this file is 'Closing balance | #'");
    }

    void linesFarDownAreFoundToo_data()
    {
        QTest::addColumn<QByteArray>("end");
        QTest::addColumn<int>("records");
        QTest::newRow("a total") << QByteArray("Total,,300000\n") << 150'000;
        QTest::newRow("a total without a label") << QByteArray(",,300000\n") << 150'000;
        QTest::newRow("a footer") << QByteArray("\nExported by the depot on Monday\n") << 150'000;
        QTest::newRow("the header in another order") << QByteArray("qty,site,ref\n2,south,8\n") << 150'001;
        QTest::newRow("another table") << QByteArray("\nowner,share\ncity,60\ntrust,40\n") << 150'000;
    }

    void linesFarDownAreFoundToo()
    {
        QFETCH(const QByteArray, end);
        const Inspection found = inspect("ref,site,qty\n" + QByteArray("7,north,2\n").repeated(150'000) + end);
        QCOMPARE(columnsOf(found), "ref bigint, site text, qty bigint");
        QTEST(static_cast<int>(found.scanOf(0)->records), "records");
        QCOMPARE(found.scanOf(0)->flawedRecords(), 0);
    }

    void rowsLeftOutAtTheEndIncludeThoseThatAreNoRecords()
    {
        const auto leavingOut = [this](int rows) {
            return valuesOf(inspect("ref,site,qty\n1,north,5\n2,south,6\nTotal,,11\n",
                                    [rows](TablePlan &plan) { plan.read.skipLastRecords = rows; }));
        };
        QCOMPARE(leavingOut(1), "1|north|5/2|south|6");
        QCOMPARE(leavingOut(2), "1|north|5");
    }

    void whatWasSetAsideCanLandAfterAll()
    {
        const Inspection found = inspect("ref,site,qty\n1,north,5\n2,south,6\nTotal,,11\n",
                                         [](TablePlan &plan) { plan.read.keepNotes = true; });
        QCOMPARE(valuesOf(found), "1|north|5/2|south|6/Total|∅|11");
    }

    void aColumnIsFilledDownFromAnyRecordOn()
    {
        const Inspection found = inspect("site,qty\nnorth,1\n" + QByteArray(",2\n").repeated(200'000),
                                         [](TablePlan &plan) { plan.read.filledDown = {"site"}; });
        std::string last;
        found.scanOf(0)->forRecords(200'001, 1, [&](const Record &record) { last = record.fields[0].text; });
        QCOMPARE(last, "north");
    }

    void aFormatThatIsNotReadIsNamed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("OFX") << QByteArray("OFXHEADER:100\nDATA:OFXSGML\n\n<OFX>\n");
        QTest::newRow("QIF") << QByteArray("!Type:Bank\nD6/1/25\nT-9.50\n^\n");
        QTest::newRow("SWIFT MT940") << QByteArray(":20:REF1\n:25:123/456\n:28C:1/1\n");
    }

    void aFormatThatIsNotReadIsNamed()
    {
        QFETCH(const QByteArray, content);
        const Inspection found = inspect(content);
        QVERIFY(found.hasErrors());
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), QString("in the format %1,").arg(QTest::currentDataTag()));
    }

    void aWrappedTableComesBack()
    {
        for (quint32 seed = 0; seed < sequenceCount(150); ++seed) {
            QRandomGenerator random(seed);
            const RandomTable table = randomTable(random);
            const QByteArray delimiter = pick(random, {",", ";", "\t", "|"});
            const auto width = table.header.size();
            const QByteArray padding = random.bounded(2) == 0 ? QByteArray() : delimiter.repeated(width - 1);
            const auto maybe = [&](const QByteArray &lines) { return random.bounded(2) == 0 ? QByteArray() : lines; };

            QByteArray text = maybe("Stock report" + padding + '\n');
            text += maybe("Period:" + delimiter + "2025-01-01" + padding.mid(1) + '\n' + padding + '\n');
            text += maybe(padding + '\n') + table.header.join(delimiter) + '\n';
            text += maybe(QByteArrayList(width, "-----").join(delimiter) + '\n');
            for (const QByteArrayList &record : table.records)
                text +=
                    record.join(delimiter) + '\n' +
                    (random.bounded(25) == 0 && &record != &table.records.back() ? table.header.join(delimiter) + '\n'
                                                                                 : "");
            const QByteArray total =
                maybe(pick(random, {"Total", "Grand total", "Summe"}) + delimiter.repeated(width - 1) +
                      QByteArray::number(static_cast<double>(table.sum) / 100, 'f', 2) + '\n');
            text += maybe(padding + '\n') + total;
            text += maybe(padding + "\nSource: the depot's own books" + padding +
                          "\nAll rights are reserved by the depot" + padding + '\n');

            const bool asSheet = delimiter == ",";
            const Inspection found = inspect(asSheet && seed % 2 == 0 ? sheetOf(text) : text);
            const QByteArray shown = QString("seed %1: %2\n%3")
                                         .arg(QString::number(seed), textOf(found.messagesOf(0)), text.right(300))
                                         .toUtf8();
            QVERIFY2(found.mapping && found.scanOf(0)->records == table.records.size(), shown);
            QVERIFY2((asSheet && seed % 2 == 0) || valuesOf(found) == table.values(), shown);
            QVERIFY2(layoutOf(found).headers.front() == "Ref", shown);
            QVERIFY2(layoutOf(found).controlTotals.size() == (total.isEmpty() ? 0 : 1), shown);
            QVERIFY2(std::ranges::all_of(layoutOf(found).controlTotals, &ControlTotal::agrees), shown);
        }
    }

    void noRecordOfASparseOrOddTableIsSetAside()
    {
        for (quint32 seed = 0; seed < sequenceCount(300); ++seed) {
            QRandomGenerator random(seed);
            RandomTable table = randomTable(random);
            const int oddness = random.bounded(60);
            QByteArray text = table.header.join(',') + '\n';
            for (QByteArrayList &record : table.records) {
                for (qsizetype column = 1; column < record.size(); ++column) {
                    if (random.bounded(100) < oddness)
                        record[column] = pick(random, {"", "", "", "n/a", "unknown", "Total", "see the note below it",
                                                       "0", "12", "Note: late"});
                }
                text += record.join(',') + (random.bounded(20) == 0 ? "\n\n" : "\n");
            }
            const Inspection found = inspect(seed % 3 == 0 ? sheetOf(text) : text);
            QVERIFY2(
                found.mapping && found.scanOf(0)->records == table.records.size(),
                qPrintable(QString("seed %1: %2\n%3").arg(QString::number(seed), textOf(found.messagesOf(0)), text)));
        }
    }
};

INGOT_TEST(ReportTest)

} // namespace ingot::test

#include "report_test.moc"
