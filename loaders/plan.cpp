#include "loaders/plan.h"

#include <array>

namespace ingot {
namespace {

constexpr std::array modeNames{"append", "replace", "slice", "upsert"};

} // namespace

void Plan::add(Plan other)
{
    std::ranges::move(other.tables, std::back_inserter(tables));
    std::ranges::move(other.passedOver, std::back_inserter(passedOver));
    interviews.merge(other.interviews);
}

QString modeName(LoadMode mode)
{
    return QString::fromLatin1(modeNames.at(static_cast<size_t>(mode)));
}

std::optional<LoadMode> modeFromName(const QString &name)
{
    const auto *found = std::ranges::find_if(modeNames, [&](const char *known) { return name == known; });
    if (found == modeNames.end())
        return std::nullopt;
    return static_cast<LoadMode>(found - modeNames.begin());
}

} // namespace ingot
