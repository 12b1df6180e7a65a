#include "loaders/formats/parts/part_choice.h"

#include "loaders/base/job.h"
#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <ranges>

namespace ingot {
namespace {

QString listOfParts(const std::vector<RecordPlace> &parts)
{
    constexpr size_t mostNamed = 12;
    return textsOf(parts | std::views::take(mostNamed),
                   [](const RecordPlace &part) {
                       return QStringLiteral("%1 (%2)").arg(part.path, formatCount(part.records));
                   })
        .join(", ");
}

} // namespace

size_t choosePart(const std::vector<RecordPlace> &parts, const QString &wanted, const QString &fileName)
{
    auto found = wanted.isEmpty() ? std::ranges::max_element(parts, {}, &RecordPlace::records)
                                  : std::ranges::find(parts, matchKey(wanted),
                                                      [](const RecordPlace &part) { return matchKey(part.path); });
    if (const int number = wanted.toInt(); found == parts.end() && number >= 1 && number <= std::ssize(parts))
        found = parts.begin() + number - 1;
    if (found == parts.end())
        throw Failure(Tr::tr("%1 has no table %2. Its tables, with their records, are: %3.")
                          .arg(fileName, quotedValue(wanted), listOfParts(parts)));
    return static_cast<size_t>(found - parts.begin());
}

Messages warningsOfNewParts(const Plan &plan)
{
    struct NamedParts {
        SourceFile file;
        ReadOptions options;
        QStringList names;
    };
    std::map<QString, NamedParts> byFile;
    for (const TablePlan &table : plan.tables) {
        for (SourceFile file : table.sources) {
            if (const QString part = std::exchange(file.part, {}); !part.isEmpty() && !isAddress(file.path))
                byFile.try_emplace(file.id(), NamedParts{file, {.encoding = table.read.encoding}})
                    .first->second.names += part;
        }
    }
    Messages warnings;
    for (const NamedParts &named : byFile | std::views::values) {
        // If this fails, loading the file reports why.
        succeeds([&] {
            const std::vector<RecordPlace> parts =
                named.names.size() > 1 ? partsOf(named.file, named.options, Job()) : std::vector<RecordPlace>();
            std::set<size_t> taken;
            for (const QString &name : parts.empty() ? QStringList() : named.names)
                taken.insert(choosePart(parts, name, {}));
            for (size_t index = 0; index < parts.size(); ++index) {
                if (!taken.contains(index))
                    warnings.push_back(
                        warning(Tr::tr("Part %1 of %2 is not in the recipe, so its %Ln record(s) do not land.", nullptr,
                                       pluralCount(parts[index].records))
                                    .arg(QString::number(index + 1), named.file.name())));
            }
        });
    }
    return warnings;
}

Message otherPartsWarning(const std::vector<RecordPlace> &parts, size_t taken)
{
    std::vector<RecordPlace> others = parts;
    others.erase(others.begin() + static_cast<ptrdiff_t>(taken));
    Message message = warning(
        Tr::tr("The file holds %1 tables, and only %2 is taken. The others have %Ln record(s), which do not land: %3.",
               nullptr, pluralCount(sumOf(others, &RecordPlace::records)))
            .arg(formatCount(std::ssize(parts)), parts[taken].path, listOfParts(others)));
    for (const RecordPlace &other : others | std::views::take(3))
        message.fixes.emplace_back(Tr::tr("Take %1").arg(other.path), Option::Part, other.path);
    return message;
}

} // namespace ingot
