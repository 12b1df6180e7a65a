#include "loaders/base/files.h"
#include "loaders/checks/table_checks.h"
#include "loaders/discovery/discovery.h"
#include "loaders/export/send_back.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/load/batch.h"
#include "loaders/postgres/upkeep/table_admin.h"
#include "loaders/postgres/upkeep/verify.h"
#include "loaders/reports/receipt.h"
#include "support/database_test_base.h"

#include <QRandomGenerator>

namespace ingot::test {

class ChecksTest : public DatabaseTestBase
{
    Q_OBJECT

    static Tweak checking(const QStringList &rules, bool isRequired = false, const Tweak &more = {})
    {
        return [=](TablePlan &plan) {
            for (const QString &rule : rules)
                plan.checks.push_back({rule, isRequired});
            if (more)
                more(plan);
        };
    }

    static QString failuresOf(const CheckResults &results)
    {
        return textsOf(results,
                       [](const CheckResult &result) {
                           return result.failed ? QString::number(*result.failed) : QString("?");
                       })
            .join(u' ');
    }

    static QString failuresOf(const TableReport &report)
    {
        return report.error() ? report.error()->text : failuresOf(report.loads.back().checks);
    }

    /// Orders in which three totals are wrong, two days are none, one id repeats and one customer is unknown.
    static QByteArray orders()
    {
        QByteArray text = "order_id,customer_id,day,quantity,price,total,status\n";
        for (int id = 1; id <= 400; ++id) {
            const int price = 10 + id * 7 % 90;
            text += QString("%1,C%2,%3,1,%4,%5,%6\n")
                        .arg(id == 300 ? 299 : id)
                        .arg(id == 77 ? 999 : 100 + id % 50)
                        .arg(id % 200 == 0 ? 20241341 : 20240101 + id % 28)
                        .arg(price)
                        .arg(id % 130 == 0 ? price + 1 : price)
                        .arg(id % 50 == 1  ? R"("")"
                             : id % 3 == 0 ? "open"
                                           : "paid")
                        .toUtf8();
        }
        return text;
    }

private slots:
    void eachKindCountsItsFailingRows_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("failed");
        QTest::newRow("a condition, which NULL does not fail") << "n > 0"
                                                               << "1";
        QTest::newRow("not null") << "n is not null"
                                  << "1";
        QTest::newRow("unique") << "unique(id)"
                                << "2";
        QTest::newRow("unique over two") << "unique(id, n)"
                                         << "0";
        QTest::newRow("compact dates") << "yyyymmdd(day)"
                                       << "2";
        QTest::newRow("a list") << "code in ('a', 'b')"
                                << "1";
        QTest::newRow("a reference to its own table") << "references(n, t.id)"
                                                      << "2";
    }

    void eachKindCountsItsFailingRows()
    {
        QFETCH(const QString, rule);
        QFETCH(const QString, failed);
        const TableReport report =
            load("a.csv", "id,n,day,code\n1,2,20240229,a\n1,-1,20230229,b\n1,,0,a\n2,9,,c\n", checking({rule}));
        QCOMPARE(failuresOf(report), failed);
        QCOMPARE(failuresOf(TableChecks(*m_ledger, "t").run()), failed);
    }

    void aDryRunCountsWhatTheLoadWill_data()
    {
        QTest::addColumn<int>("mode");
        for (const LoadMode mode : {LoadMode::Append, LoadMode::Replace, LoadMode::Slice, LoadMode::Upsert})
            QTest::newRow(qPrintable(modeInWords(mode))) << static_cast<int>(mode);
    }

    void aDryRunCountsWhatTheLoadWill()
    {
        QFETCH(const int, mode);
        QRandomGenerator random(17);
        const std::array<Tweak, 4> modes{[](TablePlan &) {}, forced(replacing()), forced(slicing("part")),
                                         upserting({"id"})};
        for (int delivery = 0; delivery < 4; ++delivery) {
            QByteArray text = "id,part,n\n";
            for (int row = 0; row < 30; ++row)
                text += QString("%1,p%2,%3\n")
                            .arg(delivery * 20 + row)
                            .arg(delivery + random.bounded(2))
                            .arg(random.bounded(-5, 60))
                            .toUtf8();
            const TablePlan plan =
                planOf({write(QString("d%1.csv").arg(delivery), text)},
                       checking({"n >= 0", "unique(n)", "unique(id)"}, false, modes.at(static_cast<size_t>(mode))));
            const QString foreseen = failuresOf(run(plan, true));
            const TableReport report = run(plan);
            VERIFY_LANDS(report);
            QCOMPARE(foreseen, failuresOf(report));
        }
    }

    void checksStayWithTheTableAndShowOnItsReceipts()
    {
        VERIFY_LANDS(load("a.csv", "n\n1\n", checking({"n > 0"})));
        const TableReport later = load("b.csv", "n\n-1\n-2\n");
        QCOMPARE(failuresOf(later), "2");
        VERIFY_CONTAINS(receiptHtml(m_ledger->select(loads::withId(later.loads[0].loadId)).at(0)), "n &gt; 0");
    }

    void aRequiredCheckRefusesTheLoadUntilItIsWaived()
    {
        VERIFY_LANDS(load("a.csv", "n\n1\n", checking({"n > 0"}, true)));
        const TableReport refused = load("b.csv", "n\n-1\n");
        QCOMPARE(refused.status(), Status::Refused);
        QCOMPARE(rows(), "1");
        VERIFY_LANDS(load("b.csv", "n\n-1\n", [&](TablePlan &plan) { applyFix(refused.error()->fixes.at(0), plan); }));
        QCOMPARE(load("c.csv", "n\n-3\n").status(), Status::Refused);
    }

    void aRuleThatIsUnsoundIsRefused_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::newRow("unfinished") << "n >";
        QTest::newRow("unknown column") << "nothing > 1";
        QTest::newRow("open quote") << "n = 'a";
        QTest::newRow("second statement") << "true; DELETE FROM bronze.t";
        QTest::newRow("closes the bracket") << "true) OR (true";
        QTest::newRow("moves a sequence") << "nextval('public.counter') > 0";
        QTest::newRow("writes through a function") << "public.wipe()";
        QTest::newRow("no such table") << "references(n, nowhere.id)";
    }

    void aRuleThatIsUnsoundIsRefused()
    {
        QFETCH(const QString, rule);
        VERIFY_LANDS(load("a.csv", "n\n1\n"));
        sql("CREATE SEQUENCE IF NOT EXISTS public.counter; CREATE OR REPLACE FUNCTION public.wipe() RETURNS boolean "
            "LANGUAGE plpgsql AS 'BEGIN DELETE FROM bronze.t; RETURN true; END'");
        QVERIFY(load("b.csv", "n\n2\n", checking({rule})).error());
        TablePlan changes;
        changes.checks.push_back({rule});
        QVERIFY(!failureOf([&] { TableChecks(*m_ledger, "t").change(changes); }).isEmpty());
        QCOMPARE(rows(), "1");
        QCOMPARE(sql("SELECT is_called FROM public.counter"), "f");
    }

    void aCheckNeverQuotesAMaskedValue()
    {
        VERIFY_LANDS(load("a.csv", "name,n\nAnnabel,1\n",
                          checking({"name <> 'Annabel'", "n > 0"}, false, masking("name", Mask::Redact))));
        QVERIFY(!everything().contains("Annabel"));
        QCOMPARE(failuresOf(TableChecks(*m_ledger, "t").run()), "0");
    }

    void proposalsFindTheDirtAndCountAsTheServerDoes()
    {
        QByteArray customers = "customer_id,town\n";
        for (int id = 100; id < 150; ++id)
            customers += QString("C%1,Town %2\n").arg(id).arg(id % 20).toUtf8();
        // The orders come first, so their load has to wait for the customers.
        Discovery found = discover(
            planFor({write("shop/a_orders.csv", orders()), write("shop/customers.csv", customers)}, {}), "shop", m_job);
        std::map<QString, qint64> proposed;
        for (const Proposal &proposal : found.feeds.at(0).proposals)
            proposed[proposal.rule] = proposal.failed;
        QCOMPARE(proposed["total = quantity * price"], 3);
        QCOMPARE(proposed["yyyymmdd(day)"], 2);
        QCOMPARE(proposed["unique(order_id)"], 1);
        QCOMPARE(proposed["references(customer_id, customers.customer_id)"], 1);

        found.acceptProposals();
        const std::vector<TableReport> reports = Batch(found.plan, m_database, false).run();
        std::map<QString, qint64> judged;
        for (const CheckResult &result : reports.at(0).loads.at(0).checks)
            judged[result.check.rule] = result.failed.value_or(-1);
        QCOMPARE(judged, proposed);
    }

    void whatIsSentBackHasTheLineTheValuesAsSentAndTheReason()
    {
        const TableReport report =
            load("a.csv", "Report of May\n\nid;amount;note\n1;1,50;fine\n2;-2,50;=1+1\n3;4,00;fine\n4;5,00;fine\n",
                 checking({"amount >= 0"}));
        QCOMPARE(sendBack(*m_ledger, report.loads[0].loadId, path("back.csv")).records, 1);
        const QString line = QString::fromUtf8(readWholeFile(path("back.csv"))).section(u'\n', 1, 1);
        QVERIFY2(line.startsWith("a.csv,5,amount is negative,"), qPrintable(line));
        VERIFY_CONTAINS(line, "-2,50");
        VERIFY_CONTAINS(line, "'=1+1");
    }

    void whatIsSentBackIsWhatFailedInThatLoad()
    {
        VERIFY_LANDS(load("a.csv", "id,q\n1,a\n2,b\n", checking({"unique(id)"})));
        VERIFY_LANDS(load("b.csv", "id,q\n1,c\n3,d\n"));
        QCOMPARE(sendBack(*m_ledger, 1, path("back.csv")).records, 0);
        QCOMPARE(sendBack(*m_ledger, 2, path("back.csv")).records, 1);

        VERIFY_LANDS(load("c.csv", "id,q\n7,c\n3,d\n8,d\n9,e\n", replacing()));
        const SentBack late = sendBack(*m_ledger, 2, path("back.csv"));
        QCOMPARE(late.records, 0);
        VERIFY_CONTAINS(textOf(late.warnings), "failed for 1 row");
    }

    void rowsOfSomeoneElsesTableAreNotTheirOwnDuplicates()
    {
        sql("CREATE SCHEMA bronze; CREATE TABLE bronze.t (id int)");
        VERIFY_LANDS(load("a.csv", "id\n2\n3\n3\n", checking({"unique(id)"})));
        QCOMPARE(sendBack(*m_ledger, 1, path("back.csv")).records, 2);
    }

    void aReferenceFollowsItsTablesNewName()
    {
        VERIFY_LANDS(load("p.csv", "id\n1\n", [](TablePlan &plan) { plan.table = "parents"; }));
        VERIFY_LANDS(load("a.csv", "parents\n1\n2\n", checking({"references(parents, bronze.parents.id)"})));
        TableAdmin(*m_ledger, "parents").rename("Old ones");
        const CheckResult result = TableChecks(*m_ledger, "t").run().at(0);
        QCOMPARE(result.check.rule, "references(parents, bronze.\"Old ones\".id)");
        QCOMPARE(result.failed, 1);
    }

    void retypingLosesNoValueThatAnUpsertHasTouched()
    {
        QByteArray text = "id,n,w\n1,abc,a\n";
        for (int id = 2; id <= 60; ++id)
            text += QString("%1,%1,a\n").arg(id).toUtf8();
        VERIFY_LANDS(load("a.csv", text, upserting({"id"})));
        TableAdmin(*m_ledger, "t").rebuild({{"n", "bigint"}}, Unfit::Rescue);
        VERIFY_LANDS(load("b.csv", "id,w\n1,b\n", upserting({"id"})));
        TableAdmin(*m_ledger, "t").undoRebuild();
        QCOMPARE(sql("SELECT n, w, _rescued FROM bronze.t WHERE id = 1"), "abc|b|∅");

        sql(R"(UPDATE bronze.t SET _rescued = '{"n": "earlier"}' WHERE id = 1)");
        VERIFY_CONTAINS(failureOf([&] {
                            TableAdmin(*m_ledger, "t").rebuild({{"n", "bigint"}}, Unfit::Rescue);
                        }),
                        "already");
    }

    void retypingRescuesAFewValuesAndCanBeUndone()
    {
        QByteArray text = "n\n";
        for (int value = 1; value <= 60; ++value)
            text += (value == 7 ? QByteArray("seven") : QByteArray::number(value)) + '\n';
        VERIFY_LANDS(load("a.csv", text, [](TablePlan &plan) { plan.columns["n"].type = "text"; }));
        const QString before = sql("SELECT t::text FROM bronze.t t ORDER BY _row");
        VERIFY_CONTAINS(failureOf([&] { TableAdmin(*m_ledger, "t").rebuild({{"n", "bigint"}}); }), "seven");

        QCOMPARE(TableAdmin(*m_ledger, "t").rebuild({{"n", "bigint"}}, Unfit::Rescue), 1);
        QCOMPARE(sql("SELECT sum(n) FROM bronze.t"), "1823");
        VERIFY_CONTAINS(sql("SELECT _rescued FROM bronze.t WHERE n IS NULL"), "seven");
        QVERIFY(verifyLoad(*m_ledger, 1).agrees());

        TableAdmin(*m_ledger, "t").undoRebuild();
        QCOMPARE(sql("SELECT t::text FROM bronze.t t ORDER BY _row"), before);
    }
};

INGOT_TEST(ChecksTest)

} // namespace ingot::test

#include "checks_test.moc"
