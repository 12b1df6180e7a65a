#include "models/paged_model.h"

#include "loaders/postgres/client/read_only_query.h"

#include <QRect>
#include <QTimer>

namespace ingot::models {

PagedModel::PagedModel(QThreadPool *pool) : m_pool(pool), m_reading(pool), m_copying(pool) {}

int PagedModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

const PageRow *PagedModel::rowAt(int windowRow) const
{
    const qint64 row = m_windowStart + windowRow;
    const qint64 number = row / pageRows;
    const CachedPage *page = m_pages.object(number);
    if ((!page || page->edition != m_edition) && !m_hasFailed && !m_wantedPages.contains(number)) {
        // Pages that were scrolled past are not worth reading any more.
        m_wantedPages = m_wantedPages.mid(std::max<qsizetype>(0, m_wantedPages.size() - 2)) << number;
        QTimer::singleShot(0, this, [self = const_cast<PagedModel *>(this)] { self->readNextPage(); });
    }
    const auto offset = static_cast<size_t>(row % pageRows);
    return page && offset < page->rows.size() ? &page->rows[offset] : nullptr;
}

QVariant PagedModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = static_cast<size_t>(index.column());
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((m_headings[column].isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != CellStateRole)
        return {};
    const PageRow *row = rowAt(index.row());
    const Cell cell = row && column < row->cells.size() ? row->cells[column] : Cell{{}, CellState::Pending};
    if (role == CellStateRole)
        return static_cast<int>(cell.state);
    if (role == Qt::DisplayRole)
        return cell.text;
    const QString tip = !cell.toolTip.isEmpty() ? cell.toolTip
                        : cell.text.size() > 30 ? cell.text
                        : row                   ? row->flaw
                                                : QString();
    return plainToolTip(tip);
}

QVariant PagedModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical) {
        // Asking for a row's number must not read its page: views ask for rows that they do not show.
        const qint64 row = m_windowStart + section;
        const CachedPage *page = m_pages.object(row / pageRows);
        const PageRow *known = page && row % pageRows < std::ssize(page->rows)
                                   ? &page->rows[static_cast<size_t>(row % pageRows)]
                                   : nullptr;
        if (role == Qt::DisplayRole)
            return formatCount(known ? known->number : row + 1);
        if (known && !known->flaw.isEmpty() && (role == ToneRole || role == Qt::ToolTipRole))
            return role == ToneRole ? QVariant(static_cast<int>(Tone::Bad)) : plainToolTip(known->flaw);
        return {};
    }
    if (section < 0 || section >= columnCount())
        return {};
    const Heading &heading = m_headings[static_cast<size_t>(section)];
    switch (role) {
    case Qt::DisplayRole:
        return heading.name;
    case Qt::ToolTipRole:
        return plainToolTip(heading.toolTip);
    case Qt::TextAlignmentRole:
        return static_cast<int>(heading.isNumber ? Qt::AlignRight : Qt::AlignLeft);
    case TypeRole:
        return heading.type;
    case QualityRole:
        return QVariant::fromValue(heading.quality);
    default:
        return {};
    }
}

void PagedModel::showRows(std::vector<Heading> headings, qint64 totalRows, PageReader reader)
{
    beginResetModel();
    m_reading.cancel();
    m_pages.clear();
    m_wantedPages.clear();
    m_headings = std::move(headings);
    m_reader = std::move(reader);
    m_hasFailed = false;
    m_totalRows = totalRows;
    m_windowStart = 0;
    m_rowCount = static_cast<int>(std::min<qint64>(totalRows, windowRows));
    endResetModel();
    emit extentChanged();
}

void PagedModel::refreshRows(std::vector<Heading> headings, qint64 totalRows, PageReader reader)
{
    if (headings.size() != m_headings.size() || headings.empty()) {
        showRows(std::move(headings), totalRows, std::move(reader));
        return;
    }
    m_reading.cancel();
    m_wantedPages.clear();
    ++m_edition;
    m_headings = std::move(headings);
    m_reader = std::move(reader);
    m_hasFailed = false;
    setTotalRows(totalRows);
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    announce(0, totalRows);
}

void PagedModel::setTotalRows(qint64 totalRows)
{
    m_totalRows = totalRows;
    const auto rows = static_cast<int>(std::min<qint64>(totalRows, windowRows));
    m_windowStart = std::min(m_windowStart, totalRows - rows);
    if (rows > m_rowCount) {
        beginInsertRows({}, m_rowCount, rows - 1);
        m_rowCount = rows;
        endInsertRows();
    } else if (rows < m_rowCount) {
        beginRemoveRows({}, rows, m_rowCount - 1);
        m_rowCount = rows;
        endRemoveRows();
    }
    emit extentChanged();
}

void PagedModel::bringIntoWindow(qint64 row)
{
    constexpr int margin = 1000;
    if (row >= m_windowStart + margin && row < m_windowStart + m_rowCount - margin)
        return;
    const qint64 start = std::clamp<qint64>(row - m_rowCount / 2, 0, m_totalRows - m_rowCount);
    if (std::exchange(m_windowStart, start) != start)
        announce(start, start + m_rowCount);
}

void PagedModel::readNextPage()
{
    if (m_reading.isRunning() || m_wantedPages.isEmpty() || !m_reader)
        return;
    const qint64 number = m_wantedPages.last();
    m_reading.start(
        [reader = m_reader, number](Job &job) {
            return reader({number * pageRows, pageRows}, job);
        },
        [this, number](Page rows) {
            const bool isFirst = m_pages.isEmpty();
            m_wantedPages.removeAll(number);
            m_pages.insert(number, new CachedPage{std::move(rows), m_edition});
            announce(number * pageRows, (number + 1) * pageRows - 1);
            if (isFirst)
                emit firstRowsArrived();
            readNextPage();
        },
        [this](const Message &problem) {
            m_hasFailed = true;
            m_wantedPages.clear();
            emit failed(problem);
        });
}

void PagedModel::announce(qint64 firstRow, qint64 lastRow)
{
    const qint64 first = std::max<qint64>(firstRow - m_windowStart, 0);
    const qint64 last = std::min<qint64>(lastRow - m_windowStart, m_rowCount - 1);
    if (first > last || m_headings.empty())
        return;
    emit dataChanged(index(static_cast<int>(first), 0), index(static_cast<int>(last), columnCount() - 1));
    emit headerDataChanged(Qt::Vertical, static_cast<int>(first), static_cast<int>(last));
}

void PagedModel::copy(const QItemSelection &selection, const std::function<void(const QString &)> &done)
{
    std::vector<QRect> areas;
    QRect bounds;
    for (const QItemSelectionRange &range : selection)
        bounds |= areas.emplace_back(range.left(), range.top(), range.width(), range.height());
    if (bounds.isEmpty())
        return;
    const auto read = [reader = m_reader, headings = m_headings, areas, bounds, start = m_windowStart](Job &job) {
        QStringList lines;
        int row = bounds.top();
        for (const PageRow &values : reader({start + row, bounds.height(), wholeValues}, job)) {
            QStringList fields;
            for (int column = bounds.left(); column <= bounds.right(); ++column) {
                const Cell &cell = values.cells[static_cast<size_t>(column)];
                const std::string text = cell.text.toStdString();
                const bool isNumber = headings[static_cast<size_t>(column)].isNumber && cell.state == CellState::Value;
                if (std::ranges::any_of(areas, [&](const QRect &area) { return area.contains(column, row); }))
                    fields +=
                        QString::fromStdString(text.empty() || isNumber ? text : csvField(forSpreadsheet(text), '\t'));
            }
            if (!fields.isEmpty())
                lines += fields.join(u'\t');
            ++row;
        }
        return lines.join(u'\n');
    };
    m_copying.start(read, done, [this](const Message &problem) { emit failed(problem); });
}

bool PagedModel::showsAllOf(const QModelIndex &index) const
{
    const PageRow *row = rowAt(index.row());
    const auto column = static_cast<size_t>(index.column());
    return row && column < row->cells.size() && row->cells[column].text.size() <= PageRequest().longestValue;
}

std::function<Cell(Job &)> PagedModel::cellReader(const QModelIndex &index) const
{
    const auto column = static_cast<size_t>(index.column());
    if (showsAllOf(index))
        return [cell = rowAt(index.row())->cells[column]](Job &) { return cell; };
    return [reader = m_reader, number = m_windowStart + index.row(), column](Job &job) {
        const Page page = reader({number, 1, wholeValues}, job);
        return page.empty() ? Cell{{}, CellState::Null} : page.front().cells.at(column);
    };
}

QString shortened(const QString &text, int longest)
{
    return text.size() <= longest ? text : text.left(longest) + u'…';
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString()
                          : QStringLiteral("<p style='white-space: pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace ingot::models
