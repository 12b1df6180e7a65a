#pragma once

#include "loaders/base/byte_buffer.h"
#include "loaders/values/decimal.h"

#include <QtEndian>

namespace ingot {

/// Rows in PostgreSQL's binary COPY format. It is a sink for readValue().
class CopyBuffer : public ByteBuffer
{
public:
    void beginStream() { append({"PGCOPY\n\xFF\r\n\0\0\0\0\0\0\0\0\0", 19}); }
    void endStream() { put<int16_t>(-1); }
    void beginRow(size_t fields) { put(static_cast<int16_t>(fields)); }

    void null() { put<int32_t>(-1); }
    void text(std::string_view value)
    {
        put(static_cast<int32_t>(value.size()));
        append(value);
    }
    void json(std::string_view value)
    {
        constexpr int8_t jsonbVersion = 1;
        put(static_cast<int32_t>(value.size() + 1));
        put(jsonbVersion);
        append(value);
    }
    void boolean(bool value) { integer(static_cast<int8_t>(value)); }
    template<typename Integer>
    void integer(Integer value)
    {
        char *place = extend(sizeof(int32_t) + sizeof(Integer));
        qToBigEndian<int32_t>(sizeof(Integer), place);
        qToBigEndian(value, place + sizeof(int32_t));
    }
    void floating(float value) { integer(std::bit_cast<int32_t>(value)); }
    void floating(double value) { integer(std::bit_cast<int64_t>(value)); }
    void decimal(const Decimal &value);
    void date(int32_t days) { integer(days); }
    void timestamp(int64_t microseconds) { integer(microseconds); }

    /// Without a length before it.
    template<typename Integer>
    void put(Integer value)
    {
        qToBigEndian(value, extend(sizeof(Integer)));
    }

private:
    /// Writes the header of a `numeric`, and returns where its base-10,000 digits go.
    char *beginNumeric(const Decimal &value, int groups, int fractionGroups);
    void longDecimal(const Decimal &value);
};

} // namespace ingot
