#pragma once

#include "support/files.h"

namespace ingot::test {

/// `items 2, sales 30`, for a file of named tables.
QString tablesIn(const QString &path);
/// One table as its reader gives it, before any typing: `1|Ann/2|∅`. Or else `failed: ` and why.
QString recordsIn(const QString &path, size_t table = 0);

/// Cuts the file off, also at multiples of `blockBytes`, and changes bytes of it. A cut file must fail, or give all of
/// its first table. A changed one must fail or read. Returns what did neither.
QString faultsUnderDamage(const Files &folder, const QString &suffix, const QByteArray &whole, int blockBytes);

} // namespace ingot::test
