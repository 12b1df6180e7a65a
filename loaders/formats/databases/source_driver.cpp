#include "loaders/formats/databases/source_driver.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/plan/address.h"
#include "loaders/plan/secrets.h"

namespace ingot {
namespace {

QString causeAsSentence(const QString &cause)
{
    const QString text = scrubbed(cause).simplified().left(600);
    return text.endsWith(u'.') || text.endsWith(u'?') ? text : text + u'.';
}

} // namespace

bool SourceDriver::begin()
{
    for (const QString &statement : dialect().beginning)
        execute(statement);
    return true;
}

TextRows SourceDriver::ask(const QString &select)
{
    TextRows rows;
    stream(select, {}, [&](SourceRow row) { rows.push_back(textsOf(row, toQString)); });
    return rows;
}

TextRows SourceDriver::askAbout(const DatabaseTable &table, const QString &select)
{
    return select.isEmpty() ? TextRows()
                            : ask(select.arg(dialect().literal(table.schema), dialect().literal(table.name)));
}

Failure unreachableSource(const QString &address, const QString &cause, bool refusesLogin)
{
    Message message =
        error(Tr::tr("Could not connect to %1: %2 Check the host, port, database, user and password.")
                  .arg(hostOf(address).isEmpty() ? leafNameOf(address) : hostOf(address), causeAsSentence(cause)));
    message.kind = refusesLogin ? Message::Kind::NeedsPassword : Message::Kind::Other;
    return Failure(message);
}

Failure sourceFailure(const QString &cause)
{
    return Failure(Tr::tr("The source database could not be read: %1").arg(causeAsSentence(cause)));
}

} // namespace ingot
