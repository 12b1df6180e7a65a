#pragma once

#include "loaders/postgres/ledger/catalog.h"
#include "loaders/values/names.h"

namespace ingot {

inline constexpr auto lakePartitionColumn = "_ingestion_date";

/// A column of a table on its way to the lake. Its Delta type follows from the values that it has measured.
class LakeColumn
{
public:
    LakeColumn(const ColumnInfo &column, NameRegistry &names);

    /// Takes a value of `binaryValue()` that is not NULL. Returns whether the type had to change for it.
    bool measure(std::string_view value);
    bool needsMeasuring() const { return m_kind == SqlType::Kind::Numeric || isTemporal(); }
    /// Whether it has met a value that no Delta type holds.
    bool fallsBackToText() const { return m_fallsBack; }

    /// As Delta names it.
    QString type() const;
    /// SQL that selects it in the form that `measure()` takes.
    const QString &binaryValue() const { return m_value; }
    /// SQL that selects it as its type.
    QString typedValue() const { return m_fallsBack ? m_value + "::text" : m_value; }
    /// For a value of a date or a timestamp: its days from 2000, if a Delta date holds them.
    std::optional<qint64> dayOf(std::string_view value) const;

    QString name;

private:
    bool isTemporal() const { return m_kind >= SqlType::Kind::Date && m_kind <= SqlType::Kind::TimestampTz; }

    SqlType::Kind m_kind;
    bool m_isBinary;
    QString m_value;
    int m_integerDigits = 1;
    int m_scale = 0;
    bool m_fallsBack = false;
};

} // namespace ingot
