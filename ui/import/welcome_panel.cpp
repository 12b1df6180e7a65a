#include "ui/import/welcome_panel.h"

#include "ui/tr.h"
#include "ui/widgets/message_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLayoutItem>

#include <ranges>

namespace ingot::ui {

WelcomePanel::WelcomePanel(models::Workbench &workbench, Prompts &prompts)
    : m_workbench(workbench), m_recents(column({}, 6))
{
    const auto centred = [](QWidget *widget) { return row({stretch, widget, stretch}); };
    QLabel *explanation =
        styled(paragraph(Tr::tr("Ingot previews each file, types its columns and lands it in PostgreSQL, with every "
                                "record accounted for. There is nothing to set up: it brings its own database.")),
               "muted");
    explanation->setAlignment(Qt::AlignCenter);
    explanation->setFixedWidth(520);
    QPushButton *folder = styled(button(Tr::tr("Open a folder…"), "welcomeOpenFolder", this,
                                        [&, this] { openFolder(this, prompts, workbench.imports); }),
                                 "primary");
    folder->setIcon(icon(QStringLiteral("folder2-open"), &Theme::onAccent));
    QPushButton *files = button(Tr::tr("Open files…"), "welcomeOpenFiles", this,
                                [&, this] { openFiles(this, prompts, workbench.imports); });
    files->setIcon(icon(QStringLiteral("file-earmark-plus")));
    QPushButton *remote =
        button(Tr::tr("Remote source…"), "welcomeRemote", this, [&] { emit workbench.sourceWanted({}); });
    remote->setIcon(icon(QStringLiteral("cloud")));
    remote->setToolTip(Tr::tr("A database, an SFTP server, a bucket or a web address"));
    QPushButton *sample =
        button(Tr::tr("Try the sample data"), "openSampleData", this, [&] { workbench.imports.openSampleData(); });
    sample->setIcon(icon(QStringLiteral("stars")));

    // In English there is nothing to say.
    const QString remark = Tr::tr("This translation is machine-made.");
    QLayout *translated = centred(remark == u"This translation is machine-made." ? nullptr : label(remark, "muted"));
    auto *zone = styled(new QFrame, "dropZone");
    zone->setLayout(
        column({stretch, centred(picture(QIcon(QStringLiteral(":/icons/ingot.svg")), 76)),
                centred(label(Tr::tr("Drop files or a folder here, or paste cells or an address"), "hero")),
                centred(explanation), row({stretch, folder, files, remote, sample, stretch}, 10, {0, 10, 0, 10}),
                m_recents, stretch, translated},
               14, {14, 14, 14, 14}));
    setLayout(column({zone}, 0, {30, 30, 30, 30}));
    connect(&workbench, &models::Workbench::recentsChanged, this, &WelcomePanel::showRecents, Qt::QueuedConnection);
    connect(&workbench.sources, &models::SavedSources::changed, this, &WelcomePanel::showRecents, Qt::QueuedConnection);
    showRecents();
}

void WelcomePanel::showRecents()
{
    while (const QLayoutItem *old = m_recents->takeAt(0)) {
        delete old->widget();
        delete old;
    }
    const auto offer = [this](const QString &text, const char *name, const std::function<void()> &run,
                              const QString &iconName = QStringLiteral("arrow-repeat")) {
        QPushButton *link = styled(button(text, name, this, run), "link");
        link->setIcon(icon(iconName, &Theme::accentText));
        link->setCursor(Qt::PointingHandCursor);
        m_recents->addWidget(link, 0, Qt::AlignHCenter);
    };
    // They stand side by side, so that a low window has room for the lines below.
    std::vector<LayoutItem> sources{stretch};
    for (const models::RemoteSource &source : m_workbench.sources.all() | std::views::take(6)) {
        QPushButton *link = styled(button(fontMetrics().elidedText(source.name, Qt::ElideRight, 130), "welcomeSource",
                                          this, [this, source] { m_workbench.open(source); }),
                                   "link");
        link->setIcon(icon(models::iconNameOf(source.place()), &Theme::accentText));
        link->setCursor(Qt::PointingHandCursor);
        sources.emplace_back(link);
    }
    sources.emplace_back(stretch);
    m_recents->addWidget(holding(row(sources, 22)));
    if (!m_workbench.preferences.lastBatch().isEmpty())
        offer(Tr::tr("Repeat the last load: %1").arg(m_workbench.preferences.lastBatchTitle()), "welcomeRepeat",
              [this] { m_workbench.repeatLastBatch(); });
    for (const QString &path : m_workbench.preferences.recentRecipes().mid(0, 3))
        offer(Tr::tr("Run the recipe %1").arg(path.section(u'/', -1)), "welcomeRecipe",
              [this, path] { m_workbench.runRecipe(path); });
    for (const QString &path : m_workbench.preferences.recentSources().mid(0, 3))
        offer(
            Tr::tr("Open %1").arg(leafNameOf(path)), "welcomeRecent",
            [this, path] { m_workbench.open(QStringList{path}); }, "clock-history");
}

void openFolder(QWidget *parent, Prompts &prompts, models::ImportSession &session)
{
    if (const QString folder = prompts.pickFolder(parent); !folder.isEmpty())
        session.open({folder});
}

void openFiles(QWidget *parent, Prompts &prompts, models::ImportSession &session)
{
    if (const QStringList files = prompts.pickFiles(parent, {}); !files.isEmpty())
        session.open(files);
}

void paste(models::Workbench &workbench)
{
    const QString text = QGuiApplication::clipboard()->text();
    if (const std::optional<QString> address = models::addressIn(text))
        workbench.open(QStringList{*address});
    else
        workbench.imports.openCells(text);
}

} // namespace ingot::ui
