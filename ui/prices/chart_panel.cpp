#include "ui/prices/chart_panel.h"

#include "loaders/values/date_time.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QAction>

namespace ingot::ui {

namespace {

QWidget *rangeButtons(const models::PriceBrowser &browser, CandleChart &chart)
{
    std::vector<LayoutItem> buttons;
    for (const auto &[title, days] : {std::pair(Tr::tr("1D"), 1),
                                      {Tr::tr("1W"), 7},
                                      {Tr::tr("1M"), 31},
                                      {Tr::tr("3M"), 92},
                                      {Tr::tr("1Y"), 365},
                                      {Tr::tr("5Y"), 1826},
                                      {Tr::tr("All"), 0}}) {
        QToolButton *range = toggleButton(title, "priceRange", &chart, [&chart, last = days](bool) {
            chart.changeWindow(
                [last](models::PriceWindow &window) { last > 0 ? window.showLast(last) : window.showAll(); });
        });
        range->setCheckable(false);
        range->setToolTip(days > 0 ? Tr::tr("The last %Ln day(s)", nullptr, days) : QString());
        QObject::connect(&browser, &models::PriceBrowser::changed, range,
                         [&browser, range, length = days * microsecondsPerDay] {
                             if (const models::SeriesPointer &series = browser.series(); series && series->size() > 0)
                                 range->setVisible(length == 0 ||
                                                   (length > 8 * series->step() &&
                                                    length < series->bars().back().time - series->bars().front().time));
                         });
        buttons.emplace_back(range);
    }
    return holding(row(buttons, 0));
}

QToolButton *averagesButton(models::PriceBrowser &browser, QWidget *panel)
{
    auto *menu = new QMenu(panel);
    menu->setObjectName("averagesMenu");
    for (const int bars : {20, 50, 200}) {
        QAction *action = menu->addAction(Tr::tr("Of %Ln bar(s)", nullptr, bars), panel, [&browser, bars] {
            browser.changeOverlays([bars](models::PriceOverlays &overlays) {
                if (overlays.averages.erase(bars) == 0)
                    overlays.averages.insert(bars);
            });
        });
        action->setCheckable(true);
        action->setObjectName(QStringLiteral("average%1").arg(bars));
    }
    QToolButton *averages = menuButton({}, Tr::tr("Moving averages"), "averages", menu);
    averages->setText(Tr::tr("Averages"));
    averages->setToolButtonStyle(Qt::ToolButtonTextOnly);
    return averages;
}

QComboBox *loadChooser(models::PriceBrowser &browser)
{
    QComboBox *box = comboBox("highlightLoad", Tr::tr("Highlight a load"), 13);
    box->view()->setMinimumWidth(340);
    QObject::connect(box, &QComboBox::activated, box,
                     [&browser, box] { browser.highlightLoad(box->currentData().toLongLong()); });
    QObject::connect(&browser, &models::PriceBrowser::changed, box, [&browser, box] {
        if (!browser.series() || browser.series()->size() == 0)
            return;
        box->clear();
        box->addItem(Tr::tr("Highlight a load"), 0);
        for (const LoadReport &load : browser.loads())
            box->addItem(load.title(), load.loadId);
        selectData(box, browser.highlightedLoad());
        box->setVisible(box->count() > 1 && browser.source()->table().hasColumn("_load_id"));
    });
    return box;
}

} // namespace

QWidget *chartPanel(models::PriceBrowser &browser, CandleChart &chart)
{
    auto *panel = new QWidget;
    QLabel *values = named(elidedLabel(), "priceReadout", {});
    QLabel *remark = named(elidedLabel("muted"), "priceRemark", {});
    QToolButton *log = toggleButton(Tr::tr("Log"), "logScale", panel, [&browser](bool on) {
        browser.changeOverlays([on](models::PriceOverlays &overlays) { overlays.logScale = on; });
    });
    log->setToolTip(Tr::tr("A logarithmic price scale"));
    QObject::connect(&chart, &CandleChart::readoutChanged, panel, [&browser, values, remark](const QStringList &lines) {
        const auto &changes = browser.overlays().changes;
        values->setText(lines.front());
        remark->setText(!lines.back().isEmpty() ? lines.back()
                        : changes               ? changes->summary()
                                                : Tr::tr("Scroll to zoom, drag to pan, click a candle for its source"));
    });
    QObject::connect(&browser, &models::PriceBrowser::changed, panel, [&browser, &chart, table = QString()]() mutable {
        chart.setSeries(browser.series() ? browser.series() : std::make_shared<models::PriceSeries>(),
                        std::exchange(table, browser.table()) == browser.table());
    });
    QObject::connect(&browser, &models::PriceBrowser::overlaysChanged, panel,
                     [&browser, &chart] { chart.setOverlays(browser.overlays()); });
    QLayout *tools =
        row({rangeButtons(browser, chart), stretch, log, averagesButton(browser, panel), loadChooser(browser)}, 4,
            {10, 6, 8, 0});
    panel->setLayout(column({tools, column({values, remark}, 2, {14, 6, 14, 2}), Grow{&chart}}, 0));
    return panel;
}

} // namespace ingot::ui
