#include "ui/discover/discover_page.h"

#include "loaders/discovery/interview.h"
#include "loaders/values/names.h"
#include "ui/discover/interview_form.h"
#include "ui/tr.h"
#include "ui/widgets/diagram_view.h"
#include "ui/widgets/profile_panel.h"

namespace ingot::ui {

DiscoverPage::DiscoverPage(models::Workbench &workbench, Prompts &prompts)
    : m_workbench(workbench), m_prompts(prompts), m_session(workbench), m_title(elidedLabel("section")),
      m_summary(named(elidedLabel("muted"), "discoverySummary", {})),
      m_empty(new EmptyState(QStringLiteral("compass"))),
      m_pick(styled(button(Tr::tr("Open a folder…"), "discoverFolder", this, [this] { pickFolder(); }), "primary")),
      m_useImports(button(Tr::tr("Use the open files"), "discoverImports", this, [this] { m_session.openImports(); })),
      m_cancel(button(Tr::tr("Cancel"), "cancelDiscovery", this, [this] { m_session.cancel(); })),
      m_content(new QStackedWidget)
{
    auto *views = new QStackedWidget;
    QTabBar *chooser = tabs("discoverTabs", views,
                            {{Tr::tr("Feeds"), inventoryView()},
                             {Tr::tr("Keys"), fittedTable(&m_session.keys, "keyList", Tr::tr("Keys"))},
                             {Tr::tr("Joins"), joinsView()},
                             {Tr::tr("Personal data"), personalView()},
                             {Tr::tr("Interview"), interviewForm(m_session)}});
    m_empty->addButtons({m_pick, m_useImports, m_cancel});
    m_content->addWidget(card({Grow{m_empty}}));
    m_content->addWidget(card({bar({m_title, Grow{m_summary}, actions()}), bar({chooser, stretch}), Grow{views}}));
    setLayout(column({m_content}, 0, pageMargins));
    connect(&m_ticker, &QTimer::timeout, this, &DiscoverPage::follow);
    connect(&m_session, &models::DiscoverySession::changed, this, &DiscoverPage::follow);
}

QWidget *DiscoverPage::inventoryView()
{
    QTableView *feeds = fittedTable(&m_session.inventory, "feedList", Tr::tr("Feeds"));
    auto *profile = new ProfilePanel;
    connect(&m_session.inventory, &QAbstractItemModel::modelReset, feeds,
            [this, feeds] { feeds->setCurrentIndex(m_session.inventory.index(0, 0)); });
    connect(feeds->selectionModel(), &QItemSelectionModel::currentRowChanged, profile,
            [this, profile](const QModelIndex &index) {
                std::vector<ColumnSummary> columns;
                if (index.isValid())
                    std::ranges::transform(m_session.discovery().feeds[static_cast<size_t>(index.row())].columns,
                                           std::back_inserter(columns), &DiscoveredColumn::summary);
                profile->showColumns(std::move(columns));
            });
    return splitter(Qt::Vertical, {underlined(feeds), profile}, {210, 540}, 1);
}

QWidget *DiscoverPage::joinsView()
{
    auto *diagram = new DiagramView("joinDiagram", Tr::tr("Joins"));
    QLabel *none = styled(paragraph(Tr::tr("No column's values are found in a key of another feed.")), "muted");
    none->setAlignment(Qt::AlignCenter);
    QWidget *list = underlined(fittedTable(&m_session.joins, "joinList", Tr::tr("Joins")));
    connect(&m_session.joins, &QAbstractItemModel::modelReset, diagram, [this, diagram, none, list] {
        diagram->setDiagram(m_session.discovery().joinDiagram());
        none->setVisible(m_session.discovery().joins.empty());
        diagram->setVisible(none->isHidden());
        list->setVisible(none->isHidden());
    });
    return splitter(Qt::Vertical, {list, holding(column({diagram, none}))}, {220, 530}, 1);
}

QWidget *DiscoverPage::personalView()
{
    QTableView *list = fittedTable(&m_session.personal, "personalList", Tr::tr("Personal data"));
    QLabel *explanation = styled(paragraph(), "muted");
    connect(&m_session.personal, &models::TextTableModel::toggled, this,
            [this](const QModelIndex &index) { m_session.toggleMask(index); });
    connect(&m_session.personal, &QAbstractItemModel::modelReset, explanation, [this, explanation] {
        explanation->setText(
            m_session.personal.rowCount() == 0
                ? Tr::tr("No column looks personal.")
                : Tr::tr("A mask acts before anything leaves this machine. A hash keeps equal values equal, so that "
                         "they still join. The report shows no values of these columns, masked or not."));
    });
    return holding(column({row({explanation}, 0, {12, 10, 12, 0}), Grow{list}}, 6));
}

QWidget *DiscoverPage::actions()
{
    const auto withPath = [this](const char *ending, const std::function<void(const QString &)> &save) {
        if (const QString path =
                m_prompts.pickSavePath(this, normalisedName(m_session.discovery().title) + QLatin1String(ending));
            !path.isEmpty())
            save(path);
    };
    return holding(
        row({iconButton(QStringLiteral("folder2-open"), Tr::tr("Open another folder"), "discoverOther", this,
                        [this] { pickFolder(); }),
             button(Tr::tr("Save the report…"), "saveReport", this,
                    [this, withPath] {
                        withPath("_report.html", [this](const QString &path) { m_session.saveReport(path); });
                    }),
             button(Tr::tr("Save as a recipe…"), "saveDiscoveredRecipe", this,
                    [this, withPath] {
                        withPath(".toml", [this](const QString &path) {
                            m_workbench.saveRecipe(advisedPlan(m_session.discovery()), path);
                        });
                    }),
             styled(button(Tr::tr("Open in Import"), "importDiscovered", this,
                           [this] { m_workbench.imports.document.show(advisedPlan(m_session.discovery())); }),
                    "primary")},
            6));
}

void DiscoverPage::pickFolder()
{
    if (const QString folder = m_prompts.pickFolder(this); !folder.isEmpty())
        m_session.open({folder});
}

void DiscoverPage::follow()
{
    const std::optional<double> progress = m_session.progress();
    const Discovery &discovery = m_session.discovery();
    m_content->setCurrentIndex(progress || discovery.feeds.empty() ? 0 : 1);
    m_title->setText(discovery.title);
    m_summary->setText(discovery.summary());
    m_pick->setVisible(!progress);
    m_useImports->setVisible(!progress && !m_workbench.imports.document.plan().tables.empty());
    m_cancel->setVisible(progress.has_value());
    if (progress)
        m_empty->setText(Tr::tr("Reading every file…"), Tr::tr("%1%").arg(qRound(*progress * 100)));
    else if (m_session.problem())
        m_empty->setText(Tr::tr("Nothing to discover"), m_session.problem()->text);
    else
        m_empty->setText(Tr::tr("Meet a new source"),
                         Tr::tr("Drop a folder or an archive here. Ingot reads every file, and shows its feeds, "
                                "columns, keys, joins and personal data. Nothing is loaded."));
    if (progress)
        m_ticker.start(200);
    else
        m_ticker.stop();
}

} // namespace ingot::ui
