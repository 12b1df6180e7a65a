#pragma once

#include "loaders/base/message.h"
#include "loaders/values/sql_tokens.h"

namespace ingot {

/// Something that each of a table's rows should hold to.
struct Check {
    QString rule;
    bool isRequired = false; ///< A load that fails it is refused.

    bool operator==(const Check &) const = default;
};
using Checks = std::vector<Check>;

/// A check's text, taken apart.
struct Rule {
    enum class Kind { Condition, Unique, References, CompactDate };

    /// Throws Failure, with the place of the mistake. Without `columns`, their names are mere words.
    explicit Rule(const QString &text, const QStringList &columns = {});

    /// Every name that could be a column's, or the key within one.
    QStringList names() const;
    /// Of the table's columns, those that it is about.
    QStringList columns() const;

    Kind kind = Kind::Condition;
    std::vector<SqlToken> subject; ///< The condition, or else what stands in the brackets, without the target.
    /// For References: the values that the subject must be among, in terms of the other table's column.
    std::vector<SqlToken> target;
    QString schema; ///< Empty for that of the table itself.
    QString table;

private:
    void takeTarget(const QString &text, std::span<const SqlToken> tokens);
};

/// `place` counts from 0.
Failure mistakeInRule(const QString &rule, qsizetype place, const QString &why);

/// Spaces and the case of words do not count.
bool isSameRule(const QString &left, const QString &right);
bool hasRule(const Checks &checks, const QString &rule);
/// A rule that is required already stays so.
void addCheck(Checks &checks, const Check &check);
void removeCheck(Checks &checks, const QString &rule);

/// The rule, referring to the table under its new name. `schema` is that of both tables.
QString withTableRenamed(const QString &rule, const QString &schema, const QString &table, const QString &newName);

/// A name or a text as a rule spells it.
QString nameInRule(const QString &name);
QString textInRule(const QString &text);

} // namespace ingot
