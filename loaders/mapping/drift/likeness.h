#pragma once

#include "loaders/mapping/drift/drift.h"

namespace ingot {

qint64 totalOf(const Tallies &tallies);
/// The share of the count that the labels which pass the test have.
double shareWhere(const Tallies &tallies, const std::function<bool(const QString &)> &test);

/// From 0, for columns that could be the same one, to 1.
double unlikeness(const Portrait &left, const Portrait &right);

/// The share of the first's values that the second has too, judged by their marks. Absent if too few can be compared.
std::optional<double> sharedPart(const std::vector<quint32> &marks, const std::vector<quint32> &others,
                                 size_t mostMarks);

/// Identifiers grow longer, so more digits make no new pattern. In a date, nor does a digit fewer for a day or an hour.
bool isKnownPattern(const QString &pattern, const QStringList &known, bool isMoment);

/// The two distributions side by side, the commonest labels first.
std::vector<Drift::Bar> barsOf(const Tallies &before, const Tallies &now);
/// By whatever suits the columns: their codes, their bins or their patterns.
std::vector<Drift::Bar> barsOf(const Portrait &before, const Portrait &now);

} // namespace ingot
