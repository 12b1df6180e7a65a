#pragma once

#include "ui/widgets/list_delegate.h"

#include <QPainter>

namespace ingot::ui {

/// Draws the shape that a model gives a cell.
class ShapeDelegate : public ListDelegate
{
public:
    enum class Kind {
        Bar,      ///< One share of the cell's width.
        Columns,  ///< Shares of its height, side by side.
        Coverage, ///< As CoverageModel gives it.
    };

    ShapeDelegate(Kind kind, QObject *parent) : ListDelegate(parent), m_kind(kind) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {136, 26};
    }

private:
    Kind m_kind;
};

} // namespace ingot::ui
