#pragma once

#include "loaders/base/host_without_qt.h"

#include <QDateTime>
#include <QScopeGuard>

#include <functional>
#include <optional>
#include <span>

/// All that Ingot needs from the operating system and cannot get from Qt or the standard library. A port to another
/// system replaces the host_*.cpp files. A function that has no way to return a failure throws Failure.
namespace ingot::host {

/// An open file or folder, which programs that Ingot starts do not inherit. A new file is private to the user.
class Descriptor
{
public:
    enum class Use { Appending, Locking, Folder };

    Descriptor(const QString &path, Use use);
    ~Descriptor() { close(); }
    Q_DISABLE_COPY_MOVE(Descriptor)

    int number() const { return m_number; }
    /// If it returns false, the last writes may be lost, and `errno` says why.
    bool close();

private:
    int m_number;
};

/// A lock that the kernel releases when its holder dies, however it dies.
class FileLock
{
public:
    explicit FileLock(const QString &path) : m_file(path, Descriptor::Use::Locking) {}

    void lockShared();
    bool tryLockExclusive();

private:
    Descriptor m_file;
};

/// Tells whether a file is still the one that was read.
struct FileStamp {
    enum class Kind { Regular, Folder, Other };

    Kind kind = Kind::Other;
    qint64 size = 0;
    qint64 modifiedNanoseconds = 0;
    qint64 changedNanoseconds = 0;
    quint64 inode = 0;

    QDateTime modified() const { return QDateTime::fromMSecsSinceEpoch(modifiedNanoseconds / 1'000'000, Qt::UTC); }
    bool operator==(const FileStamp &) const = default;
};

// When one of these three fails, `errno` says why.
std::optional<FileStamp> fileStamp(const QString &path);
/// Writes at the offset if there is one, and otherwise at the file's own position.
bool writeAll(int descriptor, std::string_view bytes, std::optional<qint64> byteOffset = {});
/// Returns how many bytes it stored, or -1.
qint64 readAt(int descriptor, std::span<char> buffer, qint64 byteOffset);
/// A second descriptor keeps a file's content alive after its name has been removed.
int duplicate(int descriptor);
/// Gives a part of a file back to the disk, if its file system can do that.
void discardRange(int descriptor, qint64 byteOffset, qint64 bytes);
/// Makes the file take up that much of the disk, without writing it. Leaves it as it was if that fails.
void allocate(const QString &path, qint64 bytes);
/// Waits until the folder's names are on the disk, if its file system can do that.
void syncFolder(const QString &path);
/// Whether the path stands for a stream that this process has open, such as its standard output.
bool namesOpenStream(const QString &path);
/// Whether the text holds the system's words for a full disk or a used-up quota.
bool tellsOfFullDisk(const QString &text);

struct Account {
    unsigned user = 0;
    unsigned group = 0;
};

Account currentAccount();
QString currentUserName();
/// The server runs as the user. PostgreSQL refuses to run as root, so root gets an unprivileged account instead.
Account serverAccount();
/// Makes a folder that only the account can enter, or checks that the existing one is such.
void makePrivateFolder(const QString &path, const Account &account);
void giveTo(const QString &path, const Account &account);

/// The folder that holds the server programs of that major version, or else of the newest; empty if there is none.
QString serverPrograms(std::optional<int> majorVersion);
/// Where the server that is kept in this folder puts its socket.
QString socketFolderFor(const QString &serverFolder);

/// Runs programs as the account, with access to one folder even where its parents are closed to the account.
class Launcher
{
public:
    Launcher(const QString &folder, const Account &account)
        : m_path(folder), m_folder(folder, Descriptor::Use::Folder), m_account(account)
    {
    }

    /// The path by which those programs must name the folder.
    QString folder() const;
    void run(const QString &program, const QStringList &arguments, const QByteArray &input = {}) const;

private:
    QString m_path;
    Descriptor m_folder;
    Account m_account;
};

/// The end of what a server program printed, without its hints, some of which advise removing files.
QString causeIn(const QString &output);
/// Whether the process is a live PostgreSQL server of that data folder, and not one that has died or reuses the number.
bool servesDataFolder(int process, const QString &dataFolder);
void requestFastShutdown(int process);

/// The user's table of scheduled commands, as it is; empty if there is none yet.
QByteArray readCrontab();
void writeCrontab(const QByteArray &text);

/// Runs the work on a thread of its own, since a priority cannot be raised again. Threads that it starts inherit it.
void runAtLowPriority(const std::function<void()> &work);
/// While the result lives, C libraries on this thread use UTF-8 and a decimal point, whatever the user's locale is.
QScopeGuard<std::function<void()>> usePlainLocale();
/// Makes a write to a closed pipe or stream, or past a limit on file sizes, fail like any other. Call it first.
void prepareStandardStreams();
/// From now on, the first Ctrl-C or request to end only makes wasInterrupted() true. A second one ends the program.
void catchInterruptions();
bool wasInterrupted();
/// The number of characters in a line of standard error; absent if that is not a terminal.
std::optional<int> terminalWidth();

/// Waits until the socket has something to read, or room to write if that is asked for, or the time has passed.
/// Returns whether it should be read now, which is also how a closed or failed connection shows.
bool waitForSocket(int socket, bool alsoForWriting, int milliseconds);
/// Stores the address's bytes, the highest first. Returns false unless the text is a whole address of that version.
bool parseIpAddress(const std::string &text, bool isVersion6, std::span<unsigned char, 16> bytes);

} // namespace ingot::host
