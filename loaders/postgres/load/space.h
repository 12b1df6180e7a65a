#pragma once

#include "loaders/postgres/ledger/ledger.h"

/// Keeps dead rows from piling up. Autovacuum cannot be left to do it: the private server rarely runs for long enough,
/// and loads can follow each other faster than it wakes. Call both outside a transaction.
namespace ingot {

/// Which tables are due.
enum class Vacuum {
    IfOversized,     ///< A table that is not too large yet leaves its dead rows to autovacuum, or to its next load.
    IfManyDead,      ///< Those whose dead rows are a fifth of the live ones.
    AlsoIfUncounted, ///< And the private server's tables whose counts a crash has wiped, such as a full disk causes.
};

/// After a load, an undo or a drop, however it ended. It waits for no lock and never throws, since what it leaves is
/// found again the next time.
void reclaimSpace(Ledger &ledger, const QString &table, Vacuum due = Vacuum::IfManyDead);

/// Before a load: reclaims what the last one left. Throws Failure if the load would use
/// up the room that the private server needs to drop a table.
void makeRoomForLoad(Ledger &ledger, const QString &table);

} // namespace ingot
