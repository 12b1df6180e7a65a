#include "ui/import/import_page.h"

#include "ui/import/document_panel.h"
#include "ui/import/findings_panel.h"
#include "ui/import/mapping_panel.h"
#include "ui/import/preview_panel.h"
#include "ui/import/source_panel.h"
#include "ui/import/target_bar.h"
#include "ui/import/welcome_panel.h"
#include "ui/widgets/parts.h"

#include <QShortcut>
#include <QStackedWidget>

namespace ingot::ui {

ImportPage::ImportPage(models::Workbench &workbench, const models::CatalogModel &catalog, Prompts &prompts)
    : m_queue(new QueuePanel(workbench.queue))
{
    models::ImportSession &session = workbench.imports;
    auto *findings = new FindingsPanel(session);
    auto *preview = new PreviewPanel(session, workbench.notices);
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
    setLayout(column({Grow{states}, m_queue}, 8, pageMargins));

    connect(findings, &FindingsPanel::recordsWanted, preview, &PreviewPanel::showRecordsOf);
    connect(findings, &FindingsPanel::maskKeyWanted, &workbench, &models::Workbench::maskKeyWanted,
            Qt::QueuedConnection);
    connect(sources, &SourcePanel::tableChosen, this, [right, findings] {
        right->setCurrentIndex(0);
        findings->show();
    });
    connect(sources, &SourcePanel::documentChosen, this, [right, findings, document](const SourceFile &file) {
        right->setCurrentWidget(document);
        findings->hide();
        document->showFile(file);
    });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, [&session] { pasteCells(session); });
    connect(&session, &models::ImportSession::sourcesChanged, this, [states, &session] {
        states->setCurrentIndex(session.plan().tables.empty() && session.plan().passedOver.empty() ? 0 : 1);
    });
}

} // namespace ingot::ui
