#include "ui/warehouse/loads_page.h"

#include "ui/charts/duration_chart.h"
#include "ui/tr.h"
#include "ui/warehouse/receipt_panel.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QStackedWidget>

namespace ingot::ui {

using Loads = models::LedgerModel;

LoadsPage::LoadsPage(models::Workbench &workbench, Prompts &prompts)
    : m_ledger(workbench.connections), m_table(listTable(&m_ledger, "ledgerTable", Tr::tr("Ledger"))),
      m_chart(new DurationChart), m_receipt(new ReceiptPanel(workbench, prompts)),
      m_empty(new EmptyState(QStringLiteral("clock-history"))), m_content(new QStackedWidget)
{
    m_table->horizontalHeader()->setStretchLastSection(true);
    QFrame *ledger =
        card({bar({label(Tr::tr("Ledger"), "section"), label(Tr::tr("failed and skipped loads too"), "muted"), stretch,
                   iconButton(QStringLiteral("arrow-clockwise"), Tr::tr("Refresh"), "refreshLedger", this,
                              [this] { m_ledger.setActive(true); })}),
              Grow{m_table}});
    QFrame *chart = card(
        {bar({label(Tr::tr("Duration per table"), "section"), label(Tr::tr("of its latest load"), "muted"), stretch}),
         Grow{m_chart}});
    m_empty->setText(Tr::tr("No loads yet"), Tr::tr("Reading…"));
    m_content->addWidget(card({Grow{m_empty}}));
    m_content->addWidget(
        splitter(Qt::Horizontal, {splitter(Qt::Vertical, {ledger, chart}, {460, 340}, -1), m_receipt}, {900, 420}, 0));
    setLayout(column({m_content}, 0, pageMargins));

    connect(&m_ledger, &QAbstractItemModel::modelReset, this, &LoadsPage::follow);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (!index.isValid())
            return;
        const LoadReport &load = m_ledger.load(index.row());
        m_wanted = {load.schema, load.loadId};
        m_receipt->showLoad(load);
    });
}

void LoadsPage::hideEvent(QHideEvent * /*event*/)
{
    m_ledger.setActive(false);
    // On coming back, the newest load is the likeliest to matter.
    m_wanted = {};
}

void LoadsPage::follow()
{
    m_content->setCurrentIndex(m_ledger.rowCount() > 0 ? 1 : 0);
    if (const std::optional<Message> &problem = m_ledger.problem())
        m_empty->setText(Tr::tr("The ledger cannot be read"), problem->text);
    else
        m_empty->setText(Tr::tr("No loads yet"),
                         Tr::tr("Each load leaves a receipt here, with its counts and its time."));
    for (int field = 0; field < Loads::Source; ++field)
        m_table->resizeColumnToContents(field);
    m_chart->setDurations(m_ledger.durations(10));
    m_table->setCurrentIndex(m_ledger.index(std::max(0, m_ledger.rowOf(m_wanted.first, m_wanted.second)), 0));
}

} // namespace ingot::ui
