#include "ui/tables/checks_panel.h"

#include "ui/charts/shape_delegate.h"
#include "ui/checks/rule_field.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QSplitter>

namespace ingot::ui {

QWidget *checksPanel(models::Workbench &workbench, models::TableCheckList &checks, const models::TableDetails &details)
{
    using List = models::TableCheckList;
    QTableView *list = fittedTable(&checks, "tableChecks", Tr::tr("Checks"));
    list->setItemDelegateForColumn(List::OverLoads, new ShapeDelegate(ShapeDelegate::Kind::Columns, list));
    QTableView *history = fittedTable(&checks.history, "checkHistory", Tr::tr("The check over the loads"));
    history->setCursor(Qt::PointingHandCursor);
    QLabel *state = named(elidedLabel("muted"), "checksState", {});
    auto *field = new RuleField(Tr::tr("Add"));
    QPushButton *rows = button(Tr::tr("Show the failing rows"), "showFailingRows", list,
                               [&checks, list] { checks.findFailingRows(list->currentIndex().row()); });
    QPushButton *remove =
        button(Tr::tr("Remove"), "removeCheck", list, [&checks, list] { checks.remove(list->currentIndex().row()); });
    QWidget *panel = holding(column({column({field, row({Grow{state}, rows, remove}, 6)}, 6, {10, 8, 8, 0}),
                                     Grow{splitter(Qt::Vertical, {underlined(list), history}, {460, 260}, -1)}},
                                    6));

    const auto followRow = [&checks, list, rows, remove] {
        const int current = list->currentIndex().row();
        checks.select(current);
        disableBecause(rows, checks.hasFailingRows(current) ? QString() : Tr::tr("Select a check that fails."));
        disableBecause(remove, current >= 0 ? QString() : Tr::tr("Select a check."));
    };
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, panel, followRow);
    QObject::connect(&checks, &QAbstractItemModel::modelReset, panel, [&checks, list, followRow] {
        int first = 0;
        while (first < checks.rowCount() && !checks.hasFailingRows(first))
            ++first;
        list->setCurrentIndex(checks.index(first < checks.rowCount() ? first : 0, 0));
        followRow();
    });
    QObject::connect(list, &QTableView::activated, panel,
                     [&checks](const QModelIndex &index) { checks.findFailingRows(index.row()); });
    QObject::connect(history, &QTableView::clicked, panel, [&details, &workbench](const QModelIndex &index) {
        const LoadReport &load = details.facts().loads[static_cast<size_t>(index.row())];
        emit workbench.receiptWanted(load.schema, load.loadId);
    });
    QObject::connect(&checks, &List::stateChanged, state, [&checks, state] { state->setText(checks.state()); });
    QObject::connect(field, &RuleField::entered, &checks, &List::add);
    QObject::connect(&checks, &List::added, field, &RuleField::accept);
    QObject::connect(&checks, &List::refused, field, &RuleField::refuse);
    followRow();
    return panel;
}

} // namespace ingot::ui
