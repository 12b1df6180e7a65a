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

#include <QShortcut>

namespace ingot::ui {

QWidget *importPage(models::Workbench &workbench, const models::CatalogModel &catalog, Prompts &prompts)
{
    models::ImportSession &session = workbench.imports;
    auto *findings = new FindingsPanel(workbench, prompts);
    auto *preview = new PreviewPanel(workbench, prompts);
    auto *sources = new SourcePanel(workbench, prompts);
    auto *document = new DocumentPanel(session);
    QSplitter *left = splitter(Qt::Vertical, {sources, findings}, {370, 470}, -1);
    left->setMinimumWidth(250);
    auto *mapping = new MappingPanel(workbench, prompts);
    QSplitter *centre = splitter(Qt::Vertical, {preview, mapping}, {470, 320}, -1);
    auto *right = new QStackedWidget;
    right->addWidget(holding(column({new TargetBar(workbench, catalog, mapping), Grow{centre}}, 6)));
    right->addWidget(document);

    auto *states = new QStackedWidget;
    states->addWidget(new WelcomePanel(workbench, prompts));
    states->addWidget(right);
    // The queue stands below the data only, so that the files and the findings keep the whole height.
    QWidget *main = holding(column({Grow{states}, new QueuePanel(workbench)}, 6));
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
                     [&session] { pasteCells(session); });
    QObject::connect(&session.document, &models::PlanDocument::sourcesChanged, page, [states, left, &session] {
        const bool isEmpty = session.document.plan().tables.empty() && session.document.plan().passedOver.empty();
        states->setCurrentIndex(isEmpty ? 0 : 1);
        left->setVisible(!isEmpty);
    });
    return page;
}

} // namespace ingot::ui
