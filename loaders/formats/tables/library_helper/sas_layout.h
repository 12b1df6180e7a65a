#pragma once

#include "loaders/formats/tables/library_helper/statistics_parser.h"

#include <vector>

/// What ReadStat overlooks in the files of SAS. Everything throws.
namespace ingot::library_helper {

/// The data sets of a transport file. ReadStat would take all after the first for rows of the first.
std::vector<Stretch> transportMembersOf(InputFile &file);

/// The rows of a member, which start at that offset. Throws if the last is not whole, which alone shows a cut.
int64_t transportRowsOf(InputFile &file, const Stretch &member, int64_t firstRowOffset, int64_t rowBytes);

/// By row of a sas7bdat file, whether it is marked as deleted; empty if none is. ReadStat gives those as well.
std::vector<bool> deletedRowsOf(InputFile &file);

} // namespace ingot::library_helper
