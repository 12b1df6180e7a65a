#include "ui/tables/tables_page.h"

#include "loaders/reports/receipt.h"
#include "loaders/values/names.h"
#include "ui/tables/rows_panel.h"
#include "ui/tables/table_menu.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/profile_panel.h"

#include "models/checks/diff_session.h"
#include "ui/explore/explore_panel.h"
#include "ui/tables/checks_panel.h"
#include <QApplication>
#include <QClipboard>

namespace ingot::ui {
namespace {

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

/// A table's size and freshness, its columns and indexes, and the loads that fed it.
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
        for (const LoadReport &load : details.facts().loads)
            lines.push_back({{QString::number(load.loadId), models::Tone::Muted},
                             {formatMoment(load.startedAt)},
                             {modeInWords(load.mode)},
                             {formatCount(load.counts.records)},
                             {load.source}});
        columns->show(details.facts().columns);
        loads->show(std::move(lines));
        overview->setItems(overviewOf(details.facts()), 16);
    });
    return panel;
}

} // namespace

TablesPage::TablesPage(models::Workbench &workbench, models::CatalogModel &catalog, Prompts &prompts)
    : m_catalog(catalog), m_maintenance(workbench), m_export(workbench), m_pageReader(workbench.connections),
      m_countReader(workbench.connections), m_rows(m_pageReader, m_countReader), m_details(workbench.connections),
      m_checks(workbench, m_details), m_explorer(workbench.connections),
      m_list(nameTree(&catalog, "tableList", Tr::tr("Tables"))), m_title(elidedLabel("section")),
      m_chart(
          button(Tr::tr("Chart"), "chartTable", this, [this, &workbench] { emit workbench.chartWanted(m_wanted); })),
      m_sql(new SqlPanel(workbench, catalog, prompts)), m_empty(new EmptyState(QStringLiteral("table"))),
      m_retry(button(Tr::tr("Try again"), "retryTables", this, [&catalog] { catalog.refresh(); })),
      m_content(new QStackedWidget)
{
    m_list->setRootIsDecorated(false);
    m_chart->setIcon(icon(QStringLiteral("graph-up")));
    m_empty->addButtons({m_retry});
    m_rowsPanel = new RowsPanel(workbench, m_rows, m_details);
    auto *explore = new ExplorePanel(workbench, prompts, m_explorer);
    auto *views = new QStackedWidget;
    m_tabs = tabs("tableTabs", views,
                  {{Tr::tr("Rows"), m_rowsPanel},
                   {Tr::tr("Explore"), explore},
                   {Tr::tr("Checks"), checksPanel(workbench, m_checks, m_details)},
                   {Tr::tr("Structure"), structurePanel(workbench, m_details)},
                   {Tr::tr("Profile"), profileView()},
                   {Tr::tr("SQL"), m_sql}});
    QLabel *summary = named(elidedLabel("muted"), "tableSummary", {});
    m_search = searchField("tableSearch", Tr::tr("Tables"), this, [this](const QString &) { applySearch(); });
    QFrame *list = card({bar({Grow{m_search}, iconButton(QStringLiteral("arrow-clockwise"), Tr::tr("Refresh"),
                                                         "refreshTables", this, [&catalog] { catalog.refresh(); })}),
                         Grow{m_list}});
    m_content->addWidget(card({Grow{m_empty}}));
    m_content->addWidget(splitter(
        Qt::Horizontal, {list, card({bar({m_title, Grow{summary}, m_tabs, actions(workbench, prompts)}), Grow{views}})},
        {296, 1030}, 1));
    setLayout(column({m_content.get()}, 0, pageMargins));

    connect(&workbench, &models::Workbench::tableWanted, this, [this](const QString &table) {
        m_wanted = table;
        m_tabs->setCurrentIndex(Rows);
        m_catalog.refresh();
    });
    connect(&catalog, &QAbstractItemModel::modelReset, this, &TablesPage::followCatalog);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) { open(index.row()); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_details.setProfileWanted(tab == Profile);
        m_checks.setWanted(tab == CheckTab);
    });
    connect(m_rowsPanel, &RowsPanel::checkWanted, this, [this](const QString &rule) {
        m_checks.add(rule);
        m_tabs->setCurrentIndex(CheckTab);
    });
    connect(&m_checks, &models::TableCheckList::failingRowsFound, this,
            [this](const models::RowCondition &condition) { showRows({{condition}}); });
    connect(explore, &ExplorePanel::rowsWanted, this, &TablesPage::showRows);
    connect(explore, &ExplorePanel::tableWantedBack, this, [this] { m_explorer.showTable(m_rows.table()); });
    connect(m_sql, &SqlPanel::exploringWanted, this, [this](const QString &query, const QStringList &names) {
        m_explorer.showQuery(query, names);
        m_tabs->setCurrentIndex(Explore);
    });
    connect(&workbench, &models::Workbench::rowsWanted, this,
            [this, &workbench](const QString &table, const models::RowQuery &query) {
                m_wantedRows = query;
                emit workbench.tableWanted(table);
            });
    connect(&m_rows, &models::PagedModel::extentChanged, summary,
            [this, summary] { summary->setText(m_rows.summary()); });
    connect(&m_details, &models::TableDetails::failed, &workbench.notices, &models::Notices::post);
    connect(&m_maintenance, &models::Maintenance::finished, &workbench.notices, &models::Notices::post);
}

QWidget *TablesPage::profileView()
{
    QLabel *scope = named(elidedLabel("muted"), "profileScope", {});
    auto *profile = new ProfilePanel;
    connect(profile, &ProfilePanel::rowsWanted, this,
            [this](const ValueRange &range) { showRows({{models::conditionFor(range)}}); });
    connect(&m_details, &models::TableDetails::profileChanged, profile, [this, scope, profile] {
        const auto &result = m_details.profile();
        const auto *read = result ? std::get_if<models::TableProfile>(&*result) : nullptr;
        scope->setText(read ? read->scope : result ? std::get<Message>(*result).text : Tr::tr("Reading…"));
        profile->showColumns(read ? read->columns : std::vector<ColumnSummary>());
    });
    return holding(column({row({scope}, 0, {12, 8, 12, 0}), Grow{profile}}, 2));
}

QWidget *TablesPage::actions(models::Workbench &workbench, Prompts &prompts)
{
    auto *menu = new TableMenu(m_maintenance, prompts, this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { menu->offerFor(m_rows.table()); });
    connect(menu, &TableMenu::comparisonWanted, this, [this, &workbench] {
        const std::vector<LoadReport> &loads = m_details.facts().loads;
        emit workbench.comparisonWanted(m_rows.table().value().schema,
                                        QStringList{m_wanted, {}} + textsOf(loads, models::sideNameOf),
                                        loads.empty() ? QStringList() : loads.front().changes.upsertKey);
    });
    connect(menu, &TableMenu::renamed, this, [this](const QString &name) { m_wanted = name; });
    QPushButton *stop = button(Tr::tr("Cancel the export"), "cancelExport", this, [this] { m_export.cancel(); });
    stop->hide();
    connect(&m_export, &models::RowExport::stateChanged, stop,
            [this, stop] { stop->setVisible(m_export.isRunning()); });
    QToolButton *save = iconButton(
        QStringLiteral("download"), Tr::tr("Export the rows as CSV or a workbook"), "exportRows", this,
        [this, &prompts] {
            const bool isQuery = m_tabs->currentIndex() == Sql;
            const QString sql = isQuery ? m_sql->result().sql()
                                : m_tabs->currentIndex() == Explore && m_explorer.rows.table()
                                    ? models::selectSql(*m_explorer.rows.table(), m_explorer.rows.query())
                                    : models::selectSql(*m_rows.table(), m_rows.query());
            if (const QString path = prompts.pickSavePath(
                    this,
                    (isQuery ? QStringLiteral("result") : normalisedName(m_rows.table()->name)) + QLatin1String(".csv"),
                    {QStringLiteral("xlsx")});
                !path.isEmpty())
                m_export.start(sql, path);
        });
    const auto explain = [this, save] {
        const bool isQuery = m_tabs->currentIndex() == Sql;
        const bool hasRows = isQuery ? !m_sql->result().sql().isEmpty() : m_rows.table() && !m_rows.problem();
        save->setEnabled(hasRows && !m_export.isRunning());
        save->setToolTip(save->isEnabled() ? save->accessibleName()
                         : hasRows         ? Tr::tr("Wait for the current action to end.")
                                           : Tr::tr("There are no rows to export."));
    };
    connect(m_tabs, &QTabBar::currentChanged, save, explain);
    connect(&m_export, &models::RowExport::stateChanged, save, explain);
    connect(&m_sql->result(), &models::QueryModel::stateChanged, save, explain);
    connect(&m_rows, &models::PagedModel::extentChanged, save, explain);
    return holding(row(
        {m_chart, stop, save,
         menuButton(QStringLiteral("three-dots"), Tr::tr("Rename, rebuild, protect or drop"), "tableActions", menu)},
        4, {8, 0, 0, 0}));
}

void TablesPage::showEvent(QShowEvent * /*event*/)
{
    m_catalog.refresh();
    if (!m_rows.table())
        followCatalog();
}

void TablesPage::applySearch()
{
    const QStringList names = m_catalog.names();
    for (int row = 0; row < names.size(); ++row)
        m_list->setRowHidden(row, {}, !names[row].contains(m_search->text().trimmed(), Qt::CaseInsensitive));
}

void TablesPage::followCatalog()
{
    applySearch();
    const bool hasTables = m_catalog.rowCount() > 0;
    const std::optional<Message> &problem = m_catalog.problem();
    m_content->setCurrentIndex(hasTables ? 1 : 0);
    m_retry->setVisible(problem.has_value());
    if (problem)
        m_empty->setText(Tr::tr("The tables cannot be read"), problem->text);
    else
        m_empty->setText(Tr::tr("No tables yet"),
                         m_catalog.isReading() ? Tr::tr("Reading…")
                                               : Tr::tr("Load a file on the Import page, and its table appears here."));
    const int wanted = m_catalog.rowOf(m_wanted);
    if (!hasTables || !isVisible())
        open(-1);
    else if (wanted >= 0 || !m_catalog.isReading())
        m_list->setCurrentIndex(m_catalog.index(std::max(0, wanted), 0));
}

void TablesPage::showRows(const models::RowQuery &query)
{
    m_rowsPanel->showOnly(query);
    m_tabs->setCurrentIndex(Rows);
}

void TablesPage::open(int row)
{
    const std::optional<models::CatalogTable> table =
        row < 0 ? std::nullopt : std::optional(m_catalog.tables()[static_cast<size_t>(row)]);
    const bool isWanted = table && table->qualifiedName() == m_wanted;
    m_wanted = table ? table->qualifiedName() : m_wanted;
    m_title->setText(m_wanted);
    m_chart->setVisible(table && m_catalog.pricesOf(m_wanted));
    m_rows.showTable(table);
    m_details.showTable(table);
    m_checks.showTable(table);
    m_explorer.showTable(table);
    if (const std::optional<models::RowQuery> query = table ? std::exchange(m_wantedRows, std::nullopt) : std::nullopt;
        query && isWanted)
        showRows(*query);
    if (table)
        m_sql->suggest(QStringLiteral("SELECT *\nFROM %1\nLIMIT 100").arg(table->sqlName()));
}

} // namespace ingot::ui
