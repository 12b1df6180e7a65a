#include "loaders/formats/tables/library_helper/sqlite_database.h"

namespace ingot::library_helper {
namespace {

struct OpenDatabase : sqlite3_file {
    InputFile *input;
};

InputFile &inputOf(sqlite3_file *file)
{
    return *static_cast<OpenDatabase *>(file)->input;
}

int readPart(sqlite3_file *file, void *bytes, int size, sqlite3_int64 offset)
{
    try {
        return inputOf(file).read(offset, bytes, size) == size ? SQLITE_OK : SQLITE_CORRUPT;
    } catch (const std::exception &) {
        return SQLITE_IOERR_READ;
    }
}

int openDatabase(sqlite3_vfs *fileSystem, const char * /*name*/, sqlite3_file *file, int flags, int * /*granted*/)
{
    static const sqlite3_io_methods methods{
        .iVersion = 1,
        .xClose = [](sqlite3_file *) { return SQLITE_OK; },
        .xRead = readPart,
        .xFileSize = [](sqlite3_file *open, sqlite3_int64 *size) { return *size = inputOf(open).size(), SQLITE_OK; },
        .xLock = [](sqlite3_file *, int) { return SQLITE_OK; },
        .xUnlock = [](sqlite3_file *, int) { return SQLITE_OK; },
        .xFileControl = [](sqlite3_file *, int, void *) { return SQLITE_NOTFOUND; },
        .xDeviceCharacteristics = [](sqlite3_file *) { return SQLITE_IOCAP_IMMUTABLE; }};
    const bool isMain = (flags & SQLITE_OPEN_MAIN_DB) != 0;
    file->pMethods = isMain ? &methods : nullptr;
    static_cast<OpenDatabase *>(file)->input = static_cast<InputFile *>(fileSystem->pAppData);
    return isMain ? SQLITE_OK : SQLITE_CANTOPEN;
}

/// Nothing is compared or sorted, but a table cannot be opened without the collations of its keys.
void standInForCollation(void * /*context*/, sqlite3 *handle, int /*encoding*/, const char *name)
{
    sqlite3_create_collation(handle, name, SQLITE_UTF8, nullptr,
                             [](void *, int, const void *, int, const void *) { return 0; });
}

/// SQLite would take the missing part of a last page for zeros.
void checkLength(InputFile &file)
{
    const std::string header = file.bytesAt(0, 100);
    const uint64_t stated = numberIn(header, 16, 2, true);
    const uint64_t pageBytes = stated == 1 ? 65'536 : stated;
    const bool countsItsPages = header.substr(24, 4) == header.substr(92, 4);
    const auto size = static_cast<uint64_t>(file.size());
    if (pageBytes > 0 && (countsItsPages ? size < numberIn(header, 28, 4, true) * pageBytes : size % pageBytes != 0))
        throw cutOff();
}

} // namespace

SqliteDatabase::SqliteDatabase(const std::string &path) : m_file(path), m_fileSystem(*sqlite3_vfs_find(nullptr))
{
    checkLength(m_file);
    m_fileSystem.zName = "ingot";
    m_fileSystem.pAppData = &m_file;
    m_fileSystem.xOpen = openDatabase;
    m_fileSystem.xAccess = [](sqlite3_vfs *, const char *, int, int *exists) { return *exists = 0, SQLITE_OK; };
    m_fileSystem.xFullPathname = [](sqlite3_vfs *, const char *name, int size, char *full) {
        sqlite3_snprintf(size, full, "%s", name);
        return SQLITE_OK;
    };
    sqlite3_vfs_register(&m_fileSystem, 0);
    sqlite3 *handle = nullptr;
    const int outcome =
        sqlite3_open_v2("source", &handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, m_fileSystem.zName);
    m_handle.reset(handle);
    if (outcome != SQLITE_OK)
        throw std::runtime_error(sqlite3_errstr(outcome));
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_drop_modules(handle, nullptr);
    sqlite3_collation_needed(handle, nullptr, standInForCollation);
    for (const char *setting : {"cell_size_check = ON", "temp_store = MEMORY", "cache_size = 64"})
        rows(std::string("PRAGMA ") + setting);
}

SqliteDatabase::Statement SqliteDatabase::prepare(const std::string &query)
{
    sqlite3_stmt *statement = nullptr;
    if (sqlite3_prepare_v2(m_handle.get(), query.c_str(), -1, &statement, nullptr) != SQLITE_OK)
        throw std::runtime_error(sqlite3_errmsg(m_handle.get()));
    return {statement, sqlite3_finalize};
}

bool SqliteDatabase::step(const Statement &statement)
{
    const int outcome = sqlite3_step(statement.get());
    if (outcome != SQLITE_ROW && outcome != SQLITE_DONE)
        throw std::runtime_error(sqlite3_errmsg(m_handle.get()));
    return outcome == SQLITE_ROW;
}

std::vector<SqliteDatabase::Row> SqliteDatabase::rows(const std::string &query)
{
    const Statement statement = prepare(query);
    std::vector<Row> result;
    while (step(statement)) {
        Row &row = result.emplace_back();
        for (int column = 0; column < sqlite3_column_count(statement.get()); ++column) {
            const auto *text = reinterpret_cast<const char *>(sqlite3_column_text(statement.get(), column));
            row.emplace_back(text == nullptr ? "" : text);
        }
    }
    return result;
}

} // namespace ingot::library_helper
