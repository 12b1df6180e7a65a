#include "ui/tables/structure_panel.h"

#include "loaders/reports/receipt.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"

#include <QApplication>

#include <QClipboard>

namespace ingot::ui {

namespace {

models::TextTableModel::Line feedingLoadLine(const LoadReport &load)
{
    return {{QString::number(load.loadId), models::Tone::Muted},
            {formatMoment(load.startedAt)},
            {modeInWords(load.mode)},
            {formatCount(load.counts.records)},
            {load.source}};
}

std::vector<QWidget *> overviewOf(const models::TableFacts &facts)
{
    std::vector<QWidget *> items;
    for (const models::TableFacts::Advice &advice : facts.advice)
        items.push_back(messageView(
            warning(advice.text + u'\n' + advice.sql),
            {{Tr::tr("Copy the statement"), [sql = advice.sql] { QApplication::clipboard()->setText(sql); }}}));
    if (!facts.overview.empty()) {
        items.push_back(factsView(Tr::tr("Size and freshness"), facts.overview));
        items.push_back(factsView(facts.indexes.empty() ? Tr::tr("No indexes") : Tr::tr("Indexes"), facts.indexes));
    }
    return items;
}

} // namespace

QWidget *structurePanel(models::Workbench &workbench, const models::TableDetails &details)
{
    auto *columns = new models::TextTableModel(
        {{Tr::tr("Column")}, {Tr::tr("Type")}, {Tr::tr("Constraints")}, {Tr::tr("Comment")}});
    auto *loads = new models::TextTableModel(
        {{Tr::tr("Load"), true}, {Tr::tr("Started")}, {Tr::tr("Mode")}, {Tr::tr("Records"), true}, {Tr::tr("Source")}});
    auto *overview = named(new ScrollingColumn, "tableFacts", {});
    QTableView *list = fittedTable(loads, "tableLoads", Tr::tr("The loads that fed it"));
    list->setCursor(Qt::PointingHandCursor);
    QFrame *upper = underlined(fittedTable(columns, "tableColumns", Tr::tr("Columns")));
    QWidget *panel =
        holding(row({withSide(splitter(Qt::Vertical, {upper, list}, {520, 260}, -1), overview, {620, 400}, 0)}));
    columns->setParent(panel);
    loads->setParent(panel);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        QObject::connect(list, signal, panel, [&details, &workbench](const QModelIndex &index) {
            const LoadReport &load = details.facts().loads[static_cast<size_t>(index.row())];
            emit workbench.receiptWanted(load.schema, load.loadId);
        });
    }
    QObject::connect(&details, &models::TableDetails::factsChanged, panel, [&details, columns, loads, overview] {
        std::vector<models::TextTableModel::Line> lines;
        std::ranges::transform(details.facts().loads, std::back_inserter(lines), feedingLoadLine);
        columns->show(details.facts().columns);
        loads->show(std::move(lines));
        overview->setItems(overviewOf(details.facts()), 16);
    });
    return panel;
}

} // namespace ingot::ui
