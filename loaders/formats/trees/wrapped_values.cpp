#include "loaders/formats/trees/wrapped_values.h"

#include "loaders/base/utf8.h"
#include "loaders/values/epoch_text.h"
#include "loaders/values/json_check.h"

#include <algorithm>

namespace ingot {
namespace {

bool wrapsNumber(std::string_view key)
{
    return key == "$numberLong" || key == "$numberInt" || key == "$numberDouble" || key == "$numberDecimal";
}

/// A string or a number that is all of the text. A string with escapes is none of the values that get wrapped.
std::optional<Field> loneScalar(std::string_view json)
{
    const bool isString = json.size() > 2 && json.front() == '"' && json.back() == '"';
    const std::string_view text = isString ? json.substr(1, json.size() - 2) : json;
    if (text.empty() || text.find_first_of("\"\\") != std::string_view::npos || !(isString || isDigit(text.back())))
        return std::nullopt;
    return Field{text, isString ? Field::Kind::String : Field::Kind::Number};
}

bool spellsNumber(std::string_view text)
{
    return text == missingNumber || text == "Infinity" || text == "-Infinity" ||
           ((isDigit(text.front()) || text.front() == '-') && isDigit(text.back()) && isStorableJson(text));
}

std::optional<Field> momentOfMilliseconds(std::string_view digits, std::string &storage)
{
    // Outside the years 1 to 9999, the text would not be recognised as a time.
    constexpr int64_t earliest = -62'135'596'800'000;
    constexpr int64_t latest = 253'402'300'799'999;
    const std::optional<int64_t> milliseconds = plainNumber<int64_t>(digits);
    if (!milliseconds || *milliseconds < earliest || *milliseconds > latest)
        return std::nullopt;
    storage = epochText(*milliseconds, 1000) + 'Z';
    std::ranges::replace(storage, ' ', 'T');
    return Field{storage, Field::Kind::String};
}

} // namespace

bool isWrapperKey(std::string_view key)
{
    return key.starts_with('$') && (key == "$date" || key == "$oid" || key == "$uuid" || wrapsNumber(key));
}

std::optional<Field> unwrappedValue(std::string_view json, std::string &storage)
{
    if (!json.starts_with("{\"$"))
        return std::nullopt;
    const std::string_view key = json.substr(2, json.find("\":") - 2);
    if (!isWrapperKey(key))
        return std::nullopt;
    const std::string_view inner = json.substr(key.size() + 4, json.size() - key.size() - 5);
    const bool isDate = key == "$date";
    const std::optional<Field> value =
        isDate && inner.starts_with("{\"$numberLong\":") ? unwrappedValue(inner, storage) : loneScalar(inner);
    if (!value)
        return std::nullopt;
    if (wrapsNumber(key))
        return spellsNumber(value->text) ? std::optional(Field{value->text, Field::Kind::Number}) : std::nullopt;
    if (value->kind == Field::Kind::String)
        return value;
    return isDate ? momentOfMilliseconds(value->text, storage) : std::nullopt;
}

} // namespace ingot
