#include "loaders/formats/tables/parquet_helper/helper.h"

#include "loaders/base/host_without_qt.h"
#include "loaders/formats/tables/parquet_helper/binary_column.h"

#include <arrow/api.h>
#include <arrow/io/file.h>
#include <parquet/arrow/writer.h>

#include <cstring>
#include <future>

namespace ingot::parquet_helper {

namespace {

constexpr size_t rowGroupBytes = 24 << 20;

std::string readBytes(size_t size)
{
    std::string bytes(size, '\0');
    if (std::fread(bytes.data(), 1, size, stdin) != size)
        throw std::runtime_error("the rows ended early");
    return bytes;
}

std::string_view takeSized(std::string_view &frame)
{
    uint32_t size = 0;
    std::memcpy(&size, frame.data(), sizeof size);
    const std::string_view bytes = frame.substr(sizeof size, size);
    frame.remove_prefix(sizeof size + size);
    return bytes;
}

std::string readFrame()
{
    uint32_t size = 0;
    std::memcpy(&size, readBytes(sizeof size).data(), sizeof size);
    return readBytes(size);
}

/// Takes the first of some rows of binary COPY.
void takeRow(std::string_view &rows, std::vector<BinaryColumn> &columns)
{
    const char *place = rows.data() + sizeof(int16_t);
    const auto count = static_cast<size_t>(bigEndianAt<int16_t>(rows.data()));
    for (size_t column = 0; column < count; ++column) {
        const auto size = bigEndianAt<int32_t>(place);
        const std::string_view value(place + sizeof size, static_cast<size_t>(std::max(size, 0)));
        if (column < columns.size())
            size < 0 ? columns[column].addNull() : columns[column].add(value);
        place = value.data() + value.size();
    }
    rows.remove_prefix(static_cast<size_t>(place - rows.data()));
}

} // namespace

void writeParquet(const char *path)
{
    const std::string heading = readFrame();
    arrow::FieldVector fields;
    std::vector<BinaryColumn> columns;
    // Arrow's own allocator hands back each row group's memory, and asking for it again took a sixth of the time.
    arrow::MemoryPool *const pool = arrow::system_memory_pool();
    parquet::WriterProperties::Builder properties;
    properties.memory_pool(pool);
    properties.compression(parquet::Compression::ZSTD)->compression_level(1);
    // Of a column with many different values, a dictionary costs more time than it saves space.
    properties.dictionary_pagesize_limit(64 << 10);
    for (std::string_view rest = heading; !rest.empty();) {
        const std::string name(takeSized(rest));
        fields.push_back(arrow::field(name, columns.emplace_back(std::string(takeSized(rest))).type()));
    }
    const auto schema = arrow::schema(fields);
    const auto output = checked(arrow::io::FileOutputStream::Open(path));
    const auto file = checked(parquet::arrow::FileWriter::Open(*schema, pool, output, properties.build()));

    std::future<void> written = std::async(std::launch::deferred, [] {});
    // Each row group is written on a thread of its own, so that the server need not wait with the next rows.
    const auto writeRowGroup = [&] {
        arrow::ArrayVector arrays;
        for (BinaryColumn &column : columns)
            arrays.push_back(column.take(pool));
        written.get();
        written = std::async(std::launch::async, [&, arrays = std::move(arrays)] {
            checked(file->WriteTable(*arrow::Table::Make(schema, arrays)));
        });
    };
    size_t bytes = 0;
    for (std::string frame = readFrame(); !frame.empty(); frame = readFrame()) {
        for (std::string_view rest = frame; !rest.empty();)
            takeRow(rest, columns);
        bytes += frame.size();
        if (bytes > rowGroupBytes) {
            writeRowGroup();
            bytes = 0;
        }
    }
    if (bytes > 0)
        writeRowGroup();
    written.get();
    checked(file->Close());
    if (!host::syncFile(output->file_descriptor()))
        throw std::runtime_error(std::strerror(errno));
    checked(output->Close());
}

} // namespace ingot::parquet_helper
