#pragma once

#include "loaders/formats/dumps/script_reader.h"
#include "loaders/formats/tables/table_file.h"

namespace ingot::dumps {

/// The tables of a dump, and where their rows are. It does not change, so any thread may read it. Throws Failure.
class DumpIndex
{
public:
    /// Reads all of it. `encoding` is empty unless it was chosen.
    DumpIndex(const Content &content, const QString &encoding, const Job &job);

    /// None if the script has no rows at all.
    const std::vector<RecordPlace> &places() const { return m_places; }
    const QString &encoding() const { return m_layout.encoding; }
    void read(size_t table, RowWriter &rows) const;
    DeclaredKeys keysOf(size_t table) const;

private:
    void readWhole(const Content &content, const Job &job);
    void nameTables();

    std::optional<Script> m_script;
    SourceLayout m_layout;   ///< Its encoding, and what there is to say about that.
    QString m_valueEncoding; ///< UTF-8 where the whole script is decoded.
    std::vector<RecordPlace> m_places;
    std::vector<const DumpTable *> m_tables;
    std::unordered_map<const DumpTable *, QString> m_names;
};

} // namespace ingot::dumps
