#include "ui/import/record_picker.h"

#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace ingot::ui {

RecordPicker::RecordPicker(models::PlanDocument &document)
    : m_tree(named(new QTreeWidget, "recordPlaces", Tr::tr("Places that could hold the records")))
{
    offerCopy(m_tree);
    named(this, "recordPicker", Tr::tr("Where the records are"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tree->setFixedSize(380, 240);
    setMenu(popup(m_tree, this));
    const auto pick = [this, &document](const QTreeWidgetItem *item) {
        const QString path = item->data(0, Qt::UserRole).toString();
        if (path.isEmpty())
            return;
        menu()->close();
        document.edit([&](TablePlan &plan) { plan.read.recordPath = path; });
    };
    connect(m_tree, &QTreeWidget::itemClicked, this, pick);
    connect(m_tree, &QTreeWidget::itemActivated, this, pick);
}

void RecordPicker::showPlaces(const SourceLayout &layout)
{
    const QString whole = Tr::tr("the whole document");
    const QString current = layout.recordPath.isEmpty() || layout.recordPath == u"." ? whole : layout.recordPath;
    setText(fontMetrics().elidedText(current, Qt::ElideLeft, 320).replace(u'&', "&&"));
    m_tree->clear();
    QHash<QString, QTreeWidgetItem *> items{{{}, new QTreeWidgetItem(m_tree, {whole})}};
    for (const RecordPlace &place : layout.recordPlaces) {
        QString path;
        for (const QString &step : place.path.split(u'.', Qt::SkipEmptyParts)) {
            QTreeWidgetItem *parent = items.value(path);
            path += u'.' + step;
            if (!items.contains(path))
                items.insert(path, new QTreeWidgetItem(parent, {step}));
        }
        QTreeWidgetItem *item = items.value(path);
        item->setData(0, Qt::UserRole, place.path);
        item->setText(1, Tr::tr("%Ln record(s)", nullptr, pluralCount(place.records)));
        if (place.path == layout.recordPath)
            m_tree->setCurrentItem(item);
    }
    m_tree->expandAll();
}

} // namespace ingot::ui
