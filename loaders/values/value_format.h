#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QTimeZone>

#include <optional>
#include <string>

namespace ingot {

/// YearFirst is for two-digit years, as in `26-01-15`, and is chosen for one column at a time.
enum class DateOrder { DayFirst, MonthFirst, YearFirst };

enum class Notation { Plain, Currency, Percent, CompactDate, EpochSeconds, EpochMilliseconds, Scientific };

/// How one file spells the values of one column.
struct ValueFormat {
    std::optional<char> decimalMark;    ///< Absent: only numbers that read the same either way fit.
    std::optional<DateOrder> dateOrder; ///< Absent: the same, but dotted dates are day first.
    Notation notation = Notation::Plain;
    std::optional<int> firstYear;      ///< The start of the century in which two-digit years lie.
    std::optional<QTimeZone> zone;     ///< The zone of times that state none.
    std::string nullMarker;            ///< Lower case.
    bool dropsPadding = false;         ///< `007` and `+7` are 7, and no codes.
    bool refusesBareExponents = false; ///< `12E3` is a code, unless the notation is Scientific.
    bool doubtsDateOrder = false;      ///< Without a date order, not even dotted dates are read day first.
    bool markIsAssumed = false;        ///< No value of the column shows the decimal mark, and the user should know.
    /// The one currency that amounts may state; empty if they may state none. Absent in the loads of 0.1.0, which
    /// took any.
    std::optional<std::string> currency;

    /// Where the century of two-digit years was inferred and not chosen, no later year fits: `99` is not 2099.
    std::optional<int> lastYear;
    /// For the loads of 0.1 and 0.2. What they rescued must not be read as a value when they are verified.
    bool knowsOnlyFirstSpellings = false;

    bool operator==(const ValueFormat &) const = default;
};

/// The formats that a user can name for a column, besides any time zone or currency.
QStringList valueFormatNames();
/// Returns false for a name that is not one of valueFormatNames(), a time zone or a currency.
bool applyNamedFormat(ValueFormat &format, const QString &name);

/// For the ledger, from which later loads and Verify read it back.
QJsonObject toJson(const ValueFormat &format);
ValueFormat valueFormatFromJson(const QJsonObject &json);
/// What the numbers are in, for a column's comment; empty if they state nothing.
QString unitOf(const ValueFormat &format);

/// In words, for a receipt; empty for plain values.
QString describe(const ValueFormat &format);

} // namespace ingot
