#include "loaders/postgres/privacy_guard.h"

#include "loaders/fixes.h"
#include "loaders/formats/masked_source.h"
#include "loaders/postgres/catalog.h"
#include "loaders/postgres/group_rows.h"
#include "loaders/postgres/originals.h"

#include <QJsonDocument>

namespace ingot {

namespace {

/// Earlier loads of the table $1 that lacked one of the rules $3, apart from the group $2.
constexpr auto unmaskedLoads =
    "table_name = $1 AND group_id <> $2 AND status <> 'running' AND NOT coalesce(changes ? 'scrubbed', false) "
    "AND NOT coalesce(reading->'privacy' ?& $3::text[], false)";

QStringList historyParameters(const TablePlan &plan, qint64 groupId)
{
    return {plan.table, QString::number(groupId), arrayParameter(plan.read.privacy.rules())};
}

/// `rule` is what an earlier load kept, such as `region=EU|UK`.
void guardScope(const TablePlan &plan, const QString &loadId, const QString &rule)
{
    if (!plan.read.privacy.scope.empty())
        return;
    const QString column = rule.section(u'=', 0, 0);
    const QStringList values = rule.section(u'=', 1).split(u'|');
    const QString option = QStringLiteral("--keep %1=").arg(column);
    throw refusal(Tr::tr("Load %1 kept only the records with %2 in %3, and this one would land them all.")
                      .arg(loadId, rule, plan.qualifiedName()),
                  {{Tr::tr("Keep the same"), option + values.join(u' ' + option),
                    [column, values](TablePlan &fixed) { fixed.read.privacy.scope[column] = values; }},
                   fixes::force(Tr::tr("Land them all"))});
}

bool startsAfresh(const LoadContext &load)
{
    return load.plan.mode() == LoadMode::Replace || !load.mapping.existing;
}

bool hasUnmaskedHistory(Ledger &ledger, const TablePlan &plan, qint64 groupId)
{
    return plan.read.privacy.isOn() && ledger.exists() &&
           !ledger.connection()
                .run(QStringLiteral("SELECT FROM %1 WHERE %2 AND status IN ('committed', 'undone') LIMIT 1")
                         .arg(ledger.name(), unmaskedLoads),
                     historyParameters(plan, groupId))
                .isEmpty();
}

/// Takes the quoted values out of the ledger rows of earlier loads that lacked the rules, also of those that failed.
void scrubLedger(LoadContext &load)
{
    load.connection.run(
        QStringLiteral(
            "UPDATE %1 SET messages = '[]', error_message = CASE WHEN error_message IS NOT NULL THEN $4 END, "
            "plan = regexp_replace(plan, '^slice_value = .*$', '', 'n'), changes = coalesce(changes, '{}') || "
            "'{\"scrubbed\": true}' WHERE %2")
            .arg(load.ledger.name(), unmaskedLoads),
        historyParameters(load.plan, load.groupId) +
            QStringList{Tr::tr("The message was removed when the table got a mask.")});
}

/// Also drops the rows, keys and originals that were kept from those loads. Returns what to tell the user.
Message purgeHistory(LoadContext &load)
{
    Connection &connection = load.connection;
    const QString ledger = load.ledger.name();
    const Rows kept = connection.run(
        QStringLiteral("SELECT DISTINCT c.oid::regclass, pg_has_role(relowner, 'USAGE') FROM %1 JOIN pg_class c "
                       "ON relname IN ('_ingot_kept_' || group_id, '_ingot_keys_' || group_id) AND relnamespace = "
                       "$3::regnamespace WHERE table_name = $1 AND group_id <> $2")
            .arg(ledger),
        {load.plan.table, QString::number(load.groupId), quotedName(load.plan.schema)});
    bool leavesSome = false;
    for (int row = 0; row < kept.size(); ++row) {
        leavesSome = leavesSome || !kept.flag(row, 1);
        if (kept.flag(row, 1))
            connection.run(QLatin1String("DROP TABLE ") + kept.text(row));
    }
    dropOriginalsOf(load.ledger, load.plan.table);
    scrubLedger(load);
    // The planner's statistics hold the commonest values.
    connection.run(QLatin1String("ANALYZE ") + load.target());
    load.changes["purged"] = true;
    const QString done = Tr::tr("The masks or the scope are new, so the rows and originals kept from earlier loads of "
                                "%1 are dropped, and so are the values quoted in their ledger rows. "
                                "Neither those loads nor this one can be undone.")
                             .arg(load.plan.qualifiedName());
    return leavesSome ? warning(done + u' ' + Tr::tr("What other roles kept is theirs to drop.")) : note(done);
}

} // namespace

void guardMasks(Ledger &ledger, const TablePlan &plan, const Scans &scans)
{
    if (plan.force || !ledger.exists())
        return;
    const Rows last = ledger.connection().run(QStringLiteral("SELECT load_id, reading FROM %1 WHERE table_name = $1 "
                                                             "AND status = 'committed' ORDER BY load_id DESC LIMIT 1")
                                                  .arg(ledger.name()),
                                              {plan.table});
    const QJsonObject reading = QJsonDocument::fromJson(last.text(0, 1).toUtf8()).object();
    for (const QString &rule : namesIn(reading["privacy"])) {
        if (rule.startsWith(u"keep ")) {
            guardScope(plan, last.text(), rule.mid(5));
            continue;
        }
        const QString column = rule.section(u'=', 0, 0);
        const std::optional<Mask> mask = maskFromName(rule.section(u'=', 1));
        const auto exposes = [&](const ScanPointer &scan) {
            const SourceLayout &layout = scan->layout();
            return std::ranges::any_of(fieldsNamed(layout, column),
                                       [&](size_t field) { return layout.maskOf(field) == Mask::None; });
        };
        if (mask && std::ranges::any_of(scans, exposes)) {
            throw refusal(Tr::tr("Load %1 masked %2 in %3, and this one would land it in the clear.")
                              .arg(last.text(), column, plan.qualifiedName()),
                          {{Tr::tr("Mask it again"), QLatin1String("--mask ") + rule,
                            [column, mask](TablePlan &fixed) { fixed.read.privacy.setMask(column, *mask); }},
                           fixes::force(Tr::tr("Land it in the clear"))});
        }
    }
    const QString key = scans.front()->layout().maskKeyCheck;
    if (plan.mode() != LoadMode::Replace && !key.isEmpty() && reading["mask_key_check"].toString(key) != key) {
        throw refusal(
            Tr::tr("Load %1 hashed with another key, so equal values in %2 would no longer match. Use that key.")
                .arg(last.text(), plan.qualifiedName()),
            {fixes::force(Tr::tr("Load with this key"))});
    }
}

bool noteNewRules(LoadContext &load)
{
    const bool areNew = hasUnmaskedHistory(load.ledger, load.plan, load.groupId);
    load.purges = areNew && startsAfresh(load);
    return areNew;
}

void settlePrivacy(LoadContext &load, bool hasNewRules)
{
    Messages &messages = load.files.front().report->messages;
    if (load.plan.keepOriginal && load.plan.read.privacy.isOn())
        messages.push_back(
            note(Tr::tr("No original is kept, because it holds what the masks or the scope leave out.")));
    if (load.purges && load.dryRun)
        messages.push_back(warning(Tr::tr("The masks or the scope are new, so this load will drop all that was "
                                          "kept from earlier ones, and cannot be undone.")));
    else if (load.purges)
        messages.push_back(purgeHistory(load));
    else if (load.plan.read.privacy.isOn() && startsAfresh(load) && !load.dryRun)
        scrubLedger(load);
    else if (hasNewRules && !load.plan.read.privacy.masks.empty())
        messages.push_back(warning(Tr::tr("Earlier loads of %1 had other masks, and their rows stay as they are. "
                                          "Replacing the table masks all of it.")
                                       .arg(load.plan.qualifiedName())));
}

} // namespace ingot
