#include "ui/prices/price_columns_dialog.h"

#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QFormLayout>

namespace ingot::ui {

namespace {

class PriceColumnsDialog : public QDialog
{
public:
    PriceColumnsDialog(models::CatalogModel &catalog, const QString &table, QWidget *parent,
                       const std::function<void(const QString &)> &chosen)
        : QDialog(parent), m_catalog(catalog), m_table(comboBox("priceColumnsTable", Tr::tr("Table"), 28)),
          m_order(comboBox("priceDateOrder", Tr::tr("Dates in text")))
    {
        setObjectName("priceColumnsDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Price columns"));
        const auto finish = [this, chosen](const std::optional<models::PriceColumns> &columns) {
            m_catalog.choosePrices(m_table->currentText(), columns);
            chosen(m_table->currentText());
            accept();
        };
        m_chart =
            styled(button(Tr::tr("Chart"), "usePriceColumns", this, [this, finish] { finish(typed()); }), "primary");
        m_chart->setDefault(true);
        auto *form = new QFormLayout;
        form->setSpacing(8);
        form->addRow(m_table->accessibleName(), m_table);
        const std::array titles{Tr::tr("Date or time"), Tr::tr("Time of day"), Tr::tr("Open", "price"),
                                Tr::tr("High"),         Tr::tr("Low"),         Tr::tr("Close", "price"),
                                Tr::tr("Volume"),       Tr::tr("Symbol")};
        for (size_t part = 0; part < titles.size(); ++part) {
            m_parts[part] = comboBox(models::priceParts.at(part).first, titles[part]);
            form->addRow(titles[part], m_parts[part]);
            connect(m_parts[part], &QComboBox::activated, this, &PriceColumnsDialog::checkChoices);
        }
        m_order->addItems({Tr::tr("As the values suggest"), Tr::tr("Day first"), Tr::tr("Month first")});
        form->addRow(m_order->accessibleName(), m_order);
        setLayout(column(
            {form,
             row({button(Tr::tr("Go by the names"), "resetPriceColumns", this, [finish] { finish(std::nullopt); }),
                  stretch, button(Tr::tr("Cancel"), "cancelPriceColumns", this, [this] { reject(); }), m_chart})},
            16, dialogMargins));
        setItems(m_table, catalog.names(), catalog.find(table) ? table : catalog.names().value(0));
        connect(m_table, &QComboBox::activated, this, &PriceColumnsDialog::showTable);
        showTable();
    }

private:
    void showTable()
    {
        if (const models::CatalogTable *table = m_catalog.find(m_table->currentText())) {
            const models::PriceColumns columns =
                m_catalog.pricesOf(table->qualifiedName()).value_or(models::recognisePrices(table->columns));
            for (size_t part = 0; part < m_parts.size(); ++part) {
                setItems(m_parts[part], QStringList{Tr::tr("(none)")} + table->columnNames(),
                         columns.*models::priceParts.at(part).second);
                m_parts[part]->setCurrentIndex(std::max(0, m_parts[part]->currentIndex()));
            }
            m_order->setCurrentIndex(columns.dateOrder ? static_cast<int>(*columns.dateOrder) + 1 : 0);
        }
        checkChoices();
    }

    void checkChoices()
    {
        disableBecause(m_chart,
                       typed().isComplete() ? QString() : Tr::tr("Choose a date or time, and all four prices."));
    }

    models::PriceColumns typed() const
    {
        models::PriceColumns columns;
        for (size_t part = 0; part < m_parts.size(); ++part)
            columns.*models::priceParts.at(part).second =
                m_parts[part]->currentIndex() > 0 ? m_parts[part]->currentText() : QString();
        if (m_order->currentIndex() > 0)
            columns.dateOrder = static_cast<DateOrder>(m_order->currentIndex() - 1);
        return columns;
    }

    models::CatalogModel &m_catalog;
    QComboBox *m_table;
    std::array<QComboBox *, models::priceParts.size()> m_parts{};
    QComboBox *m_order;
    QPushButton *m_chart = nullptr;
};

} // namespace

void openPriceColumnsDialog(models::CatalogModel &catalog, const QString &table, QWidget *parent,
                            const std::function<void(const QString &)> &chosen)
{
    (new PriceColumnsDialog(catalog, table, parent, chosen))->open();
}

} // namespace ingot::ui
