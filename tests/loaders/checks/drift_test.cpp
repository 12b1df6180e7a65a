#include "loaders/plan/options.h"
#include "support/database_test_base.h"

#include <QRandomGenerator>

namespace ingot::test {

using Spoiling = std::function<void(int row, QStringList &values)>;

class DriftTest : public DatabaseTestBase
{
    Q_OBJECT

    enum Field { Id, Customer, Day, Amount, Status, Town };

    /// The header is row 0. Values that are cleared leave their row out.
    static QByteArray delivery(int month, const Spoiling &spoil = {})
    {
        QRandomGenerator random(static_cast<quint32>(month));
        QString text;
        for (int row = 0, count = random.bounded(560, 640); row <= count; ++row) {
            QStringList values{QString::number(month * 1000 + row),
                               QString("C-%1").arg(random.bounded(1000, 1300)),
                               QDate(2024, month, random.bounded(1, 29)).toString(Qt::ISODate),
                               QString::number(random.bounded(500, 9000) / 100.0, 'f', 2),
                               QStringList{"open", "paid", "sent"}[random.bounded(3)],
                               QString("Town %1").arg(random.bounded(100, 300))};
            if (row == 0)
                values = QStringList{"order_id", "customer_id", "day", "amount", "status", "town"};
            if (spoil)
                spoil(row, values);
            text += values.isEmpty() ? QString() : values.join(u',') + u'\n';
        }
        return text.toUtf8();
    }

    static Spoiling setting(Field field, int every, const std::function<QString(const QString &)> &change)
    {
        return [=](int row, QStringList &values) {
            if (row > 0 && row % every == 0)
                values[field] = change(values[field]);
        };
    }

    static QString driftOf(const TableReport &report)
    {
        const QJsonArray entries = toJson(report.loads.back().drift);
        return textsOf(entries,
                       [](const QJsonValue &entry) {
                           return (entry["kind"].toString() + u' ' + entry["column"].toString()).trimmed();
                       })
            .join(", ");
    }

    TableReport rehearse(const QByteArray &content, const Tweak &tweak = {})
    {
        return run(planOf({write("orders_2024-03.csv", content)}, tweak), true);
    }

    void landTwoMonths(const Tweak &tweak = {})
    {
        VERIFY_LANDS(load("orders_2024-01.csv", delivery(1), tweak));
        VERIFY_LANDS(load("orders_2024-02.csv", delivery(2), tweak));
    }

private slots:
    void ordinaryDeliveriesRaiseNoAlarm()
    {
        for (int month = 1; month <= 12; ++month)
            QCOMPARE(driftOf(load(QString("orders_2024-%1.csv").arg(month, 2, 10, QChar('0')), delivery(month))), "");
    }

    void eachFaultIsNamedOnce_data()
    {
        QTest::addColumn<Spoiling>("spoil");
        QTest::addColumn<QString>("found");
        const auto to = [](const char *value) { return [value](const QString &) { return QString(value); }; };
        QTest::newRow("far fewer rows") << Spoiling([](int row, QStringList &values) {
            values = row > 150 ? QStringList() : values;
        }) << "rows";
        QTest::newRow("cents") << setting(Amount, 1, [](QString value) { return value.remove(u'.'); })
                               << "scale amount";
        QTest::newRow("sign") << setting(Amount, 1, [](const QString &value) { return u'-' + value; })
                              << "scale amount";
        QTest::newRow("some lack their customer") << setting(Customer, 40, to("")) << "empties customer_id";
        QTest::newRow("gone empty") << setting(Town, 1, to("")) << "empties town";
        QTest::newRow("constant") << setting(Amount, 1, to("45.00")) << "range amount";
        QTest::newRow("new code") << setting(Status, 100, to("void")) << "new_values status";
        QTest::newRow("new pattern") << setting(Customer, 1, [](const QString &value) { return value.mid(2) + "/C"; })
                                     << "pattern customer_id";
        QTest::newRow("key repeats") << setting(Id, 50, to("3001")) << "duplicates order_id";
        QTest::newRow("swapped") << Spoiling([](int row, QStringList &values) {
            values.swapItemsAt(Customer, row > 0 ? Town : Customer);
        }) << "renamed customer_id";
    }

    void eachFaultIsNamedOnce()
    {
        QFETCH(const Spoiling, spoil);
        QFETCH(const QString, found);
        landTwoMonths();
        QCOMPARE(driftOf(rehearse(delivery(3, spoil))), found);
        QCOMPARE(driftOf(load("orders_2024-03.csv", delivery(3, spoil))), found);
    }

    void rowsThatAreSentTwiceAreFound()
    {
        landTwoMonths();
        const auto firstRowsOf = [](int month) {
            return delivery(
                month, [](int row, QStringList &values) { values = row == 0 || row > 200 ? QStringList() : values; });
        };
        QCOMPARE(driftOf(rehearse(delivery(3) + firstRowsOf(3))), "duplicates");
        VERIFY_CONTAINS(textOf(rehearse(delivery(3) + firstRowsOf(2)).loads[0].doubts()), "came in orders_2024-02.csv");
    }

    void aRenamedColumnCanBeMappedToTheOldOne()
    {
        landTwoMonths();
        const QByteArray renamed = delivery(3).replace("amount", "Net Value");
        const Drifts drift = rehearse(renamed).loads[0].drift;
        QCOMPARE(drift.size(), 1U);
        const TableReport report =
            load("orders_2024-03.csv", renamed, [&](TablePlan &plan) { applyFix(drift[0].fixes.at(0), plan); });
        QCOMPARE(driftOf(report), "");
        QCOMPARE(sql("SELECT count(*) = count(amount) FROM bronze.t"), "t");
    }

    void nothingIsKeptOfAMaskedColumn()
    {
        landTwoMonths(masking("status", Mask::Redact));
        QVERIFY(!everything().contains("paid"));
    }
};

INGOT_TEST(DriftTest)

} // namespace ingot::test

#include "drift_test.moc"
