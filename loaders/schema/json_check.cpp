#include "loaders/schema/json_check.h"

#include "loaders/formats/utf8.h"
#include "loaders/schema/decimal.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <set>

namespace ingot {
namespace {

constexpr size_t maxDepth = 1000;

// NOLINTBEGIN(readability-identifier-naming): RapidJSON's names
struct JsonChecker : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonChecker> {
    static bool RawNumber(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        Decimal number;
        return parseDecimal({text, size}, '.', number);
    }
    static bool String(const char *text, rapidjson::SizeType size, bool /*copy*/) { return isStorable({text, size}); }
    bool Key(const char *text, rapidjson::SizeType size, bool copy)
    {
        return String(text, size, copy) && keys.back().emplace(text, size).second;
    }
    bool StartObject()
    {
        keys.emplace_back();
        return keys.size() <= maxDepth;
    }
    bool EndObject(rapidjson::SizeType /*members*/)
    {
        keys.pop_back();
        return true;
    }
    bool StartArray() { return StartObject(); }
    bool EndArray(rapidjson::SizeType elements) { return EndObject(elements); }

    std::vector<std::set<std::string>> keys;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

bool isStorableJson(std::string_view text)
{
    rapidjson::MemoryStream stream(text.data(), text.size());
    JsonChecker checker;
    return !rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, checker).IsError() &&
           stream.Tell() == text.size();
}

} // namespace ingot
