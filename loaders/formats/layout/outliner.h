#pragma once

#include "loaders/formats/layout/open_table.h"
#include "loaders/formats/layout/outline.h"

namespace ingot {

/// Goes down one band of a grid, table after table, and gives each line its role. Everything throws Failure.
class Outliner
{
public:
    Outliner(const Grid &grid, const Band &band, Lookahead &ahead, const ReadOptions &options, const Job &job);

    void addTo(Outline &outline, Extent extent);

private:
    /// Lines that have been found to be no records by a look ahead.
    struct Notes {
        qint64 endLine = 0;
        LineRole role = LineRole::Record;
        qint64 nextTableLine = std::numeric_limits<qint64>::max();
        bool close = false; ///< No record of the table follows them.
    };

    /// What a look at the rows that may be notes has found.
    struct NotesSeen {
        unsigned signs = 0;
        int rowsWithValues = 0;
        bool endInRecord = false;
        bool endInHeader = false;
        bool endTheLook = true; ///< They go on as far as the look does.
        qint64 endLine = 0;
        std::optional<qint64> nextTableLine;
        std::optional<qint64> nextChance; ///< The first further line at which notes could start.
    };

    /// A row that lands unless a later one shows it to be a title or a total.
    struct Suspect {
        SampleRow row;
        size_t run = 0;
    };

    /// After that many odd records, being odd in the same ways is usual for the table, and no longer worth a closer
    /// look.
    static constexpr qint64 manyOddRecords = 200;

    // Between tables
    std::optional<Position> passChosenTitles();
    std::optional<Position> openTable(Position from);
    std::optional<Position> passTitles(const Position &from, RowSpan rows, size_t count);
    Position enter(RowSpan rows, TableStart start, const HeaderHints &hints);
    void adoptNamesAbove(RowSpan rows, TableStart &start) const;
    void closeTable();

    // Within a table
    std::optional<Position> follow(const Position &from);
    bool isPlainRecord(const Record &line, std::span<const Field> fields) const;
    /// Absent if another table starts here.
    std::optional<LineRole> roleOf(const SampleRow &row);
    std::optional<LineRole> chosenRole(const SampleRow &row);
    std::optional<LineRole> structuralRole(const SampleRow &row);
    bool mayEndAt(const SampleRow &row) const;
    bool marksHeader(const SampleRow &row) const { return m_headerMark && row.cell(1).text == m_headerMark; }
    bool startsKnownTable(const SampleRow &row);
    bool sumsUp(const SampleRow &row);
    LineRole roleAmongNotes(const SampleRow &row);
    // Totals
    bool isTotal(const SampleRow &row);
    bool addsUpWithoutSayingSo(const SampleRow &row, const RunningSums::Trial &trial);
    bool addsUpAsItSays(const SampleRow &row, const RunningSums::Trial &trial);
    bool isTotalThatDiffers(const SampleRow &row, const RunningSums::Trial &trial);
    /// Whether no record follows the row.
    bool closesTable(const SampleRow &row);
    void doubtTotal(const SampleRow &row, const RunningSums::Trial &trial, bool standsOut);
    void doubtSummary(const SampleRow &row);
    void takeTotal(const SampleRow &row, const RunningSums::Trial &trial);
    void retitleLabel(const SampleRow &total);
    void revise(const Suspect &suspect, LineRole role);
    bool takeCounts(const SampleRow &row);
    NotesSeen lookAtNotes(const SampleRow &row, size_t skipped);
    Notes notesFrom(const SampleRow &row, size_t skipped = 0);
    void doubt(const SampleRow &row, const QString &text);

    void addRecord(const Record &line, std::span<const Field> fields);
    void setAside(const SampleRow &row, LineRole role);
    void startRun(const Position &position, LineRole role, bool isOwn = false);
    void addControl(ControlTotal control);
    QString nameOfField(size_t field) const;
    Part &part() { return m_parts[m_current]; }

    const Grid &m_grid;
    Lookahead &m_ahead;
    const ReadOptions &m_options;
    const Job &m_job;
    std::shared_ptr<Roles> m_roles = std::make_shared<Roles>();
    std::vector<Part> m_parts;
    std::optional<std::string> m_headerMark;
    std::vector<AsideLine> m_titles; ///< Of the table that is yet to be found.
    QSet<QString> m_titleKeys;
    qint64 m_lastLine = 0;
    qint64 m_stopByte = std::numeric_limits<qint64>::max();
    bool m_stoppedEarly = false;
    bool m_passedEndLine = false;

    quint16 m_current = 0;
    quint16 m_order = 0;
    std::optional<OpenTable> m_table;
    OpenTable::Setting m_setting;
    qint64 m_firstLine = 0;
    qint64 m_lastHeaderLine = 0;
    qint64 m_lastTitleLine = 0;  ///< Of those that stand between the header and the records.
    qint64 m_recordsCounted = 0; ///< Those that a stated count has covered.
    qint64 m_totals = 0;
    bool m_followsTotal = false;
    qint64 m_openUntilLine = 0; ///< Records are known to follow every line before this one.
    QStringList m_unmetChoices; ///< The lines that were marked as no records, and have not been met.
    int m_doubts = 0;
    qint64 m_oddRecords = 0; ///< Those that took a closer look.
    Notes m_notes;
    std::optional<Suspect> m_leadingTotal;
    std::vector<Suspect> m_labels;
    bool m_needsOwnRun = false;
};

} // namespace ingot
