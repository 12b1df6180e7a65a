#include "loaders/plan/check.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

namespace ingot {
namespace {

constexpr qsizetype longestRule = 10'000;

bool isName(const SqlToken &token)
{
    return token.kind == SqlToken::Kind::Column || token.kind == SqlToken::Kind::Word;
}

int depthChangeOf(const SqlToken &token)
{
    return token.sql == u"(" || token.sql == u"[" ? 1 : token.sql == u")" || token.sql == u"]" ? -1 : 0;
}

/// Throws for what would let the rule reach out of the brackets that it is put in.
void requireWhole(const QString &text, std::span<const SqlToken> tokens)
{
    std::vector<qsizetype> open;
    for (const SqlToken &token : tokens) {
        if (token.kind == SqlToken::Kind::Forbidden || (depthChangeOf(token) < 0 && open.empty())) {
            throw mistakeInRule(text, token.place,
                                token.sql == u"'" || token.sql == u"\""
                                    ? Tr::tr("this quote is not closed.")
                                    : Tr::tr("%1 is out of place.").arg(quotedValue(token.sql)));
        }
        if (depthChangeOf(token) > 0)
            open.push_back(token.place);
        else if (depthChangeOf(token) < 0)
            open.pop_back();
    }
    if (!open.empty())
        throw mistakeInRule(text, open.back(), Tr::tr("this bracket is not closed."));
    if (tokens.empty() || (tokens.back().kind == SqlToken::Kind::Sign && depthChangeOf(tokens.back()) == 0))
        throw mistakeInRule(text, text.size(), Tr::tr("it ends too soon."));
}

/// The place of the first such sign outside all brackets, or else the number of tokens.
size_t firstOuter(std::span<const SqlToken> tokens, QStringView sign)
{
    int depth = 0;
    for (size_t place = 0; place < tokens.size(); ++place) {
        if (depth == 0 && tokens[place].sql == sign)
            return place;
        depth += depthChangeOf(tokens[place]);
    }
    return tokens.size();
}

} // namespace

Rule::Rule(const QString &text, const QStringList &columns)
{
    if (text.size() > longestRule)
        throw mistakeInRule(text, longestRule, Tr::tr("it is too long."));
    subject = sqlTokensOf(text, columns);
    requireWhole(text, subject);
    constexpr std::array words{"", "unique", "references", "yyyymmdd"};
    if (subject.size() < 3 || subject[1].sql != u"(" || !isName(subject.front()))
        return;
    kind = enumNamed<Kind>(words, subject.front().name.toLower()).value_or(Kind::Condition);
    if (kind == Kind::Condition)
        return;
    const std::vector<SqlToken> inner(subject.begin() + 2, subject.end());
    const size_t end = firstOuter(inner, u")");
    if (end + 1 < inner.size())
        throw mistakeInRule(text, inner[end + 1].place,
                            Tr::tr("%1(…) is a check by itself.").arg(subject.front().name));
    if (end == 0 || end == inner.size())
        throw mistakeInRule(text, inner.front().place, Tr::tr("a column is missing."));
    const std::span<const SqlToken> arguments = std::span(inner).first(end);
    const size_t comma = kind == Kind::Unique ? end : firstOuter(arguments, u",");
    if (kind == Kind::References)
        takeTarget(text, arguments.subspan(std::min(comma + 1, end)));
    else if (comma < end)
        throw mistakeInRule(text, inner[comma].place, Tr::tr("%1 is out of place.").arg(quotedValue(inner[comma].sql)));
    subject.assign(inner.begin(), inner.begin() + static_cast<ptrdiff_t>(comma));
    if (subject.empty())
        throw mistakeInRule(text, inner.front().place, Tr::tr("a column is missing."));
}

void Rule::takeTarget(const QString &text, std::span<const SqlToken> tokens)
{
    for (size_t place = 0; place < tokens.size(); ++place) {
        QStringList path;
        for (; place + 2 < tokens.size() && isName(tokens[place]) && tokens[place + 1].sql == u"." &&
               isName(tokens[place + 2]);
             place += 2)
            path += tokens[place].name;
        target.push_back(tokens[place]);
        if (path.isEmpty())
            continue;
        if (path.size() > 2 || (!table.isEmpty() && table != path.back()))
            table.clear();
        else
            std::tie(schema, table) = std::pair(path.size() == 2 ? path.front() : schema, path.back());
    }
    if (table.isEmpty() || firstOuter(tokens, u",") < tokens.size())
        throw mistakeInRule(text, tokens.empty() ? text.size() - 1 : tokens.front().place,
                            Tr::tr("write references(column, table.column)."));
}

QStringList Rule::names() const
{
    QStringList found = textsOf(subject, &SqlToken::name);
    found.removeAll(QString());
    return found;
}

QStringList Rule::columns() const
{
    QStringList found;
    for (const SqlToken &token : subject) {
        if (token.kind == SqlToken::Kind::Column && !found.contains(token.name))
            found += token.name;
    }
    return found;
}

Failure mistakeInRule(const QString &rule, qsizetype place, const QString &why)
{
    return refusal(
        Tr::tr("The rule %1 does not parse at character %2: %3").arg(quotedValue(rule), formatCount(place + 1), why),
        {fixes::removeCheck(rule)});
}

bool isSameRule(const QString &left, const QString &right)
{
    const auto meaning = [](const SqlToken &token) { return isName(token) ? token.name : token.sql; };
    return left == right || std::ranges::equal(sqlTokensOf(left, {}), sqlTokensOf(right, {}), {}, meaning, meaning);
}

bool hasRule(const Checks &checks, const QString &rule)
{
    return std::ranges::any_of(checks, [&](const Check &check) { return isSameRule(check.rule, rule); });
}

void addCheck(Checks &checks, const Check &check)
{
    const auto same =
        std::ranges::find_if(checks, [&](const Check &known) { return isSameRule(known.rule, check.rule); });
    if (same == checks.end())
        checks.push_back(check);
    else
        same->isRequired = same->isRequired || check.isRequired;
}

void removeCheck(Checks &checks, const QString &rule)
{
    std::erase_if(checks, [&](const Check &check) { return isSameRule(check.rule, rule); });
}

QString withTableRenamed(const QString &rule, const QString &schema, const QString &table, const QString &newName)
{
    const Rule parsed(rule);
    if (parsed.table != table || (!parsed.schema.isEmpty() && parsed.schema != schema))
        return rule;
    QString renamed = rule;
    const std::vector<SqlToken> tokens = sqlTokensOf(rule, {});
    // From the end, so that the places still hold. The table is the name before the last dot of a path.
    for (size_t place = tokens.size() - 4; place > 0; --place) {
        if (isName(tokens[place]) && tokens[place].name == table && tokens[place + 1].sql == u"." &&
            tokens[place + 3].sql != u".")
            renamed.replace(tokens[place].place, tokens[place + 1].place - tokens[place].place, nameInRule(newName));
    }
    return renamed;
}

QString nameInRule(const QString &name)
{
    // A rule that names a column `in` or `null` could no longer use that word.
    static const QRegularExpression plain(
        "^(?!(and|or|not|in|is|null|case|trim|round|unique|references)$)[a-z_][a-z0-9_]*$");
    return name.contains(plain) ? name : quotedName(name);
}

QString textInRule(const QString &text)
{
    return u'\'' + QString(text).replace(u'\'', QLatin1String("''")) + u'\'';
}

} // namespace ingot
