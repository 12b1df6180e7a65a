#include "loaders/formats/tables/helper_program.h"

#include "loaders/base/home.h"
#include "loaders/base/host.h"
#include "loaders/base/host_open_file.h"

#include <QFileInfo>

namespace ingot {

QString HelperProgram::find(const QString &name, const char *variable)
{
    const QString beside = QCoreApplication::applicationDirPath();
    const QString path = qEnvironmentVariable(
        variable, QStandardPaths::findExecutable(name, {beside, beside + QLatin1String("/../lib/ingot")}));
    return QFileInfo(path).isExecutable() ? path : QString();
}

HelperProgram::~HelperProgram()
{
    kill();
    waitForFinished();
}

HelperInput::HelperInput(const Content &content, const Job &job) : m_path(content.plainPath)
{
    if (!m_path.isEmpty())
        return;
    const int unpacked = m_unpacked.emplace().handle();
    content.bytes(0)->forEachBlock([&](std::string_view block) {
        job.throwIfCancelled();
        if (!host::writeAll(unpacked, block))
            throw unwritable(homeFolder());
    });
    m_path = host::pathOfOpenFile(unpacked);
}

} // namespace ingot
