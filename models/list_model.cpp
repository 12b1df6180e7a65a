#include "models/list_model.h"
#include "loaders/postgres/client/read_only_query.h"

namespace ingot::models {

int ListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant ListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : cellData(index, role);
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Heading &heading = m_headings[static_cast<size_t>(section)];
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((heading.isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? heading.title : QVariant();
}

void ListModel::setTitle(int column, const QString &title)
{
    m_headings[static_cast<size_t>(column)].title = title;
    emit headerDataChanged(Qt::Horizontal, column, column);
}

void ListModel::announceCells()
{
    if (size() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QString textOfCells(QModelIndexList cells)
{
    std::ranges::sort(
        cells, {}, [](const QModelIndex &cell) { return std::tuple(cell.parent().row(), cell.row(), cell.column()); });
    QString text;
    for (QModelIndex last; const QModelIndex &cell : cells) {
        if (last.isValid())
            text += cell.siblingAtColumn(0) == last.siblingAtColumn(0) ? u'\t' : u'\n';
        if (const std::string value = cell.data().toString().toStdString(); !value.empty())
            text += QString::fromStdString(csvField(forSpreadsheet(value), '\t'));
        last = cell;
    }
    return text;
}

} // namespace ingot::models
