#include "models/prices/price_columns.h"

#include "loaders/plan/option_words.h"
#include "loaders/values/names.h"
#include "loaders/values/sql_type.h"

#include <QRegularExpression>

namespace ingot::models {

namespace {

/// The column whose name has the earliest of `words`, with as little around it as possible.
QString bestNamed(const std::vector<NamedColumn> &columns, const QStringList &words)
{
    static const QStringList derived{"adj",     "adjusted", "prev",     "previous", "interest", "52",
                                     "52w",     "change",   "avg",      "split",    "splits",   "created",
                                     "updated", "inserted", "modified", "loaded"};
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    QString best;
    qsizetype bestCost = std::numeric_limits<qsizetype>::max();
    for (const NamedColumn &column : columns) {
        const auto mentioned = [&](const QString &word) {
            return column.name.contains(word.left(2), Qt::CaseInsensitive);
        };
        if (column.name.startsWith(u'_') || std::ranges::none_of(words, mentioned))
            continue;
        const QStringList parts =
            normalisedName(QString(column.name).replace(hump, "_")).split(u'_', Qt::SkipEmptyParts);
        for (qsizetype rank = 0; rank < words.size(); ++rank) {
            const QString &word = words[rank];
            const bool whole = parts.join(QString()) == word;
            if (!whole && (word.size() == 1 || !parts.contains(word)))
                continue;
            const bool isDerived =
                std::ranges::any_of(parts, [](const QString &part) { return derived.contains(part); });
            const qsizetype cost = (isDerived ? 1000 : 0) + (whole ? 0 : parts.size() * 4) + rank * 6;
            if (cost < bestCost)
                std::tie(best, bestCost) = std::pair(column.name, cost);
        }
    }
    return best;
}

/// Without a header, bars come as any symbol, the time with any clock, the four prices in their usual order, and any
/// volume.
PriceColumns recogniseByPlace(std::vector<NamedColumn> columns)
{
    std::erase_if(columns, [](const NamedColumn &column) { return !column.name.startsWith(u"column_"); });
    auto next = columns.begin();
    const auto take = [&](bool (*fits)(const SqlType &)) {
        return next != columns.end() && fits(SqlType::named(next->type)) ? (next++)->name : QString();
    };
    const auto isNumber = [](const SqlType &type) { return type.isNumber(); };
    const auto isWords = [](const SqlType &type) { return !type.isNumber() && !type.isTemporal(); };
    PriceColumns prices;
    prices.symbol = take(isWords);
    const bool isEpoch = next != columns.end() && SqlType::named(next->type).isInteger();
    prices.time = take([](const SqlType &type) { return type.isTemporal() || type.isInteger(); });
    prices.clock = take(isWords);
    // Whole numbers that follow a whole number are no sign of prices.
    prices.open =
        isEpoch ? take([](const SqlType &type) { return type.isNumber() && !type.isInteger(); }) : take(isNumber);
    for (QString *part : {&prices.high, &prices.low, &prices.close, &prices.volume})
        *part = prices.open.isEmpty() ? QString() : take(isNumber);
    return prices;
}

} // namespace

PriceColumns recognisePrices(const std::vector<NamedColumn> &columns)
{
    if (PriceColumns placed = recogniseByPlace(columns); placed.isComplete() && placed.time <= u"column_2")
        return placed;

    std::vector<NamedColumn> measures;
    std::vector<NamedColumn> moments;
    for (const NamedColumn &column : columns) {
        const bool namesTime = !bestNamed({column}, {"time", "date"}).isEmpty();
        (SqlType::named(column.type).isTemporal() || namesTime ? moments : measures).push_back(column);
    }
    PriceColumns prices{.time = bestNamed(columns, {"datetime", "timestamp", "date", "tradedate", "opentime", "asof",
                                                    "time", "day", "dtyyyymmdd", "epoch", "unix", "ts", "dt", "t"}),
                        .open = bestNamed(measures, {"open", "openprice", "o"}),
                        .high = bestNamed(measures, {"high", "highprice", "h"}),
                        .low = bestNamed(measures, {"low", "lowprice", "l"}),
                        .close = bestNamed(measures, {"close", "closeprice", "last", "lastprice", "price", "c"}),
                        .volume = bestNamed(measures, {"volume", "vol", "v"}),
                        .symbol = bestNamed(measures, {"symbol", "ticker", "isin"})};
    // These name a symbol only by themselves: `Stock Splits` and `day_name` do not.
    static const QStringList symbolNames{"stock",     "instrument",   "sym",        "pair",    "security",
                                         "asset",     "instrumentid", "securityid", "stockid", "assetid",
                                         "stockcode", "stockname",    "tscode",     "code",    "name"};
    for (const QString &name : symbolNames) {
        const auto found = std::ranges::find_if(measures, [&](const NamedColumn &column) {
            return column.name.size() < 15 && matchKey(column.name) == name;
        });
        prices.symbol = prices.symbol.isEmpty() && found != measures.end() ? found->name : prices.symbol;
    }
    // A date is likelier the bar's than a timestamp, which may tell when the row was written.
    std::ranges::stable_partition(moments, [](const NamedColumn &column) { return column.type == u"date"; });
    const auto typed =
        std::ranges::find_if(moments, [](const NamedColumn &column) { return !column.name.startsWith(u'_'); });
    if (prices.time.isEmpty() && typed != moments.end())
        prices.time = typed->name;
    // An object keyed by time, as price services send it, lands with that key first and no name for it.
    if (prices.time.isEmpty() && !prices.open.isEmpty() && columns.front().name != prices.open &&
        columns.front().name != prices.symbol && QStringList{"key", "column_1", "index"}.contains(columns.front().name))
        prices.time = columns.front().name;

    const auto clock = std::ranges::find(moments, QStringLiteral("time"),
                                         [](const NamedColumn &column) { return matchKey(column.name); });
    if (clock != moments.end() && clock->name != prices.time && !matchKey(prices.time).contains(u"time"))
        (SqlType::named(clock->type).isTemporal() ? prices.time : prices.clock) = clock->name;
    return prices;
}

std::optional<PriceColumns> priceColumnsOf(const CatalogTable &table, const QJsonObject &chosenByTable)
{
    const QJsonObject json = chosenByTable[table.qualifiedName()].toObject();
    PriceColumns columns{.dateOrder = dateOrderFromWord(json["date_order"].toString())};
    bool allExist = true;
    for (const auto &[word, part] : priceParts) {
        columns.*part = json[word].toString();
        allExist = allExist && ((columns.*part).isEmpty() || table.hasColumn(columns.*part));
    }
    if (!allExist || !columns.isComplete())
        columns = recognisePrices(table.columns);
    return columns.isComplete() ? std::optional(columns) : std::nullopt;
}

QJsonObject toJson(const PriceColumns &columns)
{
    QJsonObject json;
    for (const auto &[word, part] : priceParts) {
        if (!(columns.*part).isEmpty())
            json[word] = columns.*part;
    }
    if (columns.dateOrder)
        json["date_order"] = dateOrderWord(*columns.dateOrder);
    return json;
}

} // namespace ingot::models
