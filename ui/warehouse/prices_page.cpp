#include "ui/warehouse/prices_page.h"

#include "ui/charts/candle_chart.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include <QCompleter>
#include <QStackedWidget>

namespace ingot::ui {

PricesPage::PricesPage(const models::Connections &connections, const models::CatalogModel &catalog)
    : m_browser(connections, catalog), m_table(comboBox("priceTable", Tr::tr("Table"), 26)),
      m_symbol(comboBox("priceSymbol", Tr::tr("Symbol"), 9)),
      m_symbolField(holding(row({label(Tr::tr("Symbol"), "muted"), m_symbol}, 6, {8, 0, 0, 0}))),
      m_summary(elidedLabel("muted")), m_chart(new CandleChart), m_empty(new EmptyState(QStringLiteral("graph-up"))),
      m_content(new QStackedWidget)
{
    QLabel *readout = elidedLabel();
    readout->setObjectName("priceReadout");
    m_summary->setObjectName("priceSummary");
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_content->addWidget(m_empty);
    m_content->addWidget(
        holding(column({row({Grow{readout}, label(Tr::tr("Scroll to zoom, drag to pan"), "muted")}, 8, {14, 10, 14, 0}),
                        Grow{m_chart}},
                       0)));
    setLayout(column(
        {card({bar({label(Tr::tr("Prices"), "section"), m_table, m_symbolField, Grow{m_summary}}), Grow{m_content}})},
        0, pageMargins));

    connect(m_table, &QComboBox::textActivated, &m_browser, &models::PriceBrowser::showTable);
    onTextChosen(m_symbol, this, [this](const QString &symbol) { m_browser.showSymbol(symbol); });
    auto *completer = new QCompleter(m_symbol->model(), m_symbol);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_symbol->setCompleter(completer);
    connect(m_chart, &CandleChart::readoutChanged, readout, &QLabel::setText);
    connect(&m_browser, &models::PriceBrowser::changed, this, &PricesPage::follow);
}

void PricesPage::follow()
{
    const auto &series = m_browser.series();
    setItems(m_table, m_browser.tables(), m_browser.table());
    m_table->setVisible(m_table->count() > 0);
    setItems(m_symbol, m_browser.symbols(), m_browser.symbol());
    m_symbolField->setVisible(!m_browser.symbols().isEmpty());
    m_content->setCurrentIndex(series ? 1 : 0);
    m_empty->setText(m_browser.tables().isEmpty() ? Tr::tr("No prices yet") : m_browser.table(), m_browser.state());
    m_summary->setText(series ? series->summary() : QString());
    if (series)
        m_chart->setSeries(series);
}

} // namespace ingot::ui
