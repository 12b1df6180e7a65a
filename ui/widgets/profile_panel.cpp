#include "ui/widgets/profile_panel.h"

#include "ui/charts/shape_delegate.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"

#include <QHeaderView>

namespace ingot::ui {

ProfilePanel::ProfilePanel()
    : m_overview(fittedTable(&m_models.overview, "profileColumns", Tr::tr("Profile"))), m_title(elidedLabel("section")),
      m_remarks(named(paragraph(), "profileRemarks", {}))
{
    QTableView *details = fittedTable(&m_models.details, "profileDetails", Tr::tr("Distribution"));
    details->setItemDelegateForColumn(models::ProfileModels::barColumn,
                                      new ShapeDelegate(ShapeDelegate::Kind::Bar, this));
    details->verticalHeader()->setDefaultSectionSize(22);
    m_overview->setItemDelegateForColumn(models::ProfileModels::Distribution,
                                         new ShapeDelegate(ShapeDelegate::Kind::Columns, this));
    onRowChosen(details, [this](const QModelIndex &index) { emit rowsWanted(m_models.rangeAt(index.row())); });
    m_remarks->setAlignment(Qt::AlignTop);
    QWidget *notes = holding(column({m_title, Grow{m_remarks}}, 8, {14, 8, 10, 8}));
    notes->setFixedWidth(330);
    QFrame *upper = underlined(m_overview);
    setLayout(row({splitter(Qt::Vertical, {upper, holding(row({notes, Grow{details}}))}, {440, 340}, -1)}));
    connect(
        m_overview->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
            if (!index.isValid())
                return;
            const ColumnSummary &summary = m_models.choose(index.row());
            m_title->setText(summary.name);
            const QStringList sentences = summary.sentences();
            m_remarks->setText(sentences.isEmpty() ? Tr::tr("Nothing stands out.") : breakable(sentences.join("\n\n")));
        });
}

void ProfilePanel::showColumns(std::vector<ColumnSummary> columns)
{
    m_title->clear();
    m_remarks->clear();
    m_models.show(std::move(columns));
    m_overview->setCurrentIndex(m_models.overview.index(0, 0));
}

} // namespace ingot::ui
