#include "loaders/base/files.h"
#include "loaders/checks/diff.h"
#include "loaders/export/difference_export.h"
#include "support/database_test_base.h"

#include <QRandomGenerator>

namespace ingot::test {

class DiffTest : public DatabaseTestBase
{
    Q_OBJECT

    Comparison compare(const QString &a, const QString &b, const QStringList &key = {},
                       const DifferenceTaker &take = {})
    {
        return diff({Comparand::named(a, "bronze"), Comparand::named(b, "bronze")}, key, m_database, m_job, take);
    }

    static QString countsIn(const Comparison &comparison)
    {
        return QString("+%1 ~%2 =%3 -%4")
            .arg(comparison.added)
            .arg(comparison.changed)
            .arg(comparison.unchanged)
            .arg(comparison.removed);
    }

private slots:
    void theSameValuesInAnotherSpellingAreEqual()
    {
        const QString first = write("a.csv", "id,amount,day\n1,1.50,2024-01-31\n2,1000,2024-02-29\n");
        const QString second = write("b.csv", "Day;ID;Amount\n29.02.2024;2;1.000,00\n31.01.2024;1;1,5\n");
        QCOMPARE(countsIn(compare(first, second, {"id"})), "+0 ~0 =2 -0");
        VERIFY_LANDS(run(planOf({first})));
        QCOMPARE(countsIn(compare("t", second)), "+0 ~0 =2 -0");
    }

    void aChangedRowComesWithItsLinesAndTheColumnsWithTheirSums()
    {
        const Comparison found = compare(write("a.csv", "id,amount\n1,0.10\n2,0.20\n3,5\n"),
                                         write("b.csv", "id,amount\n4,1\n1,0.10\n2,0.25\n"), {"id"});
        QCOMPARE(countsIn(found), "+1 ~1 =1 -1");
        const Comparison::Row *changed = itemWith(found.rows, &Comparison::Row::kind, Comparison::Row::Kind::Changed);
        QCOMPARE(changed->lines, (std::array<qint64, 2>{3, 4}));
        QCOMPARE(found.columns.at(1).changed, 1);
        QCOMPARE(found.columns.at(1).sums, (std::array<QString, 2>{"5.3", "1.35"}));
    }

    void headersThatGiveOneNameArePairedByTheirSpelling()
    {
        const QString first = write("a.csv", "id,Change,Change %\n1,5,6\n");
        QCOMPARE(countsIn(compare(first, write("b.csv", "id,Change %,Change\n1,5,6\n"), {"id"})), "+0 ~1 =0 -0");
        QCOMPARE(countsIn(compare(first, write("c.csv", "id,Change %,Change\n1,6,5\n"), {"id"})), "+0 ~0 =1 -0");
    }

    void rescuedValuesAndUnitsCount()
    {
        const auto land = [this](const QString &table, const QByteArray &content, const QString &type) {
            VERIFY_LANDS(load(table + ".csv", content, [&](TablePlan &plan) {
                plan.table = table;
                if (!type.isEmpty())
                    plan.columns["v"].type = type;
            }));
        };
        land("a", "id,v\n1,5\n2,6\n3,12 kg\n", "bigint");
        land("b", "id,v\n1,5\n2,6\n3,99 kg\n", "bigint");
        QCOMPARE(countsIn(compare("a", "b", {"id"})), "+0 ~1 =2 -0");
        QCOMPARE(countsIn(compare("a", path("a.csv"), {"id"})), "+0 ~0 =3 -0");
        land("dollars", "id,v\n1,$5\n2,$6\n", {});
        land("euros", "id,v\n1,€5\n2,€6\n", {});
        QCOMPARE(countsIn(compare("dollars", "euros", {"id"})), "+0 ~2 =0 -0");
        QCOMPARE(countsIn(compare("dollars", path("dollars.csv"), {"id"})), "+0 ~0 =2 -0");
    }

    void twoLoadsOfOneTableAreCompared()
    {
        VERIFY_LANDS(load("a.csv", "id,n\n1,1\n2,2\n"));
        VERIFY_LANDS(load("b.csv", "id,n\n1,1\n2,3\n5,5\n"));
        QCOMPARE(countsIn(compare("load:1", "load:2", {"id"})), "+1 ~1 =1 -0");
    }

    void theRehearsalOfAReplaceComparesTheRows()
    {
        VERIFY_LANDS(load("a.csv", "id,n\n1,1\n2,2\n3,3\n"));
        const TableReport report = run(planOf({write("b.csv", "id,n\n1,1\n2,2\n4,4\n")}, replacing()), true);
        QCOMPARE(countsIn(report.comparison.value()), "+1 ~0 =2 -1");
    }

    void allDifferencesAreSavedHoweverManyAreShown()
    {
        QByteArray text = "id\n";
        for (int id = 0; id < 1200; ++id)
            text += QByteArray::number(id) + '\n';
        const QString many = write("a.csv", text);
        const QString one = write("b.csv", "id\n0\n");
        const Comparison found = saveDifferences(
            path("out.csv"), m_job, [&](const DifferenceTaker &take) { return compare(many, one, {}, take); });
        QCOMPARE(found.rows.size(), Comparison::rowsKept);
        QCOMPARE(readWholeFile(path("out.csv")).count('\n'), 1200);
    }

    void wholeRowsAreCountedAsExceptAllCountsThem()
    {
        QRandomGenerator random(3);
        const QList<QByteArray> texts{"", "\"\"", "a", "A", "\"a \"", "\"a,b\"", "é"};
        for (quint32 round = 0; round < sequenceCount(6); ++round) {
            QStringList files;
            sql("DROP SCHEMA IF EXISTS bronze CASCADE");
            for (const QString name : {"a", "b"}) {
                QByteArray text = "n,x,word\n1,0.5,a\n";
                for (int row = random.bounded(300); row > 0; --row)
                    text += QByteArray::number(random.bounded(4)) + ',' +
                            QByteArray::number(random.bounded(4) / 2.0, 'f', random.bounded(1, 4)) + ',' +
                            texts[random.bounded(texts.size())] + '\n';
                files += write(name + ".csv", text);
                VERIFY_LANDS(run(planOf({files.back()}, [&](TablePlan &plan) { plan.table = name; })));
            }
            const auto countOf = [&](const char *left, const char *operation, const char *right) {
                return sql(QString("SELECT count(*) FROM (SELECT n, x, word FROM bronze.%1 %2 ALL SELECT n, x, word "
                                   "FROM bronze.%3) d")
                               .arg(left, operation, right));
            };
            const QString expected =
                QString("+%1 ~0 =%2 -%3")
                    .arg(countOf("b", "EXCEPT", "a"), countOf("a", "INTERSECT", "b"), countOf("a", "EXCEPT", "b"));
            QCOMPARE(countsIn(compare(files[0], files[1])), expected);
            QCOMPARE(countsIn(compare("a", files[1])), expected);
            QCOMPARE(countsIn(compare("a", "b")), expected);
        }
    }
};

INGOT_TEST(DiffTest)

} // namespace ingot::test

#include "diff_test.moc"
