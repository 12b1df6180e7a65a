#pragma once

#include "loaders/values/sql_type.h"

#include <QJsonObject>

#include <vector>

namespace ingot {

struct Share {
    QString label;
    qint64 count = 0;
};

/// A column's profile, ready to be shown.
/// Some of a column's values: one, or else those from one number or day up to under another. An empty end is open.
struct ValueRange {
    QString column;
    std::optional<QString> value;
    QString from;
    QString under;
};

struct ColumnSummary {
    QString name;
    SqlType type;
    qint64 rows = 0;
    qint64 empty = 0;
    qint64 padded = 0;
    qint64 distinct = 0;
    bool isEstimate = false; ///< Then `distinct` is within about 1%, and the top values' counts are lower bounds.
    QString min;
    QString max;
    std::vector<Share> topValues;
    std::vector<Share> patterns;  ///< 9 is a digit, and X a letter that varies.
    std::vector<Share> histogram; ///< Each label is where its bin starts.
    QStringList remarks;

    QString distinctText() const;
    QString emptyText() const;
    /// The remarks, and then the patterns.
    QStringList sentences() const;
    /// The histogram, or the commonest values if the column has only a few different ones.
    const std::vector<Share> &distribution() const { return showsHistogram() ? histogram : topValues; }
    bool showsHistogram() const { return histogram.size() > 2 && distinct > 12; }
    /// Removes everything that shows a value, and keeps the counts.
    void withholdValues() { *this = {name, type, rows, empty, padded, distinct, isEstimate}; }
};

QJsonObject toJson(const ColumnSummary &summary);
/// Gives a text such as `US (7), USA (2)`.
QString listShares(const std::vector<Share> &shares, size_t most);
/// Each count as a share of the largest.
QList<double> relativeSizes(const std::vector<Share> &shares);
/// A share in percent, which is never rounded to none or all.
QString formatShare(qint64 part, qint64 whole);

} // namespace ingot
