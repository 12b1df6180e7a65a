#include "ui/import/raw_view.h"

#include "loaders/plan/option_words.h"
#include "ui/theme.h"
#include "ui/tr.h"
#include "ui/widgets/grid_painters.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace ingot::ui {

RawView::RawView(const models::LinesModel &lines, const models::PreviewModel &records, DataGrid &grid)
    : m_lines(lines), m_records(records), m_grid(grid),
      m_characterWidth(QFontMetricsF(dataFont()).horizontalAdvance(u'0'))
{
    setObjectName("rawView");
    setAccessibleName(Tr::tr("Raw text"));
    viewport()->setMouseTracking(true);
    const auto repaint = [this] { viewport()->update(); };
    connect(&grid, &DataGrid::scrolled, this, &RawView::followGrid);
    connect(grid.view().selectionModel(), &QItemSelectionModel::currentRowChanged, this, repaint);
    connect(&records, &QAbstractItemModel::dataChanged, this,
            [this] { m_lagsBehindGrid ? followGrid() : viewport()->update(); });
    connect(&records, &QAbstractItemModel::modelReset, this, &RawView::updateExtent);
    connect(&lines, &QAbstractItemModel::dataChanged, this, repaint);
    connect(&lines, &models::PagedModel::extentChanged, this, &RawView::updateExtent);
    connect(&lines, &QAbstractItemModel::modelReset, this, [this] {
        m_anchor.reset();
        verticalScrollBar()->setValue(0);
        horizontalScrollBar()->setValue(0);
    });
}

void RawView::updateExtent()
{
    const int visible = std::max(1, (viewport()->height() - GridHeader::height) / rowHeight());
    verticalScrollBar()->setPageStep(visible);
    verticalScrollBar()->setMaximum(showsLines() ? std::max(0, pluralCount(m_lines.totalRows()) - visible) : 0);
    viewport()->update();
    emit selectionChanged();
}

void RawView::resizeEvent(QResizeEvent * /*event*/)
{
    updateExtent();
}

void RawView::followGrid()
{
    const int top = std::max(0, m_grid.view().rowAt(0));
    const models::PageRow *record = m_records.rowCount() > 0 ? m_records.rowAt(top) : nullptr;
    m_lagsBehindGrid = !record;
    if (record && showsLines() && !hasFocus())
        verticalScrollBar()->setValue(record->number == 1 ? 0 : pluralCount(record->line - 1));
    viewport()->update();
}

void RawView::showLayout(char delimiter, const std::optional<std::vector<int>> &breaks)
{
    m_delimiter = delimiter;
    m_isFixedWidth = breaks.has_value();
    if (!m_dragged)
        m_breaks = breaks.value_or(std::vector<int>());
    viewport()->update();
}

int RawView::rowHeight() const
{
    return m_grid.view().verticalHeader()->defaultSectionSize();
}

QFont RawView::captionFont() const
{
    QFont small = font();
    small.setPixelSize(11);
    return small;
}

int RawView::numberWidth() const
{
    return showsLines()
               ? std::max(42,
                          qRound(static_cast<double>(formatCount(m_lines.totalRows()).size()) * m_characterWidth) + 18)
               : m_grid.view().verticalHeader()->width() + 4;
}

int RawView::gutterWidth() const
{
    constexpr int roleWidth = 74;
    return numberWidth() + (showsLines() ? roleWidth : 0);
}

int RawView::yOf(qint64 line) const
{
    // Lines far out of view must not overflow.
    return GridHeader::height +
           static_cast<int>(std::clamp<qint64>(line - 1 - verticalScrollBar()->value(), -1, 1000)) * rowHeight() +
           rowHeight() / 2;
}

RawView::Place RawView::placeAt(const QPointF &point) const
{
    return {verticalScrollBar()->value() + 1 +
                static_cast<qint64>(std::floor((point.y() - GridHeader::height) / rowHeight())),
            point.x() < gutterWidth() ? -1 : characterAt(point.x()) / models::LinesModel::cellCharacters};
}

std::optional<Marking> RawView::selection() const
{
    if (!m_anchor || !showsLines())
        return std::nullopt;
    Marking marking{Marking::Kind::Table, std::min(m_anchor->line, m_cursor.line),
                    std::max(m_anchor->line, m_cursor.line)};
    // A drag that starts in the margin takes whole rows.
    if (m_lines.sheetColumns() > 0 && m_anchor->column >= 0 && m_anchor->column != m_cursor.column)
        marking.columns = std::pair(std::max(0, std::min(m_anchor->column, m_cursor.column)),
                                    std::max(m_anchor->column, m_cursor.column));
    return marking;
}

void RawView::select(Place place, bool extends)
{
    m_cursor = {std::clamp<qint64>(place.line, 1, m_lines.totalRows()),
                std::clamp(place.column, -1, std::max(0, m_lines.sheetColumns() - 1))};
    m_anchor = extends && m_anchor ? m_anchor : m_cursor;
    QScrollBar *bar = verticalScrollBar();
    bar->setValue(
        std::clamp(bar->value(), pluralCount(m_cursor.line) - bar->pageStep(), pluralCount(m_cursor.line) - 1));
    viewport()->update();
    emit selectionChanged();
}

QRect RawView::selectedArea(const Marking &selected) const
{
    const auto edgeOf = [this](size_t column) {
        return std::max(gutterWidth(), xOf(static_cast<int>(column) * models::LinesModel::cellCharacters)) - 4;
    };
    return {QPoint(selected.columns ? edgeOf(selected.columns->first) : 0,
                   std::max(GridHeader::height, yOf(selected.firstLine) - rowHeight() / 2)),
            QPoint(selected.columns ? edgeOf(selected.columns->second + 1) : width(),
                   yOf(selected.lastLine) + rowHeight() / 2 - 1)};
}

int RawView::xOf(int character) const
{
    return gutterWidth() + qRound((character - horizontalScrollBar()->value()) * m_characterWidth);
}

int RawView::characterAt(double x) const
{
    return qRound((x - gutterWidth()) / m_characterWidth) + horizontalScrollBar()->value();
}

void RawView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const QTableView &view = m_grid.view();
    const models::PageRow *current =
        view.currentIndex().isValid() ? m_records.rowAt(view.currentIndex().row()) : nullptr;
    if (const std::optional<Marking> selected = selection(); selected && selectedArea(*selected).isValid())
        painter.fillRect(selectedArea(*selected), washOf(theme().accent, 56));
    qsizetype longest = qsizetype{m_lines.sheetColumns()} * models::LinesModel::cellCharacters;
    const qint64 rows = showsLines() ? m_lines.totalRows() : m_records.rowCount();
    for (int row = showsLines() ? verticalScrollBar()->value() : std::max(0, view.rowAt(0)), top = GridHeader::height;
         row < rows && top < height(); ++row, top += rowHeight()) {
        const models::PageRow *line = showsLines() ? m_lines.lineAt(row) : m_records.rowAt(row);
        if (!line)
            continue;
        const QRect area(0, top, viewport()->width(), rowHeight() - 1);
        if (current && (showsLines() ? current->line == line->line && !m_anchor : current == line))
            painter.fillRect(area, theme().accentWash);
        paintMargin(painter, *line, area);
        paintLine(painter, *line, area);
        longest = std::max(longest, line->raw.size());
    }
    paintHeading(painter);
    const int visible = characterAt(viewport()->width()) - horizontalScrollBar()->value();
    horizontalScrollBar()->setPageStep(visible);
    horizontalScrollBar()->setMaximum(
        std::max(horizontalScrollBar()->value(), static_cast<int>(longest) - visible + 1));
}

void RawView::paintMargin(QPainter &painter, const models::PageRow &row, const QRect &area) const
{
    painter.setFont(dataFont());
    painter.setPen(row.flaw.isEmpty() ? theme().faint : theme().bad);
    painter.drawText(QRect(0, area.top(), numberWidth() - 10, area.height()), Qt::AlignRight | Qt::AlignVCenter,
                     formatCount(row.line));
    if (!showsLines() || row.cells.front().text.isEmpty())
        return;
    const auto &[role, state, toolTip] = row.cells.front();
    const QColor colour = state == models::CellState::Value  ? theme().muted
                          : state == models::CellState::Null ? theme().accentText
                                                             : theme().warning;
    const QRect tag(numberWidth() - 2, area.top() + 4, gutterWidth() - numberWidth() - 8, area.height() - 7);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(washOf(colour, state == models::CellState::Value ? 0 : 30));
    painter.drawRoundedRect(tag, 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(captionFont());
    painter.setPen(colour);
    painter.drawText(tag, Qt::AlignCenter, painter.fontMetrics().elidedText(role, Qt::ElideRight, tag.width()));
}

void RawView::paintLine(QPainter &painter, const models::PageRow &row, const QRect &area) const
{
    const QColor ink =
        showsLines() && row.cells.front().state == models::CellState::Excluded ? theme().muted : theme().text;
    const bool isSheet = showsLines() && m_lines.sheetColumns() > 0;
    painter.setFont(dataFont());
    // Each character gets one cell, as fixed-width breaks count them, whatever its width in the font.
    const QList<uint> characters = row.raw.toUcs4();
    const int baseline = area.center().y() + painter.fontMetrics().ascent() / 2 - 1;
    for (int place = horizontalScrollBar()->value(); place < characters.size() && xOf(place) < area.right(); ++place) {
        const char32_t character = characters[place];
        const QChar mark = isSheet || QChar::requiresSurrogates(character) ? QChar() : visibleMarkFor(QChar(character));
        const bool isDelimiter = !m_isFixedWidth && !isSheet && character == static_cast<char32_t>(m_delimiter);
        painter.setPen(isDelimiter ? theme().accentText : mark.isNull() ? ink : theme().faint);
        painter.drawText(xOf(place), baseline, mark.isNull() ? QString::fromUcs4(&character, 1) : mark);
    }
}

void RawView::paintHeading(QPainter &painter) const
{
    painter.setFont(captionFont());
    painter.setPen(theme().muted);
    const int bottom = GridHeader::height - 1;
    painter.drawText(QRect(0, 0, numberWidth() - 10, bottom - 8), Qt::AlignRight | Qt::AlignBottom, Tr::tr("Line"));
    const QString title =
        m_isFixedWidth ? Tr::tr("Drag a break. Double-click adds or removes one.") : Tr::tr("As in the file");
    const int sheetColumns = showsLines() ? m_lines.sheetColumns() : 0;
    if (sheetColumns == 0)
        painter.drawText(QRect(gutterWidth(), 0, width(), bottom - 8), Qt::AlignLeft | Qt::AlignBottom, title);
    for (int column = 0; column < sheetColumns; ++column) {
        const int left = xOf(column * models::LinesModel::cellCharacters);
        if (left < gutterWidth() || left > width())
            continue;
        painter.drawText(QRect(left, 0, 60, bottom - 8), Qt::AlignLeft | Qt::AlignBottom,
                         columnLetters(static_cast<size_t>(column)));
        painter.fillRect(left - 4, bottom - 22, 1, 22, theme().border);
    }
    painter.fillRect(0, bottom, width(), 1, theme().border);
    painter.fillRect(0, 0, 1, height(), theme().border);
    for (const int place : m_breaks) {
        if (xOf(place) < gutterWidth())
            continue;
        painter.fillRect(xOf(place) - 1, bottom, 1, height(), theme().accent);
        painter.fillRect(xOf(place) - 4, bottom - 5, 7, 6, theme().accent);
    }
}

void RawView::wheelEvent(QWheelEvent *event)
{
    const bool sideways = std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y());
    QScrollBar *upAndDown = showsLines() ? verticalScrollBar() : m_grid.view().verticalScrollBar();
    QCoreApplication::sendEvent(sideways ? horizontalScrollBar() : upAndDown, event);
}

void RawView::keyPressEvent(QKeyEvent *event)
{
    const int down = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    const int across = m_lines.sheetColumns() == 0     ? 0
                       : event->key() == Qt::Key_Right ? 1
                       : event->key() == Qt::Key_Left  ? -1
                                                       : 0;
    if (!showsLines() || (down == 0 && across == 0))
        QAbstractScrollArea::keyPressEvent(event);
    else
        select(m_anchor ? Place{m_cursor.line + down, m_cursor.column + across}
                        : Place{verticalScrollBar()->value() + 1},
               event->modifiers().testFlag(Qt::ShiftModifier));
}

std::optional<size_t> RawView::breakNear(double x) const
{
    const auto found = std::ranges::find_if(m_breaks, [&](int place) { return std::abs(xOf(place) - x) <= 4; });
    return found == m_breaks.end() ? std::nullopt : std::optional<size_t>(found - m_breaks.begin());
}

void RawView::mousePressEvent(QMouseEvent *event)
{
    m_dragged = breakNear(event->position().x());
    const int row = m_grid.view().rowAt(qRound(event->position().y()) - GridHeader::height);
    if (!m_dragged && showsLines())
        select(placeAt(event->position()), event->modifiers().testFlag(Qt::ShiftModifier));
    else if (!m_dragged && row >= 0)
        m_grid.view().selectRow(row);
}

void RawView::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(m_dragged || breakNear(event->position().x()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (m_dragged) {
        m_breaks[*m_dragged] = std::max(1, characterAt(event->position().x()));
        viewport()->update();
    } else if (showsLines() && event->buttons().testFlag(Qt::LeftButton)) {
        select(placeAt(event->position()), true);
    }
}

void RawView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    if (std::exchange(m_dragged, std::nullopt))
        commitBreaks();
}

void RawView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!m_isFixedWidth)
        return;
    if (const std::optional<size_t> existing = breakNear(event->position().x()))
        m_breaks.erase(m_breaks.begin() + static_cast<ptrdiff_t>(*existing));
    else
        m_breaks.push_back(std::max(1, characterAt(event->position().x())));
    commitBreaks();
}

void RawView::commitBreaks()
{
    std::ranges::sort(m_breaks);
    m_breaks.erase(std::ranges::unique(m_breaks).begin(), m_breaks.end());
    emit breaksEdited(m_breaks);
}

} // namespace ingot::ui
