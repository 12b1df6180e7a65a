#include "loaders/mapping/key_suggestion.h"
#include "loaders/mapping/record_search.h"
#include "loaders/plan/options.h"
#include "support/files.h"

namespace ingot::test {

class FindingsTest : public QObject, Files
{
    Q_OBJECT

    const QByteArray m_start = "id,street,since,rent\n1,4 Mill Lane,2020-01-05,900\n2,18 Quay Road,2021-03-01,750\n3,2 "
                               "Kiln Way,2019-07-09,810\n";

private slots:
    void aShiftIsExplained_data()
    {
        QTest::addColumn<QString>("says");
        QTest::newRow("4,Unit 5, Dock Road,2022-02-02,600") << "an unquoted comma in street";
        QTest::newRow("4,9 Dock Road,2022-02-02,1,600") << "an unquoted comma in rent";
        QTest::newRow("4,9 Dock Road,600") << "since is missing";
    }

    void aShiftIsExplained()
    {
        QFETCH(const QString, says);
        VERIFY_CONTAINS(textOf(inspect(m_start + QTest::currentDataTag()).messagesOf(0)), says);
    }

    void whatFollowsTheTableIsSetAsideAndNamed_data()
    {
        QTest::addColumn<QByteArray>("end");
        QTest::newRow("(total) 'Total | 2460'") << QByteArray("Total,,,2460\n");
        QTest::newRow("The file holds 2 tables") << QByteArray("\nowner,share\ncity,60\ntrust,40\n");
        QTest::newRow("(footer) 'Exported by") << QByteArray("Exported by the estate office\n");
    }

    void whatFollowsTheTableIsSetAsideAndNamed()
    {
        QFETCH(const QByteArray, end);
        const Inspection found = inspect(m_start + end, [](TablePlan &plan) { plan.sources.front().part.clear(); });
        VERIFY_CONTAINS(textOf(found.messagesOf(0)), QTest::currentDataTag());
        QCOMPARE(valuesOf(found), valuesOf(inspect(m_start)));
    }

    void aRepeatedHeaderIsNoRecordAndAReorderedOneIsFollowed()
    {
        const ForcedConnections pieces(3);
        const QByteArray start = "First,Last\n" + QByteArray("Ann,Lee\nBo,Kim\n").repeated(500);
        for (const char *same : {"First,Last", "\xEF\xBB\xBF\"first\",\"last\""}) {
            const Inspection found = inspect(start + same + "\nCy,Roe\n");
            VERIFY_CONTAINS(textOf(found.messagesOf(0)), "line 1,002 (header)");
            QCOMPARE(found.scanOf(0)->records, 1001);
        }
        const Inspection swapped = inspect(start + "Last,First\nRoe,Cy\n",
                                           [](TablePlan &plan) { plan.read.privacy.setMask("last", Mask::Redact); });
        QCOMPARE(valuesOf(swapped).section(u'/', -1), "Cy|[redacted]");
        QCOMPARE(textOf(inspect(start + "Last,Last\n").messagesOf(0)), "");
    }

    void aFixedWidthColumnWithoutAHeadingIsQuestioned()
    {
        const QByteArray text = "ID   STREET        AMT\n" + QByteArray("1    Main St        10\n").repeated(4) +
                                "5    Route    66   345\n";
        VERIFY_CONTAINS(textOf(inspect(text).messagesOf(0)), "Column 3 has no heading");
    }

    void recordsAreFoundByFindingOrText()
    {
        const Inspection found = inspect(m_start + "4,Ölweg 1,2022-02-02,none\n5,short\n");
        Job job;
        const auto rows = [&](const RecordFilter &filter) {
            return findRecords(found.mapping.value(), 0, filter, job);
        };
        QCOMPARE(rows({.onlyFindings = true}), (std::vector<qint64>{4, 5}));
        QCOMPARE(rows({.onlyFindings = true, .column = "rent"}), (std::vector<qint64>{4}));
        QCOMPARE(rows({.onlyFindings = true, .flaw = Flaw::TooFewFields}), (std::vector<qint64>{5}));
        QCOMPARE(rows({"QUAY"}), (std::vector<qint64>{2}));
        QCOMPARE(rows({"ölweg"}), (std::vector<qint64>{4}));
    }

    void suggestedKeysAreUniqueInTheWholeFile()
    {
        const auto firstKey = [this](const QByteArray &content) {
            return suggestKeys(inspect(content).mapping.value(), Job()).at(0).join(u',');
        };
        QCOMPARE(firstKey("date,symbol,close,volume\n2026-01-01,A,1.5,10\n2026-01-02,A,1.6,20\n"), "date,symbol");
        QByteArray lines = "order_id,line\n";
        for (int order = 1; order <= 30'000; ++order)
            lines += QByteArray::number(order) + ",1\n";
        QCOMPARE(firstKey(lines), "order_id");
        QCOMPARE(firstKey(lines + "777,2\n"), "order_id,line");
    }
};

INGOT_TEST(FindingsTest)

} // namespace ingot::test

#include "findings_test.moc"
