#include "models/prices/price_source.h"

#include "loaders/values/date_time.h"
#include "loaders/values/names.h"
#include "loaders/values/sql_type.h"

#include <QtEndian>

#include <charconv>

namespace ingot::models {

namespace {

constexpr std::array measureColumns{&PriceColumns::open, &PriceColumns::high, &PriceColumns::low, &PriceColumns::close,
                                    &PriceColumns::volume};
constexpr std::array measureValues{&Bar::open, &Bar::high, &Bar::low, &Bar::close, &Bar::volume};

double exactValue(std::string_view text)
{
    double value = noPrice;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

QList<Symbol> selectSymbols(const Sql &sql, const QString &query, const Job &job)
{
    QList<Symbol> symbols;
    sql.read(query, job,
             [&](const QSqlQuery &row) { symbols += row.isNull(0) ? Symbol() : Symbol(row.value(0).toString()); });
    return symbols;
}

} // namespace

PriceSource::PriceSource(const Sql &sql, CatalogTable table, PriceColumns columns, Job &job)
    : m_table(std::move(table)), m_columns(std::move(columns))
{
    using Kind = SqlType::Kind;
    if (const SqlType time = SqlType::named(m_table.typeOf(m_columns.time));
        time.isTemporal() && m_columns.clock.isEmpty())
        m_times = time.kind == Kind::Date        ? PriceSeries::Times::Date
                  : time.kind == Kind::Timestamp ? PriceSeries::Times::Timestamp
                                                 : PriceSeries::Times::TimestampTz;
    for (size_t index = 0; index < measureColumns.size(); ++index) {
        const QString &name = m_columns.*measureColumns[index];
        const SqlType type = SqlType::named(m_table.typeOf(name));
        m_numbers[index] = name.isEmpty()                                   ? Numbers::Absent
                           : type.kind == Kind::Numeric || type.isInteger() ? Numbers::Exact
                           : type.isNumber()                                ? Numbers::Float
                                                                            : Numbers::Text;
    }
    if (isTyped())
        return;

    std::vector<std::string> times;
    std::vector<std::string> prices;
    sql.inStoredOrder().stream(QStringLiteral("SELECT %1 FROM %2 LIMIT 30000").arg(selection(), m_table.sqlName()), job,
                               [&](std::span<const std::string_view> values) {
                                   if (m_times == PriceSeries::Times::Text && !values[0].empty())
                                       times.emplace_back(values[0]);
                                   const Measures measures = measuresIn(values);
                                   for (size_t index = 0; index < 4; ++index) {
                                       if (m_numbers[index] == Numbers::Text)
                                           prices.emplace_back(measures[index]);
                                   }
                               });
    m_spelling = PriceSpelling(times, prices, m_columns.dateOrder);
}

bool PriceSource::isTyped() const
{
    return m_times != PriceSeries::Times::Text && std::ranges::count(m_numbers, Numbers::Text) == 0;
}

QString PriceSource::timeSql() const
{
    QString time = quotedName(m_columns.time);
    if (m_columns.clock.isEmpty())
        return m_times == PriceSeries::Times::Text ? time + QLatin1String("::text") : time;
    return QStringLiteral("(%1::text || coalesce(' ' || %2::text, ''))").arg(time, quotedName(m_columns.clock));
}

QString PriceSource::symbolSql() const
{
    return QStringLiteral("%1::text COLLATE \"C\"").arg(quotedName(m_columns.symbol));
}

QString PriceSource::hasSymbol(const Symbol &symbol) const
{
    if (!hasSymbols())
        return QStringLiteral("true");
    // Without the collation, an index on the column serves.
    return quotedName(m_columns.symbol) +
           (symbol ? QLatin1String("::text = ") + quotedLiteral(*symbol) : QStringLiteral(" IS NULL"));
}

QString PriceSource::selection() const
{
    // Exact numbers take half the bytes, and less of the server's time, as one text with commas.
    QStringList exact;
    QStringList others;
    for (size_t index = 0; index < measureColumns.size(); ++index) {
        const QString name = quotedName(m_columns.*measureColumns[index]);
        if (m_numbers[index] == Numbers::Exact)
            exact += name;
        else if (m_numbers[index] != Numbers::Absent)
            others += name + (m_numbers[index] == Numbers::Float ? "::float8" : "::text");
    }
    const QString packed =
        exact.isEmpty() ? QStringLiteral("''") : QStringLiteral("concat(%1)").arg(exact.join(",',',"));
    return (QStringList{timeSql(), packed} + others).join(u',');
}

PriceSource::Measures PriceSource::measuresIn(std::span<const std::string_view> values) const
{
    Measures measures;
    std::string_view packed = values[1];
    for (size_t index = 0, other = 2; index < measures.size(); ++index) {
        if (m_numbers[index] == Numbers::Exact) {
            const auto size = static_cast<size_t>(std::ranges::find(packed, ',') - packed.begin());
            measures[index] = packed.substr(0, size);
            packed.remove_prefix(std::min(size + 1, packed.size()));
        } else if (m_numbers[index] != Numbers::Absent) {
            measures[index] = values[other++];
        }
    }
    return measures;
}

void PriceSource::addRow(std::span<const std::string_view> values, PriceSeries &series) const
{
    Bar bar;
    const Measures measures = measuresIn(values);
    for (size_t index = 0; index < measureValues.size(); ++index) {
        const std::string_view value = measures[index];
        if (value.empty())
            continue;
        const double number = m_numbers[index] == Numbers::Exact   ? exactValue(value)
                              : m_numbers[index] == Numbers::Float ? qFromBigEndian<double>(value.data())
                                                                   : m_spelling.readPrice(value);
        bar.*measureValues[index] = std::abs(number) < 1e100 ? number : noPrice;
    }
    const std::string_view time = values[0];
    if (time.data() == nullptr)
        series.addUnreadable({std::nullopt, bar});
    else if (m_times != PriceSeries::Times::Text)
        addTypedTime(time, bar, series);
    else if (m_spelling.readTime(time, bar))
        series.add(bar, time);
    else
        series.addUnreadable({toQString(time), bar});
}

void PriceSource::addTypedTime(std::string_view time, Bar bar, PriceSeries &series) const
{
    // The years 1 to 9999.
    constexpr qint64 firstDay = -730'119;
    constexpr qint64 lastDay = 2'921'939;
    const bool isDate = m_times == PriceSeries::Times::Date;
    const qint64 stored = isDate ? qFromBigEndian<qint32>(time.data()) : qFromBigEndian<qint64>(time.data());
    if (const qint64 day = isDate ? stored : stored / microsecondsPerDay; day < firstDay || day > lastDay) {
        series.addUnreadable({day < 0 ? QStringLiteral("-infinity") : QStringLiteral("infinity"), bar});
        return;
    }
    bar.time = isDate ? stored * microsecondsPerDay : stored;
    series.add(bar);
}

Symbol PriceSource::firstSymbol(const Sql &sql, const std::optional<Symbol> &wanted, const Job &job) const
{
    if (!hasSymbols())
        return {};
    if (wanted &&
        !sql.texts(QStringLiteral("SELECT 1 FROM %1 WHERE %2 LIMIT 1").arg(m_table.sqlName(), hasSymbol(*wanted)), job)
             .isEmpty())
        return *wanted;
    return selectSymbols(sql,
                         QStringLiteral("SELECT symbol FROM (SELECT %1 AS symbol FROM %2 LIMIT 20000) s "
                                        "ORDER BY symbol = '', symbol LIMIT 1")
                             .arg(symbolSql(), m_table.sqlName()),
                         job)
        .value(0);
}

QList<Symbol> PriceSource::readSymbols(const Sql &sql, const Job &job) const
{
    if (!hasSymbols())
        return {};
    return selectSymbols(
        sql, QStringLiteral("SELECT %1 FROM %2 GROUP BY 1 ORDER BY 1 LIMIT 100000").arg(symbolSql(), m_table.sqlName()),
        job);
}

PriceSeries PriceSource::read(const Sql &sql, const Symbol &symbol, Job &job, const QString &condition,
                              const QString &from) const
{
    PriceSeries series(hasSymbols() ? symbol : Symbol(), m_times);
    sql.inStoredOrder().stream(
        QStringLiteral("SELECT %1 FROM %2 WHERE %3 AND %4")
            .arg(selection(), from.isEmpty() ? m_table.sqlName() : from, hasSymbol(symbol), condition),
        job, [&](std::span<const std::string_view> values) {
            addRow(values, series);
            if (series.size() % 4096 == 4095)
                job.advance(0, 4096);
        });
    series.finish();
    return series;
}

PriceSeries PriceSource::readLatest(const Sql &sql, const Symbol &symbol, Job &job) const
{
    const SqlType type = SqlType::named(m_table.typeOf(m_columns.time));
    if (!m_table.hasRowAddresses || m_table.pages < 2000 || !(type.isTemporal() || type.isNumber()))
        return {};
    // Few bars lie after the latest of a sample, and finding them needs no sort.
    const QString time = quotedName(m_columns.time);
    const QString since =
        sql.texts(
               QStringLiteral(
                   "SELECT max(%1)::text FROM %2 TABLESAMPLE SYSTEM (1) REPEATABLE (1) WHERE %3 HAVING count(*) > 1000")
                   .arg(time, m_table.sqlName(), hasSymbol(symbol)),
               job)
            .value(0);
    return since.isEmpty() ? PriceSeries()
                           : read(sql, symbol, job, QStringLiteral("%1 >= %2").arg(time, quotedLiteral(since)));
}

void PriceSource::readEachSymbol(const Sql &sql, Job &job, const std::function<void(const PriceSeries &)> &take) const
{
    // A pass for each of a few symbols costs less than sorting all rows.
    if (const QList<Symbol> symbols = hasSymbols() ? readSymbols(sql, job) : QList<Symbol>(1); symbols.size() <= 4) {
        for (const Symbol &symbol : symbols)
            take(read(sql, symbol, job));
        return;
    }
    std::optional<PriceSeries> series;
    std::string symbol;
    const auto finish = [&] {
        if (!series)
            return;
        series->finish();
        take(*series);
    };
    // The row number keeps duplicates in their stored order, which says which copy is the later.
    sql.inStoredOrder().stream(QStringLiteral("SELECT %1, %2 FROM %3 ORDER BY %2, row_number() OVER ()")
                                   .arg(selection(), symbolSql(), m_table.sqlName()),
                               job, [&](std::span<const std::string_view> values) {
                                   const bool isNull = values.back().data() == nullptr;
                                   if (!series || values.back() != symbol || isNull == series->symbol().has_value()) {
                                       finish();
                                       symbol = values.back();
                                       series.emplace(isNull ? Symbol() : Symbol(toQString(symbol)), m_times);
                                   }
                                   addRow(values, *series);
                               });
    finish();
}

QString PriceSource::rowsAt(const Symbol &symbol, const std::optional<QString> &storedTime) const
{
    return QStringLiteral("%1 AND %2 %3")
        .arg(hasSymbol(symbol), timeSql(),
             storedTime ? QLatin1String("= ") + quotedLiteral(*storedTime) : QStringLiteral("IS NULL"));
}

} // namespace ingot::models
