#pragma once

#include "models/warehouse/catalog_model.h"
#include "ui/widgets/sql_view.h"

#include <QCompleter>
#include <QStringListModel>

namespace ingot::ui {

/// SQL to type, in which the names of tables and columns are completed.
class SqlEditor : public SqlView
{
public:
    explicit SqlEditor(const models::CatalogModel &catalog);

    /// What is selected, or else the statement under the cursor.
    QString statement() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString wordBeforeCursor() const;

    const models::CatalogModel &m_catalog;
    QStringListModel m_names;
    QCompleter m_completer{&m_names};
};

} // namespace ingot::ui
