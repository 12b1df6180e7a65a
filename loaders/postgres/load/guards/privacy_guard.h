#pragma once

#include "loaders/postgres/load/load_context.h"

/// What a load's masks and scope mean for the rows and loads that came before it. Everything throws Failure.
namespace ingot {

/// Throws a refusal if the load's values would not match the table's: they are hashed with another key, or a column
/// that finds rows has another mask than it had.
void guardMaskedMatches(const LoadContext &load);

/// How the load's rules stand to those of earlier loads.
enum class RuleChange {
    None,
    AddedToOldRows, ///< They are new, and the old rows stay.
    Purges,         ///< They are new, and the load starts afresh, so nothing from before them may be kept.
};
RuleChange ruleChangeOf(const LoadContext &load);

/// What to tell the user before the load.
Messages warningsOf(const LoadContext &load, RuleChange change);
/// Once the rows are written: clears away what dates from before the rules. Returns what to tell the user.
Messages clearUnmaskedHistory(const LoadContext &load, RuleChange change);

} // namespace ingot
