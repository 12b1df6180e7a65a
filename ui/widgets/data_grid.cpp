#include "ui/widgets/data_grid.h"

#include "ui/widgets/grid_painters.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QScopedValueRollback>
#include <QShortcut>

namespace ingot::ui {

namespace {

/// Measuring the cells of a thousand columns would stall the window.
constexpr int measuredColumns = 40;

} // namespace

DataGrid::DataGrid(models::PagedModel &model, const char *name, const QString &description)
    : m_model(model), m_view(named(new QTableView, name, description)), m_scrollBar(new QScrollBar(Qt::Vertical))
{
    m_view->setHorizontalHeader(new GridHeader(Qt::Horizontal));
    m_view->setVerticalHeader(new GridHeader(Qt::Vertical));
    m_view->setItemDelegate(new ValueDelegate(m_view));
    m_view->setModel(&model);
    m_view->setTabKeyNavigation(false);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_scrollBar->setObjectName(name + QLatin1String("ScrollBar"));
    setLayout(row({Grow{m_view}, m_scrollBar}, 0));

    connect(&model, &models::PagedModel::extentChanged, this, &DataGrid::updateExtent);
    connect(&model, &models::PagedModel::modelReset, m_scrollBar, [this] { m_scrollBar->setValue(0); });
    connect(&model, &models::PagedModel::modelReset, this, &DataGrid::fitColumns, Qt::QueuedConnection);
    connect(&model, &models::PagedModel::firstRowsArrived, this, &DataGrid::fitColumns);
    // A column that gets a longer name needs room for it.
    connect(&model, &models::PagedModel::headerDataChanged, this, [this](Qt::Orientation orientation) {
        for (int field = 0; orientation == Qt::Horizontal && field < std::min(m_model.columnCount(), measuredColumns);
             ++field)
            m_view->setColumnWidth(
                field, std::max(m_view->columnWidth(field), m_view->horizontalHeader()->sectionSizeHint(field)));
    });
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &DataGrid::followScrollBar);
    connect(m_view->verticalScrollBar(), &QScrollBar::rangeChanged, this, &DataGrid::updateExtent);
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int row) {
        if (!m_following)
            scrollToRow(m_model.windowStart() + row);
    });

    const auto onKey = [this](const QKeySequence &key, const std::function<void()> &action) {
        connect(new QShortcut(key, m_view, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this, action);
    };
    offerCopy(m_view, [this] {
        m_model.copy(m_view->selectionModel()->selection(),
                     [](const QString &text) { QApplication::clipboard()->setText(text); });
    });
    onKey(QKeySequence::MoveToStartOfDocument, [this] { scrollToRow(0); });
    onKey(QKeySequence::MoveToEndOfDocument, [this] { scrollToRow(m_model.totalRows()); });
}

void DataGrid::scrollToRow(qint64 row)
{
    m_scrollBar->setValue(static_cast<int>(std::min<qint64>(row, m_scrollBar->maximum())));
}

void DataGrid::resizeEvent(QResizeEvent * /*event*/)
{
    updateExtent();
}

void DataGrid::updateExtent()
{
    const int visibleRows = std::max(1, m_view->viewport()->height() / m_view->verticalHeader()->defaultSectionSize());
    m_scrollBar->setPageStep(visibleRows);
    m_scrollBar->setRange(
        0, static_cast<int>(std::clamp<qint64>(m_model.totalRows() - visibleRows, 0, std::numeric_limits<int>::max())));
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
    m_view->verticalHeader()->setFixedWidth(
        QFontMetrics(dataFont()).horizontalAdvance(formatCount(std::max<qint64>(m_model.totalRows(), 10'000))) + 14);
}

void DataGrid::followScrollBar()
{
    const QScopedValueRollback following(m_following, true);
    const qint64 before = m_model.windowStart();
    const QModelIndex current = m_view->currentIndex();
    m_model.bringIntoWindow(m_scrollBar->value());
    if (const qint64 shift = m_model.windowStart() - before; shift != 0)
        m_view->selectionModel()->setCurrentIndex(
            current.siblingAtRow(static_cast<int>(std::max<qint64>(current.row() - shift, -1))),
            QItemSelectionModel::ClearAndSelect);
    m_view->verticalScrollBar()->setValue(static_cast<int>(m_scrollBar->value() - m_model.windowStart()));
    emit scrolled();
}

void DataGrid::fitColumns()
{

    for (int column = 0; column < std::min(m_model.columnCount(), measuredColumns); ++column)
        m_view->resizeColumnToContents(column);
}

} // namespace ingot::ui
