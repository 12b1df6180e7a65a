#pragma once

#include "loaders/plan/recipe.h"

/// Recipes together with the files that they name. Everything throws Failure.
namespace ingot {

/// With its folders, patterns, archives and workbooks unfolded. Later files are not yet taken: see takeLaterFiles().
Plan planFromRecipe(const QString &text, const QString &folder, const QString &name);
Plan readRecipe(const QString &path);
/// A file with a date in its name comes to stand for its feed. A plan that names a masked value is refused.
void saveRecipe(Plan plan, const QString &path);
/// Of recipes, files and folders together, which must hold something.
Plan planOfPaths(const QStringList &typed, const QString &schema);

} // namespace ingot
