#pragma once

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
    SelectionWriter(const Selection &selection, const QString &address, RowWriter &rows);

    void write(SourceRow row);

private:
    Field fieldOf(size_t column, std::string_view value);
    template<typename Float>
    Field floatOf(std::string_view value);

    std::span<const SourceColumn> m_columns;
    RowWriter &m_rows;
    std::string m_text;
};

} // namespace ingot
