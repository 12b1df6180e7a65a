#pragma once

#include "ui/widgets/data_grid.h"

#include <QAbstractScrollArea>

namespace ingot::ui {

/// Each record's text as the file has it, level with its row in the grid, and with invisible characters shown.
/// For fixed-width text it shows the column breaks: drag one to move it, double-click to add or remove one.
class RawView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    RawView(const models::PagedModel &model, DataGrid &grid);

    /// Absent for text that is not fixed-width.
    void showLayout(char delimiter, const std::optional<std::vector<int>> &breaks);
    /// Where the boundary before that character is drawn.
    int xOf(int character) const;

signals:
    void breaksEdited(const std::vector<int> &breaks);

protected:
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void paintLine(QPainter &painter, const models::PageRow &row, const QRect &area) const;
    void paintHeading(QPainter &painter) const;
    int gutterWidth() const;
    int characterAt(double x) const;
    std::optional<size_t> breakNear(double x) const;
    void commitBreaks();

    const models::PagedModel &m_model;
    DataGrid &m_grid;
    double m_characterWidth;
    char m_delimiter = ',';
    bool m_isFixedWidth = false;
    std::vector<int> m_breaks;
    std::optional<size_t> m_dragged;
};

} // namespace ingot::ui
