// ingot-tables FORMAT FILE list|TABLE ENCODING CATALOG: lists the tables of a database or a statistics file, or writes
// the rows of the one with that number, as protocol.h describes. The last two arguments may be empty.

#include "loaders/base/host_without_qt.h"
#include "loaders/formats/tables/library_helper/readers.h"

#include <cstdio>

int main(int argc, char **argv)
{
    using namespace ingot::library_helper;
    try {
        if (argc != 6)
            throw std::runtime_error("usage: ingot-tables FORMAT FILE list|TABLE ENCODING CATALOG");
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // A sanitizer alone needs more than the limit.
        // A few bytes can claim any size, so past this an allocation fails instead of taking the machine's memory.
        ingot::host::limitMemory(uint64_t{4} << 30);
#endif
        Request request{.format = argv[1], .path = argv[2], .encoding = argv[4], .catalogPath = argv[5]};
        if (std::string_view(argv[3]) != "list")
            request.table = std::stoul(argv[3]);
        const auto read = request.format == "sqlite"   ? readSqlite
                          : request.format == "access" ? readAccess
                                                       : readStatistics;
        Output output;
        try {
            read(request, output);
        } catch (const Refusal &refusal) {
            output.remark(refusal.topic, refusal.words);
        }
        output.finish();
        return 0;
    } catch (const std::exception &problem) {
        std::fprintf(stderr, "%s\n", problem.what());
        return 1;
    }
}
