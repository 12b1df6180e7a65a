#include "loaders/formats/tables/library_helper/access_table.h"

#include <algorithm>
#include <utility>

namespace ingot::library_helper {
namespace {

constexpr int rowOffsetMask = 0x1FFF;
constexpr int movedRowFlag = 0x4000;
/// A row that another one points to has it as well, so that it is not met twice.
constexpr int deletedRowFlag = 0x8000;

std::runtime_error damagedPart(const MdbCatalogEntry &entry, const std::string &part)
{
    return std::runtime_error(part + " of the table " + entry.object_name + " is damaged");
}

} // namespace

AccessTable::AccessTable(MdbCatalogEntry &entry, int64_t pageCount)
    : m_database(*entry.mdb), m_pageCount(pageCount), m_table(mdb_read_table(&entry), mdb_free_tabledef)
{
    if (!m_table || m_table->num_cols == 0 || m_table->num_cols > MDB_MAX_COLS || m_table->map_sz == 0 ||
        mdb_read_columns(m_table.get()) == nullptr)
        throw damagedPart(entry, "the definition");
    m_fields.resize(m_table->num_cols);
    readKeys();
}

const MdbColumn &AccessTable::column(size_t place) const
{
    return *static_cast<const MdbColumn *>(m_table->columns->pdata[place]);
}

size_t AccessTable::placeOf(std::string_view columnName) const
{
    for (size_t place = 0; place < width(); ++place) {
        if (column(place).name == columnName)
            return place;
    }
    throw damagedPart(*m_table->entry, "the definition");
}

Words AccessTable::columnsOfIndex(std::string_view index) const
{
    Words names;
    for (size_t slot = 0; slot < MDB_MAX_IDX_COLS; ++slot) {
        for (size_t place = 0; place < width(); ++place) {
            if (std::cmp_equal(column(place).col_num, numberIn(index, slot * 3, 2)))
                names.emplace_back(column(place).name);
        }
    }
    return names;
}

/// The stored indexes follow the columns, and then the named ones, of which several may share a stored one.
/// mdb_read_indices() loses its place among those that serve only a relation.
void AccessTable::readKeys()
{
    const bool isOld = IS_JET3((&m_database));
    int position = m_table->index_start;
    const auto take = [&](size_t size) {
        std::string bytes;
        for (; bytes.size() < size; bytes += static_cast<char>(m_database.pg_buf[position++])) {
            // A long definition goes on in the page that its heading names.
            if (position >= m_database.fmt->pg_size) {
                loadPage(static_cast<uint32_t>(mdb_get_int32(m_database.pg_buf, 4)));
                position = 8;
            }
        }
        return bytes;
    };
    if (std::max(m_table->num_real_idxs, m_table->num_idxs) > 1000)
        throw damagedPart(*m_table->entry, "the definition");
    std::vector<Words> stored(m_table->num_real_idxs);
    for (Words &key : stored) {
        const std::string index = take(isOld ? 39 : 52).substr(isOld ? 0 : 4);
        if ((index[isOld ? 38 : 42] & MDB_IDX_UNIQUE) != 0)
            key = columnsOfIndex(index);
        if (!key.empty())
            m_keys.push_back(key);
    }
    for (unsigned count = 0; count < m_table->num_idxs; ++count) {
        const std::string index = take(isOld ? 20 : 28).substr(isOld ? 0 : 4);
        const uint64_t number = numberIn(index, 4, 4);
        if (const bool isPrimary = index[19] == 1; isPrimary && number < stored.size())
            std::ranges::stable_partition(m_keys, [&](const Words &key) { return key == stored[number]; });
    }
}

/// 0 after the last.
uint32_t AccessTable::pageAfter(uint32_t page)
{
    const int64_t next =
        mdb_map_find_next(&m_database, m_table->usage_map, static_cast<unsigned>(m_table->map_sz), page);
    if (next != 0 && next <= page)
        throw damagedPart(*m_table->entry, "the list of pages");
    if (next >= m_pageCount)
        throw cutOff();
    return static_cast<uint32_t>(next);
}

void AccessTable::checkPages()
{
    pageAfter(static_cast<uint32_t>(m_pageCount - 1));
}

void AccessTable::loadPage(uint32_t page)
{
    if (page >= m_pageCount || mdb_read_pg(&m_database, page) == 0)
        throw cutOff();
}

int64_t AccessTable::forEachRow(const std::function<void()> &visit)
{
    int64_t count = 0;
    for (uint32_t page = pageAfter(0); page != 0; page = pageAfter(page)) {
        loadPage(page);
        if (m_database.pg_buf[0] != MDB_PAGE_DATA ||
            !std::cmp_equal(mdb_get_int32(m_database.pg_buf, 4), m_table->entry->table_pg))
            continue;
        const int rows = mdb_get_int16(m_database.pg_buf, m_database.fmt->row_count_offset);
        for (int row = 0; row < rows; ++row) {
            loadPage(page);
            if (splitRow(row)) {
                visit();
                ++count;
            }
        }
    }
    if (count < statedRows()) {
        throw std::runtime_error(std::string("the table ") + m_table->name + " should have " +
                                 std::to_string(statedRows()) + " rows, but has " + std::to_string(count) +
                                 ". Use Compact and Repair in Access");
    }
    return count;
}

/// Returns false for one that is deleted.
bool AccessTable::splitRow(int row)
{
    constexpr int mostMoves = 100;
    for (int moves = 0; moves < mostMoves; ++moves) {
        int start = 0;
        size_t size = 0;
        const bool isFound = mdb_find_row(&m_database, row, &start, &size) == 0;
        if (moves == 0 && (start & deletedRowFlag) != 0)
            return false;
        const int offset = start & rowOffsetMask;
        if (!isFound || size < ((start & movedRowFlag) != 0 ? 4 : 2))
            break;
        if ((start & movedRowFlag) != 0) {
            const auto pointer = static_cast<uint32_t>(mdb_get_int32(m_database.pg_buf, offset));
            loadPage(pointer >> 8);
            row = static_cast<int>(pointer & 0xFF);
            continue;
        }
        m_columnsInRow = IS_JET3((&m_database)) ? m_database.pg_buf[offset] : mdb_get_int16(m_database.pg_buf, offset);
        if (m_columnsInRow > MDB_MAX_COLS || mdb_crack_row(m_table.get(), offset, size, m_fields.data()) < 0)
            break;
        return true;
    }
    throw damagedPart(*m_table->entry, "a row");
}

std::optional<std::string_view> AccessTable::field(size_t place) const
{
    const MdbField &field = m_fields[place];
    // A row that is older than a column does not have it.
    if (field.is_null != 0 || column(place).col_num >= m_columnsInRow)
        return std::nullopt;
    if (field.siz < 0)
        throw damagedPart(*m_table->entry, "a row");
    return std::string_view(static_cast<const char *>(field.value), static_cast<size_t>(field.siz));
}

std::string_view AccessTable::rowOnOtherPage(uint32_t pointer)
{
    void *page = nullptr;
    int start = 0;
    size_t size = 0;
    if (pointer >> 8 >= m_pageCount)
        throw cutOff();
    if (mdb_find_pg_row(&m_database, static_cast<int>(pointer), &page, &start, &size) != 0 ||
        *static_cast<const char *>(page) != MDB_PAGE_DATA)
        throw damagedPart(*m_table->entry, "a long value");
    return {static_cast<const char *>(page) + start, size};
}

std::string_view AccessTable::longValue(std::string_view field)
{
    if (field.empty())
        return field;
    const uint64_t head = numberIn(field, 0, 4);
    const size_t size = head & 0x3FFF'FFFF;
    auto pointer = static_cast<uint32_t>(numberIn(field, 4, 8));
    if (const bool isInRow = (head & 0x8000'0000) != 0; isInRow)
        return field.substr(MDB_MEMO_OVERHEAD);
    if (const bool isOnOnePage = (head & 0x4000'0000) != 0; isOnOnePage)
        m_longValue = rowOnOtherPage(pointer);
    else
        m_longValue.clear();
    // Each piece starts with the place of the next. Even if they run in a circle, they cannot outgrow the file.
    const bool fitsFile = std::cmp_less(size, m_pageCount * m_database.fmt->pg_size);
    while ((head & 0x4000'0000) == 0 && fitsFile && m_longValue.size() < size && pointer != 0) {
        const std::string_view piece = rowOnOtherPage(pointer);
        pointer = piece.size() > 4 ? static_cast<uint32_t>(numberIn(piece, 0, 4)) : 0;
        m_longValue += piece.substr(std::min<size_t>(4, piece.size()));
    }
    if (m_longValue.size() < size)
        throw damagedPart(*m_table->entry, "a long value");
    return std::string_view(m_longValue).substr(0, size);
}

} // namespace ingot::library_helper
