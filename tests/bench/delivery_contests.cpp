#include "bench/contests.h"
#include "bench/prices.h"
#include "loaders/base/files.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace ingot::bench {

namespace {

const QString ticketColumns =
    "ticket bigint, opened timestamp, office text, email text, subject text, body text, cost numeric";
const QString ticketNames = "ticket, opened, office, email, subject, body, cost";

/// Makes up the tickets of a help desk, in several scripts.
class Tickets
{
public:
    /// The cost is in cents.
    QByteArray line(int office, qint64 cost)
    {
        ++m_ticket;
        const QDateTime opened(QDate(2025, 1, 1).addDays(m_random.bounded(365)),
                               QTime(0, 0).addSecs(m_random.bounded(86'400)), Qt::UTC);
        return QByteArray::number(m_ticket) + ',' + opened.toString("yyyy-MM-dd HH:mm:ss").toUtf8() + ",Office " +
               QByteArray::number(office) + ",user" + QByteArray::number(m_random.bounded(90'000)) + "@example.com,\"" +
               sentence(6) + "\",\"" + sentence(40) + "\"," + amount(cost) + '\n';
    }

    QByteArray delivery(int rows)
    {
        QByteArray text = header();
        for (int row = 0; row < rows; ++row)
            text += line(m_random.bounded(30), m_random.bounded(50'000));
        return text;
    }

    /// Under a title, with a subtotal for each office and a total.
    QByteArray report(int offices, int rowsEach)
    {
        QByteArray text = "Help desk: costs by office\nPrinted on 2026-01-05\n\n" + header();
        qint64 total = 0;
        for (int office = 0; office < offices; ++office) {
            qint64 subtotal = 0;
            for (int row = 0; row < rowsEach; ++row) {
                const int cost = m_random.bounded(50'000);
                subtotal += cost;
                text += line(office, cost);
            }
            total += subtotal;
            text += "Subtotal,,,,,," + amount(subtotal) + '\n';
        }
        return text + "Total,,,,,," + amount(total) + "\n\nEnd of report\n";
    }

private:
    static QByteArray header() { return QString(ticketNames).remove(u' ').toUtf8() + '\n'; }
    static QByteArray amount(qint64 cents)
    {
        return QByteArray::number(cents / 100) + '.' + QByteArray::number(100 + cents % 100).mid(1);
    }

    QByteArray sentence(int mostWords)
    {
        static const QByteArrayList words =
            QByteArray(
                "the printer won't start since Monday, error 0x51 at 9:30 again please call Müller señal принтер "
                "請求書 \"\"urgent\"\" invoice no. 4471 (twice) is still missing and a new password for my laptop")
                .split(' ');
        QByteArray text = words[m_random.bounded(words.size())];
        for (int count = m_random.bounded(1, mostWords); count > 0; --count)
            text += ' ' + words[m_random.bounded(words.size())];
        return text;
    }

    QRandomGenerator m_random{7};
    qint64 m_ticket = 0;
};

} // namespace

std::vector<Contest> deliveryContests(Bench &bench)
{
    constexpr int earlierDeliveries = 12;
    Tickets tickets;
    saveFile(bench.path("report.csv"), tickets.report(250, 2000));
    saveFile(bench.path("tickets.csv"), tickets.delivery(500'000));
    const auto deliveryName = [](int number) { return QString("tickets_%1.csv").arg(number + 10); };
    for (int number = 0; number <= earlierDeliveries; ++number)
        saveFile(bench.path(deliveryName(number)), tickets.delivery(50'000));
    const auto landEarlier = [&bench, deliveryName] {
        for (int number = 0; number < earlierDeliveries; ++number)
            bench.ingot(loading(deliveryName(number)));
    };

    const QString create = QString("CREATE TABLE bronze.t (%1, %2);\n").arg(ticketColumns, auditColumns());
    const QString check = "SELECT (count(*), sum(cost), max(opened), sum(hashtext(body)))::text FROM bronze.t";
    return {
        {"layout",
         "A report of 500,000 tickets with totals, beside grep",
         {},
         loading("report.csv"),
         create + QString("\\copy bronze.t (%1) FROM PROGRAM 'grep ^[0-9] report.csv' CSV\n").arg(ticketNames),
         check},
        {"checks",
         "500,000 tickets with three checks, beside their queries",
         {},
         loading("tickets.csv", {"--check", "cost >= 0", "--check", "email like '%@%'", "--require", "unique(ticket)"}),
         create + copyInto("bronze.t", ticketNames, "tickets.csv") +
             "SELECT count(*) FILTER (WHERE NOT cost >= 0), count(*) FILTER (WHERE email NOT LIKE '%@%'), "
             "count(*) - count(DISTINCT ticket) FROM bronze.t",
         check},
        {"drift", "Append 50,000, compared with 12 deliveries, beside COPY", landEarlier,
         loading(deliveryName(earlierDeliveries)),
         "ALTER TABLE bronze.t ALTER _load_id SET DEFAULT 0, ALTER _row SET DEFAULT 0, ALTER _ingested_at SET DEFAULT "
         "now(), "
         "ALTER _source_file SET DEFAULT 'tickets.csv';\n" +
             copyInto("bronze.t", ticketNames, deliveryName(earlierDeliveries)),
         check},
    };
}

} // namespace ingot::bench
