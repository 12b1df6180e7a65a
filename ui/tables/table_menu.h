#pragma once

#include "models/warehouse/catalog_model.h"
#include "models/warehouse/maintenance.h"
#include "ui/prompts.h"

#include <QMenu>

namespace ingot::ui {

/// What can be done to a table that Ingot made. Each action asks first.
class TableMenu : public QMenu
{
    Q_OBJECT

public:
    TableMenu(models::Maintenance &maintenance, Prompts &prompts, QWidget *parent);

    void offerFor(const std::optional<models::CatalogTable> &table);

signals:
    void renamed(const QString &qualifiedName);
    void comparisonWanted();

private:
    void saveFiles();
    void exportToBucket();
    void rename();
    void rebuild();
    void undoRebuild();
    void toggleProtection();
    void drop();

    models::Maintenance &m_maintenance;
    Prompts &m_prompts;
    models::CatalogTable m_table;
    QString m_lakeAddress = QStringLiteral("s3://");
};

} // namespace ingot::ui
