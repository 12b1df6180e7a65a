#include "loaders/formats/dbase/dbase_file.h"
#include "loaders/formats/parts/plan_builder.h"
#include "support/database_test_base.h"
#include "support/packing.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace ingot::test {

class DbaseTest : public DatabaseTestBase
{
    Q_OBJECT

    struct Column {
        QByteArray name;
        char type;
        int bytes;
        int decimals = 0;
        int flags = 0;
    };

    static QByteArray little(auto number)
    {
        QByteArray bytes(sizeof number, 0);
        qToLittleEndian(number, bytes.data());
        return bytes;
    }

    static QByteArray big(auto number) { return little(qbswap(number)); }
    static QByteArray padded(const QByteArray &bytes, int size) { return bytes.leftJustified(size, 0); }

    /// Each record starts with its mark of deletion.
    static QByteArray tableOf(const std::vector<Column> &columns, const QByteArrayList &records, int version = 3,
                              int driver = 0)
    {
        const bool isLevel7 = (version & 7) == 4;
        QByteArray entries = isLevel7 ? padded("DB850US0", 36) : QByteArray();
        int recordBytes = 1;
        for (const Column &column : columns) {
            entries += padded(column.name, isLevel7 ? 32 : 11) + padded({1, column.type}, isLevel7 ? 1 : 5) +
                       static_cast<char>(column.bytes) + static_cast<char>(column.decimals + (column.bytes >> 8)) +
                       padded({1, static_cast<char>(column.flags)}, isLevel7 ? 13 : 14);
            recordBytes += column.bytes;
        }
        entries += padded("\r", (version & 0xF0) == 0x30 ? 264 : 1);
        return static_cast<char>(version) + QByteArray("\x7E\x01\x02") + little(static_cast<quint32>(records.size())) +
               little(static_cast<quint16>(32 + entries.size())) +
               padded(little(static_cast<quint16>(recordBytes)), 19) + padded({1, static_cast<char>(driver)}, 3) +
               entries + records.join() + '\x1A';
    }

    static QByteArray nameTable(const QByteArray &name, int driver)
    {
        return tableOf({{"NAME", 'C', 20}}, {' ' + name.leftJustified(20)}, 3, driver);
    }

    static QByteArray memoTable(int version)
    {
        return tableOf({{"NOTE", 'M', 10}}, {"          1", "           "}, version);
    }

    static QByteArray foxMemos(const QByteArray &value)
    {
        return padded(padded({}, 6) + big(quint16{512}), 512) + big(1) + big(static_cast<quint32>(value.size())) +
               value;
    }

    static QByteArray visualTable()
    {
        return tableOf({{"I", 'I', 4, 0, 2},
                        {"Y", 'Y', 8, 4},
                        {"B", 'B', 8},
                        {"T", 'T', 8},
                        {"V", 'V', 4, 0, 2},
                        {"Q", 'Q', 2},
                        {"M", 'M', 4},
                        {"_NullFlags", '0', 1, 0, 5}},
                       {' ' + little(-7) + little(qint64{-5}) + little(0.1) + little(2'440'589) + little(3'600'250) +
                            "a \x20\x02" + "\xFF\x01" + little(1) + '\x02',
                        ' ' + little(9) + little(std::numeric_limits<qint64>::max()) + little(1e300) + padded({}, 8) +
                            "full" + "\xFE\x01" + little(0) + '\x09',
                        ' ' + little(0) + padded({}, 24) + "gone" + padded({}, 6) + '\x0C'},
                       0x32, 3);
    }

    /// The number of records.
    static Result<qint64> readAll(const QByteArray &table, const QByteArray &memos)
    {
        Content content{memoryBytes(table.toStdString()), "t.dbf"};
        content.companion = [&](const QString &suffix) {
            return suffix == u"fpt" ? std::optional(Content{memoryBytes(memos.toStdString()), "t.fpt"}) : std::nullopt;
        };
        return attempt([&] {
            const Job job;
            RowWriter rows(content.name, job, 1000);
            const auto file = dbaseFile(content, table.toStdString(), "dbf");
            if (!file)
                throw Failure(QStringLiteral("It is no table."));
            file->read(0, rows);
            return rows.records();
        });
    }

private slots:
    void valuesKeepTheirTypesAndDigits()
    {
        const QByteArray table =
            tableOf({{"CODE", 'C', 5}, {"N", 'N', 4}, {"WIDE", 'N', 24, 3}, {"DAY", 'D', 8}, {"OK", 'L', 1}},
                    {"  007   -112345678901234567890.12320240229T", "*gone    2                   1.00020240301F",
                     "          *******************.****        ?", " NULL    3                    -,5000000000n"});
        const TableReport report = load("a.dbf", table);
        VERIFY_LANDS(report);
        QCOMPARE(rows(), " 007|-1|12345678901234567890.123|2024-02-29|t/∅|∅|∅|∅|∅/NULL|3|-0.50|∅|f");
        QCOMPARE(columnsOf(inspect(table)), "code text, n bigint, wide numeric, day date, ok boolean");
        VERIFY_CONTAINS(outcomeOf(report), "marked as deleted");
        VERIFY_CONTAINS(outcomeOf(report), "WIDE: asterisks");
    }

    void whatATypeCannotExplainStaysText()
    {
        QCOMPARE(valuesOf(inspect(tableOf({{"N", 'N', 3}, {"D", 'D', 8}}, {"   120230231", " 1x220230101"}))),
                 "1|2023-02-31/1x2|2023-01-01");
    }

    void visualFoxProHasBinaryNumbersAndNullFlags()
    {
        write("v.FPT", foxMemos("caf\xE9\r\n"));
        VERIFY_LANDS(load("v.dbf", visualTable()));
        QCOMPARE(rows(), "-7|-0.0005|0.1|1970-01-02 01:00:00.25|a |\\xff01|café\r\n/"
                         "∅|922337203685477.5807|1e+300|∅|full|\\xfe|∅/0|0.0000|0|∅|∅|\\x|∅");
    }

    void level7StoresNumbersToSort()
    {
        const QByteArray table =
            tableOf({{"A long name \x9A", '+', 4}, {"O", 'O', 8}, {"AT", '@', 8}},
                    {' ' + QByteArray::fromHex("80000001bff8000000000000") + big(719'164 * 86'400'000.0),
                     ' ' + QByteArray::fromHex("7ffffffe4007ffffffffffff") + padded({}, 8)},
                    4);
        QCOMPARE(columnsOf(inspect(table)), "a_long_name_ü integer, o double precision, at timestamp");
        QCOMPARE(valuesOf(inspect(table)), "1|1.5|1970-01-02 00:00:00/-2|-1.5|∅");
    }

    void clipperHasLongTexts()
    {
        QCOMPARE(valuesOf(inspect(tableOf({{"A", 'C', 300}, {"B", 'N', 1}}, {' ' + QByteArray(300, 'x') + '5'}))),
                 QString(300, u'x') + "|5");
    }

    void theCodePageComesFromTheBestEvidence()
    {
        QCOMPARE(valuesOf(inspect(nameTable("\x8C\xA8\xE0", 0x65))), "Мир");
        QCOMPARE(valuesOf(inspect(nameTable("\x95\x5C", 0x13))), "表");
        QCOMPARE(valuesOf(inspect(nameTable("Köln", 0x03))), "Köln");
        QCOMPARE(valuesOf(inspect(nameTable("Köln", 0x57))), "Köln");
        VERIFY_CONTAINS(textOf(inspect(nameTable("K\xF6ln und M\xFCnchen", 0)).messagesOf(0)), "Köln und München");
        write("c.CPG", "1251\r\n");
        const QString beside = write("c.dbf", nameTable("\xCC\xE8\xF0", 0x03));
        QCOMPARE(valuesOf(inspectFile(beside)), "Мир");
        QCOMPARE(valuesOf(inspectFile(beside, [](TablePlan &plan) { plan.read.encoding = "windows-1252"; })), "Ìèð");
    }

    void aCharacterCutByItsColumnIsRescued()
    {
        QVERIFY(valuesOf(inspect(nameTable("\x95\x5C\x95", 0x13))).startsWith(u'!'));
        write("cut.cpg", "UTF-8");
        VERIFY_LANDS(load("cut.dbf", nameTable("K\xC3", 0)));
        QCOMPARE(sql("SELECT name, _rescued IS NULL FROM bronze.t"), "∅|f");
    }

    void memosAreReadInEachLayout()
    {
        const QByteArray text(700, 'm');
        write("three.dbt", padded({}, 512) + text + "\x1A\x1A");
        write("four.dbt", padded(padded({}, 20) + little(quint16{1024}), 1024) + padded("\xFF\xFF\x08", 4) +
                              little(708) + text + "stale");
        write("fox.fpt", foxMemos(text));
        for (const auto &[name, version] : {std::pair{"three.dbf", 0x83}, {"four.dbf", 0x8B}, {"fox.dbf", 0xF5}})
            QCOMPARE(valuesOf(inspectFile(write(name, memoTable(version)))), text + "/∅");
        const QString zip = write("both.zip", packed({{"z.dbf", memoTable(0xF5)}, {"z.fpt", foxMemos("packed")}}));
        QCOMPARE(valuesOf(inspectFile(zip)), "packed/∅");
    }

    void aChangeInTheMemosAloneIsAnotherDelivery()
    {
        const TablePlan plan = planOf({write("edited.dbf", memoTable(0xF5))});
        write("edited.fpt", foxMemos("old"));
        ScanCache cache;
        const ScanPointer before = cache.scan(plan.sources.front(), plan.read, m_job);
        VERIFY_LANDS(run(plan));
        QCOMPARE(run(plan).status(), Status::Skipped);
        write("edited.fpt", foxMemos("newer"));
        VERIFY_CONTAINS(outcomeOf(run(plan)), "other content");
        QVERIFY(cache.scan(plan.sources.front(), plan.read, m_job) != before);
    }

    void aBinaryPointerMayLookLikeABlank()
    {
        write("far.fpt", padded(foxMemos({}), 32 * 512) + foxMemos("far").mid(512));
        QCOMPARE(valuesOf(inspectFile(write("far.dbf", tableOf({{"M", 'M', 4}}, {' ' + little(32)}, 0x30)))), "far");
    }

    void whatCannotBeReadIsNamed()
    {
        const QByteArray sound = nameTable("a", 0);
        VERIFY_CONTAINS(outcomeOf(load("alone.dbf", memoTable(0x83))), ".dbt file");
        VERIFY_CONTAINS(outcomeOf(load("secret.dbf", QByteArray(sound).replace(15, 1, "\x01"))), "It is encrypted");
        VERIFY_CONTAINS(outcomeOf(load("more.dbf", sound.chopped(1) + sound.right(22))), "does not match");
        VERIFY_CONTAINS(outcomeOf(load("late.dbf", sound.chopped(1) + '*' + sound.right(21))), "does not match");
        VERIFY_CONTAINS(outcomeOf(load("short.dbf", sound.chopped(2))), "fewer records");
        QCOMPARE(sql("SELECT to_regclass('bronze.t')"), "∅");
    }

    void textNamedSoStaysText() { QCOMPARE(valuesOf(inspectFile(write("text.dbf", "Code,n\na,1\n"))), "a|1"); }

    void noCutFileIsRead()
    {
        const QByteArray table = visualTable();
        const QByteArray memos = foxMemos("note");
        QCOMPARE(std::get<qint64>(readAll(table.chopped(1), memos)), 3);
        for (qsizetype size = 0; size < table.size() - 1; ++size)
            QVERIFY(std::holds_alternative<Message>(readAll(table.left(size), memos)));
        for (qsizetype size = 0; size < memos.size(); ++size)
            QVERIFY(std::holds_alternative<Message>(readAll(table, memos.left(size))));
    }

    void damageFailsClearlyOrReads()
    {
        QRandomGenerator random(20);
        for (quint32 round = 0; round < sequenceCount(3000); ++round) {
            std::array files{visualTable(), foxMemos("caf\xE9")};
            for (int flips = random.bounded(1, 4); flips > 0; --flips) {
                QByteArray &file = files.at(random.bounded(4) == 0 ? 1 : 0);
                file[random.bounded(file.size())] = static_cast<char>(random.bounded(256));
            }
            const Result<qint64> result = readAll(files[0], files[1]);
            if (const auto *message = std::get_if<Message>(&result))
                QVERIFY2(message->text.contains(QRegularExpression(R"(t\.dbf|t\.fpt|no table|encoding)")),
                         qPrintable(message->text));
            else
                QVERIFY(std::get<qint64>(result) <= 3);
        }
    }
};

INGOT_TEST(DbaseTest)

} // namespace ingot::test

#include "dbase_test.moc"
