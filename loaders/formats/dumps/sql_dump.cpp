#include "loaders/formats/dumps/sql_dump.h"

namespace ingot {

std::shared_ptr<TableFile> sqlDump(const Content &, std::string_view, const QString &)
{
    return nullptr;
}

} // namespace ingot
