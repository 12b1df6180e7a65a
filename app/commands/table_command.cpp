#include "app/commands/session.h"
#include "app/output.h"
#include "app/tr.h"
#include "loaders/plan/option_words.h"
#include "loaders/postgres/upkeep/stored_files.h"
#include "loaders/postgres/upkeep/table_admin.h"

namespace ingot::app {

ExitStatus tableCommand(const Arguments &arguments)
{
    const QString &action = arguments.operands[0];
    const QString &name = arguments.operands[1];
    std::map<QString, QString> types;
    for (const auto &[column, choice] : arguments.columnRules.columns)
        types[column] = choice.type.value_or(QString());
    if (!QStringList{"drop", "rename", "rebuild", "undo-rebuild", "protect", "unprotect"}.contains(action) ||
        (action == u"rename") != (arguments.operands.size() == 3) || (action == u"rebuild") == types.empty())
        throw WrongCallFailure(
            Tr::tr("Write drop TABLE, rename TABLE NAME, rebuild TABLE --type COLUMN=TYPE, undo-rebuild TABLE, protect "
                   "TABLE or unprotect TABLE."));

    Session session(arguments);
    const auto [schema, tableName] = splitTableName(name, arguments.schema);
    Ledger ledger(session.connection, schema);
    TableAdmin table(ledger, tableName);
    if (action == u"drop" && !arguments.confirmed)
        throw Failure(Tr::tr("%1 Confirm it with --yes.").arg(table.describeDrop()));
    qint64 rescued = 0;
    if (action == u"drop")
        table.drop();
    else if (action == u"rename")
        table.rename(arguments.operands[2]);
    else if (action == u"rebuild")
        rescued = table.rebuild(types, arguments.rescues ? Unfit::Rescue : Unfit::Refuse);
    else if (action == u"undo-rebuild")
        printMessage(note(table.undoRebuild()));
    else
        table.setProtected(action == u"protect");
    if (rescued > 0)
        printMessage(note(Tr::tr("%Ln value(s) were moved to _rescued.", nullptr, pluralCount(rescued))));
    return succeed(arguments, Tr::tr("%1: %2 done.").arg(name, action),
                   {{"table", name}, {"action", action}, {"rescued", rescued}, {"messages", QJsonArray()}});
}

ExitStatus saveFilesCommand(const Arguments &arguments)
{
    Session session(arguments);
    const auto [schema, table] = splitTableName(arguments.operands[0], arguments.schema);
    const qint64 saved = saveStoredFiles(session.connection, schema, table, arguments.operands[1]);
    return succeed(arguments,
                   Tr::tr("Saved %Ln file(s) in %1.", nullptr, pluralCount(saved)).arg(arguments.operands[1]),
                   {{"files", saved}, {"messages", QJsonArray()}});
}

} // namespace ingot::app
