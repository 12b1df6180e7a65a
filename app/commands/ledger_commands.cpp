#include "app/commands/session.h"
#include "app/output.h"
#include "app/tr.h"
#include "loaders/base/files.h"
#include "loaders/export/send_back.h"
#include "loaders/postgres/upkeep/undo.h"
#include "loaders/postgres/upkeep/verify.h"
#include "loaders/reports/receipt.h"

namespace ingot::app {
namespace {

QJsonObject asJson(const std::vector<LoadReport> &loads)
{
    QJsonArray entries;
    for (const LoadReport &load : loads)
        entries += toJson(load);
    return {{"loads", entries}, {"seconds", sumOf(loads, [](const LoadReport &load) { return load.seconds.total(); })}};
}

QStringList historyLine(const LoadReport &load)
{
    return {QString::number(load.loadId),
            load.startedAt.toLocalTime().toString(QStringLiteral("yyyy-MM-dd HH:mm:ss")),
            load.qualifiedName(),
            load.source,
            modeName(load.mode),
            statusName(load.status),
            formatCount(load.counts.records),
            formatCount(load.counts.rescued),
            formatSeconds(load.seconds.total())};
}

/// A few at a time, because a whole report is far larger than its line.
void forEachLoad(Session &session, const QString &table, const std::function<void(LoadReport &)> &take)
{
    if (session.connection.database()->isYetToBeCreated() || !session.ledger.exists())
        return;
    // A role that may only read still gets its history.
    succeeds([&] { session.ledger.prepare(); });
    for (qint64 last = 0;;) {
        std::vector<LoadReport> loads = session.ledger.select(loads::pageAfter(last, table));
        if (loads.empty())
            return;
        last = loads.back().loadId;
        std::ranges::for_each(loads, take);
    }
}

} // namespace

ExitStatus historyCommand(const Arguments &arguments)
{
    Session session(arguments);
    std::vector<LoadReport> loads;
    std::vector<QStringList> lines{{Tr::tr("Load"), Tr::tr("Started"), Tr::tr("Table"), Tr::tr("Source"),
                                    Tr::tr("Mode"), Tr::tr("Status"), Tr::tr("Records"), Tr::tr("Rescued"),
                                    Tr::tr("Time")}};
    forEachLoad(session, arguments.table.value_or(QString()).section(u'.', -1), [&](LoadReport &load) {
        if (arguments.json)
            loads.push_back(std::move(load));
        else
            lines.push_back(historyLine(load));
    });
    if (arguments.json)
        printJson(asJson(loads));
    else if (lines.size() == 1)
        print(Tr::tr("Schema %1 has no loads yet.").arg(arguments.schema));
    else
        print(alignedLines(lines, {0, 6, 7, 8}).join(u'\n'));
    return Success;
}

ExitStatus receiptCommand(const Arguments &arguments)
{
    Session session(arguments);
    const LoadReport load = session.ledger.find(arguments.loadId);
    if (arguments.out)
        saveFile(*arguments.out, receiptHtml(load).toUtf8());
    if (arguments.json) {
        printJson(asJson({load}));
        return Success;
    }
    for (const ReceiptSection &section : receiptOf(load)) {
        std::vector<QStringList> rows;
        for (const auto &[label, value] : section.lines)
            rows.push_back({QString(), label, value});
        print(section.title + u'\n' + alignedLines(rows).join(u'\n'));
    }
    return Success;
}

ExitStatus verifyCommand(const Arguments &arguments)
{
    Session session(arguments);
    if (session.ledger.find(arguments.loadId).reading.contains("mask_key_check"))
        findMaskKey();
    const Verification verification = verifyLoad(session.ledger, arguments.loadId);
    if (arguments.json) {
        printJson(toJson(verification));
    } else {
        print(verification.summary());
        for (const Difference &difference : verification.firstDifferences)
            print(QLatin1String("  ") + difference.describe());
    }
    return verification.agrees() ? Success : Failed;
}

ExitStatus sendBackCommand(const Arguments &arguments)
{
    Session session(arguments);
    if (session.ledger.find(arguments.loadId).reading.contains("mask_key_check"))
        findMaskKey();
    const SentBack sent = sendBack(session.ledger, arguments.loadId, arguments.out.value());
    for (const Message &message : sent.warnings)
        printMessage(message);
    return succeed(arguments, sent.summary(),
                   {{"records", sent.records},
                    {"file", sent.path},
                    {"messages", QJsonArray::fromStringList(textsOf(sent.warnings, &Message::text))}});
}

ExitStatus undoCommand(const Arguments &arguments)
{
    Session session(arguments);
    const LoadReport load = session.ledger.find(arguments.loadId);
    const Result<UndoReport> result = attempt([&] {
        return undoLoad(session.ledger, arguments.loadId,
                        arguments.confirmed ? LaterEdits::Discard : LaterEdits::Refuse);
    });
    const auto *undone = std::get_if<UndoReport>(&result);
    const Message message = undone ? note(undone->summary) : std::get<Message>(result);
    std::vector<LoadReport> loads = undone ? undone->loads : std::vector{load};
    loads.front().messages = {message};
    if (!undone)
        printMessage(message);
    if (arguments.json)
        printJson(asJson(loads));
    else if (undone)
        print(Tr::tr("Undid %Ln load(s). %1", nullptr, pluralCount(std::ssize(loads))).arg(message.text));
    return undone ? Success : Failed;
}

} // namespace ingot::app
