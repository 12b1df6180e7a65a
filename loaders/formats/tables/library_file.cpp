#include "loaders/formats/tables/library_file.h"

namespace ingot {

std::shared_ptr<TableFile> libraryFile(const Content &, std::string_view, const QString &)
{
    return nullptr;
}

} // namespace ingot
