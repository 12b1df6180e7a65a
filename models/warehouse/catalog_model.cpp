#include "models/warehouse/catalog_model.h"

#include "loaders/base/lists.h"

namespace ingot::models {
CatalogModel::CatalogModel(const Connections &connections, Preferences &preferences)
    : TextTableModel({{}, {{}, true}}, std::numeric_limits<int>::max()), m_connections(connections),
      m_preferences(preferences), m_reader(connections)
{
    connect(&connections, &Connections::contentChanged, this, &CatalogModel::refresh);
    connect(&connections, &Connections::databaseChanged, this, [this] {
        refresh();
        show({}, {}, std::nullopt);
    });
    refresh();
}

void CatalogModel::refresh()
{
    m_reading.start(
        [sql = m_reader.sql(), chosen = m_preferences.priceColumns(m_connections.database()->label())](Job &job) {
            const std::vector<CatalogTable> tables = readCatalog(sql, job);
            std::map<QString, PriceColumns> prices;
            for (const CatalogTable &table : tables) {
                if (const std::optional<PriceColumns> found = priceColumnsOf(table, chosen))
                    prices[table.qualifiedName()] = *found;
            }
            return std::pair(tables, prices);
        },
        [this](auto read) {
            connectAhead();
            show(std::move(read.first), std::move(read.second), std::nullopt);
        },
        [this](const Message &problem) { show({}, {}, problem); });
}

void CatalogModel::connectAhead()
{
    const PoolPointer &pool = m_connections.pool();
    if (pool->database()->isPrivate() || std::exchange(m_filledPool, pool).lock() == pool)
        return;
    m_connectingAhead.start([pool](Job &job) { return pool->fill(job), true; },
                            [](const Result<bool> & /*reported by whatever needs the server next*/) {});
}

void CatalogModel::refreshIfTablesChanged()
{
    if (isReading() || m_problem)
        return;
    m_checking.start(
        [sql = m_reader.sql()](Job &job) { return readCatalog(sql, job); },
        [this](const std::vector<CatalogTable> &tables) {
            if (!std::ranges::equal(tables, m_tables, {}, &CatalogTable::qualifiedName, &CatalogTable::qualifiedName))
                refresh();
        },
        [](const Message & /*reported by whatever needs the server next*/) {});
}

void CatalogModel::show(std::vector<CatalogTable> tables, std::map<QString, PriceColumns> prices,
                        std::optional<Message> problem)
{
    m_tables = std::move(tables);
    m_prices = std::move(prices);
    m_problem = std::move(problem);
    TextTableModel::show(std::ssize(m_tables), [this](int row) -> Line {
        const CatalogTable &table = m_tables[static_cast<size_t>(row)];
        const QString name = table.qualifiedName();
        const char *icon = table.isProtected ? "shield-lock"
                           : pricesOf(name)  ? "graph-up"
                           : table.isView    ? "eye"
                                             : "table";
        return {{name, Tone::Plain, name, icon}, {table.bytes > 0 ? formatBytes(table.bytes) : QString(), Tone::Muted}};
    });
}

const CatalogTable *CatalogModel::find(const QString &qualifiedName) const
{
    return itemWith(m_tables, &CatalogTable::qualifiedName, qualifiedName);
}

QStringList CatalogModel::names() const
{
    return textsOf(m_tables, &CatalogTable::qualifiedName);
}

std::optional<PriceColumns> CatalogModel::pricesOf(const QString &qualifiedName) const
{
    const auto found = m_prices.find(qualifiedName);
    return found == m_prices.end() ? std::nullopt : std::optional(found->second);
}

void CatalogModel::choosePrices(const QString &qualifiedName, const std::optional<PriceColumns> &columns)
{
    m_preferences.setPriceColumns(m_connections.database()->label(), qualifiedName,
                                  columns ? toJson(*columns) : QJsonObject());
    refresh();
}

int CatalogModel::rowOf(const QString &qualifiedName) const
{
    return static_cast<int>(names().indexOf(qualifiedName));
}

QStringList CatalogModel::schemas() const
{
    QStringList names = textsOf(m_tables, &CatalogTable::schema);
    names.removeDuplicates();
    return names;
}

QStringList CatalogModel::tablesIn(const QString &schema) const
{
    QStringList names;
    for (const CatalogTable &table : m_tables) {
        if (table.schema == schema && !table.isView)
            names += table.name;
    }
    return names;
}

} // namespace ingot::models
