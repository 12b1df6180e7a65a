#include "ui/import/mapping_panel.h"

#include "models/paged_model.h"
#include "ui/tr.h"
#include "ui/widgets/sql_view.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScrollBar>

namespace ingot::ui {

using Columns = models::MappingModel;

MappingPanel::MappingPanel(models::Workbench &workbench, Prompts &prompts)
    : m_session(workbench.imports), m_model(workbench.imports),
      m_table(listTable(&m_model, "mappingTable", Tr::tr("Column mapping"))), m_state(elidedLabel("muted")),
      m_ddl(named(new SqlView, "ddl", Tr::tr("DDL")))
{
    m_ddl->setReadOnly(true);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->moveSection(Columns::InTable, Columns::Type);
    const auto copy = [this, &workbench] {
        QApplication::clipboard()->setText(m_session.analyser.analysis() ? m_session.analyser.analysis()->ddl
                                                                         : QString());
        workbench.notices.post(note(Tr::tr("The DDL is on the clipboard.")));
    };
    const auto save = [this, &workbench, &prompts] {
        const models::AnalysisPointer analysis = m_session.analyser.analysis();
        if (const QString path =
                analysis ? prompts.pickSavePath(this, analysis->plan.table + QLatin1String(".sql")) : QString();
            !path.isEmpty())
            workbench.saveText(path, analysis->ddl);
    };
    QFrame *columns = card({bar({label(Tr::tr("Columns"), "section"), Grow{m_state}}), Grow{m_table}});
    QFrame *ddl = card({bar({label(Tr::tr("DDL"), "section"), stretch,
                             iconButton(QStringLiteral("clipboard"), Tr::tr("Copy the DDL"), "copyDdl", this, copy),
                             iconButton(QStringLiteral("download"), Tr::tr("Save the DDL"), "saveDdl", this, save)}),
                        Grow{m_ddl}});
    setLayout(row({splitter(Qt::Horizontal, {columns, ddl}, {690, 350}, -1)}));

    connect(m_table, &QAbstractItemView::clicked, this, [this](const QModelIndex &index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            m_table->edit(index);
    });
    connect(&m_model, &Columns::editRejected, &workbench.notices, &models::Notices::post);
    connect(&m_session.analyser, &models::PlanAnalyser::analysisChanged, this, &MappingPanel::follow);
}

void MappingPanel::follow()
{
    const models::AnalysisPointer &analysis = m_session.analyser.analysis();
    // Laying out the script for a thousand columns would stall the window. Copy and Save give all of it.
    constexpr qsizetype longestShown = 24'000;
    const QString ddl = analysis ? models::shortened(analysis->ddl, longestShown) : QString();
    if (m_ddl->toPlainText() != ddl) {
        const int position = m_ddl->verticalScrollBar()->value();
        m_ddl->setPlainText(ddl);
        m_ddl->verticalScrollBar()->setValue(position);
    }
    m_state->setText(m_model.summary());
    m_table->setColumnHidden(Columns::InTable, !m_model.targetExists());
    for (int field = 0; field < Columns::Samples; ++field) {
        m_table->resizeColumnToContents(field);
        m_table->setColumnWidth(field, std::min(m_table->columnWidth(field), 190));
    }
}

} // namespace ingot::ui
