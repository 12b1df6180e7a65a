#include "models/prices/price_outline.h"

#include "loaders/postgres/client/array_parameter.h"
#include "loaders/values/date_time.h"
#include "loaders/values/names.h"
#include "models/prices/leaps.h"

#include <QtEndian>

// The server decides no defect. It packs each row's time and close, and sets apart the rows that are not plainly
// sound. Those, and any that their neighbours cast doubt on, are then read whole.

namespace ingot::models {
namespace {

/// All outlines are held at once, at 16 bytes a bar.
constexpr qint64 mostOutlinedBars = 10'000'000;
/// A plain bar's high is less than this many times its low.
constexpr double widestPlainBar = 1.15;
/// Stands for every time that is missing or far from ours.
constexpr qint64 oddTime = std::numeric_limits<qint64>::max();

struct OutlinedBar {
    qint64 time = 0;
    double close = 0; ///< 0 if the bar has to be read whole; negated if it has no volume.
};

struct SymbolOutline {
    std::vector<OutlinedBar> bars;
    PriceSeries series; ///< Takes the whole bars first.
};

/// By `symbolKeySql()`, which sorts as the symbols do.
using Outlines = std::map<std::string, SymbolOutline, std::less<>>;

QString symbolKeySql(const PriceSource &source)
{
    return source.hasSymbols() ? QStringLiteral("coalesce('=' || %1, '~')").arg(source.symbolSql())
                               : QStringLiteral("'~'::text");
}

QString timeKeySql(const PriceSource &source)
{
    return QStringLiteral("CASE WHEN %1 BETWEEN '1000-01-01' AND '9000-01-01' THEN %1 ELSE 'infinity' END")
        .arg(quotedName(source.columns().time));
}

QString timeTypeOf(const PriceSource &source)
{
    constexpr std::array names{"date", "timestamp", "timestamptz"};
    return QString::fromLatin1(names.at(static_cast<size_t>(source.times())));
}

QString outlinedCloseSql(const PriceSource &source)
{
    const PriceColumns &columns = source.columns();
    const QString volume = columns.volume.isEmpty() ? QStringLiteral("NULL::int") : quotedName(columns.volume);
    const bool mayBeNoNumber =
        !columns.volume.isEmpty() && !SqlType::named(source.table().typeOf(columns.volume)).isInteger();
    // The outer test keeps the arithmetic from overflowing.
    return QStringLiteral(
               "CASE WHEN %3 > 1e-30 AND %2 < 1e30 AND %1 BETWEEN %3 AND %2 AND %4 BETWEEN %3 AND %2 %6 THEN "
               "CASE WHEN %2 >= %3 * %7 THEN 0 WHEN %5 IS NULL THEN -(%4::float8) ELSE %4::float8 END "
               "ELSE 0 END")
        .arg(quotedName(columns.open), quotedName(columns.high), quotedName(columns.low), quotedName(columns.close),
             volume,
             mayBeNoNumber ? QStringLiteral("AND (abs(%1) < 1e30) IS NOT FALSE").arg(volume) : QStringLiteral(" "),
             QString::number(widestPlainBar));
}

std::vector<OutlinedBar> unpackedBars(std::string_view times, std::string_view closes)
{
    std::vector<OutlinedBar> bars(closes.size() / sizeof(double));
    const bool areDates = times.size() < closes.size();
    for (size_t index = 0; index < bars.size(); ++index) {
        const qint64 time = areDates ? qFromBigEndian<qint32>(&times[index * sizeof(qint32)])
                                     : qFromBigEndian<qint64>(&times[index * sizeof(qint64)]);
        bars[index] = {!areDates                                    ? time
                       : time == std::numeric_limits<qint32>::max() ? oddTime
                                                                    : time * microsecondsPerDay,
                       qFromBigEndian<double>(&closes[index * sizeof(double)])};
    }
    if (!std::ranges::is_sorted(bars, {}, &OutlinedBar::time))
        std::ranges::sort(bars, {}, &OutlinedBar::time);
    return bars;
}

Outlines readOutlines(const PriceSource &source, const Sql &sql, Job &job)
{
    Outlines outlines;
    sql.stream(QStringLiteral("SELECT s, string_agg(%1_send(t), ''), string_agg(float8send(c), '') "
                              "FROM (SELECT %2 AS s, %3 AS t, %4 AS c FROM %5 LIMIT %6) bars GROUP BY 1")
                   .arg(timeTypeOf(source), source.hasSymbols() ? source.symbolSql() : QStringLiteral("NULL::text"),
                        timeKeySql(source), outlinedCloseSql(source), source.table().sqlName(),
                        QString::number(mostOutlinedBars)),
               job, [&](std::span<const std::string_view> values) {
                   const bool isNull = values[0].data() == nullptr;
                   outlines[isNull ? "~" : '=' + std::string(values[0])] = {
                       unpackedBars(values[1], values[2]),
                       {isNull ? Symbol() : Symbol(toQString(values[0])), source.times()}};
               });
    return outlines;
}

/// The times of the bars to read whole, which it marks so. The bars are in order.
QStringList markDoubtfulBars(std::vector<OutlinedBar> &bars)
{
    const auto isKnown = [&](size_t index) {
        const OutlinedBar &bar = bars[index];
        return bar.close != 0 && bar.time != oddTime && (index == 0 || bars[index - 1].time != bar.time) &&
               (index + 1 == bars.size() || bars[index + 1].time != bar.time);
    };
    // A bar of an odd time may turn out to come first.
    const bool mayGainFirst = bars.back().time == oddTime;
    std::vector<size_t> doubtful;
    for (size_t index = 0; index < bars.size(); ++index) {
        const size_t neighbour = std::min(leapsFrom(index), bars.size() - 1);
        const double close = std::abs(bars[index].close);
        if (!isKnown(index) || !isKnown(neighbour) || (index == 0 && mayGainFirst) ||
            mayLeap({.high = close * widestPlainBar, .low = close / widestPlainBar}, std::abs(bars[neighbour].close)))
            doubtful.push_back(index);
    }
    QStringList times;
    for (const size_t index : doubtful) {
        OutlinedBar &bar = bars[index];
        bar.close = 0;
        if (index == 0 || bars[index - 1].time != bar.time)
            times += bar.time == oddTime ? QStringLiteral("infinity") : QString::fromStdString(timestampText(bar.time));
    }
    return times;
}

/// Returns false, and reads nothing, where reading everything whole is the better way.
bool readDoubtfulBars(Outlines &outlines, const PriceSource &source, const Sql &sql, Job &job)
{
    const qint64 bars = sumOf(outlines, [](const auto &entry) { return std::ssize(entry.second.bars); });
    QStringList symbols;
    QStringList times;
    for (auto &[key, outline] : outlines) {
        times += markDoubtfulBars(outline.bars);
        symbols += QStringList(times.size() - symbols.size(), toQString(key));
        if (bars == mostOutlinedBars || times.size() > std::max<qint64>(bars / 8, 5000))
            return false;
    }
    if (times.isEmpty())
        return true;
    // The row number keeps duplicates in their stored order, which says which copy is the later.
    sql.inStoredOrder().stream(
        QStringLiteral("SELECT %1, %2 FROM (SELECT *, row_number() OVER () AS _ingot_place FROM %3) bars "
                       "WHERE (%2, %4) IN (SELECT * FROM unnest(%5::text[], %6::%7[])) ORDER BY _ingot_place")
            .arg(source.selection(), symbolKeySql(source), source.table().sqlName(), timeKeySql(source),
                 quotedLiteral(arrayParameter(symbols)), quotedLiteral(arrayParameter(times)), timeTypeOf(source)),
        job, [&](std::span<const std::string_view> values) {
            if (const auto found = outlines.find(values.back()); found != outlines.end())
                source.addRow(values, found->second.series);
        });
    return true;
}

PriceSeries seriesOf(SymbolOutline outline, const PriceSource &source, const Sql &sql, Job &job)
{
    PriceSeries &series = outline.series;
    for (const OutlinedBar &bar : outline.bars) {
        if (const double close = std::abs(bar.close); close != 0)
            series.add({bar.time, close, close, close, close, bar.close < 0 ? noPrice : 0});
    }
    // The table has changed between the two reads.
    if (std::ssize(series.bars()) + series.unreadableCount() != std::ssize(outline.bars))
        return source.read(sql, series.symbol(), job);
    series.finish();
    return std::move(series);
}

} // namespace

void checkEachSymbol(const PriceSource &source, const Sql &sql, Job &job,
                     const std::function<void(const PriceSeries &)> &take)
{
    if (source.isTyped() && source.table().estimatedRows < mostOutlinedBars) {
        if (Outlines outlines = readOutlines(source, sql, job); readDoubtfulBars(outlines, source, sql, job)) {
            for (auto &[key, outline] : outlines)
                take(seriesOf(std::move(outline), source, sql, job));
            return;
        }
    }
    source.readEachSymbol(sql, job, take);
}

} // namespace ingot::models
