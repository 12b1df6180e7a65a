#include "ui/main_window.h"

#include "ui/connect_dialog.h"
#include "ui/import/import_page.h"
#include "ui/import/welcome_panel.h"
#include "ui/loads/loads_page.h"
#include "ui/prices/prices_page.h"
#include "ui/remote/remote_fields.h"
#include "ui/remote/secret_dialogs.h"
#include "ui/remote/sources_dialog.h"
#include "ui/tables/tables_page.h"
#include "ui/tr.h"

#include "ui/checks/diff_dialog.h"
#include "ui/help.h"
#include <QAbstractScrollArea>
#include <QApplication>
#include <QButtonGroup>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QStatusBar>
#include <QTimer>
#include <QUrl>

namespace ingot::ui {
namespace {

constexpr double longLoadSeconds = 5;

QStringList pathsIn(const QMimeData *dragged)
{
    QStringList paths;
    for (const QUrl &url : dragged->urls()) {
        const QString escaped = url.toString(QUrl::FullyEncoded);
        const Place place = placeOf(escaped);
        if (url.isLocalFile())
            paths += url.toLocalFile();
        else if (place == Place::Sftp || place == Place::Bucket)
            paths += url.toString(QUrl::FormattingOptions(QUrl::FullyEncoded) | QUrl::RemovePath | QUrl::RemoveQuery) +
                     url.path();
        else if (place != Place::Disk)
            paths += escaped;
    }
    if (const std::optional<QString> address = models::addressIn(dragged->text()); address && paths.isEmpty())
        paths += *address;
    return paths;
}

/// After the first list or grid of each pane, so that the name outlasts changes elsewhere in the window.
QString nameOfSplit(const QSplitter &splitter)
{
    QStringList names;
    for (int pane = 0; pane < splitter.count(); ++pane) {
        QWidget *widget = splitter.widget(pane);
        const QWidget *view = widget->findChild<QAbstractScrollArea *>();
        names += (widget->objectName().isEmpty() && view ? view : widget)->objectName();
    }
    return names.join(splitter.orientation() == Qt::Horizontal ? u'|' : u'/');
}

/// Gives the window the splits that the user last chose, and notes each split that is moved from now on.
void restoreSplits(QWidget &window, models::Preferences &preferences)
{
    for (QSplitter *splitter : window.findChildren<QSplitter *>()) {
        const QString name = nameOfSplit(*splitter);
        splitter->restoreState(preferences.layout(name));
        auto *pause = new QTimer(splitter);
        pause->setSingleShot(true);
        pause->setInterval(300);
        pause->callOnTimeout(splitter,
                             [&preferences, splitter, name] { preferences.setLayout(name, splitter->saveState()); });
        QObject::connect(splitter, &QSplitter::splitterMoved, pause, qOverload<>(&QTimer::start));
    }
}

} // namespace

MainWindow::MainWindow(models::Workbench &workbench, Prompts &prompts)
    : m_workbench(workbench), m_prompts(prompts), m_catalog(workbench.connections, workbench.preferences)
{
    chooseTheme(workbench.preferences.darkTheme().value_or(m_isSystemDark));

    setFont(QApplication::font());
    setWindowTitle(QStringLiteral("Ingot"));
    setWindowIcon(QIcon(QStringLiteral(":/icons/ingot.svg")));
    setAcceptDrops(true);
    addPages();
    setCentralWidget(holding(row({navigation(), Grow{m_pages.get()}}, 0)));
    fillStatusBar();
    addShortcuts();

    // Wayland tells nothing of the panels, and draws the frame within the same room.
    resize(QSize(1440, 900).boundedTo(screen()->availableSize().shrunkBy(
        QGuiApplication::platformName().startsWith(u"wayland") ? QMargins(8, 72, 8, 8) : QMargins(0, 32, 0, 0))));
    // This comes last, because under a style sheet each widget is styled anew whenever it is put into another.
    applyTheme(theme().isDark);
    restoreGeometry(workbench.preferences.layout(QStringLiteral("window")));
    restoreSplits(*this, workbench.preferences);
    connect(&workbench.queue, &models::LoadQueue::batchEnded, this, [this](double seconds) {
        if (seconds >= longLoadSeconds && !isActiveWindow())
            emit longLoadEnded(m_workbench.queue.summary());
    });
    showPage(Import);
}

void MainWindow::followSystemTheme(bool dark)
{
    m_isSystemDark = dark;
    if (!m_workbench.preferences.darkTheme() && dark != theme().isDark)
        switchTheme();
}

void MainWindow::switchTheme()
{
    applyTheme(!theme().isDark);
    m_workbench.preferences.setDarkTheme(theme().isDark == m_isSystemDark ? std::nullopt
                                                                          : std::optional(theme().isDark));
    m_themeSwitch->setIcon(icon(theme().isDark ? "sun" : "moon"));
}

void MainWindow::addPages()
{
    m_pages = std::make_unique<QStackedWidget>();
    m_pages->addWidget(importPage(m_workbench, m_catalog, m_prompts));
    m_pages->addWidget(new TablesPage(m_workbench, m_catalog, m_prompts));
    m_pages->addWidget(new PricesPage(m_workbench, m_catalog, m_prompts));
    m_pages->addWidget(new LoadsPage(m_workbench, m_prompts));
    m_discover = new DiscoverPage(m_workbench, m_prompts);
    m_pages->addWidget(m_discover);

    // The pages were connected first, so each knows what is wanted before it shows.
    connect(&m_workbench, &models::Workbench::chartWanted, this, [this] { showPage(Prices); });
    connect(&m_workbench, &models::Workbench::tableWanted, this, [this] { showPage(Tables); });
    connect(&m_workbench, &models::Workbench::receiptWanted, this, [this] { showPage(Loads); });
    connect(&m_workbench, &models::Workbench::comparisonWanted, this,
            [this](const QString &schema, const QStringList &sides, const QStringList &key) {
                (new DiffDialog(m_workbench, m_prompts, schema, sides + m_catalog.names(), key, this))->show();
            });
    for (const auto &[wish, start] : {std::pair(&models::Workbench::sourceWanted, &SourcesDialog::browse),
                                      {&models::Workbench::loginWanted, &SourcesDialog::edit}}) {
        connect(&m_workbench, wish, this, [this, begin = start](const models::RemoteSource &source) {
            auto *dialog = new SourcesDialog(m_workbench, m_prompts, this);
            dialog->open();
            (dialog->*begin)(source);
        });
    }
    connect(&m_workbench, &models::Workbench::discoveryWanted, this, [this](const models::RemoteChoice &choice) {
        showPage(Discover);
        m_discover->open(choice);
    });
    askForSecrets(m_workbench.keyring, this);
    connect(&m_workbench.imports.document, &models::PlanDocument::sourcesChanged, this, [this] { showPage(Import); });
    connect(&m_workbench.queue, &models::LoadQueue::batchStarted, this, [this] { showPage(Import); });
}

QWidget *MainWindow::navigation()
{
    m_pageButtons = new QButtonGroup(this);
    std::vector<LayoutItem> items{row({stretch, picture(windowIcon(), 34), stretch}, 0, {0, 2, 0, 10})};
    for (const auto &[page, title, iconName, name] :
         {std::tuple(Import, Tr::tr("Import"), "box-arrow-in-down", "importPage"),
          {Tables, Tr::tr("Tables"), "table", "tablesPage"},
          {Prices, Tr::tr("Prices"), "graph-up", "pricesPage"},
          {Loads, Tr::tr("Loads"), "clock-history", "loadsPage"},
          {Discover, Tr::tr("Discover"), "compass", "discoverPage"}}) {
        QToolButton *entry = iconButton(iconName, title, name, this, {});
        entry->setText(title);
        entry->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        entry->setIconSize({20, 20});
        entry->setCheckable(true);
        entry->setShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page))));
        entry->setToolTip(entry->shortcut().toString(QKeySequence::NativeText));
        m_pageButtons->addButton(entry, page);
        items.emplace_back(entry);
    }
    connect(m_pageButtons, &QButtonGroup::idClicked, this, &MainWindow::showPage);

    m_themeSwitch = iconButton(theme().isDark ? "sun" : "moon", Tr::tr("Switch between light and dark"), "switchTheme",
                               this, [this] { switchTheme(); });
    items.insert(items.end(), {stretch, helpButton(), m_themeSwitch});
    auto *rail = new QFrame;
    rail->setObjectName("navigation");
    rail->setLayout(column(items, 4, {7, 10, 7, 10}));
    return rail;
}

QWidget *MainWindow::helpButton()
{
    auto *menu = new QMenu(this);
    menu->setObjectName("helpMenu");
    const auto offer = [this, menu](const QString &text, const char *name, const QKeySequence &key,
                                    const std::function<QDialog *()> &make) {
        QAction *action = menu->addAction(text, key, this, [make] { make()->show(); });
        action->setObjectName(name);
        addAction(action);
    };
    offer(Tr::tr("Manual"), "openManual", Qt::Key_F1, [this] {
        constexpr std::array pages{"window.md#import", "window.md#tables", "prices.md", "ledger.md", "discover.md"};
        return manualDialog(QString::fromLatin1(pages.at(static_cast<size_t>(m_pages->currentIndex()))), this);
    });
    offer(Tr::tr("Shortcuts"), "openShortcuts", Qt::SHIFT | Qt::Key_F1, [this] { return shortcutsDialog(this); });
    offer(Tr::tr("About Ingot"), "openAbout", {}, [this] { return aboutDialog(this); });
    return menuButton(QStringLiteral("question-circle"), Tr::tr("Help"), "help", menu);
}

void MainWindow::fillStatusBar()
{
    QToolButton *database =
        iconButton(QStringLiteral("database"), Tr::tr("Connect to another database"), "database", this,
                   [this] { (new ConnectDialog(m_workbench.connections, m_prompts, this))->open(); });
    database->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    database->setIconSize({14, 14});
    QLabel *activity = label({}, "muted");
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(4, 0, 10, 0);
    statusBar()->addWidget(database);
    auto *notices = new NoticeBar;
    statusBar()->addWidget(notices, 1);
    connect(&m_workbench.notices, &models::Notices::posted, notices, &NoticeBar::showMessage);
    statusBar()->addPermanentWidget(transferBar());
    statusBar()->addPermanentWidget(activity);
    const auto showDatabase = [this, database] {
        const QString &colour = m_workbench.connections.colour();
        database->setText(
            Tr::tr("Loads go to %1").arg(m_workbench.connections.database()->label()).replace(u'&', "&&"));
        database->setIcon(icon(QStringLiteral("database"), colour.isEmpty() ? &Theme::muted : &Theme::onMark));
        statusBar()->setStyleSheet(colour.isEmpty()
                                       ? QString()
                                       : QStringLiteral("QStatusBar, QToolButton { background: %1; } QToolButton, "
                                                        "QLabel { color: white; font-weight: 600; }")
                                             .arg(QColor(colour).name()));
    };
    connect(&m_workbench.connections, &models::Connections::databaseChanged, this, showDatabase);
    connect(&m_workbench.connections, &models::Connections::savedChanged, this, showDatabase);
    connect(&m_workbench.queue, &models::LoadQueue::changed, activity,
            [this, activity] { activity->setText(m_workbench.queue.summary()); });
    showDatabase();
}

void MainWindow::addShortcuts()
{
    new QShortcut(QKeySequence::Open, this, [this] { openFiles(this, m_prompts, m_workbench.imports); });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] { openFolder(this, m_prompts, m_workbench.imports); });
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, [this] {
        // Moving the focus ends any edit, so that what is on screen is what loads.
        m_pages->setFocus();
        m_workbench.loadAll();
    });
    new QShortcut(Qt::CTRL | Qt::Key_K, this, [this] { findChild<QToolButton *>("database")->click(); });
    new QShortcut(Qt::CTRL | Qt::Key_L, this, [this] { emit m_workbench.sourceWanted({}); });
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, [this] { close(); });
}

void MainWindow::showPage(int page)
{
    if (page != m_pages->currentIndex()) {
        m_pages->setCurrentIndex(page);
        m_pages->currentWidget()->setFocus();
    }
    m_pageButtons->button(page)->setChecked(true);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_catalog.refreshIfTablesChanged();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (pathsIn(event->mimeData()).isEmpty())
        return;
    // Accepting a move would let the file manager delete the source.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = pathsIn(event->mimeData());
    const bool isBrowsed = paths.size() == 1 && isAddress(paths.front()) && placeOf(paths.front()) != Place::Web;
    if (!isBrowsed && (m_pages->currentIndex() == Discover || models::DiscoverySession::namesDatabases(paths))) {
        showPage(Discover);
        m_discover->open(paths);
    } else {
        m_workbench.open(paths);
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const bool mayClose =
        !m_workbench.queue.isBusy() ||
        m_prompts.confirm(
            this, Tr::tr("Loads are still running"),
            Tr::tr("Closing cancels them. Their tables stay as they were, and those that have landed stay landed."),
            Tr::tr("Cancel them and close"), Tr::tr("Keep loading"));
    event->setAccepted(mayClose);
    if (!mayClose)
        return;
    m_workbench.queue.cancelAll();
    m_workbench.preferences.setLayout(QStringLiteral("window"), saveGeometry());
}

} // namespace ingot::ui
