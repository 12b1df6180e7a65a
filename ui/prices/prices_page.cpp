#include "ui/prices/prices_page.h"

#include "ui/charts/shape_delegate.h"
#include "ui/prices/chart_panel.h"
#include "ui/prices/price_columns_dialog.h"
#include "ui/tr.h"
#include "ui/widgets/picture_menu.h"

#include <QHeaderView>
#include <QShortcut>

namespace ingot::ui {
namespace {

/// The searchable symbols. Choosing one charts it, and ticking one compares it.
QWidget *symbolPanel(models::PriceBrowser &browser)
{
    using Symbols = models::SymbolDirectory;
    Symbols &symbols = browser.symbols();
    QLineEdit *search = searchField("symbolSearch", Tr::tr("Symbol"), &symbols,
                                    [&symbols](const QString &text) { symbols.search(text); });
    QTableView *list = listTable(&symbols.list(), "symbolList", Tr::tr("Symbols"));
    list->horizontalHeader()->setMinimumSectionSize(24);
    list->horizontalHeader()->setSectionResizeMode(Symbols::Name, QHeaderView::Stretch);
    list->horizontalHeader()->setSectionResizeMode(Symbols::Defects, QHeaderView::ResizeToContents);
    list->horizontalHeader()->setSectionResizeMode(Symbols::Compared, QHeaderView::ResizeToContents);
    QFrame *top = bar({search});
    top->layout()->setContentsMargins(7, 5, 7, 5);
    QFrame *panel = card({top, Grow{list}});
    panel->hide();

    const auto follow = [&browser, &symbols, panel, search, list] {
        // It stays while the symbols are still being listed, so that the chart does not change its size.
        panel->setVisible(browser.source() && browser.source()->hasSymbols());
        if (symbols.count() == 0)
            search->clear();
        if (const int row = symbols.rowOf(browser.symbol()); row != list->currentIndex().row())
            list->setCurrentIndex(list->model()->index(row, Symbols::Name));
    };
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentChanged, panel,
                     [&browser](const QModelIndex &index) {
                         if (index.isValid() && index.column() != Symbols::Compared)
                             browser.showSymbol(browser.symbols().symbolAt(index.row()));
                     });
    QObject::connect(search, &QLineEdit::returnPressed, panel, [&symbols, search, list] {
        symbols.search(search->text());
        list->setCurrentIndex(list->model()->index(0, Symbols::Name));
    });
    new QShortcut(QKeySequence::Find, panel, search, qOverload<>(&QWidget::setFocus));
    QObject::connect(&symbols.list(), &models::TextTableModel::toggled, panel, follow, Qt::QueuedConnection);
    QObject::connect(&symbols, &Symbols::changed, panel, follow);
    QObject::connect(&browser, &models::PriceBrowser::changed, panel, follow);
    return panel;
}

} // namespace

PricesPage::PricesPage(models::Workbench &workbench, models::CatalogModel &catalog, Prompts &prompts)
    : m_catalog(catalog), m_browser(workbench.connections, catalog),
      m_table(comboBox("priceTable", Tr::tr("Table"), 14)), m_summary(named(elidedLabel("muted"), "priceSummary", {})),
      m_chart(new CandleChart), m_defects(new DefectPanel(workbench, m_browser, *m_chart)),
      m_empty(new EmptyState(QStringLiteral("graph-up"))),
      m_retry(button(Tr::tr("Try again"), "retryPrices", this, [&catalog] { catalog.refresh(); })),
      m_choose(button(Tr::tr("Choose columns…"), "choosePriceColumns", this, [this] { chooseColumns(); })),
      m_content(new QStackedWidget)
{
    auto *views = new QStackedWidget;
    m_tabs = tabs("priceTabs", views,
                  {{Tr::tr("Chart"), chartPanel(m_browser, *m_chart)},
                   {Tr::tr("Coverage"), coverageView()},
                   {Tr::tr("Second table"), differencesView()}});
    QMenu *pictures = pictureMenu(
        workbench, prompts,
        [this, views] {
            return std::pair(views->currentIndex() == 0 ? m_chart : views->currentWidget(),
                             (m_browser.table() + u' ' + m_browser.symbol().value_or(QString())).trimmed());
        },
        this);
    m_tools = holding(
        row({m_tabs,
             iconButton(QStringLiteral("sliders"), Tr::tr("Choose the price columns"), "priceColumns", this,
                        [this] { chooseColumns(); }),
             menuButton(QStringLiteral("download"), Tr::tr("Save or copy the picture"), "savePicture", pictures)},
            4));
    m_table->view()->setMinimumWidth(360);
    m_empty->addButtons({m_retry, m_choose});
    m_content->addWidget(m_empty);
    m_content->addWidget(views);
    QFrame *centre = card({bar({m_table, Grow{m_summary}, m_tools}), Grow{m_content}});
    m_panels.reset(splitter(Qt::Horizontal, {symbolPanel(m_browser), centre, m_defects}, {216, 800, 300}, 1));
    setLayout(column({m_panels.get()}, 0, pageMargins));

    connect(&workbench, &models::Workbench::chartWanted, this, [this](const QString &table) {
        m_catalog.refresh();
        m_browser.showTable(table);
    });
    connect(&m_ticker, &QTimer::timeout, this, &PricesPage::follow);
    connect(m_table, &QComboBox::textActivated, &m_browser, &models::PriceBrowser::showTable);
    connect(m_tabs, &QTabBar::currentChanged, this, &PricesPage::follow);
    connect(&m_browser, &models::PriceBrowser::changed, this, &PricesPage::follow);
    connect(&m_browser, &models::PriceBrowser::failed, &workbench.notices, &models::Notices::post);
}

QWidget *PricesPage::coverageView()
{
    models::SymbolDirectory &symbols = m_browser.symbols();
    QTableView *list = fittedTable(&symbols.coverage(), "coverageList", Tr::tr("Coverage"));
    list->setItemDelegateForColumn(models::CoverageModel::Timeline,
                                   new ShapeDelegate(ShapeDelegate::Kind::Coverage, list));
    QLabel *summary = named(elidedLabel(), "coverageSummary", {});
    QComboBox *dimension = comboBox("coverageDimension", Tr::tr("Expected symbols"), 18);
    connect(dimension, &QComboBox::activated, this, [&symbols, dimension](int index) {
        symbols.useDimension(index == 0 ? QString() : dimension->currentText());
    });
    connect(list, &QTableView::activated, this, [this, &symbols](const QModelIndex &index) {
        if (const models::Symbol symbol = symbols.coverage().symbolAt(index.row()); symbols.has(symbol)) {
            m_browser.showSymbol(symbol);
            m_tabs->setCurrentIndex(0);
        }
    });
    connect(&symbols, &models::SymbolDirectory::changed, dimension, [&symbols, summary, dimension] {
        summary->setText(symbols.isSurveying() ? Tr::tr("Reading every symbol…") : symbols.coverage().summary());
        setItems(dimension, QStringList{Tr::tr("(none)")} + symbols.dimensions(),
                 symbols.dimension().isEmpty() ? Tr::tr("(none)") : symbols.dimension());
        disableBecause(dimension, dimension->count() > 1
                                      ? QString()
                                      : Tr::tr("No table has the columns symbol and price_data_start."));
    });
    return holding(column(
        {row({Grow{summary}, label(dimension->accessibleName(), "muted"), dimension}, 8, {12, 6, 8, 0}), Grow{list}},
        4));
}

QWidget *PricesPage::differencesView()
{
    QTableView *list = fittedTable(&m_browser.differences(), "priceDifferences", Tr::tr("Differences"));
    QLabel *summary = named(elidedLabel(), "twinSummary", {});
    QComboBox *twin = comboBox("twinTable", Tr::tr("Second table"), 18);
    connect(twin, &QComboBox::activated, this,
            [this, twin](int index) { m_browser.overlayTable(index == 0 ? QString() : twin->currentText()); });
    onRowChosen(list, [this](const QModelIndex &index) {
        const std::shared_ptr<const models::TwinSeries> shown = m_browser.overlays().twin;
        const models::TwinSeries::Difference &difference = shown->differences[static_cast<size_t>(index.row())];
        const size_t bar =
            difference.bar ? *difference.bar
                           : std::min(shown->series->barAt(shown->twin->bars()[difference.twinBar.value()].instant()),
                                      shown->series->size() - 1);
        m_tabs->setCurrentIndex(0);
        m_chart->changeWindow([bar](models::PriceWindow &window) { window.reveal(bar, 1); });
        emit m_chart->barPicked(bar);
    });
    connect(&m_browser, &models::PriceBrowser::overlaysChanged, twin, [this, summary, twin] {
        QStringList others = m_browser.tables();
        others.removeAll(m_browser.table());
        setItems(twin, QStringList{Tr::tr("(none)")} + others,
                 m_browser.overlaidTable().isEmpty() ? Tr::tr("(none)") : m_browser.overlaidTable());
        summary->setText(m_browser.overlays().twin ? m_browser.overlays().twin->summary()
                                                   : Tr::tr("Lay the same symbol from another table over the chart."));
    });
    return holding(column({row({twin, Grow{summary}}, 10, {12, 6, 8, 0}), Grow{list}}, 4));
}

void PricesPage::chooseColumns()
{
    openPriceColumnsDialog(m_catalog, m_browser.table(), this,
                           [this](const QString &table) { m_browser.showTable(table); });
}

void PricesPage::follow()
{
    const models::SeriesPointer &series = m_browser.series();
    const bool showsChart = m_tabs->currentIndex() == 0;
    const bool hasContent = series && (series->hasPrices() || !showsChart);
    setItems(m_table, m_browser.tables(), m_browser.table());
    m_table->setVisible(m_table->count() > 0);
    m_summary->setText(m_browser.summary());
    m_tools->setVisible(series != nullptr);
    m_content->setCurrentIndex(hasContent ? 1 : 0);
    m_defects->setVisible(showsChart && series && (hasContent || m_browser.findings().rowCount() > 0));
    const auto [title, explanation] = m_browser.state();
    m_empty->setText(title, explanation);
    m_retry->setVisible(m_browser.hasFailed());
    m_choose->setVisible(!m_browser.isReading() && m_catalog.rowCount() > 0);
    if (m_browser.isReading())
        m_ticker.start(200);
    else
        m_ticker.stop();
}

} // namespace ingot::ui
