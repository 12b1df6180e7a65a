#pragma once

#include <QString>

#include <map>

namespace ingot {

/// One file to load.
struct SourceFile {
    QString path; ///< Absolute.
    QString system;
    QString pattern;                          ///< The file pattern that found it, if one did.
    std::map<QString, QString> patternValues; ///< What the pattern read from its name, by column.
    QString member;                           ///< Its path within the archive at `path`.
    QString sheet;
    QString part; ///< The name or number of one table, where the file or the sheet holds several.

    /// What `_source_file` holds.
    QString name() const;
    /// The file's or the member's own name.
    QString leafName() const { return (member.isEmpty() ? path : member).section(u'/', -1); }
    /// Its path as if archives and workbooks were folders.
    QString id() const;

    bool operator==(const SourceFile &) const = default;
};

} // namespace ingot
