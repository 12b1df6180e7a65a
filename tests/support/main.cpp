#include "loaders/base/message.h"
#include "loaders/base/tr.h"
#include "support/registry.h"

#include <QApplication>
#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

std::map<QString, ingot::test::TestFactory> &ingot::test::registry()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

/// `ingot_tests NAME [Qt Test's arguments]`
int main(int argc, char **argv)
{
    // No test may reach a server, or a home, that it did not make.
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith(u"PG") || name.startsWith(u"INGOT_"))
            qunsetenv(qPrintable(name));
    }
    qputenv("INGOT_CONNECTIONS", qgetenv("TEST_CONNECTIONS"));
    qputenv("INGOT_LINK", qgetenv("TEST_LINK"));
    const QTemporaryDir home;
    qputenv("INGOT_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");

    std::signal(SIGPIPE, SIG_IGN);

    const QApplication application(argc, argv);
    ingot::installTranslations();
    QStringList arguments = QApplication::arguments();
    const auto test = ingot::test::registry().find(arguments.value(1));
    if (test == ingot::test::registry().end()) {
        qWarning("Name a test, such as tokenizer_test.");
        return 2;
    }
    arguments.removeAt(1);
    try {
        return QTest::qExec(test->second().get(), arguments);
    } catch (const ingot::Failure &failure) {
        qWarning("The test threw: %s", qUtf8Printable(failure.message.text));
        return 1;
    }
}
