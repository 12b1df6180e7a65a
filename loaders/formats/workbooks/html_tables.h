#pragma once

#include "loaders/formats/workbooks/html_cell.h"
#include "loaders/formats/workbooks/markup_workbook.h"

namespace ingot {

/// A table of a page that holds a value. Its sheet is named by its caption.
struct HtmlTable {
    RecordedSheet recorded;
    qint64 number = 0; ///< It rises with the place in the page.
    int columns = 0;
    qint64 filledRows = 0;
    qint64 wideRows = 0;   ///< Those with several values.
    bool isHeaded = false; ///< Its first values are all in `th`.
    bool holdsTables = false;

    qint64 textsBefore = 0; ///< How many runs of text the page has before it.
    qint64 textsToEnd = 0;
    std::string text;       ///< Of its first rows, for the cell that it stands in.
    size_t placeInCell = 0; ///< How much of that cell's text comes before it.

    /// Otherwise it only lays out a title, a menu, a cell's text or other tables.
    bool holdsData() const;
};

/// Puts cells in their rows and columns as a browser does, whichever end tags are missing. Throws Failure.
class HtmlTables
{
public:
    HtmlTables(std::deque<SheetRecording> &recordings, QString name);

    void startTable();
    void endTable();
    void startCaption();
    enum class Group { Body, Footer };
    void startGroup(Group group);
    void startRow();
    void endRow();
    void startCell(const HtmlAttributes &attributes, bool isHeading);
    /// Ends a caption too.
    void endCell();

    /// Null outside of cells and captions.
    HtmlCell *cell()
    {
        return !m_open.empty() && m_open.back().place != Place::Between ? &m_open.back().cell : nullptr;
    }
    bool isInHeading() const { return m_open.back().isInHeading; }
    void countText() { ++m_texts; }
    /// Whether a table still awaits its end tag.
    bool awaitsEnd() const { return std::ranges::count(m_open, false, &OpenTable::isImplied) > 0; }
    /// In the page's order.
    std::vector<HtmlTable> finish();

    HtmlFormats formats;

private:
    enum class Place { Between, Cell, Caption };
    struct Row {
        std::vector<RepeatedCell> cells;
        bool hasPlainCell = false;
    };
    struct OpenTable {
        HtmlTable table;
        bool isImplied = false; ///< It is made of rows that stand outside any table.
        Place place = Place::Between;
        Group group = Group::Body;
        qint64 rowsStarted = 0;
        bool isInRow = false;
        bool isInHeading = false;
        int column = 0;
        int nextColumn = 0;
        size_t rowBytes = 0;
        std::vector<qint64> coveredToRow; ///< By column, the last that a cell above reaches.
        HtmlCell cell;
        Row row;
        std::vector<Row> footer;      ///< It may be written before the body, and is shown below it.
        std::vector<HtmlTable> inner; ///< Those of the current cell.
    };

    OpenTable &current();
    void record(OpenTable &open, const Row &row);
    void recordFooter(OpenTable &open);
    void addSibling(std::vector<HtmlTable> &siblings, HtmlTable table) const;
    void settleInnerTables(OpenTable &open);

    /// One for each depth, since tables of the same depth never take turns. Its rows are numbered throughout.
    std::deque<SheetRecording> &m_recordings;
    std::vector<qint64> m_nextRows;
    QString m_name;
    std::vector<OpenTable> m_open;
    std::vector<HtmlTable> m_outermost;
    std::vector<HtmlTable> m_nested;
    qint64 m_started = 0;
    qint64 m_texts = 0;
};

} // namespace ingot
