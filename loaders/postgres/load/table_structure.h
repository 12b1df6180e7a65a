#pragma once

#include "loaders/postgres/load/load_context.h"

namespace ingot {

/// Creates or alters the table, and adds today's partition. A new table that was filled under another name is given as
/// `filledAs`, and is renamed. The changes also have what Undo needs to know of the transaction and of the columns.
Later<TableChanges> prepareTable(const LoadContext &load, const QString &filledAs = {});
TableChanges createIndexes(const LoadContext &load);
/// For an upsert whose key the rows already in the table repeat.
Failure keyNotUnique(const LoadContext &load, const QString &example);
/// Moves each sequence past the ids that the files brought.
void advanceSequences(const LoadContext &load);

/// SQL that makes a table for rows or keys that only the role which loaded them can read, while it may read the target.
QString privateTableSql(const LoadContext &load, SideTable purpose, const QString &query);
inline void makePrivateTable(const LoadContext &load, SideTable purpose, const QString &query)
{
    load.connection.post(privateTableSql(load, purpose, query));
}

} // namespace ingot
