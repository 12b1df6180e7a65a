#pragma once

#include "models/warehouse/catalog_model.h"
#include "models/workbench.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

/// Where the current files go, and in which mode.
class TargetBar : public QFrame
{
public:
    TargetBar(models::Workbench &workbench, const models::CatalogModel &catalog);

private:
    void connectEditors();
    void follow();
    QString whyNotLoadable() const;

    models::ImportSession &m_session;
    const models::CatalogModel &m_catalog;
    QComboBox *m_schema;
    QComboBox *m_table;
    QComboBox *m_mode;
    QComboBox *m_sliceColumn;
    QLineEdit *m_sliceValue;
    QComboBox *m_key;
    QPushButton *m_load;
    QWidget *m_sliceFields = nullptr;
    QWidget *m_keyFields = nullptr;
};

} // namespace ingot::ui
