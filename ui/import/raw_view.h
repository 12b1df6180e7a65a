#pragma once

#include "models/import/lines_model.h"
#include "models/import/preview_model.h"
#include "ui/widgets/data_grid.h"

#include <QAbstractScrollArea>

namespace ingot::ui {

/// The whole text or sheet as the file has it, with each line's role in the margin and invisible characters shown.
/// Where the lines may not be shown, or the grid is filtered, it has each record's text level with its row instead.
/// For fixed-width text it shows the column breaks: drag one to move it, double-click to add or remove one.
class RawView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    RawView(const models::LinesModel &lines, const models::PreviewModel &records, DataGrid &grid);

    /// Absent for text that is not fixed-width.
    void showLayout(char delimiter, const std::optional<std::vector<int>> &breaks);
    bool showsLines() const { return m_lines.totalRows() > 0 && !m_records.filter().isActive(); }
    /// The lines that are selected, and on a sheet their columns.
    std::optional<Marking> selection() const;
    /// Where the boundary before that character is drawn.
    int xOf(int character) const;
    /// The middle of that line, from 1.
    int yOf(qint64 line) const;

signals:
    void breaksEdited(const std::vector<int> &breaks);
    void selectionChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    struct Place {
        qint64 line = 1;
        int column = 0;
    };

    void updateExtent();
    void followGrid();
    void select(Place place, bool extends);
    Place placeAt(const QPointF &point) const;
    QRect selectedArea(const Marking &selected) const;

    void paintLine(QPainter &painter, const models::PageRow &row, const QRect &area) const;
    void paintMargin(QPainter &painter, const models::PageRow &row, const QRect &area) const;
    void paintHeading(QPainter &painter) const;
    QFont captionFont() const;
    int rowHeight() const;
    int numberWidth() const;
    int gutterWidth() const;
    int characterAt(double x) const;
    std::optional<size_t> breakNear(double x) const;
    void commitBreaks();

    const models::LinesModel &m_lines;
    const models::PreviewModel &m_records;
    DataGrid &m_grid;
    double m_characterWidth;

    char m_delimiter = ',';
    bool m_isFixedWidth = false;
    std::vector<int> m_breaks;
    std::optional<size_t> m_dragged;
    std::optional<Place> m_anchor;
    Place m_cursor;
    bool m_lagsBehindGrid = false; ///< The grid has moved to records whose lines are not known yet.
};

} // namespace ingot::ui
