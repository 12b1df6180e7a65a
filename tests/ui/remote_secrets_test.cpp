#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/base/lists.h"
#include "support/servers/http_server.h"
#include "support/window_test_base.h"

#include <QDirIterator>

namespace ingot::test {

/// What the window sends to a source, what it asks first, and what it writes down.
class RemoteSecretsTest : public WindowTestBase
{
    Q_OBJECT

    static QString servedRecipe(HttpServer &web)
    {
        qputenv("SHOP_TOKEN", "t0ken-value");
        return QString("format = 1\n[[table]]\nname = \"t\"\nsources = [\"%1?key=${SHOP_TOKEN}\"]\n")
            .arg(web.serve("/t.csv", {"id\n1\n"}));
    }

    /// Closes the window, so that all is saved.
    QString allThatWasWritten()
    {
        m_window.reset();
        m_workbench.reset();
        QString text = sql("SELECT to_regnamespace('bronze')") == "∅" ? QString() : everything();
        for (const QString &folder : {homeFolder(), path()}) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
                text += readWholeFile(files.next());
        }
        return text;
    }

    QString questionShown(const char *dialog)
    {
        return textsOf(find(dialog).findChildren<QLabel *>(), &QLabel::text).join(u' ').remove(QChar(0x200B));
    }

    /// A load of the recipe that the window has not seen, and the window's memories of it.
    void loadElsewhere(const QString &recipe)
    {
        const auto program = start({"load", recipe});
        QVERIFY(program->waitForFinished());
        QVERIFY2(program->exitCode() == 0, program->readAllStandardError());
        models::Preferences preferences;
        preferences.addRecent(recipe);
        preferences.setLastBatch(readWholeFile(recipe), "bronze.t");
    }

    void take(const QString &way, const QString &recipe)
    {
        if (way == "verifyLoad" || way == "replayLoad")
            click("loadsPage");
        if (way == "discover")
            click("discoverPage");
        m_prompts.answer = recipe;
        if (way == "drop" || way == "discover")
            drop(recipe);
        else if (way != "restore")
            click(qPrintable(way));
    }

private slots:
    void aRefusalSendsNothing_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"welcomeOpenFiles", "drop", "discover", "welcomeRecipe", "welcomeRepeat", "verifyLoad",
                                "replayLoad", "restore"})
            QTest::newRow(way) << way;
    }

    void aRefusalSendsNothing()
    {
        QFETCH(const QString, way);
        HttpServer web;
        const QString recipe = write("t.toml", servedRecipe(web).toUtf8());
        loadElsewhere(recipe);
        if (way == "restore")
            saveFile(homeFolder() + "/unsaved.toml", readWholeFile(recipe));
        const int connections = web.connections();
        openWindow();
        take(way, recipe);
        VERIFY_CONTAINS(questionShown("consentDialog"), "SHOP_TOKEN");
        VERIFY_CONTAINS(questionShown("consentDialog"), web.address().section("//", 1));
        click("withholdSecret");
        const auto saysSo = [this] {
            const QStringList texts = textsOf(m_window->findChildren<QLabel *>(), &QLabel::text);
            const QString queued =
                m_workbench->queue.rowCount() > 0 ? outcomeOf(m_workbench->queue.entry(0).report) : "";
            return (texts.join(u' ') + queued +
                    (m_window->findChild<QAbstractItemView *>("feedList")->model()->index(0, 6).data().toString()))
                .contains("was not sent");
        };
        AWAIT_EQUAL(saysSo(), true);
        QVERIFY(!m_window->findChild<QWidget *>("consentDialog") ||
                !m_window->findChild<QWidget *>("consentDialog")->isVisible());
        QVERIFY(!allThatWasWritten().contains("t0ken-value"));
        QCOMPARE(web.connections(), connections);
    }

    void aConsentHoldsForOneVariableAndHost()
    {
        HttpServer web;
        HttpServer other;
        const QString recipe = write("t.toml", servedRecipe(web).toUtf8());
        openWindow();
        drop(recipe);
        click("withholdSecret");
        click("messageAction", "Log in");
        click("sendSecret");
        AWAIT_CONTAINS(textOf("previewSummary"), "1 record");
        QCOMPARE(web.requests().back().target, "/t.csv?key=t0ken-value");

        openWindow();
        click("welcomeRecipe");
        awaitLoads(1);
        drop(write("other.toml", servedRecipe(other).toUtf8()));
        find("consentDialog");
        QCOMPARE(other.connections(), 0);

        // The question was still open.
        openWindow();
        click("welcomeRemote");
        clickCell("savedSources", 1, 0);
        QCOMPARE(cell("answerList", 0, 0), "SHOP_TOKEN");
        click("forgetAnswers");
        click("closeSources");
        drop(recipe);
        find("consentDialog");
        QVERIFY(!allThatWasWritten().contains("t0ken-value"));
    }

    void aPasswordIsAskedForAndLastsUntilTheWindowCloses()
    {
        openWindow();
        paste(makeShop("guarded"));
        AWAIT_CONTAINS(messagesIn("sourcesDialog"), "password");
        type(find("sourcePassword"), "wrong-one");
        AWAIT_CONTAINS(messagesIn("sourcesDialog"), "password");
        type(find("sourcePassword"), "s3cret;pw");
        clickCell("sourceListing", 5, 0);
        click("openSource");
        click("loadAll");
        awaitLoads(1);
        m_prompts.answer = path("returns.toml");
        trigger("sourceMenu", "saveRecipe");
        const QString written = allThatWasWritten();
        VERIFY_CONTAINS(written, "PASSWORD}");
        QVERIFY(!written.contains("s3cret") && !written.contains("wrong-one"));

        openWindow();
        click("loadsPage");
        click("verifyLoad");
        VERIFY_CONTAINS(questionShown("secretDialog"), "PASSWORD");
        type(find("secretValue"), "wrong-again");
        AWAIT_CONTAINS(messagesIn("receipt"), "password");
        click("verifyLoad");
        type(find("secretValue"), "s3cret;pw");
        AWAIT_CONTAINS(messagesIn("receipt"), "agree");
    }

    void aRefusedWebAddressGetsItsHeader()
    {
        HttpServer web;
        const QString address = web.serveBy("/t.csv", [](const HttpRequest &request) {
            return request.headers["authorization"] == "Bearer h3ader-token" ? HttpReply{"id\n1\n"}
                                                                             : HttpReply{.status = 401};
        });
        openWindow();
        paste(address + "?page=1");
        click("messageAction", "Log in");
        QTest::keyClicks(&find("sourceHeaders"), "Authorization: Bearer h3ader-token");
        click("openSource");
        AWAIT_CONTAINS(textOf("previewSummary"), "1 record");
        paste(web.serve("/u.csv", {"id\n2\n"}) + "?api_key=qu3ry-token");
        AWAIT_EQUAL(m_workbench->imports.document.plan().tables.size(), 2);
        click("loadAll");
        awaitLoads(2);
        const QString written = allThatWasWritten();
        VERIFY_CONTAINS(written, "/u.csv?api_key=${");
        QVERIFY(!written.contains("h3ader-token") && !written.contains("qu3ry-token"));
    }

    void twoSourcesOfOneHostKeepTheirOwnSecrets()
    {
        const auto save = [this](const QString &name) {
            openWindow();
            const auto saved = m_workbench->sources.save({name, "https://example.com/" + name, {"X-Key: of-" + name}},
                                                         {}, models::Keyring::Keeping::UntilClosed, {});
            return std::get<models::RemoteSource>(saved).variables().front();
        };
        const VariableUse first = save("first");
        const VariableUse second = save("second");
        QCOMPARE(heldSecret(second).value_or(""), "of-second");
        QVERIFY(!heldSecret(first));
    }

    void anOdbcPasswordReplacesTheOneInItsString()
    {
        openWindow();
        const auto saved = m_workbench->sources.save({"Old", "odbc:Server=db;PWD=old-one;UID=ann"}, "a;b}c",
                                                     models::Keyring::Keeping::UntilClosed, {});
        QCOMPARE(expandedAddress(std::get<models::RemoteSource>(saved).address), "odbc:Server=db;UID=ann;PWD={a;b}}c}");
        QVERIFY(!allThatWasWritten().contains("a;b"));
    }
};

INGOT_TEST(RemoteSecretsTest)

} // namespace ingot::test

#include "remote_secrets_test.moc"
