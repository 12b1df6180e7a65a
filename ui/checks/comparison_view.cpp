#include "ui/checks/comparison_view.h"

#include "models/text_table_model.h"
#include "ui/theme.h"
#include "ui/tr.h"
#include "ui/widgets/grid_painters.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QStackedWidget>

namespace ingot::ui {
namespace {

QTableView *columnFigures(const Comparison &comparison)
{
    auto *model = new models::TextTableModel({{Tr::tr("Column")},
                                              {Tr::tr("Changed"), true},
                                              {Tr::tr("Values in A"), true},
                                              {Tr::tr("Values in B"), true},
                                              {Tr::tr("Sum in A"), true},
                                              {Tr::tr("Sum in B"), true},
                                              {}});
    std::vector<models::TextTableModel::Line> lines;
    const auto toneFor = [](bool differs) { return differs ? models::Tone::Warning : models::Tone::Plain; };
    for (const Comparison::Column &column : comparison.columns)
        lines.push_back(
            {{column.name},
             {comparison.key.isEmpty() ? QString() : formatCount(column.changed), toneFor(column.changed > 0)},
             {formatCount(column.filled[0])},
             {formatCount(column.filled[1]), toneFor(column.filled[0] != column.filled[1])},
             {column.sums[0]},
             {column.sums[1], toneFor(column.sums[0] != column.sums[1])}});
    model->show(std::move(lines));
    QTableView *view = fittedTable(model, "comparedColumns", Tr::tr("Columns"));
    model->setParent(view);
    return view;
}

} // namespace

QWidget *figure(qint64 count, const QString &caption, const QColor &colour)
{
    QLabel *number = label(formatCount(count), "hero");
    number->setStyleSheet(QStringLiteral("color: %1").arg((count > 0 ? colour : theme().faint).name()));
    auto *tile = styled(new QFrame, "card");
    tile->setLayout(column({number, label(caption, "muted")}, 0, {14, 8, 14, 10}));
    return tile;
}

QTableView *changedRowsView(models::ChangedRowsModel *model, const char *name)
{
    QTableView *view = listTable(model, name, Tr::tr("Sample rows"));
    model->setParent(view);
    view->setItemDelegate(new ValueDelegate(view));
    view->setShowGrid(true);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setSelectionBehavior(QAbstractItemView::SelectItems);
    view->verticalHeader()->setMinimumSectionSize(24);
    view->verticalHeader()->setDefaultSectionSize(24);
    view->verticalHeader()->setVisible(model->rowCount() > 0 &&
                                       !model->headerData(0, Qt::Vertical, Qt::DisplayRole).toString().isEmpty());
    view->resizeColumnsToContents();
    return view;
}

QWidget *comparisonView(const Comparison &comparison, Figures figures)
{
    std::vector<LayoutItem> items;
    if (figures == Figures::AsTiles)
        items.emplace_back(
            row({figure(comparison.added, Tr::tr("only in B"), theme().good),
                 comparison.key.isEmpty() ? nullptr : figure(comparison.changed, Tr::tr("changed"), theme().warning),
                 figure(comparison.unchanged, Tr::tr("unchanged"), theme().text),
                 figure(comparison.removed, Tr::tr("only in A"), theme().bad)}));
    for (const Message &message : comparison.messages())
        items.emplace_back(messageView(message));

    auto *views = new QStackedWidget;
    std::vector<std::pair<QString, QWidget *>> pages{{Tr::tr("Columns"), columnFigures(comparison)}};
    if (!comparison.rows.empty())
        pages.emplace(pages.begin(), Tr::tr("Rows"),
                      changedRowsView(new models::ChangedRowsModel(comparison), "comparedRows"));
    QLabel *summary = named(elidedLabel("muted"), "comparisonSummary", {});
    const bool isCut = comparison.added + comparison.removed + comparison.changed > std::ssize(comparison.rows);
    summary->setText(
        comparison.summary() +
        (isCut ? QLatin1String(". ") + Tr::tr("The first %1 of each kind are shown.").arg(Comparison::rowsKept)
               : QString()));
    items.emplace_back(Grow{card({bar({tabs("comparisonTabs", views, pages), Grow{summary}}), Grow{views}})});
    return holding(column(items, 10));
}

} // namespace ingot::ui
