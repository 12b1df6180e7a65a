#pragma once

#include "loaders/base/host.h"
#include "loaders/formats/tables/table_file.h"

// A live database as a source. An address is in its stored form, and its secrets are filled in only to connect. Any
// thread may call these, and all that ask the database throw Failure: of kind NeedsPassword where the login is refused.
namespace ingot {

struct DatabaseTable {
    QString schema; ///< Empty where the database has none.
    QString name;
    QString part; ///< What SourceFile::part calls it: `orders` in the default schema, and else `sales.orders`.
    std::optional<qint64> rows; ///< The database's estimate.
    std::optional<qint64> bytes;
    QString comment;
    bool isView = false;
};

/// The tables and views that the login may read, by schema and name. It asks the catalog anew, and reads no table.
std::vector<DatabaseTable> listTables(const QString &address, const Job &job);
/// The one that a user means by `orders` or `public.orders`.
DatabaseTable findTable(const QString &address, const QString &typed, const Job &job);

/// For Content::tables. Making it asks nothing. Its tables() are those of listTables(), by their parts.
std::shared_ptr<TableFile> databaseAt(const QString &address);

/// The most rows that anything but a load reads of a table.
constexpr qint64 sampledRows = 100'000;

/// What openSource() gives for a database: the first rows of `file.part`, or of the query in the options. If there are
/// more, a message of the layout says so. A load goes through SourceSnapshots instead, and hashes what it reads.
std::shared_ptr<const RecordSource> openDatabase(const SourceFile &file, const ReadOptions &options, const Job &job,
                                                 qint64 maxRecords);

/// Whether openDatabase() has left rows out. The extraction then has no time, and its count is the catalog's estimate.
inline bool isSample(const SourceLayout &layout)
{
    return layout.extraction && layout.extraction->epochMilliseconds == 0;
}

/// What stampOf() gives for a database, without asking it. It has no bytes, and hashOf() is never called for it.
constexpr host::FileStamp databaseStamp{.kind = host::FileStamp::Kind::Regular};

} // namespace ingot
