#include "models/import/lines_model.h"

#include "models/tr.h"

namespace ingot::models {
namespace {

constexpr size_t mostSheetColumnsShown = 2000;

const Report *reportOf(const AnalysisPointer &analysis)
{
    return analysis && analysis->scan() ? analysis->scan()->layout().report.get() : nullptr;
}

const Part &partOf(const Scan &scan)
{
    return scan.layout().report->outline.parts[scan.layout().partIndex];
}

/// As in a spreadsheet, a text runs on into the empty cells after it, and numbers stand to the right.
QString cellsAsText(const SampleRow &row)
{
    constexpr qsizetype width = LinesModel::cellCharacters;
    QString text;
    for (size_t column = 0; column < std::min(row.width(), mostSheetColumnsShown); ++column) {
        const SampleCell &cell = row.cells[column];
        if (cell.isEmpty())
            continue;
        const auto start = static_cast<qsizetype>(column) * width;
        if (text.size() >= start && start > 0)
            text = text.left(start - 2) + u'…';
        QString value = toQString(storableText(startOf(cell.text, 400))).simplified();
        std::ranges::replace_if(
            value, [](QChar unit) { return unit.isSurrogate(); }, QChar::ReplacementCharacter);
        text = text.leftJustified(start) +
               (cell.valueClass.family() == Family::Number ? value.rightJustified(width - 1) : value);
    }
    return text;
}

PageRow pageRowOf(const ShownLine &line, qint64 number, bool isSheet)
{
    const bool isOfTable = line.role == LineRole::Record || line.role == LineRole::Header;
    Cell role{line.role == LineRole::Blank ? QString() : roleInWords(roleName(line.role)), CellState::Excluded};
    if (isOfTable && !line.isOfPart)
        role.text = Tr::tr("other part");
    else if (isOfTable)
        role.state = line.role == LineRole::Record ? CellState::Value : CellState::Null;
    return {number,
            {role},
            isSheet ? cellsAsText(line.row)
                    : shortened(toQString(storableText(line.row.raw)), 20'000) + toQString(line.ending),
            number};
}

} // namespace

LinesModel::LinesModel(ImportSession &session) : m_session(session)
{
    connect(&session.analyser, &PlanAnalyser::analysisChanged, this, &LinesModel::follow);
}

void LinesModel::follow()
{
    const AnalysisPointer before = std::exchange(m_analysis, m_session.analyser.analysis());
    if (!reportOf(m_analysis)) {
        showRows({}, 0, {});
        return;
    }
    PageReader reader = [analysis = m_analysis](const PageRequest &request, Job & /*job*/) {
        const Scan &scan = *analysis->scan();
        throwIfChanged(scan.file, scan.stamp);
        const Report &report = *scan.layout().report;
        Page page;
        for (const ShownLine &line : linesOf(report, partOf(scan), scan.index, request.first + 1, request.count))
            page.push_back(pageRowOf(line, request.first + std::ssize(page) + 1, report.grid.isSheet));
        return page;
    };
    if (reportOf(before) && before->scan()->file == m_analysis->scan()->file)
        refreshRows({{}}, m_analysis->lines, std::move(reader));
    else
        showRows({{}}, m_analysis->lines, std::move(reader));
}

int LinesModel::sheetColumns() const
{
    return reportOf(m_analysis) ? static_cast<int>(std::min(reportOf(m_analysis)->sheetColumns, mostSheetColumnsShown))
                                : 0;
}

const PageRow *LinesModel::lineAt(qint64 row) const
{
    return row < totalRows() ? rowAt(static_cast<int>(row - windowStart())) : nullptr;
}

void LinesModel::mark(const Marking &marking)
{
    const TablePlan *plan = m_session.document.currentPlan();
    if (!reportOf(m_analysis) || !plan)
        return;
    m_marking.start(
        [analysis = m_analysis, options = plan->read, marking](Job &) {
            const Scan &scan = *analysis->scan();
            return corrected(options, *scan.layout().report, partOf(scan), scan.index, marking);
        },
        [this, before = *plan](const ReadOptions &options) {
            m_session.document.edit([&](TablePlan &current) {
                if (current.sources == before.sources && current.read == before.read)
                    current.read = options;
            });
        },
        [this](const Message &problem) { emit failed(problem); });
}

bool LinesModel::hasMarks() const
{
    const TablePlan *plan = m_session.document.currentPlan();
    return plan && plan->read != uncorrected(plan->read);
}

void LinesModel::clearMarks()
{
    m_session.document.edit([](TablePlan &plan) { plan.read = uncorrected(plan.read); });
}

} // namespace ingot::models
