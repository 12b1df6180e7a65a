#pragma once

#include "loaders/base/job.h"

#include <QStringList>

#include <thread>

/// What an SSH tunnel needs from the operating system. Constructors throw Failure.
namespace ingot::host {

/// A pattern for a QTemporaryDir whose path is short and plain enough for a socket that ssh makes.
QString socketFolderPattern();

/// A program that has no terminal to ask on, and that ends with this object, or with Ingot however that dies.
class Companion
{
public:
    /// What it prints replaces the log.
    Companion(const QString &program, const QStringList &arguments, const QString &logPath);

    bool isRunning() const { return m_isRunning; }

private:
    std::atomic<bool> m_isRunning = true;
    std::jthread m_keeper;
};

/// A loopback port that leads to a Unix socket. It lets in only this process, and turns all others away.
class Gate
{
public:
    explicit Gate(const QString &socketPath);

    int port() const { return m_port; }

private:
    int m_port = 0;
    std::jthread m_keeper;
};

/// Whether anything comes back in time for the bytes that are sent to a Unix socket. Throws if the job is cancelled.
bool answers(const QString &socketPath, std::string_view bytes, int seconds, const Job &job);

} // namespace ingot::host
