#include "models/warehouse/price_series.h"

#include "loaders/schema/date_time.h"
#include "loaders/schema/decimal.h"
#include "loaders/schema/names.h"
#include "models/tr.h"

#include <charconv>

namespace ingot::models {
namespace {

constexpr qint64 noTime = std::numeric_limits<qint64>::min();

std::optional<double> priceIn(const QVariant &value)
{
    const std::string text = value.toString().toStdString();
    Decimal number;
    if (!parseAmount(trimmed(text), '.', number) && !parseAmount(trimmed(text), ',', number))
        return std::nullopt;
    const std::string plain = number.toString();
    double price = 0;
    return std::from_chars(plain.data(), plain.data() + plain.size(), price).ec == std::errc() ? std::optional(price)
                                                                                               : std::nullopt;
}

/// The time read day first, and month first. An offset is ignored, so that times show as stored.
std::pair<qint64, qint64> readingsOf(const std::string &text)
{
    DateTime moment;
    if (parseDateTime(text, moment) || parseCompactDateTime(text, moment)) {
        const auto reading = [&](DateOrder order) {
            const std::optional<int32_t> days = moment.days(order, 1969);
            return days ? *days * microsecondsPerDay + moment.microsecondOfDay : noTime;
        };
        const qint64 dayFirst = reading(DateOrder::DayFirst);
        return {dayFirst, moment.spelling == DateTime::Spelling::Slashed ? reading(DateOrder::MonthFirst) : dayFirst};
    }
    Decimal number;
    qint64 epoch = parseDecimal(text, '.', number) ? number.toInteger().value_or(0) : 0;
    if (epoch < 100'000'000)
        return {noTime, noTime};
    // Seconds, milliseconds, microseconds or nanoseconds: only one of them gives a year between 1973 and 5138.
    while (epoch < 100'000'000'000'000)
        epoch *= 1000;
    epoch = (epoch >= 100'000'000'000'000'000 ? epoch / 1000 : epoch) - daysFrom1970To2000 * microsecondsPerDay;
    return {epoch, epoch};
}

/// Lower is likelier: a reading under which more times exist, and then one that keeps the bars closer together.
std::pair<qint64, qint64> implausibility(const std::vector<qint64> &times)
{
    qint64 first = std::numeric_limits<qint64>::max();
    qint64 last = noTime;
    for (const qint64 time : times) {
        first = time == noTime ? first : std::min(first, time);
        last = std::max(last, time);
    }
    return {std::ranges::count(times, noTime), last == noTime ? 0 : last - first};
}

} // namespace

QString PriceSeries::timeText(size_t bar) const
{
    return QString::fromStdString(timestampText(bars[bar].time)).left(intraday ? 16 : 10);
}

QString PriceSeries::summary() const
{
    const QString extent = Tr::tr("%Ln bar(s), %1 to %2", nullptr, pluralCount(std::ssize(bars)))
                               .arg(timeText(0), timeText(bars.size() - 1));
    return unreadableRows == 0
               ? extent
               : Tr::tr("%1 · %Ln row(s) without a time or price", nullptr, pluralCount(unreadableRows)).arg(extent);
}

Bar merged(std::span<const Bar> bars)
{
    Bar whole = bars.front();
    for (const Bar &bar : bars.subspan(1)) {
        whole.high = std::max(whole.high, bar.high);
        whole.low = std::min(whole.low, bar.low);
        whole.volume += bar.volume;
    }
    whole.close = bars.back().close;
    return whole;
}

QStringList readSymbols(const Sql &sql, const CatalogTable &table, const Job &job)
{
    QStringList symbols;
    const QString &column = table.prices.value().symbol;
    if (!column.isEmpty()) {
        sql.read(QStringLiteral("SELECT DISTINCT coalesce(%1::text, '') FROM %2 ORDER BY 1 LIMIT 100000")
                     .arg(quotedName(column), table.sqlName()),
                 job, [&](const QSqlQuery &row) { symbols += row.value(0).toString(); });
    }
    return symbols;
}

PriceSeries readSeries(const Sql &sql, const CatalogTable &table, const std::optional<QString> &symbol, const Job &job)
{
    const PriceColumns &columns = table.prices.value();
    QStringList values;
    for (const QString &name : {columns.time, columns.open, columns.high, columns.low, columns.close, columns.volume})
        values += name.isEmpty() ? QStringLiteral("NULL") : quotedName(name) + QLatin1String("::text");
    const QString condition =
        symbol ? QStringLiteral("coalesce(%1::text, '') = %2").arg(quotedName(columns.symbol), quotedLiteral(*symbol))
               : QStringLiteral("true");

    PriceSeries series;
    std::array<std::vector<qint64>, 2> times;
    sql.read(QStringLiteral("SELECT %1 FROM %2 WHERE %3").arg(values.join(u','), table.sqlName(), condition), job,
             [&](const QSqlQuery &row) {
                 const std::array prices{priceIn(row.value(1)), priceIn(row.value(2)), priceIn(row.value(3)),
                                         priceIn(row.value(4))};
                 if (std::ranges::count(prices, std::optional<double>()) > 0) {
                     ++series.unreadableRows;
                     return;
                 }
                 const auto [dayFirst, monthFirst] = readingsOf(row.value(0).toString().trimmed().toStdString());
                 times[0].push_back(dayFirst);
                 times[1].push_back(monthFirst);
                 series.bars.push_back({0, prices[0].value(), prices[1].value(), prices[2].value(), prices[3].value(),
                                        priceIn(row.value(5)).value_or(0)});
             });
    const std::vector<qint64> &chosen = implausibility(times[1]) < implausibility(times[0]) ? times[1] : times[0];
    for (size_t index = 0; index < chosen.size(); ++index)
        series.bars[index].time = chosen[index];
    series.unreadableRows +=
        static_cast<qint64>(std::erase_if(series.bars, [](const Bar &bar) { return bar.time == noTime; }));
    std::ranges::stable_sort(series.bars, {}, &Bar::time);
    series.intraday =
        std::ranges::any_of(series.bars, [](const Bar &bar) { return bar.time % microsecondsPerDay != 0; });
    return series;
}

} // namespace ingot::models
