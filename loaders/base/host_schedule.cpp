#include "loaders/base/host.h"
#include "loaders/base/message.h"
#include "loaders/base/tr.h"

#include <QProcess>

namespace ingot::host {
namespace {

QByteArray runCrontab(const QString &argument, const QByteArray &input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("LC_ALL"), QStringLiteral("C"));
    QProcess crontab;
    crontab.setProcessEnvironment(environment);
    crontab.start(QStringLiteral("crontab"), {argument});
    if (!crontab.waitForStarted())
        throw Failure(Tr::tr("This machine has no cron. Install its package, and try again."));
    crontab.write(input);
    crontab.closeWriteChannel();
    const bool hasSucceeded =
        crontab.waitForFinished() && crontab.exitStatus() == QProcess::NormalExit && crontab.exitCode() == 0;
    // Any other failure to read must not pass for an empty table, which would then be written over the user's lines.
    if (const QByteArray problem = crontab.readAllStandardError();
        !hasSucceeded && !problem.startsWith("no crontab for"))
        throw Failure(Tr::tr("crontab refused: %1").arg(QString::fromLocal8Bit(problem).simplified()));
    return crontab.readAllStandardOutput();
}

} // namespace

QByteArray readCrontab()
{
    return runCrontab(QStringLiteral("-l"), {});
}

void writeCrontab(const QByteArray &text)
{
    runCrontab(QStringLiteral("-"), text);
}

} // namespace ingot::host
