#include "ui/tables/filter_chips.h"

#include "ui/tr.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

QLayout *filterChips(models::TableRowsModel &rows)
{
    QBoxLayout *chips = row({}, 4, {10, 0, 10, 0});
    QObject::connect(&rows, &models::TableRowsModel::queryChanged, chips, [&rows, chips] {
        while (const std::unique_ptr<QLayoutItem> old{chips->takeAt(0)}) {
            if (old->widget()) {
                old->widget()->hide();
                old->widget()->deleteLater();
            }
        }
        for (const models::RowCondition &condition : rows.query().conditions) {
            QToolButton *chip =
                styled(iconButton(QStringLiteral("x-lg"), Tr::tr("Remove this filter"), "filterChip", chips,
                                  [&rows, condition] {
                                      rows.changeQuery([&](models::RowQuery &changed) {
                                          std::erase(changed.conditions, condition);
                                      });
                                  }),
                       "chip");
            chip->setText(models::shortened(condition.isExpression(rows.table().value_or(models::CatalogTable()))
                                                ? condition.text
                                                : condition.describe(),
                                            44)
                              .replace(u'&', QLatin1String("&&")));
            chip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            chip->setIconSize({10, 10});
            chips->addWidget(chip);
        }
        chips->addStretch();
    });
    return chips;
}

} // namespace ingot::ui
