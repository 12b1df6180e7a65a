#include "ui/prices/symbol_panel.h"

#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QShortcut>

namespace ingot::ui {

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

} // namespace ingot::ui
