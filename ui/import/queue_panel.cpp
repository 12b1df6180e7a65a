#include "ui/import/queue_panel.h"

#include "ui/import/queue_dialogs.h"
#include "ui/tr.h"
#include "ui/widgets/list_delegate.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QShortcut>

namespace ingot::ui {

using models::LoadQueue;

QueuePanel::QueuePanel(models::Workbench &workbench) : m_workbench(workbench), m_queue(workbench.queue)
{
    QTableView *table = listTable(&m_queue, "queueTable", Tr::tr("Load queue"));
    table->setItemDelegateForColumn(LoadQueue::Action, new LinkDelegate(table));
    table->horizontalHeader()->setSectionResizeMode(LoadQueue::Detail, QHeaderView::Stretch);
    for (const auto &[field, width] : {std::pair(LoadQueue::Table, 190),
                                       {LoadQueue::Progress, 164},
                                       {LoadQueue::Records, 92},
                                       {LoadQueue::Speed, 88},
                                       {LoadQueue::Duration, 72},
                                       {LoadQueue::Action, 90}})
        table->setColumnWidth(field, width);
    QLabel *summary = elidedLabel("muted");
    summary->setObjectName("queueSummary");
    QPushButton *cancelAll =
        styled(button(Tr::tr("Cancel all"), "cancelAll", this, [this] { m_queue.cancelAll(); }), "link");
    QToolButton *clear = iconButton(QStringLiteral("x-lg"), Tr::tr("Clear what has ended"), "clearQueue", this,
                                    [this] { m_queue.clearEnded(); });
    card({bar({label(Tr::tr("Queue"), "section"), Grow{summary}, cancelAll, clear}), Grow{table}}, this);
    hide();

    connect(&m_queue, &LoadQueue::changed, this, [=, this] {
        summary->setText(m_queue.summary());
        cancelAll->setVisible(m_queue.isBusy());
        // A low window needs its room for the records.
        const bool isLow = window()->height() <= 820;
        table->horizontalHeader()->setVisible(!isLow);
        table->setColumnHidden(LoadQueue::Speed, isLow);
        setFixedHeight((isLow ? 44 : 78) +
                       std::min(m_queue.rowCount(), isLow ? 2 : 6) * table->verticalHeader()->defaultSectionSize());
        setVisible(m_queue.rowCount() > 0);
    });
    connect(table, &QAbstractItemView::clicked, this, [this](const QModelIndex &index) {
        if (index.column() == LoadQueue::Action)
            act(index.row());
        else if (index.column() == LoadQueue::Detail || index.column() == LoadQueue::Progress)
            showDetails(index.row());
    });
    connect(new QShortcut(Qt::Key_Return, table, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            [this, table] {
                if (table->currentIndex().isValid())
                    act(table->currentIndex().row());
            });
    connect(&m_queue, &LoadQueue::consentNeeded, this, [this] { present(impactDialog(m_queue, this)); });
    // A guard that stops a table is a question to the user, so it is put at once.
    connect(&m_queue, &LoadQueue::refusedWithFixes, this, [this](int row) {
        if (!m_dialog)
            showDetails(row);
    });
    // Dialogs refer to rows, which mean something else once the queue is rebuilt.
    connect(&m_queue, &LoadQueue::modelAboutToBeReset, this, [this] { present(nullptr); });
}

void QueuePanel::act(int row)
{
    const LoadQueue::Entry &entry = m_queue.entry(row);
    if (entry.stage == LoadQueue::Stage::Rehearsing || entry.stage == LoadQueue::Stage::Loading)
        m_queue.cancel(row);
    else if (entry.stage != LoadQueue::Stage::Ended || entry.report.status() != Status::Committed)
        showDetails(row);
    else if (models::landedPrices(entry.report))
        emit m_workbench.chartWanted(entry.request.plan.qualifiedName());
    else
        emit m_workbench.tableWanted(entry.request.plan.qualifiedName());
}

void QueuePanel::showDetails(int row)
{
    const LoadQueue::Entry &entry = m_queue.entry(row);
    if (entry.stage == LoadQueue::Stage::AwaitingConsent)
        present(impactDialog(m_queue, this));
    else if (entry.stage == LoadQueue::Stage::Ended && entry.report.status() == Status::Committed)
        emit m_workbench.receiptWanted(entry.request.plan.schema, entry.report.loads.back().loadId);
    else if (entry.stage == LoadQueue::Stage::Ended)
        present(outcomeDialog(m_workbench, row, this));
}

void QueuePanel::present(QDialog *dialog)
{
    // The old dialog is only hidden, because closing it would answer its question.
    if (m_dialog) {
        m_queue.disconnect(m_dialog);
        m_dialog->hide();
        m_dialog->deleteLater();
    }
    m_dialog = dialog;
    if (dialog)
        dialog->show();
}

} // namespace ingot::ui
