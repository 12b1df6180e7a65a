#include "ui/checks/check_dialogs.h"

#include "models/paged_model.h"
#include "ui/charts/shape_delegate.h"
#include "ui/checks/comparison_view.h"
#include "ui/checks/rule_field.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QMenu>

namespace ingot::ui {
namespace {

QTableView *distributionsOf(const Drift &drift)
{
    enum Column { Label, BeforeShare, BeforeBar, NowShare, NowBar };
    double most = 1e-9;
    for (const Drift::Bar &bar : drift.bars)
        most = std::max({most, bar.before, bar.now});
    const auto percent = [](double share) { return Tr::tr("%1%").arg(QLocale().toString(share * 100, 'f', 1)); };
    std::vector<models::TextTableModel::Line> lines;
    for (const Drift::Bar &bar : drift.bars)
        lines.push_back({{bar.label},
                         {percent(bar.before), models::Tone::Muted},
                         {.shape = {bar.before / most}},
                         {percent(bar.now), models::Tone::Muted},
                         {.shape = {bar.now / most}}});
    auto *model = new models::TextTableModel(
        {{drift.column}, {{}, true}, {Tr::tr("Earlier deliveries")}, {{}, true}, {Tr::tr("This delivery")}});
    model->show(std::move(lines));
    QTableView *view = listTable(model, "distributions", Tr::tr("Distributions"));
    model->setParent(view);

    view->setColumnWidth(Label, 220);
    for (const int field : {BeforeBar, NowBar}) {
        view->setColumnWidth(field - 1, 76);
        view->setItemDelegateForColumn(field, new ShapeDelegate(ShapeDelegate::Kind::Bar, view));
        view->horizontalHeader()->setSectionResizeMode(field, QHeaderView::Stretch);
    }
    return view;
}

} // namespace

QDialog *driftDialog(const Drift &drift, const SampleRows &rows, QWidget *parent)
{
    QDialog *dialog = newDialog(Tr::tr("Unlike earlier deliveries"), "driftDialog", parent);
    const int barsHeight = 40 + 26 * static_cast<int>(std::min<size_t>(drift.bars.size(), 12));
    QFrame *bars = drift.bars.empty() ? nullptr : card({Grow{distributionsOf(drift)}});
    if (bars)
        bars->setFixedHeight(barsHeight);
    LayoutItem records = stretch;
    if (!rows.rows.empty())
        records = Grow{card({bar({label(Tr::tr("The first records that show it"), "section"), stretch}),
                             Grow{changedRowsView(new models::ChangedRowsModel(rows), "driftRows")}})};
    dialog->setLayout(
        column({messageView(warning(drift.text)), bars, records,
                row({stretch, button(Tr::tr("Close"), "closeDrift", dialog, [dialog] { dialog->close(); })})},
               12, dialogMargins));
    dialog->resize(QSize(900, barsHeight + (rows.rows.empty() ? 130 : 400)).boundedTo(parent->window()->size()));
    return dialog;
}

QDialog *checksDialog(models::Reviewer &reviewer, QWidget *parent)
{
    QDialog *dialog = newDialog(Tr::tr("Checks"), "checksDialog", parent);
    auto *field = new RuleField(Tr::tr("Add to the table on show"));
    QObject::connect(field, &RuleField::entered, dialog, [&reviewer, field](const QString &rule) {
        if (const std::optional<Message> mistake = reviewer.addCheck(rule))
            field->refuse(*mistake);
        else
            field->accept();
    });
    QPushButton *close = button(Tr::tr("Close"), "closeChecks", dialog, [dialog] { dialog->close(); });
    dialog->setLayout(column(
        {styled(
             paragraph(Tr::tr("The ticked checks stay with their table from its next load on, and run on every load.")),
             "muted"),
         Grow{card({Grow{fittedTable(&reviewer.checks, "checkList", Tr::tr("Checks"))}})}, field,
         row({stretch, close})},
        10, dialogMargins));
    close->setAutoDefault(false);
    dialog->resize(QSize(1000, 640).boundedTo(parent->window()->size()));
    return dialog;
}

void addCheckMenu(QMenu &menu, const std::vector<std::pair<QString, QString>> &checks,
                  const std::function<void(const QString &)> &add)
{
    QMenu *offers = menu.addMenu(Tr::tr("Add a check"));
    offers->setEnabled(!checks.empty());
    offers->setObjectName("addCheckMenu");
    offers->setToolTipsVisible(true);
    for (const auto &[title, rule] : checks)
        offers->addAction(title, &menu, [add, chosen = rule] { add(chosen); })->setToolTip(models::plainToolTip(rule));
}

} // namespace ingot::ui
