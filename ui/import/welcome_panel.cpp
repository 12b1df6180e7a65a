#include "ui/import/welcome_panel.h"

#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ingot::ui {

WelcomePanel::WelcomePanel(models::Workbench &workbench, Prompts &prompts)
    : m_workbench(workbench), m_recipes(column({}, 6))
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
    QPushButton *sample =
        button(Tr::tr("Try the sample data"), "openSampleData", this, [&] { workbench.imports.openSampleData(); });
    sample->setIcon(icon(QStringLiteral("stars")));

    auto *zone = styled(new QFrame, "dropZone");
    zone->setLayout(
        column({stretch, centred(picture(QIcon(QStringLiteral(":/icons/ingot.svg")), 76)),
                centred(label(Tr::tr("Drop files or a folder here, or paste cells"), "hero")), centred(explanation),
                row({stretch, folder, files, sample, stretch}, 10, {0, 10, 0, 10}), m_recipes, stretch},
               14));
    setLayout(column({zone}, 0, {30, 30, 30, 30}));
    connect(&workbench, &models::Workbench::recipesChanged, this, &WelcomePanel::showRecipes, Qt::QueuedConnection);
    showRecipes();
}

void WelcomePanel::showRecipes()
{
    while (const QLayoutItem *old = m_recipes->takeAt(0)) {
        delete old->widget();
        delete old;
    }
    const auto offer = [this](const QString &text, const char *name, const std::function<void()> &run) {
        QPushButton *link = styled(button(text, name, this, run), "link");
        link->setIcon(icon(QStringLiteral("arrow-repeat"), &Theme::accentText));
        link->setCursor(Qt::PointingHandCursor);
        m_recipes->addWidget(link, 0, Qt::AlignHCenter);
    };
    if (!m_workbench.preferences.lastBatch().isEmpty())
        offer(Tr::tr("Repeat the last load: %1").arg(m_workbench.preferences.lastBatchTitle()), "welcomeRepeat",
              [this] { m_workbench.repeatLastBatch(); });
    for (const QString &path : m_workbench.preferences.recentRecipes())
        offer(Tr::tr("Run the recipe %1").arg(path.section(u'/', -1)), "welcomeRecipe",
              [this, path] { m_workbench.runRecipe(path); });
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

void pasteCells(models::ImportSession &session)
{
    session.openCells(QGuiApplication::clipboard()->text());
}

} // namespace ingot::ui
