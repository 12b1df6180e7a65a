#include "models/remote/remote_source.h"

#include "loaders/formats/parts/plan_builder.h"
#include "loaders/values/names.h"
#include "models/tr.h"

#include <QUrl>

namespace ingot::models {

QString iconNameOf(Place place)
{
    constexpr std::array names{"folder2", "globe2", "hdd-network", "bucket", "database"};
    return QString::fromLatin1(names.at(static_cast<size_t>(place)));
}

std::optional<QString> addressIn(const QString &text)
{
    const QString line = text.trimmed();
    return isAddress(line) && !line.contains(u'\n') && !line.contains(u'\t') ? std::optional(line) : std::nullopt;
}

AddressFields fieldsOf(const QString &address)
{
    const AddressParts parts = partsOf(address);
    const auto plain = [](const QString &written) { return QUrl::fromPercentEncoding(written.toUtf8()); };
    return {parts.host, parts.port, placeOf(address) == Place::Database ? plain(parts.path.mid(1)) : parts.path,
            plain(parts.user)};
}

QString withFields(const QString &address, const AddressFields &fields)
{
    const auto escaped = [](const QString &plain) {
        return QString::fromLatin1(QUrl::toPercentEncoding(plain, "${}"));
    };
    AddressParts parts = partsOf(address);
    parts.host = fields.host.trimmed();
    parts.port = fields.port.trimmed();
    parts.user = escaped(fields.user);
    parts.path = placeOf(address) == Place::Database ? escaped(fields.path) : fields.path;
    if (!parts.path.isEmpty() && !parts.path.startsWith(u'/'))
        parts.path.prepend(u'/');
    return parts.joined();
}

Plan RemoteChoice::plan(const QString &schema) const
{
    BatchOptions options{{.schema = schema, .read = {.remote = {source.headers, source.nextPage, query}}}};
    options.tables = tables;
    if (!query.isEmpty()) {
        options.defaults.table = tableName({}, queryName);
        options.defaults.tableChosen = true;
    }
    Plan found = planFor(addresses.isEmpty() ? QStringList{source.address} : addresses, options);
    if (found.tables.empty() && found.passedOver.empty())
        throw Failure(Tr::tr("There are no data files in %1.").arg(source.title()));
    // Two queries of one database must be two sources.
    if (!query.isEmpty())
        found.tables.front().sources.front().part = options.defaults.table;
    return found;
}

} // namespace ingot::models
