#include "loaders/formats/parts/recipe_files.h"

#include "loaders/base/files.h"
#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/formats/parts/dated_files.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/plan/partitions.h"
#include "loaders/plan/secrets.h"

#include <QFileInfo>

namespace ingot {

Plan planFromRecipe(const QString &text, const QString &folder, const QString &name)
{
    Plan plan = planAsWritten(text, folder, name);
    for (TablePlan &table : plan.tables) {
        for (const SourceFile &written : std::exchange(table.sources, {})) {
            const BatchOptions options{.defaults = {.table = table.table, .tableChosen = true, .read = table.read},
                                       .system = written.system,
                                       .unfolds = written.id() == written.path};
            for (const TablePlan &found : planFor({written.path}, options).tables) {
                for (SourceFile file : found.sources) {
                    if (!options.unfolds)
                        std::tie(file.member, file.sheet, file.part) =
                            std::tie(written.member, written.sheet, written.part);
                    if (!table.read.wholeFiles)
                        takePartitionValues(file);
                    table.sources.push_back(std::move(file));
                }
            }
        }
        if (table.sources.empty())
            throw Failure(Tr::tr("%1 must be %2.")
                              .arg(name + QLatin1String(": sources"), Tr::tr("a list that names at least one file")));
    }
    return plan;
}

void saveRecipe(Plan plan, const QString &path)
{
    for (TablePlan &table : plan.tables) {
        table.refuseMaskedValues();
        if (!table.takesLaterFiles && namesDatedFiles(table))
            table.takesLaterFiles = !sharesFeed(table, plan);
    }
    saveFile(path, recipeText(plan, QFileInfo(path).absolutePath()).toUtf8());
}

Plan planOfPaths(const QStringList &typed, const QString &schema)
{
    const QStringList paths = textsOf(typed, storableAddress);
    QStringList files = paths;
    files.removeIf(isRecipePath);
    Plan plan = planFor(files, {{.schema = schema}});
    for (const QString &path : paths) {
        if (isRecipePath(path))
            plan.add(readRecipe(path));
    }
    takeLaterFiles(plan);
    if (plan.tables.empty() && plan.passedOver.empty())
        throw Failure(Tr::tr("There are no data files in %1.").arg(paths.join(", ")));
    return plan;
}

Plan readRecipe(const QString &path)
{
    const QFileInfo file(path);
    return planFromRecipe(QString::fromUtf8(readWholeFile(path)), file.absolutePath(), file.fileName());
}

} // namespace ingot
