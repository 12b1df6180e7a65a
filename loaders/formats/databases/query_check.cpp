#include "loaders/formats/databases/query_check.h"

#include "loaders/base/message.h"
#include "loaders/base/tr.h"

#include <QRegularExpression>

namespace ingot {
namespace {

/// Matches comments, quoted texts, words and single signs. What servers may read in more than one way is left to match
/// as the sign that opens it: a backslash before a quote, a nested comment, and one that MySQL runs.
QRegularExpression piecesOfQuery(SqlDialect::Family family)
{
    QString comments = R"(--[^\r\n]*+(?!\r[^\n])|/\*(?!M?!)(?:[^*/]++|\*(?!/)|/(?!\*))*+\*/)";
    QString quoted = R"re('(?:[^'\\]++|\\[^'])*+'|"(?:[^"\\]++|\\[^"])*+"|`[^`]*+`)re";
    if (family == SqlDialect::Family::Postgres) {
        quoted = R"re([eE]'(?:[^'\\]++|\\[^']|'')*+'|'[^']*+'|"[^"]*+"|(?<tag>\$(?:[^\W\d]\w*+)?\$).*?\k<tag>)re";
    } else if (family == SqlDialect::Family::MySql) {
        comments.replace("--", R"((?:#|--(?=[ \t\r\n]|\z)))");
    } else if (family == SqlDialect::Family::SqlServer) {
        quoted = R"re('[^']*+'|"[^"]*+"|\[(?:[^\]]++|\]\])*+\])re";
    }
    return QRegularExpression(QStringLiteral(R"((?<comment>%1)|%2|\w[\w$]*+|/\*|\S)").arg(comments, quoted),
                              QRegularExpression::DotMatchesEverythingOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

QString bracketedQuery(const QString &query, SqlDialect::Family family)
{
    const auto notOneQuery = [&](qsizetype place) {
        return Failure(Tr::tr("The query must be one SELECT, with every bracket, quote and comment closed, and no "
                              "backslash before a quote. Look at character %1.")
                           .arg(place + 1));
    };
    static const QStringList strays{"'", "\"", "`", "/*", QString(QChar::Null)};
    int depth = 0;
    qsizetype end = 0;
    bool hasEnded = false;
    for (const QRegularExpressionMatch &piece : piecesOfQuery(family).globalMatch(query)) {
        const QString text = piece.captured();
        if (piece.hasCaptured(u"comment"))
            continue;
        if (text == u";") {
            hasEnded = true;
            continue;
        }
        depth += static_cast<int>(text == u"(") - static_cast<int>(text == u")");
        const bool isOpenName = text == u"[" && family == SqlDialect::Family::SqlServer;
        if (hasEnded || depth < 0 || isOpenName || strays.contains(text))
            throw notOneQuery(piece.capturedStart());
        end = piece.capturedEnd();
    }
    if (depth != 0 || end == 0)
        throw notOneQuery(end);
    return QStringLiteral("(\n%1\n)").arg(query.left(end));
}

} // namespace ingot
