#include "loaders/base/files.h"
#include "loaders/base/host.h"
#include "loaders/postgres/client/saved_connections.h"
#include "loaders/postgres/client/ssh_tunnel.h"
#include "support/database_test_base.h"
#include "support/servers/ssh_server.h"

#include <csignal>

namespace ingot::test {

class TunnelTest : public DatabaseTestBase
{
    Q_OBJECT

    DatabasePointer through(const QString &ssh) { return Database::server(m_database->reach(m_job), {}, ssh); }

    QString failureThrough(const DatabasePointer &database)
    {
        return failureOf([&] { Connection(database, m_job).run("SELECT 1"); });
    }

    static bool isAlive(int process)
    {
        const QByteArray status = contentIfAny(QStringLiteral("/proc/%1/stat").arg(process));
        return !status.isEmpty() && !status.contains(") Z ");
    }

    /// A pooler before the test's server, on TCP, with a password and a certificate for dw.test.
    static QString startGuardedServer(QProcess &pooler, const Files &folder, const ConnectionSettings &server,
                                      const QString &tls)
    {
        QString port = freePort();
        QProcess openssl;
        openssl.start("openssl", {"req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=dw.test", "-keyout",
                                  folder.path("key"), "-out", folder.path("certificate")});
        openssl.waitForFinished();
        folder.write("users", "\"ann\" \"hush\"\n");
        folder.write("pooler.ini",
                     QStringLiteral("[databases]\npooled = host=%1 dbname=%2 user=%3\n[pgbouncer]\n"
                                    "listen_addr = 127.0.0.1\nlisten_port = %4\nunix_socket_dir =\n"
                                    "auth_type = scram-sha-256\nauth_file = %5/users\nclient_tls_sslmode = %6\n"
                                    "client_tls_key_file = %5/key\nclient_tls_cert_file = %5/certificate\n")
                         .arg(server.at("host"), server.at("dbname"), server.at("user"), port, folder.path(), tls)
                         .toUtf8());
        for (const char *name : {"", "key"})
            host::giveTo(folder.path(name), host::serverAccount());
        SshServer::startUnprivileged(pooler, "/usr/sbin/pgbouncer", {folder.path("pooler.ini")}, "process up");
        return port;
    }

private slots:
    void aLoadsConnectionsShareOneTunnel()
    {
        const SshServer sshd;
        const ForcedConnections three(3);
        DatabasePointer database = through(sshd.destination());
        QVERIFY(database->isTunnelled());
        VERIFY_LANDS(run(planOf({write("a.csv", "id\n" + QByteArray("7\n").repeated(400'000))}), false, database));
        QCOMPARE(sql("SELECT sum(id) FROM bronze.t"), "2800000");
        QCOMPARE(sshd.tunnels().size(), 1);
        QVERIFY(isAlive(sshd.tunnels().front()));
        database.reset();
        QVERIFY(!isAlive(sshd.tunnels().front()));
    }

    void aTunnelThatDiedIsOpenedAgain()
    {
        const SshServer sshd;
        Connection connection(through("office"), m_job);
        connection.open();
        QVERIFY(!QFileInfo::exists(sshd.path("unwanted")));
        kill(sshd.tunnels().front(), SIGKILL);
        VERIFY_CONTAINS(failureOf([&] { connection.run("SELECT pg_sleep(5)"); }), "was lost");
        QTRY_VERIFY(!QFileInfo::exists(QStringLiteral("/proc/%1").arg(sshd.tunnels().front())));
        QCOMPARE(connection.run("SELECT 5").number(), 5);
        QCOMPARE(sshd.tunnels().size(), 2);
    }

    void noOtherProgramCanUseIt()
    {
        const SshServer sshd;
        const DatabasePointer database = through("office");
        const auto other = start({"query", "SELECT 1", "--db", toConnectionString(database->reach(m_job))});
        other->waitForFinished();
        VERIFY_CONTAINS(QString(other->readAllStandardError()), "Could not connect");
        QCOMPARE(failureThrough(database), "");
    }

    void sshDiesWithTheProgram()
    {
        const SshServer sshd;
        const auto program = start({"query", "SELECT pg_sleep(20)", "--ssh", "office"});
        QVERIFY(eventually("SELECT count(*) > 0 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"));
        const int ssh = sshd.tunnels().value(0);
        QVERIFY(isAlive(ssh));
        const QList<QByteArray> words = contentIfAny(QStringLiteral("/proc/%1/cmdline").arg(ssh)).split('\0');
        QVERIFY(words.contains("-C"));
        program->kill();
        program->waitForFinished();
        QTRY_VERIFY(!isAlive(ssh));
        QDir sockets = QFileInfo(words.value(words.indexOf("-S") + 1)).dir();
        QVERIFY(sockets.dirName().startsWith("ingot-ssh-"));
        QCOMPARE(QFileInfo(sockets.path()).permissions() & 0x77, 0);
        sockets.removeRecursively();
        sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'");
    }

    void aRecipeGoesThroughItsSavedConnectionsTunnel()
    {
        const SshServer sshd;
        writeSavedConnections({{.name = "Far", .settings = m_database->reach(m_job), .ssh = "office"}});
        QCOMPARE(savedConnectionNamed("Far").ssh, "office");
        QCOMPARE(QProcess::execute(programPath(), {"inspect", write("t.csv", "id\n1\n"), "--connection", "Far",
                                                   "--table", "t", "--save-recipe", path("far.toml")}),
                 0);
        QCOMPARE(QProcess::execute(programPath(), {"load", path("far.toml")}), 0);
        QCOMPARE(rows(), "1");
        QCOMPARE(sshd.tunnels().size(), 1);
    }

    void eachObstacleIsNamed()
    {
        const SshServer sshd;
        const QByteArray known = readWholeFile(sshd.path("known"));
        VERIFY_CONTAINS(failureThrough(through("stranger")), "is not known yet");
        VERIFY_CONTAINS(failureThrough(through("impostor")), "has changed");
        QCOMPARE(readWholeFile(sshd.path("known")), known);
        VERIFY_CONTAINS(failureThrough(through("keyless")), "refused the SSH login");
        VERIFY_CONTAINS(failureThrough(through("127.0.0.1:" + freePort())), "Connection refused");
        VERIFY_CONTAINS(failureThrough(Database::server({{"host", "127.0.0.1"}, {"port", freePort()}}, {}, "office")),
                        QRegularExpression("no database answers at 127.0.0.1:.*Connection refused"));
        VERIFY_CONTAINS(failureThrough(Database::server({{"host", path("a") + ',' + path("b")}}, {}, "office")),
                        "only one host");
        VERIFY_CONTAINS(failureThrough(Database::server({{"service", "not-defined"}}, {}, "office")), "not-defined");
        qputenv("PATH", path().toUtf8());
        VERIFY_CONTAINS(failureThrough(through("office")), "Install openssh-client");
    }

    void aDestinationIsNeverAnOption()
    {
        const SshServer sshd;
        for (const char *text :
             {"-V", "ann@-V", "-l@office", "office -V", "office;", "office:0", "office:70000", "a\n"})
            VERIFY_CONTAINS(failureThrough(through(text)), "is not an SSH host");
        QVERIFY(sshd.tunnels().isEmpty());
        for (const char *text : {"dw-1.example", "ann@corp@dw:2222", "[::1]:22"})
            QVERIFY2(isSshDestination(text), text);
        const auto program = start({"query", "SELECT 1", "--ssh=-V"});
        program->waitForFinished();
        QCOMPARE(program->exitCode(), 2);
    }

    void passwordFilesAndTlsKeepTheirMeaning()
    {
        const SshServer sshd;
        const Files folder;
        QProcess pooler;
        const auto stop = qScopeGuard([&] { pooler.kill(), pooler.waitForFinished(); });
        QString port = startGuardedServer(pooler, folder, m_database->reach(m_job), "require");
        const QString passwords =
            write("pgpass", QStringLiteral("dw.test:%1:pooled:ann:hush\n*:*:*:*:wrong\n").arg(port).toUtf8());
        QFile::setPermissions(passwords, QFile::ReadOwner | QFile::WriteOwner);
        const auto failureWith = [&](const QString &more) {
            const QString usual =
                QStringLiteral("hostaddr=127.0.0.1 port=%1 dbname=pooled user=ann passfile=%2 sslrootcert=%3 ")
                    .arg(port, passwords, folder.path("certificate"));
            return failureThrough(Database::server(parseConnectionString(usual + more), {}, "office"));
        };
        QCOMPARE(failureWith("host=dw.test sslmode=verify-full"), "");
        VERIFY_CONTAINS(failureWith("host=other.test sslmode=verify-full"), "does not match host name");
        VERIFY_CONTAINS(failureWith("host=other.test sslmode=require"), "authentication failed");
        QCOMPARE(failureWith("host=dw.test"), "");

        pooler.kill();
        pooler.waitForFinished();
        port = startGuardedServer(pooler, folder, m_database->reach(m_job), "disable");
        VERIFY_CONTAINS(failureWith("password=hush sslmode=require"), "SSL was required");
        QCOMPARE(failureWith("password=hush"), "");
    }
};

INGOT_TEST(TunnelTest)

} // namespace ingot::test

#include "tunnel_test.moc"
