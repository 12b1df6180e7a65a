#include "loaders/discovery/discovery.h"

#include "loaders/discovery/interview.h"
#include "loaders/reports/html.h"

namespace ingot {

namespace {

QString textCell(const QString &text, const char *cssClass = nullptr)
{
    return htmlElement("td", text, cssClass);
}

QString mutedParagraph(const QString &text)
{
    return text.isEmpty() ? QString() : htmlElement("p", text, "muted");
}

/// A title that starts with `>` heads numbers. Without rows, there is only the sentence `ifEmpty`.
QString htmlTable(const QStringList &titles, const QStringList &rows, const QString &ifEmpty = {})
{
    if (rows.isEmpty())
        return mutedParagraph(ifEmpty);
    QString html = QStringLiteral("<table>\n<tr>");
    for (const QString &title : titles)
        html += title.startsWith(u'>') ? htmlElement("th", title.mid(1), "number") : htmlElement("th", title);
    return html + "</tr>\n<tr>" + rows.join("</tr>\n<tr>") + QLatin1String("</tr>\n</table>\n");
}

QString inventorySection(const Discovery &discovery)
{
    QStringList rows;
    for (const SourceFeed &feed : discovery.feeds) {
        rows += textCell(feed.system, "name") +
                QStringLiteral("<td class=\"name\"><a href=\"#feed%1\">%2</a></td>")
                    .arg(QString::number(rows.size()), feed.table.toHtmlEscaped()) +
                textCell(feed.describeFiles()) +
                textCell(feed.formats.isEmpty() ? Tr::tr("cannot be read") : feed.formats.join(u'\n'), "muted") +
                textCell(feed.bytes > 0 ? formatBytes(feed.bytes) : QString(), "number") +
                textCell(formatCount(feed.records), "number") +
                textCell(formatCount(std::ssize(feed.columns)), "number");
    }
    const auto &others = discovery.plan.passedOver;
    const QString otherFiles = Tr::tr("%Ln other file(s): %1", nullptr, pluralCount(std::ssize(others)))
                                   .arg(textsOf(others, &SourceFile::name).mid(0, 20).join(", "));
    return htmlElement("h2", Tr::tr("Inventory")) +
           htmlTable({Tr::tr("System"), Tr::tr("Feed"), Tr::tr("Files"), Tr::tr("Format"), u'>' + Tr::tr("Size"),
                      u'>' + Tr::tr("Records"), u'>' + Tr::tr("Columns")},
                     rows) +
           (others.empty() ? QString() : mutedParagraph(otherFiles));
}

QString keysAndJoinsSection(const Discovery &discovery)
{
    QStringList keys;
    for (const SourceFeed &feed : discovery.feeds) {
        for (const KeyCandidate &key : feed.keys)
            keys += textCell(feed.table, "name") + textCell(key.columns.join(", "), "name") + textCell(key.describe()) +
                    textCell(listShares(key.duplicates, 20), "muted");
    }
    QStringList joins;
    for (const Join &join : discovery.joins) {
        joins += textCell(discovery.nameOf(join.from), "name") + textCell(discovery.nameOf(join.to), "name") +
                 textCell(join.remark()) + textCell(join.coverageText(), "number") +
                 textCell(join.orphansText(), "number") + textCell(join.orphanValues.mid(0, 5).join(", "), "muted");
    }
    const DiagramColours colours{"Canvas", "#88888818", "#b4690e2c", "#999999", "CanvasText", "#888888"};
    return htmlElement("h2", Tr::tr("Keys")) +
           htmlTable({Tr::tr("Feed"), Tr::tr("Columns"), Tr::tr("State"), Tr::tr("Duplicates")}, keys,
                     Tr::tr("No column, or pair of columns, is unique.")) +
           htmlElement("h2", Tr::tr("Joins")) +
           (joins.isEmpty() ? QString() : diagramSvg(discovery.joinDiagram(), colours)) +
           htmlTable({Tr::tr("From"), Tr::tr("To"), Tr::tr("Matches"), u'>' + Tr::tr("Coverage"),
                      u'>' + Tr::tr("Orphans"), Tr::tr("Such as")},
                     joins, Tr::tr("No column's values are found in a key of another feed."));
}

QString checksSection(const Discovery &discovery)
{
    QStringList rows;
    for (const SourceFeed &feed : discovery.feeds) {
        for (const Proposal &proposal : feed.proposals)
            rows += textCell(feed.table, "name") + textCell(proposal.rule) + textCell(proposal.failedText(), "number");
    }
    return rows.isEmpty() ? QString()
                          : htmlElement("h2", Tr::tr("Proposed checks")) +
                                htmlTable({Tr::tr("Feed"), Tr::tr("Rule"), u'>' + Tr::tr("Fail today")}, rows);
}

QString personalSection(const Discovery &discovery)
{
    QStringList rows;
    for (size_t index = 0; index < discovery.feeds.size(); ++index) {
        for (const DiscoveredColumn &column : discovery.feeds[index].columns) {
            const Mask mask = discovery.plan.tables[index].read.privacy.maskOf(column.key);
            if (column.personal != Personal::None || mask != Mask::None)
                rows += textCell(discovery.feeds[index].table, "name") + textCell(column.summary.name, "name") +
                        textCell(personalInWords(column.personal)) + textCell(maskInWords(mask));
        }
    }
    return htmlElement("h2", Tr::tr("Personal data")) +
           mutedParagraph(rows.isEmpty() ? Tr::tr("No column looks personal.")
                                         : Tr::tr("This report shows no values of these columns.")) +
           htmlTable({Tr::tr("Feed"), Tr::tr("Column"), Tr::tr("Looks like"), Tr::tr("Mask")}, rows);
}

QString columnRow(const DiscoveredColumn &column)
{
    const ColumnSummary &summary = column.summary;
    QString bars;
    for (const double height : relativeSizes(summary.distribution()))
        bars += QStringLiteral("<i style=\"height:%1%\"></i>").arg(qRound(height * 100));
    QString values =
        column.personal != Personal::None ? htmlElement("span", personalInWords(column.personal), "tag") : QString();
    if (!summary.min.isEmpty() && (summary.showsHistogram() || summary.distinct > 12))
        values += Tr::tr("%1 to %2").arg(summary.min.left(40), summary.max.left(40)).toHtmlEscaped();
    if (!summary.showsHistogram() && !summary.topValues.empty() &&
        (summary.topValues.front().count > 1 || summary.distinct <= 12))
        values += htmlElement(summary.distinct > 12 ? "small" : "span",
                              listShares(summary.topValues, summary.distinct > 12 ? 4 : 12));
    for (const QString &sentence : summary.sentences())
        values += summary.remarks.contains(sentence) ? htmlElement("span", sentence, "remark")
                                                     : htmlElement("small", sentence);
    return textCell(summary.name, "name") + textCell(summary.type.name, "name muted") +
           textCell(summary.emptyText(), "number") + textCell(summary.distinctText(), "number") +
           QStringLiteral("<td><div class=\"bars\">%1</div></td><td>%2</td>").arg(bars, values);
}

QString systemSection(const Discovery &discovery, const QString &system)
{
    const Interview answers = answersFor(discovery, system);
    std::vector<std::pair<QString, QString>> facts;
    QStringList open;
    for (const Question &question : interviewQuestions()) {
        if (const auto answer = answers.find(question.key); answer != answers.end() && !answer->second.isEmpty())
            facts.emplace_back(question.text, withoutSecrets(question.inWords(answer->second)));
        else
            open += question.text;
    }
    if (!open.isEmpty())
        facts.emplace_back(Tr::tr("Still to ask"), open.join(", "));
    QString html = htmlElement("h2", system.isEmpty() ? Tr::tr("Files without a source system")
                                                      : Tr::tr("Source system %1").arg(system)) +
                   htmlFacts(facts);
    for (size_t index = 0; index < discovery.feeds.size(); ++index) {
        const SourceFeed &feed = discovery.feeds[index];
        if (feed.system != system)
            continue;
        const std::optional<ModeAdvice> advice = adviseMode(answers, feed);
        html +=
            QStringLiteral("<h3 id=\"feed%1\">%2</h3>").arg(QString::number(index), feed.table.toHtmlEscaped()) +
            mutedParagraph(Tr::tr("%1 · %Ln record(s)", nullptr, pluralCount(feed.records)).arg(feed.describeFiles()) +
                           (advice ? " · " + advice->reason : QString()));
        html += htmlTable({Tr::tr("Column"), Tr::tr("Type"), u'>' + Tr::tr("Empty"), u'>' + Tr::tr("Distinct"),
                           Tr::tr("Distribution"), Tr::tr("Values")},
                          textsOf(feed.columns, columnRow));
        QString findings;
        for (const Message &finding : feed.findings)
            findings += htmlElement("li", finding.text);
        html += findings.isEmpty() ? QString() : "<ul>" + findings + "</ul>\n";
    }
    return html;
}

} // namespace

QString discoveryReport(const Discovery &discovery)
{
    const Discovery safe = discovery.withoutPersonalValues();
    QString body = mutedParagraph(safe.summary()) + inventorySection(safe) + keysAndJoinsSection(safe) +
                   checksSection(safe) + personalSection(safe);
    for (const QString &system : safe.systems())
        body += systemSection(safe, system);
    return htmlPage(Tr::tr("Source report: %1").arg(safe.title), body);
}

} // namespace ingot
