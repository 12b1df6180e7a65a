#pragma once

#include "models/warehouse/price_browser.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace ingot::ui {

class CandleChart;
class EmptyState;

class PricesPage : public QWidget
{
public:
    PricesPage(const models::Connections &connections, const models::CatalogModel &catalog);

    void showTable(const QString &qualifiedName) { m_browser.showTable(qualifiedName); }

protected:
    void showEvent(QShowEvent * /*event*/) override { m_browser.setActive(true); }
    void hideEvent(QHideEvent * /*event*/) override { m_browser.setActive(false); }

private:
    void follow();

    models::PriceBrowser m_browser;
    QComboBox *m_table;
    QComboBox *m_symbol;
    QWidget *m_symbolField;
    QLabel *m_summary;
    CandleChart *m_chart;
    EmptyState *m_empty;
    QStackedWidget *m_content;
};

} // namespace ingot::ui
