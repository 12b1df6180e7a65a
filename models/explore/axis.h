#pragma once

#include "models/warehouse/catalog_table.h"

namespace ingot::models {

/// A column, as far as rows can be grouped by it.
struct Axis {
    enum class Kind { Time, Number, Category };
    /// How a column of Kind::Time holds its days.
    enum class Spelling { Date, Timestamp, Compact, Epoch };

    QString column;
    Kind kind = Kind::Category;
    Spelling spelling = Spelling::Date;
    qint64 unitsPerDay = 0;      ///< Of an epoch.
    QStringList edges;           ///< Of a number's bins. What lies beyond the first or the last is an outlier.
    QString edgeType;            ///< In which its values compare with those exactly.
    bool isMeasure = false;      ///< It makes sense to add it up.
    qsizetype sampledValues = 0; ///< How many different ones the sample had; of numbers, up to a thousand.

    /// SQL for what the server groups by, which is cheap for each row.
    QString keySql() const;
    /// SQL for the day of such a key; NULL if it is none.
    QString daySql(const QString &key) const;
};
using Axes = std::vector<Axis>;

/// One for each of the first columns that can be grouped, judged by a sample. Throws Failure.
Axes readAxes(const Sql &sql, const CatalogTable &table, Job &job);

/// A query that has run as one statement, as something to select from. Throws Failure.
CatalogTable describeQuery(const Sql &sql, const QString &query, const QStringList &columnNames, const Job &job);

/// The range beyond which a value is far from the others. `quantileAt` takes a share from 0 to 1.
std::pair<double, double> usualRange(const std::function<double(double)> &quantileAt);

} // namespace ingot::models
