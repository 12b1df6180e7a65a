#pragma once

#include "loaders/formats/tables/library_helper/input_file.h"

#include <sqlite3.h>

#include <memory>
#include <vector>

namespace ingot::library_helper {

/// A database that SQLite sees as one file that never changes, so it locks nothing and writes nothing beside it.
class SqliteDatabase
{
public:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>;
    using Row = std::vector<std::string>;

    explicit SqliteDatabase(const std::string &path);

    Statement prepare(const std::string &query);
    /// Whether there is another row.
    bool step(const Statement &statement);
    /// All of a small result, as text.
    std::vector<Row> rows(const std::string &query);

private:
    InputFile m_file;
    sqlite3_vfs m_fileSystem{};
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_handle{nullptr, sqlite3_close};
};

} // namespace ingot::library_helper
