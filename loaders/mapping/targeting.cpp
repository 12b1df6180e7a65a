#include "loaders/mapping/targeting.h"

#include "loaders/formats/masks/masked_source.h"
#include "loaders/scan/scan.h"
#include "loaders/values/names.h"

#include <QSet>

namespace ingot {
namespace {

/// The keys of the columns that a table's files have; absent if none of them can be read.
std::optional<QStringList> columnKeysOf(const TablePlan &plan)
{
    std::optional<QStringList> keys;
    for (const SourceFile &file : plan.sources) {
        const Result<ScanPointer> glance = attempt([&] { return glanceAt(file, plan.read); });
        if (const auto *scan = std::get_if<ScanPointer>(&glance)) {
            keys = keys.value_or(QStringList());
            std::ranges::copy(columnNames((*scan)->layout().headers), std::back_inserter(*keys));
            keys->removeDuplicates();
        }
    }
    return keys;
}

enum class PrivacyRule { Mask, Scope };

/// Whether a file has the column, or cannot be read. All of the file counts, since a key of JSON may appear late.
bool mayHaveColumn(const TablePlan &table, const QString &column, PrivacyRule rule)
{
    ReadOptions read = table.read;
    read.raw = false;
    return std::ranges::any_of(table.sources, [&](const SourceFile &file) {
        const Result<bool> has = attempt([&] {
            const Job job;
            const auto source = openSource(file, read, job, std::numeric_limits<qint64>::max());
            return rule == PrivacyRule::Mask ? hasFieldToMask(*source, column, job)
                                             : !fieldsCalled(source->layout(), column).empty();
        });
        return has.index() != 0 || std::get<bool>(has);
    });
}

/// Whether the table is a part of the same text or sheet as the other, and as wide. Its header may then be a record.
bool mayContinue(const TablePlan &table, const TablePlan &other)
{
    const SourceFile &ours = table.sources.front();
    const SourceFile &theirs = other.sources.front();
    if (ours.part.isEmpty() ||
        std::tie(ours.path, ours.member, ours.sheet) != std::tie(theirs.path, theirs.member, theirs.sheet))
        return false;
    const Result<bool> isAsWide = attempt([&] {
        const ScanPointer scan = glanceAt(ours, table.read);
        return scan->layout().recordPath.isEmpty() &&
               scan->layout().headers.size() == glanceAt(theirs, other.read)->layout().headers.size();
    });
    return isAsWide.index() != 0 || std::get<bool>(isAsWide);
}

} // namespace

void applyColumnChoices(const std::map<QString, ColumnChoice> &choices, Plan &plan)
{
    if (choices.empty())
        return;
    QSet<QString> used;
    QStringList known;
    bool allRead = true;
    for (TablePlan &table : plan.tables) {
        const std::optional<QStringList> found = columnKeysOf(table);
        allRead = allRead && found;
        const QStringList keys = found.value_or(QStringList());
        known += keys;
        for (const auto &[name, given] : choices) {
            auto key = std::ranges::find(keys, normalisedName(name));
            key = key != keys.end() ? key : std::ranges::find(keys, matchKey(name), matchKey);
            if (key == keys.end())
                continue;
            used.insert(name);
            ColumnChoice &choice = table.columns[*key];
            choice = {choice.included && given.included, given.name ? given.name : choice.name,
                      given.type ? given.type : choice.type, given.format ? given.format : choice.format};
        }
    }
    for (const auto &[name, given] : choices) {
        if (allRead && !used.contains(name))
            throw Failure(Tr::tr("No source has a column %1. They have: %2.")
                              .arg(quotedValue(name), known.mid(0, 30).join(", ")));
    }
}

Messages applyPrivacy(const Privacy &privacy, Plan &plan)
{
    Messages warnings;
    const auto apply = [&](const QString &column, PrivacyRule kind, const std::function<void(Privacy &)> &rule) {
        std::vector<TablePlan *> having;
        for (TablePlan &table : plan.tables) {
            if (plan.tables.size() > 1 && mayHaveColumn(table, column, kind))
                having.push_back(&table);
        }
        QStringList others;
        for (TablePlan &table : plan.tables) {
            const auto covers = [&](const TablePlan *masked) {
                return masked == &table || mayContinue(table, *masked);
            };
            if (having.empty() || std::ranges::any_of(having, covers))
                rule(table.read.privacy);
            else
                others += table.table;
        }
        if (!others.isEmpty())
            warnings.push_back(
                warning(Tr::tr("The rule for %1 does not apply to %2, for want of a column of that name.")
                            .arg(column, others.join(", "))));
    };
    for (const auto &mask : privacy.masks)
        apply(mask.first, PrivacyRule::Mask, [&](Privacy &rules) { rules.setMask(mask.first, mask.second); });
    for (const auto &kept : privacy.scope)
        apply(kept.first, PrivacyRule::Scope, [&](Privacy &rules) { rules.setKeptValues(kept.first, kept.second); });
    return warnings;
}

} // namespace ingot
