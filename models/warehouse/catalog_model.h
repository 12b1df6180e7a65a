#pragma once

#include "models/warehouse/price_columns.h"
#include "models/warehouse/sql_reader.h"

#include <QAbstractTableModel>

namespace ingot::models {

struct CatalogTable {
    QString schema;
    QString name;
    std::vector<NamedColumn> columns;
    std::optional<PriceColumns> prices;
    qint64 bytes = 0;
    bool isView = false;
    bool madeByIngot = false;
    bool isProtected = false;

    QString qualifiedName() const { return schema + u'.' + name; }
    QString sqlName() const;
    bool hasColumn(const QString &column) const { return std::ranges::count(columns, column, &NamedColumn::name) > 0; }
};

/// The tables and views that the role can see, without Ingot's own. It follows loads and changes of database.
class CatalogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Size, ColumnCount };

    explicit CatalogModel(const Connections &connections);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    const std::vector<CatalogTable> &tables() const { return m_tables; }
    /// -1 if there is none.
    int rowOf(const QString &qualifiedName) const;
    QStringList schemas() const;
    /// Those that can be loaded.
    QStringList tablesIn(const QString &schema) const;
    /// Why the last reading failed, if it did.
    const std::optional<Message> &problem() const { return m_problem; }
    bool isReading() const { return m_reading.isRunning(); }

    void refresh();

private:
    void show(std::vector<CatalogTable> tables, std::optional<Message> problem);

    std::vector<CatalogTable> m_tables;
    std::optional<Message> m_problem;
    SqlReader m_reader;
    Task m_reading{m_reader.pool()};
};

} // namespace ingot::models
