#pragma once

#include "loaders/mapping/mapping.h"

namespace ingot {

/// The masks, the scope and the checks that belong to a table, and that every load of it gets. Nothing here reads a
/// database.
struct TableRules {
    Privacy privacy;
    QStringList clearColumns; ///< The match keys of the columns that are known to be none of the masked ones.

    std::map<QString, QString> maskedHeaders; ///< By the table's column that their values land in.
    Checks checks;

    /// Takes over the rules of another where they are stricter, or about other columns.
    void tighten(const TableRules &other);
    bool operator==(const TableRules &) const = default;
};

/// The plan with the table's rules added, apart from those that it waives.
TablePlan withTableRules(TablePlan plan, const TableRules &rules);
/// Throws a refusal if the plan loosens one of the table's rules without waiving it, or names a masked value.
void guardTableRules(const TablePlan &given, const TableRules &rules);
/// Throws a refusal if a masked column is missing from the file, and its values may have come in another.
void guardAgainstOtherShape(const TablePlan &plan, const TableRules &rules, const Scan &scan);
/// Throws a refusal if values would land in the clear in a masked column, or if a key or a slice is redacted.
void guardMaskedColumns(const TablePlan &plan, const TableRules &rules, const Mapping &mapping);
/// A note for each rule that the table adds to the plan, with the fix that lifts it, and a warning for each that is
/// lifted.
Messages describeTableRules(const TablePlan &given, const TableRules &rules);
/// The table's rules once the files have landed. `plan` is from withTableRules().
TableRules rulesAfterLoad(const TablePlan &plan, const TableRules &before, const Mapping &mapping);

/// The checks that hold for the load: the table's own that it does not waive, and then its plan's. One that would quote
/// a masked value is left out with a warning, or refused if the plan requires it. Throws Failure.
Checks checksOf(const TablePlan &plan, const TableRules &rules, Messages &warnings);
/// What undoing the load has to put back: the rules before it, less any that names a value which it masks.
TableRules rulesToRestore(const TablePlan &plan, const TableRules &before);

QJsonObject toJson(const TableRules &rules);
TableRules tableRulesFromJson(const QJsonObject &json);

} // namespace ingot
