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
    auto *preview = new PreviewPanel(session, workbench.reviewer, workbench.notices);
    auto *sources = new SourcePanel(workbench, prompts);
    auto *document = new DocumentPanel(session);
    QSplitter *left = splitter(Qt::Vertical, {sources, findings}, {370, 470}, -1);
    left->setMinimumWidth(250);
    QSplitter *centre = splitter(Qt::Vertical, {preview, new MappingPanel(workbench, prompts)}, {470, 320}, -1);
    auto *right = new QStackedWidget;
    right->addWidget(holding(column({new TargetBar(workbench, catalog), Grow{centre}})));
    right->addWidget(document);

    auto *states = new QStackedWidget;
    states->addWidget(new WelcomePanel(workbench, prompts));
    states->addWidget(splitter(Qt::Horizontal, {left, right}, {306, 1000}, 1));
    QWidget *page = holding(column({Grow{states}, new QueuePanel(workbench)}, 8, pageMargins));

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
    QObject::connect(&session.document, &models::PlanDocument::sourcesChanged, page, [states, &session] {
        states->setCurrentIndex(
            session.document.plan().tables.empty() && session.document.plan().passedOver.empty() ? 0 : 1);
    });
    return page;
}

} // namespace ingot::ui
