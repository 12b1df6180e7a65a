#include "loaders/formats/dbase/dbase_file.h"

namespace ingot {

std::shared_ptr<TableFile> dbaseFile(const Content &, std::string_view, const QString &)
{
    return nullptr;
}

} // namespace ingot
