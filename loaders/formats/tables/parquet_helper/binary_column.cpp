#include "loaders/formats/tables/parquet_helper/binary_column.h"

#include "loaders/formats/tables/parquet_helper/helper.h"

#include <arrow/api.h>
#include <arrow/util/bitmap_builders.h>

#include <array>
#include <cstring>
#include <map>

namespace ingot::parquet_helper {

namespace {

__extension__ using Wide = __int128;

constexpr int32_t daysTo2000 = 10'957;
constexpr int64_t microsecondsTo2000 = daysTo2000 * int64_t{86'400'000'000};

constexpr auto powersOfTen = [] {
    std::array<Wide, 39> powers{1};
    for (size_t exponent = 1; exponent < powers.size(); ++exponent)
        powers.at(exponent) = powers.at(exponent - 1) * 10;
    return powers;
}();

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

BinaryColumn::BinaryColumn(const std::string &deltaType) : m_type(arrowTypeOf(deltaType)), m_id(m_type->id())
{
    if (m_id == arrow::Type::DECIMAL128)
        m_scale = static_cast<const arrow::Decimal128Type &>(*m_type).scale();
}

template<typename Value>
void BinaryColumn::append(Value value)
{
    std::memcpy(m_bytes.data() + m_size, &value, sizeof value);
    m_size += sizeof value;
}

/// A numeric has its count of digits, their weight, a sign and a scale, and then digits to the base 10,000.
void BinaryColumn::appendDecimal(const char *value)
{
    const auto word = [&](int place) { return bigEndianAt<int16_t>(value + ptrdiff_t{2} * place); };
    const int count = word(0);
    Wide number = 0;
    for (int digit = 0; digit < count; ++digit) {
        const int exponent = m_scale + 4 * (word(1) - digit);
        // Only zeros lie beyond the scale.
        number += exponent >= 0 ? word(4 + digit) * powersOfTen.at(static_cast<size_t>(exponent))
                                : word(4 + digit) / static_cast<int>(powersOfTen.at(static_cast<size_t>(-exponent)));
    }
    append(word(2) == 0 ? number : -number);
}

void BinaryColumn::add(std::string_view value)
{
    if (const size_t needed = m_size + value.size() + sizeof(Wide); needed > m_bytes.size())
        m_bytes.resize(needed + needed / 2);
    ++m_count;
    switch (m_id) {
    case arrow::Type::INT16:
        return append(bigEndianAt<int16_t>(value.data()));
    case arrow::Type::INT32:
    case arrow::Type::FLOAT:
        return append(bigEndianAt<int32_t>(value.data()));
    case arrow::Type::INT64:
    case arrow::Type::DOUBLE:
        return append(bigEndianAt<int64_t>(value.data()));
    case arrow::Type::DATE32:
        return append(bigEndianAt<int32_t>(value.data()) + daysTo2000);
    case arrow::Type::TIMESTAMP:
        return append(bigEndianAt<int64_t>(value.data()) + microsecondsTo2000);
    case arrow::Type::DECIMAL128:
        return appendDecimal(value.data());
    case arrow::Type::BOOL:
        return append(value.front());
    default:
        m_size += value.copy(m_bytes.data() + m_size, value.size());
        m_offsets.push_back(static_cast<int32_t>(m_size));
    }
}

void BinaryColumn::addNull()
{
    static constexpr std::array<char, 8> zeros{};
    m_nulls.push_back(m_count);
    add({zeros.data(), arrow::is_binary_like(m_id) ? 0 : zeros.size()});
}

std::shared_ptr<arrow::Array> BinaryColumn::take(arrow::MemoryPool *pool)
{
    const auto copyOf = [pool](const void *bytes, size_t size) {
        std::shared_ptr<arrow::Buffer> buffer = checked(arrow::AllocateBuffer(static_cast<int64_t>(size), pool));
        std::memcpy(buffer->mutable_data(), bytes, size);
        return buffer;
    };
    arrow::BufferVector buffers{nullptr};
    if (!m_nulls.empty()) {
        buffers.front() = checked(arrow::AllocateBitmap(m_count, pool));
        std::memset(buffers.front()->mutable_data(), 0xFF, static_cast<size_t>(buffers.front()->size()));
        for (const int64_t row : m_nulls)
            arrow::bit_util::ClearBit(buffers.front()->mutable_data(), row);
    }
    if (arrow::is_binary_like(m_id))
        buffers.push_back(copyOf(m_offsets.data(), m_offsets.size() * sizeof(int32_t)));
    if (m_id == arrow::Type::BOOL) {
        buffers.push_back(checked(arrow::AllocateEmptyBitmap(m_count, pool)));
        for (int64_t row = 0; row < m_count; ++row)
            arrow::bit_util::SetBitTo(buffers.back()->mutable_data(), row, m_bytes[static_cast<size_t>(row)] != 0);
    } else {
        buffers.push_back(copyOf(m_bytes.data(), m_size));
    }
    auto array = arrow::MakeArray(arrow::ArrayData::Make(m_type, m_count, buffers, std::ssize(m_nulls)));
    m_count = 0;
    m_size = 0;
    m_offsets.resize(1);
    m_nulls.clear();
    return array;
}

} // namespace ingot::parquet_helper
