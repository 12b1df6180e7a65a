#include "loaders/plan/plan.h"

#include "loaders/base/lists.h"
#include "loaders/base/message.h"
#include "loaders/base/tr.h"
#include "loaders/plan/options.h"

#include <array>

namespace ingot {
namespace {

constexpr std::array modeNames{"append", "replace", "slice", "upsert"};

QStringList maskedColumnsWithValues(const TablePlan &plan)
{
    QStringList named = textsOf(plan.read.privacy.scope, [](const auto &entry) { return entry.first; });
    named += textsOf(plan.constants, &Constant::column);
    if (plan.sliceValue)
        named += plan.sliceColumn;
    named.removeIf([&](const QString &column) { return plan.read.privacy.maskOf(column) == Mask::None; });
    return named;
}

} // namespace

void TablePlan::liftMask(const QString &column)
{
    read.privacy.setMask(column, Mask::None);
    waivers.unmask += column;
}

void TablePlan::liftScope(const QString &column)
{
    read.privacy.setKeptValues(column, {});
    waivers.unkeep += column;
}

void TablePlan::refuseMaskedValues() const
{
    const QString column = maskedColumnsWithValues(*this).value(0);
    if (column.isEmpty())
        return;
    throw refusal(Tr::tr("%1 is masked, so no scope, slice or constant can name a value of it, which would be "
                         "written down. Leave the value out, or exclude the column instead of masking it.")
                      .arg(column),
                  read.privacy.keptValuesOf(column).isEmpty() ? std::vector<Fix>()
                                                              : std::vector{fixes::liftScope(column)});
}

bool TablePlan::quotesMaskedValue(const Check &check, const QStringList &alsoMasked) const
{
    if (read.privacy.masks.empty())
        return false;
    QStringList masked = alsoMasked;
    for (const auto &[header, choice] : columns) {
        if (choice.name && read.privacy.maskOf(header) != Mask::None)
            masked += *choice.name;
    }
    const auto isMasked = [&](const SqlToken &token) {
        return !token.name.isEmpty() &&
               (read.privacy.maskOf(token.name) != Mask::None || masked.contains(token.name, Qt::CaseInsensitive));
    };
    const auto isValue = [](const SqlToken &token) {
        return token.kind == SqlToken::Kind::Literal || token.kind == SqlToken::Kind::Forbidden;
    };
    const std::vector<SqlToken> tokens = sqlTokensOf(check.rule, {});
    return std::ranges::any_of(tokens, isValue) && std::ranges::any_of(tokens, isMasked);
}

TablePlan TablePlan::withoutMaskedValues() const
{
    TablePlan safe = *this;
    const QStringList masked = maskedColumnsWithValues(*this);
    for (auto &[column, values] : safe.read.privacy.scope)
        values = masked.contains(column) ? QStringList{withheldValue} : values;
    for (Constant &constant : safe.constants)
        constant.value = masked.contains(constant.column) ? withheldValue : constant.value;
    if (sliceValue && masked.contains(sliceColumn))
        safe.sliceValue = withheldValue;
    std::erase_if(safe.checks, [this](const Check &check) { return quotesMaskedValue(check); });
    if (read.privacy.isOn()) {
        safe.read.recordLines = textsOf(read.recordLines, lineDigest);
        safe.read.otherLines = textsOf(read.otherLines, lineDigest);
        safe.read.endLine = read.endLine ? std::optional(lineDigest(*read.endLine)) : std::nullopt;
    }
    return safe;
}

bool sharesFileWithMaskedTable(const TablePlan &table, const std::vector<TablePlan> &others)
{
    // It matters only to an original, and to one part of several.
    const auto isPart = [](const SourceFile &file) { return !file.part.isEmpty(); };
    if (!table.keepOriginal && std::ranges::none_of(table.sources, isPart))
        return false;
    return std::ranges::any_of(others, [&](const TablePlan &other) {
        return other.read.privacy.isOn() &&
               std::ranges::find_first_of(other.sources, table.sources, {}, &SourceFile::path, &SourceFile::path) !=
                   other.sources.end();
    });
}

void Plan::add(Plan other)
{
    if (destination == Destination())
        destination = other.destination;
    else if (other.destination != Destination() && other.destination != destination)
        throw Failure(Tr::tr("One recipe is for %1, and another for %2. Run them one at a time.")
                          .arg(destination.name(), other.destination.name()));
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
    return enumNamed<LoadMode>(modeNames, name);
}

} // namespace ingot
