#pragma once

#include "loaders/export/lake_column.h"

#include <map>

namespace ingot {

/// The rows of one load on one day. A file holds whole parts, and is kept for as long as none of them changes.
struct LakePart {
    QString day;
    QString load;
    qint64 rows = 0;
    quint64 hashSum = 0;
    bool isInLake = false;

    /// It includes the sum of the rows' hashes, so an edit by hand shows too.
    QString signature() const;
};

/// Sorts a table's rows into their parts.
class LakeParts
{
public:
    /// The columns must outlive this.
    LakeParts(const TableInfo &table, const std::vector<LakeColumn> &columns);

    /// `values` are those of the table's columns in their binary form.
    LakePart &partOfRow(std::span<const std::string_view> values);
    /// The same for a row that ends with the values of `keyValues()`.
    LakePart &partOfKeys(std::span<const std::string_view> values);
    QString keyValues() const;
    /// SQL that holds for at least the rows of the parts that are not in the lake.
    QString missingRows() const;

    std::map<QString, LakePart *> bySignature();
    /// By the signatures of release 0.3 and earlier, for which the server hashes each row's text. Throws Failure.
    std::map<QString, LakePart *> byTextSignature(Connection &connection, const QString &source);

    std::map<std::pair<QString, QString>, LakePart> all; ///< By day and load.

private:
    LakePart &partOf(std::string_view ingested, std::string_view load);

    const std::vector<LakeColumn> &m_columns;
    std::optional<size_t> m_ingested;
    std::optional<size_t> m_load;
    std::pair<std::optional<qint64>, std::optional<qint64>> m_lastKey;
    LakePart *m_last = nullptr;
};

} // namespace ingot
