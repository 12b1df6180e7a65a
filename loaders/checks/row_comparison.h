#pragma once

#include "loaders/base/job.h"
#include "loaders/reports/comparison.h"
#include "loaders/values/record.h"
#include "loaders/values/sql_type.h"
#include "loaders/values/value_format.h"

namespace ingot {

/// Some of one side's rows. Several are read at once, each by one thread.
struct RowStream {
    /// `order` says which of two rows comes first, and `line` is 0 where there is none.
    using Take = std::function<void(qint64 order, qint64 line, std::span<const Field> values)>;

    size_t side = 0;
    std::vector<ValueFormat> formats; ///< One for each of the compared columns, as the values are.
    std::function<void(const Take &)> read;
};

/// Gets each row that differs, in no order, and on the caller's thread.
using DifferenceTaker = std::function<void(const Comparison &, const Comparison::Row &)>;

/// Completes a comparison that has its sides, its key and its columns. The rows wait on the disk in parts, so
/// that memory holds only a small share of them. Throws Failure.
void compareRows(Comparison &comparison, const std::vector<SqlType> &types, const std::vector<RowStream> &streams,
                 Job &job, const DifferenceTaker &take = {});

} // namespace ingot
