#include "loaders/formats/tables/parquet_helper/helper.h"

#include <arrow/api.h>
#include <arrow/io/memory.h>
#include <arrow/json/reader.h>
#include <parquet/arrow/writer.h>

#include <iostream>
#include <iterator>

namespace ingot::parquet_helper {

namespace {

std::shared_ptr<arrow::Schema> checkpointSchema(const std::shared_ptr<arrow::DataType> &map)
{
    using arrow::field;
    const auto &text = arrow::utf8();
    const auto texts = arrow::list(text);
    const auto &number = arrow::int64();
    const auto &flag = arrow::boolean();
    const auto group = [](const char *name, const arrow::FieldVector &fields) {
        return field(name, arrow::struct_(fields));
    };
    return arrow::schema(
        {group("txn", {field("appId", text), field("version", number), field("lastUpdated", number)}),
         group("add", {field("path", text), field("partitionValues", map), field("size", number),
                       field("modificationTime", number), field("dataChange", flag), field("stats", text),
                       field("tags", map)}),
         group("remove", {field("path", text), field("deletionTimestamp", number), field("dataChange", flag)}),
         group("metaData",
               {field("id", text), field("name", text), field("description", text),
                group("format", {field("provider", text), field("options", map)}), field("schemaString", text),
                field("partitionColumns", texts), field("createdTime", number), field("configuration", map)}),
         group("protocol", {field("minReaderVersion", arrow::int32()), field("minWriterVersion", arrow::int32()),
                            field("readerFeatures", texts), field("writerFeatures", texts)}),
         group("domainMetadata", {field("domain", text), field("configuration", text), field("removed", flag)})});
}

} // namespace

void writeCheckpoint()
{
    const auto lines = arrow::Buffer::FromString(std::string(std::istreambuf_iterator<char>(std::cin), {}));
    auto reading = arrow::json::ReadOptions::Defaults();
    reading.use_threads = false;
    reading.block_size = static_cast<int32_t>(lines->size() + 1);
    auto parsing = arrow::json::ParseOptions::Defaults();
    parsing.unexpected_field_behavior = arrow::json::UnexpectedFieldBehavior::Ignore;
    // Arrow reads no map from JSON, but a list of pairs has the same layout.
    parsing.explicit_schema = checkpointSchema(
        arrow::list(arrow::struct_({arrow::field("key", arrow::utf8()), arrow::field("value", arrow::utf8())})));
    const auto reader = checked(arrow::json::TableReader::Make(
        arrow::default_memory_pool(), std::make_shared<arrow::io::BufferReader>(lines), reading, parsing));
    const auto schema = checkpointSchema(arrow::map(arrow::utf8(), arrow::utf8()));
    arrow::ChunkedArrayVector columns = checked(reader->Read())->columns();
    for (int index = 0; auto &column : columns)
        column = checked(column->View(schema->field(index++)->type()));

    const auto output = checked(arrow::io::BufferOutputStream::Create());
    checked(parquet::arrow::WriteTable(*arrow::Table::Make(schema, columns), arrow::default_memory_pool(), output));
    const auto file = checked(output->Finish());
    if (!std::cout.write(file->data_as<char>(), file->size()).flush())
        throw std::runtime_error("the output was closed");
}

} // namespace ingot::parquet_helper
