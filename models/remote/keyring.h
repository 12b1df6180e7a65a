#pragma once

#include "loaders/plan/secrets.h"
#include "models/preferences.h"

#include <QSet>

#include <deque>

namespace ingot::models {

/// Stands between the engine and every variable that it wants to send. The thread that needs one waits here while the
/// keychain or the user is asked, so no way into the engine can pass it by. Only one may live at a time, on the
/// window's thread.
class Keyring : public QObject
{
    Q_OBJECT

public:
    enum class Keeping { UntilClosed, InKeychain };
    using Uses = std::vector<VariableUse>;

    Keyring(Preferences &preferences, Notices &notices);
    ~Keyring() override;
    Q_DISABLE_COPY_MOVE(Keyring)

    /// These answer consentWanted(). A consent is saved, and a refusal holds until the window closes.
    void allow(const VariableUse &use);
    void refuse(const VariableUse &use);
    /// Answers secretWanted(). An empty secret declines, until startAfresh().
    void give(const VariableUse &use, const QString &secret, Keeping keeping);

    /// Call this when the user starts something.
    void startAfresh();
    /// If it says that a login was refused, the user is asked again for what has been sent since startAfresh().
    void learnFrom(const Message &message);
    /// The user is asked about them when they are next needed.
    void askAgain(const Uses &uses);

    /// Puts their values into the keychain, or takes them out of it.
    void keep(const Uses &uses, Keeping keeping);
    bool keepsAny(const Uses &uses) const;

    /// Each variable of the environment that the user was asked about, and whether it may be sent.
    std::vector<std::pair<VariableUse, bool>> answers() const;
    void forgetAnswers();

signals:
    /// No other question is put until this one has its answer.
    void consentWanted(const ingot::VariableUse &use);
    void secretWanted(const ingot::VariableUse &use);
    void answersChanged();

private:
    struct Request;

    /// On the thread that needs it.
    QString await(const VariableUse &use, const Job &job);
    void serve();
    /// Returns nothing once it has put a question.
    std::optional<Result<QString>> valueOf(const VariableUse &use);
    void resume();

    Preferences &m_preferences;
    Notices &m_notices;
    std::deque<std::weak_ptr<Request>> m_requests;
    bool m_isAsking = false;
    QStringList m_refused;
    QSet<QString> m_declined;
    QSet<QString> m_doubted; ///< What the keychain or the environment has for these did not do.
    Uses m_served;           ///< Since startAfresh().
};

} // namespace ingot::models
