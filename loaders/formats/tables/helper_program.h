#pragma once

#include "loaders/base/job.h"
#include "loaders/sources/content.h"
#include "loaders/sources/scratch_file.h"

#include <QFile>
#include <QProcess>

namespace ingot {

/// A run of a program that keeps a library out of Ingot's own process. It ends with this at the latest.
class HelperProgram : public QProcess
{
public:
    /// Where the program of that name is installed, or else where the variable says. Empty if there is none.
    static QString find(const QString &name, const char *variable);

    HelperProgram(const QString &path, const QStringList &arguments) { start(path, arguments); }
    ~HelperProgram() override;
    Q_DISABLE_COPY_MOVE(HelperProgram)

    bool hasFailed() const { return exitStatus() != NormalExit || exitCode() != 0; }
    /// The end of what it wrote about its troubles.
    QString complaint() { return QString::fromUtf8(readAllStandardError()).simplified().right(300); }
};

/// Content as a file that a helper can open and jump about in. What is packed is first saved to a file without a name,
/// which disappears however the process ends.
class HelperInput
{
public:
    /// Throws Failure.
    HelperInput(const Content &content, const Job &job);

    const QString &path() const { return m_path; }

private:
    std::optional<ScratchFile> m_unpacked;
    QString m_path;
};

} // namespace ingot
