#include "bench/contests.h"
#include "bench/prices.h"
#include "loaders/base/files.h"

#include <QDate>
#include <QRandomGenerator>

// The window at work on what is not prices: a help desk's tickets, which are mostly text, and a printed report.

namespace ingot::bench {
namespace {

constexpr int ticketCount = 200'000;
const QString deskColumns =
    "ticket_id bigint, opened date, queue text, customer text, subject text, body text, minutes bigint";
const QString deskNames = "ticket_id, opened, queue, customer, subject, body, minutes";

QByteArray proseOf(QRandomGenerator &random, int words)
{
    static const QList<QByteArray> vocabulary =
        QByteArray(
            "the invoice was not delivered, please call again after our printer stopped \"\"urgent\"\" größer "
            "contraseña reset twice.\n since Monday we cannot open warehouse account refund thanks; 注文 is late")
            .split(' ');
    QByteArray text = "Ref " + QByteArray::number(random.generate(), 36);
    for (int word = 0; word < words; ++word)
        text += ' ' + vocabulary[random.bounded(static_cast<int>(vocabulary.size()))];
    return text;
}

enum class DeskDelivery { Usual, Corrected, InSeconds };

void writeDeskTickets(const QString &path, DeskDelivery kind)
{
    constexpr std::array queues{"billing", "shipping", "accounts", "hardware", "other"};
    QRandomGenerator random(23);
    saveInPieces(path, [&](const auto &write) {
        write(QString(deskNames).remove(u' ').toStdString() + '\n');
        for (int ticket = 1; ticket <= ticketCount; ++ticket) {
            QByteArrayList fields{QByteArray::number(ticket),
                                  QDate(2023, 1, 1).addDays(ticket / 200).toString(Qt::ISODate).toLatin1(),
                                  queues.at(random.bounded(5U))};
            fields += "Customer " + QByteArray::number(random.bounded(30'000));
            fields += '"' + proseOf(random, 4) + '"';
            fields += '"' + proseOf(random, 5 + random.bounded(50)) +
                      (kind == DeskDelivery::Corrected && ticket % 100 == 0 ? " (edited)\"" : "\"");
            fields += QByteArray::number((5 + random.bounded(90)) * (kind == DeskDelivery::InSeconds ? 60 : 1));
            write((fields.join(',') + '\n').toStdString());
        }
    });
}

void writeReport(const QString &path)
{
    QRandomGenerator random(29);
    saveInPieces(path, [&](const auto &write) {
        write("Freight by depot\nPrinted 2026-02-01\n\ndepot,consignment,carrier,parcels\n");
        qint64 total = 0;
        for (int depot = 0; depot < 400; ++depot) {
            qint64 subtotal = 0;
            for (int line = 0; line < 2500; ++line) {
                const int parcels = 1 + random.bounded(40);
                subtotal += parcels;
                write("Depot " + std::to_string(depot) + ",C" + std::to_string(depot * 2500 + line) + ",Carrier " +
                      std::to_string(line % 17) + ',' + std::to_string(parcels) + '\n');
            }
            write("Subtotal,,," + std::to_string(subtotal) + '\n');
            total += subtotal;
        }
        write("Total,,," + std::to_string(total) + "\n\nEnd of report\n");
    });
}

QString stagedTickets(const QString &table, const QString &file)
{
    return QString("CREATE TEMP TABLE %1 (%2);\n").arg(table, deskColumns) + copyInto(table, deskNames, file);
}

void timeLayout(Bench &bench)
{
    writeReport(bench.path("freight.csv"));
    QSet<QString> results;
    const auto afresh = [&](const std::function<Figures()> &load) {
        return bench.medianOf([&] {
            bench.reset();
            bench.settle();
            Figures figures = load();
            results += bench.sql("SELECT (count(*), sum(parcels))::text FROM bronze.freight");
            return figures;
        });
    };
    const Figures peer = afresh([&] {
        return bench.psql(
            QString("CREATE TABLE bronze.freight (depot text, consignment text, carrier text, parcels bigint, %1);\n"
                    "\\copy bronze.freight (depot, consignment, carrier, parcels) FROM PROGRAM 'grep ^Depot "
                    "freight.csv' CSV\n")
                .arg(auditColumns()));
    });
    const Figures ours = afresh([&] { return bench.inWindow("land", "freight.csv"); });
    if (results.size() != 1)
        throw Failure("The report's rows differ: " + results.values().join(" and "));
    bench.report("Window: a report of a million lines, beside grep and psql", peer.at("seconds"), ours.at("load"),
                 ours);
}

} // namespace

void timeDesk(Bench &bench)
{
    timeLayout(bench);
    makeFolder(bench.path("next"));
    writeDeskTickets(bench.path("tickets.csv"), DeskDelivery::Usual);
    writeDeskTickets(bench.path("edited.csv"), DeskDelivery::Corrected);
    writeDeskTickets(bench.path("next/tickets.csv"), DeskDelivery::InSeconds);
    bench.reset();
    bench.ingot({"load", "tickets.csv", "--check", "unique(ticket_id)", "--check", "minutes < 94", "--check",
                 "length(body) > 20"});
    bench.settle();

    double stall = 0;
    Figures ours;
    const auto contest = [&](const QString &title, const QString &script, const QString &job,
                             const QString &file = {}) {
        const Figures peer = bench.medianOf([&] { return bench.psql(script); });
        ours = bench.medianOf([&] { return bench.inWindow(job, file); });
        stall = std::max(stall, ours.at("stall"));
        bench.report(title, peer.at("seconds"), ours.at("first"), ours);
    };
    contest(
        "Window: three checks of 200,000 tickets, beside their SQL",
        "SELECT count(*) FROM (SELECT FROM bronze.tickets GROUP BY ticket_id HAVING count(*) > 1) s;\n"
        "SELECT count(*) FILTER (WHERE minutes >= 94), count(*) FILTER (WHERE length(body) <= 20) FROM bronze.tickets",
        "checks");
    const QString portrait = "SELECT count(*), percentile_cont(0.5) WITHIN GROUP (ORDER BY minutes), max(opened), "
                             "count(DISTINCT queue), count(DISTINCT customer), avg(length(body)) FROM %1;\n";
    contest("Window: their drift, beside staging them and two summaries",
            stagedTickets("b", "next/tickets.csv") + portrait.arg("b") + portrait.arg("bronze.tickets"), "drift",
            "next/tickets.csv");
    contest("Window: their diff with a file, beside loading it and EXCEPT",
            stagedTickets("b", "edited.csv") +
                QString("SELECT count(*) FROM (SELECT %1 FROM bronze.tickets EXCEPT ALL SELECT %1 FROM b) d;\n"
                        "SELECT count(*) FROM (SELECT %1 FROM b EXCEPT ALL SELECT %1 FROM bronze.tickets) d")
                    .arg(deskNames),
            "diff", "edited.csv");
    contest("Window: Explore's first picture of them, beside GROUP BY",
            "SELECT date_trunc('month', opened), count(*) FROM bronze.tickets GROUP BY 1", "explore");
    bench.report("The longest stall in those four, beside 50 ms", 0.05, stall, ours);
}

} // namespace ingot::bench
