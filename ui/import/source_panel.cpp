#include "ui/import/source_panel.h"

#include "ui/import/welcome_panel.h"
#include "ui/tr.h"

#include "ui/checks/check_dialogs.h"
#include <QAction>
#include <QGuiApplication>
#include <QModelIndexList>
#include <QShortcut>

namespace ingot::ui {

SourcePanel::SourcePanel(models::Workbench &workbench, Prompts &prompts)
    : m_workbench(workbench), m_prompts(prompts), m_model(workbench.imports, workbench.scans, workbench.sources),
      m_tree(nameTree(&m_model, "sourceTree", Tr::tr("Open files"))),
      m_load(styled(
          button({}, "loadAll", this,
                 [this] { selectedTables().empty() ? m_workbench.loadAll() : m_workbench.load(selectedTables()); }),
          "primary"))
{
    models::ImportSession &session = workbench.imports;
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_load->setIcon(icon(QStringLiteral("box-arrow-in-down"), &Theme::onAccent));
    auto *menu = new QMenu(this);
    menu->setObjectName("sourceMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    QToolButton *more = menuButton(QStringLiteral("three-dots"), Tr::tr("Recipes and more"), "sourceActions", menu);
    connect(&workbench, &models::Workbench::maskKeyWanted, this, &SourcePanel::askForMaskKey);
    card({bar({label(Tr::tr("Sources"), "section"), stretch,
               iconButton(QStringLiteral("folder2-open"), Tr::tr("Open a folder"), "openFolder", this,
                          [&, this] { openFolder(this, prompts, session); }),
               iconButton(QStringLiteral("file-earmark-plus"), Tr::tr("Open files"), "openFiles", this,
                          [&, this] { openFiles(this, prompts, session); }),
               iconButton(QStringLiteral("cloud"), Tr::tr("Remote sources"), "openRemote", this,
                          [this] { emit m_workbench.sourceWanted({}); }),
               iconButton(QStringLiteral("arrow-repeat"), Tr::tr("Repeat the last load"), "repeatLastLoad", this,
                          [this] {
                              m_workbench.preferences.lastBatch().isEmpty() ? m_workbench.loadAll()
                                                                            : m_workbench.repeatLastBatch();
                          }),
               more}),
          Grow{m_tree}, row({m_load}, 0, {10, 6, 10, 7})},
         this);

    connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, this, &SourcePanel::saveRecipe);
    connect(m_tree, &QWidget::customContextMenuRequested, menu,
            [this, menu](const QPoint &at) { menu->popup(m_tree->viewport()->mapToGlobal(at)); });
    connect(new QShortcut(QKeySequence::Delete, m_tree, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            this, &SourcePanel::closeSelected);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SourcePanel::updateLoadButton);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, &session](const QModelIndex &index) {
                const auto place = m_model.placeOf(index);
                if (place)
                    emit tableChosen();
                else if (const SourceFile *document = m_model.documentAt(index))
                    emit documentChosen(*document);
                if (place && place != session.document.current())
                    session.document.select(*place);
            });
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        const bool isEmpty = m_model.rowCount(index.siblingAtColumn(0)) == 0;
        if ((isEmpty || index.column() == models::SourceTreeModel::Size) && !QGuiApplication::keyboardModifiers())
            openSourceAt(index);
    });
    connect(new QShortcut(Qt::Key_Return, m_tree, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            [this] { openSourceAt(m_tree->currentIndex()); });
    connect(&m_model, &QAbstractItemModel::modelReset, m_tree, &QTreeView::expandAll);
    connect(&workbench.sources, &models::SavedSources::changed, this, &SourcePanel::followSession);
    connect(&session.document, &models::PlanDocument::currentChanged, this, &SourcePanel::followSession);
    updateLoadButton();
}

void SourcePanel::openSourceAt(const QModelIndex &index)
{
    const std::optional<models::RemoteSource> source = m_model.sourceAt(index);
    if (!source)
        return;
    const bool isOpen = m_model.rowCount(index.siblingAtColumn(0)) > 0;
    // The source's own row would narrow what Load all loads.
    followSession();
    if (isOpen)
        emit m_workbench.sourceWanted(*source);
    else
        m_workbench.open(*source);
}

void SourcePanel::followSession()
{
    const models::ImportSession &session = m_workbench.imports;
    const QModelIndex index = session.document.currentPlan() ? m_model.indexOf(session.document.current())
                                                             : m_model.index(0, 0, m_model.index(0, 0));
    if (m_tree->currentIndex().siblingAtColumn(0) != index)
        m_tree->setCurrentIndex(index);
    updateLoadButton();
}

std::vector<models::TableId> SourcePanel::selectedTables() const
{
    const QModelIndexList selected = m_tree->selectionModel()->selectedRows();
    const bool justTheOneOnShow = selected.size() == 1 && m_model.placeOf(selected.front());
    return justTheOneOnShow ? std::vector<models::TableId>() : m_model.tablesOf(selected);
}

void SourcePanel::updateLoadButton()
{
    const auto all = static_cast<int>(m_workbench.imports.document.plan().tables.size());
    const auto selected = static_cast<int>(selectedTables().size());
    m_workbench.imports.document.setSelectedTables(selectedTables());
    m_load->setText(selected > 0 ? Tr::tr("Load %Ln selected table(s)", nullptr, selected)
                    : all > 1    ? Tr::tr("Load all %Ln table(s)", nullptr, all)
                                 : Tr::tr("Load the table"));
    disableBecause(m_load, all == 0 ? Tr::tr("Open a file first.") : QString());
}

void SourcePanel::fillMenu(QMenu &menu)
{
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu.clear();
    menu.addAction(Tr::tr("Save as a recipe…") + u'\t' +
                       QKeySequence(QKeySequence::Save).toString(QKeySequence::NativeText),
                   this, &SourcePanel::saveRecipe)
        ->setObjectName("saveRecipe");
    menu.addAction(Tr::tr("Open a recipe…"), this, [this] {
        if (const QStringList paths = m_prompts.pickFiles(this, Tr::tr("Recipes (*.toml)")); !paths.isEmpty())
            m_workbench.imports.open(paths);
    });
    QMenu *recent = menu.addMenu(Tr::tr("Recent"));
    for (const QString &path : m_workbench.preferences.recentRecipes())
        recent->addAction(Tr::tr("Run the recipe %1").arg(path.section(u'/', -1).replace(u'&', "&&")), this,
                          [this, path] { m_workbench.runRecipe(path); });
    for (const QString &path : m_workbench.preferences.recentSources())
        recent->addAction(Tr::tr("Open %1").arg(leafNameOf(path).replace(u'&', "&&")), this,
                          [this, path] { m_workbench.open(QStringList{path}); });
    recent->setEnabled(!recent->isEmpty());
    menu.addSeparator();
    for (const auto &[word, dialect] : scriptDialects) {
        constexpr std::array engines{"PostgreSQL", "SQL Server", "Databricks", "Spark"};
        QAction *action = menu.addAction(Tr::tr("Export scripts for %1…").arg(engines.at(static_cast<size_t>(dialect))),
                                         this, [this, chosen = dialect] {
                                             if (const QString folder = m_prompts.pickFolder(this); !folder.isEmpty())
                                                 m_workbench.exportScripts(chosen, folder);
                                         });
        action->setObjectName(word);
        action->setEnabled(!m_workbench.imports.document.plan().tables.empty());
    }
    menu.addAction(Tr::tr("Mask key…"), this, &SourcePanel::askForMaskKey)->setObjectName("maskKey");
    menu.addSeparator();
    menu.addAction(Tr::tr("Paste cells") + u'\t' + QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText),
                   this, [this] { paste(m_workbench); });
    const models::PlanDocument &document = m_workbench.imports.document;
    QAction *compare = menu.addAction(Tr::tr("Compare with its table…"), this, [this, &document] {
        const TablePlan &plan = *document.currentPlan();
        emit m_workbench.comparisonWanted(
            plan.schema, {plan.qualifiedName(), plan.sources[document.current().source].id()}, plan.key);
    });
    compare->setObjectName("compareFile");
    compare->setEnabled(document.currentPlan() != nullptr);
    menu.addAction(Tr::tr("Checks…"), this, [this] { checksDialog(m_workbench.reviewer, this)->show(); })
        ->setObjectName("openChecks");
    menu.addAction(Tr::tr("Combine files by a pattern…"), this, &SourcePanel::askForPattern)
        ->setObjectName("usePattern");
    menu.addSeparator();
    menu.addActions(m_tree->actions());
    menu.addAction(Tr::tr("Close the selected files"), this, &SourcePanel::closeSelected);
    menu.addAction(Tr::tr("Close all"), this, [this] { m_workbench.imports.document.show({}); });
}

void SourcePanel::saveRecipe()
{
    if (const QString path = m_prompts.pickSavePath(this, QStringLiteral("recipe.toml")); !path.isEmpty())
        m_workbench.saveRecipe(m_workbench.imports.document.plan(), path);
}

void SourcePanel::askForMaskKey()
{
    const QString key = m_prompts.askSecret(
        this, Tr::tr("Mask key"),
        Tr::tr("A long secret for hashing. Values hashed with the same key still join, so use one key for all loads. "
               "It goes to the system's keychain, and never into a recipe or the database."));
    if (!key.isEmpty())
        m_workbench.useMaskKey(key);
}

void SourcePanel::closeSelected()
{
    m_workbench.imports.document.close(m_model.filesOf(m_tree->selectionModel()->selectedRows()));
}

void SourcePanel::askForPattern()
{
    const QString pattern = m_prompts.askText(
        this, Tr::tr("Combine files by a pattern"),
        Tr::tr("The files in this folder that match go to one table. A name in braces becomes a column, filled "
               "from each file's name; {date} fills _extracted_at, and * stands for anything."),
        QStringLiteral("{symbol}.csv"));
    if (!pattern.isEmpty())
        m_workbench.imports.usePattern(pattern);
}

} // namespace ingot::ui
