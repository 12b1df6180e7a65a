#pragma once

#include "loaders/formats/text/text_sample.h"

#include <map>

namespace ingot {

enum class TotalWording { None, Mentions, Plain };

/// Whether a label starts or ends with a word such as `total`, and whether it says no more than that.
TotalWording totalWordingOf(std::string_view text);
/// The number in a line such as `(3 rows affected)` or `Total records: 3`.
std::optional<qint64> statedCountIn(const SampleRow &row);

/// The sums of a table's columns so far, against which a row is tried as a total.
class RunningSums
{
public:
    /// One of a row's numbers, beside the sum of its column.
    struct Figure {
        enum class Match { Exact, Rounded, Average, None };

        size_t column = 0;
        QString stated;
        QString found;
        Match match = Match::None;
        int digits = 0; ///< The more it has, the less likely it is to match by chance.
    };
    struct Trial {
        std::vector<Figure> figures;
        bool isOfWholeTable = false;
        qint64 records = 0;
        bool namesGroup = false; ///< Its label ends with that of records above it.

        size_t count(Figure::Match match) const;
        /// Those of the figures that match.
        int digits() const;
        size_t matches() const { return count(Figure::Match::Exact) + count(Figure::Match::Rounded); }
    };

    explicit RunningSums(const std::vector<size_t> &columns);

    void add(std::span<const Field> record);
    /// A later total may sum only the records from here on.
    void startGroup();
    /// Against the group that explains most of the row's numbers.
    Trial tryAsTotal(const SampleRow &row) const;
    /// A total has closed the trial's group, and so those within it.
    void closeGroup(const Trial &trial, const SampleRow &total);
    /// Whether each of the row's numbers is the sum or the difference of two recent totals. If so, it is
    /// among those from now on.
    bool takeAsResult(const SampleRow &row);
    /// The column, if any, of which the cell is the sum.
    std::optional<Figure> findSum(const SampleCell &cell) const;

private:
    /// The decimal mark is not known yet, so each column is summed with a point and with a comma.
    struct Sum {
        size_t column = 0;
        char mark = '.';
        bool isRuledOut = false;
        int scale = 0;
        long double total = 0;
        long double least = std::numeric_limits<long double>::max();
        long double most = std::numeric_limits<long double>::lowest();
    };
    struct Group {
        std::vector<long double> totalsBefore;
        qint64 recordsBefore = 0;
    };

    std::optional<Figure> compare(const SampleCell &cell, size_t firstSum, const Group &group) const;

    Trial tryAgainst(const SampleRow &row, const Group &group) const;
    /// One for each of the sums; NaN where the row has no number.
    std::vector<long double> numbersOf(const SampleRow &row) const;

    std::vector<Sum> m_sums;
    std::vector<Group> m_groups;
    std::map<std::string, Group, std::less<>> m_groupsByLabel; ///< `Total rent` sums the records from `Rent` on.
    std::vector<std::vector<long double>> m_recentTotals;
    std::string m_lastLabel;
    qint64 m_records = 0;
};

} // namespace ingot
