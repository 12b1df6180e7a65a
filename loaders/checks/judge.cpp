#include "loaders/checks/judge.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/client/array_parameter.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

namespace ingot {
namespace {

// A read-only transaction does not stop these from writing a file, or from ending a session.
constexpr auto actingFunctionsQuery = "SELECT proname FROM pg_proc JOIN pg_language l ON l.oid = prolang WHERE "
                                      "provolatile = 'v' AND lanname IN ('internal', 'c') AND proname = ANY ($1)";

// The server's own parser would stop the whole query at the first number that is no date.
constexpr auto noCompactDateSql =
    R"(CASE WHEN %1 !~ '^(19|2[01])[0-9]{2}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])$' THEN true
    ELSE extract(day FROM make_date(left(%1, 4)::int, substr(%1, 5, 2)::int, 1) + (right(%1, 2)::int - 1)) <> right(%1, 2)::int END)";

QString qualifiedTargetOf(const Rule &rule, const QString &schema)
{
    return (rule.schema.isEmpty() ? schema : rule.schema) + u'.' + rule.table;
}

/// Where in the rule the token starts that is at that place of their SQL.
qsizetype placeInRule(std::span<const SqlToken> tokens, qsizetype place)
{
    for (const SqlToken &token : tokens) {
        place -= token.sql.toUcs4().size() + 1;
        if (place < 0)
            return token.place;
    }
    return tokens.back().place;
}

/// Of the checks that concern one row at a time.
std::vector<size_t> placesOfRowRules(const Checks &checks)
{
    std::vector<size_t> places;
    for (size_t place = 0; place < checks.size(); ++place) {
        const Result<Rule> parsed = attempt([&] { return Rule(checks[place].rule); });
        if (const Rule *rule = std::get_if<Rule>(&parsed);
            rule && (rule->kind == Rule::Kind::Condition || rule->kind == Rule::Kind::CompactDate))
            places.push_back(place);
    }
    return places;
}

/// A rule can reach other tables with the loader's rights, and its problem goes to all who may read the ledger.
QString problemOf(const Failure &failure)
{
    static const QRegularExpression quotedText(R"(".*")");
    QString text = failure.message.text;
    return failure.message.sqlState.isEmpty() || failure.message.sqlState.startsWith(u"42")
               ? text
               : text.replace(quotedText, QStringLiteral("…"));
}

} // namespace

Rows Judge::readOnly(const QString &sql)
{
    // Until a table is analysed, the planner expects one row of a new load, and picks joins that take quadratic time.
    m_connection.run("SAVEPOINT judging; SET LOCAL transaction_read_only = on; SET LOCAL enable_nestloop = off; SET "
                     "LOCAL work_mem = '128MB'");
    const QString leave = QStringLiteral("ROLLBACK TO judging; RELEASE judging");
    try {
        Rows rows = m_connection.run(sql);
        m_connection.run(leave);
        return rows;
    } catch (const ServerFailure &) {
        m_connection.run(leave);
        throw;
    }
}

void Judge::refuseSideEffects(const QString &text, const Rule &rule)
{
    static const QStringList keywords{"in", "and", "or", "not"};
    std::map<QString, qsizetype> called;
    for (const std::vector<SqlToken> *tokens : {&rule.subject, &rule.target}) {
        for (size_t place = 0; place < tokens->size(); ++place) {
            const SqlToken &token = (*tokens)[place];
            // After a dot, a name may call a function without brackets.
            const bool isCall = (place + 1 < tokens->size() && (*tokens)[place + 1].sql == u"(") ||
                                (place > 0 && (*tokens)[place - 1].sql == u".");
            if (isCall && !token.name.isEmpty() && !keywords.contains(token.name))
                called.emplace(token.name, token.place);
        }
    }
    const Rows acting =
        called.empty()
            ? Rows()
            : m_connection.run(actingFunctionsQuery,
                               {arrayParameter(textsOf(called, [](const auto &entry) { return entry.first; }))});
    if (!acting.isEmpty())
        throw mistakeInRule(text, called[acting.text()],
                            Tr::tr("%1() may write, or give another answer each time.").arg(acting.text()));
}

QString Judge::targetOf(const Rule &rule) const
{
    return quotedName(rule.schema.isEmpty() ? m_rows.schema : rule.schema, rule.table);
}

void Judge::requireSound(const Check &check, const QSet<QString> &expectedTables)
{
    const Rule rule(check.rule, m_rows.columns);
    refuseSideEffects(check.rule, rule);
    const auto parse = [&](const QString &before, std::span<const SqlToken> tokens, const QString &after) {
        try {
            readOnly(before + sqlOf(tokens) + after);
        } catch (const ServerFailure &failure) {
            throw mistakeInRule(check.rule,
                                placeInRule(tokens, std::max<qsizetype>(0, failure.place - before.toUcs4().size())),
                                QString(failure.message.text).remove(QLatin1String("_ingot_rows.")));
        }
    };
    const QString noRows = QStringLiteral("SELECT FROM (%1) _ingot_rows WHERE false AND ").arg(m_rows.judged);
    if (rule.kind == Rule::Kind::Condition)
        parse(noRows + u'(', rule.subject, QStringLiteral(")"));
    else
        parse(noRows + QLatin1String("ROW("), rule.subject, QStringLiteral(") IS NULL"));
    if (rule.kind == Rule::Kind::References && !expectedTables.contains(qualifiedTargetOf(rule, m_rows.schema)))
        parse("SELECT FROM " + targetOf(rule) + " WHERE false AND ROW(", rule.target, QStringLiteral(") IS NULL"));
}

QString Judge::valuesOfAll(const Rule &rule) const
{
    const QString columns = rule.columns().isEmpty() ? QString() : u',' + quotedNames(rule.columns());
    const QString judged =
        QStringLiteral("SELECT %1%2 FROM (%3) _ingot_rows").arg(CheckedRows::fileColumn, columns, m_rows.judged);
    return m_rows.others.isEmpty()
               ? judged
               : judged + QStringLiteral(" UNION ALL SELECT -1%1 FROM (%2) _ingot_rows").arg(columns, m_rows.others);
}

QString Judge::failingSql(const Check &check)
{
    const Rule rule(check.rule, m_rows.columns);
    refuseSideEffects(check.rule, rule);
    const QString subject = sqlOf(rule.subject);
    switch (rule.kind) {
    case Rule::Kind::Condition:
        return QStringLiteral("(%1) IS FALSE").arg(subject);
    case Rule::Kind::CompactDate:
        return QStringLiteral("(%1) IS NOT NULL AND ").arg(subject) +
               QString(noCompactDateSql).arg(u'(' + subject + QLatin1String(")::text"));
    case Rule::Kind::Unique:
        return QStringLiteral("(%1) IN (SELECT %1 FROM (%2) _ingot_rows GROUP BY %1 HAVING count(*) > 1)")
            .arg(subject, valuesOfAll(rule));
    case Rule::Kind::References:
        break;
    }
    const auto orphans = [&](const char *cast) {
        return QStringLiteral("(%1)%2 IN (SELECT (%1)%2 FROM (%3) _ingot_rows EXCEPT SELECT (%4)%2 FROM %5)")
            .arg(subject, cast, m_rows.judged, sqlOf(rule.target), targetOf(rule));
    };
    // One stray value makes a key text, and it still holds the same numbers.
    const bool typesAgree = succeeds([&] {
        readOnly(QStringLiteral("SELECT FROM (%1) _ingot_rows WHERE false AND %2").arg(m_rows.judged, orphans("")));
    });
    return orphans(typesAgree ? "" : "::text");
}

Rows Judge::count(const Checks &checks)
{
    const QString byFile = QStringLiteral("SELECT %1, %2 FROM (%3) _ingot_rows %4 GROUP BY 1");
    const Rule rule(checks.front().rule, m_rows.columns);
    if (rule.kind == Rule::Kind::References)
        return readOnly(
            byFile.arg(CheckedRows::fileColumn, "count(*), 0", m_rows.judged, "WHERE " + failingSql(checks.front())));
    if (rule.kind == Rule::Kind::Unique) {
        // The table's own rows come first, so it is the file's that repeat them.
        const QString ranked =
            QStringLiteral("SELECT %1, row_number() OVER (PARTITION BY %2 ORDER BY %1) AS place, row_number() OVER "
                           "(PARTITION BY %2, %1 ORDER BY %1) AS in_file FROM (%3) _ingot_rows WHERE %4")
                .arg(CheckedRows::fileColumn, sqlOf(rule.subject), valuesOfAll(rule), failingSql(checks.front()));
        return readOnly(byFile.arg(CheckedRows::fileColumn,
                                   "count(*), count(*) FILTER (WHERE in_file = 1 OR place = 2)", ranked,
                                   "WHERE place > 1"));
    }
    const QStringList counts =
        textsOf(checks, [this](const Check &check) { return "count(*) FILTER (WHERE " + failingSql(check) + "), 0"; });
    return readOnly(byFile.arg(CheckedRows::fileColumn, counts.join(u','), m_rows.judged, QString()));
}

std::vector<CheckResults> Judge::run(const Checks &checks, const Checks &fresh)
{
    CheckResults passed;
    for (const Check &check : checks)
        passed.push_back({check, 0});
    std::vector<CheckResults> results(m_rows.files, passed);
    const auto judge = [&](const std::vector<size_t> &places) {
        Checks some;
        for (const size_t place : places)
            some.push_back(checks[place]);
        const Rows counts = count(some);
        for (int row = 0; row < counts.size(); ++row) {
            for (int column = 1; const size_t place : counts.number(row) < 0 ? std::vector<size_t>() : places) {
                CheckResult &result = results.at(static_cast<size_t>(counts.number(row)))[place];
                result.failed = counts.number(row, column++);
                result.repeatedValues = counts.number(row, column++);
            }
        }
    };

    // One pass serves all conditions, unless one of them cannot be run.
    std::vector<size_t> together = placesOfRowRules(checks);
    if (together.size() < 2 || !succeeds([&] { judge(together); }))
        together.clear();
    for (size_t place = 0; place < checks.size(); ++place) {
        try {
            if (!std::ranges::binary_search(together, place))
                judge({place});
        } catch (const Failure &failure) {
            if (failure.status == Status::Cancelled || !m_connection.isOpen())
                throw;
            if (failure.message.sqlState == u"25006" && hasRule(fresh, checks[place].rule))
                throw refusal(
                    Tr::tr("The rule %1 tries to write, which no check may do.").arg(quotedValue(checks[place].rule)),
                    {fixes::removeCheck(checks[place].rule)});
            for (CheckResults &ofFile : results)
                ofFile[place] = {.check = checks[place], .problem = problemOf(failure)};
        }
    }
    return results;
}

QStringList tablesReferredTo(const Checks &checks, const QString &schema)
{
    QStringList tables;
    for (const Check &check : checks) {
        const Result<Rule> parsed = attempt([&] { return Rule(check.rule); });
        if (const Rule *rule = std::get_if<Rule>(&parsed); rule && rule->kind == Rule::Kind::References)
            tables += qualifiedTargetOf(*rule, schema);
    }
    return tables;
}

} // namespace ingot
