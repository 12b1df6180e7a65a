#include "loaders/postgres/load/guards/privacy_guard.h"

#include "loaders/plan/options.h"
#include "loaders/plan/recipe.h"
#include "loaders/postgres/ledger/originals.h"

#include <ranges>

namespace ingot {

namespace {

LoadQuery unmaskedLoads(const LoadContext &load)
{
    return loads::lackingRules(load.plan.table, load.plan.read.privacy.rules(), load.groupId);
}

/// The masks of a past load, by their match keys.
Privacy masksOf(const LoadReport &load)
{
    Privacy privacy;
    for (const QString &rule : load.reading["privacy"].toVariant().toStringList()) {
        if (!rule.startsWith(u"keep "))
            privacy.setMask(rule.section(u'=', 0, 0), maskFromName(rule.section(u'=', 1)).value_or(Mask::None));
    }
    return privacy;
}

bool startsAfresh(const LoadContext &load)
{
    return load.plan.mode() == LoadMode::Replace || !load.mapping.existing;
}

/// Takes out every value that the row names or quotes, as far as the new masks could cover it.
void scrub(LoadReport &earlier, const Privacy &privacy)
{
    earlier.messages.clear();
    earlier.checks.clear();
    earlier.drift.clear();
    earlier.profile = {};
    if (earlier.error)
        earlier.error->text = Tr::tr("The message was removed when the table got a mask.");
    // The plan of a load that was refused may be no valid recipe.
    Result<TablePlan> plan =
        attempt([&] { return planAsWritten(earlier.plan, QStringLiteral("/"), earlier.title()).tables.front(); });
    earlier.plan.clear();
    if (auto *read = std::get_if<TablePlan>(&plan)) {
        for (const auto &[column, mask] : privacy.masks)
            read->read.privacy.setMask(column, mask);
        earlier.plan = recipeText({{*read}}, QStringLiteral("/"));
    }
    earlier.planHash.clear();
    for (const char *key : {"privacy", "part", "set_aside", "control_totals", "since"})
        earlier.reading.remove(key);
    for (auto &&entry : earlier.formats) {
        QJsonObject format = entry.toObject();
        if (format.contains("value") && privacy.maskOf(format["column"].toString()) != Mask::None)
            format["value"] = withheldValue;
        entry = format;
    }
    earlier.changes.liftedRules.reset();
    earlier.changes.scrubbed = true;
}

/// For the ledger rows of earlier loads that lacked the rules, also of those that failed.
void scrubLedger(const LoadContext &load)
{
    std::map<qint64, std::vector<LoadReport>> groups;
    for (LoadReport &earlier : load.ledger.select(unmaskedLoads(load))) {
        scrub(earlier, load.plan.read.privacy);
        groups[earlier.groupId].push_back(std::move(earlier));
    }
    for (const std::vector<LoadReport> &group : groups | std::views::values)
        load.ledger.write(group);
}

void guardMaskKey(const LoadContext &load, const LoadReport &lastHashed)
{
    const Privacy &privacy = load.plan.read.privacy;
    Fix rekey(Tr::tr("Load with this key"), std::vector<Setting>());
    for (const auto &[column, mask] : privacy.masks) {
        if (mask == Mask::Hash && privacy.mayBeMissing.contains(column))
            rekey.settings.insert(rekey.settings.end(),
                                  {{Option::Unmask, column}, {Option::Mask, column + QLatin1String("=hash")}});
    }
    if (!rekey.settings.empty() &&
        lastHashed.reading["mask_key_check"] != load.files.front().scan->layout().maskKeyCheck) {
        throw refusal(
            Tr::tr("Load %1 hashed with another key, so equal values in %2 would no longer match. Use that key.")
                .arg(QString::number(lastHashed.loadId), load.plan.qualifiedName()),
            {rekey});
    }
}

} // namespace

void guardMaskedMatches(const LoadContext &load)
{
    const Mapping &mapping = load.mapping;
    const bool findsRows = load.plan.mode() != LoadMode::Append;
    if (!mapping.existing || load.plan.mode() == LoadMode::Replace || (!findsRows && !load.plan.read.privacy.hashes()))
        return;
    const std::vector<LoadReport> earlier =
        load.ledger.select(loads::oneOfEachPrivacy(load.plan.table, loads::Since::LastReplace));
    const auto lastHashed = std::find_if(earlier.rbegin(), earlier.rend(), [](const LoadReport &past) {
        return past.reading.contains("mask_key_check");
    });
    if (lastHashed != earlier.rend())
        guardMaskKey(load, *lastHashed);
    for (const MappedColumn &column : mapping.columns) {
        if (!column.included || column.origin != Origin::Source ||
            (!mapping.key.contains(column.name) && mapping.sliceColumn != column.name))
            continue;
        for (const LoadReport &past : earlier) {
            const Privacy masks = masksOf(past);
            const bool hashedOtherwise =
                mapping.maskOf(column) == Mask::Hash &&
                past.reading["mask_key_check"] != load.files.front().scan->layout().maskKeyCheck;
            if (hashedOtherwise || std::max(masks.maskOf(column.header.value_or(column.key)),
                                            masks.maskOf(column.key)) != mapping.maskOf(column)) {
                throw refusal(
                    Tr::tr("Load %1 masked %2 in another way, so its rows would not be found, and would be doubled.")
                        .arg(QString::number(past.loadId), column.name),
                    {{Tr::tr("Replace the table"), Option::Mode, "replace"}});
            }
        }
    }
}

RuleChange ruleChangeOf(const LoadContext &load)
{
    const auto hasLanded = [](const LoadReport &past) {
        return past.status == Status::Committed || past.status == Status::Undone;
    };
    if (!load.plan.read.privacy.isOn() || std::ranges::none_of(load.ledger.select(unmaskedLoads(load)), hasLanded))
        return RuleChange::None;
    return startsAfresh(load) ? RuleChange::Purges : RuleChange::AddedToOldRows;
}

Messages warningsOf(const LoadContext &load, RuleChange change)
{
    if (change == RuleChange::Purges)
        return {warning(Tr::tr("The masks or the scope are new, so this load will drop all that was kept from earlier "
                               "ones, and cannot be undone."))};
    if (change == RuleChange::None || load.plan.read.privacy.masks.empty())
        return {};
    return {warning(Tr::tr("Earlier loads of %1 had other masks, and their rows stay as they are. Replacing the table "
                           "masks all of it.")
                        .arg(load.plan.qualifiedName()))};
}

Messages clearUnmaskedHistory(const LoadContext &load, RuleChange change)
{
    if (load.plan.read.privacy.isOn() && startsAfresh(load))
        scrubLedger(load);
    if (change != RuleChange::Purges)
        return warningsOf(load, change);
    const bool droppedAll = load.ledger.dropSideTables(load.plan.table, load.groupId);
    dropOriginalsOf(load.ledger, load.plan.table, SharedOriginals::Drop);
    // The planner's statistics hold the commonest values.
    load.connection.run("ANALYZE " + load.target());
    const QString done = Tr::tr("The masks or the scope are new, so the rows and originals kept from earlier loads of "
                                "%1 are dropped, and so are the values quoted in their ledger rows. "
                                "Neither those loads nor this one can be undone.")
                             .arg(load.plan.qualifiedName());
    return {droppedAll ? note(done) : warning(done + u' ' + Tr::tr("What other roles kept is theirs to drop."))};
}

} // namespace ingot
