#include "ui/warehouse/tables_page.h"

#include "ui/tr.h"
#include "ui/warehouse/table_menu.h"
#include "ui/widgets/data_grid.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include <QStackedWidget>

namespace ingot::ui {

TablesPage::TablesPage(models::Workbench &workbench, models::CatalogModel &catalog, Prompts &prompts)
    : m_catalog(catalog), m_maintenance(workbench), m_pageReader(workbench.connections),
      m_countReader(workbench.connections), m_rows(m_pageReader, m_countReader),
      m_list(nameTree(&catalog, "tableList", Tr::tr("Tables"))), m_title(elidedLabel("section")),
      m_summary(elidedLabel("muted")),
      m_chart(button(Tr::tr("Chart"), "chartTable", this, [this] { emit chartWanted(m_wanted); })),
      m_empty(new EmptyState(QStringLiteral("table"))), m_content(new QStackedWidget)
{
    m_list->setRootIsDecorated(false);
    m_summary->setObjectName("tableSummary");
    m_chart->setIcon(icon(QStringLiteral("graph-up")));
    auto *menu = new TableMenu(m_maintenance, prompts, this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { menu->offerFor(m_table); });
    connect(menu, &TableMenu::renamed, this, [this](const QString &name) { m_wanted = name; });
    QToolButton *more =
        iconButton(QStringLiteral("three-dots"), Tr::tr("Rename, rebuild, protect or drop"), "tableActions", this, {});
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    QFrame *list = card({bar({label(Tr::tr("Tables"), "section"), stretch,
                              iconButton(QStringLiteral("arrow-clockwise"), Tr::tr("Refresh"), "refreshTables", this,
                                         [&catalog] { catalog.refresh(); })}),
                         Grow{m_list}});
    QFrame *rows =
        card({bar({m_title, Grow{m_summary}, m_chart, more}), Grow{new DataGrid(m_rows, "tableGrid", Tr::tr("Rows"))}});
    m_content->addWidget(card({Grow{m_empty}}));
    m_content->addWidget(splitter(Qt::Horizontal, {list, rows}, {300, 1000}, 1));
    setLayout(column({m_content}, 0, pageMargins));

    connect(&catalog, &QAbstractItemModel::modelReset, this, &TablesPage::followCatalog);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) { open(index.row()); });
    connect(&m_rows, &models::PagedModel::extentChanged, this, &TablesPage::showSummary);
    connect(&m_rows, &models::PagedModel::failed, &workbench.notices, &models::Notices::post);
    connect(&m_maintenance, &models::Maintenance::finished, &workbench.notices, &models::Notices::post);
}

void TablesPage::showTable(const QString &qualifiedName)
{
    m_wanted = qualifiedName;
    m_catalog.refresh();
}

void TablesPage::showEvent(QShowEvent * /*event*/)
{
    m_catalog.refresh();
    if (!m_table)
        followCatalog();
}

void TablesPage::followCatalog()
{
    const bool hasTables = m_catalog.rowCount() > 0;
    m_content->setCurrentIndex(hasTables ? 1 : 0);
    if (const std::optional<Message> &problem = m_catalog.problem())
        m_empty->setText(Tr::tr("The tables cannot be read"), problem->text);
    else
        m_empty->setText(Tr::tr("No tables yet"),
                         m_catalog.isReading() ? Tr::tr("Reading…")
                                               : Tr::tr("Load a file on the Import page, and its table appears here."));
    const int wanted = m_catalog.rowOf(m_wanted);
    if (!hasTables || !isVisible())
        open(-1);
    else if (wanted >= 0 || !m_catalog.isReading())
        m_list->setCurrentIndex(m_catalog.index(std::max(0, wanted), 0));
}

void TablesPage::open(int row)
{
    m_table = row < 0 ? std::nullopt : std::optional(m_catalog.tables()[static_cast<size_t>(row)]);
    m_wanted = m_table ? m_table->qualifiedName() : m_wanted;
    m_title->setText(m_wanted);
    m_chart->setVisible(m_table && m_table->prices);
    m_rows.showTable(m_table);
}

void TablesPage::showSummary()
{
    const std::optional<qint64> rows = m_rows.countedRows();
    QStringList parts{rows ? Tr::tr("%Ln row(s)", nullptr, pluralCount(*rows)) : Tr::tr("Counting…"),
                      Tr::tr("%Ln column(s)", nullptr, m_rows.columnCount())};
    if (m_table && m_table->isProtected)
        parts += Tr::tr("history protected");
    m_summary->setText(parts.join(QStringLiteral(" · ")));
}

} // namespace ingot::ui
