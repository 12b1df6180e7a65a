#include "models/remote/saved_sources.h"

#include "loaders/base/lists.h"
#include "models/tr.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

namespace ingot::models {
namespace {

QString withPassword(const QString &address, const QString &password)
{
    AddressParts parts = partsOf(address);
    if (parts.scheme != u"odbc") {
        parts.password = QString::fromLatin1(QUrl::toPercentEncoding(password));
        return parts.joined();
    }
    QStringList settings;
    for (const AddressSetting &setting : settingsOf(parts)) {
        if (!QStringList{"pwd", "password"}.contains(setting.name.trimmed(), Qt::CaseInsensitive))
            settings += setting.name + u'=' + setting.value;
    }
    if (settings.isEmpty())
        settings += QLatin1String("DSN=") + parts.path;
    parts.path = settings.join(u';') + ";PWD={" + QString(password).replace("}", "}}") + u'}';
    return parts.joined();
}

/// The variable that stands for the address's password, if one does.
std::optional<VariableUse> passwordVariableOf(const QString &address)
{
    const std::vector<VariableUse> others = variablesSentTo(identityOf(address));
    for (const VariableUse &use : variablesSentTo(address)) {
        if (std::ranges::count(others, use) == 0)
            return use;
    }
    return std::nullopt;
}

} // namespace

SavedSources::SavedSources(Preferences &preferences, Keyring &keyring) : m_preferences(preferences), m_keyring(keyring)
{
    for (const auto &value : preferences.remoteSources().toArray()) {
        const QJsonObject entry = value.toObject();
        const RemoteSource source{entry["name"].toString(), entry["address"].toString(),
                                  entry["headers"].toVariant().toStringList(), entry["next_page"].toString()};
        if (!source.name.isEmpty() && isAddress(source.address))
            m_sources.push_back(source);
    }
}

const RemoteSource *SavedSources::at(const QString &address) const
{
    const auto found = std::ranges::find(m_sources, identityOf(address),
                                         [](const RemoteSource &source) { return identityOf(source.address); });
    return found == m_sources.end() ? nullptr : &*found;
}

bool SavedSources::isUsed(const VariableUse &use) const
{
    return std::ranges::any_of(
        m_sources, [&](const RemoteSource &source) { return std::ranges::count(source.variables(), use) > 0; });
}

RemoteSource SavedSources::withoutSecrets(const RemoteSource &typed, const QString &password,
                                          const QString &formerName) const
{
    RemoteSource source = typed;
    // A new password keeps its variable, which recipes may name.
    if (const auto use = passwordVariableOf(typed.address); use && !password.isEmpty())
        supplySecret(*use, password);
    else if (!password.isEmpty())
        source.address = withPassword(typed.address, password);

    // A variable is named after its host, so another source there may have the name, and its secret be unread yet.
    QList<VariableUse> unread;
    for (const RemoteSource &other : m_sources) {
        std::ranges::copy_if(other.variables(), std::back_inserter(unread),
                             [&](const VariableUse &use) { return other.name != formerName && !heldSecret(use); });
    }
    source.address = sourcePathOf(source.address);
    for (QString &header : source.headers)
        header = storableHeader(header.trimmed(), source.address);
    for (const VariableUse &taken : unread) {
        const std::optional<QString> secret = heldSecret(taken);
        if (!secret || std::ranges::count(typed.variables(), taken) > 0)
            continue;
        VariableUse free = taken;
        for (int number = 2; isUsed(free) || heldSecret(free); ++number)
            free.variable = taken.variable + u'_' + QString::number(number);
        supplySecret(free, *secret);
        forgetSecret(taken);
        const QString before = "${" + taken.variable + u'}';
        const QString after = "${" + free.variable + u'}';
        source.address.replace(before, after);
        source.headers.replaceInStrings(before, after);
    }
    return source;
}

Result<RemoteSource> SavedSources::save(const RemoteSource &typed, const QString &password, Keyring::Keeping keeping,
                                        const QString &formerName)
{
    static const QRegularExpression header(R"(^\s*[\w!#%&'*+.^|~-]+\s*:)");
    if (!isAddress(typed.address) || (partsOf(typed.address).host.isEmpty() && typed.place() != Place::Database))
        return error(Tr::tr("Enter an address with a host, such as %1.").arg("https://example.com/orders.csv"));
    if (typed.headers.filter(header) != typed.headers)
        return error(Tr::tr("Write each header on a line of its own, as in %1.").arg("Authorization: Bearer …"));
    const auto isTaken = [&](const QString &name) {
        return name != formerName && itemWith(m_sources, &RemoteSource::name, name) != nullptr;
    };
    if (isTaken(typed.name))
        return error(Tr::tr("Another source is called %1.").arg(typed.name));

    RemoteSource source = withoutSecrets(typed, password, formerName);
    const QString title = source.title();
    source.name = title;
    for (int number = 2; isTaken(source.name); ++number)
        source.name = title + u' ' + QString::number(number);
    const auto former = std::ranges::find(m_sources, formerName, &RemoteSource::name);
    dropUnused(std::exchange(former == m_sources.end() ? m_sources.emplace_back() : *former, source).variables());
    m_keyring.keep(source.variables(), keeping);
    store();
    return source;
}

void SavedSources::forget(const QString &name)
{
    const auto found = std::ranges::find(m_sources, name, &RemoteSource::name);
    if (found == m_sources.end())
        return;
    const Keyring::Uses uses = found->variables();
    m_sources.erase(found);
    dropUnused(uses);
    store();
}

void SavedSources::dropUnused(const Keyring::Uses &uses)
{
    for (const VariableUse &use : uses) {
        if (!isUsed(use)) {
            m_keyring.keep({use}, Keyring::Keeping::UntilClosed);
            forgetSecret(use);
        }
    }
}

void SavedSources::store()
{
    QJsonArray entries;
    for (const RemoteSource &source : m_sources)
        entries += QJsonObject{{"name", source.name},
                               {"address", source.address},
                               {"headers", QJsonArray::fromStringList(source.headers)},
                               {"next_page", source.nextPage}};
    m_preferences.setRemoteSources(entries);
    emit changed();
}

} // namespace ingot::models
