#include "models/tables/sql_text.h"

#include "loaders/plan/check.h"

namespace ingot::models {

QString statementAt(const QString &text, qsizetype place)
{
    static const QRegularExpression token(
        R"((?<comment>--[^\n]*+|(?<nested>/\*(?:[^*/]++|\*(?!/)|/(?!\*)|(?&nested))*+(?:\*/|\z)))|[eE]'(?:[^'\\]++|\\.|'')*+'?|'[^']*+'?|"[^"]*+"?)"
        R"(|(?<tag>\$(?:[^\W\d]\w*+)?\$).*?(?:\k<tag>|\z)|\w[\w$]*+|\S)",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    qsizetype start = -1;
    qsizetype end = -1;
    bool isClosed = true;
    for (const QRegularExpressionMatch &found : token.globalMatch(text)) {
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

QStringList namesToComplete(const std::vector<CatalogTable> &tables, const QString &text)
{
    QStringList names;
    for (const CatalogTable &table : tables) {
        names += nameInRule(table.schema) + u'.' + nameInRule(table.name);
        if (text.contains(table.name, Qt::CaseInsensitive))
            names += textsOf(table.columnNames(), nameInRule);
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

bool mayHoldSecret(const QString &sql)
{
    static const QRegularExpression secret(R"(passw|pwd|secret|token|hmac|crypt|://[^\s/]*:[^\s/]*@)",
                                           QRegularExpression::CaseInsensitiveOption);
    return sql.contains(secret) && sql.contains(QRegularExpression(QStringLiteral("['$]")));
}

} // namespace ingot::models
