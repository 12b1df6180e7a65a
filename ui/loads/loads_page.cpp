#include "ui/loads/loads_page.h"

#include "models/loads/lineage.h"
#include "ui/loads/feeds_panel.h"
#include "ui/tr.h"
#include "ui/widgets/diagram_view.h"

namespace ingot::ui {
namespace {

/// The lineage diagram, with its search and its exports.
class LineagePanel : public QWidget
{
public:
    LineagePanel(models::Workbench &workbench, Prompts &prompts) : m_lineage(workbench.connections)
    {
        auto *view = new DiagramView("lineageDiagram", Tr::tr("Lineage"));
        QLabel *summary = named(elidedLabel("muted"), "lineageSummary", {});
        QLineEdit *search = searchField("lineageSearch", Tr::tr("Table"), this,
                                        [this](const QString &text) { m_lineage.search(text); });
        search->setFixedWidth(220);
        const auto save = [this, &workbench, &prompts](const char *name, const QString &content) {
            if (const QString path = prompts.pickSavePath(this, QLatin1String(name)); !path.isEmpty())
                workbench.saveText(path, content);
        };
        setLayout(column({row({search, Grow{summary},
                               button(Tr::tr("Save as SVG…"), "saveLineageSvg", this,
                                      [this, save] { save("lineage.svg", diagramSvg(m_lineage.diagram())); }),
                               button(Tr::tr("Save as Mermaid…"), "saveLineageMermaid", this,
                                      [this, save] { save("lineage.mmd", diagramMermaid(m_lineage.diagram())); })},
                              8, {10, 7, 8, 0}),
                          Grow{view}},
                         4));
        connect(&m_lineage, &models::Lineage::changed, this, [this, view, summary] {
            view->setDiagram(m_lineage.diagram());
            summary->setText(m_lineage.summary());
        });
        connect(view, &DiagramView::nodeClicked, this, [this, &workbench](size_t node) {
            if (const QString table = m_lineage.tableAt(node); !table.isEmpty())
                emit workbench.tableWanted(table);
        });
    }

protected:
    void showEvent(QShowEvent * /*event*/) override { m_lineage.setActive(true); }
    void hideEvent(QHideEvent * /*event*/) override { m_lineage.setActive(false); }

private:
    models::Lineage m_lineage;
};

} // namespace

LoadsPage::LoadsPage(models::Workbench &workbench, Prompts &prompts)
    : m_ledger(workbench.connections), m_table(fittedTable(&m_ledger, "ledgerTable", Tr::tr("Ledger"))),
      m_timeline(new RunChart(RunChart::Kind::Timeline)), m_trend(new RunChart(RunChart::Kind::Trend)),
      m_chartTitle(named(elidedLabel("muted"), "chartTitle", {})),
      m_measure(comboBox("trendMeasure", Tr::tr("Measure"), 14)), m_receipt(new ReceiptPanel(workbench, prompts)),
      m_empty(new EmptyState(QStringLiteral("clock-history"))),
      m_retry(button(Tr::tr("Try again"), "retryLedger", this, [this] { m_ledger.setActive(true, m_wanted); })),
      m_content(new QStackedWidget)
{
    auto *views = new QStackedWidget;
    m_tabs = tabs("loadTabs", views,
                  {{Tr::tr("Ledger"), m_table},
                   {Tr::tr("Lineage"), new LineagePanel(workbench, prompts)},
                   {Tr::tr("Feeds"), new FeedsPanel(workbench, m_ledger)}});
    m_search =
        searchField("ledgerSearch", Tr::tr("Search the ledger"), this, [this](const QString &) { applySearch(); });
    m_search->setFixedWidth(220);
    QFrame *ledger = card({bar({m_tabs, stretch, m_search,
                                iconButton(QStringLiteral("arrow-clockwise"), Tr::tr("Refresh"), "refreshLedger", this,
                                           [&workbench] { workbench.connections.announceChange(); })}),
                           Grow{views}});
    QWidget *lower = charts();
    m_empty->setText(Tr::tr("Reading…"), {});
    m_empty->addButtons({m_retry});
    m_retry->hide();
    m_content->addWidget(card({Grow{m_empty}}));
    m_content->addWidget(
        splitter(Qt::Horizontal, {splitter(Qt::Vertical, {ledger, lower}, {440, 360}, -1), m_receipt}, {900, 420}, 0));
    setLayout(column({m_content}, 0, pageMargins));

    // The load is selected once the ledger has been read.
    connect(&workbench, &models::Workbench::receiptWanted, this, [this](const QString &schema, qint64 loadId) {
        m_wanted = {schema, loadId};
        m_tabs->setCurrentIndex(0);
        m_search->clear();
    });
    connect(m_table, &QTableView::clicked, this, [this, &workbench](const QModelIndex &index) {
        const LoadReport &load = m_ledger.load(index.row());
        if (index.column() == models::LedgerModel::Rescued && load.counts.rescued > 0 &&
            load.status == Status::Committed)
            emit workbench.rowsWanted(load.qualifiedName(), {.loadId = load.loadId, .onlyRescued = true});
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this, lower](int tab) {
        lower->setVisible(tab == 0);
        m_receipt->setVisible(tab == 0);
        m_search->setVisible(tab == 0);
    });
    connect(&m_ledger, &QAbstractItemModel::modelReset, this, &LoadsPage::follow);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (!index.isValid())
            return;
        const LoadReport &load = m_ledger.load(index.row());
        m_wanted = {load.schema, load.loadId};
        m_receipt->showLoad(load, m_ledger.telemetry().oddityOf(load));
        showCharts();
    });
}

QWidget *LoadsPage::charts()
{
    auto *views = new QStackedWidget;
    auto *batch = new QScrollArea;
    batch->setWidget(m_timeline);
    batch->setWidgetResizable(true);
    batch->setFocusPolicy(Qt::NoFocus);
    m_chartTabs = tabs("chartTabs", views, {{Tr::tr("Its batch"), batch}, {Tr::tr("Its table over time"), m_trend}});
    for (const auto measure :
         {models::Measure::Duration, models::Measure::RowsPerSecond, models::Measure::Rows, models::Measure::Rescued})
        m_measure->addItem(measureInWords(measure));
    connect(m_chartTabs, &QTabBar::currentChanged, this, &LoadsPage::showCharts);
    connect(m_measure, &QComboBox::activated, this, &LoadsPage::showCharts);
    for (const RunChart *chart : {m_timeline, m_trend})
        connect(chart, &RunChart::runPicked, this, [this](const models::TableRun &run) {
            m_table->setCurrentIndex(m_ledger.index(m_ledger.rowOf(run.schema, run.loadId), 0));
        });
    return card({bar({m_chartTabs, Grow{m_chartTitle}, m_measure}), Grow{views}});
}

void LoadsPage::hideEvent(QHideEvent * /*event*/)
{
    m_ledger.setActive(false);
    // On coming back, the newest load is the likeliest to matter.
    m_wanted = {};
}

void LoadsPage::follow()
{
    const std::optional<Message> &problem = m_ledger.problem();
    m_content->setCurrentIndex(m_ledger.rowCount() > 0 ? 1 : 0);
    m_retry->setVisible(problem.has_value());
    if (problem)
        m_empty->setText(Tr::tr("The ledger cannot be read"), problem->text);
    else if (m_ledger.isReading())
        m_empty->setText(Tr::tr("Reading…"), {});
    else
        m_empty->setText(Tr::tr("No loads yet"),
                         Tr::tr("Each load leaves a receipt here, with its counts and its time."));
    m_table->setCurrentIndex(m_ledger.index(std::max(0, m_ledger.rowOf(m_wanted.first, m_wanted.second)), 0));
    if (!m_search->text().isEmpty())
        applySearch();
}

void LoadsPage::applySearch()
{
    int first = -1;
    for (int line = m_ledger.rowCount() - 1; line >= 0; --line) {
        m_table->setRowHidden(line, !m_search->text().isEmpty() && !m_ledger.matches(line, m_search->text()));
        first = m_table->isRowHidden(line) ? first : line;
    }
    if (first >= 0 && m_table->isRowHidden(m_table->currentIndex().row()))
        m_table->setCurrentIndex(m_ledger.index(first, 0));
}

void LoadsPage::showCharts()
{
    if (!m_table->currentIndex().isValid())
        return;
    const LoadReport &load = m_ledger.load(m_table->currentIndex().row());
    const bool showsBatch = m_chartTabs->currentIndex() == 0;
    const std::vector<models::TableRun> runs =
        showsBatch ? m_ledger.telemetry().batchOf(load) : m_ledger.telemetry().historyOf(load);
    const int count = pluralCount(std::ssize(runs));
    m_measure->setVisible(!showsBatch);
    m_chartTitle->setText(
        showsBatch ? Tr::tr("%Ln table(s), started %1", nullptr, count).arg(formatMoment(runs.front().startedAt))
                   : Tr::tr("%Ln load(s) of %1", nullptr, count).arg(load.qualifiedName()));
    if (showsBatch && runs.size() > RunChart::mostTables)
        m_chartTitle->setText(
            Tr::tr("%1; the %2 around this one").arg(m_chartTitle->text(), QString::number(RunChart::mostTables)));
    (showsBatch ? m_timeline : m_trend)
        ->setRuns(runs, load.groupId, static_cast<models::Measure>(m_measure->currentIndex()));
}

} // namespace ingot::ui
