#include "loaders/values/sql_statement.h"

#include <QRegularExpression>

namespace ingot {

namespace {

QRegularExpressionMatchIterator piecesOfSql(const QString &text)
{
    static const QRegularExpression token(
        R"((?<comment>--[^\n]*+|(?<nested>/\*(?:[^*/]++|\*(?!/)|/(?!\*)|(?&nested))*+(?:\*/|\z)))|[eE]'(?:[^'\\]++|\\.|'')*+'?|'[^']*+'?|"[^"]*+"?)"
        R"(|(?<tag>\$(?:[^\W\d]\w*+)?\$).*?(?:\k<tag>|\z)|\w[\w$]*+|\S)",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    return token.globalMatch(text);
}

} // namespace

QStringList statementsIn(const QString &text)
{
    QStringList statements;
    qsizetype start = 0;
    for (const QRegularExpressionMatch &found : piecesOfSql(text)) {
        if (found.capturedView() == u";") {
            statements += text.sliced(start, found.capturedStart() - start).trimmed();
            start = found.capturedEnd();
        }
    }
    statements += text.sliced(start).trimmed();
    statements.removeAll(QString());
    return statements;
}

QString statementAt(const QString &text, qsizetype place)
{
    qsizetype start = -1;
    qsizetype end = -1;
    bool isClosed = true;
    for (const QRegularExpressionMatch &found : piecesOfSql(text)) {
        if (found.capturedView() == u";") {
            isClosed = true;
            if (start >= 0 && found.capturedEnd() >= place)
                break;
        } else if (!found.hasCaptured(u"comment")) {
            if (isClosed && start >= 0 && found.capturedStart() > place)
                break;
            start = std::exchange(isClosed, false) ? found.capturedStart() : start;
            end = found.capturedEnd();
        }
    }
    return start < 0 ? QString() : text.sliced(start, end - start);
}

} // namespace ingot
