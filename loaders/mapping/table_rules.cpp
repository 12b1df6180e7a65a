#include "loaders/mapping/table_rules.h"

#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <QJsonArray>

#include <ranges>

namespace ingot {
namespace {

bool namesColumn(const QStringList &columns, const QString &column)
{
    return std::ranges::count(columns, matchKey(column), matchKey) > 0;
}

/// The mask that was set for just this column, and not for one that covers it.
Mask ownMaskOf(const Privacy &privacy, const QString &column)
{
    const auto found =
        std::ranges::find(privacy.masks, matchKey(column), [](const auto &entry) { return matchKey(entry.first); });
    return found == privacy.masks.end() ? Mask::None : found->second;
}

bool allAmong(const QStringList &values, const QStringList &allowed)
{
    const auto folded = [](const QString &value) { return value.trimmed().toCaseFolded(); };
    return std::ranges::all_of(
        values, [&](const QString &value) { return std::ranges::count(allowed, folded(value), folded) > 0; });
}

Privacy unwaivedPart(Privacy privacy, const Waivers &waivers)
{
    for (const QString &column : waivers.unmask)
        privacy.setMask(column, Mask::None);
    for (const QString &column : waivers.unkeep)
        privacy.setKeptValues(column, {});
    return privacy;
}

void addStricterRules(Privacy &privacy, const Privacy &other)
{
    for (const auto &[column, mask] : other.masks) {
        if (revealsMore(ownMaskOf(privacy, column), mask))
            privacy.setMask(column, mask);
    }
    for (const auto &[column, values] : other.scope) {
        if (privacy.keptValuesOf(column).isEmpty())
            privacy.setKeptValues(column, values);
    }
}

/// The names of the fields whose values land as they are.
QStringList clearFieldsOf(const TablePlan &plan, const SourceLayout &layout)
{
    const std::vector<QString> names = columnNames(layout.headers);
    QStringList clear;
    for (size_t field = 0; field < names.size(); ++field) {
        const auto choice = plan.columns.find(names[field]);
        const bool lands = plan.read.raw || choice == plan.columns.end() || choice->second.included;
        if (lands && layout.maskOf(field) == Mask::None)
            clear += names[field];
    }
    return clear;
}

} // namespace

void TableRules::tighten(const TableRules &other)
{
    addStricterRules(privacy, other.privacy);
    clearColumns += other.clearColumns;
    clearColumns.removeDuplicates();
    maskedHeaders.insert(other.maskedHeaders.begin(), other.maskedHeaders.end());
    for (const Check &check : other.checks)
        addCheck(checks, check);
}

TablePlan withTableRules(TablePlan plan, const TableRules &rules)
{
    const Privacy standing = unwaivedPart(rules.privacy, plan.waivers);
    Privacy &privacy = plan.read.privacy;
    addStricterRules(privacy, standing);
    for (const QString &column : privacy.masks | std::views::keys) {
        if (ownMaskOf(standing, column) != Mask::None && !privacy.mayBeMissing.contains(column))
            privacy.mayBeMissing += column;
    }
    return plan;
}

void guardTableRules(const TablePlan &given, const TableRules &rules)
{
    const Privacy standing = unwaivedPart(rules.privacy, given.waivers);
    const Privacy &asked = given.read.privacy;
    for (const auto &[column, mask] : standing.masks) {
        if (const Mask weaker = ownMaskOf(asked, column); weaker != Mask::None && revealsMore(weaker, mask)) {
            throw refusal(Tr::tr("%1 masks %2 with %3, and %4 would give more away.")
                              .arg(given.qualifiedName(), column, maskName(mask), maskName(weaker)),
                          {{Tr::tr("Change the table's mask"),
                            {{Option::Unmask, column}, {Option::Mask, column + u'=' + maskName(weaker)}}}});
        }
    }
    withTableRules(given, rules).refuseMaskedValues();
    for (const auto &[column, values] : standing.scope) {
        if (!allAmong(asked.keptValuesOf(column), values)) {
            Fix change(Tr::tr("Change the table's scope"), Option::Unkeep, column);
            for (const QString &value : asked.keptValuesOf(column))
                change.settings.push_back({Option::Keep, column + u'=' + value});
            throw refusal(Tr::tr("%1 keeps only the records with %2 = %3, and this load asks for others.")
                              .arg(given.qualifiedName(), column, values.join(", ")),
                          {change});
        }
    }
}

void guardAgainstOtherShape(const TablePlan &plan, const TableRules &rules, const Scan &scan)
{
    const SourceLayout &layout = scan.layout();
    if (layout.missingMasks.isEmpty())
        return;
    const QString &masked = layout.missingMasks.front();
    const auto isKnown = [&](const QString &name) { return rules.clearColumns.contains(matchKey(name)); };
    QStringList unknown = clearFieldsOf(plan, layout);
    // A header that shares no name with earlier ones may be a record, so it is not quoted.
    const bool hasTheUsualHeader = !plan.read.wholeFiles && std::ranges::any_of(unknown, isKnown);
    if (!plan.read.wholeFiles)
        unknown.removeIf([&](const QString &name) { return isKnown(name) || namesColumn(plan.waivers.unmask, name); });
    if (unknown.isEmpty())
        return;
    if (hasTheUsualHeader) {
        throw refusal(Tr::tr("%1 masks %2. %3 lacks that column, and its values may be in a new one: %4.")
                          .arg(plan.qualifiedName(), masked, scan.file.name(), unknown.mid(0, 12).join(", ")),
                      {{Tr::tr("Mask %1 too").arg(unknown.front()), Option::Mask,
                        unknown.front() + u'=' + maskName(plan.read.privacy.maskOf(masked))},
                       fixes::liftMask(unknown.front())});
    }
    throw refusal(Tr::tr("%1 masks %2. %3 is read in a shape that lacks that column, so its values could land in the "
                         "clear. Check the header and the reading options.")
                      .arg(plan.qualifiedName(), masked, scan.file.name()),
                  {fixes::liftMask(masked)});
}

void guardMaskedColumns(const TablePlan &plan, const TableRules &rules, const Mapping &mapping)
{
    for (const MappedColumn &column : mapping.columns) {
        if (!column.included || column.origin != Origin::Source || plan.read.privacy.masks.empty())
            continue;
        if (mapping.maskOf(column) == Mask::Redact &&
            (mapping.key.contains(column.name) || mapping.sliceColumn == column.name))
            throw refusal(Tr::tr("%1 is redacted, which makes all its values equal, so it can be no key and name no "
                                 "slice. Hash it instead.")
                              .arg(column.name));
        const auto earlier = rules.maskedHeaders.find(column.name);
        const bool isLifted = earlier == rules.maskedHeaders.end() || namesColumn(plan.waivers.unmask, column.name);
        const Mask mask = plan.read.privacy.maskOf(isLifted ? column.name : earlier->second);
        for (size_t source = 0; source < column.readings.size() && mask != Mask::None; ++source) {
            const int field = column.readings[source].field;
            if (field >= 0 && mapping.scans[source]->layout().maskOf(static_cast<size_t>(field)) == Mask::None) {
                throw refusal(
                    Tr::tr("%1 would land in the clear in %2, which is masked.").arg(column.key, column.name),
                    {{Tr::tr("Mask %1 too").arg(column.key), Option::Mask, column.key + u'=' + maskName(mask)},
                     fixes::liftMask(column.name)});
            }
        }
    }
}

Messages describeTableRules(const TablePlan &given, const TableRules &rules)
{
    const Privacy standing = unwaivedPart(rules.privacy, given.waivers);
    Messages notes;
    for (const auto &[column, mask] : standing.masks) {
        if (ownMaskOf(given.read.privacy, column) == Mask::None)
            notes.push_back(
                note(Tr::tr("%1 masks %2 with %3 in every load.").arg(given.qualifiedName(), column, maskName(mask)),
                     {fixes::liftMask(column)}));
    }
    for (const auto &[column, values] : standing.scope) {
        if (given.read.privacy.keptValuesOf(column).isEmpty())
            notes.push_back(note(Tr::tr("%1 keeps only the records with %2 = %3 in every load.")
                                     .arg(given.qualifiedName(), column, values.join(", ")),
                                 {fixes::liftScope(column)}));
    }
    for (const QString &column : given.waivers.unmask) {
        if (ownMaskOf(rules.privacy, column) != Mask::None && ownMaskOf(given.read.privacy, column) == Mask::None)
            notes.push_back(warning(Tr::tr("This load lifts the mask from %1, also for later loads.").arg(column)));
    }
    for (const QString &column : given.waivers.unkeep) {
        if (!rules.privacy.keptValuesOf(column).isEmpty() && given.read.privacy.keptValuesOf(column).isEmpty())
            notes.push_back(warning(Tr::tr("This load lifts the scope from %1, also for later loads.").arg(column)));
    }
    return notes;
}

TableRules rulesAfterLoad(const TablePlan &plan, const TableRules &before, const Mapping &mapping)
{
    // The table's scope comes first, so that a load of fewer of its values does not narrow it.
    TableRules after{unwaivedPart(before.privacy, plan.waivers), before.clearColumns, before.maskedHeaders,
                     before.checks};
    addStricterRules(after.privacy, plan.read.privacy);
    std::erase_if(after.maskedHeaders,
                  [&](const auto &entry) { return namesColumn(plan.waivers.unmask, entry.first); });
    if (after.privacy.masks.empty())
        return {.privacy = after.privacy, .checks = after.checks};
    for (const MappedColumn &column : mapping.columns) {
        if (column.included && mapping.maskOf(column) != Mask::None)
            after.maskedHeaders[column.name] = column.header.value_or(column.key);
    }
    const Scans &scans = mapping.scans;
    for (size_t source = 0; source < scans.size(); ++source) {
        const SourceLayout &layout = scans[source]->layout();
        if (source == 0 || layout.headers != scans[source - 1]->layout().headers)
            std::ranges::transform(clearFieldsOf(plan, layout), std::back_inserter(after.clearColumns), matchKey);
    }
    after.clearColumns.removeDuplicates();
    return after;
}

Checks checksOf(const TablePlan &plan, const TableRules &rules, Messages &warnings)
{
    Checks checks = rules.checks;
    for (const QString &rule : plan.waivers.uncheck)
        removeCheck(checks, rule);
    for (const Check &check : plan.checks)
        addCheck(checks, check);

    const QStringList masked = textsOf(rules.maskedHeaders, [](const auto &entry) { return entry.first; });
    const auto quotesValue = [&](const Check &check) { return plan.quotesMaskedValue(check, masked); };
    if (std::ranges::any_of(plan.checks, [&](const Check &check) { return check.isRequired && quotesValue(check); }))
        throw refusal(Tr::tr(
            "A required check names a value of a masked column, which would be written down. Leave the value out."));
    if (const size_t count = std::erase_if(checks, quotesValue); count > 0)
        warnings.push_back(warning(Tr::tr("%Ln check(s) name a value of a masked column, and are left out.", nullptr,
                                          static_cast<int>(count))));
    return checks;
}

TableRules rulesToRestore(const TablePlan &plan, const TableRules &before)
{
    TableRules rules = before;
    rules.checks.clear();
    std::erase_if(rules.privacy.scope,
                  [&](const auto &entry) { return plan.read.privacy.maskOf(entry.first) != Mask::None; });
    return rules;
}

QJsonObject toJson(const TableRules &rules)
{
    QJsonObject masks;
    for (const auto &[column, mask] : rules.privacy.masks)
        masks[column] = maskName(mask);
    QJsonObject scope;
    for (const auto &[column, values] : rules.privacy.scope)
        scope[column] = QJsonArray::fromStringList(values);
    QJsonObject headers;
    for (const auto &[column, header] : rules.maskedHeaders)
        headers[column] = header;
    QJsonArray checks;
    for (const Check &check : rules.checks)
        checks += QJsonObject{{"rule", check.rule}, {"required", check.isRequired}};
    return {{"checks", checks},
            {"masks", masks},
            {"keep", scope},
            {"masked_headers", headers},
            {"clear", QJsonArray::fromStringList(rules.clearColumns)}};
}

TableRules tableRulesFromJson(const QJsonObject &json)
{
    TableRules rules{{}, json["clear"].toVariant().toStringList()};
    const QJsonObject masks = json["masks"].toObject();
    for (const QString &column : masks.keys())
        rules.privacy.masks[column] = maskFromName(masks[column].toString()).value_or(Mask::Drop);
    const QJsonObject headers = json["masked_headers"].toObject();
    for (const QString &column : headers.keys())
        rules.maskedHeaders[column] = headers[column].toString();
    const QJsonObject scope = json["keep"].toObject();
    for (const QString &column : scope.keys())
        rules.privacy.scope[column] = scope[column].toVariant().toStringList();
    for (const auto &check : json["checks"].toArray())
        rules.checks.push_back({check.toObject()["rule"].toString(), check.toObject()["required"].toBool()});
    return rules;
}

} // namespace ingot
