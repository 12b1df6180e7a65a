#include "loaders/reports/receipt.h"

#include "loaders/formats/layout/roles.h"
#include "loaders/mapping/column_fill.h"
#include "loaders/mapping/inspection.h"
#include "loaders/reports/html.h"

namespace ingot {
namespace {

QString momentInWords(const QDateTime &moment)
{
    return moment.toUTC().toString(QStringLiteral("yyyy-MM-dd HH:mm:ss 'UTC'"));
}

ReceiptSection outcomeOf(const LoadReport &load)
{
    ReceiptSection section{Tr::tr("Outcome"),
                           {{Tr::tr("Status"), statusInWords(load.status)},
                            {Tr::tr("Table"), load.qualifiedName()},
                            {Tr::tr("Mode"), modeInWords(load.mode)},
                            {Tr::tr("Started"), momentInWords(load.startedAt)},
                            {Tr::tr("By"), Tr::tr("%1, from %2").arg(load.loadedBy, load.client)}}};
    if (load.error) {
        section.lines.emplace_back(Tr::tr("Error"), load.error->text);
        section.lines.emplace_back(QStringLiteral("SQLSTATE"), load.error->sqlState);
    }
    return section;
}

ReceiptSection recordsOf(const LoadReport &load)
{
    const bool landed =
        load.status == Status::Committed || load.status == Status::Undone || load.status == Status::Planned;
    if (!landed)
        return {Tr::tr("Records"),
                {{Tr::tr("In the source"), formatCount(load.counts.records)},
                 {Tr::tr("Landed", "records"), formatCount(0)}}};
    const auto count = [&](const char *key) { return formatCount(load.reading[key].toInteger()); };
    return {
        Tr::tr("Records"),
        {{Tr::tr("Balance"), balanceOf(load.counts, load.mode)},
         {Tr::tr("Rows read back"),
          load.rowsReadBack ? formatCount(*load.rowsReadBack) : Tr::tr("none: the counts are the server's answers")},
         {Tr::tr("Rows removed"), formatCount(load.counts.deleted)},
         {Tr::tr("Rescued"), formatCount(load.counts.rescued)},
         {Tr::tr("Other lines"),
          Tr::tr("%1 above the header, %2 of header, %3 blank, %4 set aside among the records, %5 left out at the end")
              .arg(count("lines_above_header"), count("header_rows"), count("blank_rows"), count("set_aside_within"),
                   count("left_out_at_end"))}}};
}

ReceiptSection sourceOf(const LoadReport &load)
{
    const QJsonValue count = load.reading["extraction"]["source_count"];
    const QJsonObject since = load.reading["since"].toObject();
    const qint64 known = since["known_rows"].toInteger();
    const QString counted =
        known > 0 ? Tr::tr("%1, of which %2 had landed before").arg(formatCount(count.toInteger()), formatCount(known))
                  : formatCount(count.toInteger());
    const QString mark = QStringLiteral("%1 = %2").arg(since["column"].toString(), since["value"].toString("NULL"));
    return {Tr::tr("Source"),
            {{count.isDouble() ? Tr::tr("Database") : Tr::tr("File"), load.sourcePath},
             {Tr::tr("System"), load.system},
             {Tr::tr("Rows by its own count"), count.isDouble() ? counted : QString()},
             {Tr::tr("New rows up to"), since.isEmpty() ? QString() : mark},
             {Tr::tr("Size"), formatBytes(load.bytes)},
             {QStringLiteral("SHA-256"), load.sha256},
             {Tr::tr("Modified"), count.isDouble() ? QString() : momentInWords(load.modifiedAt)},
             {Tr::tr("Extracted"), momentInWords(load.extractedAt)},
             {Tr::tr("Read as"), describeReading(load.reading)}}};
}

QString lineInWords(const QJsonObject &entry)
{
    return Tr::tr("Line %1").arg(formatCount(entry["line"].toInteger()));
}

ReceiptSection controlTotalsOf(const LoadReport &load)
{
    ReceiptSection section{Tr::tr("Control totals")};
    for (const auto &entry : load.reading["control_totals"].toArray()) {
        const QJsonObject total = entry.toObject();
        const auto figure = [&](const char *key) {
            return total[key].toString().isEmpty() ? Tr::tr("(withheld)") : total[key].toString();
        };
        const QString what = total["column"].toString(Tr::tr("Records"));
        section.lines.emplace_back(lineInWords(total), total["agrees"].toBool()
                                                           ? Tr::tr("%1: %2, which agrees").arg(what, figure("stated"))
                                                           : Tr::tr("%1: the file states %2, but the records give %3")
                                                                 .arg(what, figure("stated"), figure("found")));
    }
    return section;
}

ReceiptSection asidesOf(const LoadReport &load)
{
    ReceiptSection section{Tr::tr("Lines that are no records")};
    for (const auto &entry : load.reading["set_aside"].toArray()) {
        const QJsonObject aside = entry.toObject();
        const QString role = roleInWords(aside["role"].toString());
        section.lines.emplace_back(lineInWords(aside), aside["text"].toString().isEmpty() || aside["role"] == "rule"
                                                           ? role
                                                           : role + QLatin1String(": ") + aside["text"].toString());
    }
    return section;
}

} // namespace

QString statusInWords(Status status)
{
    const std::array words{Tr::tr("Running"), Tr::tr("Landed"),    Tr::tr("Skipped"), Tr::tr("Refused"),
                           Tr::tr("Failed"),  Tr::tr("Cancelled"), Tr::tr("Undone"),  Tr::tr("Planned")};
    return words.at(static_cast<size_t>(status));
}

QString tablesInWords(Status status, int count)
{
    const std::array words{
        Tr::tr("%Ln table(s) running", nullptr, count), Tr::tr("%Ln table(s) landed", nullptr, count),
        Tr::tr("%Ln table(s) skipped", nullptr, count), Tr::tr("%Ln table(s) refused", nullptr, count),
        Tr::tr("%Ln table(s) failed", nullptr, count),  Tr::tr("%Ln table(s) cancelled", nullptr, count),
        Tr::tr("%Ln table(s) undone", nullptr, count),  Tr::tr("%Ln table(s) planned", nullptr, count)};
    return words.at(static_cast<size_t>(status));
}

QString modeInWords(LoadMode mode)
{
    return std::array{Tr::tr("Append"), Tr::tr("Replace"), Tr::tr("Replace slice"), Tr::tr("Upsert")}.at(
        static_cast<size_t>(mode));
}

QString balanceOf(const LoadCounts &counts, LoadMode mode)
{
    if (mode != LoadMode::Upsert) {
        return Tr::tr("%Ln record(s) = %1 inserted + %2 excluded", nullptr, pluralCount(counts.records))
            .arg(formatCount(counts.inserted), formatCount(counts.excluded));
    }
    return Tr::tr("%Ln record(s) = %1 inserted + %2 updated + %3 unchanged + %4 excluded", nullptr,
                  pluralCount(counts.records))
        .arg(formatCount(counts.inserted), formatCount(counts.updated), formatCount(counts.unchanged),
             formatCount(counts.excluded));
}

QString describeImpact(const LoadCounts &counts, LoadMode mode)
{
    const QString inserted = formatCount(counts.inserted);
    const QString impact =
        mode == LoadMode::Upsert ? Tr::tr("%1 new, %2 changed, %3 unchanged")
                                       .arg(inserted, formatCount(counts.updated), formatCount(counts.unchanged))
        : mode == LoadMode::Append ? Tr::tr("%1 inserted").arg(inserted)
                                   : Tr::tr("%1 inserted, %2 removed").arg(inserted, formatCount(counts.deleted));
    return counts.excluded == 0 ? impact : Tr::tr("%1, %2 excluded").arg(impact, formatCount(counts.excluded));
}

std::vector<ReceiptSection> receiptOf(const LoadReport &load)
{
    ReceiptSection messages{Tr::tr("Messages")};
    const Messages doubts = load.doubts();
    for (const Message &message : load.messages) {
        if (!itemWith(doubts, &Message::text, message.text))
            messages.lines.emplace_back(QString::number(messages.lines.size() + 1), message.text);
    }
    ReceiptSection checks{Tr::tr("Checks")};
    for (const CheckResult &result : load.checks)
        checks.lines.emplace_back(
            result.passes() ? Tr::tr("Passes")
            : result.failed ? Tr::tr("Fails")
                            : Tr::tr("Not judged"),
            result.check.rule +
                (result.passes() ? QString() : u'\n' + (result.failed ? result.outcome() : result.problem)));
    ReceiptSection drift{Tr::tr("Unlike earlier deliveries")};
    for (const Drift &found : load.drift)
        drift.lines.emplace_back(found.column.isEmpty() ? Tr::tr("Records") : found.column, found.text);
    ReceiptSection columns{Tr::tr("Columns")};
    for (const ColumnFill &fill : fillsFromRecord(load.formats)) {
        const QString how = fill.isFixed() ? quotedValue(fill.fixedText.value_or("")) : describe(fill.format);
        columns.lines.emplace_back(fill.name,
                                   how.isEmpty() ? fill.type.name : fill.type.name + QLatin1String(", ") + how);
    }
    std::vector<ReceiptSection> sections{outcomeOf(load),
                                         recordsOf(load),
                                         checks,
                                         drift,
                                         controlTotalsOf(load),
                                         messages,
                                         sourceOf(load),
                                         {Tr::tr("Time"),
                                          {{Tr::tr("Scan"), formatSeconds(load.seconds.scan)},
                                           {Tr::tr("Prepare"), formatSeconds(load.seconds.prepare)},
                                           {Tr::tr("Copy"), formatSeconds(load.seconds.copy)},
                                           {Tr::tr("Publish"), formatSeconds(load.seconds.publish)},
                                           {Tr::tr("Total"), formatSeconds(load.seconds.total())}}},
                                         columns,
                                         asidesOf(load)};
    for (ReceiptSection &section : sections)
        std::erase_if(section.lines, [](const auto &line) { return line.second.isEmpty(); });
    std::erase_if(sections, [](const ReceiptSection &section) { return section.lines.empty(); });
    return sections;
}

QString receiptHtml(const LoadReport &load)
{
    QString body;
    for (const ReceiptSection &section : receiptOf(load))
        body += htmlElement("h2", section.title) + htmlFacts(section.lines);
    return htmlPage(Tr::tr("Receipt for load %1: %2").arg(QString::number(load.loadId), load.source), body);
}

} // namespace ingot
