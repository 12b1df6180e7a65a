#include "ui/import/preview_panel.h"

#include "ui/import/mark_bar.h"
#include "ui/import/raw_view.h"
#include "ui/import/read_options_bar.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"

#include "ui/import/column_menu.h"
#include <QHeaderView>
#include <QMenu>
#include <QShortcut>

namespace ingot::ui {

PreviewPanel::PreviewPanel(models::Workbench &workbench, Prompts &prompts, QWidget *tools)
    : m_workbench(workbench), m_prompts(prompts), m_session(workbench.imports), m_mapping(m_session),
      m_model(m_session.analyser), m_lines(m_session), m_title(elidedLabel("section")), m_summary(elidedLabel("muted")),
      m_search(searchField("previewSearch", Tr::tr("Search the whole file"), this,
                           [this](const QString &) { applyFilter(); })),
      m_onlyFindings(iconButton(QStringLiteral("funnel"), Tr::tr("Only records with findings"), "onlyFindings", this,
                                [this] { applyFilter(); })),
      m_showRaw(iconButton(QStringLiteral("text-left"), Tr::tr("Show the raw text"), "showRawText", this, {})),
      m_grid(new DataGrid(m_model, "previewGrid", Tr::tr("Preview"))), m_raw(new RawView(m_lines, m_model, *m_grid)),
      m_unreadable(new EmptyState(QStringLiteral("x-octagon-fill"))), m_content(new QStackedWidget)
{
    models::ImportSession &session = workbench.imports;
    models::Notices &notices = workbench.notices;
    m_summary->setObjectName("previewSummary");
    m_search->setFixedWidth(200);
    for (const auto &[toggle, text] :
         {std::pair(m_onlyFindings, Tr::tr("Findings only")), {m_showRaw, Tr::tr("Raw text")}}) {
        toggle->setCheckable(true);
        toggle->setText(text);
        toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    QWidget *rawSide = holding(column({Grow{m_raw}, markBar(*m_raw, m_lines)}, 0));
    QSplitter *halves = splitter(Qt::Horizontal, {m_grid, rawSide}, {480, 520}, -1);
    halves->setHandleWidth(3);
    rawSide->hide();
    m_content->addWidget(halves);
    m_content->addWidget(m_unreadable);
    card({bar({m_title, Grow{m_summary}, tools, m_onlyFindings, m_showRaw, m_search}), new ReadOptionsBar(session),
          Grow{m_content}},
         this);

    m_scanTicker.setInterval(150);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, qOverload<>(&QWidget::setFocus));
    connect(m_showRaw, &QToolButton::toggled, rawSide, &QWidget::setVisible);
    connect(m_raw, &RawView::breaksEdited, this, [&session](const std::vector<int> &breaks) {
        session.document.edit([&](TablePlan &plan) { plan.read.breaks = breaks; });
    });
    connect(&m_model, &models::PreviewModel::filterChanged, this, [this] {
        m_onlyFindings->setChecked(m_model.filter().onlyFindings);
        if (m_search->text() != m_model.filter().text)
            m_search->setText(m_model.filter().text);
    });
    connect(&m_model, &models::PreviewModel::summaryChanged, this, &PreviewPanel::showSummary);
    connect(&m_model, &models::PagedModel::failed, &notices, &models::Notices::post);
    connect(&m_lines, &models::PagedModel::failed, &notices, &models::Notices::post);
    for (QAbstractItemView *area :
         std::initializer_list<QAbstractItemView *>{&m_grid->view(), m_grid->view().horizontalHeader()}) {
        area->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(area, &QWidget::customContextMenuRequested, this, [this, area](const QPoint &at) {
            offerColumnMenu(m_grid->view().columnAt(at.x()), area->viewport()->mapToGlobal(at));
        });
    }
    QHeaderView *headings = m_grid->view().horizontalHeader();
    disconnect(headings, &QHeaderView::sectionPressed, &m_grid->view(), nullptr);
    headings->setCursor(Qt::PointingHandCursor);
    connect(headings, &QHeaderView::sectionClicked, this, [this, headings](int field) {
        offerColumnMenu(field, headings->viewport()->mapToGlobal(
                                   QPoint(headings->sectionViewportPosition(field), headings->height())));
    });
    connect(&m_mapping, &models::MappingModel::editRejected, &notices, &models::Notices::post);
    connect(&m_scanTicker, &QTimer::timeout, this, &PreviewPanel::showSummary);
    connect(&session.analyser, &models::PlanAnalyser::scanStarted, &m_scanTicker, qOverload<>(&QTimer::start));
    connect(&session.analyser, &models::PlanAnalyser::analysisChanged, this, &PreviewPanel::follow);
}

void PreviewPanel::follow()
{
    const models::AnalysisPointer analysis = m_session.analyser.analysis();
    if (!analysis)
        return;
    m_title->setText(analysis->plan.sources[analysis->source].name());
    m_content->setCurrentIndex(analysis->scan() ? 0 : 1);
    m_search->setPlaceholderText(analysis->place() == Place::Database ? Tr::tr("Search these rows")
                                                                      : m_search->accessibleName());
    if (!analysis->scan()) {
        m_unreadable->setText(analysis->awaitsMaskKey()          ? Tr::tr("The preview waits for the mask key")
                              : analysis->place() != Place::Disk ? Tr::tr("This source cannot be read")
                                                                 : Tr::tr("This file cannot be read"),
                              analysis->findings.front().text);
        return;
    }
    const Dialect &dialect = analysis->scan()->layout().dialect;
    const bool fixedWidth = dialect.isFixedWidth() || analysis->plan.read.breaks;
    m_raw->showLayout(dialect.delimiter, fixedWidth ? std::optional(dialect.breaks) : std::nullopt);
    if (fixedWidth)
        m_showRaw->setChecked(true);
    if (const std::optional<Message> finding =
            analysis->complete ? std::exchange(m_pendingFinding, std::nullopt) : std::nullopt)
        showRecordsOf(*finding, m_session.document.current());
}

void PreviewPanel::offerColumnMenu(int column, const QPoint &at)
{
    if (column < 0 || !m_session.document.currentPlan())
        return;
    const QString key = m_model.keyOf(column);
    auto *menu = new QMenu(this);
    menu->setObjectName("columnMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillColumnMenu(*menu, key, m_mapping, m_workbench, m_prompts);
    menu->addSeparator();
    menu->addActions(m_grid->view().actions());
    menu->popup(at);
}

void PreviewPanel::showSummary()
{
    m_summary->setText(m_model.summary());
    if (!m_session.analyser.scanProgress())
        m_scanTicker.stop();
}

void PreviewPanel::applyFilter()
{
    m_model.setFilter({m_search->text(), m_onlyFindings->isChecked()});
}

void PreviewPanel::showRecordsOf(const Message &finding, models::FilePlace place)
{
    if (place != m_session.document.current()) {
        m_pendingFinding = finding;
        m_session.document.select(place);
        return;
    }
    if (finding.records) {
        m_model.setFilter({.onlyFindings = true, .records = finding.records});
        return;
    }
    m_showRaw->setChecked(true);
    if (!finding.column.isEmpty() || finding.flaw != Flaw::None) {
        m_model.setFilter({{}, true, finding.column, finding.flaw});
        return;
    }
    m_model.setFilter({});
    const qint64 row = finding.row.value_or(1) - 1;
    m_grid->scrollToRow(row - 3);
    m_grid->view().selectRow(static_cast<int>(row - m_model.windowStart()));
}

} // namespace ingot::ui
