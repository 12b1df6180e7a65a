#pragma once

#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

struct Scan;

/// Adds to a load's reading what a database said, and the mark of a load that takes only new rows. `afterLoad` is the
/// one whose mark it started from.
void noteExtraction(LoadReport &load, const Scan &scan, qint64 afterLoad);

/// A load from a database. Its mark may be large, so it is no part of any LoadReport that the ledger gives.
struct PastExtraction {
    qint64 loadId = 0; ///< 0 if there is none.
    std::optional<QString> mark;
};

// These throw Failure.
/// The latest that stands in the table, of that table or query. Failing that, it is one of the same name, without
/// its mark: that may be the same source at an address that is written otherwise.
PastExtraction lastExtraction(Ledger &ledger, const QString &table, const SourceFile &file,
                              const RemoteOptions &options);
std::optional<QString> markOfLoad(Ledger &ledger, qint64 loadId);

/// The load whose mark this one started from; 0 if there is none.
qint64 loadContinuedBy(const LoadReport &load);

} // namespace ingot
