#pragma once

#include "models/explore/axis.h"

namespace ingot::models {

enum class Aggregate { Count, Sum, Average };
enum class Period { Day, Week, Month, Year, Decade };

/// What to chart.
struct Question {
    Axis by;
    std::optional<Period> period; ///< Absent: one that suits the range.
    Aggregate aggregate = Aggregate::Count;
    QString measure; ///< The column that is added up.
    std::optional<Axis> split;
    size_t mostCategories = 20;
    size_t mostPeriods = 200; ///< Where the period is chosen automatically.

    QString title(std::optional<Period> shownPeriod) const;
};

/// Its answer. Every row is in exactly one bin.
struct Breakdown {
    struct Bin {
        QString label;
        QString condition;    ///< SQL that is true for its rows.
        bool isAside = false; ///< It holds outliers, the rows without a value, or the rarer categories.
        qint64 rows = 0;
        std::vector<double> values; ///< One for each of the series; NaN where there is nothing to add up.

        bool lacksFigure = false; ///< It has rows, but they add up to no number.

        bool isHole() const { return rows == 0; }
    };

    QString title;
    Axis by;
    std::optional<Period> period;
    bool stacks = true;
    QStringList series; ///< One without a name, unless it is split.
    std::vector<Bin> bins;

    /// Which periods have no rows, and which bins no figure. Where there is nothing to say of either, the title.
    QString holesInWords() const;
    QString describe(size_t bin) const;
};

/// The server groups the rows for which `where` is true, in one pass. Throws Failure.
Breakdown readBreakdown(const Sql &sql, const CatalogTable &table, const Question &question, const QString &where,
                        const Job &job);

/// The rows over time if there is a time, and otherwise by the likeliest category. There must be an axis.
Question likeliestQuestion(const Axes &axes);

QString periodInWords(Period period);

} // namespace ingot::models
