#include "loaders/plan/secrets.h"

#include "loaders/base/current_job.h"
#include "loaders/plan/address.h"
#include "loaders/plan/plan.h"
#include "loaders/plan/secret_signs.h"

#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace ingot {
namespace {

struct HeldSecret {
    QString value;
    QString asTyped; ///< With its escapes, which a signed address needs back exactly. Empty if it was supplied.
};

struct SecretMemory {
    std::mutex mutex;
    std::map<std::pair<QString, QString>, HeldSecret> byHostAndName;
    std::set<QString> toScrub;
    SecretGate gate;
};

SecretMemory &secretMemory()
{
    static SecretMemory memory;
    return memory;
}

QString percentEncoded(const QString &value)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(value));
}

QString percentDecoded(const QString &written)
{
    return QUrl::fromPercentEncoding(written.toUtf8());
}

QString inOdbcBraces(const QString &value)
{
    static const QRegularExpression special(R"([;{}]|^\s|\s$)");
    return value.contains(special) ? u'{' + QString(value).replace("}", "}}") + u'}' : value;
}

/// Keeps it for the address's host, and returns the variable that stands for it. Another value gets another name.
QString holdSecret(const QString &address, const QString &what, const HeldSecret &secret)
{
    static const QRegularExpression otherSigns("[^A-Z0-9]+");
    const QString host = hostOf(address);
    const AddressParts parts = partsOf(address);
    // On the web, the user may be a secret too.
    const QString user = placeOf(address) == Place::Web || !hasLiteralSecret(parts.user) ? QString() : parts.user;
    const QString stem =
        QStringList{"INGOT", user, parts.host, what}.join(u'_').toUpper().replace(otherSigns, QStringLiteral("_"));
    treatAsSecret(secret.value);
    treatAsSecret(secret.asTyped);
    const std::scoped_lock lock(secretMemory().mutex);
    for (int number = 1;; ++number) {
        const QString name = number == 1 ? stem : stem + u'_' + QString::number(number);
        if (secretMemory().byHostAndName.try_emplace({host, name}, secret).first->second.value == secret.value)
            return QLatin1String("${") + name + u'}';
    }
}

HeldSecret secretFor(const VariableUse &use)
{
    SecretGate gate;
    {
        SecretMemory &memory = secretMemory();
        const std::scoped_lock lock(memory.mutex);
        if (const auto held = memory.byHostAndName.find({use.host, use.variable}); held != memory.byHostAndName.end())
            return held->second;
        gate = memory.gate;
    }
    const QByteArray name = use.variable.toUtf8();
    std::optional<QString> value;
    if (gate)
        value = gate(use.variable, use.host, currentJob());
    else if (qEnvironmentVariableIsSet(name.constData()))
        value = qEnvironmentVariable(name.constData());
    if (!value) {
        Message message = error(Tr::tr("%1 needs the variable %2, which is not set.").arg(use.host, use.variable));
        message.kind = Message::Kind::NeedsPassword;
        throw Failure(message);
    }
    treatAsSecret(*value);
    return {*value};
}

using Escaper = QString (*)(const QString &);

/// Without an escaper, the values are plain, and `literal` says what the text between them stands for.
QString withValues(const QString &text, const QString &host, Escaper escape, Escaper literal = nullptr)
{
    QString result;
    qsizetype end = 0;
    const auto addLiteral = [&](const QString &between) { result += literal ? literal(between) : between; };
    for (const QRegularExpressionMatch &found : variableExpression().globalMatch(text)) {
        addLiteral(text.mid(end, found.capturedStart() - end));
        const HeldSecret secret = secretFor({found.captured(1), host});
        result += !escape ? secret.value : secret.asTyped.isEmpty() ? escape(secret.value) : secret.asTyped;
        end = found.capturedEnd();
    }
    addLiteral(text.mid(end));
    return result;
}

/// The paths of sftp:// and s3:// are names of files, whatever signs they have.
QString textWithVariables(const AddressParts &parts)
{
    const bool isLiteral = parts.scheme == u"sftp" || parts.scheme == u"s3";
    return QStringList{parts.user, parts.password, isLiteral ? QString() : parts.path, parts.query}.join(u' ');
}

} // namespace

QString storableAddress(const QString &typed)
{
    if (!isAddress(typed))
        return typed;
    AddressParts parts = partsOf(typed);
    const bool isOdbc = parts.scheme == u"odbc";
    if (hasLiteralSecret(parts.password))
        parts.password = holdSecret(typed, QStringLiteral("password"), {percentDecoded(parts.password)});
    // Some services take a token in the place of the user.
    if (placeOf(typed) == Place::Web && hasLiteralSecret(parts.user) &&
        (parts.password.isEmpty() || looksLikeToken(parts.user)))
        parts.user = holdSecret(typed, QStringLiteral("user"), {percentDecoded(parts.user)});
    const std::vector<AddressSetting> settings = settingsOf(parts);
    QString &text = isOdbc ? parts.path : parts.query;
    qsizetype shift = 0;
    for (const AddressSetting &setting : settings) {
        if (!mayBeSecret(setting, placeOf(typed)))
            continue;
        QString value = isOdbc ? setting.value : percentDecoded(setting.value);
        if (isOdbc && value.startsWith(u'{') && value.endsWith(u'}'))
            value = value.mid(1).chopped(1).replace("}}", "}");
        const QString variable =
            holdSecret(typed, setting.name.isEmpty() ? "token" : setting.name.trimmed(), {value, setting.value});
        text.replace(setting.valueStart + shift, setting.value.size(), variable);
        shift += variable.size() - setting.value.size();
    }
    return parts.joined();
}

QString storableHeader(const QString &typed, const QString &address)
{
    const QString name = typed.section(u':', 0, 0).trimmed();
    const QString value = typed.section(u':', 1).trimmed();
    if (value.isEmpty() || value.contains(variableExpression()) || isHarmlessHeader(name))
        return typed;
    // A server may repeat the token without the word before it.
    treatAsSecret(value.section(u' ', -1));
    return name + QLatin1String(": ") + holdSecret(address, name, {value});
}

QString expandedAddress(const QString &address)
{
    AddressParts parts = partsOf(address);
    const QString host = hostOf(address);
    parts.user = withValues(parts.user, host, percentEncoded);
    parts.password = withValues(parts.password, host, percentEncoded);
    parts.query = withValues(parts.query, host, percentEncoded);
    if (parts.scheme == u"odbc") {
        static const QRegularExpression braced(R"(\{(\$\{\w+\})\})");
        parts.path = withValues(parts.path.replace(braced, "\\1"), host, inOdbcBraces);
    } else if (placeOf(address) == Place::Web || placeOf(address) == Place::Database) {
        parts.path = withValues(parts.path, host, [](const QString &value) {
            return QString::fromLatin1(QUrl::toPercentEncoding(value, "/:"));
        });
    }
    return parts.joined();
}

QString expandedText(const QString &text, const QString &address)
{
    return withValues(text, hostOf(address), nullptr);
}

std::pair<QString, QString> loginOf(const QString &address)
{
    const AddressParts parts = partsOf(address);
    return {withValues(parts.user, hostOf(address), nullptr, percentDecoded),
            withValues(parts.password, hostOf(address), nullptr, percentDecoded)};
}

QString scrubbed(const QString &text)
{
    QStringList secrets;
    {
        const std::scoped_lock lock(secretMemory().mutex);
        secrets = QStringList(secretMemory().toScrub.begin(), secretMemory().toScrub.end());
    }
    return withSecretsHidden(text, secrets);
}

void treatAsSecret(const QString &value)
{
    const std::scoped_lock lock(secretMemory().mutex);
    if (!value.trimmed().isEmpty())
        secretMemory().toScrub.insert({value, percentEncoded(value)});
}

void supplySecret(const VariableUse &use, const QString &value)
{
    treatAsSecret(value);
    const std::scoped_lock lock(secretMemory().mutex);
    secretMemory().byHostAndName[{use.host, use.variable}] = {value};
}

std::optional<QString> heldSecret(const VariableUse &use)
{
    const std::scoped_lock lock(secretMemory().mutex);
    const auto held = secretMemory().byHostAndName.find({use.host, use.variable});
    return held == secretMemory().byHostAndName.end() ? std::nullopt : std::optional(held->second.value);
}

void forgetSecret(const VariableUse &use)
{
    const std::scoped_lock lock(secretMemory().mutex);
    secretMemory().byHostAndName.erase({use.host, use.variable});
}

void forgetSecrets()
{
    const std::scoped_lock lock(secretMemory().mutex);
    secretMemory().byHostAndName.clear();
}

std::vector<VariableUse> variablesSentTo(const QString &address, const QStringList &headers)
{
    std::vector<VariableUse> uses;
    if (!isAddress(address))
        return uses;
    const QString text =
        textWithVariables(partsOf(address)) + (placeOf(address) == Place::Web ? headers.join(u' ') : QString());
    for (const QRegularExpressionMatch &found : variableExpression().globalMatch(text)) {
        if (const VariableUse use{found.captured(1), hostOf(address)}; std::ranges::count(uses, use) == 0)
            uses.push_back(use);
    }
    return uses;
}

std::vector<VariableUse> variablesSentBy(const TablePlan &plan)
{
    std::vector<VariableUse> uses;
    for (const SourceFile &file : plan.sources) {
        std::ranges::copy_if(variablesSentTo(file.path, plan.read.remote.headers), std::back_inserter(uses),
                             [&](const VariableUse &use) { return std::ranges::count(uses, use) == 0; });
    }
    return uses;
}

void setSecretGate(SecretGate gate)
{
    const std::scoped_lock lock(secretMemory().mutex);
    secretMemory().gate = std::move(gate);
}

} // namespace ingot
