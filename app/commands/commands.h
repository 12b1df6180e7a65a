#pragma once

#include "app/arguments.h"
#include "loaders/base/message.h"
#include "loaders/postgres/client/database.h"

#include <QJsonArray>

namespace ingot::app {

/// A call that the parser could not know to be wrong.
class WrongCallFailure : public Failure
{
public:
    using Failure::Failure;
};

/// Runs the command that was asked for, and prints whatever stops it.
ExitStatus runCommand(const Arguments &arguments);

/// Opens the window on the operands, and returns when it closes.
int runWindow(const Arguments &arguments, char *programName);
/// For a command whose outcome is one line: prints that, or else the object if JSON was asked for.
ExitStatus succeed(const Arguments &arguments, const QString &line, const QJsonObject &object);

/// The database that the options and the environment name.
DatabasePointer databaseFor(const Arguments &arguments);
/// The plan that the operands and options describe.
Plan planFor(const Arguments &arguments);
void applyOptions(const Arguments &arguments, Plan &plan);
/// Asks the keychain, if the environment has no key.
void findMaskKey();
QJsonArray passedOverIn(const Plan &plan);

// Each may throw Failure.
ExitStatus inspectCommand(const Arguments &arguments);
ExitStatus loadCommand(const Arguments &arguments);
ExitStatus replayCommand(const Arguments &arguments);
ExitStatus queryCommand(const Arguments &arguments);
ExitStatus historyCommand(const Arguments &arguments);
ExitStatus receiptCommand(const Arguments &arguments);
ExitStatus verifyCommand(const Arguments &arguments);
ExitStatus undoCommand(const Arguments &arguments);
ExitStatus checkCommand(const Arguments &arguments);
ExitStatus diffCommand(const Arguments &arguments);
ExitStatus sendBackCommand(const Arguments &arguments);
ExitStatus discoverCommand(const Arguments &arguments);
ExitStatus exportScriptsCommand(const Arguments &arguments);
ExitStatus exportLakeCommand(const Arguments &arguments);
ExitStatus tableCommand(const Arguments &arguments);
ExitStatus saveFilesCommand(const Arguments &arguments);
ExitStatus serverCommand(const Arguments &arguments);

} // namespace ingot::app
