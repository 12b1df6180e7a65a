#pragma once

#include <QDateTime>
#include <QString>

#include <map>

namespace ingot {

class Job;

/// One file to load.
struct SourceFile {
    QString path; ///< Absolute.
    QString system;
    QString pattern;                          ///< The file pattern that found it, if one did.
    std::map<QString, QString> patternValues; ///< What the pattern read from its name, by column.
    QString member;                           ///< Its path within the archive at `path`.
    QString sheet;

    /// What `_source_file` holds.
    QString name() const;
    /// The file's or the member's own name.
    QString leafName() const;
    /// Its path as if archives and workbooks were folders.
    QString id() const;

    bool operator==(const SourceFile &) const = default;
};

/// Tells whether a file is still the one that was read.
struct FileStamp {
    qint64 size = 0;
    qint64 modifiedNanoseconds = 0;
    qint64 changedNanoseconds = 0;
    quint64 inode = 0;

    QDateTime modified() const { return QDateTime::fromMSecsSinceEpoch(modifiedNanoseconds / 1'000'000, Qt::UTC); }
    bool operator==(const FileStamp &) const = default;
};

/// Throws Failure, with the cause and what to try, unless the path is a regular file.
FileStamp stampOf(const QString &path);
void throwIfChanged(const SourceFile &file, const FileStamp &stamp);

/// SHA-256, in hex.
QString hashOf(const QString &path, const Job &job);

} // namespace ingot
