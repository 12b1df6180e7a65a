#include "models/explore/axis.h"

#include "loaders/mapping/uniqueness.h"
#include "loaders/values/names.h"
#include "models/prices/price_frame.h"

#include <QSqlQuery>

#include <charconv>
#include <unordered_set>

namespace ingot::models {
namespace {

constexpr size_t mostAxes = 120;
constexpr int sampledRows = 10'000;
constexpr size_t mostValuesCounted = 1000;
constexpr int numberBins = 24;
constexpr qsizetype mostNumbersAsCodes = 12;

bool looksLikeCompactDate(double number)
{
    const auto digits = static_cast<int>(std::clamp(number, 0.0, 1e9));
    return digits >= 1900'00'00 && digits < 2200'00'00 &&
           QDate::isValid(digits / 10'000, digits / 100 % 100, digits % 100);
}

/// 0 unless the name speaks of a time, and the usual number is one between 1990 and 2060 in some unit.
qint64 epochUnitsPerDay(const QString &column, double usual)
{
    static const QRegularExpression timeName("(time|timestamp|epoch|date|unix|(^|_)(ts|at|dt|t|created|updated))(_|$)",
                                             QRegularExpression::CaseInsensitiveOption);
    for (qint64 perSecond = 1; perSecond <= 1'000'000'000 && column.contains(timeName); perSecond *= 1000) {
        if (const double seconds = usual / static_cast<double>(perSecond); seconds > 6.3e8 && seconds < 2.8e9)
            return perSecond * 86'400;
    }
    return 0;
}

QStringList roundEdges(const std::vector<double> &sorted, bool isWhole)
{
    const auto [low, high] = usualRange([&](double share) {
        return sorted[static_cast<size_t>(std::round(share * static_cast<double>(sorted.size() - 1)))];
    });
    const double step =
        std::max({tickStep(std::max(high - low, 1e-12), numberBins), isWhole ? 1.0 : 1e-12, std::abs(high) * 1e-12});
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    QStringList edges;
    for (auto edge = static_cast<qint64>(std::floor(low / step));
         edges.size() < 2 || static_cast<double>(edge - 1) * step <= high; ++edge)
        edges += QString::number(static_cast<double>(edge) * step, 'f', decimals);
    return edges;
}

/// `sample` is the numbers with commas between them, or for any other type the count of its different values.
Axis axisOf(const NamedColumn &column, std::string_view sample)
{
    const SqlType type = SqlType::named(column.type);
    Axis axis{.column = column.name};
    if (type.isTemporal()) {
        axis.kind = Axis::Kind::Time;
        axis.spelling = type.kind == SqlType::Kind::Date ? Axis::Spelling::Date : Axis::Spelling::Timestamp;
    }
    if (!type.isNumber()) {
        axis.sampledValues = toQString(sample).toLongLong();
        return axis;
    }
    std::vector<double> numbers;
    std::unordered_set<std::string_view> different;
    while (!sample.empty()) {
        const std::string_view text = sample.substr(0, sample.find(','));
        sample.remove_prefix(std::min(text.size() + 1, sample.size()));
        if (different.size() < mostValuesCounted)
            different.insert(text);
        double number = 0;
        if (std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc() &&
            std::abs(number) < 1e100)
            numbers.push_back(number);
    }
    axis.sampledValues = std::ssize(different);
    if (numbers.empty())
        return axis;

    std::ranges::sort(numbers);
    axis.unitsPerDay = epochUnitsPerDay(column.name, numbers[numbers.size() / 2]);
    const bool isCompact =
        type.isInteger() && std::ranges::count_if(numbers, looksLikeCompactDate) * 10 >= std::ssize(numbers) * 9;
    if (isCompact || axis.unitsPerDay > 0) {
        axis.kind = Axis::Kind::Time;
        axis.spelling = isCompact ? Axis::Spelling::Compact : Axis::Spelling::Epoch;
        return axis;
    }
    axis.isMeasure = !namesAnIdentifier(column.name) && !isAuditColumn(column.name);
    if (axis.sampledValues > mostNumbersAsCodes && column.name != u"_load_id") {
        axis.kind = Axis::Kind::Number;
        axis.edgeType = type.kind >= SqlType::Kind::Real ? type.name : QStringLiteral("numeric");
        axis.edges = roundEdges(numbers, type.isInteger());
    }
    return axis;
}

} // namespace

std::pair<double, double> usualRange(const std::function<double(double)> &quantileAt)
{
    const double low = quantileAt(0.01);
    const double high = quantileAt(0.99);
    const double margin = (high - low) / 2;
    // Where some values lie far out, the range ends at the last few that do not.
    const auto within = [&](std::initializer_list<double> shares, double otherwise) {
        const auto *found = std::ranges::find_if(shares, [&](double share) {
            return quantileAt(share) >= low - margin && quantileAt(share) <= high + margin;
        });
        return found == shares.end() ? otherwise : quantileAt(*found);
    };
    return {within({0, 0.0001, 0.001, 0.003}, low), within({1, 0.9999, 0.999, 0.997}, high)};
}

QString Axis::keySql() const
{
    const QString name = quotedName(column);
    if (kind == Kind::Category)
        return name + QLatin1String("::text");
    if (kind == Kind::Number)
        return QStringLiteral("width_bucket(%1::%2, '{%3}'::%2[])").arg(name, edgeType, edges.join(u','));
    // A feed may change its unit, which shows in any time between 1990 and 2060.
    if (spelling == Spelling::Epoch)
        return QStringLiteral(
                   "floor(%1 / CASE WHEN %1 BETWEEN 6.3e8 AND 2.8e9 THEN 864e2 WHEN %1 BETWEEN 6.3e11 AND 2.8e12 THEN "
                   "864e5 "
                   "WHEN %1 BETWEEN 6.3e14 AND 2.8e15 THEN 864e8 WHEN %1 > 6.3e17 THEN 864e11 ELSE %2::float8 END)")
            .arg(name + QLatin1String("::float8"), QString::number(unitsPerDay));
    return spelling == Spelling::Timestamp ? name + QLatin1String("::date") : name;
}

QString Axis::daySql(const QString &key) const
{
    if (spelling == Spelling::Epoch)
        return QStringLiteral("CASE WHEN abs(%1) < 700000 THEN date '1970-01-01' + (%1)::int END").arg(key);
    if (spelling != Spelling::Compact)
        return key;
    // The server's own parser would stop the whole query at the first number that is no date.
    const QString day =
        QStringLiteral("make_date((%1 / 10000)::int, (%1 / 100 % 100)::int, 1) + (%1 % 100)::int - 1").arg(key);
    return QStringLiteral("CASE WHEN %1 BETWEEN 19000101 AND 21991231 AND %1 / 100 % 100 BETWEEN 1 AND 12 THEN "
                          "CASE WHEN extract(day FROM %2) = %1 % 100 THEN %2 END END")
        .arg(key, day);
}

Axes readAxes(const Sql &sql, const CatalogTable &table, Job &job)
{
    std::vector<NamedColumn> columns;
    std::ranges::copy_if(table.columns, std::back_inserter(columns), [&](const NamedColumn &column) {
        return column.name == u"_load_id" || (!isAuditColumn(column.name) && columns.size() < mostAxes &&
                                              !QStringList{"bytea", "json", "jsonb", "xml"}.contains(column.type));
    });
    if (columns.empty())
        return {};

    // Texts stay on the server, since only their variety counts.
    const QStringList values = textsOf(columns, [](const NamedColumn &column) {
        return (SqlType::named(column.type).isNumber()
                    ? QStringLiteral("string_agg(left(%1::text, 100), ',')")
                    : QStringLiteral("count(DISTINCT hashtext(left(%1::text, 100) COLLATE \"C\"))::text"))
            .arg(quotedName(column.name));
    });
    // Taking pages from all over the table and then rows among them keeps a sorted table from being judged by its
    // start.
    constexpr qint64 sampledPages = 300;
    const QString sample =
        table.hasRowAddresses && table.pages > sampledPages
            ? QStringLiteral(
                  "(SELECT * FROM %1 TABLESAMPLE SYSTEM (%2) REPEATABLE (1) ORDER BY hashtid(ctid) LIMIT %3) s")
                  .arg(table.sqlName(),
                       QString::number(100.0 * sampledPages / static_cast<double>(table.pages), 'f', 8),
                       QString::number(sampledRows))
            : table.sqlName();
    Axes axes;
    sql.stream(QStringLiteral("SELECT %1 FROM (SELECT * FROM %2 LIMIT %3) sample")
                   .arg(values.join(u','), sample, QString::number(5 * sampledRows)),
               job, [&](std::span<const std::string_view> row) {
                   for (size_t index = 0; index < row.size(); ++index)
                       axes.push_back(axisOf(columns[index], row[index]));
               });
    return axes;
}

CatalogTable describeQuery(const Sql &sql, const QString &query, const QStringList &columnNames, const Job &job)
{
    NameRegistry taken;
    const QStringList names = textsOf(columnNames, [&](const QString &name) { return taken.claim(name); });
    CatalogTable table{.isView = true,
                       .query = QStringLiteral("(%1\n) _ingot_result (%2)").arg(query, quotedNames(names))};
    const QStringList types =
        textsOf(names, [](const QString &name) { return QStringLiteral("pg_typeof(%1)::text").arg(quotedName(name)); });
    sql.read(QStringLiteral("SELECT %1 FROM (SELECT * FROM %2 LIMIT 0) q RIGHT JOIN (SELECT) one ON true")
                 .arg(types.join(u','), table.query),
             job, [&](const QSqlQuery &row) {
                 for (int column = 0; column < names.size(); ++column)
                     table.columns.push_back({names[column], SqlType::named(row.value(column).toString()).name});
             });
    return table;
}

} // namespace ingot::models
