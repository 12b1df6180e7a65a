#include "loaders/sources/remote/sftp.h"

#include "loaders/base/files.h"
#include "loaders/plan/address.h"
#include "loaders/sources/remote/sftp_session.h"
#include "loaders/sources/remote/transfer.h"

#include <QSet>

namespace ingot {
namespace {

using SftpAsk = SftpSession::Ask;
using SftpOutcome = SftpSession::Answer::Outcome;

/// Without a path, it is the folder that the login starts in.
QByteArray pathOnServer(const QString &address)
{
    const QString path = partsOf(address).path;
    return path.isEmpty() || path == u"/~" ? "/~/" : path.toUtf8();
}

Failure notReadable(const QString &address, SftpOutcome outcome)
{
    return Failure(outcome == SftpOutcome::Missing ? Tr::tr("%1 does not exist.").arg(address)
                                                   : Tr::tr("The server does not let you read %1.").arg(address));
}

std::optional<RemoteEntry> describeIn(SftpSession &session, const QByteArray &path, const QString &address)
{
    // Some servers open a folder as if it were a file, and others list a file as if it were an empty folder.
    bool hasNames = false;
    const SftpOutcome listed = session.ask(SftpAsk::Names, path, [&](std::string_view) { hasNames = true; }).outcome;
    if (listed == SftpOutcome::Done && (hasNames || path.endsWith('/')))
        return RemoteEntry{.isFolder = true};
    const SftpSession::Answer file =
        path.endsWith('/') ? SftpSession::Answer{listed} : session.ask(SftpAsk::Facts, path);
    if (file.outcome == SftpOutcome::Done)
        return file.entry;
    if (listed == SftpOutcome::Done)
        return RemoteEntry{.isFolder = true};
    if (file.outcome == SftpOutcome::Denied)
        throw notReadable(address, file.outcome);
    return std::nullopt;
}

/// libcurl hands over each name by itself and then a line end, which keeps a name with a line end in it whole.
QByteArrayList namesInFolder(SftpSession &session, const QByteArray &path, const QString &address)
{
    QByteArrayList names;
    const SftpSession::Answer answer = session.ask(SftpAsk::Names, path, [&](std::string_view piece) {
        if (piece != "\n")
            names += QByteArray(piece.data(), std::ssize(piece) - (piece.ends_with('\n') ? 1 : 0));
    });
    if (answer.outcome != SftpOutcome::Done)
        throw notReadable(address, answer.outcome);
    return names;
}

} // namespace

std::optional<RemoteEntry> describeOverSftp(const QString &address, const Job &job)
{
    SftpSession session(address, job);
    return describeIn(session, pathOnServer(address), address);
}

std::vector<RemoteEntry> listOverSftp(const QString &address, const Job &job)
{
    SftpSession session(address, job);
    const QByteArray path = pathOnServer(address);
    const QByteArrayList names = namesInFolder(session, path, address);
    // The long listing has no fixed form, so only its first letters are used, and only where the names line up.
    QByteArray details;
    session.ask(SftpAsk::Details, path,
                [&](std::string_view piece) { details.append(piece.data(), std::ssize(piece)); });
    std::vector<RemoteEntry> entries;
    qsizetype lineStart = 0;
    for (const QByteArray &name : names) {
        const qsizetype lineEnd = details.indexOf('\n', lineStart);
        qsizetype nextStart = lineEnd < 0 ? details.size() : lineEnd + 1;
        const QByteArray line = details.mid(lineStart, nextStart - lineStart);
        for (qsizetype more = name.count('\n'); more > 0; --more)
            nextStart = std::max(nextStart, details.indexOf('\n', nextStart) + 1);
        lineStart = nextStart;
        if (name == "." || name == ".." || name.contains('/'))
            continue;
        RemoteEntry entry{.name = QString::fromUtf8(name), .isFolder = line.startsWith('d')};
        if (!line.endsWith(' ' + name + '\n') || (!entry.isFolder && !line.startsWith('-'))) {
            const QByteArray inner = path + (path.endsWith('/') ? "" : "/") + name;
            entry.isFolder = session.ask(SftpAsk::Names, inner).outcome == SftpOutcome::Done;
        }
        entries.push_back(entry);
    }
    return entries;
}

RemoteEntry fetchOverSftp(const QString &address, const ByteSink &sink, const Job &job)
{
    SftpSession session(address, job);
    const QByteArray path = pathOnServer(address);
    const QDateTime start = QDateTime::currentDateTimeUtc();
    qint64 size = 0;
    SftpSession::Answer fetched = session.ask(SftpAsk::Content, path, [&](std::string_view bytes) {
        size += std::ssize(bytes);
        sink(bytes);
    });
    if (fetched.outcome != SftpOutcome::Done)
        throw notReadable(address, fetched.outcome);
    // Some servers take a file away once it has been read, which is no change to what was read.
    const SftpSession::Answer now = session.ask(SftpAsk::Facts, path);
    const bool isSame = now.outcome != SftpOutcome::Done ||
                        (now.entry.size == fetched.entry.size && now.entry.modified == fetched.entry.modified);
    if (!isSame || (fetched.entry.size > 0 && fetched.entry.size != size))
        throw changedWhileFetched(address);
    // A file may change again within its second.
    if (fetched.entry.size != size || fetched.entry.modified.secsTo(start) < 2)
        fetched.entry.version.clear();
    fetched.entry.size = size;
    return fetched.entry;
}

} // namespace ingot
