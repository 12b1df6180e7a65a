#include "loaders/base/files.h"
#include "support/fetching.h"
#include "support/servers/sftp_server.h"

#include <csignal>
#include <sys/prctl.h>

namespace ingot::test {

class SftpTest : public QObject
{
    Q_OBJECT

    /// Makes `alias` a name of the server, with settings that go before the others.
    void configure(const QString &alias, const QString &settings) const
    {
        const QString user = m_server.destination().section(u'@', 0, 0);
        m_server.write(
            "config",
            QStringLiteral("Host %1\n HostName 127.0.0.1\n User %2\n %3\n").arg(alias, user, settings).toUtf8() +
                readWholeFile(m_server.path("config")));
    }

    void setModified(const QString &name, qint64 seconds) const
    {
        QFile file(m_server.path("drop/" + name));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(seconds), QFile::FileModificationTime));
    }

    SftpServer m_server;

private slots:
    void init()
    {
        m_server.relay().mend();
        m_server.put("a.csv", "id\n1\n");
    }

    void filesAreListedDescribedAndFetchedOnAKeptConnection()
    {
        const QStringList names{" a b.csv", "%41#?;*.csv", "empty", "two\nlines", "é${X}.csv"};
        for (const QString &name : names)
            m_server.put("odd/" + name, name == "empty" ? "" : name.toUtf8());
        m_server.put("odd/sub dir/x", "x");
        QVERIFY(QFile::link("sub dir", m_server.path("drop/odd/link")));
        QCOMPARE(namesIn(m_server.address("odd")), " a b.csv|%41#?;*.csv|empty|link/|sub dir/|two\nlines|é${X}.csv");
        for (const QString &name : names) {
            setModified("odd/" + name, 1'000'000);
            const Fetched file = fetched(m_server.address("odd/" + name));
            QCOMPARE(file.bytes, name == "empty" ? "" : name.toUtf8());
            const RemoteEntry entry = describeRemote(m_server.address("odd/" + name), Job()).value();
            QCOMPARE(entry.size, file.bytes.size());
            QCOMPARE(entry.modified.toSecsSinceEpoch(), 1'000'000);
            QVERIFY(!entry.isFolder && !entry.version.isEmpty() && entry.version == file.entry.version);
        }
        QVERIFY(describeRemote(m_server.address("odd"), Job())->isFolder);
        QVERIFY(!describeRemote(m_server.address("odd/none"), Job()));
        VERIFY_CONTAINS(refusalOf(m_server.address("odd/none")), "does not exist");
        // libcurl hangs up after an empty file.
        QVERIFY(m_server.relay().connections() <= 2);
    }

    void aFreshFileHasNoVersionYet()
    {
        setModified("a.csv", QDateTime::currentSecsSinceEpoch() + 100);
        QCOMPARE(fetched(m_server.address("a.csv")).entry.version, "");
    }

    void whatMayNotBeReadIsNamed()
    {
        const QString address = m_server.put("closed.csv", "id\n");
        QFile::setPermissions(m_server.path("drop/closed.csv"), {});
        VERIFY_CONTAINS(refusalOf(address), "does not let you read");
    }

    void onlyKnownHostsAreTrusted()
    {
        const int before = m_server.relay().connections();
        VERIFY_CONTAINS(refusalOf(m_server.address("a.csv", "stranger")), "is not known yet");
        QCOMPARE(m_server.relay().connections(), before);
        VERIFY_CONTAINS(refusalOf(m_server.address("a.csv", "impostor")), "has changed");

        const QByteArray key = readWholeFile(m_server.path("host.pub"));
        configure("revoked", "UserKnownHostsFile " + m_server.write("revoked", "sshd " + key + "@revoked * " + key));
        VERIFY_CONTAINS(refusalOf(m_server.address("a.csv", "revoked")), "has changed");
        const QString hashed =
            m_server.write("hashed", "else " + readWholeFile(m_server.path("other.pub")) + "sshd " + key);
        QCOMPARE(QProcess::execute("ssh-keygen", {"-q", "-H", "-f", hashed}), 0);
        configure("hashed", "UserKnownHostsFile " + hashed);
        QCOMPARE(fetched(m_server.address("a.csv", "hashed")).bytes, "id\n1\n");
    }

    void eachKeyIsTriedAndThenTheAgent()
    {
        VERIFY_CONTAINS(refusalOf(m_server.address("a.csv", "keyless")), "refused the SSH login");
        configure("second", "IdentityFile " + m_server.path("other"));
        QCOMPARE(fetched(m_server.address("a.csv", "second")).bytes, "id\n1\n");

        QProcess agent;
        agent.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
        agent.start("ssh-agent", {"-D", "-a", m_server.path("agent")});
        const auto stop = qScopeGuard([&] { agent.kill(), agent.waitForFinished(); });
        QTRY_VERIFY(QFileInfo::exists(m_server.path("agent")));
        qputenv("SSH_AUTH_SOCK", m_server.path("agent").toUtf8());
        QCOMPARE(QProcess::execute("ssh-add", {"-q", m_server.path("user")}), 0);
        configure("keyless", "IdentityAgent SSH_AUTH_SOCK");
        QCOMPARE(fetched(m_server.address("a.csv", "keyless")).bytes, "id\n1\n");
    }

    void rsaGetsAdvice()
    {
        QCOMPARE(
            QProcess::execute("ssh-keygen", {"-q", "-t", "rsa", "-b", "1024", "-N", "", "-f", m_server.path("rsa")}),
            0);
        const QString known = m_server.write("rsa-only", "sshd " + readWholeFile(m_server.path("rsa.pub")));
        configure("old", "UserKnownHostsFile " + known);
        VERIFY_CONTAINS(refusalOf(m_server.address("a.csv", "old")), "Only an RSA host key");
        configure("keyless", "IdentityAgent none\n IdentityFile " + m_server.path("rsa"));
        VERIFY_CONTAINS(refusalOf(m_server.address("a.csv", m_server.destination().section(u'@', 0, 0) + "@keyless")),
                        "cannot use an RSA key");
    }

    void aTransferThatIsCutChangedOrCancelledFails()
    {
        const QByteArray text = numberedLines(200'000);
        const QString address = m_server.put("large.csv", text);
        QVERIFY(fetched(address).bytes == text);
        VERIFY_CONTAINS(refusalOf(address, {}, [](Job &job) { job.cancel(); }), "Cancelled");
        const auto append = [&](Job &) {
            appendInPieces(m_server.path("drop/large.csv"), [](const auto &write) { write("0,late\n"); });
        };
        VERIFY_CONTAINS(refusalOf(address, {}, append), "changed while it was fetched");
        m_server.relay().cutAfter(text.size() / 2);
        VERIFY_CONTAINS(refusalOf(address), "was cut off");
        m_server.relay().stallAfter(text.size() / 2);
        qputenv("INGOT_STALL_SECONDS", "1");
        VERIFY_CONTAINS(refusalOf(address), "has stalled");
        qunsetenv("INGOT_STALL_SECONDS");
        m_server.relay().mend();
        QVERIFY(fetched(address).bytes == text + "0,late\n");
    }
};

INGOT_TEST(SftpTest)

} // namespace ingot::test

#include "sftp_test.moc"
