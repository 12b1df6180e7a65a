#pragma once

#include "models/warehouse/row_origin.h"
#include "ui/widgets/message_view.h"

namespace ingot::ui {

/// The rows that a tracer has found: their line in the source, their load, and their values.
class OriginView : public ScrollingColumn
{
public:
    /// `hint` shows while there is no row.
    OriginView(models::Workbench &workbench, const models::RowTracer &tracer, QString hint);

    /// The remark is shown above the rows.
    void setRemark(const QString &remark) { m_remark = remark; }

private:
    void follow();
    QWidget *sourceOf(const models::RowOrigin &origin);

    models::Workbench &m_workbench;
    const models::RowTracer &m_tracer;
    QString m_hint;
    QString m_remark;
};

} // namespace ingot::ui
