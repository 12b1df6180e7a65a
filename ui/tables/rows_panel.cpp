#include "ui/tables/rows_panel.h"

#include "ui/tr.h"

#include "ui/checks/check_dialogs.h"
#include "ui/tables/filter_chips.h"
#include <QHeaderView>
#include <QShortcut>

namespace ingot::ui {

RowsPanel::RowsPanel(models::Workbench &workbench, models::TableRowsModel &rows, const models::TableDetails &details)
    : m_rows(rows), m_details(details), m_tracer(workbench),
      m_column(comboBox("filterColumn", Tr::tr("Column to filter"), 11)),
      m_filter(named(new QLineEdit, "filterText", Tr::tr("Filter"))),
      m_load(comboBox("filterLoad", Tr::tr("Load to show"), 11)),
      m_rescued(toggleButton(
          Tr::tr("Rescued"), "filterRescued", this,
          [&rows](bool on) { rows.changeQuery([on](models::RowQuery &query) { query.onlyRescued = on; }); })),
      m_inspect(toggleButton(Tr::tr("Cell and source"), "inspectCell", this, [](bool) {})),
      m_grid(new DataGrid(rows, "tableGrid", Tr::tr("Rows"))), m_empty(new EmptyState(QStringLiteral("funnel"))),
      m_cell(new CellViewer(rows))
{
    auto *origin =
        new OriginView(workbench, m_tracer, Tr::tr("A row that Ingot loaded shows its line in the source file here."));
    QSplitter *halves = withSide(holding(row({Grow{m_grid}, Grow{m_empty}})),
                                 splitter(Qt::Vertical, {underlined(m_cell), origin}, {400, 300}, -1), {700, 330}, 0);
    QWidget *side = halves->widget(1);
    side->hide();
    setLayout(column({filterBar(), filterChips(rows), Grow{halves}}, 4));

    QTableView &view = m_grid->view();
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    m_cellPause.setSingleShot(true);
    m_cellPause.setInterval(60);
    connect(&m_cellPause, &QTimer::timeout, this, &RowsPanel::followCell);
    connect(view.selectionModel(), &QItemSelectionModel::currentChanged, &m_cellPause, qOverload<>(&QTimer::start));
    connect(m_inspect, &QToolButton::toggled, this, [this, side](bool on) {
        side->setVisible(on);
        m_cellPause.start();
    });
    connect(&view, &QTableView::activated, this, [this] { m_inspect->setChecked(true); });
    connect(&view, &QWidget::customContextMenuRequested, this, &RowsPanel::offerCellMenu);
    view.horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view.horizontalHeader(), &QWidget::customContextMenuRequested, this, [this, &view](QPoint place) {
        if (const int field = view.columnAt(place.x()); field >= 0)
            columnMenu(field)->popup(view.horizontalHeader()->viewport()->mapToGlobal(place));
    });
    // A click on a heading sorts, and must not select a column of millions.
    disconnect(view.horizontalHeader(), &QHeaderView::sectionPressed, &view, nullptr);
    connect(view.horizontalHeader(), &QHeaderView::sectionClicked, &rows, &models::TableRowsModel::cycleSort);
    connect(&rows, &models::TableRowsModel::queryChanged, this, &RowsPanel::followQuery);
    connect(&rows, &models::PagedModel::extentChanged, this, [this] {
        const std::optional<Message> &problem = m_rows.problem();
        m_grid->setVisible(!problem && (m_rows.totalRows() > 0 || !m_rows.query().isFiltered()));
        m_empty->setVisible(m_grid->isHidden());
        m_empty->setText(problem ? Tr::tr("The rows cannot be read") : Tr::tr("No row matches"),
                         problem ? problem->text : Tr::tr("Remove a filter to see more."));
    });
    connect(&details, &models::TableDetails::factsChanged, this, &RowsPanel::followLoads);
}

QLayout *RowsPanel::filterBar()
{
    m_filter->setPlaceholderText(Tr::tr("Filter, then Enter: text, =exact, >100, null, a <> b*c"));
    m_filter->addAction(icon(QStringLiteral("funnel"), &Theme::faint), QLineEdit::LeadingPosition)
        ->setText(m_filter->accessibleName());
    m_rescued->setToolTip(Tr::tr("Only rows with something in _rescued"));
    m_load->view()->setMinimumWidth(340);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        if (!m_filter->text().isEmpty())
            addCondition({m_column->currentIndex() > 0 ? m_column->currentText() : QString(), m_filter->text()});
        m_filter->clear();
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_filter, qOverload<>(&QWidget::setFocus));
    connect(m_load, &QComboBox::activated, this, [this] {
        m_rows.changeQuery([this](models::RowQuery &query) { query.loadId = m_load->currentData().toLongLong(); });
    });
    return row({m_column, Grow{m_filter}, m_load, m_rescued, m_inspect}, 6, {10, 7, 8, 0});
}

void RowsPanel::addCondition(const models::RowCondition &condition)
{
    m_rows.changeQuery([&](models::RowQuery &query) { query.conditions.push_back(condition); });
}

void RowsPanel::showOnly(const models::RowQuery &wanted)
{
    m_rows.changeQuery([&](models::RowQuery &query) { query = wanted; });
    m_inspect->setChecked(true);
    connect(
        &m_rows, &models::PagedModel::firstRowsArrived, this,
        [this] { m_grid->view().setCurrentIndex(m_rows.index(0, 0)); }, Qt::SingleShotConnection);
}

QMenu *RowsPanel::columnMenu(int column)
{
    const models::NamedColumn field = m_rows.table().value().columns.at(static_cast<size_t>(column));
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_grid->view().actions());
    menu->addAction(Tr::tr("Sort by this column"), this, [this, column] { m_rows.cycleSort(column); });
    addCheckMenu(*menu, commonChecks(field.name, SqlType::named(field.type), {}),
                 [this](const QString &rule) { emit checkWanted(rule); });
    return menu;
}

void RowsPanel::offerCellMenu(QPoint place)
{
    const QModelIndex index = m_grid->view().currentIndex();
    if (!index.isValid())
        return;
    const QString name = m_rows.table().value().columnNames().value(index.column());
    const bool isNull = index.data(models::CellStateRole).toInt() == static_cast<int>(models::CellState::Null);
    QMenu *menu = columnMenu(index.column());
    menu->addAction(Tr::tr("Show the cell and its source"), this, [this] { m_inspect->setChecked(true); });
    menu->addAction(
            Tr::tr("Only rows with this value"), this,
            [this, name, test = isNull ? QStringLiteral("null") : QLatin1String("= ") + index.data().toString()] {
                addCondition({name, test, true});
            })
        ->setEnabled(m_rows.showsAllOf(index) &&
                     index.data(models::CellStateRole).toInt() != static_cast<int>(models::CellState::Misfit));

    menu->popup(m_grid->view().viewport()->mapToGlobal(place));
}

void RowsPanel::followQuery()
{
    const models::RowQuery &query = m_rows.query();
    const models::CatalogTable table = m_rows.table().value_or(models::CatalogTable());
    const QStringList columns = QStringList{Tr::tr("Any column")} + table.columnNames();
    setItems(m_column, columns, columns.contains(m_column->currentText()) ? m_column->currentText() : columns.front());
    m_rescued->setVisible(table.hasColumn("_rescued"));
    m_rescued->setChecked(query.onlyRescued);

    followLoads();
    m_cellPause.start();
}

void RowsPanel::followLoads()
{
    m_load->clear();
    m_load->addItem(Tr::tr("All loads"), 0);
    for (const LoadReport &load : m_details.facts().loads)
        m_load->addItem(load.title(), load.loadId);
    selectData(m_load, m_rows.query().loadId);
    m_load->setVisible(m_load->count() > 1 && m_rows.table() && m_rows.table()->hasColumn("_load_id"));
}

void RowsPanel::followCell()
{
    const QModelIndex index = m_inspect->isChecked() ? m_grid->view().currentIndex() : QModelIndex();
    if (index.isValid() && !m_rows.rowAt(index.row()) && !m_rows.problem()) {
        m_cellPause.start();
        return;
    }
    m_cell->showCell(index);
    if (const qint64 load = index.isValid() ? m_rows.valueAt(index.row(), QStringLiteral("_load_id")).toLongLong() : 0;
        load > 0)
        m_tracer.trace(m_rows.table().value(), load, m_rows.valueAt(index.row(), QStringLiteral("_row")).toLongLong());
    else
        m_tracer.clear();
}

} // namespace ingot::ui
