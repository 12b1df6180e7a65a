#pragma once

#include "loaders/base/message.h"

#include <QJsonObject>

#include <array>

namespace ingot {

/// How the rows of B differ from those of A. Each array has A first.
struct Comparison {
    using Values = std::vector<std::optional<QString>>;

    struct Column {
        QString name;
        bool isNumber = false;
        qint64 changed = 0;
        std::array<qint64, 2> filled{};
        std::array<QString, 2> sums; ///< Exact, or else empty.
    };

    struct Row {
        enum class Kind { Added, Removed, Changed };

        Kind kind = Kind::Added;
        std::array<qint64, 2> lines{}; ///< 0 for a table.
        std::array<Values, 2> values;  ///< Empty for the side that lacks the row.
    };
    static constexpr size_t rowsKept = 500;

    std::array<QString, 2> sides;
    QStringList key; ///< Empty where whole rows were compared.
    qint64 added = 0;
    qint64 removed = 0;
    qint64 changed = 0;
    qint64 unchanged = 0;
    qint64 repeatedKeys = 0;
    std::vector<Column> columns; ///< Those that both have, the key first.
    std::array<QStringList, 2> ownColumns;
    Messages caveats;      ///< Where the comparison could not be as exact as it looks.
    std::vector<Row> rows; ///< The first `rowsKept` of each kind.

    bool differs() const;
    QString summary() const;
    /// What the counts do not tell.
    Messages messages() const;
};

QString kindInWords(Comparison::Row::Kind kind);
QJsonObject toJson(const Comparison &comparison);

} // namespace ingot
