#include "ui/import/queue_dialogs.h"

#include "loaders/reports/receipt.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include "ui/checks/comparison_view.h"
#include <QTableWidgetItem>

namespace ingot::ui {
namespace {

using Queue = models::LoadQueue;

QWidget *sampleView(const SampleRows &sample)
{
    QTableView *table = changedRowsView(new models::ChangedRowsModel(sample), "impactSample");
    table->setFixedHeight(24 * table->model()->rowCount() + 42);
    const std::array titles{Tr::tr("First new rows"), Tr::tr("First changed rows"), Tr::tr("First removed rows")};
    return card({bar({label(titles.at(static_cast<size_t>(sample.kind)), "section"), stretch}), table});
}

QString titleOf(const TablePlan &plan)
{
    if (plan.mode() == LoadMode::Upsert)
        return Tr::tr("Upsert into %1, on %2").arg(plan.qualifiedName(), plan.key.join(", "));
    if (plan.mode() != LoadMode::Slice)
        return Tr::tr("Replace %1").arg(plan.qualifiedName());
    return Tr::tr("Replace by %1 in %2")
        .arg(plan.sliceValue ? plan.sliceColumn + QLatin1String(" = ") + *plan.sliceValue : plan.sliceColumn,
             plan.qualifiedName());
}

void addImpact(const Queue::Entry &entry, bool withSamples, std::vector<QWidget *> &items)
{
    const LoadCounts counts = entry.report.counts();
    // Only an upsert compares rows.
    const bool compares = entry.request.plan.mode() == LoadMode::Upsert;
    items.push_back(label(titleOf(entry.request.plan), "title"));
    items.push_back(
        holding(row({figure(counts.inserted, Tr::tr("new", "rows"), theme().good),
                     compares ? figure(counts.updated, Tr::tr("changed"), theme().warning) : nullptr,
                     compares ? figure(counts.unchanged, Tr::tr("unchanged"), theme().text) : nullptr,
                     figure(counts.deleted, Tr::tr("removed"), theme().bad),
                     counts.excluded > 0 ? figure(counts.excluded, Tr::tr("excluded"), theme().bad) : nullptr})));
    QSet<QString> shown;
    for (const LoadReport &load : entry.report.loads) {
        Messages messages = load.doubts();
        std::ranges::copy(load.messages, std::back_inserter(messages));
        for (const Message &message : messages) {
            if (message.level != Message::Level::Note && !shown.contains(message.text))
                items.push_back(messageView(message));
            shown.insert(message.text);
        }
    }
    if (withSamples && entry.report.comparison) {
        items.push_back(label(Tr::tr("The rows that go, against those that come"), "section"));
        items.push_back(comparisonView(*entry.report.comparison, Figures::InWords));
        items.back()->setFixedHeight(entry.report.comparison->differs() ? 340 : 120);
        return;
    }
    for (const SampleRows &sample : withSamples ? entry.report.samples : std::vector<SampleRows>())
        items.push_back(sampleView(sample));
}

} // namespace

QDialog *impactDialog(Queue &queue, QWidget *parent)
{
    QDialog *dialog = newDialog(Tr::tr("Review the impact"), "impactDialog", parent);
    std::vector<int> rows;
    std::vector<QWidget *> items;
    for (int row = 0; row < queue.rowCount(); ++row) {
        if (queue.entry(row).stage == Queue::Stage::AwaitingConsent) {
            rows.push_back(row);
            addImpact(queue.entry(row), rows.size() <= 8, items);
        }
    }
    auto *list = new ScrollingColumn;
    list->setItems(items, 10);
    const auto awaitsConsent = [&queue](int row) { return queue.entry(row).stage == Queue::Stage::AwaitingConsent; };
    const auto decide = [&queue, dialog, rows, awaitsConsent](void (Queue::*decision)(int)) {
        QObject::disconnect(&queue, nullptr, dialog, nullptr);
        for (const int row : rows) {
            if (awaitsConsent(row))
                (queue.*decision)(row);
        }
    };
    // Any way of closing it but the one button is a no.
    QObject::connect(dialog, &QDialog::accepted, dialog, [decide] { decide(&Queue::confirm); });
    QObject::connect(dialog, &QDialog::rejected, dialog, [decide] { decide(&Queue::cancel); });
    QObject::connect(&queue, &Queue::changed, dialog, [dialog, rows, awaitsConsent] {
        if (std::ranges::none_of(rows, awaitsConsent))
            dialog->reject();
    });
    QLabel *where = elidedLabel("muted");
    where->setText(Tr::tr("Nothing has changed yet in %1.").arg(queue.entry(rows.front()).database->label()));
    dialog->setLayout(column(
        {Grow{list}, row({Grow{where}, button(Tr::tr("Cancel"), "rejectImpact", dialog, [dialog] { dialog->reject(); }),
                          styled(button(Tr::tr("Load %Ln table(s)", nullptr, static_cast<int>(rows.size())),
                                        "confirmImpact", dialog, [dialog] { dialog->accept(); }),
                                 "primary")},
                         8, {12, 0, 12, 0})},
        8, {8, 8, 8, 16}));
    dialog->findChild<QPushButton *>("confirmImpact")->setFocus();
    dialog->resize(860, std::min(list->widget()->sizeHint().height() + 80, 660));
    return dialog;
}

QDialog *outcomeDialog(models::Workbench &workbench, int row, QWidget *parent)
{
    Queue &queue = workbench.queue;
    const Queue::Entry &entry = queue.entry(row);
    QDialog *dialog = newDialog(statusInWords(entry.report.status()), "outcomeDialog", parent);
    const Messages &messages = entry.report.loads.front().messages;
    const Message cause = entry.report.error() ? *entry.report.error() : messages.empty() ? note({}) : messages.front();
    std::vector<LayoutItem> buttons{stretch,
                                    button(Tr::tr("Close"), "closeOutcome", dialog, [dialog] { dialog->close(); })};
    std::vector<Fix> fixes = cause.fixes;
    if (fixes.empty())
        fixes.emplace_back(Tr::tr("Try again"), std::vector<Setting>());
    if (models::isRemote(entry.request.plan) &&
        (cause.kind == Message::Kind::NeedsPassword || cause.kind == Message::Kind::NeedsConsent)) {
        buttons.emplace_back(button(Tr::tr("Log in…"), "outcomeLogin", dialog, [&workbench, dialog, row] {
            dialog->close();
            if (workbench.askAgainFor(workbench.queue.entry(row).request.plan))
                workbench.queue.retry(row, Fix({}, std::vector<Setting>()));
        }));
    }
    for (const Fix &fix : fixes) {
        buttons.emplace_back(button(fix.label, "outcomeFix", dialog, [&queue, dialog, row, fix] {
            queue.retry(row, fix);
            dialog->close();
        }));
    }
    dialog->setLayout(column({label(Tr::tr("%1 was not changed").arg(entry.request.plan.qualifiedName()), "title"),
                              messageView(cause), stretch, ui::row(buttons)},
                             14, dialogMargins));
    dialog->setMinimumWidth(560);
    return dialog;
}

} // namespace ingot::ui
