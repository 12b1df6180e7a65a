#include "loaders/formats/tables/library_helper/access_values.h"
#include "loaders/formats/tables/library_helper/readers.h"

#include <map>
#include <span>

namespace ingot::library_helper {
namespace {

constexpr int odbcLinkType = 4;

struct AccessPart {
    MdbCatalogEntry *entry;
    std::string name;
    AccessRole role = AccessRole::Table;
    std::map<std::string, std::map<uint64_t, std::pair<std::string, std::string>>> relationColumns;
    std::map<std::string, size_t> relationTargets;
};

class AccessDatabase
{
public:
    explicit AccessDatabase(const Request &request) : m_handle(open(request.path)), m_text(*m_handle, request.encoding)
    {
        const int64_t size = InputFile(request.path).size();
        m_pageCount = size / m_handle->fmt->pg_size;
        if (size % m_handle->fmt->pg_size != 0 || m_pageCount < 3)
            throw cutOff();
        // The older formats scramble their pages with a key that is in the file, which libmdb undoes.
        const bool hasKey = m_handle->f->db_key != 0;
        if (hasKey && (mdb_read_pg(m_handle.get(), 2) == 0 || mdb_get_int16(m_handle->pg_buf, 0) != 0x0102))
            throw Refusal(Topic::Encrypted);
        if (mdb_read_catalog(m_handle.get(), MDB_ANY) == nullptr || find("MSysObjects") == nullptr)
            throw std::runtime_error("its list of tables is damaged");
        for (MdbCatalogEntry *entry : entries()) {
            if (mdb_is_user_table(entry) != 0)
                m_parts.push_back({entry, entry->object_name});
        }
        addComplexColumns();
    }

    void list(Output &output)
    {
        listOtherObjects(output);
        addRelations();
        for (const AccessPart &part : m_parts) {
            AccessTable table(*part.entry, m_pageCount);
            table.checkPages();
            output.table(part.name, table.statedRows());
            for (const Words &key : table.keys())
                output.remark(Topic::Key, key);
            for (const auto &[name, columns] : part.relationColumns) {
                Words words{std::to_string(part.relationTargets.at(name))};
                for (const auto &[place, pair] : columns)
                    words.insert(words.end(), {pair.first, pair.second});
                output.remark(Topic::Relation, words);
            }
        }
    }

    void write(size_t number, Output &output)
    {
        AccessTable table(*m_parts.at(number).entry, m_pageCount);
        writeAccessTable(table, m_parts[number].role, m_text, output);
    }

private:
    using Handle = std::unique_ptr<MdbHandle, void (*)(MdbHandle *)>;

    static Handle open(const std::string &path)
    {
        Handle handle(mdb_open(path.c_str(), MDB_NOFLAGS), mdb_close);
        if (!handle)
            throw std::runtime_error("its first page is damaged");
        return handle;
    }

    std::span<MdbCatalogEntry *> entries() const
    {
        return {reinterpret_cast<MdbCatalogEntry **>(m_handle->catalog->pdata), m_handle->catalog->len};
    }

    template<typename Test>
    MdbCatalogEntry *findTable(const Test &test) const
    {
        const auto found = std::ranges::find_if(
            entries(), [&](const MdbCatalogEntry *entry) { return entry->object_type == MDB_TABLE && test(*entry); });
        return found == entries().end() ? nullptr : *found;
    }

    MdbCatalogEntry *find(std::string_view name) const
    {
        return findTable([&](const MdbCatalogEntry &entry) { return entry.object_name == name; });
    }

    MdbCatalogEntry *findById(uint64_t id) const
    {
        return findTable([&](const MdbCatalogEntry &entry) { return entry.table_pg == (id & 0xFF'FFFF); });
    }

    std::optional<size_t> numberOf(const MdbCatalogEntry *entry) const
    {
        const auto found = std::ranges::find(m_parts, entry, &AccessPart::entry);
        return found == m_parts.end() ? std::nullopt : std::optional<size_t>(found - m_parts.begin());
    }

    std::string textIn(const AccessTable &table, const char *column)
    {
        return std::string(m_text(table.field(table.placeOf(column)).value_or("")));
    }

    static uint64_t longIn(const AccessTable &table, const char *column)
    {
        const std::optional<std::string_view> bytes = table.field(table.placeOf(column));
        return bytes ? numberIn(*bytes, 0, 4) : 0;
    }

    /// libmdb's catalog does not tell reports from ODBC links, and passes over an entry that it cannot read.
    void listOtherObjects(Output &output)
    {
        AccessTable objects(*find("MSysObjects"), m_pageCount);
        const int64_t count = objects.forEachRow([&] {
            const uint64_t type = numberIn(objects.field(objects.placeOf("Type")).value_or(""), 0, 2);
            const std::string name = textIn(objects, "Name");
            // Forms keep queries of their own under such names.
            if (type == MDB_QUERY && !name.starts_with('~'))
                output.remark(Topic::View, {name});
            else if (type == MDB_LINKED_TABLE || type == odbcLinkType)
                output.remark(Topic::AbsentTable, {name});
        });
        if (count > std::ssize(entries()))
            throw std::runtime_error("its list of tables is damaged");
    }

    /// A column of several values or of attachments holds only a number. The values are in a hidden table, which
    /// becomes a part, and whose column of the same name after an underscore has that number.
    void addComplexColumns()
    {
        MdbCatalogEntry *entry = find("MSysComplexColumns");
        if (entry == nullptr)
            return;
        AccessTable table(*entry, m_pageCount);
        table.forEachRow([&] {
            const std::optional<size_t> owner = numberOf(findById(longIn(table, "ConceptualTableID")));
            MdbCatalogEntry *values = findById(longIn(table, "FlatTableID"));
            if (!owner || values == nullptr || numberOf(values))
                return;
            const std::string column = textIn(table, "ColumnName");
            const MdbCatalogEntry *type = findById(longIn(table, "ComplexTypeObjectID"));
            const bool holdsFiles = type != nullptr && type == find("MSysComplexType_Attachment");
            m_parts.push_back({values,
                               m_parts[*owner].name + ' ' + column,
                               holdsFiles ? AccessRole::Attachments : AccessRole::Table,
                               {{column, {{0, {'_' + column, column}}}}},
                               {{column, *owner}}});
        });
    }

    void addRelations()
    {
        MdbCatalogEntry *entry = find("MSysRelationships");
        if (entry == nullptr)
            return;
        AccessTable table(*entry, m_pageCount);
        table.forEachRow([&] {
            const std::optional<size_t> from = numberOf(find(textIn(table, "szObject")));
            const std::optional<size_t> to = numberOf(find(textIn(table, "szReferencedObject")));
            if (!from || !to)
                return;
            const std::string name = textIn(table, "szRelationship");
            m_parts[*from].relationTargets[name] = *to;
            m_parts[*from].relationColumns[name][longIn(table, "icolumn")] = {textIn(table, "szColumn"),
                                                                              textIn(table, "szReferencedColumn")};
        });
    }

    Handle m_handle;
    AccessText m_text;
    int64_t m_pageCount = 0;
    std::vector<AccessPart> m_parts;
};

} // namespace

void readAccess(const Request &request, Output &output)
{
    AccessDatabase database(request);
    if (request.table)
        database.write(*request.table, output);
    else
        database.list(output);
}

} // namespace ingot::library_helper
