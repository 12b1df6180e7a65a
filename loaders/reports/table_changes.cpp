#include "loaders/reports/table_changes.h"

namespace ingot {
namespace {

/// Calls `visit(key, member…)` for each member. The keys are part of the ledger's format.
void forEachMember(const auto &visit, auto &...changes)
{
    visit("created", changes.created...);
    visit("added", changes.addedColumns...);
    visit("retyped", changes.formerTypes...);
    visit("comments", changes.formerComments...);
    visit("indexes", changes.addedIndexes...);
    visit("written", changes.writtenRows...);
    visit("kept", changes.keptRows...);
    visit("key", changes.upsertKey...);
    visit("remembered", changes.rememberedKey...);
    visit("table_oid", changes.tableOid...);
    visit("column_numbers", changes.columnNumbers...);
    visit("published_at", changes.publishedAt...);
    visit("transactions", changes.transactions...);
    visit("lifted", changes.liftedRules...);
    visit("purged", changes.purged...);
    visit("scrubbed", changes.scrubbed...);
}

} // namespace

void TableChanges::add(const TableChanges &later)
{
    forEachMember(
        []<typename Member>(const char *, Member &ours, const Member &theirs) {
            if constexpr (std::is_same_v<Member, QStringList>)
                ours += theirs;
            else if constexpr (std::is_same_v<Member, std::optional<qint64>>)
                ours = theirs ? ours.value_or(0) + *theirs : ours;
            else if (theirs != Member())
                ours = theirs;
        },
        *this, later);
}

QJsonObject toJson(const TableChanges &changes)
{
    QJsonObject json;
    forEachMember(
        [&]<typename Member>(const char *key, const Member &member) {
            if (member == Member())
                return;
            if constexpr (requires { member.has_value(); })
                json[key] = *member;
            else
                json[key] = QJsonValue::fromVariant(member);
        },
        changes);
    return json;
}

TableChanges tableChangesFromJson(const QJsonObject &json)
{
    TableChanges changes;
    forEachMember(
        [&]<typename Member>(const char *key, Member &member) {
            if (!json.contains(key))
                return;
            if constexpr (std::is_same_v<Member, std::optional<QJsonObject>>)
                member = json[key].toObject();
            else if constexpr (std::is_same_v<Member, std::optional<qint64>>)
                member = json[key].toInteger();
            else
                member = json[key].toVariant().value<Member>();
        },
        changes);
    return changes;
}

} // namespace ingot
