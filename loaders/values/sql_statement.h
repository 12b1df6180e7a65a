#pragma once

#include <QStringList>

namespace ingot {

/// The statement in which `place` lies, without its semicolon. After a semicolon, that is the one before it until
/// another starts. Quotes, dollar quotes and comments hide semicolons.
QString statementAt(const QString &text, qsizetype place);
/// Each of them, without its semicolon.
QStringList statementsIn(const QString &text);

} // namespace ingot
