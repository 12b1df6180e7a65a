#include "ui/prices/defect_panel.h"

#include "ui/tr.h"

#include <QItemSelection>

#include <QHeaderView>

namespace ingot::ui {

DefectPanel::DefectPanel(models::Workbench &workbench, models::PriceBrowser &browser, CandleChart &chart)
    : m_browser(browser), m_chart(chart), m_tracer(workbench),
      m_count(named(elidedLabel("section"), "defectCount", {})),
      m_previous(iconButton(QStringLiteral("chevron-up"), Tr::tr("Previous defect (Shift+F3)"), "previousDefect", this,
                            [this] { step(-1); })),
      m_next(iconButton(QStringLiteral("chevron-down"), Tr::tr("Next defect (F3)"), "nextDefect", this,
                        [this] { step(1); })),
      m_list(fittedTable(&browser.findings(), "defectList", Tr::tr("Defects"))), m_none(styled(paragraph(), "muted")),
      m_origin(new OriginView(
          workbench, m_tracer,
          Tr::tr("Click a candle or a defect to see its row, its load and its line in the source file.")))
{
    m_previous->setShortcut(Qt::SHIFT | Qt::Key_F3);
    m_next->setShortcut(Qt::Key_F3);
    m_list->horizontalHeader()->hide();
    m_none->setAlignment(Qt::AlignTop);
    m_none->setContentsMargins(12, 10, 12, 10);
    setLayout(row({splitter(Qt::Vertical,
                            {card({bar({Grow{m_count}, m_previous, m_next}), Grow{m_list}, Grow{m_none}}),
                             card({bar({label(Tr::tr("Source"), "section"), stretch}), Grow{m_origin}})},
                            {230, 600}, 1)}));

    connect(&browser.findings(), &QAbstractItemModel::modelReset, this, &DefectPanel::followFindings);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &chosen) {
                if (!chosen.isEmpty())
                    showFinding(chosen.front().top());
            });
    connect(&chart, &CandleChart::barPicked, this, [this](size_t bar) {
        m_list->clearSelection();
        showBar(bar);
    });
}

void DefectPanel::followFindings()
{
    const models::SeriesPointer &series = m_browser.series();
    const bool hasFindings = m_browser.findings().rowCount() > 0;
    m_count->setText(m_browser.isReading() ? Tr::tr("Checking…") : series ? series->verdict() : QString());
    m_list->setVisible(hasFindings);
    m_none->setVisible(!hasFindings);
    m_none->setText(
        m_browser.isReading()
            ? Tr::tr("The latest bars show while the others are read.")
            : Tr::tr("No bar is incomplete, impossible or doubled, and there is no gap, split, spike or 100× jump."));
    for (QToolButton *arrow : {m_previous, m_next})
        arrow->setEnabled(hasFindings);
    m_tracer.clear();
}

void DefectPanel::step(int by)
{
    const int rows = m_browser.findings().rowCount();
    const QModelIndexList chosen = m_list->selectionModel()->selectedRows();
    m_list->selectRow(((chosen.isEmpty() ? m_browser.findingBeside(by) : chosen.front().row() + by) + rows) % rows);
}

void DefectPanel::showFinding(int row)
{
    if (const std::optional<models::Defect> defect = m_browser.defectAt(row)) {
        m_chart.changeWindow([&](models::PriceWindow &window) { window.reveal(defect->bar, defect->bars); });
        showBar(defect->bar);
        return;
    }
    m_origin->setRemark(Tr::tr("Its time cannot be read, so it is not on the chart."));
    m_tracer.trace(m_browser.source()->table(), m_browser.rowsOfFinding(row));
}

void DefectPanel::showBar(size_t bar)
{
    m_browser.changeOverlays([bar](models::PriceOverlays &overlays) { overlays.selected = bar; });
    m_origin->setRemark(m_browser.remarksOn(bar).join(u'\n'));
    m_tracer.trace(m_browser.source()->table(), m_browser.rowsOfBar(bar));
}

} // namespace ingot::ui
