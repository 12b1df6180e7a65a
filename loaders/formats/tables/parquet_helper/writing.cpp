#include "loaders/formats/tables/parquet_helper/helper.h"

#include "loaders/base/host_without_qt.h"
#include "loaders/formats/tables/parquet_helper/protocol.h"

#include <arrow/api.h>
#include <arrow/compute/cast.h>
#include <arrow/io/file.h>
#include <parquet/arrow/writer.h>

#include <cstring>
#include <deque>
#include <future>
#include <map>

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

std::shared_ptr<arrow::DataType> arrowTypeOf(const std::string &delta)
{
    if (delta.starts_with("decimal"))
        return arrow::decimal128(38, std::stoi(delta.substr(delta.find(',') + 1)));
    const std::map<std::string, std::shared_ptr<arrow::DataType>> types{
        {"string", arrow::utf8()},
        {"binary", arrow::binary()},
        {"boolean", arrow::boolean()},
        {"short", arrow::int16()},
        {"integer", arrow::int32()},
        {"long", arrow::int64()},
        {"float", arrow::float32()},
        {"double", arrow::float64()},
        {"date", arrow::date32()},
        {"timestamp_ntz", arrow::timestamp(arrow::TimeUnit::MICRO)},
        {"timestamp", arrow::timestamp(arrow::TimeUnit::MICRO, "UTC")}};
    return types.at(delta);
}

} // namespace

void writeParquet(const char *path)
{
    const std::string heading = readFrame();
    arrow::FieldVector fields;
    for (std::string_view rest = heading; !rest.empty();) {
        const std::string name(takeSized(rest));
        fields.push_back(arrow::field(name, arrowTypeOf(std::string(takeSized(rest)))));
    }
    const auto schema = arrow::schema(fields);
    const auto output = checked(arrow::io::FileOutputStream::Open(path));
    const auto properties =
        parquet::WriterProperties::Builder().compression(parquet::Compression::ZSTD)->compression_level(1)->build();
    const auto file =
        checked(parquet::arrow::FileWriter::Open(*schema, arrow::default_memory_pool(), output, properties));

    std::deque<arrow::StringBuilder> texts(fields.size());
    std::future<void> written = std::async(std::launch::deferred, [] {});
    // Each row group is written on a thread of its own, so that the server need not wait with the next rows.
    const auto writeRowGroup = [&] {
        arrow::ArrayVector columns;
        for (arrow::StringBuilder &column : texts)
            columns.push_back(checked(column.Finish()));
        written.get();
        written = std::async(std::launch::async, [&, columns = std::move(columns)]() mutable {
            for (size_t column = 0; column < fields.size(); ++column)
                columns[column] = checked(arrow::compute::Cast(*columns[column], fields[column]->type()));
            checked(file->WriteTable(*arrow::Table::Make(schema, columns)));
        });
    };
    size_t bytes = 0;
    for (std::string frame = readFrame(); !frame.empty(); frame = readFrame()) {
        size_t value = 0;
        for (std::string_view rest = frame; !rest.empty(); ++value) {
            const bool isNull = static_cast<Tag>(rest.front()) == Tag::Null;
            rest.remove_prefix(1);
            arrow::StringBuilder &column = texts[value % texts.size()];
            checked(isNull ? column.AppendNull() : column.Append(takeSized(rest)));
        }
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
