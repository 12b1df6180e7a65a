#include "models/remote/keyring.h"

#include "models/secrets.h"
#include "models/tr.h"

#include <future>

namespace ingot::models {
namespace {

QString keyOfUse(const VariableUse &use)
{
    return use.variable + u' ' + use.host;
}

Message lackOfSecret(Message::Kind kind, const QString &text, const VariableUse &use)
{
    return {.level = Message::Level::Error, .text = text.arg(use.variable, use.host), .kind = kind};
}

} // namespace

struct Keyring::Request {
    VariableUse use;
    std::promise<Result<QString>> value;
};

Keyring::Keyring(Preferences &preferences, Notices &notices) : m_preferences(preferences), m_notices(notices)
{
    setSecretGate([this](const QString &variable, const QString &host, const Job &job) {
        return await({variable, host}, job);
    });
    connect(&notices, &Notices::posted, this, &Keyring::learnFrom);
}

Keyring::~Keyring()
{
    setSecretGate({});
    forgetSecrets();
}

QString Keyring::await(const VariableUse &use, const Job &job)
{
    const auto request = std::make_shared<Request>(Request{use, {}});
    std::future<Result<QString>> answer = request->value.get_future();
    QMetaObject::invokeMethod(
        this,
        [this, waiting = std::weak_ptr(request)] {
            m_requests.push_back(waiting);
            serve();
        },
        Qt::QueuedConnection);
    while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        job.throwIfCancelled();
    const Result<QString> value = answer.get();
    if (const auto *problem = std::get_if<Message>(&value))
        throw Failure(*problem);
    return std::get<QString>(value);
}

void Keyring::serve()
{
    while (!m_isAsking && !m_requests.empty()) {
        if (const std::shared_ptr<Request> request = m_requests.front().lock()) {
            const std::optional<Result<QString>> value = valueOf(request->use);
            if (!value)
                return;
            if (value->index() == 0 && std::ranges::count(m_served, request->use) == 0)
                m_served.push_back(request->use);
            request->value.set_value(*value);
        }
        m_requests.pop_front();
    }
}

std::optional<Result<QString>> Keyring::valueOf(const VariableUse &use)
{
    const QString key = keyOfUse(use);
    if (const std::optional<QString> held = heldSecret(use))
        return *held;
    if (m_refused.contains(key))
        return lackOfSecret(Message::Kind::NeedsConsent,
                            Tr::tr("%1 was not sent to %2, as you chose. Your answers are under Remote sources."), use);
    if (m_declined.contains(key))
        return lackOfSecret(Message::Kind::NeedsPassword, Tr::tr("%2 needs %1, and none was entered."), use);
    const QByteArray name = use.variable.toUtf8();
    const bool isInKeychain = !m_doubted.contains(key) && keepsAny({use});
    const bool isSet = !m_doubted.contains(key) && qEnvironmentVariableIsSet(name.constData());
    if (!isInKeychain && isSet && m_preferences.allowedVariables().contains(key))
        return qEnvironmentVariable(name.constData());
    m_isAsking = true;
    if (isInKeychain) {
        readSecret(key, this, [this, use](const QString &secret) {
            if (secret.isEmpty())
                m_doubted.insert(keyOfUse(use));
            else
                supplySecret(use, secret);
            resume();
        });
    } else if (isSet) {
        emit consentWanted(use);
    } else {
        emit secretWanted(use);
    }
    return std::nullopt;
}

void Keyring::resume()
{
    m_isAsking = false;
    QMetaObject::invokeMethod(this, &Keyring::serve, Qt::QueuedConnection);
}

void Keyring::allow(const VariableUse &use)
{
    m_preferences.setAllowedVariables(m_preferences.allowedVariables() << keyOfUse(use));
    emit answersChanged();
    resume();
}

void Keyring::refuse(const VariableUse &use)
{
    m_refused += keyOfUse(use);
    emit answersChanged();
    resume();
}

void Keyring::give(const VariableUse &use, const QString &secret, Keeping keeping)
{
    if (secret.isEmpty()) {
        m_declined.insert(keyOfUse(use));
    } else {
        supplySecret(use, secret);
        keep({use}, keeping);
    }
    resume();
}

void Keyring::startAfresh()
{
    m_declined.clear();
    m_served.clear();
}

void Keyring::learnFrom(const Message &message)
{
    if (message.kind == Message::Kind::NeedsPassword)
        askAgain(std::exchange(m_served, {}));
}

void Keyring::askAgain(const Uses &uses)
{
    for (const VariableUse &use : uses) {
        const QString key = keyOfUse(use);
        // What was withheld has not been tried yet.
        if (m_refused.removeAll(key) == 0 && !m_declined.remove(key))
            m_doubted.insert(key);
        forgetSecret(use);
    }
    emit answersChanged();
}

void Keyring::keep(const Uses &uses, Keeping keeping)
{
    for (const VariableUse &use : uses) {
        const QString key = keyOfUse(use);
        const std::optional<QString> held = heldSecret(use);
        QStringList kept = m_preferences.keychainVariables();
        const bool wasKept = kept.removeAll(key) > 0;
        if (keeping == Keeping::UntilClosed && wasKept) {
            deleteSecret(key, this);
            m_preferences.setKeychainVariables(kept);
        } else if (keeping == Keeping::InKeychain && held) {
            m_preferences.setKeychainVariables(kept << key);
            writeSecret(key, *held, this, [this](bool isKept) {
                if (!isKept)
                    m_notices.post(
                        warning(Tr::tr("No keychain took the password, so you will be asked for it next time.")));
            });
        }
    }
}

bool Keyring::keepsAny(const Uses &uses) const
{
    const QStringList kept = m_preferences.keychainVariables();
    return std::ranges::any_of(uses, [&](const VariableUse &use) { return kept.contains(keyOfUse(use)); });
}

std::vector<std::pair<VariableUse, bool>> Keyring::answers() const
{
    std::vector<std::pair<VariableUse, bool>> all;
    for (const QString &key : m_preferences.allowedVariables() + m_refused)
        all.emplace_back(VariableUse{key.section(u' ', 0, 0), key.section(u' ', 1)}, !m_refused.contains(key));
    return all;
}

void Keyring::forgetAnswers()
{
    m_preferences.setAllowedVariables({});
    m_refused.clear();
    emit answersChanged();
}

} // namespace ingot::models
