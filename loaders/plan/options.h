#pragma once

#include "loaders/base/message.h"
#include "loaders/plan/plan.h"

#include <functional>

namespace ingot {

// clang-format off
enum class Option : quint8 {
    Delimiter, Quote, Escape, Breaks, Encoding, Skip, SkipLast, HeaderRows, Raw, Records, Flatten, Files, KeepNotes,
    Literal, HeaderLine, EndLine, Columns, RecordLine, NoRecord, FillDown, Part,
    Types, DateOrder, Decimal,
    Table, Set, Index, SurrogateId, ExtractedAt, SourceUpdatedAt, Partition, Rename, Exclude, Type, Format,
    Mode, Slice, Key, Again, Force, KeepOriginal,
    Mask, Keep, Unmask, Unkeep, RemoveMask, RedactInsteadOfHash,
    Check, Require, Uncheck, Despite,
    Header, NextPage, From, FromQuery, Since,
};
// clang-format on

/// One way to change a plan. The commands, recipes, fixes and the plan's hash all go by this one description.
struct OptionInfo {
    enum class Group { Target, Mode, Reading, Typing, Privacy, Checking, OnlyInTheWindow };
    /// How a recipe writes its value.
    enum class Value { Flag, Count, Positions, Text, Lines };

    Option option;
    Group group;
    const char *name; ///< After the two dashes. A recipe has underscores for its dashes.
    const char *form; ///< Of its value, for the help; empty for a flag.
    const char *help;
    /// Returns false for a value that is not acceptable.
    std::function<bool(TablePlan &, const QString &)> apply;
    /// Only for the options of `[table.read]`. It gives nothing where the option was not chosen.
    std::function<std::optional<QString>(const TablePlan &)> chosenIn;
    Value value = Value::Text;
    const char *expected = ""; ///< Untranslated, for a recipe's mistakes.

    QString recipeKey() const { return QString(name).replace(u'-', u'_'); }
};

const std::vector<OptionInfo> &planOptions();
const OptionInfo &infoOf(Option option);

void applyFix(const Fix &fix, TablePlan &plan);
/// The message's text, followed by the options that would apply each fix.
QString withOptions(const Message &message);
/// The reverse, as far as showing the text without the options needs.
Message withoutOptions(Message message);

/// Of the choices that decide how one file's records read, and not of how they meet the table, nor of the masks and
/// the scope, which are the table's. Plans that mean the same have the same hash, however they were spelt or ordered.
QString planHashOf(const TablePlan &plan, const SourceFile &file);

/// The fixes that more than one message offers.
namespace fixes {
Fix landRaw();
Fix makeText(const QString &key);
Fix leaveOut(const QString &key);
Fix liftMask(const QString &column);
Fix liftScope(const QString &column);
Fix removeCheck(const QString &rule);
std::vector<Fix> chooseDateOrder();
} // namespace fixes

} // namespace ingot
