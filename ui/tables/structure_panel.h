#pragma once

#include "models/tables/table_facts.h"
#include "ui/widgets/message_view.h"

#include <QWidget>

namespace ingot::ui {

/// A table's size and freshness, its columns and indexes, and the loads that fed it.
class StructurePanel : public QWidget
{
    Q_OBJECT

public:
    explicit StructurePanel(const models::TableDetails &details);

signals:
    void receiptWanted(const QString &schema, qint64 loadId);

private:
    void follow();

    const models::TableDetails &m_details;
    models::TextTableModel m_columns;
    models::TextTableModel m_loads;
    ScrollingColumn *m_overview;
};

} // namespace ingot::ui
