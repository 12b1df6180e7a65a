#include "models/explore/breakdown.h"

#include "loaders/values/names.h"
#include "models/paged_model.h"
#include "models/tr.h"

#include <QSqlQuery>

#include <ranges>

namespace ingot::models {
namespace {

constexpr size_t mostSeries = 6;
/// More bars than this cannot be told apart, so a longer period is taken.
constexpr qint64 mostChosenPeriods = 1200;

// A key is NULL, `other`, or a value after an equals sign.
constexpr auto breakdownQuery = R"(
WITH cells AS MATERIALIZED (SELECT %1 AS x, %2 AS s, count(*) AS n, %3 FROM %4 WHERE %5 GROUP BY %8)
SELECT %6, %7, sum(n), sum(total)::float8, sum(filled) FROM cells GROUP BY 1, 2)";
const QString otherKey = QStringLiteral("other");

struct Tally {
    qint64 rows = 0;
    double total = 0;
    qint64 filled = 0;

    void add(const Tally &other) { *this = {rows + other.rows, total + other.total, filled + other.filled}; }
};
/// By the key of their series, where NULL is the empty text.
using Tallied = std::map<QString, Tally>;

qint64 rowsIn(const Tallied &tallies)
{
    return sumOf(tallies, [](const auto &entry) { return entry.second.rows; });
}

QString commonestKeySql(const QString &key, size_t most, const char *weight)
{
    return QStringLiteral("CASE WHEN %1 IN (SELECT %1 FROM cells WHERE %1 IS NOT NULL GROUP BY 1 ORDER BY %2 DESC "
                          "NULLS LAST, 1 LIMIT %3) "
                          "THEN '=' || %1 WHEN %1 IS NOT NULL THEN 'other' END")
        .arg(key, weight, QString::number(most));
}

QString labelOfKey(const QString &key)
{
    if (!key.startsWith(u'='))
        return key.isEmpty() ? QStringLiteral("NULL") : Tr::tr("others");
    const QString value = key.mid(1);
    return value.isEmpty()            ? QStringLiteral(R"("")")
           : value.trimmed() != value ? quotedValue(value)
                                      : shortened(value, 60);
}

QDate startOfPeriod(QDate day, Period period)
{
    const std::array starts{day, day.addDays(1 - day.dayOfWeek()), QDate(day.year(), day.month(), 1),
                            QDate(day.year(), 1, 1), QDate(std::max(1, day.year() / 10 * 10), 1, 1)};
    return starts.at(static_cast<size_t>(period));
}

QDate nextPeriod(QDate start, Period period)
{
    const std::array starts{start.addDays(1), start.addDays(7), start.addMonths(1), start.addYears(1),
                            startOfPeriod(start.addYears(10), Period::Decade)};
    return starts.at(static_cast<size_t>(period));
}

Period periodFor(const Question &question, qint64 days)
{
    constexpr std::array lengths{1, 7, 30, 365, 3650};
    // Months are what people ask about, as soon as there are a few.
    auto period = static_cast<size_t>(question.period.value_or(days > 120 ? Period::Month : Period::Day));
    const qint64 most = question.period ? mostChosenPeriods : static_cast<qint64>(question.mostPeriods);
    while (period + 1 < lengths.size() && days / lengths.at(period) > most)
        ++period;
    return static_cast<Period>(period);
}

/// Sorts the server's cells into bins.
class Binning
{
public:
    Binning(const Question &question, std::map<QString, Tallied> cells)
        : m_question(question), m_cells(std::move(cells)), m_name(quotedName(question.by.column))
    {
        Tallied all;
        for (const Tallied &tallies : m_cells | std::views::values)
            pour(tallies, all);
        m_series = textsOf(all, [](const auto &entry) { return entry.first; });
        std::ranges::stable_sort(m_series, std::greater(),
                                 [&](const QString &key) { return std::pair(key.startsWith(u'='), all[key].rows); });
    }

    Breakdown run()
    {
        const Tallied empty = take({});
        if (m_question.by.kind == Axis::Kind::Time)
            addPeriods();
        else if (m_question.by.kind == Axis::Kind::Number)
            addRanges();
        else
            addCategories();
        addAside(QStringLiteral("NULL"), m_question.by.keySql() + QLatin1String(" IS NULL"), empty);
        m_result.title = m_question.title(m_result.period);
        m_result.by = m_question.by;
        m_result.stacks = m_question.aggregate != Aggregate::Average;
        m_result.series = m_question.split ? textsOf(m_series, labelOfKey) : QStringList{QString()};
        return m_result;
    }

private:
    static void pour(const Tallied &from, Tallied &into)
    {
        for (const auto &[key, tally] : from)
            into[key].add(tally);
    }

    Tallied take(const QString &key)
    {
        auto node = m_cells.extract(key);
        return node ? std::move(node.mapped()) : Tallied();
    }

    Breakdown::Bin &add(const QString &label, const QString &condition, Tallied tallies)
    {
        Breakdown::Bin &bin = m_result.bins.emplace_back(Breakdown::Bin{label, condition, false, rowsIn(tallies)});
        for (const QString &key : m_series) {
            const Tally &tally = tallies[key];
            bin.values.push_back(
                m_question.aggregate == Aggregate::Count ? static_cast<double>(tally.rows)
                : tally.filled == 0
                    ? std::numeric_limits<double>::quiet_NaN()
                    : tally.total / (m_question.aggregate == Aggregate::Sum ? 1 : static_cast<double>(tally.filled)));
            bin.lacksFigure |= !std::isfinite(tally.total);
        }
        bin.lacksFigure |=
            bin.rows > 0 && std::ranges::all_of(bin.values, [](double value) { return std::isnan(value); });
        return bin;
    }

    void addAside(const QString &label, const QString &condition, const Tallied &tallies)
    {
        if (!tallies.empty())
            add(label, condition, tallies).isAside = true;
    }

    void addCategories()
    {
        const Tallied others = take(otherKey);
        const QString key = m_question.by.keySql();
        const QStringList values =
            textsOf(m_cells, [](const auto &entry) { return quotedLiteral(entry.first.mid(1)); });
        for (const auto &[value, tallies] : m_cells)
            add(labelOfKey(value), key + QLatin1String(" = ") + quotedLiteral(value.mid(1)), tallies);
        const auto isNumber = [](const Breakdown::Bin &bin) { return bin.label.toDouble() != 0 || bin.label == u"0"; };
        const bool areNumbers = std::ranges::all_of(m_result.bins, isNumber);
        std::ranges::stable_sort(m_result.bins, {}, [&](const Breakdown::Bin &bin) {
            const double size = sumOf(bin.values, [](double value) { return std::isnan(value) ? 0 : value; });
            return areNumbers ? bin.label.toDouble() : -size;
        });
        addAside(labelOfKey(otherKey), QStringLiteral("%1 NOT IN (%2)").arg(key, values.join(u',')), others);
    }

    void addRanges()
    {
        const QStringList &edges = m_question.by.edges;
        const auto test = [&](qsizetype bin) {
            return QStringLiteral("%1 = %2").arg(m_question.by.keySql(), QString::number(bin));
        };
        const auto tallied = [&](qsizetype bin) { return take(u'=' + QString::number(bin)); };
        addAside(QLatin1String("< ") + edges.front(), test(0), tallied(0));
        for (qsizetype bin = 1; bin < edges.size(); ++bin)
            add(Tr::tr("%1 to under %2").arg(edges[bin - 1], edges[bin]), test(bin), tallied(bin));
        addAside(QStringLiteral("≥ ") + edges.back(), test(edges.size()), tallied(edges.size()));
    }

    /// A day that ISO 8601 cannot spell with four digits, such as `infinity`, counts as the first or last one that it
    /// can.
    std::map<QDate, Tallied> takeDays()
    {
        std::map<QDate, Tallied> days;
        for (const auto &[key, tallies] : std::exchange(m_cells, {})) {
            const QDate day = key.size() == 11 ? QDate::fromString(key.mid(1), Qt::ISODate) : QDate();
            pour(tallies, days[day.isValid()                                  ? day
                               : key.startsWith(u"=-") || key.endsWith(u"BC") ? QDate(1, 1, 1)
                                                                              : QDate(9999, 12, 31)]);
        }
        return days;
    }

    static std::pair<QDate, QDate> usualDays(const std::map<QDate, Tallied> &days)
    {
        // Days such as 9999-12-31 stand for "never", however many rows have them.
        std::vector<std::pair<qint64, qint64>> rowsUpTo;
        for (const auto &[day, tallies] : days) {
            if (day.year() > 1000 && day.year() < 2900)
                rowsUpTo.emplace_back((rowsUpTo.empty() ? 0 : rowsUpTo.back().first) + rowsIn(tallies),
                                      day.toJulianDay());
        }
        if (rowsUpTo.empty())
            return {QDate(2000, 1, 2), QDate(2000, 1, 1)};
        const auto [low, high] = usualRange([&](double share) {
            const qint64 rank = std::max<qint64>(1, qRound64(share * static_cast<double>(rowsUpTo.back().first)));
            return static_cast<double>(std::ranges::lower_bound(rowsUpTo, std::pair(rank, qint64{0}))->second);
        });
        return {QDate::fromJulianDay(qRound64(low)), QDate::fromJulianDay(qRound64(high))};
    }

    void addPeriods()
    {
        const Axis &axis = m_question.by;
        const QString day = u'(' + axis.daySql(axis.keySql()) + u')';
        const auto compared = [&](const char *sign, QDate with) {
            return QStringLiteral("%1 %2 '%3'").arg(day, sign, with.toString(Qt::ISODate));
        };
        const Tallied noDays = take(otherKey);
        std::map<QDate, Tallied> days = takeDays();
        const auto before = [&](QDate end) {
            Tallied tallies;
            for (; !days.empty() && days.begin()->first < end; days.erase(days.begin()))
                pour(days.begin()->second, tallies);
            return tallies;
        };

        const auto [first, last] = usualDays(days);
        const Period period = m_result.period.emplace(periodFor(m_question, first.daysTo(last)));
        QDate start = startOfPeriod(first, period);
        addAside(Tr::tr("before %1").arg(start.toString(Qt::ISODate)), compared("<", start), before(start));
        for (QDate end; start <= last; start = end) {
            end = nextPeriod(start, period);
            const qsizetype labelLength = period >= Period::Year ? 4 : period == Period::Month ? 7 : 10;
            add(start.toString(Qt::ISODate).left(labelLength),
                compared(">=", start) + QLatin1String(" AND ") + compared("<", end), before(end));
        }
        addAside(Tr::tr("from %1").arg(start.toString(Qt::ISODate)), compared(">=", start),
                 before(QDate(10'000, 1, 1)));
        addAside(Tr::tr("no date"), QStringLiteral("%1 IS NOT NULL AND %2 IS NULL").arg(m_name, day), noDays);
    }

    const Question &m_question;
    std::map<QString, Tallied> m_cells;
    QString m_name;
    QStringList m_series;
    Breakdown m_result;
};

} // namespace

QString periodInWords(Period period)
{
    const std::array words{Tr::tr("by day"), Tr::tr("by week"), Tr::tr("by month"), Tr::tr("by year"),
                           Tr::tr("by decade")};
    return words.at(static_cast<size_t>(period));
}

QString Question::title(std::optional<Period> shownPeriod) const
{
    const std::array subjects{Tr::tr("Rows"), Tr::tr("Sum of %1").arg(measure), Tr::tr("Average of %1").arg(measure)};
    QStringList parts{subjects.at(static_cast<size_t>(aggregate)),
                      shownPeriod ? by.column + u' ' + periodInWords(*shownPeriod) : Tr::tr("by %1").arg(by.column)};
    if (split)
        parts += Tr::tr("split by %1").arg(split->column);
    return parts.join(QStringLiteral(" · "));
}

QString Breakdown::holesInWords() const
{
    const auto runsWhere = [this](const std::function<bool(const Bin &)> &test) {
        constexpr qsizetype mostNamed = 8;
        QStringList runs;
        for (auto first = std::ranges::find_if(bins, test); first != bins.end();) {
            const auto end = period ? std::find_if_not(first, bins.end(), test) : std::next(first);
            // A week is named after its Monday.
            const QString last =
                period == Period::Week && !std::prev(end)->isAside
                    ? QDate::fromString(std::prev(end)->label, Qt::ISODate).addDays(6).toString(Qt::ISODate)
                    : std::prev(end)->label;
            runs += last == first->label ? last : Tr::tr("%1 to %2").arg(first->label, last);
            first = std::find_if(end, bins.end(), test);
        }
        return runs.mid(0, mostNamed).join(", ") + (runs.size() > mostNamed ? QStringLiteral(", …") : QString());
    };
    QStringList remarks;
    if (const QString holes = runsWhere(&Bin::isHole); period && !holes.isEmpty())
        remarks += Tr::tr("No rows in: %1").arg(holes);
    if (const QString blanks = runsWhere(&Bin::lacksFigure); !blanks.isEmpty())
        remarks += Tr::tr("No figure, because of NULL, NaN or infinity, in: %1").arg(blanks);
    if (!remarks.isEmpty())
        return remarks.join(QStringLiteral(" · "));
    return period && !std::ranges::all_of(bins, &Bin::isAside) ? Tr::tr("Every period has rows.") : title;
}

QString Breakdown::describe(size_t bin) const
{
    const Bin &shown = bins[bin];
    QStringList lines{shown.label + QLatin1String(": ") + Tr::tr("%Ln row(s)", nullptr, pluralCount(shown.rows))};
    for (size_t place = 0; place < shown.values.size(); ++place) {
        const double value = shown.values[place];
        const QString &name = series[static_cast<qsizetype>(place)];
        if (!std::isnan(value) && (!name.isEmpty() || value != static_cast<double>(shown.rows)))
            lines += (name.isEmpty() ? name : name + QLatin1String(": ")) + QLocale().toString(value, 'g', 15);
    }
    return lines.join(u'\n');
}

Breakdown readBreakdown(const Sql &sql, const CatalogTable &table, const Question &question, const QString &where,
                        const Job &job)
{
    const Axis &by = question.by;
    const char *weight = question.aggregate == Aggregate::Sum ? "abs(sum(total))" : "sum(n)";
    const QString key = by.kind == Axis::Kind::Category
                            ? commonestKeySql("x", question.mostCategories, weight)
                            : QStringLiteral("CASE WHEN x IS NOT NULL THEN coalesce('=' || (%1), 'other') END")
                                  .arg(by.kind == Axis::Kind::Time ? by.daySql("x") : QStringLiteral("x"));
    // A sum of `real` numbers would have only their few digits.
    const QString measure =
        question.aggregate == Aggregate::Count
            ? QStringLiteral("0 AS total, 0 AS filled")
            : QStringLiteral("sum(%1) AS total, count(%1) AS filled")
                  .arg(quotedName(question.measure) + (table.typeOf(question.measure) == u"real" ? "::float8" : ""));
    const QString query = QString::fromLatin1(breakdownQuery)
                              .arg(by.keySql(),
                                   question.split ? quotedName(question.split->column) + QLatin1String("::text")
                                                  : QStringLiteral("NULL::text"),
                                   measure, table.sqlName(), where, key,
                                   question.split ? commonestKeySql("s", mostSeries, weight) : QStringLiteral("s"),
                                   question.split ? "1, 2" : "1");
    std::map<QString, Tallied> cells;
    sql.read(query, job, [&](const QSqlQuery &row) {
        cells[row.value(0).toString()][row.value(1).toString()].add(
            {row.value(2).toLongLong(), row.value(3).toDouble(), row.value(4).toLongLong()});
    });
    return Binning(question, std::move(cells)).run();
}

Question likeliestQuestion(const Axes &axes)
{
    const auto unlikeliness = [](const Axis &axis) {
        if (axis.sampledValues < 2 || axis.column.startsWith(u'_'))
            return 5;
        if (axis.kind == Axis::Kind::Time)
            return 0;
        return axis.kind == Axis::Kind::Category ? (axis.sampledValues <= 60 ? 1 : 3) : axis.isMeasure ? 2 : 4;
    };
    return {*std::ranges::min_element(axes, {}, unlikeliness)};
}

} // namespace ingot::models
