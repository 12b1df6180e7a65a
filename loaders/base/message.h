#pragma once

#include <QString>

#include <exception>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

class QDateTime;

namespace ingot {

enum class Flaw : quint8;
enum class Option : quint8;

/// A choice, with its value as the commands spell it. plan/options.h says what each one does.
struct Setting {
    Option option;
    QString value;
};

/// A way out of what a message describes. The window makes a button of it, and the commands print its options.
struct Fix {
    Fix(QString text, std::vector<Setting> changes) : label(std::move(text)), settings(std::move(changes)) {}
    Fix(QString text, Option option, const QString &value = {}) : Fix(std::move(text), {{option, value}}) {}

    QString label;
    std::vector<Setting> settings;
};

/// Something the user should know. It stays data until it is displayed.
struct Message {
    enum class Level { Note, Warning, Error };
    /// What it is about, where code has to know. No code may look at the text.
    enum class Kind { Other, NeedsPassword, NeedsMaskKey, NeedsConsent, WouldLoseEdits, HasUnfitValues, Unmapped };

    Level level = Level::Note;
    QString text;
    std::vector<Fix> fixes;
    QString sqlState;
    std::optional<qint64> row;                          ///< The first record concerned, from 1.
    qint64 count = 0;                                   ///< How many records are concerned.
    std::shared_ptr<const std::vector<qint64>> records; ///< Their numbers, where nothing else tells them.
    QString column;                                     ///< The key of the column concerned, if it is about one.
    Flaw flaw{};                                        ///< The flaw concerned, if it is about one.
    int source = 0;                                     ///< Which of the plan's sources `row` counts in.
    bool forecast = false;                              ///< For the preview; a load reports the same thing exactly.

    Kind kind = Kind::Other;
    QString storedOptions; ///< Of a message from the ledger: its fixes, as the commands print them.
};

using Messages = std::vector<Message>;

Message note(const QString &text, std::vector<Fix> fixes = {});
Message warning(const QString &text, std::vector<Fix> fixes = {});
Message error(const QString &text, std::vector<Fix> fixes = {});
inline Message stateError(const QString &sqlState, const QString &text)
{
    return {.level = Message::Level::Error, .text = text, .sqlState = sqlState};
}

enum class Status { Running, Committed, Skipped, Refused, Failed, Cancelled, Undone, Planned };

/// The word that the ledger and JSON use.
QString statusName(Status status);
Status statusFromName(const QString &name);

/// Unwinds the engine to its nearest entry point, which returns the message as a value.
class Failure : public std::exception
{
public:
    explicit Failure(Message cause, Status outcome = Status::Failed) : message(std::move(cause)), status(outcome) {}
    explicit Failure(const QString &text) : Failure(error(text)) {}

    const char *what() const noexcept override { return "ingot::Failure"; }

    Message message;
    Status status;
};

/// A guard stopped the load; the fixes say how to go on regardless.
Failure refusal(const QString &text, std::vector<Fix> fixes = {}, Message::Kind kind = Message::Kind::Other);

/// Within a catch block: whatever was thrown, as a Failure.
Failure caughtFailure();

template<typename T>
using Result = std::variant<T, Message>;

/// Runs engine code, and returns its value or the message of whatever it throws.
template<typename Work>
auto attempt(Work &&work) -> Result<decltype(work())>
{
    try {
        return std::forward<Work>(work)();
    } catch (...) {
        return caughtFailure().message;
    }
}

/// Runs engine code whose failure needs no message.
bool succeeds(const auto &work)
{
    return attempt([&] { return work(), true; }).index() == 0;
}

/// A value in quotes for a message: shortened, on one line, and always storable.
QString quotedValue(std::string_view value);
QString quotedValue(const QString &value);
QString formatCount(qint64 count);
QString formatSeconds(double seconds);
QString formatBytes(qint64 bytes);
/// To the minute, in the local zone.
QString formatMoment(const QDateTime &moment);

} // namespace ingot
