#pragma once

#include "loaders/discovery/discovery.h"

namespace ingot {

/// One question of the source-system interview.
struct Question {
    const char *key; ///< In the recipe.
    QString text;
    QString hint;
    std::vector<std::pair<const char *, QString>> choices; ///< Each by its word in the recipe; none for free text.

    QString inWords(const QString &answer) const;
};

std::vector<Question> interviewQuestions();

/// What was answered for a system, and for the rest, what its files tell.
Interview answersFor(const Discovery &discovery, const QString &system);
/// An answer without anything that looks like a password in a connection string.
QString withoutSecrets(QString answer);

struct ModeAdvice {
    LoadMode mode = LoadMode::Append;
    QStringList key;
    QString reason;
};

/// Absent until it is known whether the extracts are full.
std::optional<ModeAdvice> adviseMode(const Interview &answers, const SourceFeed &feed);

/// The plan, with each system's answers, and the advised mode where none was chosen.
Plan advisedPlan(const Discovery &discovery);

} // namespace ingot
