#pragma once

#include <QStringList>

#include <optional>

namespace ingot {

/// A PostgreSQL type, as far as its values can be checked and encoded.
struct SqlType {
    enum class Kind {
        Text,
        Boolean,
        SmallInt,
        Integer,
        BigInt,
        Numeric,
        Real,
        Double,
        Date,
        Timestamp,
        TimestampTz,
        Jsonb,
        Other, ///< Only the server can read its values.
    };

    Kind kind = Kind::Text;
    QString name = QStringLiteral("text");
    std::optional<int> precision; ///< Characters of text, digits of a numeric, or a timestamp's decimals.
    int scale = 0;

    /// From a name as a user or `format_type` spells it.
    static SqlType named(const QString &name);
    static SqlType of(Kind kind);

    bool isNumber() const { return kind >= Kind::SmallInt && kind <= Kind::Double; }
    bool isTemporal() const { return kind >= Kind::Date && kind <= Kind::TimestampTz; }
    bool operator==(const SqlType &) const = default;
};

/// Whether a user may choose this type. Its name goes into DDL, so nothing else may pass.
bool isChoosableType(const QString &name);
QStringList commonTypeNames();

} // namespace ingot
