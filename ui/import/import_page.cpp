#include "ui/import/import_page.h"

#include "ui/import/document_panel.h"
#include "ui/import/findings_panel.h"
#include "ui/import/mapping_panel.h"
#include "ui/import/preview_panel.h"
#include "ui/import/queue_panel.h"
#include "ui/import/source_panel.h"
#include "ui/import/target_bar.h"
#include "ui/import/welcome_panel.h"
#include "ui/widgets/parts.h"

#include "ui/tr.h"
#include <QShortcut>

namespace ingot::ui {

namespace {

/// Undo and Redo, and the button that unfolds the mapping.
QWidget *editingTools(models::Workbench &workbench, QWidget *mapping)
{
    models::PlanDocument &document = workbench.imports.document;
    QToolButton *undo = iconButton(QStringLiteral("arrow-counterclockwise"), Tr::tr("Undo the last edit"), "undoEdit",
                                   mapping, [&document] { document.undo(); });
    QToolButton *redo = iconButton(QStringLiteral("arrow-clockwise"), Tr::tr("Redo the edit"), "redoEdit", mapping,
                                   [&document] { document.redo(); });
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    for (const auto signal : {&models::PlanDocument::planEdited, &models::PlanDocument::currentChanged}) {
        QObject::connect(&document, signal, mapping, [&document, undo, redo] {
            undo->setEnabled(document.canUndo());
            redo->setEnabled(document.canRedo());
        });
    }
    QToolButton *columns = toggleButton(Tr::tr("Columns"), "showMapping", mapping, [](bool) {});
    QObject::connect(columns, &QToolButton::toggled, mapping, [&workbench, mapping](bool on) {
        mapping->setVisible(on);
        workbench.preferences.setLayout(QStringLiteral("mapping"), on ? "shown" : "");
    });
    columns->setToolTip(Tr::tr("The mapping of the columns, and the DDL"));
    mapping->hide();
    if (!workbench.preferences.layout(QStringLiteral("mapping")).isEmpty())
        columns->setChecked(true);
    return holding(row({undo, redo, columns}, 2));
}

} // namespace

QWidget *importPage(models::Workbench &workbench, const models::CatalogModel &catalog, Prompts &prompts)
{
    models::ImportSession &session = workbench.imports;
    auto *findings = new FindingsPanel(workbench, prompts);
    auto *mapping = new MappingPanel(workbench, prompts);
    auto *preview = new PreviewPanel(workbench, prompts, editingTools(workbench, mapping));
    auto *sources = new SourcePanel(workbench, prompts);
    auto *document = new DocumentPanel(session);
    QSplitter *left = splitter(Qt::Vertical, {sources, findings}, {430, 410}, -1);
    left->setMinimumWidth(250);

    QSplitter *centre = splitter(Qt::Vertical, {preview, mapping}, {470, 320}, -1);
    auto *right = new QStackedWidget;
    right->addWidget(holding(column({new TargetBar(workbench, catalog), Grow{centre}}, 6)));
    right->addWidget(document);

    auto *states = new QStackedWidget;
    states->addWidget(new WelcomePanel(workbench, prompts));
    states->addWidget(right);
    // The queue stands below the data only, so that the files and the findings keep the whole height.
    QWidget *main = holding(column({Grow{states}, new QueuePanel(workbench)}, 6));
    main->setObjectName("importedData");
    QWidget *page = holding(column({splitter(Qt::Horizontal, {left, main}, {296, 1010}, 1)}, 0, pageMargins));
    left->hide();

    QObject::connect(findings, &FindingsPanel::recordsWanted, preview, &PreviewPanel::showRecordsOf);
    QObject::connect(findings, &FindingsPanel::maskKeyWanted, &workbench, &models::Workbench::maskKeyWanted,
                     Qt::QueuedConnection);
    QObject::connect(sources, &SourcePanel::tableChosen, page, [right, findings] {
        right->setCurrentIndex(0);
        findings->show();
    });
    QObject::connect(sources, &SourcePanel::documentChosen, page, [right, findings, document](const SourceFile &file) {
        right->setCurrentWidget(document);
        findings->hide();
        document->showFile(file);
    });
    QObject::connect(new QShortcut(QKeySequence::Paste, page), &QShortcut::activated, page,
                     [&workbench] { paste(workbench); });
    QObject::connect(&session.document, &models::PlanDocument::sourcesChanged, page, [states, left, &session] {
        const bool isEmpty = session.document.plan().tables.empty() && session.document.plan().passedOver.empty();
        states->setCurrentIndex(isEmpty ? 0 : 1);
        left->setVisible(!isEmpty);
    });
    return page;
}

} // namespace ingot::ui
