#pragma once

#include <QString>

namespace ingot {

/// The statement in which `place` lies, without its semicolon. After a semicolon, that is the one before it until
/// another starts. Quotes, dollar quotes and comments hide semicolons.
QString statementAt(const QString &text, qsizetype place);

} // namespace ingot
