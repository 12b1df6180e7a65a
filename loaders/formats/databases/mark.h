#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace ingot {

/// Rows that the column of a mark cannot tell apart, each known by a digest.
struct TiedRows {
    static constexpr qint64 mostListed = 250'000;

    qint64 count = 0;
    quint64 sum = 0;
    std::vector<quint64> digests; ///< Empty if there are too many to list.

    void add(quint64 digest);
    bool isListed() const { return std::ssize(digests) == count; }
};

/// How far the loads of a source have come.
struct Mark {
    /// Throws Failure.
    static Mark fromText(const QString &text);
    QString toText() const;

    QString column;
    std::optional<QString> value; ///< The highest. It is absent while the column has only had NULL.
    qint64 rowsBelow = 0;
    QStringList digested; ///< The columns that the digests are made of.
    bool isByKey = false;
    TiedRows atValue;
    TiedRows withNull;
    QStringList rules; ///< The masks and the scope that it was taken under.
};

} // namespace ingot
