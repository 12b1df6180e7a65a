#pragma once

#include "loaders/discovery/keys.h"
#include "loaders/discovery/personal_data.h"

namespace ingot {

/// A check that the data nearly always holds to.
struct Proposal {
    QString rule;
    qint64 failed = 0; ///< How many records fail it today.
    bool isEstimate = false;
    QStringList quotedColumns; ///< Those whose values the rule names.

    QString failedText() const;
};
using Proposals = std::vector<Proposal>;

/// One of a feed's columns, as checks are proposed for it.
struct ProposalColumn {
    const MappedColumn *mapped = nullptr;
    const ColumnSummary *summary = nullptr;
    Personal personal = Personal::None;
};

/// All but its joins. Reads every record. Throws Failure.
Proposals proposeChecks(const Mapping &mapping, const std::vector<ProposalColumn> &columns,
                        const std::vector<KeyCandidate> &keys, const Job &job);

/// The checks that are commonly wanted for such a column, each with its title. `codes` are its values, if they are few.
std::vector<std::pair<QString, QString>> commonChecks(const QString &column, const SqlType &type,
                                                      const QStringList &codes);

/// All of a column's values, if they are few and it is not masked.
QStringList codesOf(const Mapping &mapping, const MappedColumn &column);

} // namespace ingot
