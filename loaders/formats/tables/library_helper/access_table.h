#pragma once

#include "loaders/formats/tables/library_helper/input_file.h"
#include "loaders/formats/tables/library_helper/output.h"

#include <mdbtools.h>

#include <functional>
#include <memory>
#include <optional>

namespace ingot::library_helper {

/// The rows of one Access table, as bytes. libmdb finds the pages and splits the rows. Its own loop over them is not
/// used, since it passes over a row that it cannot read, and ends at a page that is missing, as if all were well.
class AccessTable
{
public:
    AccessTable(MdbCatalogEntry &entry, int64_t pageCount);

    size_t width() const { return m_fields.size(); }
    const MdbColumn &column(size_t place) const;
    size_t placeOf(std::string_view columnName) const;
    int64_t statedRows() const { return m_table->num_rows; }
    /// The primary one first.
    const std::vector<Words> &keys() const { return m_keys; }

    /// Returns their number. Throws if that is less than the table states.
    int64_t forEachRow(const std::function<void()> &visit);
    /// Throws unless all its pages of rows lie within the file.
    void checkPages();

    /// Of the current row. A Yes/No column has no bytes, and is absent for No.
    std::optional<std::string_view> field(size_t place) const;
    /// The whole of a memo or an OLE object, given its field. It holds until the next call.
    std::string_view longValue(std::string_view field);

private:
    Words columnsOfIndex(std::string_view index) const;
    void readKeys();
    uint32_t pageAfter(uint32_t page);
    void loadPage(uint32_t page);
    bool splitRow(int row);
    std::string_view rowOnOtherPage(uint32_t pointer);

    MdbHandle &m_database;
    int64_t m_pageCount;
    std::unique_ptr<MdbTableDef, void (*)(MdbTableDef *)> m_table;
    std::vector<MdbField> m_fields;
    std::vector<Words> m_keys;
    int m_columnsInRow = 0;
    std::string m_longValue;
};

} // namespace ingot::library_helper
