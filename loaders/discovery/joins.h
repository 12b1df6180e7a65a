#pragma once

#include "loaders/base/job.h"
#include "loaders/scan/column_summary.h"

#include "loaders/discovery/reshaping.h"
#include <array>
#include <unordered_map>
#include <unordered_set>

namespace ingot {

struct ColumnPlace {
    size_t feed = 0;
    size_t column = 0;

    auto operator<=>(const ColumnPlace &) const = default;
};

/// A column's distinct values. Beyond a budget it keeps a share of them, chosen by the value itself, so that all
/// columns keep the same ones.
class ValueSketch
{
public:
    ValueSketch(ColumnPlace where, const QString &table, const ColumnSummary &summary, size_t budget);

    void add(std::string_view value);
    /// Call once, after the last value.
    void finish();
    /// Sketches of its start and of its end, if nearly all values have a sign at one place. Call after finish().
    std::vector<ValueSketch> parts() const;

    ColumnPlace place;
    QString name;
    Reshaping reshaping; ///< What has been done to the column's values.
    QStringList tableWords;
    QStringList columnWords;
    bool isKey = false;
    bool isWholeNumbers = true;
    double lowest = std::numeric_limits<double>::max(); ///< Of a key of whole numbers.
    double highest = 0;
    int level = 0; ///< One value in two to that power is kept.
    std::unordered_map<std::string, qint64> counts;
    std::unordered_set<size_t> bareHashes; ///< Of a key's values without case and punctuation.
    QStringList prefixes;                  ///< Letters that many of the values start with.

    std::vector<std::string> probes; ///< A few from all over, which other sketches are the likeliest to have kept.

private:
    size_t m_budget;
};

/// The values of one column are found in a key of another feed.
struct Join {
    ColumnPlace from;
    ColumnPlace to;
    QString change;      ///< What has to be done to the values first, in words; empty if nothing.
    double coverage = 0; ///< Of the records that have a value.
    qint64 orphans = 0;
    QStringList orphanValues; ///< The first few.
    bool isEstimate = false;
    /// What makes the values of `from` and of `to` equal in SQL. Absent if no simple steps do.
    std::optional<std::array<Reshaping, 2>> reshapings;
    qint64 reshapedOrphans = 0;
    bool isChosen = false;   ///< By the user.
    bool isDeclared = false; ///< By the database that the records come from.

    /// Its change, or that it is declared.
    QString remark() const;
    QString coverageText() const;
    QString orphansText() const;
};

std::vector<Join> findJoins(const std::vector<ValueSketch> &sketches, const Job &job);

/// The values count only as they are.
Join declaredJoinOf(const ValueSketch &from, const ValueSketch &to);
/// The best way to join the two, however little of it is found.
Join bestJoinOf(const ValueSketch &from, const ValueSketch &to);

} // namespace ingot
