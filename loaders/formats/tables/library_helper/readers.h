#pragma once

#include "loaders/formats/tables/library_helper/output.h"

#include <optional>

namespace ingot::library_helper {

struct Request {
    std::string format;
    std::string path;
    std::optional<size_t> table; ///< Without one, the tables are listed.
    std::string encoding;        ///< Empty unless it was chosen.
    std::string catalogPath;
};

// Each throws std::exception.
void readSqlite(const Request &request, Output &output);
void readAccess(const Request &request, Output &output);
void readStatistics(const Request &request, Output &output);

} // namespace ingot::library_helper
