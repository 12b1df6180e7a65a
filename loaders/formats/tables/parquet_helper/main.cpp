// ingot-parquet FILE: writes the rows of a Parquet, Arrow or Feather file as protocol.h describes. With --write, it
// makes a Parquet file. With --files alone, it reads file after file, whose paths come on its input. It links Arrow
// alone.

#include "loaders/base/host_without_qt.h"
#include "loaders/formats/tables/fixed_values.h"
#include "loaders/formats/tables/parquet_helper/arrow_batches.h"
#include "loaders/formats/tables/parquet_helper/number_text.h"
#include "loaders/formats/tables/parquet_helper/protocol.h"
#include "loaders/values/epoch_text.h"

#include <arrow/api.h>
#include <arrow/io/file.h>
#include <arrow/util/float16.h>
#include <arrow/util/ree_util.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/schema.h>
#include <parquet/column_reader.h>
#include <parquet/file_reader.h>
#include <parquet/properties.h>

#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <utility>

namespace {

using arrow::Type;
using ingot::appendHexDigits;
using ingot::parquet_helper::checked;
using ingot::parquet_helper::Tag;

int64_t unitsPerSecond(arrow::TimeUnit::type unit)
{
    return std::array<int64_t, 4>{1, 1'000, 1'000'000, 1'000'000'000}.at(static_cast<size_t>(unit));
}

/// Reads INT96 as stored. Arrow gives either its nanoseconds or its years past 2262, and misreads Spark's far years.
class Int96Column
{
public:
    Int96Column(parquet::ParquetFileReader &file, int column) : m_file(file), m_column(column) {}

    /// The next value that is not null.
    std::string nextText()
    {
        parquet::Int96 stored{};
        for (int64_t values = 0; values == 0;) {
            while (!m_reader || !m_reader->HasNext())
                m_reader =
                    std::static_pointer_cast<parquet::Int96Reader>(m_file.RowGroup(m_nextGroup++)->Column(m_column));
            int16_t definition = 0;
            int16_t repetition = 0;
            m_reader->ReadBatch(1, &definition, &repetition, &stored, &values);
        }
        constexpr int64_t julianDayOf1970 = 2'440'588;
        const auto nanoseconds = static_cast<int64_t>(uint64_t{stored.value[1]} << 32 | stored.value[0]);
        const int64_t rest = (nanoseconds % 1000 + 1000) % 1000;
        // Spark lets its microseconds wrap on the way in, so they wrap back here.
        const uint64_t microseconds =
            static_cast<uint64_t>(static_cast<int32_t>(stored.value[2]) - julianDayOf1970) * 86'400'000'000U +
            static_cast<uint64_t>(nanoseconds / 1000 - (nanoseconds % 1000 < 0 ? 1 : 0));
        std::string text = ingot::epochText(static_cast<int64_t>(microseconds), 1'000'000);
        if (rest != 0) {
            const size_t point = text.find('.');
            text += point == std::string::npos ? ".000000" : std::string(7 - (text.size() - point), '0');
            text += std::to_string(1000 + rest).substr(1);
        }
        return text;
    }

private:
    parquet::ParquetFileReader &m_file;
    int m_column;
    int m_nextGroup = 0;
    std::shared_ptr<parquet::Int96Reader> m_reader;
};

/// What the file says of a field, at any depth, and Arrow's arrays do not.
struct StoredField {
    StoredField(parquet::ParquetFileReader &file, const parquet::arrow::SchemaField &field)
    {
        for (const parquet::arrow::SchemaField &child : field.children)
            parts.emplace_back(file, child);
        if (!field.is_leaf())
            return;
        const parquet::ColumnDescriptor &column = *file.metadata()->schema()->Column(field.column_index);
        if (column.physical_type() == parquet::Type::INT96)
            int96.emplace(file, field.column_index);
        isUuid = column.logical_type()->is_UUID();
        isInterval = column.logical_type()->is_interval();
    }

    explicit StoredField(const arrow::DataType &type)
    {
        if (const auto *dictionary = dynamic_cast<const arrow::DictionaryType *>(&type)) {
            parts = StoredField(*dictionary->value_type()).parts;
        } else if (const auto *extension = dynamic_cast<const arrow::ExtensionType *>(&type)) {
            parts = StoredField(*extension->storage_type()).parts;
            isUuid = extension->extension_name() == "arrow.uuid";
        } else {
            for (const auto &child : type.fields())
                parts.emplace_back(*child->type());
        }
    }

    std::vector<StoredField> parts;
    std::optional<Int96Column> int96;
    bool isUuid = false;
    bool isInterval = false;
};

/// Returns no type for bytes without an annotation. They are often text, so their values decide.
std::string sqlTypeOf(const arrow::DataType &type)
{
    static const std::map<Type::type, const char *> plain{{Type::BOOL, "boolean"},
                                                          {Type::INT8, "smallint"},
                                                          {Type::UINT8, "smallint"},
                                                          {Type::INT16, "smallint"},
                                                          {Type::UINT16, "integer"},
                                                          {Type::INT32, "integer"},
                                                          {Type::UINT32, "bigint"},
                                                          {Type::INT64, "bigint"},
                                                          {Type::UINT64, "numeric(20,0)"},
                                                          {Type::HALF_FLOAT, "real"},
                                                          {Type::FLOAT, "real"},
                                                          {Type::DOUBLE, "double precision"},
                                                          {Type::DATE32, "date"},
                                                          {Type::DATE64, "date"},
                                                          {Type::INTERVAL_MONTHS, "interval"},
                                                          {Type::INTERVAL_DAY_TIME, "interval"},
                                                          {Type::INTERVAL_MONTH_DAY_NANO, "interval"},
                                                          {Type::TIME32, "time"},
                                                          {Type::TIME64, "time"},
                                                          {Type::DURATION, "interval"},
                                                          {Type::BINARY, ""},
                                                          {Type::LARGE_BINARY, ""},
                                                          {Type::BINARY_VIEW, ""},
                                                          {Type::FIXED_SIZE_BINARY, "bytea"}};
    if (plain.contains(type.id()))
        return plain.at(type.id());
    if (const auto *decimal = dynamic_cast<const arrow::DecimalType *>(&type))
        return "numeric(" + std::to_string(decimal->precision()) + "," + std::to_string(decimal->scale()) + ")";
    if (const auto *timestamp = dynamic_cast<const arrow::TimestampType *>(&type))
        return timestamp->timezone().empty() ? "timestamp" : "timestamptz";
    if (const auto *dictionary = dynamic_cast<const arrow::DictionaryType *>(&type))
        return sqlTypeOf(*dictionary->value_type());
    if (const auto *extension = dynamic_cast<const arrow::ExtensionType *>(&type))
        return sqlTypeOf(*extension->storage_type());
    if (const auto *runs = dynamic_cast<const arrow::RunEndEncodedType *>(&type))
        return sqlTypeOf(*runs->value_type());
    return arrow::is_nested(type.id()) ? "jsonb" : "text";
}

template<typename Array>
const Array &as(const arrow::Array &array)
{
    return static_cast<const Array &>(array);
}

template<typename Number>
Tag appendNumber(std::string &text, Number number)
{
    ingot::parquet_helper::appendShortest(text, number);
    return Tag::Number;
}

template<typename Array, typename UnitType>
Tag appendClock(std::string &text, const arrow::Array &array, int64_t index)
{
    text += ingot::clockText(as<Array>(array).Value(index),
                             unitsPerSecond(static_cast<const UnitType &>(*array.type()).unit()));
    return Tag::String;
}

template<typename Array>
Tag appendView(std::string &text, const arrow::Array &array, int64_t index, Tag tag)
{
    text += as<Array>(array).GetView(index);
    return tag;
}

Tag appendValue(std::string &text, const arrow::Array &array, int64_t index, StoredField &stored);

void appendQuoted(std::string &json, std::string_view text)
{
    json += '"';
    for (const char character : text) {
        if (static_cast<unsigned char>(character) < 0x20)
            appendHexDigits(json += "\\u00", {&character, 1});
        else
            json.append(character == '"' || character == '\\' ? "\\" : "") += character;
    }
    json += '"';
}

void appendJson(std::string &json, const arrow::Array &array, int64_t index, StoredField &stored, bool asKey = false)
{
    std::string text;
    const Tag tag = appendValue(text, array, index, stored);
    const bool isFinite = tag == Tag::Number && text.find_first_of("ni") == std::string::npos;
    if (tag == Tag::Bytes && std::ranges::any_of(text, [](char byte) { return byte < ' '; }))
        appendHexDigits(text, std::exchange(text, "\\x"));
    if (tag == Tag::Null)
        json += "null";
    else if ((tag == Tag::Json || isFinite) && !asKey)
        json += text;
    else
        appendQuoted(json, text);
}

template<typename List>
Tag appendList(std::string &json, const List &list, int64_t index, StoredField &stored)
{
    json += '[';
    for (int64_t item = 0; item < list.value_length(index); ++item)
        appendJson(json += item == 0 ? "" : ",", *list.values(), list.value_offset(index) + item, stored.parts.at(0));
    json += ']';
    return Tag::Json;
}

Tag appendObject(std::string &json, const arrow::Array &array, int64_t index, StoredField &stored)
{
    json += '{';
    if (array.type_id() == Type::MAP) {
        const auto &map = as<arrow::MapArray>(array);
        std::vector<StoredField> &pair = stored.parts.at(0).parts;
        for (int64_t item = 0; item < map.value_length(index); ++item) {
            appendJson(json += item == 0 ? "" : ",", *map.keys(), map.value_offset(index) + item, pair.at(0), true);
            appendJson(json += ':', *map.items(), map.value_offset(index) + item, pair.at(1));
        }
    }
    for (int field = 0; array.type_id() == Type::STRUCT && field < array.num_fields(); ++field) {
        appendQuoted(json += field == 0 ? "" : ",", array.type()->field(field)->name());
        appendJson(json += ':', *as<arrow::StructArray>(array).field(field), index,
                   stored.parts.at(static_cast<size_t>(field)));
    }
    json += '}';
    return Tag::Json;
}

Tag appendFixed(std::string &text, std::string_view bytes, const StoredField &stored)
{
    if (!stored.isUuid && !stored.isInterval) {
        text += bytes;
        return Tag::Bytes;
    }
    text += stored.isUuid ? ingot::uuidText(bytes) : ingot::intervalText(bytes);
    return Tag::String;
}

Tag appendInterval(std::string &text, const arrow::Array &array, int64_t index)
{
    arrow::MonthDayNanoIntervalType::MonthDayNanos span{};
    if (array.type_id() == Type::INTERVAL_MONTHS) {
        span.months = as<arrow::MonthIntervalArray>(array).Value(index);
    } else if (array.type_id() == Type::INTERVAL_DAY_TIME) {
        const auto [days, milliseconds] = as<arrow::DayTimeIntervalArray>(array).GetValue(index);
        span = {0, days, milliseconds * int64_t{1'000'000}};
    } else {
        span = as<arrow::MonthDayNanoIntervalArray>(array).GetValue(index);
    }
    text += std::to_string(span.months) + " mons " + std::to_string(span.days) + " days " +
            ingot::clockText(span.nanoseconds, 1'000'000'000);
    return Tag::String;
}

Tag appendUnion(std::string &json, const arrow::Array &array, int64_t index, StoredField &stored)
{
    const int part = as<arrow::UnionArray>(array).child_id(index);
    const bool isDense = array.type_id() == Type::DENSE_UNION;
    appendJson(json, *as<arrow::UnionArray>(array).field(part),
               isDense ? as<arrow::DenseUnionArray>(array).value_offset(index) : index,
               stored.parts.at(static_cast<size_t>(part)));
    return Tag::Json;
}

Tag appendValue(std::string &text, const arrow::Array &array, int64_t index, StoredField &stored)
{
    if (array.IsNull(index))
        return Tag::Null;
    switch (array.type_id()) {
    case Type::BOOL:
        text += as<arrow::BooleanArray>(array).Value(index) ? "true" : "false";
        return Tag::Json;
    case Type::INT8:
        return appendNumber(text, as<arrow::Int8Array>(array).Value(index));
    case Type::INT16:
        return appendNumber(text, as<arrow::Int16Array>(array).Value(index));
    case Type::INT32:
        return appendNumber(text, as<arrow::Int32Array>(array).Value(index));
    case Type::INT64:
        return appendNumber(text, as<arrow::Int64Array>(array).Value(index));
    case Type::FLOAT:
        return appendNumber(text, as<arrow::FloatArray>(array).Value(index));
    case Type::DOUBLE:
        return appendNumber(text, as<arrow::DoubleArray>(array).Value(index));
    case Type::DECIMAL128:
        text += as<arrow::Decimal128Array>(array).FormatValue(index);
        return Tag::Number;
    case Type::STRING:
        return appendView<arrow::StringArray>(text, array, index, Tag::String);
    case Type::LARGE_STRING:
        return appendView<arrow::LargeStringArray>(text, array, index, Tag::String);
    case Type::STRING_VIEW:
        return appendView<arrow::StringViewArray>(text, array, index, Tag::String);
    case Type::BINARY:
        return appendView<arrow::BinaryArray>(text, array, index, Tag::Bytes);
    case Type::LARGE_BINARY:
        return appendView<arrow::LargeBinaryArray>(text, array, index, Tag::Bytes);
    case Type::BINARY_VIEW:
        return appendView<arrow::BinaryViewArray>(text, array, index, Tag::Bytes);
    case Type::FIXED_SIZE_BINARY:
        return appendFixed(text, as<arrow::FixedSizeBinaryArray>(array).GetView(index), stored);
    case Type::DATE32:
        text += ingot::epochDayText(as<arrow::Date32Array>(array).Value(index));
        return Tag::String;
    case Type::DATE64: {
        constexpr int64_t perDay = 86'400'000;
        const int64_t milliseconds = as<arrow::Date64Array>(array).Value(index);
        text += milliseconds % perDay == 0 ? ingot::epochDayText(milliseconds / perDay)
                                           : ingot::epochText(milliseconds, 1000);
        return Tag::String;
    }
    case Type::INTERVAL_MONTHS:
    case Type::INTERVAL_DAY_TIME:
    case Type::INTERVAL_MONTH_DAY_NANO:
        return appendInterval(text, array, index);
    case Type::SPARSE_UNION:
    case Type::DENSE_UNION:
        return appendUnion(text, array, index, stored);
    case Type::RUN_END_ENCODED:
        return appendValue(text, *as<arrow::RunEndEncodedArray>(array).values(),
                           arrow::ree_util::FindPhysicalIndex(*array.data(), index, array.offset()),
                           stored.parts.at(1));
    case Type::TIME32:
        return appendClock<arrow::Time32Array, arrow::TimeType>(text, array, index);
    case Type::TIME64:
        return appendClock<arrow::Time64Array, arrow::TimeType>(text, array, index);
    case Type::DURATION:
        return appendClock<arrow::DurationArray, arrow::DurationType>(text, array, index);
    case Type::TIMESTAMP: {
        const auto &type = static_cast<const arrow::TimestampType &>(*array.type());
        text += stored.int96
                    ? stored.int96->nextText()
                    : ingot::epochText(as<arrow::TimestampArray>(array).Value(index), unitsPerSecond(type.unit()));
        text += type.timezone().empty() ? "" : "Z";
        return Tag::String;
    }
    case Type::LIST:
        return appendList(text, as<arrow::ListArray>(array), index, stored);
    case Type::LARGE_LIST:
        return appendList(text, as<arrow::LargeListArray>(array), index, stored);
    case Type::LIST_VIEW:
        return appendList(text, as<arrow::ListViewArray>(array), index, stored);
    case Type::LARGE_LIST_VIEW:
        return appendList(text, as<arrow::LargeListViewArray>(array), index, stored);
    case Type::FIXED_SIZE_LIST:
        return appendList(text, as<arrow::FixedSizeListArray>(array), index, stored);
    case Type::MAP:
    case Type::STRUCT:
        return appendObject(text, array, index, stored);
    case Type::DICTIONARY:
        return appendValue(text, *as<arrow::DictionaryArray>(array).dictionary(),
                           as<arrow::DictionaryArray>(array).GetValueIndex(index), stored);
    case Type::EXTENSION:
        return appendValue(text, *as<arrow::ExtensionArray>(array).storage(), index, stored);
    case Type::HALF_FLOAT:
        return appendNumber(text,
                            arrow::util::Float16::FromBits(as<arrow::HalfFloatArray>(array).Value(index)).ToFloat());
    default:
        // Arrow's text for any other type is meant for debugging, and may leave out part of the value.
        if (!arrow::is_integer(array.type_id()) && !arrow::is_decimal(array.type_id()))
            throw std::runtime_error("the type " + array.type()->ToString() + " is not supported");
        text += checked(array.GetScalar(index))->ToString();
        return Tag::Number;
    }
}

std::array<char, 4> bytesOfSize(size_t size)
{
    if (size > std::numeric_limits<uint32_t>::max())
        throw std::runtime_error("a value is too large");
    return {static_cast<char>(size), static_cast<char>(size >> 8), static_cast<char>(size >> 16),
            static_cast<char>(size >> 24)};
}

void appendSized(std::string &frame, std::string_view bytes)
{
    frame.append(bytesOfSize(bytes.size()).data(), 4).append(bytes);
}

/// The value is written in its place, and its tag and size are filled in afterwards.
void appendTagged(std::string &frame, const arrow::Array &array, int64_t index, StoredField &stored)
{
    constexpr std::array<char, 5> head{};
    const size_t start = frame.size();
    frame.append(head.data(), head.size());
    const Tag tag = appendValue(frame, array, index, stored);
    frame[start] = static_cast<char>(tag);
    if (tag == Tag::Null)
        frame.resize(start + 1);
    else
        std::ranges::copy(bytesOfSize(frame.size() - start - head.size()), &frame[start + 1]);
}

void send(std::string &frame)
{
    if (std::fwrite(bytesOfSize(frame.size()).data(), 1, 4, stdout) != 4 ||
        std::fwrite(frame.data(), 1, frame.size(), stdout) != frame.size() || std::fflush(stdout) != 0)
        throw std::runtime_error("the output was closed");
    frame.clear();
}

std::unique_ptr<parquet::arrow::FileReader> openFile(const char *path)
{
    parquet::ReaderProperties reading;
    reading.enable_buffered_stream();
    reading.set_page_checksum_verification(true);
    parquet::ArrowReaderProperties converting;
    converting.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);
    converting.set_batch_size(8192);
    converting.set_pre_buffer(false);
    parquet::arrow::FileReaderBuilder builder;
    checked(builder.OpenFile(path, false, reading));
    return checked(builder.properties(converting)->Build());
}

/// Sends all but the frame that ends the output, and returns the number of rows.
int64_t sendRows(arrow::RecordBatchReader &batches, std::vector<StoredField> &fields,
                 const std::function<void(const arrow::RecordBatch &)> &check)
{
    std::string frame;
    for (size_t column = 0; const auto &field : batches.schema()->fields()) {
        const StoredField &stored = fields.at(column++);
        appendSized(frame, field->name());
        appendSized(frame, stored.isUuid ? "uuid" : stored.isInterval ? "interval" : sqlTypeOf(*field->type()));
    }
    send(frame);
    int64_t rows = 0;
    while (const auto batch = checked(batches.Next())) {
        check(*batch);
        const arrow::ArrayVector columns = batch->columns();
        rows += batch->num_rows();
        for (int64_t row = 0; row < batch->num_rows() && !columns.empty(); ++row) {
            for (size_t column = 0; column < columns.size(); ++column)
                appendTagged(frame, *columns[column], row, fields[column]);
            if (frame.size() > 60'000)
                send(frame);
        }
    }
    if (!frame.empty())
        send(frame);
    return rows;
}

void sendParquetRows(const char *path)
{
    const auto file = openFile(path);
    std::vector<StoredField> fields;
    for (const parquet::arrow::SchemaField &field : file->manifest().schema_fields)
        fields.emplace_back(*file->parquet_reader(), field);
    int64_t stated = 0;
    for (int group = 0; group < file->num_row_groups(); ++group)
        stated += file->parquet_reader()->metadata()->RowGroup(group)->num_rows();
    if (sendRows(*checked(file->GetRecordBatchReader()), fields, [](const arrow::RecordBatch &) {}) < stated)
        throw std::runtime_error("it holds fewer rows than it says");
}

void sendArrowRows(const char *path)
{
    const auto batches = ingot::parquet_helper::arrowBatchesOf(path);
    std::vector<StoredField> fields;
    for (const auto &field : batches->schema()->fields())
        fields.emplace_back(*field->type());
    // Nulls and runs take no room, so a few bytes can claim any number of them.
    int64_t rowsLeft = 100'000'000 + 1000 * static_cast<int64_t>(std::filesystem::file_size(path));
    sendRows(*batches, fields, [&](const arrow::RecordBatch &batch) {
        checked(batch.Validate());
        // Offsets and indexes are used as they stand. A plain value past the range of its type is for Ingot to judge.
        for (const auto &column : batch.columns()) {
            if (!arrow::is_primitive(column->type_id()) && !arrow::is_decimal(column->type_id()))
                checked(column->ValidateFull());
        }
        rowsLeft -= batch.num_rows();
        if (rowsLeft < 0)
            throw std::runtime_error("it claims over 100 million rows, and over 1,000 for each of its bytes");
    });
}

void writeRows(const char *path)
{
    std::string magic(3, '\0');
    std::ifstream(path, std::ios::binary).read(magic.data(), std::ssize(magic));
    (magic == "PAR" ? sendParquetRows : sendArrowRows)(path);
    std::string end;
    send(end);
}

/// Each path ends with a NUL. It ends with its input, or when none has come for a while.
void writeRowsOfEach()
{
    for (std::string path;; writeRows(path.c_str())) {
        auto hasMore = std::async(std::launch::async, [&] { return !std::getline(std::cin, path, '\0').fail(); });
        if (hasMore.wait_for(std::chrono::minutes(1)) != std::future_status::ready || !hasMore.get())
            std::_Exit(0);
    }
}

} // namespace

int main(int argc, char **argv)
{
    try {
        const bool writes = argc == 3 && std::string_view(argv[1]) == "--write";
        if (argc != 2 && !writes)
            throw std::runtime_error("usage: ingot-parquet [--write] FILE");
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // A sanitizer alone needs more than the limit.
        // A few bytes can claim any size, so past this an allocation fails instead of taking the machine's memory.
        ingot::host::limitMemory(uint64_t{4} << 30);
#endif
        if (writes)
            ingot::parquet_helper::writeParquet(argv[2]);
        else if (std::string_view(argv[1]) == "--checkpoint")
            ingot::parquet_helper::writeCheckpoint();
        else if (std::string_view(argv[1]) == "--files")
            writeRowsOfEach();
        else
            writeRows(argv[1]);
        return 0;
    } catch (const std::exception &problem) {
        std::fprintf(stderr, "%s\n", problem.what());
        return 1;
    }
}
