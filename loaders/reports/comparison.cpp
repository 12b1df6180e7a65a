#include "loaders/reports/comparison.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"

#include <QJsonArray>

namespace ingot {

bool Comparison::differs() const
{
    return added + removed + changed > 0 || !ownColumns[0].isEmpty() || !ownColumns[1].isEmpty();
}

QString Comparison::summary() const
{
    return key.isEmpty() ? Tr::tr("As whole rows: %1 added, %2 removed, %3 unchanged")
                               .arg(formatCount(added), formatCount(removed), formatCount(unchanged))
                         : Tr::tr("By %1: %2 added, %3 removed, %4 changed, %5 unchanged")
                               .arg(key.join(", "), formatCount(added), formatCount(removed), formatCount(changed),
                                    formatCount(unchanged));
}

Messages Comparison::messages() const
{
    Messages found = caveats;
    for (size_t side = 0; side < sides.size(); ++side) {
        if (!ownColumns.at(side).isEmpty())
            found.push_back(warning(
                Tr::tr("Only %1 has %2, which is not compared.").arg(sides.at(side), ownColumns.at(side).join(", "))));
    }
    if (repeatedKeys > 0)
        found.push_back(
            warning(Tr::tr("%Ln key(s) repeat. Their equal rows are paired first, and the others in their order.",
                           nullptr, pluralCount(repeatedKeys))));
    return found;
}

QString kindInWords(Comparison::Row::Kind kind)
{
    return std::array{Tr::tr("added"), Tr::tr("removed"), Tr::tr("changed")}.at(static_cast<size_t>(kind));
}

QJsonObject toJson(const Comparison &comparison)
{
    constexpr std::array kinds{"added", "removed", "changed"};
    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    QJsonArray columns;
    for (const Comparison::Column &column : comparison.columns)
        columns += QJsonObject{
            {"name", column.name},         {"changed", column.changed},       {"count_a", column.filled[0]},
            {"count_b", column.filled[1]}, {"sum_a", orNull(column.sums[0])}, {"sum_b", orNull(column.sums[1])}};
    QJsonArray rows;
    for (const Comparison::Row &row : comparison.rows) {
        QJsonObject entry{{"kind", kinds.at(static_cast<size_t>(row.kind))}};
        for (const auto &[side, letter] : {std::pair<size_t, QString>(0, "a"), {1, "b"}}) {
            QJsonArray values;
            for (const std::optional<QString> &value : row.values.at(side))
                values += value ? QJsonValue(*value) : QJsonValue();
            entry[letter] = values.isEmpty() ? QJsonValue() : values;
            entry["line_" + letter] = row.lines.at(side) > 0 ? QJsonValue(row.lines.at(side)) : QJsonValue();
        }
        rows += entry;
    }
    return {{"a", comparison.sides[0]},
            {"b", comparison.sides[1]},
            {"key", QJsonArray::fromStringList(comparison.key)},
            {"added", comparison.added},
            {"removed", comparison.removed},
            {"changed", comparison.changed},
            {"unchanged", comparison.unchanged},
            {"repeated_keys", comparison.repeatedKeys},
            {"columns", columns},
            {"only_in_a", QJsonArray::fromStringList(comparison.ownColumns[0])},
            {"only_in_b", QJsonArray::fromStringList(comparison.ownColumns[1])},
            {"rows", rows},
            {"messages", QJsonArray::fromStringList(textsOf(comparison.messages(), &Message::text))}};
}

} // namespace ingot
