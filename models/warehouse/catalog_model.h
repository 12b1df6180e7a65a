#pragma once

#include "models/preferences.h"
#include "models/prices/price_columns.h"
#include "models/text_table_model.h"
#include "models/warehouse/catalog_table.h"
#include "models/warehouse/sql_reader.h"

namespace ingot::models {

/// The tables and views that the role can see, without Ingot's own. It follows loads and changes of database.
class CatalogModel : public TextTableModel
{
public:
    enum Column { Name, Size };

    CatalogModel(const Connections &connections, Preferences &preferences);

    const std::vector<CatalogTable> &tables() const { return m_tables; }
    /// -1 if there is none.
    int rowOf(const QString &qualifiedName) const;
    /// Null if there is none.
    const CatalogTable *find(const QString &qualifiedName) const;
    QStringList names() const;
    /// The price columns that the user chose, or else those that their names suggest.
    std::optional<PriceColumns> pricesOf(const QString &qualifiedName) const;
    void choosePrices(const QString &qualifiedName, const std::optional<PriceColumns> &columns);
    QStringList schemas() const;
    /// Leaves out the views, since nothing can be loaded into them.
    QStringList tablesIn(const QString &schema) const;
    /// Why the last reading failed, if it did.
    const std::optional<Message> &problem() const { return m_problem; }
    bool isReading() const { return m_reading.isRunning(); }

    void refresh();
    /// Others make and drop tables too. If they have not, what is on screen stays undisturbed.
    void refreshIfTablesChanged();

private:
    void connectAhead();
    void show(std::vector<CatalogTable> tables, std::map<QString, PriceColumns> prices, std::optional<Message> problem);

    const Connections &m_connections;
    Preferences &m_preferences;
    std::vector<CatalogTable> m_tables;
    std::map<QString, PriceColumns> m_prices;
    std::optional<Message> m_problem;
    SqlReader m_reader;
    Task m_connectingAhead;
    std::weak_ptr<ConnectionPool> m_filledPool;
    Task m_reading{m_reader.pool()};
    Task m_checking{m_reader.pool()};
};

} // namespace ingot::models
