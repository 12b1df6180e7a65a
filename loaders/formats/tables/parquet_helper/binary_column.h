#pragma once

#include <arrow/type_fwd.h>

#include <memory>
#include <string>
#include <vector>

namespace ingot::parquet_helper {

/// A number of binary COPY, which has its highest byte first.
template<typename Number>
Number bigEndianAt(const char *bytes)
{
    std::make_unsigned_t<Number> number = 0;
#pragma GCC unroll 8
    for (size_t place = 0; place < sizeof number; ++place)
        number = static_cast<decltype(number)>(number << 8 | static_cast<unsigned char>(bytes[place]));
    return static_cast<Number>(number);
}

/// Gathers values in PostgreSQL's binary form as an Arrow array. Throws std::exception.
class BinaryColumn
{
public:
    /// The type as Delta names it.
    explicit BinaryColumn(const std::string &deltaType);

    const std::shared_ptr<arrow::DataType> &type() const { return m_type; }
    void add(std::string_view value);
    void addNull();
    /// Empties it.
    std::shared_ptr<arrow::Array> take(arrow::MemoryPool *pool);

private:
    template<typename Value>
    void append(Value value);
    void appendDecimal(const char *value);

    std::shared_ptr<arrow::DataType> m_type;
    arrow::Type::type m_id;
    int m_scale = 0;
    int64_t m_count = 0;
    std::string m_bytes; ///< It has room to spare.
    size_t m_size = 0;
    std::vector<int32_t> m_offsets{0};
    std::vector<int64_t> m_nulls;
};

} // namespace ingot::parquet_helper
