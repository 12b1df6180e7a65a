#include "loaders/fixes.h"

#include "loaders/tr.h"

namespace ingot::fixes {

Fix landRaw()
{
    return {Tr::tr("Land each record whole, as JSON"), QStringLiteral("--raw"),
            [](TablePlan &plan) { plan.read.raw = true; }};
}

Fix force(const QString &label)
{
    return {label, QStringLiteral("--force"), [](TablePlan &plan) { plan.force = true; }};
}

Fix chooseType(const QString &label, const QString &key, const QString &type)
{
    return {label, QStringLiteral("--type %1=%2").arg(key, type),
            [key, type](TablePlan &plan) { plan.columns[key].type = type; }};
}

Fix chooseFormat(const QString &label, const QString &key, const QString &format)
{
    return {label, QStringLiteral("--format %1=%2").arg(key, format),
            [key, format](TablePlan &plan) { plan.columns[key].format = format; }};
}

Fix chooseRecords(const QString &label, const QString &path)
{
    return {label, QStringLiteral("--records '%1'").arg(path),
            [path](TablePlan &plan) { plan.read.recordPath = path; }};
}

Fix makeText(const QString &key)
{
    return chooseType(Tr::tr("Make the column text"), key, QStringLiteral("text"));
}

Fix leaveOut(const QString &key)
{
    return {Tr::tr("Leave the column out"), QStringLiteral("--exclude %1").arg(key),
            [key](TablePlan &plan) { plan.columns[key].included = false; }};
}

Fix chooseMode(const QString &label, LoadMode mode)
{
    return {label, QStringLiteral("--mode %1").arg(modeName(mode)),
            [mode](TablePlan &plan) { plan.chosenMode = mode; }};
}

} // namespace ingot::fixes
