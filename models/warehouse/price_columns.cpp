#include "models/warehouse/price_columns.h"

#include "loaders/schema/names.h"
#include "loaders/schema/sql_type.h"

namespace ingot::models {
namespace {

/// The column whose name has the earliest of `words`, with as little around it as possible.
QString bestNamed(const std::vector<NamedColumn> &columns, const QStringList &words)
{
    static const QStringList derived{"adj", "adjusted", "prev", "previous", "interest", "52",
                                     "52w", "change",   "avg",  "split",    "splits"};
    QString best;
    qsizetype bestCost = std::numeric_limits<qsizetype>::max();
    for (const NamedColumn &column : columns) {
        const QStringList parts = normalisedName(column.name).split(u'_', Qt::SkipEmptyParts);
        for (qsizetype rank = 0; rank < words.size() && !column.name.startsWith(u'_'); ++rank) {
            const QString &word = words[rank];
            const bool whole = parts.join(QString()) == word;
            if (!whole && (word.size() == 1 || !parts.contains(word)))
                continue;
            const bool isDerived =
                std::ranges::any_of(parts, [](const QString &part) { return derived.contains(part); });
            const qsizetype cost = (isDerived ? 1000 : 0) + (whole ? 0 : parts.size() * 20) + rank;
            if (cost < bestCost)
                std::tie(best, bestCost) = std::pair(column.name, cost);
        }
    }
    return best;
}

} // namespace

std::optional<PriceColumns> recognisePrices(const std::vector<NamedColumn> &columns)
{
    std::vector<NamedColumn> measures;
    std::vector<NamedColumn> moments;
    for (const NamedColumn &column : columns) {
        const bool namesTime = !bestNamed({column}, {"time", "date"}).isEmpty();
        (SqlType::named(column.type).isTemporal() || namesTime ? moments : measures).push_back(column);
    }
    PriceColumns prices{.open = bestNamed(measures, {"open", "openprice", "o"})};
    if (prices.open.isEmpty())
        return std::nullopt;
    prices.high = bestNamed(measures, {"high", "highprice", "h"});
    prices.low = bestNamed(measures, {"low", "lowprice", "l"});
    prices.close = bestNamed(measures, {"close", "closeprice", "last", "price", "c"});
    prices.volume = bestNamed(measures, {"volume", "vol", "v"});
    prices.symbol = bestNamed(measures, {"symbol", "ticker", "stock", "instrument", "sym", "isin", "pair", "name"});
    prices.time =
        bestNamed(columns, {"datetime", "timestamp", "date", "tradedate", "opentime", "time", "day", "ts", "t"});
    const auto typed =
        std::ranges::find_if(moments, [](const NamedColumn &column) { return !column.name.startsWith(u'_'); });
    if (prices.time.isEmpty() && typed != moments.end())
        prices.time = typed->name;
    const bool complete =
        !prices.time.isEmpty() && !prices.high.isEmpty() && !prices.low.isEmpty() && !prices.close.isEmpty();
    return complete ? std::optional(prices) : std::nullopt;
}

} // namespace ingot::models
