#pragma once

#include "bench/bench.h"

namespace ingot::bench {

std::vector<Contest> modeContests(Bench &bench);
/// Keys that repeat, and slices by the million.
std::vector<Contest> keyContests(Bench &bench);
/// Wide files, and many small ones.
std::vector<Contest> shapeContests(Bench &bench);
/// Each format at two sizes, beside a library that feeds psql.
std::vector<Contest> formatContests(Bench &bench);
/// Text-heavy files: a report with titles and totals, a load with checks, and one that is compared with earlier ones.
std::vector<Contest> deliveryContests(Bench &bench);

/// Inputs whose cost could outgrow their size, each beside one of a tenth of that size.
void timeGrowth(Bench &bench);
void timeTinyUpserts(Bench &bench);
void timeLimit(Bench &bench);
void timeAdbc(Bench &bench);
void timeReading(Bench &bench);
void timeScale(Bench &bench);
void timeUpkeep(Bench &bench);
void timeDiff(Bench &bench);
void timeExplore(Bench &bench);
/// From PostgreSQL and from MariaDB.
void timeSources(Bench &bench);
void timeStart(Bench &bench);
void timeLink(Bench &bench);
void timeImport(Bench &bench);
void timeChart(Bench &bench);
void timeTable(Bench &bench);
/// Layout, checks, drift, diff and Explore in the window.
void timeDesk(Bench &bench);

} // namespace ingot::bench
