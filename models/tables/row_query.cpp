#include "models/tables/row_query.h"

#include "loaders/values/audit_columns.h"
#include "loaders/values/date_time.h"
#include "loaders/values/decimal.h"
#include "loaders/values/names.h"
#include "loaders/values/sql_type.h"
#include "models/tables/filter_condition.h"

#include <QRegularExpression>

namespace ingot::models {

namespace {

/// Sorting a larger table for each page would take longer than reading it in stored order.
constexpr qint64 maxSortedBytes = 40 << 20;

QRegularExpressionMatch comparisonIn(const QString &text)
{
    static const QRegularExpression comparison(R"(^ *(<=|>=|<>|!=|=|<|>) ?(.*)$)",
                                               QRegularExpression::DotMatchesEverythingOption);
    return comparison.match(text);
}

/// `NULL` or `NOT NULL`, if that is what the text asks for.
QString nullTestIn(const QString &text)
{
    const QString words = text.simplified().toUpper();
    const QString test = words.startsWith(u"IS ") ? words.mid(3) : words;
    return test == u"NULL" || test == u"NOT NULL" ? test : QString();
}

QString containsSql(const NamedColumn &column, const QString &text)
{
    return QStringLiteral("strpos(lower(%1::text), lower(%2)) > 0").arg(quotedName(column.name), quotedLiteral(text));
}

QString testSql(const NamedColumn &column, const QString &text, bool mayUseType)
{
    if (text.startsWith(u'~'))
        return containsSql(column, text.mid(1));
    const QString name = quotedName(column.name);
    const QString asText = name + QLatin1String("::text");
    if (const QString test = nullTestIn(text); !test.isEmpty())
        return name + QLatin1String(" IS ") + test;
    const SqlType type = SqlType::named(column.type);
    Decimal number;
    const QRegularExpressionMatch found = comparisonIn(text);
    const QString value = found.hasMatch() ? found.captured(2) : text;
    const std::string bytes = value.trimmed().toStdString();
    const bool isNumber = parseDecimal(bytes, '.', number);
    const bool comparesNumbers = type.isNumber() && isNumber && (mayUseType || found.hasMatch());
    // Among all columns, a number is compared with numbers, and a date with dates.
    if (DateTime moment; !mayUseType && found.hasMatch() && found.captured(1) != u"=" &&
                         (isNumber != type.isNumber() || parseDateTime(bytes, moment) != type.isTemporal()))
        return QStringLiteral("false");
    if (!found.hasMatch() && !comparesNumbers)
        return containsSql(column, text);

    const QString sign = !found.hasMatch()                                          ? QStringLiteral("=")
                         : found.captured(1) == u"!=" || found.captured(1) == u"<>" ? QStringLiteral("IS DISTINCT FROM")
                                                                                    : found.captured(1);
    if (comparesNumbers)
        return QStringLiteral("%1 %2 %3")
            .arg(name, sign,
                 type.kind == SqlType::Kind::Real ? quotedLiteral(value) : QString::fromStdString(number.toString()));
    return QStringLiteral("%1 %2 %3")
        .arg(mayUseType && (type.isTemporal() || type.isNumber() || type.kind == SqlType::Kind::Boolean) ? name
                                                                                                         : asText,
             sign, quotedLiteral(value));
}

} // namespace

bool RowCondition::isExpression(const CatalogTable &table) const
{
    if (!sql.isEmpty())
        return true;
    if (isFromCell || text.startsWith(u'~') || !nullTestIn(text).isEmpty())
        return false;
    static const QRegularExpression secondTest(R"(\s(and|or)\s.*([<>=]|\bnull\b))",
                                               QRegularExpression::CaseInsensitiveOption);
    return comparisonIn(text).hasMatch() ? text.contains(secondTest) : looksLikeCondition(text, table.columnNames());
}

RowCondition conditionFor(const ValueRange &range)
{
    const QString name = quotedName(range.column);
    if (range.value)
        return {.column = range.column,
                .text = QStringLiteral("%1 = %2").arg(range.column, *range.value),
                .sql = name + QLatin1String("::text = ") + quotedLiteral(*range.value)};
    QStringList tests{name + QLatin1String(" IS NOT NULL")};
    QString text = range.column;
    for (const auto &[sign, end] : {std::pair(" >= ", range.from), {" < ", range.under}}) {
        const bool isDay = QDate::fromString(end, Qt::ISODate).isValid();
        if (!end.isEmpty()) {
            // A float counts as the number that it prints as.
            tests += name + (isDay ? "" : "::text::numeric") + QLatin1String(sign) + quotedLiteral(end);
            text += QLatin1String(sign) + end;
        }
    }
    return {.column = range.column, .text = text, .sql = tests.join(" AND ")};
}

QString whereSql(const CatalogTable &table, const RowQuery &query)
{
    QStringList tests;
    for (const RowCondition &condition : query.conditions) {
        if (condition.isExpression(table)) {
            tests += condition.sql.isEmpty() ? conditionSql(condition.text, table.columnNames())
                                             : u'(' + condition.sql + u')';
            continue;
        }
        QStringList any;
        for (const NamedColumn &column : table.columns) {
            // A year or a file's name would match every row.
            if (column.name == condition.column ||
                (condition.column.isEmpty() && (!isAuditColumn(column.name) || column.name == u"_rescued")))
                any += testSql(column, condition.text, !condition.column.isEmpty());
        }
        tests += any.isEmpty() ? QStringLiteral("false") : u'(' + any.join(" OR ") + u')';
    }
    if (query.loadId > 0)
        tests += QStringLiteral("_load_id = '%1'").arg(query.loadId);
    if (query.onlyRescued)
        tests += QStringLiteral("_rescued IS NOT NULL");
    return tests.isEmpty() ? QStringLiteral("true") : tests.join(" AND ");
}

QString orderSql(const CatalogTable &table, const RowQuery &query, bool reversed)
{
    const bool followsRecords = table.isTraceable() && !table.isView && table.bytes <= maxSortedBytes;
    const QString direction = reversed ? QStringLiteral(" DESC") : QString();
    QStringList keys;
    if (!query.sortColumn.isEmpty()) {
        static const QRegularExpression unordered("^(json|xml|point|line|lseg|box|path|polygon|circle)(\\[\\])?$");
        keys += quotedName(query.sortColumn) + (table.typeOf(query.sortColumn).contains(unordered) ? "::text" : "") +
                ((query.sortOrder == Qt::DescendingOrder) != reversed ? " DESC" : " ASC") +
                (reversed ? " NULLS FIRST" : " NULLS LAST");
    }
    if (followsRecords)
        keys << QLatin1String("_load_id") + direction << QLatin1String("_row") + direction;
    if (keys.isEmpty())
        return {};
    keys += (table.hasRowAddresses ? QStringLiteral("ctid") : QStringLiteral("row_number() OVER ()")) + direction;
    return QLatin1String("ORDER BY ") + keys.join(", ");
}

QString selectSql(const CatalogTable &table, const RowQuery &query)
{
    return QStringLiteral("SELECT * FROM %1 WHERE %2 %3")
        .arg(table.sqlName(), whereSql(table, query), orderSql(table, query));
}

} // namespace ingot::models
