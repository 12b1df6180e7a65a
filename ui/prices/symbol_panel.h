#pragma once

#include "models/prices/price_browser.h"

#include <QFrame>
#include <QLineEdit>
#include <QTableView>

namespace ingot::ui {

/// The searchable symbols. Choosing one charts it, and ticking one compares it.
class SymbolPanel : public QFrame
{
public:
    explicit SymbolPanel(models::PriceBrowser &browser);

private:
    void follow();

    models::PriceBrowser &m_browser;
    QLineEdit *m_search;
    QTableView *m_list;
};

} // namespace ingot::ui
