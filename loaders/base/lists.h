#pragma once

#include <QStringList>

#include <algorithm>
#include <optional>

namespace ingot {

/// One text for each item. `textOf` is a function or a member.
QStringList textsOf(const auto &items, const auto &textOf)
{
    QStringList texts;
    std::ranges::transform(items, std::back_inserter(texts), textOf);
    return texts;
}

/// The total of a number that each item has. `numberOf` is a function or a member.
auto sumOf(const auto &items, const auto &numberOf)
{
    std::remove_cvref_t<decltype(std::invoke(numberOf, *std::begin(items)))> sum{};
    for (const auto &item : items)
        sum += std::invoke(numberOf, item);
    return sum;
}

/// The first item whose member has that value; null if there is none.
auto *itemWith(auto &items, const auto &member, const auto &value)
{
    const auto found = std::ranges::find(items, value, member);
    return found == std::end(items) ? nullptr : &*found;
}

/// The value of an enum whose names are listed in its order.
template<typename Enum>
std::optional<Enum> enumNamed(const auto &names, const QString &name)
{
    const auto *found = std::ranges::find_if(names, [&](const char *known) { return name == known; });
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

} // namespace ingot
