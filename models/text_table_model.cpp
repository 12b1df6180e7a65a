#include "models/text_table_model.h"

#include "models/paged_model.h"

namespace ingot::models {

const TextCell &TextTableModel::cellAt(const QModelIndex &index) const
{
    if (m_lastLine.first != index.row()) {
        m_lastLine = {index.row(), m_lineAt(index.row())};
        m_lastLine.second.resize(static_cast<size_t>(columnCount()));
    }
    return m_lastLine.second[static_cast<size_t>(index.column())];
}

QVariant TextTableModel::cellData(const QModelIndex &index, int role) const
{
    const TextCell &cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return plainToolTip(cell.toolTip.isEmpty() && cell.text.size() > 16 ? cell.text : cell.toolTip);
    case Qt::CheckStateRole:
        return cell.checked ? QVariant(*cell.checked ? Qt::Checked : Qt::Unchecked) : QVariant();
    case ToneRole:
        return static_cast<int>(cell.icon.isEmpty() ? cell.tone : cell.toneBesideIcon);
    case IconToneRole:
        return static_cast<int>(cell.tone);
    case IconRole:
        return cell.icon;
    case ShapeRole:
        return QVariant::fromValue(cell.shape);
    default:
        return {};
    }
}

Qt::ItemFlags TextTableModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index) |
           (index.isValid() && cellAt(index).checked ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool TextTableModel::setData(const QModelIndex &index, const QVariant & /*value*/, int role)
{
    if (role != Qt::CheckStateRole || !index.isValid())
        return false;
    emit toggled(index);
    return true;
}

void TextTableModel::show(qsizetype rows, std::function<Line(int)> lineAt)
{
    beginResetModel();
    m_rows = static_cast<size_t>(std::min<qsizetype>(rows, m_mostRows));
    m_lineAt = std::move(lineAt);
    m_lastLine.first = -1;
    endResetModel();
}

void TextTableModel::show(std::vector<Line> lines)
{
    const qsizetype rows = std::ssize(lines);
    show(rows, [lines = std::move(lines)](int row) { return lines[static_cast<size_t>(row)]; });
}

void TextTableModel::refresh()
{
    m_lastLine.first = -1;
    announceCells();
}

} // namespace ingot::models
