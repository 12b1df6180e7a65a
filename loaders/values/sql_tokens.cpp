#include "loaders/values/sql_tokens.h"

#include "loaders/base/lists.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

namespace ingot {
namespace {

QString withoutQuotes(const QString &quoted)
{
    return quoted.mid(1, quoted.size() - 2).replace(QString(2, quoted.front()), quoted.left(1));
}

/// A column is quoted, since SQL would read `Region` in lower case, and `user` as the role.
SqlToken nameToken(const QString &written, const QStringList &columns)
{
    const bool isQuoted = written.startsWith(u'"');
    const QString name = isQuoted ? withoutQuotes(written) : written;
    const auto column =
        columns.contains(name) ? std::ranges::find(columns, name)
        : isQuoted             ? std::ranges::find(columns, normalisedName(name))
                   : std::ranges::find(columns, name.toLower(), [](const QString &known) { return known.toLower(); });
    return column == columns.end() ? SqlToken{SqlToken::Kind::Word, written, isQuoted ? name : name.toLower()}
                                   : SqlToken{SqlToken::Kind::Column, quotedName(*column), *column};
}

} // namespace

std::vector<SqlToken> sqlTokensOf(const QString &text, const QStringList &columns)
{
    using Kind = SqlToken::Kind;
    static const QRegularExpression token(
        R"re((?<text>'(?:[^']|'')*+')|(?<name>"(?:[^"]|"")++"|[\p{L}_][\p{L}\p{N}_]*+))re"
        R"re(|(?<forbidden>--|/\*)|(?<number>(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?))re"
        R"re(|<>|<=|>=|!=|::|\|\||->>?|#>>?|@>|<@|&&|!?~\*?|[-+*/%^<>=(),.?\[\]]|(?<stray>\S))re");
    std::vector<SqlToken> tokens;
    int openCases = 0;
    for (const QRegularExpressionMatch &found : token.globalMatch(text)) {
        const QString written = found.captured();
        if (found.hasCaptured(u"text")) {
            tokens.push_back({Kind::Literal, quotedLiteral(withoutQuotes(written)), withoutQuotes(written)});
        } else if (found.hasCaptured(u"name")) {
            // `end` may name a column too.
            const bool closesCase = openCases > 0 && written.toLower() == u"end";
            tokens.push_back(nameToken(written, closesCase ? QStringList() : columns));
            openCases += closesCase ? -1 : static_cast<int>(tokens.back().sql.toLower() == u"case");
        } else {
            const bool isForbidden = found.hasCaptured(u"forbidden") || found.hasCaptured(u"stray");
            tokens.push_back({isForbidden                    ? Kind::Forbidden
                              : found.hasCaptured(u"number") ? Kind::Literal
                                                             : Kind::Sign,
                              written});
        }
        tokens.back().place = found.capturedStart();
    }
    return tokens;
}

QString sqlOf(std::span<const SqlToken> tokens)
{
    return textsOf(tokens, &SqlToken::sql).join(u' ');
}

} // namespace ingot
