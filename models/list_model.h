#pragma once

#include "models/roles.h"

#include <QAbstractTableModel>

namespace ingot::models {

/// A flat list with fixed columns. It answers for the headings and the alignment, and a subclass for the cells.
class ListModel : public QAbstractTableModel
{
public:
    struct Heading {
        QString title;
        bool isNumber = false;
    };

    int rowCount(const QModelIndex &parent = {}) const final { return parent.isValid() ? 0 : static_cast<int>(size()); }
    int columnCount(const QModelIndex &parent = {}) const final;
    QVariant data(const QModelIndex &index, int role) const final;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void setTitle(int column, const QString &title);

protected:
    explicit ListModel(std::vector<Heading> headings) : m_headings(std::move(headings)) {}

    virtual size_t size() const = 0;
    /// The index is valid.
    virtual QVariant cellData(const QModelIndex &index, int role) const = 0;
    /// Tells the views that any cell may have changed.
    void announceCells();

private:
    std::vector<Heading> m_headings;
};

/// Their text, separated by tabs and line breaks, in which nothing runs as a formula.
QString textOfCells(QModelIndexList cells);

} // namespace ingot::models
