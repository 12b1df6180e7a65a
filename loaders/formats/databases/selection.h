#pragma once

#include "loaders/formats/databases/row_hash.h"
#include "loaders/formats/databases/source_driver.h"

namespace ingot {

/// The table or the query that is read, with its columns. Everything throws Failure.
struct Selection {
    Selection(SourceDriver &driver, const SourceFile &file, const RemoteOptions &options);

    /// The SQL that follows SELECT, for the exact value of each column and then for `extra`.
    QString columnsAndRest(const QString &extra = {}, const QString &condition = {}) const;

    std::optional<DatabaseTable> table; ///< Absent for a query.
    QString from;
    std::vector<SourceColumn> columns;
    QStringList quotedNames;
    std::map<size_t, QString> comments;
};

/// Writes the rows of a selection as records, each value as the kind of field that keeps it exact.
class SelectionWriter
{
public:
    SelectionWriter(const Selection &selection, const SourceFile &file, const Job &job);

    void write(SourceRow row);
    /// Adds the rows of a later piece of the selection.
    void append(SelectionWriter &&later);
    /// Of the names and the values, in their order.
    QString hash() const;
    qint64 valueBytes() const { return m_valueBytes; }

    RowWriter rows;

private:
    /// Returns whether the value can be stored.
    bool setOther(size_t column, std::string_view value);
    Field fieldOf(size_t column, std::string_view value);
    template<typename Float>
    Field floatOf(std::string_view value);

    std::span<const SourceColumn> m_columns;
    std::string m_text;
    RowSequenceHash m_hash;
    qint64 m_valueBytes = 0;
};

} // namespace ingot
