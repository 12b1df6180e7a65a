#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QVariantMap>

#include <optional>

namespace ingot {

/// What a group of loads did to its table, as far as Undo and Verify need to know. Each step of a load returns its
/// part, and the ledger stores the sum as `changes`.
struct TableChanges {
    bool created = false;
    QStringList addedColumns;
    QVariantMap formerTypes;    ///< Of the columns whose type it changed.
    QVariantMap formerComments; ///< Of the columns whose unit it changed.
    QStringList addedIndexes;

    std::optional<qint64> writtenRows; ///< Absent if nothing tells them from the table's other rows.
    std::optional<qint64> keptRows;    ///< How many displaced rows are in its table of kept rows, if it has one.
    QStringList upsertKey;
    QStringList rememberedKey; ///< The columns of its table of keys, for a table without `_load_id`.
    /// With the numbers of the kept rows' columns, this finds those columns after a rename.
    qint64 tableOid = 0;
    QString columnNumbers;

    QString publishedAt;
    QStringList transactions; ///< Those by which Ingot wrote its rows, also later.

    std::optional<QJsonObject> liftedRules; ///< The table's rules before a waiver.
    bool purged = false;   ///< It brought a new mask or scope, and dropped all that was kept from before.
    bool scrubbed = false; ///< A later load did that to it.

    void add(const TableChanges &later);
};

QJsonObject toJson(const TableChanges &changes);
TableChanges tableChangesFromJson(const QJsonObject &json);

} // namespace ingot
