#pragma once

#include "loaders/checks/judge.h"
#include "loaders/postgres/load/load_context.h"

namespace ingot {

/// The other tables that a load comes with, by their qualified names.
struct Company {
    QSet<QString> tables;   ///< They are planned too, so a check may refer to one that does not exist yet.
    QSet<QString> unlanded; ///< Of those, the ones whose load is still to come. A reference to one is not judged.
};

/// Runs a table's checks on the records of one load, within its transaction. Everything throws Failure.
class LoadChecks
{
public:
    /// Throws a refusal if one of the checks that is not among `standing` does not parse.
    LoadChecks(const LoadContext &load, Checks checks, const Checks &standing, Company company);

    /// Whether the load's rows will be told apart from others, and by file, once they have landed.
    bool canJudgeRows() const;
    /// On the rows as they have landed, for each file. `written` is from the load's outcome.
    std::vector<CheckResults> judgeRows(const QString &written);
    /// From now on, only those of the table's rows `t` stand beside the records.
    void keepToRows(const QString &condition) { m_standingRows = condition; }
    /// On a temporary copy of the columns that the checks name, without the load.
    std::vector<CheckResults> judgeRecords();
    /// After judgeRecords(): the numbers of the first `most` records of that file which fail the check.
    std::vector<qint64> failingRecords(const Check &check, size_t file, size_t most);

private:
    QString typeOf(const QString &column) const;
    /// Returns a query for the copy.
    QString stage(const QStringList &columns);
    QString survivorsOf(const QString &staged) const;
    std::vector<CheckResults> judge(CheckedRows rows, bool hasLanded);
    /// Empty if it can be judged now.
    QString reasonToPutOff(const Check &check, bool hasLanded) const;

    const LoadContext &m_load;
    Checks m_checks;
    Checks m_fresh;
    Company m_company;
    QStringList m_columns; ///< Of the table as the load leaves it.
    std::optional<Judge> m_judge;
    QString m_judged;
    QString m_standingRows = QStringLiteral("true");
};

/// Throws a refusal if a required check has failed, or could not be judged.
void requirePassed(const TablePlan &plan, const CheckResults &results, const QString &source);

} // namespace ingot
