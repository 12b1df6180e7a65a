#include "bench/contests.h"
#include "bench/prices.h"
#include "loaders/base/files.h"
#include "loaders/sources/sample_data.h"
#include "loaders/values/names.h"
#include "support/servers/ssh_server.h"
#include "support/slow_link.h"

#include <QRandomGenerator>

namespace ingot::bench {
namespace {

/// Support tickets: a key, a few codes, and sentences that never repeat. `edition` changes one in a hundred.
void writeTickets(const QString &path, int edition)
{
    QRandomGenerator random(7);
    const auto word = [&] {
        QByteArray letters(random.bounded(2, 10), 'a');
        for (char &letter : letters)
            letter = "eeeaaiioonnrrssttlcdumphgbfw"[random.bounded(28)];
        return letters;
    };
    QByteArrayList words(5000);
    std::ranges::generate(words, word);
    const auto sentence = [&](int count) {
        QByteArray text = word();
        while (--count > 0)
            text += ' ' + words[random.bounded(random.bounded(1, 5000))];
        return text;
    };
    QByteArray text = "id,opened,queue,subject,body\n";
    for (int row = 1; row <= 120'000; ++row) {
        text += QByteArray::number(row) + ',';
        text +=
            QDateTime::fromSecsSinceEpoch(1'700'000'000 + row * 97, Qt::UTC).toString("yyyy-MM-dd hh:mm:ss").toLatin1();
        text += ',' + words[random.bounded(12)];
        text += ',' + sentence(random.bounded(2, 8));
        text += ",\"" + sentence(random.bounded(5, 65)) + (row % 100 == 0 ? QByteArray::number(edition) : "") +
                ", thanks\"\n";
    }
    saveFile(path, text);
}

class LinkBench
{
public:
    explicit LinkBench(Bench &bench)
        : m_bench(bench), m_settings(parseConnectionString(bench.server())),
          m_link(m_settings.at("host") + "/.s.PGSQL.5432"), m_sshLink(m_ssh.destination().section(u':', -1))
    {
        m_settings["host"] = "127.0.0.1";
        m_settings["port"] = m_link.port();
        // The SSH server may run under another account. Only that one and ours can reach the socket.
        bench.sql("COPY (SELECT 'local all all trust') TO " + quotedLiteral(bench.sql("SHOW hba_file")));
        bench.sql("SELECT pg_reload_conf()");
    }

    /// Each kind of work with one file, all beside psql's `\copy` of it.
    void timeFile(const QString &title, const QString &file, const QString &changed, const QString &columns,
                  const QString &key)
    {
        const double peer = copyByPsql(file, columns);
        const auto fill = [&](const QStringList &options = {}) {
            return [=, this] { m_bench.ingot(loading(file, options)); };
        };
        time(QString("%1, %2 MB: a new table")
                 .arg(title)
                 .arg(static_cast<double>(QFileInfo(m_bench.path(file)).size()) / 1e6, 0, 'f', 0),
             peer, {}, loading(file));
        time("  the same through SSH", peer, {}, loading(file), true);
        time("  append", peer, fill(), loading(file, {"--again"}));
        time("  upsert, 1% changed", peer, fill({"--key", key}), loading(changed, {"--key", key}));
        time("  verify", peer, fill(), {"verify", "2"});
        if (columns == priceColumns)
            time("  check", peer, fill(), {"check", "t"});
    }

    void timeSmallLoads()
    {
        writePriceFile(m_bench.path("small.csv"), symbolNames(1), 1000);
        const double peer = copyByPsql("small.csv", priceColumns);
        time("1,000 rows: a new table", peer, {}, loading("small.csv"));
        time(
            "  replace", peer, [this] { m_bench.ingot(loading("small.csv")); },
            loading("small.csv", {"--mode", "replace"}));
    }

private:
    double copyByPsql(const QString &file, const QString &columns)
    {
        return m_bench
            .medianOf([&] {
                m_bench.reset();
                m_bench.sql("CREATE TABLE bronze.t (" + columns + u')');
                return m_bench.timed({"psql", "-X", toConnectionString(m_settings), "-c",
                                      "\\copy bronze.t FROM '" + file + "' CSV HEADER"});
            })
            .at("seconds");
    }

    void time(const QString &title, double peer, const std::function<void()> &prepare, const QStringList &arguments,
              bool isTunnelled = false)
    {
        test::SlowLink &link = isTunnelled ? m_sshLink : m_link;
        const QStringList server = isTunnelled
                                       ? QStringList{"--db", m_bench.server(), "--ssh",
                                                     m_ssh.destination().section(u':', 0, 0) + u':' + link.port()}
                                       : QStringList{"--db", toConnectionString(m_settings)};
        saveFile(m_bench.path("first.csv"), "a\n1\n");
        test::SlowLink::Traffic traffic;
        const Figures ours = m_bench.medianOf([&] {
            m_bench.reset();
            m_bench.ingot({"load", "first.csv"});
            if (prepare)
                prepare();
            m_bench.settle();
            link.takeTraffic();
            Figures figures = m_bench.timed(QStringList{Bench::program()} + arguments + server);
            traffic = link.takeTraffic();
            return figures;
        });
        const qint64 bytes = traffic.sent + traffic.received;
        m_bench.report(bytes < 100'000
                           ? QString("%1 (%2 round trips)").arg(title).arg(traffic.roundTrips)
                           : QString("%1 (%2 MB)").arg(title).arg(static_cast<double>(bytes) / 1e6, 0, 'f', 1),
                       peer, ours.at("seconds"), ours);
    }

    Bench &m_bench;
    ConnectionSettings m_settings;
    test::SshServer m_ssh;
    test::SlowLink m_link;
    test::SlowLink m_sshLink;
};

} // namespace

void timeLink(Bench &bench)
{
    for (const QString &name : QStringList{"prices", "corrected"}) {
        const QByteArray text = readWholeFile(bench.path(name + ".csv"));
        saveFile(bench.path("far_" + name + ".csv"), text.left(text.indexOf('\n', text.size() / 4) + 1));
    }
    writeTickets(bench.path("tickets.csv"), 1);
    writeTickets(bench.path("edited.csv"), 2);
    LinkBench link(bench);
    link.timeFile("Prices", "far_prices.csv", "far_corrected.csv", priceColumns, "symbol,date");
    link.timeFile("Prose", "tickets.csv", "edited.csv",
                  "id bigint, opened timestamp, queue text, subject text, body text", "id");
    link.timeSmallLoads();
}

} // namespace ingot::bench
