#pragma once

#include "loaders/postgres/client/connection.h"

namespace ingot {

/// A value to write, as PostgreSQL prints it.
struct ExportCell {
    enum class Kind { Text, Number, Boolean, Date, Timestamp };

    std::optional<std::string> text; ///< Absent for NULL.
    Kind kind = Kind::Text;
    bool isMarked = false; ///< In a workbook it stands out. In the header, it asks for a wide column.
};
using RowWriting = std::function<void(const std::vector<ExportCell> &)>;

/// Saves the rows that `fill` writes, of which the first is the header, and returns the number of the others.
/// A path that ends in `.xlsx` gets a workbook of one sheet, in which a value that a cell cannot hold exactly as a
/// number or a date is text. Any other gets CSV that a spreadsheet opens safely. Throws Failure, and leaves any old
/// file whole, also where the rows do not fit a sheet.
qint64 saveRows(const QString &path, const Job &job, const std::function<void(const RowWriting &)> &fill);

/// The same for a query's result.
qint64 saveResult(Connection &connection, const QString &sql, const QString &path);

} // namespace ingot
