#pragma once

#include <QJsonArray>
#include <QString>

#include <string>
#include <vector>

namespace ingot {

/// What a line of a text, or a row of a sheet, is there for.
enum class LineRole : quint8 { Blank, Title, Header, Rule, Record, Total, Footer };

/// The word that the ledger and JSON use.
QString roleName(LineRole role);
QString roleInWords(const QString &name);

/// A line that is no record.
struct AsideLine {
    qint64 line = 0;
    LineRole role = LineRole::Title;
    QString text; ///< Its start; empty under a mask or a scope.
};

/// A figure that the file states about its own records, beside what they come to.
struct ControlTotal {
    qint64 line = 0;
    QString column; ///< Empty for a count of records.
    QString stated; ///< This and `found` are empty under a mask or a scope.
    QString found;
    bool agrees = true;
};

/// A receipt lists at most this many lines that are no records, and as many control totals.
constexpr size_t mostLinesListed = 200;

QJsonArray toJson(const std::vector<AsideLine> &lines);
QJsonArray toJson(const std::vector<ControlTotal> &totals);

} // namespace ingot
