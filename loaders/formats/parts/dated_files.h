#pragma once

#include "loaders/base/message.h"
#include "loaders/plan/plan.h"

namespace ingot {

/// Puts the files that have a date in their name, or in their folder's, in the order of those dates. The others keep
/// their places. Throws a refusal, and changes nothing, if the order depends on how `01-02-2026` is read.
void sortByDate(std::vector<SourceFile> &files, std::optional<DateOrder> dateOrder);

/// Whether the two paths differ only in their dates, of which the first is the later.
bool isLaterDelivery(const QString &path, const QString &other);

/// Whether a source has a date in its name or its folder's, and no pattern that would find later ones.
bool namesDatedFiles(const TablePlan &plan);

/// Whether another of the plan's tables is filled from other dates of one of this table's feeds.
bool sharesFeed(const TablePlan &table, const Plan &plan);

/// Gives each table that takes later files the deliveries that have come since those it names. A table that would not
/// take them, because its recipe does not say, gets a warning, and so does a part that no table takes. Reads folders.
/// Throws Failure.
Messages takeLaterFiles(Plan &plan);

} // namespace ingot
