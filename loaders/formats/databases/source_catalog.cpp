#include "loaders/formats/databases/source_catalog.h"

#include "loaders/base/lists.h"
#include "loaders/plan/address.h"

#include <ranges>

namespace ingot {
namespace {

/// Keeps the catalog if one is given.
Catalog knownCatalog(const QString &address, const Catalog &fresh)
{
    // It is never destroyed, because a reading that was left behind may still get here.
    static auto *const known = new std::pair<std::mutex, std::map<QString, Catalog>>;
    const std::scoped_lock lock(known->first);
    Catalog &entry = known->second[address];
    if (fresh)
        entry = fresh;
    return entry;
}

std::optional<qint64> estimateIn(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text.toLongLong());
}

QString fullNameOf(const DatabaseTable &table)
{
    return table.schema.isEmpty() ? table.name : table.schema + u'.' + table.name;
}

} // namespace

Catalog readCatalog(SourceDriver &driver, const QString &address)
{
    std::vector<DatabaseTable> tables;
    for (const QStringList &row : driver.tableRows()) {
        DatabaseTable table{row.value(0), row.value(1),        {}, estimateIn(row.value(2)), estimateIn(row.value(3)),
                            row.value(4), row.value(5) == u"1"};
        table.part = row.value(6) == u"1" && !table.name.contains(u'.') ? table.name : fullNameOf(table);
        tables.push_back(std::move(table));
    }
    return knownCatalog(address, std::make_shared<const std::vector<DatabaseTable>>(std::move(tables)));
}

Catalog lastCatalog(const QString &address)
{
    return knownCatalog(address, nullptr);
}

DatabaseTable tableCalled(SourceDriver &driver, const QString &address, const QString &typed)
{
    Catalog catalog = lastCatalog(address);
    if (!catalog || !itemWith(*catalog, &DatabaseTable::part, typed))
        catalog = readCatalog(driver, address);
    using Naming = std::function<QString(const DatabaseTable &)>;
    std::vector<DatabaseTable> found;
    for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Naming &nameOf : std::array<Naming, 3>{&DatabaseTable::part, fullNameOf, &DatabaseTable::name}) {
            if (found.empty())
                std::ranges::copy_if(*catalog, std::back_inserter(found), [&](const DatabaseTable &table) {
                    return nameOf(table).compare(typed, cases) == 0;
                });
        }
    }
    if (found.size() == 1)
        return found.front();
    constexpr size_t mostNamed = 20;
    const std::vector<DatabaseTable> &named = found.empty() ? *catalog : found;
    if (named.empty())
        throw Failure(Tr::tr("%1 holds no table.").arg(leafNameOf(address)));
    throw Failure(
        Tr::tr("%1 does not name one table that this login may read. Choose among: %2")
            .arg(quotedValue(typed), textsOf(named | std::views::take(mostNamed), &DatabaseTable::part).join(", ") +
                                         (named.size() > mostNamed ? QStringLiteral(", …") : QStringLiteral("."))));
}

DeclaredKeys declaredKeysOf(SourceDriver &driver, const QString &address, const DatabaseTable &table)
{
    const Catalog catalog = lastCatalog(address);
    DeclaredKeys declared;
    std::map<QStringList, size_t> places;
    for (const QStringList &row : driver.keyRows(table)) {
        const bool isKey = row.value(1) != u"F";
        const auto [place, isNew] =
            places.try_emplace(row.mid(0, 2) + row.mid(3, 2), isKey ? declared.keys.size() : declared.relations.size());
        if (isKey) {
            (isNew ? declared.keys.emplace_back() : declared.keys[place->second]) += row.value(2);
            continue;
        }
        DeclaredKeys::Relation &relation =
            isNew ? declared.relations.emplace_back() : declared.relations[place->second];
        relation.columns += row.value(2);
        relation.targetColumns += row.value(5);
        const QString fullName = fullNameOf({row.value(3), row.value(4)});
        const DatabaseTable *target = catalog ? itemWith(*catalog, fullNameOf, fullName) : nullptr;
        relation.table = target ? target->part : fullName;
    }
    return declared;
}

QStringList primaryKeyOf(SourceDriver &driver, const DatabaseTable &table)
{
    QStringList columns;
    for (const QStringList &row : driver.keyRows(table)) {
        if (row.value(1) == u"P")
            columns += row.value(2);
    }
    return columns;
}

} // namespace ingot
