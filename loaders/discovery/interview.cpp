#include "loaders/discovery/interview.h"

#include <QRegularExpression>

namespace ingot {

QString Question::inWords(const QString &answer) const
{
    const auto found = std::ranges::find_if(choices, [&](const auto &choice) { return answer == choice.first; });
    return found == choices.end() ? answer : found->second;
}

std::vector<Question> interviewQuestions()
{
    return {
        {"owner", Tr::tr("Owner"), Tr::tr("Who answers for this data")},
        {"process", Tr::tr("Business process"), Tr::tr("What the system supports")},
        {"documentation", Tr::tr("Documentation"), Tr::tr("Where the data model or catalog is")},
        {"storage", Tr::tr("Storage"), Tr::tr("How the data is stored")},
        {"access", Tr::tr("Access"), Tr::tr("File extracts, an API, or the database itself")},
        {"authentication", Tr::tr("Authentication"),
         Tr::tr("The method, such as an SSH key or a VPN; never the secret")},
        {"extracts",
         Tr::tr("Extracts"),
         {},
         {{"full", Tr::tr("Full: each holds everything")},
          {"incremental", Tr::tr("Incremental: each holds what is new or changed")}}},
        {"history",
         Tr::tr("History"),
         {},
         {{"latest", Tr::tr("Only the latest state matters")}, {"all", Tr::tr("Every extract must be kept")}}},
        {"size", Tr::tr("Expected size"), Tr::tr("Of an extract")},
        {"limits", Tr::tr("Limits on the source"), Tr::tr("When, and how hard, it may be read")},
    };
}

Interview answersFor(const Discovery &discovery, const QString &system)
{
    QStringList formats;
    QList<QDate> dates;
    qint64 bytes = 0;
    qint64 records = 0;
    Interview answers;
    for (const SourceFeed &feed : discovery.feeds) {
        if (feed.system != system)
            continue;
        formats += feed.formats;
        dates += feed.dates;
        const qsizetype extracts = std::max<qsizetype>(feed.dates.size(), 1);
        bytes += feed.bytes / extracts;
        records += feed.records / extracts;
        // Dated files that repeat each other's keys are snapshots.
        if (feed.dates.size() > 1 && !feed.keys.empty())
            answers.try_emplace(QStringLiteral("extracts"),
                                feed.keys.front().isPerFile ? QStringLiteral("full") : QStringLiteral("incremental"));
    }
    formats.removeDuplicates();
    std::ranges::sort(dates);
    answers["storage"] = formats.mid(0, 4).join(QLatin1String("; "));
    answers["access"] = dates.isEmpty()
                            ? Tr::tr("File extracts")
                            : Tr::tr("File extracts, dated %1 to %2")
                                  .arg(dates.front().toString(Qt::ISODate), dates.back().toString(Qt::ISODate));
    answers["size"] = Tr::tr("%1, %Ln record(s)", nullptr, pluralCount(records)).arg(formatBytes(bytes));
    if (const auto given = discovery.plan.interviews.find(system); given != discovery.plan.interviews.end()) {
        for (const auto &[key, answer] : given->second)
            answers[key] = answer;
    }
    return answers;
}

QString withoutSecrets(QString answer)
{
    static const QRegularExpression secret(
        QStringLiteral(
            R"((?<=://)([^\s:/@]*:)\S+(?=@)|\b((?:pass(?:word|wort|wd|phrase)?|pwd?|secret|token|api[_ ]?key))"
            R"((?:\s*[=:]\s*|\s+is\s+|\s+(?=\S*[\d"'!#$%&*@_])))(?:"[^"]*"|\S+))"),
        QRegularExpression::CaseInsensitiveOption);
    return answer.replace(secret, QStringLiteral("\\1\\2…"));
}

std::optional<ModeAdvice> adviseMode(const Interview &answers, const SourceFeed &feed)
{
    const auto answer = [&](const char *key) { return answers.contains(key) ? answers.at(key) : QString(); };
    if (answer("extracts").isEmpty())
        return std::nullopt;
    if (answer("history") == u"all")
        return ModeAdvice{
            LoadMode::Append, {}, Tr::tr("Append: every extract is kept, and _load_id tells them apart.")};
    if (answer("extracts") == u"full") {
        return ModeAdvice{LoadMode::Replace,
                          {},
                          feed.dates.size() > 1
                              ? Tr::tr("Replace, with the latest file alone: each extract holds everything.")
                              : Tr::tr("Replace: each extract holds everything.")};
    }
    if (feed.keys.empty() || !feed.keys.front().isExact())
        return ModeAdvice{
            LoadMode::Append, {}, Tr::tr("Append: no key is unique, so a changed row cannot be told from a new one.")};
    return ModeAdvice{LoadMode::Upsert, feed.keys.front().columns,
                      Tr::tr("Upsert on %1: new rows are added, and changed ones corrected.")
                          .arg(feed.keys.front().columns.join(QLatin1String(", ")))};
}

Plan advisedPlan(const Discovery &discovery)
{
    Plan plan = discovery.plan;
    for (const QString &system : discovery.systems())
        plan.interviews[system] = answersFor(discovery, system);
    for (size_t index = 0; index < plan.tables.size(); ++index) {
        TablePlan &table = plan.tables[index];
        const SourceFeed &feed = discovery.feeds[index];
        // Choosing append would waive the question about a changed file, and a replace of several snapshots would hold
        // them all.
        const std::optional<ModeAdvice> advice =
            table.chosenMode ? std::nullopt : adviseMode(plan.interviews[feed.system], feed);
        if (advice &&
            (advice->mode == LoadMode::Upsert || (advice->mode == LoadMode::Replace && feed.dates.size() <= 1)))
            std::tie(table.chosenMode, table.key) = std::pair(advice->mode, advice->key);
    }
    return plan;
}

} // namespace ingot
