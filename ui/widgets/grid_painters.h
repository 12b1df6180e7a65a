#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace ingot::ui {

/// Draws a value so that NULL, the empty string, padding and misfits each look different.
class ValueDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

/// Across the top: each column's name, type and quality bar. Down the side: the row numbers.
class GridHeader : public QHeaderView
{
public:
    static constexpr int height = 46;

    explicit GridHeader(Qt::Orientation orientation);

protected:
    void paintSection(QPainter *painter, const QRect &area, int section) const override;
    QSize sectionSizeFromContents(int section) const override;

private:
    QVariant value(int section, int role) const { return model()->headerData(section, orientation(), role); }
    void paintColumnHeading(QPainter *painter, const QRect &area, int section) const;
};

/// A mark for a character that would otherwise be invisible; a null QChar for any other.
QChar visibleMarkFor(QChar character);

} // namespace ingot::ui
