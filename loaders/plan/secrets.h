#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

/// No plan holds a secret. It holds `${VARIABLE}`, whose value is in this process's memory or in the environment.
/// Any thread may call anything here.
namespace ingot {

class Job;
struct TablePlan;

/// A variable, and the hostOf() the address that it is sent to.
struct VariableUse {
    QString variable;
    QString host;

    bool operator==(const VariableUse &) const = default;
};

/// The form of a typed address that may be stored and shown. Its password, and each value of its query or connection
/// string that may be a secret, is kept in memory for that host, and a variable takes its place. The variable's name
/// follows from the user and the host, as in INGOT_ANN_DB_EXAMPLE_COM_PASSWORD. A stored form, and a file's path, stay
/// as they are.
QString storableAddress(const QString &typed);
/// The same for `Name: value`, to be sent to the address. One that holds a variable stays as it is written.
QString storableHeader(const QString &typed, const QString &address);

// These three throw a Failure of the kind NeedsPassword for a variable that is not set, and whatever the gate throws.
// Never give them a text that a server wrote, such as a redirect or a next page.
/// The address as it is sent, with each value escaped as its place in a URL or a connection string requires.
QString expandedAddress(const QString &address);
/// A header, or one of the partsOf() the address, with the plain values of its variables.
QString expandedText(const QString &text, const QString &address);
/// The user and the password of a URL, expanded and without percent escapes. Either may be empty.
std::pair<QString, QString> loginOf(const QString &address);

/// The text without any secret that this process has held or sent, and without the secrets of the addresses in it.
/// All that a library or a server wrote goes through here before it becomes a message.
QString scrubbed(const QString &text);
/// Makes scrubbed() remove a secret that came another way, such as a key from a profile.
void treatAsSecret(const QString &value);

/// Gives the variable a value, such as one from the keychain, for that host alone. It goes before the environment.
void supplySecret(const VariableUse &use, const QString &value);
/// What was typed or supplied, for storing it in the keychain. It never looks at the environment.
std::optional<QString> heldSecret(const VariableUse &use);
void forgetSecret(const VariableUse &use);
void forgetSecrets();

std::vector<VariableUse> variablesSentTo(const QString &address, const QStringList &headers = {});
std::vector<VariableUse> variablesSentBy(const TablePlan &plan);

/// Gives the value of a variable that has none in memory for its host, or nothing if it is not set. It may wait for
/// the user, or throw. It is called on the thread that needs the value, with that thread's currentJob().
using SecretGate = std::function<std::optional<QString>(const QString &variable, const QString &host, const Job &)>;
/// From now on, the gate is asked instead of the environment. An empty one brings the environment back.
void setSecretGate(SecretGate gate);

} // namespace ingot
