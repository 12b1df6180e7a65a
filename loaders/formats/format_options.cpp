#include "loaders/formats/format_options.h"

#include "loaders/formats/workbooks/workbook.h"

namespace ingot {

bool takesOption(const SourceLayout &layout, Option option)
{
    using enum Option;
    const auto isAmong = [option](std::initializer_list<Option> some) { return std::ranges::count(some, option) > 0; };
    static const QStringList encoded =
        QStringLiteral("json jsonl xml yaml html excel-xml dbase sql sas xport spss stata").split(u' ');
    if (isAmong({Delimiter, Quote, Escape, Breaks}))
        return layout.isText();
    if (option == Encoding)
        return layout.isText() || encoded.contains(layout.format);
    if (isAmong({Skip, HeaderRows, KeepNotes, HeaderLine, EndLine, Columns, RecordLine, NoRecord}))
        return layout.isText() || isWorkbookFormatName(layout.format);
    if (isAmong({Records, Flatten}))
        return QStringList{"json", "jsonl", "xml", "yaml"}.contains(layout.format);
    return true;
}

std::optional<QString> chosenReadOption(const TablePlan &plan, Option option)
{
    return infoOf(option).chosenIn(plan);
}

void setReadOption(TablePlan &plan, Option option, const std::optional<QString> &value)
{
    // An option can only be applied and not taken back, so the others are applied anew.
    const TablePlan before = plan;
    plan.read = {.privacy = before.read.privacy};
    plan.typing = {};
    for (const OptionInfo &info : planOptions()) {
        if (const auto word = info.option == option ? value : info.chosenIn ? info.chosenIn(before) : std::nullopt)
            info.apply(plan, *word);
    }
}

} // namespace ingot
