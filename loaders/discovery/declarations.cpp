#include "loaders/discovery/declarations.h"

#include "loaders/base/lists.h"
#include "loaders/formats/recognition.h"
#include "loaders/mapping/profile.h"

#include <set>

namespace ingot {
namespace {

/// Databases differ in whether the case of a name counts.
bool isSameName(const QString &left, const QString &right)
{
    return left.compare(right, Qt::CaseInsensitive) == 0;
}

} // namespace

Declarations::Declarations(const Mapping &mapping, const Job &job)
{
    // What holds within each of several files need not hold among them.
    if (mapping.scans.size() != 1 || mapping.scans.front()->options.wholeFiles)
        return;
    const Scan &scan = *mapping.scans.front();
    succeeds([&] {
        const std::shared_ptr<TableFile> database = contentOf(scan.file).tables;
        if (!database)
            return;
        // A live database's tables may have come and gone since it was scanned, and a query is none of them.
        const std::vector<RecordPlace> tables = database->tables(job);
        const auto named = std::ranges::find(tables, scan.file.part, &RecordPlace::path);
        const size_t place =
            scan.layout().extraction ? static_cast<size_t>(named - tables.begin()) : scan.layout().partIndex;
        if (place >= tables.size())
            return;
        m_database = SourceFile{.path = scan.file.path, .member = scan.file.member}.id();
        m_table = tables[place].path;
        m_headers = textsOf(sourceColumnsOf(mapping),
                            [](const MappedColumn *column) { return column->header.value_or(column->name); });
        m_declared = database->keysOf(place, job);
    });
    job.throwIfCancelled();
}

std::optional<size_t> Declarations::placeOf(const QString &header) const
{
    auto found = std::ranges::find(m_headers, header);
    if (found == m_headers.end())
        found = std::ranges::find_if(m_headers, std::bind_front(isSameName, header));
    return found == m_headers.end() ? std::nullopt : std::optional<size_t>(found - m_headers.begin());
}

std::vector<KeyColumns> Declarations::keysIn(const Mapping &mapping) const
{
    const std::vector<const MappedColumn *> columns = sourceColumnsOf(mapping);
    std::vector<KeyColumns> keys;
    for (const QStringList &headers : m_declared.keys) {
        KeyColumns key;
        for (const QString &header : headers) {
            if (const std::optional<size_t> place = placeOf(header))
                key.push_back(columns[*place]);
        }
        if (!key.empty() && std::ssize(key) == headers.size() && std::ranges::count(keys, key) == 0)
            keys.push_back(std::move(key));
    }
    return keys;
}

bool Declarations::mayJoin(const MappedColumn &column) const
{
    const auto isOnly = [&](const QStringList &headers) {
        return headers.size() == 1 && isSameName(headers.front(), column.header.value_or(column.name));
    };
    return std::ranges::any_of(m_declared.keys, isOnly) ||
           std::ranges::any_of(m_declared.relations, isOnly, &DeclaredKeys::Relation::columns);
}

Messages Declarations::notes() const
{
    Messages notes;
    for (const auto &[columns, table, targetColumns] : m_declared.relations) {
        if (columns.size() > 1)
            notes.push_back(note(Tr::tr("The database declares that %1 together refer to %2 of %3.")
                                     .arg(columns.join(", "), targetColumns.join(", "), table)));
    }
    return notes;
}

std::vector<std::pair<ColumnPlace, ColumnPlace>> Declarations::relationsAmong(const std::vector<Declarations> &feeds)
{
    std::vector<std::pair<ColumnPlace, ColumnPlace>> relations;
    for (size_t feed = 0; feed < feeds.size(); ++feed) {
        for (const DeclaredKeys::Relation &relation : feeds[feed].m_declared.relations) {
            const auto target = std::ranges::find_if(feeds, [&](const Declarations &other) {
                return other.m_database == feeds[feed].m_database && isSameName(other.m_table, relation.table);
            });
            if (target == feeds.end() || relation.columns.size() != 1)
                continue;
            // A relation that names no column means the primary key.
            const QStringList &ends = relation.targetColumns.isEmpty() && !target->m_declared.keys.empty()
                                          ? target->m_declared.keys.front()
                                          : relation.targetColumns;
            const std::optional<size_t> from = feeds[feed].placeOf(relation.columns.front());
            const std::optional<size_t> to = target->placeOf(ends.value(0));
            if (from && to)
                relations.push_back({{feed, *from}, {static_cast<size_t>(target - feeds.begin()), *to}});
        }
    }
    return relations;
}

void addDeclaredJoins(const std::vector<Declarations> &feeds, const std::vector<ValueSketch> &sketches,
                      std::vector<Join> &joins)
{
    std::vector<Join> declared;
    std::set<ColumnPlace> explained;
    for (const auto &[from, to] : Declarations::relationsAmong(feeds)) {
        const ValueSketch *ours = itemWith(sketches, &ValueSketch::place, from);
        const ValueSketch *theirs = itemWith(sketches, &ValueSketch::place, to);
        if (!ours || !theirs)
            continue;
        declared.push_back(declaredJoinOf(*ours, *theirs));
        explained.insert({from, to});
    }
    // A key that others refer to overlaps other numbers by chance.
    std::erase_if(joins, [&](const Join &join) {
        return explained.contains(join.from) && feeds[join.from.feed].isOfDatabaseOf(feeds[join.to.feed]);
    });
    joins.insert(joins.begin(), declared.begin(), declared.end());
}

} // namespace ingot
