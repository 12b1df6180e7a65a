#pragma once

#include "loaders/plan/check.h"

#include <QJsonArray>

namespace ingot {

/// How some rows fared under one check.
struct CheckResult {
    Check check;
    std::optional<qint64>
        failed; ///< Absent if it could not be judged. For `unique`, the rows whose value an earlier one has.
    qint64 repeatedValues = 0;
    QString problem;       ///< Why it could not be judged.
    bool isPutOff = false; ///< Only the load itself can judge it.

    bool passes() const { return failed == 0; }
    /// Such as `20 rows fail`.
    QString outcome() const;
    /// With its rule.
    Message message() const;
};
using CheckResults = std::vector<CheckResult>;

QJsonArray toJson(const CheckResults &results);
CheckResults checkResultsFromJson(const QJsonArray &json);

/// What is wrong with a record that fails the rule, for someone who does not read SQL.
QString faultInWords(const QString &rule, const QStringList &columns);

} // namespace ingot
