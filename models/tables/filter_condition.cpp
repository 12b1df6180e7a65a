#include "models/tables/filter_condition.h"

#include "loaders/base/message.h"
#include "models/tr.h"

#include "loaders/values/sql_tokens.h"
#include <QRegularExpression>

namespace ingot::models {
namespace {

bool namesAColumn(const std::vector<SqlToken> &tokens)
{
    return std::ranges::count(tokens, SqlToken::Kind::Column, &SqlToken::kind) > 0;
}

} // namespace

bool looksLikeCondition(const QString &filter, const QStringList &columns)
{
    static const QRegularExpression test(
        R"([<>=≠≤≥]|~\*?\s*'|\S\s+(is\s+(not\s+)?(null|true|false|distinct)|(not\s*|is)null)\b)"
        R"(|\S\s+((i?like|similar\s+to)\s+\S*['"%]|in\s*\(|between\s.+\sand\s))",
        QRegularExpression::CaseInsensitiveOption);
    // These are common in prose too, so they count only beside a column's name.
    static const QRegularExpression hint(R"(\w\(|^\s*not\s|\si?like\s)", QRegularExpression::CaseInsensitiveOption);
    return filter.contains(test) || (filter.contains(hint) && namesAColumn(sqlTokensOf(filter, columns)));
}

QString conditionSql(const QString &filter, const QStringList &columns)
{
    const std::vector<SqlToken> tokens = sqlTokensOf(filter, columns);

    int depth = 0;
    for (const SqlToken &token : tokens) {
        depth += token.sql == u"(" ? 1 : token.sql == u")" ? -1 : 0;
        if (token.kind == SqlToken::Kind::Forbidden || token.sql == u"." || depth < 0)
            throw Failure(Tr::tr("%1 looks like a condition, but %2 is out of place in it.")
                              .arg(quotedValue(filter), quotedValue(token.sql)));
    }
    if (depth > 0)
        throw Failure(Tr::tr("%1 looks like a condition, but leaves a bracket open.").arg(quotedValue(filter)));
    if (!namesAColumn(tokens))
        throw Failure(Tr::tr("%1 looks like a condition, but names no column of this table.").arg(quotedValue(filter)));
    return u'(' + sqlOf(tokens) + u')';
}

} // namespace ingot::models
